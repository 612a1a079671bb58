#include "core/photos/tags/edits.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <sstream>

#include "core/photos/tags/dates.h"

namespace likeness::photos {
namespace {

Edit editIn(xmp::Node item) {
    const auto text = [&](const char* name) { return xmp::text(item, name); };
    return {text("likeness:Library"),
            text("likeness:Property"),
            text("likeness:Written").normalized(QString::NormalizationForm_C),
            xmp::has(item, "likeness:Before") ? std::optional(text("likeness:Before")) : std::nullopt,
            text("likeness:Guess") == u"True",
            areaIn(text("likeness:Place")),
            text("likeness:Detail")};
}

/// Takes the edits out of the packet's list.
std::vector<Edit> withdrawEdits(xmp::Packet& packet, const QStringList& libraries) {
    const xmp::Node list = xmp::field(packet.properties(), kEditList);
    std::vector<Edit> edits;
    for (const xmp::Node item : xmp::items(list)) {
        Edit edit = editIn(item);
        if ((!edit.guess && !libraries.contains(edit.library)) || edits.size() == kMostRegions) continue;
        edits.push_back(std::move(edit));
        xmp::remove(item);
    }
    if (xmp::items(list).empty()) xmp::remove(list);
    return edits;
}

void takeBackName(const RegionItem& item, const Edit& edit) {
    if (!edit.before)
        xmp::remove(item.node);
    else if (edit.before->isEmpty())
        xmp::remove(item.node, item.nameField);
    else if (*edit.before != edit.value)
        xmp::setText(item.node, item.nameField, *edit.before);
}

}  // namespace

bool Edit::isOf(const RegionItem& item) const {
    return atSameFace(area, item.region.area) && value == item.region.name;
}

void recordEdit(xmp::Packet& packet, const Edit& edit) {
    const xmp::Node item = xmp::addItem(xmp::ensureBag(packet.properties(), kEditList));
    const auto set = [&](const char* name, const QString& text) {
        if (!text.isEmpty()) xmp::setText(item, name, text);
    };
    set("likeness:Library", edit.library);
    set("likeness:Property", edit.property);
    set("likeness:Written", edit.value);
    if (edit.before) xmp::setText(item, "likeness:Before", *edit.before);
    if (edit.guess) set("likeness:Guess", "True");
    if (const QRectF& area = edit.area; !area.isEmpty())
        set("likeness:Place",
            QString::asprintf("%.6f, %.6f, %.6f, %.6f", area.x(), area.y(), area.width(), area.height()));
    set("likeness:Detail", edit.detail);
}

std::vector<Edit> recordedEdits(const xmp::Packet& packet) {
    std::vector<Edit> edits;
    for (const xmp::Node item : xmp::items(xmp::field(packet.properties(), kEditList)))
        if (edits.size() < kMostRegions) edits.push_back(editIn(item));
    return edits;
}

bool stillHolds(const Edit& edit, const xmp::Packet& packet, const char* property) {
    if (edit.property != property) return false;
    const QString now = xmp::text(packet.properties(), property).normalized(QString::NormalizationForm_C);
    // Programs spell a date anew when they save.
    const bool isDate = edit.property == kOriginalDate || edit.property == kCreatedDate;
    return now == edit.value || (isDate && parseDate(now).first == parseDate(edit.value).first);
}

bool takeBackEdits(xmp::Packet& packet, const QStringList& libraries) {
    const std::vector<Edit> edits = withdrawEdits(packet, libraries);
    if (edits.empty()) return true;
    const std::vector<RegionItem> items = regionItems(packet);
    const bool untouched = std::ranges::all_of(edits, [&](const Edit& edit) {
        return edit.property == kMwgRegions ||
               std::ranges::any_of(items, [&](const RegionItem& item) { return edit.isOf(item); }) ||
               std::ranges::any_of(
                   std::array{kOriginalDate, kCreatedDate, kRoughDate, kCaption, kExifCaption},
                   [&](const char* property) { return stillHolds(edit, packet, property); });
    });

    for (const RegionItem& item : items) {
        // digiKam repeats each region in Microsoft's list, where it has no edit of its own.
        const Edit* best = nullptr;
        for (const Edit& edit : edits)
            if (edit.isOf(item) && (edit.property == item.nameField || (!best && !item.isMwg())))
                best = &edit;
        if (best) takeBackName(item, *best);
    }
    for (const Edit& edit : edits) {
        if (edit.property == kMwgRegions && xmp::items(mwgList(packet)).empty())
            xmp::remove(packet.properties(), kMwgRegions);
        for (const char* property : {kOriginalDate, kCreatedDate, kRoughDate, kCaption, kExifCaption}) {
            if (!stillHolds(edit, packet, property)) continue;
            if (edit.before)
                xmp::setText(packet.properties(), property, *edit.before);
            else
                xmp::remove(packet.properties(), property);
        }
    }
    return untouched;
}

bool isUnmarkedExport(const RegionItem& item) {
    // No other program lays a region out like this, and any that saves the sidecar lays it out anew.
    static const QRegularExpression layout(
        R"(</mwg-rs:Type>\n<mwg-rs:Area [^>]*>(\n<stArea:[xywh]>\d\.\d{6}</stArea:[xywh]>){4}\n<stArea:unit>normalized</stArea:unit></mwg-rs:Area></rdf:li>$)");
    std::ostringstream xml;
    item.node.print(xml, "", pugi::format_raw);
    return QString::fromStdString(xml.str()).contains(layout);
}

bool standsForNobody(const QString& name) {
    static const QStringList nobody{"unknown",   "unconfirmed", "ignored", "unbekannt",
                                    "ignoriert", "inconnu",     "ignoré"};
    return nobody.contains(name, Qt::CaseInsensitive);
}

std::vector<Region> statedRegions(const xmp::Packet& packet) {
    std::vector<RegionItem> items = regionItems(packet);
    std::erase_if(items, [](const RegionItem& item) {
        return item.region.name.endsWith(kGuessMark) || isUnmarkedExport(item);
    });
    for (RegionItem& item : items)
        if (standsForNobody(item.region.name)) item.region.name.clear();
    for (const Edit& edit : recordedEdits(packet))
        for (RegionItem& item : items)
            if (edit.isOf(item)) item.region.contact = edit.detail;
    return distinctRegions(items);
}

}  // namespace likeness::photos
