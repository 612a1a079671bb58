#include "core/photos/tags/regions.h"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <span>

namespace likeness::photos {
namespace {

/// Past this, a photo's regions are not worth comparing pair by pair.
constexpr std::size_t kMostRegions = 5000;

/// Programs draw very different boxes around one face, so it is enough that each holds the other's centre.
bool atSameFace(const QRectF& one, const QRectF& other) {
    return !one.isEmpty() && !other.isEmpty() && one.contains(other.center()) && other.contains(one.center());
}

double numberIn(const QString& text) {
    bool isNumber = false;
    const double number = QString(text).replace(',', '.').toDouble(&isNumber);
    return isNumber ? number : NAN;
}

/// The children of the list `outer`/`inner`, for a const packet or one to edit.
template <typename Node>
auto listIn(Node& properties, const char* outer, const char* inner) {
    Node* info = xmp::field(properties, outer);
    Node* array = info ? xmp::field(*info, inner) : nullptr;
    Node* bag = array ? xmp::container(*array) : nullptr;
    return bag ? std::span<Node>(bag->children) : std::span<Node>();
}

QSizeF appliedSize(const XmlNode& properties) {
    const XmlNode* info = xmp::field(properties, "mwg-rs:Regions");
    const XmlNode* size = info ? xmp::field(*info, "mwg-rs:AppliedToDimensions") : nullptr;
    return size ? QSizeF(numberIn(xmp::text(*size, "stDim:w")), numberIn(xmp::text(*size, "stDim:h")))
                : QSizeF();
}

Region mwgFace(const XmlNode& item, QSizeF pixels) {
    const QString type = xmp::text(item, "mwg-rs:Type");
    const XmlNode* area = xmp::field(item, "mwg-rs:Area");
    if (!area || (!type.isEmpty() && type.compare(u"Face", Qt::CaseInsensitive) != 0)) return {};
    const QSizeF unit = xmp::text(*area, "stArea:unit") == u"pixel" ? pixels : QSizeF(1, 1);
    if (unit.isEmpty()) return {};
    const auto number = [&](const char* name) { return numberIn(xmp::text(*area, name)); };
    QRectF box(0, 0, number("stArea:w") / unit.width(), number("stArea:h") / unit.height());
    box.moveCenter({number("stArea:x") / unit.width(), number("stArea:y") / unit.height()});
    return {xmp::text(item, "mwg-rs:Name"), plausibleArea(box)};
}

Region microsoftFace(const XmlNode& item) {
    const QStringList parts = xmp::text(item, "MPReg:Rectangle").split(',');
    if (parts.size() != 4) return {};
    return {xmp::text(item, "MPReg:PersonDisplayName"),
            plausibleArea({numberIn(parts[0]), numberIn(parts[1]), numberIn(parts[2]), numberIn(parts[3])})};
}

void addOnce(std::vector<Region>& regions, const Region& region) {
    const auto repeats = [&](const Region& other) {
        return other.name == region.name && atSameFace(other.area, region.area);
    };
    if (!region.area.isEmpty() && regions.size() < kMostRegions && std::ranges::none_of(regions, repeats))
        regions.push_back(region);
}

/// The face that a region stands for, or null. Where two are that close, it is the one of the same name.
const Region* faceAt(const std::vector<Region>& faces, const Region& region) {
    const Region* best = nullptr;
    const auto cost = [&](const Region& face) {
        return (face.area.center() - region.area.center()).manhattanLength() +
               (face.name == region.name ? 0 : 2);
    };
    for (const Region& face : faces)
        if (atSameFace(face.area, region.area) && (!best || cost(face) < cost(*best))) best = &face;
    return best;
}

XmlNode mwgItem(const Region& face) {
    const auto number = [](const char* name, double value) {
        return xmp::element(name, QString::number(value, 'f', 6));
    };
    const QRectF& area = face.area;
    return xmp::structure(
        "rdf:li",
        {xmp::element("mwg-rs:Name", face.name), xmp::element("mwg-rs:Type", "Face"),
         xmp::structure("mwg-rs:Area",
                        {number("stArea:x", area.center().x()), number("stArea:y", area.center().y()),
                         number("stArea:w", area.width()), number("stArea:h", area.height()),
                         xmp::element("stArea:unit", "normalized")})});
}

/// The packet's rdf:Bag of regions, made where it is missing.
XmlNode& mwgBag(XmlNode& properties, QSize storedSize) {
    const auto ensure = [](XmlNode& structure, const char* name, XmlNode fresh) -> XmlNode& {
        XmlNode* present = xmp::field(structure, name);
        return present ? *present : xmp::addField(structure, std::move(fresh));
    };
    XmlNode& info = ensure(properties, "mwg-rs:Regions", xmp::structure("mwg-rs:Regions", {}));
    ensure(info, "mwg-rs:AppliedToDimensions",
           xmp::structure("mwg-rs:AppliedToDimensions",
                          {xmp::element("stDim:w", QString::number(storedSize.width())),
                           xmp::element("stDim:h", QString::number(storedSize.height())),
                           xmp::element("stDim:unit", "pixel")}));
    XmlNode& list = ensure(info, "mwg-rs:RegionList", xmp::element("mwg-rs:RegionList"));
    XmlNode* bag = xmp::container(list);
    return bag ? *bag : list.children.emplace_back(xmp::element("rdf:Bag"));
}

}  // namespace

QRectF plausibleArea(const QRectF& area) {
    constexpr double kLeastSide = 1e-4;
    constexpr double kMostSide = 1.5;
    const QRectF image(0, 0, 1, 1);
    const auto isSide = [](double side) { return side >= kLeastSide && side <= kMostSide; };
    const auto isInside = [](double position) { return position >= 0 && position <= 1; };
    const bool plausible = isSide(area.width()) && isSide(area.height()) && isInside(area.center().x()) &&
                           isInside(area.center().y());
    return plausible ? area & image : QRectF();
}

std::vector<Region> mwgRegions(const xmp::Packet& packet) {
    std::vector<Region> regions;
    const QSizeF pixels = appliedSize(packet.properties());
    for (const XmlNode& item : listIn(packet.properties(), "mwg-rs:Regions", "mwg-rs:RegionList"))
        addOnce(regions, mwgFace(item, pixels));
    return regions;
}

std::vector<Region> microsoftRegions(const xmp::Packet& packet) {
    std::vector<Region> regions;
    for (const XmlNode& item : listIn(packet.properties(), "MP:RegionInfo", "MPRI:Regions"))
        addOnce(regions, microsoftFace(item));
    return regions;
}

void addNewRegions(std::vector<Region>& regions, const std::vector<Region>& more) {
    const std::vector<Region> known = regions;
    for (const Region& region : more) {
        if (!region.name.isEmpty() && std::ranges::count(known, region.name, &Region::name) > 0) continue;
        if (const Region* same = faceAt(known, region)) {
            if (same->name.isEmpty() && !region.name.isEmpty())
                regions[same - known.data()].name = region.name;
        } else {
            addOnce(regions, region);
        }
    }
}

void putRegions(xmp::Packet& packet, const std::vector<Region>& faces, QSize storedSize) {
    for (XmlNode& item : listIn(packet.properties(), "MP:RegionInfo", "MPRI:Regions"))
        if (const Region* face = faceAt(faces, microsoftFace(item)))
            xmp::setText(item, "MPReg:PersonDisplayName", face->name);

    const QSizeF pixels = appliedSize(packet.properties());
    std::vector<XmlNode>& items = mwgBag(packet.properties(), storedSize).children;
    std::vector<bool> present(faces.size());
    for (XmlNode& item : items) {
        const Region* face = faceAt(faces, mwgFace(item, pixels));
        if (!face) continue;
        present[face - faces.data()] = true;
        xmp::setText(item, "mwg-rs:Name", face->name);
        xmp::setText(item, "mwg-rs:Type", "Face");
    }
    for (std::size_t index = 0; index < faces.size(); ++index)
        if (!present[index]) items.push_back(mwgItem(faces[index]));
    // digiKam stops reading at the first region that has no name.
    std::stable_partition(items.begin(), items.end(), [](const XmlNode& node) {
        return !xmp::isItem(node) || !xmp::text(node, "mwg-rs:Name").isEmpty();
    });
}

}  // namespace likeness::photos
