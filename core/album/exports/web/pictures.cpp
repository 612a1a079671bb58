#include "core/album/exports/web/pictures.h"

#include "core/album/exports/views.h"
#include "core/album/exports/workers.h"

namespace likeness::exports::web {
namespace {

constexpr QSize kTileSize(720, 300);  // tiles stand in rows of one height
constexpr QSize kFaceSize(200, 200);

QSize fitted(QSize size, QSize room) {
    return size.boundedTo(room) == size ? size : size.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
}

/// With the worth of a JPEG file's header, which a tiny picture mostly is.
qint64 pixelsIn(QSize size) {
    constexpr int kHeader = 6000;
    return size.width() * size.height() + kHeader;
}

/// A generous guess at the page without its pictures. A photo's words stand in each tile and in its viewer.
qint64 bytesOfText(const Account& account) {
    constexpr qint64 kOfStyle = 30'000, kOfTile = 800, kOfSitter = 200;
    const auto bytesIn = [](const QString& text) { return text.toHtmlEscaped().toUtf8().size(); };
    qint64 bytes = kOfStyle;
    for (const auto& [id, photo] : account.photos) {
        qint64 words = bytesIn(photo.caption + photo.place);
        for (const Sitter& sitter : photo.sitters) words += 2 * bytesIn(sitter.name.text);
        bytes += (2 + std::ssize(photo.sitters)) * (kOfTile + words) + std::ssize(photo.sitters) * kOfSitter;
        for (const Tale& tale : photo.tales) bytes += 2 * bytesIn(tale.text + tale.credit) + kOfSitter;
    }
    for (const Life& life : account.lives) bytes += kOfTile + bytesIn(life.facts.join(' '));
    return bytes;
}

}  // namespace

std::optional<PictureSizes> sizesForOneFile(const Account& account) {
    // Mail takes about 20 MB, after encoding has added a third. The page adds a third to its pictures too.
    constexpr qint64 kMostFileBytes = 14'500'000;
    constexpr double kLeastBytesForPixel = 0.12;
    const double room = double(kMostFileBytes - bytesOfText(account)) * 3 / 4;
    for (const int side : {1280, 1100, 960, 840, 720}) {
        qint64 pixels = std::ssize(account.lives) * pixelsIn(kFaceSize) +
                        std::ssize(account.strangers) * pixelsIn(kFaceSize);
        for (const auto& [id, photo] : account.photos)
            pixels += pixelsIn(fitted(photo.size, {side, side})) + pixelsIn(fitted(photo.size, kTileSize));
        if (kLeastBytesForPixel * double(pixels) <= room)
            return PictureSizes{side, room / double(std::max<qint64>(pixels, 1))};
    }
    return std::nullopt;
}

Pictures makePictures(Job& job, const Account& account, PictureSizes sizes, const Store& store) {
    constexpr int kWebQuality = 76;
    const library::Catalog& catalog = *job.album.catalog;
    Pictures pictures;
    PictureList list;
    std::multimap<int, std::pair<QString, QString*>> uses;  // the file's name, and where its URL goes
    const auto want = [&](const ShownPhoto& photo, const QRectF& area, QSize size, const QString& name,
                          QString& url) {
        const photos::Cut cut{area, size, kWebQuality, qint64(sizes.bytesForPixel * double(pixelsIn(size)))};
        uses.insert({list.add(catalog, *photo.file, cut), {name + ".jpg", &url}});
    };
    for (const auto& [id, photo] : account.photos) {
        want(photo, {0, 0, 1, 1}, fitted(photo.size, {sizes.largeSide, sizes.largeSide}), QString::number(id),
             pictures.large[id]);
        want(photo, {0, 0, 1, 1}, fitted(photo.size, kTileSize), QString("%1-small").arg(id),
             pictures.small[id]);
    }
    for (const std::vector<Life>* lives : {&account.lives, &account.strangers}) {
        for (const Life& life : *lives) {
            const library::Face& face = *life.cover.sitter->face;
            want(*life.cover.photo, portraitInView(catalog, face, 1), kFaceSize,
                 QString("face-%1").arg(face.id), pictures.faces[face.id]);
        }
    }
    list.make(job, [&](int number, const QByteArray& jpeg) {
        const auto [first, end] = uses.equal_range(number);
        const QString url = store(first->second.first, jpeg);
        for (auto use = first; use != end; ++use) *use->second.second = url;
    });
    return pictures;
}

}  // namespace likeness::exports::web
