#include "core/photos/tags/xmp.h"

#include <QXmlStreamReader>

#include <map>
#include <sstream>

namespace likeness::photos::xmp {
namespace {

constexpr int kDeepestXml = 100;
constexpr unsigned kKeepEverything =
    pugi::parse_default | pugi::parse_comments | pugi::parse_pi | pugi::parse_ws_pcdata;

struct Name {
    std::string_view space;
    std::string_view local;
};

std::string_view localPart(std::string_view written) {
    return written.substr(written.find(':') + 1);
}

std::string declarationOf(std::string_view written) {
    const std::size_t colon = written.find(':');
    return colon == std::string_view::npos ? "xmlns" : "xmlns:" + std::string(written.substr(0, colon));
}

Name usualName(std::string_view written) {
    static const std::map<std::string_view, std::string_view> spaces{
        {"rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"},
        {"x", "adobe:ns:meta/"},
        {"dc", "http://purl.org/dc/elements/1.1/"},
        {"xmpMM", "http://ns.adobe.com/xap/1.0/mm/"},
        {"crs", "http://ns.adobe.com/camera-raw-settings/1.0/"},
        {"darktable", "http://darktable.sf.net/"},
        {"likeness", "urn:likeness:xmp:1/"},
        {"xmp", "http://ns.adobe.com/xap/1.0/"},
        {"exif", "http://ns.adobe.com/exif/1.0/"},
        {"tiff", "http://ns.adobe.com/tiff/1.0/"},
        {"photoshop", "http://ns.adobe.com/photoshop/1.0/"},
        {"lr", "http://ns.adobe.com/lightroom/1.0/"},
        {"digiKam", "http://www.digikam.org/ns/1.0/"},
        {"Iptc4xmpCore", "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/"},
        {"Iptc4xmpExt", "http://iptc.org/std/Iptc4xmpExt/2008-02-29/"},
        {"mwg-rs", "http://www.metadataworkinggroup.com/schemas/regions/"},
        {"stArea", "http://ns.adobe.com/xmp/sType/Area#"},
        {"stDim", "http://ns.adobe.com/xap/1.0/sType/Dimensions#"},
        {"MicrosoftPhoto", "http://ns.microsoft.com/photo/1.0/"},
        {"MP", "http://ns.microsoft.com/photo/1.2/"},
        {"MPRI", "http://ns.microsoft.com/photo/1.2/t/RegionInfo#"},
        {"MPReg", "http://ns.microsoft.com/photo/1.2/t/Region#"}};
    return {spaces.at(written.substr(0, written.find(':'))), localPart(written)};
}

/// What a name that stands in `scope` means. pugixml itself knows no namespaces.
Name nameIn(Node scope, std::string_view written) {
    const std::string declaration = declarationOf(written);
    while (scope && !scope.attribute(declaration.c_str())) scope = scope.parent();
    return {scope.attribute(declaration.c_str()).value(), localPart(written)};
}

bool means(Node scope, std::string_view written, const Name& name) {
    return localPart(written) == name.local && nameIn(scope, written).space == name.space;
}

bool isCalled(Node node, const char* name) {
    return localPart(node.name()) == localPart(name) && means(node, node.name(), usualName(name));
}

bool isProperty(Node scope, std::string_view written) {
    const std::string_view space = nameIn(scope, written).space;
    return written.find(':') != std::string_view::npos && !space.empty() && space != usualName("rdf:").space;
}

/// Where a field stands: as an attribute of `node`, or else as the element `node`.
struct Place {
    Node node;
    pugi::xml_attribute attribute;
};

Place find(Node structure, const Name& name) {
    for (const pugi::xml_attribute attribute : structure.attributes())
        if (means(structure, attribute.name(), name)) return {structure, attribute};
    for (const Node child : structure) {
        if (means(child, child.name(), name)) return {child, {}};
        if (!isCalled(child, "rdf:Description")) continue;
        if (const Place inner = find(child, name); inner.node) return inner;
    }
    return {};
}

Node containerIn(Node array) {
    return array.find_child([](Node child) {
        return isCalled(child, "rdf:Bag") || isCalled(child, "rdf:Seq") || isCalled(child, "rdf:Alt");
    });
}

/// The element that holds a field's text.
Node defaultLanguage(Node element) {
    const std::vector<Node> languages = items(element);
    if (languages.empty()) return element;
    const Node marked = containerIn(element).find_child_by_attribute("xml:lang", "x-default");
    return marked ? marked : languages.front();
}

QString textIn(Node element) {
    QString all;
    for (const Node part : element)
        if (part.type() == pugi::node_pcdata || part.type() == pugi::node_cdata) all += part.value();
    return all.trimmed();
}

void declare(Node element, const char* name) {
    const std::string_view space = usualName(name).space;
    if (nameIn(element, name).space != space)
        element.append_attribute(declarationOf(name).c_str()) = std::string(space).c_str();
}

Node addElement(Node parent, const char* name) {
    parent.append_child(pugi::node_pcdata).set_value("\n");
    const Node element = parent.append_child(name);
    declare(element, name);
    return element;
}

Node asStructure(Node element) {
    declare(element, "rdf:parseType");
    element.append_attribute("rdf:parseType") = "Resource";
    return element;
}

Node addField(Node structure, const char* name) {
    Node holder = structure.find_child([](Node child) { return isCalled(child, "rdf:Description"); });
    if (!holder && find(structure, usualName("rdf:parseType")).node) holder = structure;
    if (!holder) {
        // Fields that are all attributes of the structure cannot have an element beside them.
        holder = addElement(structure, "rdf:Description");
        for (const auto attribute : std::vector(structure.attributes_begin(), structure.attributes_end())) {
            if (!isProperty(structure, attribute.name())) continue;
            holder.append_copy(attribute);
            structure.remove_attribute(attribute);
        }
    }
    return addElement(holder, name);
}

QByteArray fitForXml(QString text) {
    const auto isUnfit = [](QChar one) {
        return one.unicode() >= 0xFFFE || (one < u' ' && one != u'\t' && one != u'\n');
    };
    return text.removeIf(isUnfit).toUtf8();
}

/// pugixml lets much pass that other programs would refuse.
bool isSoundXml(const QByteArray& bytes) {
    QXmlStreamReader reader(bytes);
    for (int depth = 0; !reader.atEnd(); depth += int(reader.isStartElement()) - int(reader.isEndElement()))
        if (reader.readNext() == QXmlStreamReader::DTD || depth > kDeepestXml) return false;
    return !reader.hasError();
}

}  // namespace

bool has(Node structure, const char* name) {
    return !find(structure, usualName(name)).node.empty();
}

QString text(Node structure, const char* name) {
    const Place place = find(structure, usualName(name));
    return place.attribute ? QString(place.attribute.value()).trimmed() : textIn(defaultLanguage(place.node));
}

QStringList texts(Node structure, const char* name) {
    QStringList all;
    for (const Node item : items(field(structure, name))) all << textIn(item);
    if (all.isEmpty()) all << text(structure, name);
    all.removeAll(QString());
    return all;
}

Node field(Node structure, const char* name) {
    const Place place = find(structure, usualName(name));
    return place.attribute ? Node() : place.node;
}

std::vector<Node> items(Node array) {
    std::vector<Node> all;
    for (const Node child : containerIn(array))
        if (isCalled(child, "rdf:li")) all.push_back(child);
    return all;
}

void setText(Node structure, const char* name, const QString& text) {
    const QByteArray value = fitForXml(text);
    Place place = find(structure, usualName(name));
    if (place.attribute) {
        place.attribute = value.constData();
        return;
    }
    Node element = place.node ? defaultLanguage(place.node) : addField(structure, name);
    element.remove_children();
    if (!value.isEmpty()) element.text() = value.constData();
}

void setTexts(Node structure, const char* name, const QStringList& texts) {
    remove(structure, name);
    for (const QString& text : texts)
        addElement(containerIn(ensureBag(structure, name)), "rdf:li").text() = fitForXml(text).constData();
}

Node ensureStructure(Node structure, const char* name) {
    const Node present = field(structure, name);
    return present ? present : asStructure(addField(structure, name));
}

Node ensureBag(Node structure, const char* name) {
    Node array = field(structure, name);
    if (!array) array = addField(structure, name);
    if (!containerIn(array)) addElement(array, "rdf:Bag");
    return array;
}

Node addItem(Node array) {
    return asStructure(addElement(containerIn(array), "rdf:li"));
}

void addLanguages(Node structure, const char* name) {
    addElement(addElement(addField(structure, name), "rdf:Alt"), "rdf:li").append_attribute("xml:lang") =
        "x-default";
}

void remove(Node structure, const char* name) {
    Place place = find(structure, usualName(name));
    if (place.attribute)
        place.node.remove_attribute(place.attribute);
    else
        remove(place.node);
}

void remove(Node element) {
    // The line break that addElement() put before it goes too, so that adding it again gives the same bytes.
    Node space = element.previous_sibling();
    const std::string text = space.type() == pugi::node_pcdata ? space.value() : "";
    if (text == "\n")
        element.parent().remove_child(space);
    else if (text.ends_with('\n'))
        space.set_value(text.substr(0, text.size() - 1).c_str());
    element.parent().remove_child(element);
}

Packet::Packet() {
    document_.load_string(
        "<?xpacket begin=\"\xEF\xBB\xBF\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>"
        "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\n"
        "<rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\n"
        "<rdf:Description rdf:about=\"\"/>\n</rdf:RDF>\n</x:xmpmeta><?xpacket end=\"w\"?>",
        kKeepEverything);
}

std::optional<Packet> Packet::parse(const QByteArray& bytes) {
    // Cameras pad the packet with zero bytes. In UTF-16, one of them belongs to the last character.
    const QByteArray xml = bytes.left(bytes.lastIndexOf('>') + (bytes.startsWith("\xFF\xFE") ? 2 : 1));
    Packet packet;
    if (isTooLarge(xml) || !isSoundXml(xml) ||
        !packet.document_.load_buffer(xml.constData(), xml.size(), kKeepEverything) || !packet.properties())
        return {};
    return packet;
}

bool Packet::isTooLarge(const QByteArray& bytes) {
    return bytes.count('<') + bytes.count('=') > kMostParts;
}

Node Packet::properties() const {
    return document_.find_node([](Node node) { return isCalled(node, "rdf:RDF"); });
}

void Packet::addMissing(const Packet& other) {
    Node own = properties();
    for (const Node description : other.properties()) {
        if (!isCalled(description, "rdf:Description")) continue;
        Node copy = own.append_child(description.name());
        bool hasNews = false;
        const auto take = [&](Node scope, const auto& part) {
            const bool isNews = isProperty(scope, part.name());
            if (isNews && find(own, nameIn(scope, part.name())).node) return;
            hasNews |= isNews;
            copy.append_copy(part);
        };
        for (const pugi::xml_attribute attribute : description.attributes()) take(description, attribute);
        for (Node above = description.parent(); above; above = above.parent())
            for (const pugi::xml_attribute attribute : above.attributes())
                if (std::string_view(attribute.name()).starts_with("xmlns") &&
                    !copy.attribute(attribute.name()))
                    copy.append_copy(attribute);
        for (const Node child : description) take(child, child);
        // All the descriptions of a packet must be about the same thing.
        find(copy, usualName("rdf:about")).attribute = "";
        if (!hasNews) own.remove_child(copy);
    }
}

QByteArray Packet::bytes() const {
    std::ostringstream stream;
    document_.save(stream, "", pugi::format_raw | pugi::format_no_declaration, pugi::encoding_utf8);
    // Parsing made every line end a line feed, so a carriage return was written as a reference.
    return QByteArray::fromStdString(stream.str()).replace('\r', "&#xD;") + '\n';
}

}  // namespace likeness::photos::xmp
