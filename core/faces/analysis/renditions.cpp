#include "core/faces/analysis/renditions.h"

#include <algorithm>
#include <cmath>

#include "core/faces/analysis/analyser.h"
#include "core/faces/stages/boxes.h"

namespace likeness::analysis {
namespace {

/// The network sees a face at about 110 pixels. Below 64, it is worth decoding the photo again, larger.
constexpr float kLeastFaceSide = 64, kAmpleFaceSide = 110;
/// Nothing larger is asked for, so that a worker on each core fits in memory.
constexpr double kMostPixels = 20e6;
/// A print is first cut out at this side, which the search's overview needs.
constexpr int kFirstPrintSide = 700;

int longerSide(const QSize& size) {
    return std::max(size.width(), size.height());
}

}  // namespace

PageRenditions::PageRenditions(QString path, int page)
    : path_(std::move(path)),
      page_(page),
      asked_(kFirstSide),
      decoded_(photos::decode(path_, asked_, {page})) {}

void PageRenditions::enlarge(int leastSide) {
    const double pixels = double(decoded_.fullSize.width()) * decoded_.fullSize.height();
    const double mostScale = std::min(1.0, std::sqrt(kMostPixels / pixels));
    leastSide = std::min(leastSide, qRound(mostScale * longerSide(decoded_.fullSize)));
    if (leastSide <= std::max(asked_, longerSide(decoded_.image.size()))) return;
    decoded_ = photos::decode(path_, leastSide, {page_});
    asked_ = leastSide;
}

Renditions::Renditions(PageRenditions& page, const QPolygonF& corners)
    : page_(page), part_{page.number(), corners} {
    photos::requireValid(part_);
    enlarge(kFirstPrintSide);
}

cv::Mat Renditions::pixels() const {
    const QImage& image = decoded().image;
    return {image.height(), image.width(), CV_8UC4, const_cast<uchar*>(image.constBits()),
            static_cast<std::size_t>(image.bytesPerLine())};
}

faces::Photo Renditions::photo() {
    return {fullSize(), [this](int leastSide) {
                if (leastSide > longerSide(decoded().image.size())) enlarge(leastSide);
                return pixels();
            }};
}

void Renditions::enlargeFor(const faces::Detections& found) {
    const auto fullSide = static_cast<float>(longerSide(decoded().fullSize));
    float smallest = fullSide;
    for (const faces::Detection& face : found) {
        const bool faint = face.score > 0 && face.score < faces::kSureScore;  // blurred, or turned away
        if (!faint) smallest = std::min(smallest, faces::longerSide(face.box));
    }
    const float share = smallest / fullSide;
    if (share * static_cast<float>(longerSide(decoded().image.size())) < kLeastFaceSide)
        enlarge(static_cast<int>(std::min(fullSide, kAmpleFaceSide / share)));
}

void Renditions::enlarge(int leastSide) {
    const QSize pageSize = page_.decoded().fullSize;
    const double scale = std::min(1.0, double(leastSide) / longerSide(photos::sizeOf(part_, pageSize)));
    page_.enlarge(qRound(scale * longerSide(pageSize)));
    if (part_.corners.isEmpty() || cutFrom_ == page_.decoded().image.size()) return;
    print_ = photos::straightened(page_.decoded(), part_);
    cutFrom_ = page_.decoded().image.size();
}

}  // namespace likeness::analysis
