#pragma once

#include <pugixml.hpp>

#include <QStringList>

#include <optional>
#include <vector>

// XMP's data model (ISO 16684-1) over its XML. Exiv2 rebuilds a packet from a flat list of keys, which loses
// nested arrays and qualifiers, and Qt's DOM shuffles attributes; pugixml keeps all that a sidecar had.
//
// A name is written with its usual prefix ("mwg-rs:Name") and matched by namespace. A structure is an element
// whose fields are attributes or child elements, on itself or on an rdf:Description inside it. A null node
// reads as an empty structure or array.
namespace likeness::photos::xmp {

using Node = pugi::xml_node;

/// The most tags and attributes in a packet. It bounds the memory that one takes.
constexpr qsizetype kMostParts = 300'000;

bool has(Node structure, const char* name);
/// A field's text, trimmed; of several languages, the default one. Empty where there is none.
QString text(Node structure, const char* name);
/// The texts of an array, or the one text of a field that should have been one.
QStringList texts(Node structure, const char* name);
Node field(Node structure, const char* name);
std::vector<Node> items(Node array);

/// Characters that XML cannot hold are left out.
void setText(Node structure, const char* name, const QString& text);
/// Replaces the field by an unordered array of these, or removes it where there are none.
void setTexts(Node structure, const char* name, const QStringList& texts);
/// These give the field, which they make where it is missing.
Node ensureStructure(Node structure, const char* name);
Node ensureBag(Node structure, const char* name);
/// Appends an empty structure to what ensureBag() gave.
Node addItem(Node array);
/// Adds a field for a text in several languages, which setText() then fills.
void addLanguages(Node structure, const char* name);

void remove(Node structure, const char* name);
void remove(Node element);

class Packet {
public:
    /// An empty packet.
    Packet();
    /// Nothing unless the bytes are well-formed and hold an rdf:RDF, have no DTD, and are not too large.
    static std::optional<Packet> parse(const QByteArray& bytes);
    static bool isTooLarge(const QByteArray& bytes);

    /// The structure whose fields are the packet's properties.
    Node properties() const;

    /// Takes over each property of `other` that this packet lacks.
    void addMissing(const Packet& other);
    QByteArray bytes() const;

private:
    pugi::xml_document document_;
};

}  // namespace likeness::photos::xmp
