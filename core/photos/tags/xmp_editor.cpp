#include "core/photos/tags/xmp_editor.h"

#include <algorithm>
#include <tuple>

#include "core/photos/tags/dates.h"
#include "core/photos/tags/edits.h"

namespace likeness::photos {
namespace {

using WrittenFace = SidecarContent::Face;

QString writtenName(const WrittenFace& face) {
    const QString name = face.region.name.trimmed().normalized(QString::NormalizationForm_C);
    return face.guessed ? name + kGuessMark.toString() : name;
}

/// The face that a region stands for, or null. Where two are that close, it is the one of the same name.
const WrittenFace* faceAt(const std::vector<WrittenFace>& faces, const Region& region) {
    const WrittenFace* best = nullptr;
    const auto cost = [&](const WrittenFace& face) {
        return (face.region.area.center() - region.area.center()).manhattanLength() +
               (face.region.name == region.name ? 0 : 2);
    };
    for (const WrittenFace& face : faces)
        if (atSameFace(face.region.area, region.area) && (!best || cost(face) < cost(*best))) best = &face;
    return best;
}

}  // namespace

void XmpEditor::putFaces(const std::vector<WrittenFace>& faces, QSize storedSize, RegionFit fit) {
    if (faces.empty()) return;
    std::vector<bool> placed(faces.size());
    std::vector<bool> mwgAgrees(faces.size());
    // Regions that were drawn before a crop meet these faces by chance.
    std::vector<RegionItem> present =
        fit == RegionFit::OtherShape ? std::vector<RegionItem>() : regionItems(packet_);
    // By place, as the list is reordered below and the same faces must give the same bytes again.
    std::ranges::stable_sort(present, {}, [](const RegionItem& item) {
        return std::tuple(!item.isMwg(), item.region.area.x(), item.region.area.y());
    });
    for (const RegionItem& item : present) {
        const WrittenFace* face = faceAt(faces, item.region);
        if (!face) continue;
        if (isUnmarkedExport(item)) {
            xmp::remove(item.node);
            continue;
        }
        const std::size_t index = face - faces.data();
        const bool yields = face->guessed && !item.region.name.isEmpty();
        const bool agrees = item.region.name == writtenName(*face) && face->region.contact.isEmpty();
        if (item.isMwg()) mwgAgrees[index] = agrees;
        // Beside an edit in MWG's list, Microsoft's needs its own even if it agrees, or it would go with that
        // one.
        if (!yields && !(agrees && mwgAgrees[index])) nameRegion(item, *face);
        if (yields || item.isMwg()) placed[index] = true;
    }
    for (std::size_t index = 0; index < faces.size(); ++index)
        if (!placed[index]) addRegion(faces[index], storedSize);
    // digiKam stops reading at the first region that has no name.
    const std::vector<xmp::Node> items = xmp::items(mwgList(packet_));
    const auto isNamed = [](xmp::Node item) { return !xmp::text(item, kMwgName).isEmpty(); };
    if (std::ranges::is_partitioned(items, isNamed)) return;
    for (const xmp::Node item : items)
        if (!isNamed(item)) item.parent().append_move(item);
}

void XmpEditor::nameRegion(const RegionItem& item, const WrittenFace& face) {
    const QString name = writtenName(face);
    recordEdit(packet_, {library_, item.nameField, name, item.region.name, face.guessed, item.region.area,
                         face.region.contact});
    if (name == item.region.name) return;
    if (item.isMwg() && !xmp::has(item.node, "mwg-rs:Type")) xmp::setText(item.node, "mwg-rs:Type", "Face");
    xmp::setText(item.node, item.nameField, name);
}

void XmpEditor::addRegion(const WrittenFace& face, QSize storedSize) {
    const bool isFirst = !xmp::has(packet_.properties(), kMwgRegions);
    const xmp::Node regions = xmp::ensureStructure(packet_.properties(), kMwgRegions);
    if (isFirst) recordEdit(packet_, {library_, kMwgRegions});
    if (!xmp::has(regions, "mwg-rs:AppliedToDimensions")) {
        const xmp::Node size = xmp::ensureStructure(regions, "mwg-rs:AppliedToDimensions");
        xmp::setText(size, "stDim:w", QString::number(storedSize.width()));
        xmp::setText(size, "stDim:h", QString::number(storedSize.height()));
        xmp::setText(size, "stDim:unit", "pixel");
    }
    const xmp::Node item = xmp::addItem(xmp::ensureBag(regions, "mwg-rs:RegionList"));
    xmp::setText(item, kMwgName, writtenName(face));
    xmp::setText(item, "mwg-rs:Type", "Face");
    const QRectF box = face.region.area & QRectF(0, 0, 1, 1);
    const xmp::Node area = xmp::ensureStructure(item, "mwg-rs:Area");
    xmp::setText(area, "stArea:unit", "normalized");
    xmp::setText(area, "stArea:x", QString::number(box.center().x(), 'f', 6));
    xmp::setText(area, "stArea:y", QString::number(box.center().y(), 'f', 6));
    xmp::setText(area, "stArea:w", QString::number(box.width(), 'f', 6));
    xmp::setText(area, "stArea:h", QString::number(box.height(), 'f', 6));
    recordEdit(packet_, {library_, kMwgName, writtenName(face), {}, face.guessed, box, face.region.contact});
}

void XmpEditor::putDate(const SidecarContent::Date& date) {
    const QDate first = date.first;
    const QDate last = date.last;
    const bool spansYears = first.year() != last.year();
    if (date.estimated) {
        const QString moment = estimatedDate(date.year).toString("yyyy-MM-ddThh:mm:ss");
        putText(kOriginalDate, moment, true);
        putText(kCreatedDate, moment, true);
    } else {
        // Immich shows only a whole date, and noon stays on its day in any zone.
        const QDate day = spansYears ? QDate(date.year, 1, 1) : first;
        putText(kOriginalDate, day.toString(Qt::ISODate) + "T12:00:00", false,
                first.toString(Qt::ISODate) + '/' + last.toString(Qt::ISODate));
        putText(kCreatedDate, day.toString(first == last                                 ? "yyyy-MM-dd"
                                           : spansYears || first.month() != last.month() ? "yyyy"
                                                                                         : "yyyy-MM"));
    }
    if (date.estimated || spansYears) putText(kRoughDate, date.words, date.estimated);
}

void XmpEditor::putCaption(const QString& caption) {
    putText(kCaption, caption);
}

void XmpEditor::putText(const char* property, const QString& text, bool guess, const QString& detail) {
    const xmp::Node properties = packet_.properties();
    const auto before =
        xmp::has(properties, property) ? std::optional(xmp::text(properties, property)) : std::nullopt;
    if (!before && std::string_view(property) == kCaption) xmp::addLanguages(properties, property);
    xmp::setText(properties, property, text);
    recordEdit(packet_, {library_, property, text, before, guess, {}, detail});
}

}  // namespace likeness::photos
