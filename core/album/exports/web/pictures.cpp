#include "core/album/exports/web/pictures.h"

#include "core/album/exports/photo_reader.h"
#include "core/album/library/thumbnails.h"
#include "core/photos/bare_jpeg.h"

namespace likeness::exports::web {
namespace {

constexpr int kLargeSide = 1280;
constexpr int kSmallSide = 420;
constexpr int kWebQuality = 76;

QSize fitted(QSize size, int side) {
    if (size.width() <= side && size.height() <= side) return size;
    return size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
}

QImage shrunk(const QImage& image, int side) {
    return image.scaled(fitted(image.size(), side), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace

Pictures makePictures(Job& job, const Contents& contents, const Store& store) {
    library::Thumbnails thumbnails(job.album.libraryFile);
    PhotoReader reader(job);
    Pictures pictures;
    const auto portrait = [&](people::FaceId face) {
        return store(QString("face-%1.jpg").arg(face), thumbnails.jpeg(face));
    };
    for (const auto& [id, photo] : contents.photos) {
        job.advance(std::ssize(pictures.photos), std::ssize(contents.photos));
        Picture& picture = pictures.photos[id];
        const QImage read = reader.read(*photo.file, kLargeSide);
        picture.whole = !read.isNull();
        if (!picture.whole) {
            if (!photo.file->faces.empty())
                picture.small = picture.large = portrait(
                    photo.sitters.empty() ? photo.file->faces.front() : photo.sitters.front().face->id);
            continue;
        }
        const QImage large = shrunk(read, kLargeSide);
        picture.large = store(QString("%1.jpg").arg(id), photos::bareJpeg(large, kWebQuality));
        picture.small =
            store(QString("%1-small.jpg").arg(id), photos::bareJpeg(shrunk(large, kSmallSide), kWebQuality));
        picture.shape = double(large.width()) / large.height();
        for (const Sitter& sitter : photo.sitters)
            picture.faces[sitter.face->id] = reader.areaOf(*sitter.face);
    }
    for (const Chapter& chapter : contents.chapters)
        if (chapter.person != 0 && chapter.part == 1)
            pictures.covers[chapter.cover] = portrait(chapter.cover);
    return pictures;
}

qint64 pixelsInOneFile(const Contents& contents) {
    qint64 pixels = 0;
    for (const auto& [id, photo] : contents.photos) {
        const QSize large = fitted(photos::sizeOf(photo.file->part, photo.file->size), kLargeSide);
        const QSize small = fitted(large, kSmallSide);
        const qint64 tiles = 1 + std::ssize(photo.sitters);
        pixels += large.width() * large.height() + tiles * small.width() * small.height();
    }
    return pixels;
}

}  // namespace likeness::exports::web
