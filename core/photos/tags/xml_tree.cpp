#include "core/photos/tags/xml_tree.h"

#include <QXmlStreamReader>

#include <utility>

namespace likeness::photos {
namespace {

constexpr int kDeepestXml = 100;

XmlNode elementAt(const QXmlStreamReader& reader) {
    XmlNode element{XmlNode::Kind::Element,
                    reader.qualifiedName().toString(),
                    reader.namespaceUri().toString().append(reader.name()),
                    {},
                    {}};
    for (const QXmlStreamNamespaceDeclaration& declaration : reader.namespaceDeclarations())
        element.attributes.push_back({declaration.prefix().isEmpty()
                                          ? QString("xmlns")
                                          : QString("xmlns:").append(declaration.prefix()),
                                      {},
                                      declaration.namespaceUri().toString()});
    for (const QXmlStreamAttribute& attribute : reader.attributes())
        element.attributes.push_back({attribute.qualifiedName().toString(),
                                      attribute.namespaceUri().toString().append(attribute.name()),
                                      attribute.value().toString()});
    return element;
}

void readXmlChildren(QXmlStreamReader& reader, XmlNode& parent, int depth) {
    const auto add = [&](XmlNode::Kind kind, const QString& written) {
        parent.children.push_back({kind, depth == 0 ? written + '\n' : written, {}, {}, {}});
    };
    while (!reader.atEnd()) {
        switch (reader.readNext()) {
            case QXmlStreamReader::StartElement:
                if (depth == kDeepestXml) return reader.raiseError();
                readXmlChildren(reader, parent.children.emplace_back(elementAt(reader)), depth + 1);
                if (depth == 0) add(XmlNode::Kind::Text, {});
                break;
            case QXmlStreamReader::EndElement:
                return;
            case QXmlStreamReader::Characters:
                if (depth > 0) add(XmlNode::Kind::Text, reader.text().toString());
                break;
            case QXmlStreamReader::Comment:
                add(XmlNode::Kind::Verbatim, QString("<!--%1-->").arg(reader.text()));
                break;
            case QXmlStreamReader::ProcessingInstruction:
                add(XmlNode::Kind::Verbatim,
                    QString("<?%1 %2?>")
                        .arg(reader.processingInstructionTarget(), reader.processingInstructionData()));
                break;
            case QXmlStreamReader::DTD:
                return reader.raiseError();
            default:
                break;
        }
    }
}

QString escapedXml(QString text) {
    text.removeIf([](QChar character) {
        const char16_t code = character.unicode();
        return code >= 0xFFFE || (code < ' ' && code != '\t' && code != '\n' && code != '\r');
    });
    return text.toHtmlEscaped().replace('\r', "&#xD;");
}

void appendXml(const XmlNode& node, QString& out) {
    if (node.kind != XmlNode::Kind::Element) {
        out += node.kind == XmlNode::Kind::Text ? escapedXml(node.written) : node.written;
        return;
    }
    out += '<' + node.written;
    for (const XmlAttribute& attribute : node.attributes)
        out += ' ' + attribute.written + "=\"" +
               escapedXml(attribute.value).replace('\n', "&#xA;").replace('\t', "&#x9;") + '"';
    out += node.children.empty() ? "/>" : ">";
    for (const XmlNode& child : node.children) appendXml(child, out);
    if (!node.children.empty()) out += "</" + node.written + '>';
}

}  // namespace

QString XmlNode::text() const {
    QString all;
    for (const XmlNode& child : children)
        if (child.kind == Kind::Text) all += child.written;
    return all;
}

const XmlNode* XmlNode::find(const QString& wanted) const {
    if (uri == wanted) return this;
    for (const XmlNode& child : children)
        if (const XmlNode* found = child.find(wanted)) return found;
    return nullptr;
}

XmlNode* XmlNode::find(const QString& wanted) {
    return const_cast<XmlNode*>(std::as_const(*this).find(wanted));
}

std::optional<XmlNode> parseXml(const QByteArray& bytes) {
    QXmlStreamReader reader(bytes);
    XmlNode document;
    readXmlChildren(reader, document, 0);
    if (reader.hasError()) return {};
    return document;
}

QByteArray writeXml(const XmlNode& document) {
    QString out;
    for (const XmlNode& child : document.children) appendXml(child, out);
    return out.toUtf8();
}

}  // namespace likeness::photos
