#include "core/photos/tags/regions.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace likeness::photos {
namespace {

double numberIn(const QString& text) {
    bool isNumber = false;
    const double number = QString(text).replace(',', '.').toDouble(&isNumber);
    return isNumber ? number : NAN;
}

QRectF mwgArea(xmp::Node item, QSizeF pixels) {
    const QString type = xmp::text(item, "mwg-rs:Type");
    if (!type.isEmpty() && type.compare(u"Face", Qt::CaseInsensitive) != 0) return {};
    const xmp::Node area = xmp::field(item, "mwg-rs:Area");
    const QSizeF unit = xmp::text(area, "stArea:unit") == u"pixel" ? pixels : QSizeF(1, 1);
    if (unit.isEmpty()) return {};
    const auto number = [&](const char* name) { return numberIn(xmp::text(area, name)); };
    QRectF box(0, 0, number("stArea:w") / unit.width(), number("stArea:h") / unit.height());
    box.moveCenter({number("stArea:x") / unit.width(), number("stArea:y") / unit.height()});
    return plausibleArea(box);
}

std::vector<xmp::Node> microsoftItems(const xmp::Packet& packet) {
    return xmp::items(xmp::field(xmp::field(packet.properties(), kMicrosoftRegions), "MPRI:Regions"));
}

QRectF microsoftArea(xmp::Node item) {
    return areaIn(xmp::text(item, "MPReg:Rectangle"));
}

void addOnce(std::vector<Region>& regions, const Region& region) {
    const auto repeats = [&](const Region& other) {
        return other.name == region.name && atSameFace(other.area, region.area);
    };
    if (regions.size() < kMostRegions && std::ranges::none_of(regions, repeats)) regions.push_back(region);
}

}  // namespace

QSizeF appliedSize(const xmp::Packet& packet) {
    const xmp::Node size =
        xmp::field(xmp::field(packet.properties(), kMwgRegions), "mwg-rs:AppliedToDimensions");
    return {numberIn(xmp::text(size, "stDim:w")), numberIn(xmp::text(size, "stDim:h"))};
}

std::vector<RegionItem> regionItems(const xmp::Packet& packet) {
    std::vector<RegionItem> found;
    const auto add = [&](xmp::Node item, const char* nameField, const QRectF& area) {
        if (!area.isEmpty() && found.size() < kMostRegions)
            found.push_back({item,
                             nameField,
                             {xmp::text(item, nameField).normalized(QString::NormalizationForm_C), area}});
    };
    const QSizeF pixels = appliedSize(packet);
    for (const xmp::Node item : xmp::items(mwgList(packet))) add(item, kMwgName, mwgArea(item, pixels));
    for (const xmp::Node item : microsoftItems(packet)) add(item, kMicrosoftName, microsoftArea(item));
    return found;
}

QStringList namesWithoutBoxes(const xmp::Packet& packet) {
    QStringList names;
    for (const xmp::Node item : microsoftItems(packet))
        if (microsoftArea(item).isEmpty()) names << xmp::text(item, kMicrosoftName);
    return names;
}

std::vector<Region> distinctRegions(const std::vector<RegionItem>& items) {
    std::vector<Region> mwg;
    std::vector<Region> microsoft;
    for (const RegionItem& item : items) addOnce(item.isMwg() ? mwg : microsoft, item.region);
    addNewRegions(mwg, microsoft);
    return mwg;
}

xmp::Node mwgList(const xmp::Packet& packet) {
    return xmp::field(xmp::field(packet.properties(), kMwgRegions), "mwg-rs:RegionList");
}

RegionFit regionFit(const xmp::Packet& packet, QSize storedSize, int orientation) {
    constexpr double kMostStretch = 0.01;
    const QSizeF drawnOn = appliedSize(packet);
    const QSizeF photo = storedSize;
    const bool isGiven = drawnOn.width() > 1 && drawnOn.height() > 1;
    if (photo.isEmpty() || !isGiven) return RegionFit::Same;
    // Lightroom writes the size after the turn.
    if (drawnOn == photo || (orientation >= 5 && drawnOn == photo.transposed())) return RegionFit::Same;
    const auto shape = [](QSizeF size) { return std::abs(std::log(size.width() / size.height())); };
    const double rounding = 1 / std::min({photo.width(), photo.height(), drawnOn.width(), drawnOn.height()});
    return std::abs(shape(drawnOn) - shape(photo)) <= kMostStretch + rounding ? RegionFit::OtherSize
                                                                              : RegionFit::OtherShape;
}

bool atSameFace(const QRectF& one, const QRectF& other) {
    return !one.isEmpty() && !other.isEmpty() && one.contains(other.center()) && other.contains(one.center());
}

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

QRectF areaIn(const QString& text) {
    const QStringList parts = text.split(',');
    if (parts.size() != 4) return {};
    return plausibleArea({numberIn(parts[0]), numberIn(parts[1]), numberIn(parts[2]), numberIn(parts[3])});
}

void addNewRegions(std::vector<Region>& regions, const std::vector<Region>& more) {
    const auto known = std::ssize(regions);
    for (const Region& region : more) {
        const auto timesNamed = [&](auto first, auto last) {
            return region.name.isEmpty() ? 0 : std::ranges::count(first, last, region.name, &Region::name);
        };
        // A name at another place was moved, unless this source has more faces of that name: namesakes.
        const bool nameIsKnown =
            !region.name.isEmpty() &&
            timesNamed(regions.begin(), regions.begin() + known) >= timesNamed(more.begin(), more.end());
        bool placeIsKnown = false;
        for (auto same = regions.begin(); same != regions.begin() + known; ++same) {
            if (!atSameFace(same->area, region.area)) continue;
            if (!placeIsKnown && same->name.isEmpty() && !nameIsKnown) same->name = region.name;
            if (same->name == region.name && same->contact.isEmpty()) same->contact = region.contact;
            placeIsKnown = true;
        }
        if (!placeIsKnown && !nameIsKnown) addOnce(regions, region);
    }
}

}  // namespace likeness::photos
