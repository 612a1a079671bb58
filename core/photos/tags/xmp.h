#pragma once

#include <optional>
#include <vector>

#include "core/photos/tags/xml_tree.h"

// XMP's data model (ISO 16684-1) over its XML. Exiv2 rebuilds a packet from a flat list of keys, which loses
// nested arrays and qualifiers; editing the XML itself keeps all that a sidecar had.
//
// A name is written with its usual prefix ("mwg-rs:Name") and matched by namespace. A structure is an element
// whose fields are attributes or child elements, on itself or on an rdf:Description inside it.
namespace likeness::photos::xmp {

/// A field's text, trimmed; empty where there is none.
QString text(const XmlNode& structure, const char* name);
const XmlNode* field(const XmlNode& structure, const char* name);
XmlNode* field(XmlNode& structure, const char* name);

/// An array's rdf:Bag or rdf:Seq, whose rdf:li children are the items.
const XmlNode* container(const XmlNode& array);
XmlNode* container(XmlNode& array);
bool isItem(const XmlNode& node);

/// A new element that declares its own namespace, so that it can stand anywhere.
XmlNode element(const char* name, std::vector<XmlNode> children = {});
XmlNode element(const char* name, const QString& text);
XmlNode structure(const char* name, std::vector<XmlNode> fields);

XmlNode& addField(XmlNode& structure, XmlNode field);
void setText(XmlNode& structure, const char* name, const QString& text);

class Packet {
public:
    /// An empty packet.
    Packet();
    /// Nothing unless the bytes are well-formed and hold an rdf:RDF.
    static std::optional<Packet> parse(const QByteArray& bytes);

    /// The structure whose fields are the packet's properties.
    const XmlNode& properties() const;
    XmlNode& properties();

    /// Takes over each property of `other` that this packet lacks.
    void addMissing(const Packet& other);
    QByteArray bytes() const;

private:
    explicit Packet(XmlNode document) : document_(std::move(document)) {}

    XmlNode document_;
};

}  // namespace likeness::photos::xmp
