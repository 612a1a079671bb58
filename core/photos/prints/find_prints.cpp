#include "core/photos/prints/find_prints.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

#include "core/photos/part.h"
#include "core/photos/prints/reading.h"

namespace likeness::photos {
namespace {

constexpr int kLeastPageSide = 600;  ///< in pixels; anything smaller is no scan of a page
constexpr int kWorkingSide = 800;    ///< a gap of a millimetre on A4 is still three pixels
/// The length of straight sides that is worth a search, as a share of the picture's. Prints must fill much of
/// a camera's picture, so it needs more.
constexpr double kLeastSides = 0.36, kLeastSidesIfPhotographed = 0.8;

/// Samples four pixels for each one, which is enough against grain, and far quicker than reading them all.
cv::Mat reducedPage(const QImage& page, int side) {
    const cv::Mat pixels(page.height(), page.width(), CV_8UC4, const_cast<uchar*>(page.constBits()),
                         std::size_t(page.bytesPerLine()));
    const QSize wanted = page.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    const cv::Size size(wanted.width(), wanted.height());
    cv::Mat twice = pixels, reduced;
    if (pixels.size() != size) cv::resize(pixels, twice, size * 2);
    cv::resize(twice, reduced, size, 0, 0, cv::INTER_AREA);
    cv::cvtColor(reduced, reduced, cv::COLOR_BGRA2BGR);
    return reduced;
}

/// Row by row. A row is what starts above the middle of its highest print.
void sortForReading(std::vector<QPolygonF>& prints) {
    std::ranges::sort(prints, {}, [](const QPolygonF& print) { return print.boundingRect().top(); });
    for (auto row = prints.begin(); row != prints.end();) {
        const double middle = row->boundingRect().center().y();
        const auto end = std::find_if(row + 1, prints.end(), [&](const QPolygonF& print) {
            return print.boundingRect().top() > middle;
        });
        std::ranges::sort(row, end, {}, [](const QPolygonF& print) { return print.boundingRect().left(); });
        row = end;
    }
}

}  // namespace

FoundPrints findPrints(const QImage& page, Origin origin) {
    if (origin == Origin::Screen || std::max(page.width(), page.height()) < kLeastPageSide) return {};
    const double leastStraight = origin == Origin::Camera ? kLeastSidesIfPhotographed : kLeastSides;
    const std::vector<Paper> papers =
        Paper::candidatesIn(reducedPage(page, Paper::kSearchSide), leastStraight);
    if (papers.empty()) return {};

    const cv::Mat working = reducedPage(page, kWorkingSide);
    const Edges edges(working);
    Reading best;
    for (const Paper& paper : papers) {
        Reading reading = readSheet({working, paper}, edges, origin);
        if (reading.isBetterThan(best)) best = std::move(reading);
        // Another paper is tried only where this one may be the table, or leaves a doubt.
        const auto mayBeALeaf = [&](const Outline& print) {
            constexpr double kLeastLeaf = 0.25;
            return print.area() > kLeastLeaf * double(working.total());
        };
        if (best.prints.size() > 2 && !best.unsure && std::ranges::none_of(best.prints, mayBeALeaf)) break;
    }
    FoundPrints found{{}, best.unsure && origin != Origin::Scanner};
    for (const Outline& outline : best.prints) {
        QPolygonF corners;
        for (const cv::Point2f corner : outline.corners)
            corners << QPointF((corner.x + 0.5) / working.cols, (corner.y + 0.5) / working.rows);
        if (isValid({0, corners})) found.prints.push_back(corners);
    }
    sortForReading(found.prints);
    return found;
}

}  // namespace likeness::photos
