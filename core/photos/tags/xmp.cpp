#include "core/photos/tags/xmp.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace likeness::photos::xmp {
namespace {

QString namespaceOf(const QString& prefix) {
    static const QHash<QString, QString> known{
        {"rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"},
        {"xmp", "http://ns.adobe.com/xap/1.0/"},
        {"exif", "http://ns.adobe.com/exif/1.0/"},
        {"tiff", "http://ns.adobe.com/tiff/1.0/"},
        {"photoshop", "http://ns.adobe.com/photoshop/1.0/"},
        {"Iptc4xmpExt", "http://iptc.org/std/Iptc4xmpExt/2008-02-29/"},
        {"mwg-rs", "http://www.metadataworkinggroup.com/schemas/regions/"},
        {"stArea", "http://ns.adobe.com/xmp/sType/Area#"},
        {"stDim", "http://ns.adobe.com/xap/1.0/sType/Dimensions#"},
        {"MP", "http://ns.microsoft.com/photo/1.2/"},
        {"MPRI", "http://ns.microsoft.com/photo/1.2/t/RegionInfo#"},
        {"MPReg", "http://ns.microsoft.com/photo/1.2/t/Region#"}};
    Q_ASSERT(known.contains(prefix));
    return known.value(prefix);
}

QString uriOf(const QString& name) {
    const qsizetype colon = name.indexOf(':');
    return namespaceOf(name.left(colon)) + name.mid(colon + 1);
}

bool isDescription(const XmlNode& node) {
    static const QString uri = uriOf("rdf:Description");
    return node.uri == uri;
}

bool isProperty(const QString& uri) {
    return !uri.isEmpty() && !uri.startsWith(namespaceOf("rdf"));
}

const XmlNode* fieldElement(const XmlNode& structure, const QString& uri) {
    for (const XmlNode& child : structure.children) {
        if (child.uri == uri) return &child;
        if (const XmlNode* inner = isDescription(child) ? fieldElement(child, uri) : nullptr) return inner;
    }
    return nullptr;
}

const XmlAttribute* fieldAttribute(const XmlNode& structure, const QString& uri) {
    for (const XmlAttribute& attribute : structure.attributes)
        if (attribute.uri == uri) return &attribute;
    for (const XmlNode& child : structure.children)
        if (const XmlAttribute* inner = isDescription(child) ? fieldAttribute(child, uri) : nullptr)
            return inner;
    return nullptr;
}

XmlNode textNode(const QString& text) {
    return {XmlNode::Kind::Text, text, {}, {}, {}};
}

bool hasAttribute(const XmlNode& node, const QString& written) {
    return std::ranges::count(node.attributes, written, &XmlAttribute::written) > 0;
}

void declare(XmlNode& node, const QString& prefix) {
    if (!hasAttribute(node, "xmlns:" + prefix))
        node.attributes.push_back({"xmlns:" + prefix, {}, namespaceOf(prefix)});
}

/// Gives `node` the declarations that it inherits in `document`, so that it can move to another.
void inheritDeclarations(XmlNode& node, const XmlNode& document) {
    const QString rdf = uriOf("rdf:RDF");
    if (document.uri != rdf)
        inheritDeclarations(node, *std::ranges::find_if(document.children, [&](const XmlNode& child) {
                                return child.find(rdf) != nullptr;
                            }));
    for (const XmlAttribute& attribute : document.attributes)
        if (attribute.uri.isEmpty() && !hasAttribute(node, attribute.written))
            node.attributes.push_back(attribute);
}

void dropRepeatedDeclarations(XmlNode& node, QHash<QString, QString> inScope) {
    std::erase_if(node.attributes, [&](const XmlAttribute& attribute) {
        return attribute.uri.isEmpty() &&
               std::exchange(inScope[attribute.written], attribute.value) == attribute.value &&
               !attribute.value.isEmpty();
    });
    for (XmlNode& child : node.children) dropRepeatedDeclarations(child, inScope);
}

}  // namespace

QString text(const XmlNode& structure, const char* name) {
    const QString uri = uriOf(name);
    if (const XmlAttribute* attribute = fieldAttribute(structure, uri)) return attribute->value.trimmed();
    const XmlNode* node = fieldElement(structure, uri);
    return node ? node->text().trimmed() : QString();
}

const XmlNode* field(const XmlNode& structure, const char* name) {
    return fieldElement(structure, uriOf(name));
}

XmlNode* field(XmlNode& structure, const char* name) {
    return const_cast<XmlNode*>(fieldElement(structure, uriOf(name)));
}

const XmlNode* container(const XmlNode& array) {
    const XmlNode* bag = field(array, "rdf:Bag");
    return bag ? bag : field(array, "rdf:Seq");
}

