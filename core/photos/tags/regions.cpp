#include "core/photos/tags/regions.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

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

std::vector<xmp::Node> listIn(const xmp::Packet& packet, const char* outer, const char* inner) {
    return xmp::items(xmp::field(xmp::field(packet.properties(), outer), inner));
}

QSizeF appliedSize(xmp::Node properties) {
    const xmp::Node size = xmp::field(xmp::field(properties, "mwg-rs:Regions"), "mwg-rs:AppliedToDimensions");
    return {numberIn(xmp::text(size, "stDim:w")), numberIn(xmp::text(size, "stDim:h"))};
}

Region mwgFace(xmp::Node item, QSizeF pixels) {
    const QString type = xmp::text(item, "mwg-rs:Type");
    const xmp::Node area = xmp::field(item, "mwg-rs:Area");
    if (!area || (!type.isEmpty() && type.compare(u"Face", Qt::CaseInsensitive) != 0)) return {};
    const QSizeF unit = xmp::text(area, "stArea:unit") == u"pixel" ? pixels : QSizeF(1, 1);
    if (unit.isEmpty()) return {};
    const auto number = [&](const char* name) { return numberIn(xmp::text(area, name)); };
    QRectF box(0, 0, number("stArea:w") / unit.width(), number("stArea:h") / unit.height());
    box.moveCenter({number("stArea:x") / unit.width(), number("stArea:y") / unit.height()});
    return {xmp::text(item, "mwg-rs:Name"), plausibleArea(box)};
}

Region microsoftFace(xmp::Node item) {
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

void addMwgItem(xmp::Node list, const Region& face) {
    const xmp::Node item = xmp::addItem(list);
    xmp::setText(item, "mwg-rs:Name", face.name);
    xmp::setText(item, "mwg-rs:Type", "Face");
    const xmp::Node area = xmp::ensureStructure(item, "mwg-rs:Area");
    xmp::setText(area, "stArea:unit", "normalized");
    xmp::setText(area, "stArea:x", QString::number(face.area.center().x(), 'f', 6));
    xmp::setText(area, "stArea:y", QString::number(face.area.center().y(), 'f', 6));
    xmp::setText(area, "stArea:w", QString::number(face.area.width(), 'f', 6));
    xmp::setText(area, "stArea:h", QString::number(face.area.height(), 'f', 6));
}

xmp::Node ensureMwgList(xmp::Node properties, QSize storedSize) {
    const xmp::Node info = xmp::ensureStructure(properties, "mwg-rs:Regions");
    if (!xmp::has(info, "mwg-rs:AppliedToDimensions")) {
        const xmp::Node size = xmp::ensureStructure(info, "mwg-rs:AppliedToDimensions");
        xmp::setText(size, "stDim:w", QString::number(storedSize.width()));
        xmp::setText(size, "stDim:h", QString::number(storedSize.height()));
        xmp::setText(size, "stDim:unit", "pixel");
    }
    return xmp::ensureBag(info, "mwg-rs:RegionList");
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
    for (const xmp::Node item : listIn(packet, "mwg-rs:Regions", "mwg-rs:RegionList"))
        addOnce(regions, mwgFace(item, pixels));
    return regions;
}

std::vector<Region> microsoftRegions(const xmp::Packet& packet) {
    std::vector<Region> regions;
    for (const xmp::Node item : listIn(packet, "MP:RegionInfo", "MPRI:Regions"))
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
    for (const xmp::Node item : listIn(packet, "MP:RegionInfo", "MPRI:Regions"))
        if (const Region* face = faceAt(faces, microsoftFace(item)))
            xmp::setText(item, "MPReg:PersonDisplayName", face->name);

    const QSizeF pixels = appliedSize(packet.properties());
    const xmp::Node list = ensureMwgList(packet.properties(), storedSize);
    std::vector<bool> present(faces.size());
    for (const xmp::Node item : xmp::items(list)) {
        const Region* face = faceAt(faces, mwgFace(item, pixels));
        if (!face) continue;
        present[face - faces.data()] = true;
        xmp::setText(item, "mwg-rs:Name", face->name);
        xmp::setText(item, "mwg-rs:Type", "Face");
    }
    for (std::size_t index = 0; index < faces.size(); ++index)
        if (!present[index]) addMwgItem(list, faces[index]);
    // digiKam stops reading at the first region that has no name.
    for (const xmp::Node item : xmp::items(list))
        if (xmp::text(item, "mwg-rs:Name").isEmpty()) item.parent().append_move(item);
}

}  // namespace likeness::photos
