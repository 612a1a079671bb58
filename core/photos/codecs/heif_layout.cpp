#include "core/photos/codecs/heif_layout.h"

#include <QIODevice>
#include <QtEndian>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "core/photos/codecs/heif_box.h"
#include "core/photos/orientation.h"

namespace likeness::photos {
namespace {

constexpr int kBoxHeader = 8;  // its size and its type

HeifBox boxNamed(const std::vector<HeifBox>& boxes, const char* name) {
    const auto box = std::ranges::find_if(boxes, [&](const HeifBox& one) { return one.is(name); });
    if (box == boxes.end()) throw std::out_of_range(name);
    return *box;
}

/// Leaves the file at the content of the top-level `meta` box, and returns that content.
QByteArray peekMetaBox(QIODevice& file) {
    constexpr qint64 kMostMetaBytes = 16 << 20;
    constexpr int kMostTopBoxes = 1000;
    qint64 position = 0;
    for (int index = 0; index < kMostTopBoxes && position < file.size() && file.seek(position); ++index) {
        const QByteArray bytes = file.read(16);
        HeifBox header{{}, bytes};
        qint64 size = header.number(4);
        if (header.take(4) == QByteArrayView("meta") && size >= 8 && size <= kMostMetaBytes) {
            file.seek(position + 8);
            return file.peek(size - 8);
        }
        if (size == 1) size = header.position(8);
        if (size < 8) break;
        position += size;
    }
    throw std::out_of_range("meta");
}

using PropertiesByItem = std::map<quint32, std::vector<HeifBox>>;

PropertiesByItem propertiesIn(HeifBox itemProperties) {
    const std::vector<HeifBox> boxes = itemProperties.children();
    const std::vector<HeifBox> all = boxNamed(boxes, "ipco").children();
    PropertiesByItem properties;
    for (HeifBox box : boxes) {
        if (!box.is("ipma")) continue;
        const quint32 versionAndFlags = box.number(4);
        const bool wideIndex = versionAndFlags & 1;
        for (quint32 entries = box.number(4); entries > 0; --entries) {
            const quint32 id = box.number(versionAndFlags >> 24 ? 4 : 2);
            for (quint32 count = box.number(1); count > 0; --count) {
                const quint32 index = wideIndex ? box.number(2) & 0x7FFF : box.number(1) & 0x7F;
                if (index > 0) properties[id].push_back(all.at(index - 1));
            }
        }
    }
    return properties;
}

void readTransforms(const std::vector<HeifBox>& properties, HeifLayout& layout) {
    int turns = 0;
    bool mirrored = false;
    for (HeifBox property : properties) {
        if (property.is("clap")) layout.cropped = true;
        // The file's turns are anticlockwise, and a mirror reverses those that follow it.
        if (property.is("irot")) turns += int(property.number(1) & 3) * (mirrored ? 1 : -1);
        if (property.is("imir")) {
            mirrored = !mirrored;
            if (const bool topToBottom = (property.number(1) & 1) == 0; topToBottom) turns += 2;
        }
    }
    layout.orientation = orientationOf(turns, mirrored);
}

/// From an `iloc` box: the position and length of each item that lies in one piece in this file.
std::map<quint32, std::pair<qint64, qint64>> placesIn(HeifBox box) {
    const quint32 version = box.number(4) >> 24, widths = box.number(2);
    const auto width = [&](int nth) { return int(widths >> (12 - 4 * nth) & 0xF); };
    const int idWidth = version < 2 ? 2 : 4;
    std::map<quint32, std::pair<qint64, qint64>> places;
    for (quint32 items = box.number(idWidth); items > 0; --items) {
        const quint32 id = box.number(idWidth);
        const bool isElsewhere = box.number(version == 0 ? 2 : 4) != 0;
        const qint64 base = box.position(width(2)), pieces = box.number(2);
        const int indexWidth = version == 0 ? 0 : width(3);
        HeifBox piece{{}, box.take(pieces * (indexWidth + width(0) + width(1)))};
        if (isElsewhere || pieces != 1) continue;
        piece.take(indexWidth);
        places[id] = {base + piece.position(width(0)), piece.position(width(1))};
    }
    return places;
}

std::vector<HeifTile> describeTiles(const std::vector<quint32>& items, PropertiesByItem& properties,
                                    HeifBox locations) {
    constexpr int kMostPropertyBytes = 4096;
    auto places = placesIn(locations);
    std::vector<HeifTile> tiles;
    for (const quint32 item : items) {
        HeifTile& tile = tiles.emplace_back(HeifTile{item, places[item].first, places[item].second, {}, {}});
        for (const HeifBox& property : properties[item]) {
            if (property.rest.size() > kMostPropertyBytes) continue;
            if (property.is("hvcC")) tile.hevcConfiguration = property.rest.toByteArray();
            if (property.is("colr") && property.rest.startsWith("nclx"))
                tile.colours = property.rest.toByteArray();
        }
    }
    return tiles;
}

struct HeifReference {
    QByteArrayView type;
    quint32 from;
    std::vector<quint32> to;
};

/// The content of an `iref` box.
std::vector<HeifReference> referencesIn(HeifBox list) {
    std::vector<HeifReference> references;
    const int width = list.idWidth();
    for (HeifBox box : list.children()) {
        references.push_back({box.type, box.number(width), {}});
        for (quint32 count = box.number(2); count > 0; --count)
            references.back().to.push_back(box.number(width));
    }
    return references;
}

QByteArray bigEndian(quint32 value, int width) {
    value = qToBigEndian(value);
    return QByteArray(reinterpret_cast<const char*>(&value), sizeof value).right(width);
}

QByteArray boxBytes(QByteArrayView type, const QByteArray& content) {
    return bigEndian(kBoxHeader + content.size(), 4).append(type).append(content);
}

/// The whole `iref` box without the gain maps, and with one image for each description or auxiliary image.
QByteArray plainReferences(HeifBox list, quint32 primary, const std::set<quint32>& gainMaps) {
    std::vector<HeifReference> references = referencesIn(list);
    QByteArray content = HeifBox(list).take(4).toByteArray();
    const int width = list.idWidth();
    for (auto& [type, from, to] : references) {
        std::erase_if(to, [&](quint32 item) { return gainMaps.contains(item); });
        if (gainMaps.contains(from) || to.empty()) continue;
        if (type != QByteArrayView("dimg")) to = {std::ranges::count(to, primary) > 0 ? primary : to.front()};
        QByteArray ids = bigEndian(from, width) + bigEndian(to.size(), 2);
        for (const quint32 item : to) ids += bigEndian(item, width);
        content += boxBytes(type, ids);
    }
    return boxBytes("iref", content);
}

}  // namespace

HeifLayout readHeifLayout(QIODevice& file) try {
    const QByteArray bytes = peekMetaBox(file);
    HeifBox metaBox{{}, bytes};
    metaBox.take(4);
    const std::vector<HeifBox> meta = metaBox.children();
    HeifBox primaryBox = boxNamed(meta, "pitm");
    const quint32 primary = primaryBox.number(primaryBox.idWidth());
    const auto positionOf = [&](const HeifBox& box) { return box.rest.data() - bytes.data(); };

    HeifLayout layout;
    layout.understood = true;
    layout.meta = bytes;
    layout.metaPosition = file.pos();
    PropertiesByItem properties = propertiesIn(boxNamed(meta, "iprp"));
    readTransforms(properties[primary], layout);
    const auto list = std::ranges::find_if(meta, [](const HeifBox& box) { return box.is("iref"); });
    if (list == meta.end()) return layout;

    std::vector<quint32> sources;
    for (const auto& [type, from, to] : referencesIn(*list))
        if (type == QByteArrayView("dimg") && from == primary)
            sources.insert(sources.end(), to.begin(), to.end());
    const std::set<quint32> isSource(sources.begin(), sources.end());
    std::set<quint32> gainMaps;
    HeifBox items = boxNamed(meta, "iinf");
    items.take(items.idWidth());  // their number
    for (HeifBox item : items.children()) {
        const qint64 start = positionOf(item), hiddenFlag = start + 3;
        const quint32 id = item.number(item.idWidth(3));
        item.take(2);
        item.type = item.take(std::min<qint64>(4, item.rest.size()));
        if (isSource.contains(id)) layout.meta[hiddenFlag] = char(bytes[hiddenFlag] & ~1);
        if (id == primary && item.is("grid"))
            layout.tiles = describeTiles(sources, properties, boxNamed(meta, "iloc"));
        if (!item.is("tmap")) continue;
        gainMaps.insert(id);
        layout.meta.replace(start - 4, 4, "free");
    }

    // A `free` box takes up what was saved, because the positions of the pixels must not move.
    const QByteArray plain = plainReferences(*list, primary, gainMaps);
    const qint64 length = kBoxHeader + list->rest.size(), padding = length - plain.size() - kBoxHeader;
    if (padding >= 0)
        layout.meta.replace(positionOf(*list) - kBoxHeader, length,
                            plain + boxBytes("free", QByteArray(padding, 0)));
    return layout;
} catch (const std::out_of_range&) {
    return {};
}

}  // namespace likeness::photos
