#include "core/photos/copy.h"

#include <QFile>
#include <QtEndian>

#include <fstream>

#include "core/common/io/file_names.h"
#include "core/common/io/system.h"
#include "core/photos/bare_jpeg.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/decode.h"
#include "core/photos/file_kinds.h"
#include "core/photos/orientation.h"
#include "core/photos/tags/copy_tags.h"

namespace likeness::photos {
namespace {

/// Reads a JPEG file up to where its pixels begin. All its tags are in that part, so the rest is only copied.
QByteArray readJpegHead(QFile& file) {
    constexpr char kMarker = '\xFF', kStartOfScan = '\xDA';
    QByteArray head = file.read(2);
    for (;;) {
        const QByteArray start = file.read(4);
        head += start;
        if (start.size() < 4 || start[0] != kMarker || start[1] == kMarker) return head + file.readAll();
        head += file.read(std::max(0, qFromBigEndian<quint16>(start.constData() + 2) - 2));
        if (start[1] == kStartOfScan) return head;
    }
}

/// The orientation that does `first` and then turns clockwise.
int turnedFurther(int first, int quarterTurns) {
    const QRectF probe(0.125, 0.25, 0.25, 0.125);
    const QRectF wanted = toUpright(toUpright(probe, first), orientationOf(quarterTurns, false));
    for (int orientation = 1; orientation <= 8; ++orientation)
        if (toUpright(probe, orientation) == wanted) return orientation;
    return first;
}

class Copier {
public:
    explicit Copier(const CopyOrder& order)
        : order_(order),
          source_(io::openFile(order.view.path)),
          name_(fileNameOf(order.view.path)),
          ending_(name_.mid(stemOf(name_).size())) {}

    CopyOutcome run() {
        const View& view = order_.view;
        const bool isWholeFile = view.part == Part() && pageCount(view.path) == 1;
        if (!isWholeFile || view.isRestored || extensionOf(name_) == u".pdf" || !copyAsItIs())
            encode(isWholeFile);
        return outcome_;
    }

private:
    bool copyAsItIs() {
        TagSources sources = readTagSources(order_.view.path, order_.libraries);
        const int orientation = turnedFurther(sources.orientation(), order_.view.quarterTurns);
        const Container container = containerOf(*source_);
        const bool mayTakeTags =
            container != Container::Heif && container != Container::JpegXl && kindOf(name_) != FileKind::Raw;
        const NewTags tags = tagsForCopy(order_, std::move(sources), orientation);
        source_->seek(0);
        if (tags.isEmpty() && (mayTakeTags || order_.keepsFormat)) {
            save(ending_, {}, true);
            return true;
        }
        if (mayTakeTags) {
            const QByteArray head =
                container == Container::Jpeg ? readJpegHead(*source_) : source_->readAll();
            if (const QByteArray tagged = withTags(head, tags); !tagged.isEmpty()) {
                save(ending_, tagged, true);
                return true;
            }
        }
        if (!order_.keepsFormat) return false;
        source_->seek(0);
        save(ending_, {}, true);
        save(ending_ + ".xmp", tags.xmp, false);
        return true;
    }

    void encode(bool isWholeFile) {
        constexpr int kFileQuality = 95;
        const QByteArray jpeg = bareJpeg(pictureOf(order_.view, 0), kFileQuality);
        // The tags of a page tell of the page and its scanner, and not of a print on it.
        TagSources sources = isWholeFile ? readTagSources(order_.view.path, order_.libraries) : TagSources();
        NewTags tags = tagsForNewPixels(order_, std::move(sources));
        if (isWholeFile) tags.cameraTagsFrom = order_.view.path;
        const QByteArray tagged = withTags(jpeg, tags);
        save(".jpg", tagged.isEmpty() ? jpeg : tagged, false);
        if (tagged.isEmpty()) save(".jpg.xmp", tags.xmp, false);  // more than a JPEG has room for
    }

    /// `withRest` adds what has not been read of the source.
    void save(const QString& ending, const QByteArray& bytes, bool withRest) {
        constexpr qint64 kChunkBytes = 256 << 10;
        const std::filesystem::path path = io::toPath(order_.target + ending);
        std::ofstream file(path, std::ios::binary);
        file.write(bytes.constData(), bytes.size());
        QByteArray chunk(kChunkBytes, Qt::Uninitialized);
        while (withRest && file && !source_->atEnd()) {
            const qint64 count = source_->read(chunk.data(), chunk.size());
            if (count <= 0)
                throw io::Failure(QObject::tr("It cannot be read: %1.").arg(source_->errorString()));
            file.write(chunk.constData(), count);
        }
        file.close();
        if (!file) outcome_.writeProblem = qt_error_string(errno);
        std::error_code notOnEveryDrive;
        std::filesystem::last_write_time(
            path, std::filesystem::last_write_time(io::toPath(order_.view.path), notOnEveryDrive),
            notOnEveryDrive);
        outcome_.endings << ending;
    }

    const CopyOrder& order_;
    std::unique_ptr<QFile> source_;
    QString name_;
    QString ending_;
    CopyOutcome outcome_;
};

}  // namespace

CopyOutcome writeCopy(const CopyOrder& order) {
    return Copier(order).run();
}

}  // namespace likeness::photos
