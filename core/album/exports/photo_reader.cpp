#include "core/album/exports/photo_reader.h"

#include <QTransform>

#include <algorithm>
#include <array>

#include "core/common/io/failure.h"
#include "core/photos/bare_jpeg.h"

namespace likeness::exports {

PhotoReader::PhotoReader(Job& job) : job_(job), decoder_(job.options.workerProgram) {}

QImage PhotoReader::read(const library::Photo& photo, int leastSide) {
    const QString path = job_.presentPath(photo);
    if (path.isEmpty()) {
        ++job_.summary.missing;
        return {};
    }
    try {
        return decoder_.decode(path, leastSide, photo.part).image.transformed(turnOf(photo));
    } catch (const io::Failure& failure) {
        job_.summary.refused.push_back({path, failure.what()});
        return {};
    }
}

QByteArray PhotoReader::readAsFile(const library::Photo& photo) {
    constexpr int kFileQuality = 95;
    const QImage image = read(photo, 0);
    return image.isNull() ? QByteArray() : photos::bareJpeg(image, kFileQuality);
}

QRectF PhotoReader::areaOf(const library::Face& face) const {
    const library::Photo& photo = job_.album.catalog->photos.at(face.photo);
    const QSizeF size = photos::sizeOf(photo.part, photo.size);
    const QTransform toShares = QTransform::fromScale(1 / size.width(), 1 / size.height());
    return (toShares * QImage::trueMatrix(turnOf(photo), 1, 1))
        .mapRect(photos::boxInPart(face.box, photo.part, photo.size));
}

QTransform PhotoReader::turnOf(const library::Photo& photo) const {
    if (!photo.part.corners.isEmpty()) return {};  // they say which way is up
    std::array<int, 4> votes{};
    for (const people::FaceId face : photo.faces) ++votes.at(job_.album.catalog->faces.at(face).quarterTurns);
    return QTransform().rotate(90.0 * double(std::ranges::max_element(votes) - votes.begin()));
}

}  // namespace likeness::exports
