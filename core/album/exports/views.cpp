#include "core/album/exports/views.h"

#include <QTransform>

#include <algorithm>
#include <array>

#include "core/album/exports/job.h"

namespace likeness::exports {
namespace {

int quarterTurnsOfView(const library::Catalog& catalog, const library::Photo& photo) {
    if (!photo.part.corners.isEmpty()) return 0;  // they say which way is up
    std::array<int, 4> votes{};
    for (const people::FaceId face : photo.faces) ++votes.at(catalog.faces.at(face).quarterTurns);
    return int(std::ranges::max_element(votes) - votes.begin());
}

}  // namespace

photos::View viewOf(const album::Snapshot& album, const Options& options, const library::Photo& photo) {
    return {presentPath(*album.catalog, photo), photo.part, quarterTurnsOfView(*album.catalog, photo),
            options.restored && isScan(album, photo)};
}

QSize sizeInView(const library::Catalog& catalog, const library::Photo& photo) {
    const QSize size = photos::sizeOf(photo.part, photo.size);
    return quarterTurnsOfView(catalog, photo) % 2 == 0 ? size : size.transposed();
}

QRectF areaInView(const library::Catalog& catalog, const library::Face& face) {
    const library::Photo& photo = catalog.photos.at(face.photo);
    const QSizeF size = photos::sizeOf(photo.part, photo.size);
    const QTransform toShares = QTransform::fromScale(1 / size.width(), 1 / size.height());
    const QTransform turn = QTransform().rotate(90.0 * quarterTurnsOfView(catalog, photo));
    return (toShares * QImage::trueMatrix(turn, 1, 1))
        .mapRect(photos::boxInPart(face.box, photo.part, photo.size));
}

QRectF portraitInView(const library::Catalog& catalog, const library::Face& face, double shape) {
    constexpr double kFacesAcross = 1.45, kTowardsHair = 0.06;
    const QSizeF size = sizeInView(catalog, catalog.photos.at(face.photo));
    const QTransform toPixels = QTransform::fromScale(size.width(), size.height());
    const QRectF box = toPixels.mapRect(areaInView(catalog, face));
    const double wanted = kFacesAcross * std::max({box.width(), box.height(), 1.0}) * std::sqrt(shape);
    const double width = std::min({wanted, size.width(), size.height() * shape}), height = width / shape;
    const auto start = [](double centre, double length, double room) {
        return std::max(0.0, std::min(centre - length / 2, room - length));
    };
    return toPixels.inverted().mapRect(
        QRectF(start(box.center().x(), width, size.width()),
               start(box.center().y() - kTowardsHair * box.height(), height, size.height()), width, height));
}

bool isScan(const album::Snapshot& album, const library::Photo& photo) {
    constexpr int kFirstDigitalYear = 2000;
    const people::PhotoDate date = dateOf(album, photo);
    return !photo.part.corners.isEmpty() || !date.isStated() || date.best < kFirstDigitalYear;
}

}  // namespace likeness::exports
