#include "core/photos/tags/early_cameras.h"

#include <QtEndian>

#include "core/photos/tags/dates.h"

namespace likeness::photos {
namespace {

template <typename Number>
qint64 littleEndianAt(QByteArrayView bytes, qint64 position) {
    const bool inside = position >= 0 && position + qint64(sizeof(Number)) <= bytes.size();
    return inside ? qFromLittleEndian<Number>(bytes.data() + position) : 0;
}

// A heap ends with the position of its table, whose records each have a tag, a size and a position.
qint64 ciffSeconds(QByteArrayView heap, int& recordsLeft) {
    constexpr int kCapturedTime = 0x180E;
    const qint64 table = littleEndianAt<quint32>(heap, heap.size() - 4);
    for (qint64 index = 0; index < littleEndianAt<quint16>(heap, table) && --recordsLeft > 0; ++index) {
        const qint64 record = table + 2 + 10 * index;
        const qint64 tag = littleEndianAt<quint16>(heap, record);
        const qint64 size = littleEndianAt<quint32>(heap, record + 2);
        const qint64 position = littleEndianAt<quint32>(heap, record + 6);
        if (position + size > heap.size()) continue;
        if (tag == kCapturedTime) return littleEndianAt<quint32>(heap, position);
        if (const bool isHeap = tag >> 11 == 5 || tag >> 11 == 6; isHeap)
            if (const qint64 seconds = ciffSeconds(heap.sliced(position, size), recordsLeft)) return seconds;
    }
    return 0;
}

}  // namespace

QDateTime earlyCameraDate(const QByteArray& start) {
    qint64 seconds = 0;
    if (const qsizetype segment = start.indexOf("HEAPJPGM") - 6; segment >= 2) {
        const qint64 segmentSize = qFromBigEndian<quint16>(start.constData() + segment - 2) - 2;
        const QByteArray content = start.mid(segment, segmentSize);
        int recordsLeft = 500;
        seconds = ciffSeconds(content.mid(littleEndianAt<quint32>(content, 2)), recordsLeft);
    } else if (const qsizetype info = start.indexOf("[picture info]"); info >= 0) {
        const QByteArray key = "TimeDate=";
        if (const qsizetype at = start.indexOf(key, info); at >= 0)
            seconds = start.mid(at + key.size(), 12).split('\r').first().toLongLong();
    }
    return seconds > 0 ? dateFromSeconds(seconds) : QDateTime();
}

}  // namespace likeness::photos
