#include "core/photos/codecs/heif_layout.h"

#include <QIODevice>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "core/photos/orientation.h"

namespace likeness::photos {
namespace {

/// The content of a box, read from front to back. Reading past its end throws std::out_of_range.
struct HeifBox {
    QByteArrayView type;
    QByteArrayView rest;

    QByteArrayView take(qint64 count) {
        if (count < 0 || count > rest.size()) throw std::out_of_range("HEIF box");
        return std::exchange(rest, rest.sliced(count)).first(count);
    }

    quint32 number(int bytes) {
        quint32 value = 0;
        for (const uchar byte : take(bytes)) value = value << 8 | byte;
        return value;
    }

    /// Takes the version and the flags, and returns the width of the item ids that follow.
    int idWidth(quint32 firstWideVersion = 1) { return number(4) >> 24 >= firstWideVersion ? 4 : 2; }

    std::vector<HeifBox> children() {
        std::vector<HeifBox> boxes;
        while (rest.size() >= 8) {
            const qint64 size = number(4);
            const QByteArrayView name = take(4);
            boxes.push_back({name, take(size - 8)});
        }
        return boxes;
    }

    bool is(QByteArrayView name) const { return type == name; }
};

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
        if (size == 1) {
            size = qint64(header.number(4) & 0xFFFF) << 32;
            size |= header.number(4);
        }
        if (size < 8) break;
        position += size;
    }
    throw std::out_of_range("meta");
}

std::vector<HeifBox> propertiesOf(quint32 item, HeifBox itemProperties) {
    const std::vector<HeifBox> boxes = itemProperties.children();
    const std::vector<HeifBox> all = boxNamed(boxes, "ipco").children();
    std::vector<HeifBox> properties;
    for (HeifBox box : boxes) {
        if (!box.is("ipma")) continue;
        const quint32 versionAndFlags = box.number(4);
        const bool wideIndex = versionAndFlags & 1;
        for (quint32 entries = box.number(4); entries > 0; --entries) {
            const quint32 id = box.number(versionAndFlags >> 24 ? 4 : 2);
            for (quint32 count = box.number(1); count > 0; --count) {
                const quint32 index = wideIndex ? box.number(2) & 0x7FFF : box.number(1) & 0x7F;
                if (id == item && index > 0) properties.push_back(all.at(index - 1));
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

std::vector<quint32> sourcesOf(quint32 item, const std::vector<HeifBox>& meta) {
    std::vector<quint32> sources;
    for (HeifBox references : meta) {
        if (!references.is("iref")) continue;
        const int width = references.idWidth();
        for (HeifBox box : references.children()) {
            if (!box.is("dimg") || box.number(width) != item) continue;
            for (quint32 count = box.number(2); count > 0; --count) sources.push_back(box.number(width));
        }
    }
    return sources;
}

}  // namespace

HeifLayout readHeifLayout(QIODevice& file) try {
    const QByteArray bytes = peekMetaBox(file);
    HeifBox metaBox{{}, bytes};
    metaBox.take(4);
    const std::vector<HeifBox> meta = metaBox.children();
    HeifBox primaryBox = boxNamed(meta, "pitm");
    const quint32 primary = primaryBox.number(primaryBox.idWidth());

    HeifLayout layout;
    layout.understood = true;
    readTransforms(propertiesOf(primary, boxNamed(meta, "iprp")), layout);

    const std::vector<quint32> sources = sourcesOf(primary, meta);
    const std::set<quint32> isSource(sources.begin(), sources.end());
    HeifBox items = boxNamed(meta, "iinf");
    items.take(items.idWidth());  // their number
    for (HeifBox item : items.children()) {
        const qint64 flags = file.pos() + (item.rest.data() - bytes.data()) + 3;
        const quint32 id = item.number(item.idWidth(3));
        item.take(2);
        if (isSource.contains(id)) layout.hiddenFlags.push_back(flags);
        if (id == primary && item.take(4) == QByteArrayView("grid")) layout.tiles = sources;
    }
    return layout;
} catch (const std::out_of_range&) {
    return {};
}

}  // namespace likeness::photos
