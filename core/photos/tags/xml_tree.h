#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace likeness::photos {

struct XmlAttribute {
    QString written;  ///< The name as in the file, with its prefix.
    QString uri;      ///< Namespace and local name together; empty for a namespace declaration.
    QString value;
};

/// XML that can be edited and written back with everything else in place: order, prefixes, comments, spacing.
struct XmlNode {
    enum class Kind { Element, Text, Verbatim };

    Kind kind = Kind::Element;
    QString written;  ///< An element's name as in the file, the text, or a comment or instruction whole.
    QString uri;
    std::vector<XmlAttribute> attributes;
    std::vector<XmlNode> children;

    QString text() const;
    /// The first element with this URI, at any depth.
    const XmlNode* find(const QString& wanted) const;
    XmlNode* find(const QString& wanted);
};

/// A nameless node that holds the document; nothing if it is malformed, has a DTD or is nested absurdly deep.
std::optional<XmlNode> parseXml(const QByteArray& bytes);

/// In UTF-8. Characters that XML cannot hold are left out.
QByteArray writeXml(const XmlNode& document);

}  // namespace likeness::photos
