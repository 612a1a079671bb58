#include "core/album/exports/photo_reader.h"

#include <QBuffer>
#include <QTransform>

#include <algorithm>
#include <array>

#include "core/common/io/failure.h"
#include "core/photos/decode.h"

namespace likeness::exports {

PhotoReader::PhotoReader(Job& job) : job_(job) {}

QImage PhotoReader::read(const library::Photo& photo, int leastSide) {
    const QString path = job_.presentPath(photo);
    if (path.isEmpty()) {
        ++job_.summary.missing;
        return {};
    }
    try {
        return photos::decode(path, leastSide).image.transformed(turnOf(photo));
    } catch (const io::Failure& failure) {
        job_.summary.refused.push_back({path, failure.what()});
        return {};
    }
}

QRectF PhotoReader::areaOf(const library::Face& face) const {
    const library::Photo& photo = job_.album.catalog->photos.at(face.photo);
    const QTransform toShares = QTransform::fromScale(1.0 / photo.size.width(), 1.0 / photo.size.height());
    return (toShares * QImage::trueMatrix(turnOf(photo), 1, 1)).mapRect(QRectF(face.box));
}

QTransform PhotoReader::turnOf(const library::Photo& photo) const {
    std::array<int, 4> votes{};
    for (const people::FaceId face : photo.faces) ++votes.at(job_.album.catalog->faces.at(face).quarterTurns);
    return QTransform().rotate(90.0 * double(std::ranges::max_element(votes) - votes.begin()));
}

QByteArray bareJpeg(const QImage& image, int quality) {
    // A QImage also carries a PNG's texts, and would save them as comments.
    const QImage bare(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format());
    QBuffer jpeg;
    bare.save(&jpeg, "JPEG", quality);
    return jpeg.data();
}

}  // namespace likeness::exports
