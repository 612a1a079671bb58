#pragma once

#include <QByteArrayView>

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

namespace likeness::photos {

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

    /// A file position or a length, of up to 8 bytes.
    qint64 position(int bytes) {
        const qint64 high = number(std::max(0, bytes - 4)) & 0xFFFF;
        return high << 32 | number(std::min(bytes, 4));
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

}  // namespace likeness::photos