XmlNode* container(XmlNode& array) {
    return const_cast<XmlNode*>(container(std::as_const(array)));
}

bool isItem(const XmlNode& node) {
    static const QString uri = uriOf("rdf:li");
    return node.uri == uri;
}

XmlNode element(const char* name, std::vector<XmlNode> children) {
    XmlNode node{XmlNode::Kind::Element, name, uriOf(name), {}, {}};
    declare(node, node.written.section(':', 0, 0));
    for (XmlNode& child : children) {
        node.children.push_back(textNode("\n"));
        node.children.push_back(std::move(child));
    }
    return node;
}

XmlNode element(const char* name, const QString& text) {
    XmlNode node = element(name);
    node.children.push_back(textNode(text));
    return node;
}

XmlNode structure(const char* name, std::vector<XmlNode> fields) {
    const QString fieldPrefix = fields.empty() ? "rdf" : fields.front().written.section(':', 0, 0);
    XmlNode node = element(name, std::move(fields));
    declare(node, "rdf");
    declare(node, fieldPrefix);
    node.attributes.push_back({"rdf:parseType", uriOf("rdf:parseType"), "Resource"});
    return node;
}

XmlNode& addField(XmlNode& structure, XmlNode field) {
    const auto description = std::ranges::find_if(structure.children, isDescription);
    XmlNode* holder = description == structure.children.end() ? &structure : &*description;
    if (holder == &structure && !fieldAttribute(structure, uriOf("rdf:parseType"))) {
        // Fields that are all attributes of the structure cannot have an element beside them.
        XmlNode inner = element("rdf:Description");
        const auto isField = [](const XmlAttribute& attribute) { return isProperty(attribute.uri); };
        std::ranges::copy_if(structure.attributes, std::back_inserter(inner.attributes), isField);
        std::erase_if(structure.attributes, isField);
        holder = &structure.children.emplace_back(std::move(inner));
    }
    holder->children.push_back(textNode("\n"));
    return holder->children.emplace_back(std::move(field));
}

void setText(XmlNode& structure, const char* name, const QString& text) {
    if (const XmlAttribute* attribute = fieldAttribute(structure, uriOf(name)))
        const_cast<XmlAttribute*>(attribute)->value = text;
    else if (XmlNode* node = field(structure, name))
        node->children = {textNode(text)};
    else
        addField(structure, element(name, text));
}

Packet::Packet() {
    static const XmlNode empty = *parseXml(
        "<?xpacket begin=\"\xEF\xBB\xBF\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n"
        "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\n"
        "<rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\n"
        "<rdf:Description rdf:about=\"\"/>\n</rdf:RDF>\n</x:xmpmeta>\n<?xpacket end=\"w\"?>");
    document_ = empty;
}

std::optional<Packet> Packet::parse(const QByteArray& bytes) {
    // Cameras pad the packet with zero bytes. In UTF-16, one of them belongs to the last character.
    const qsizetype end = bytes.lastIndexOf('>') + (bytes.startsWith("\xFF\xFE") ? 2 : 1);
    std::optional<XmlNode> document = parseXml(bytes.left(end));
    if (!document || !document->find(uriOf("rdf:RDF"))) return {};
    return Packet(*std::move(document));
}

const XmlNode& Packet::properties() const {
    return *document_.find(uriOf("rdf:RDF"));
}

XmlNode& Packet::properties() {
    return *document_.find(uriOf("rdf:RDF"));
}

void Packet::addMissing(const Packet& other) {
    const auto isHere = [&](const auto& property) {
        return isProperty(property.uri) &&
               (fieldElement(properties(), property.uri) || fieldAttribute(properties(), property.uri));
    };
    for (XmlNode description : other.properties().children) {
        if (!isDescription(description)) continue;
        std::erase_if(description.children, isHere);
        std::erase_if(description.attributes, isHere);
        if (std::ranges::none_of(description.children, isProperty, &XmlNode::uri) &&
            std::ranges::none_of(description.attributes, isProperty, &XmlAttribute::uri))
            continue;
        // All the descriptions of a packet must be about the same thing.
        for (XmlAttribute& attribute : description.attributes)
            if (attribute.uri == uriOf("rdf:about")) attribute.value = text(properties(), "rdf:about");
        inheritDeclarations(description, other.document_);
        properties().children.push_back(std::move(description));
        properties().children.push_back(textNode("\n"));
    }
}

QByteArray Packet::bytes() const {
    XmlNode document = document_;
    dropRepeatedDeclarations(document, {});
    return writeXml(document);
}

}  // namespace likeness::photos::xmp
