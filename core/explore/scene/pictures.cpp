#include "core/explore/scene/pictures.h"

namespace likeness::explore {

QImage Pictures::load(std::size_t row) const {
    if (QImage known = cached(row); !known.isNull()) return known;
    constexpr int kSide = 96;
    QImage image;
    try {
        image = source_(static_cast<int>(row));
    } catch (const std::exception&) {
        return {};  // the library may have been closed since; the point stays a dot
    }
    if (image.isNull()) return {};
    image = image.scaled(kSide, kSide, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    image = image.copy((image.width() - kSide) / 2, (image.height() - kSide) / 2, kSide, kSide);
    const QMutexLocker lock(&mutex_);
    cache_.insert(row, new QImage(image));
    return image;
}

QImage Pictures::cached(std::size_t row) const {
    const QMutexLocker lock(&mutex_);
    const QImage* image = cache_.object(row);
    return image ? *image : QImage();
}

}  // namespace likeness::explore
