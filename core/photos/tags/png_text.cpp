#include "core/photos/tags/png_text.h"

#include <QIODevice>
#include <QtEndian>

namespace likeness::photos {

QString pngCreationTime(QIODevice& file) {
    constexpr QByteArrayView kStart("tEXtCreation Time\0", 18);
    constexpr int kSignature = 8, kAroundData = 12, kLongestTime = 40, kMostChunks = 100'000;
    if (!file.seek(0) || !file.read(kSignature).startsWith("\x89PNG")) return {};
    qint64 position = kSignature;
    for (int i = 0; i < kMostChunks && position + kAroundData <= file.size() && file.seek(position); ++i) {
        const QByteArray chunk = file.read(4 + kStart.size() + kLongestTime);
        if (chunk.size() < kAroundData) break;
        const qint64 length = qFromBigEndian<quint32>(chunk.constData());
        if (const QByteArray text = chunk.mid(4, 4 + length); text.startsWith(kStart))
            return QString::fromLatin1(text.mid(kStart.size()));
        position += length + kAroundData;
    }
    return {};
}

}  // namespace likeness::photos
