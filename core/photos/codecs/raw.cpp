#include <libraw/libraw.h>

#include <QBuffer>

#include <memory>

#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/tags/embedded.h"

namespace likeness::photos {
namespace {

/// A preview of this side serves as the photo: it is the camera's own rendering, and far quicker to read.
constexpr int kAmplePreviewSide = 1500;
/// A smaller one serves too, unless the file's own picture is this many times as long.
constexpr double kLeastGain = 1.25;

/// Develops the sensor's data with LibRaw, without turning it.
class RawDeveloper {
public:
    explicit RawDeveloper(const QString& path) : path_(io::nativePath(path)) {
        libraw_output_params_t& options = raw_->imgdata.params;
        options.user_flip = 0;
        options.use_camera_wb = 1;
        options.user_qual = 2;  // Patterned Pixel Grouping, the quickest that leaves no fringes
        raw_->set_dataerror_handler(nullptr, nullptr);
        if (open() && raw_->adjust_sizes_info_only() == LIBRAW_SUCCESS)
            size_ = {raw_->imgdata.sizes.iwidth, raw_->imgdata.sizes.iheight};
    }

    /// Empty where LibRaw does not know the file.
    QSize size() const { return size_; }

    Stored develop(int leastSide) {
        requireAllowedSize(size_.width(), size_.height());
        raw_->imgdata.params.half_size = reductionFor(size_, leastSide) >= 2;
        int error = open() ? raw_->unpack() : LIBRAW_IO_ERROR;
        if (error == LIBRAW_SUCCESS) error = raw_->dcraw_process();
        const std::unique_ptr<libraw_processed_image_t, decltype(&LibRaw::dcraw_clear_mem)> result(
            error == LIBRAW_SUCCESS ? raw_->dcraw_make_mem_image(&error) : nullptr, LibRaw::dcraw_clear_mem);
        if (!result) refuseDamaged(LibRaw::strerror(error));
        raw_->recycle();
        const QImage view(result->data, result->width, result->height, result->width * result->colors,
                          result->colors == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888);
        return {reducedImage(view, reductionFor(view.size(), leastSide)), size_};
    }

private:
    bool open() {
        raw_->recycle();  // LibRaw 0.20 leaks the stream of a file that is still open
        return raw_->open_file(path_.constData()) == LIBRAW_SUCCESS;
    }

    QByteArray path_;
    std::unique_ptr<LibRaw> raw_ = std::make_unique<LibRaw>();
    QSize size_;
};

std::optional<Stored> decodeLargestPreview(const QString& path, int leastSide) {
    for (int rank = 0;; ++rank) {
        QByteArray preview = embeddedPreview(path, rank);
        if (preview.isEmpty()) return {};
        QBuffer buffer(&preview);
        buffer.open(QIODevice::ReadOnly);
        try {
            return decodeByContent(buffer, leastSide, 0);
        } catch (const io::Failure&) {
            continue;  // The sensor's data can pass for a preview.
        }
    }
}

}  // namespace

// The choice does not depend on `leastSide`, so that a photo has one full size.
Stored decodeRaw(const QString& path, QIODevice& file, int leastSide) {
    std::optional<Stored> best = decodeLargestPreview(path, leastSide);
    const auto bestSide = [&] { return best ? longerSide(best->fullSize) : 0; };
    const auto isWorthIt = [&](QSize size) {
        return !size.isEmpty() && longerSide(size) > kLeastGain * bestSide();
    };

    // Some scanners write plain RGB, which developing would brighten a second time.
    if (bestSide() < kAmplePreviewSide && path.endsWith(".dng", Qt::CaseInsensitive))
        if (const auto plain = largestTiffImage(file); plain && isWorthIt(plain->size))
            best = decodeTiffImage(file, leastSide, *plain);
    if (bestSide() < kAmplePreviewSide)
        if (RawDeveloper raw(path); isWorthIt(raw.size())) return raw.develop(leastSide);
    if (!best)
        throw io::Failure(
            QObject::tr("The RAW file has no preview that can be read, and LibRaw does not know it."));
    return *std::move(best);
}

}  // namespace likeness::photos
