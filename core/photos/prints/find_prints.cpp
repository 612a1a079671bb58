#include "core/photos/prints/find_prints.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>

#include "core/photos/part.h"
#include "core/photos/prints/outline.h"
#include "core/photos/prints/paper.h"
#include "core/photos/prints/touching.h"

namespace likeness::photos {
namespace {

/// Areas are shares of the page.
struct PrintRules {
    int leastPageSide = 600;         ///< in pixels; anything smaller is no scan of a page
    int workingSide = 800;           ///< a gap of a millimetre on A4 is still three pixels
    int leastContrast = 4;           ///< with the paper, in levels of 255
    int contrastOverGrain = 4;       ///< on rough paper, in multiples of its median
    int contrastDoublings = 4;       ///< higher contrasts leave out the shadows that join two prints
    int thinnestShape = 7;           ///< in pixels; handwriting and hairs are thinner
    double leastPiece = 0.001;       ///< of a print whose colours come near the paper's
    double leastPrint = 0.012;       ///< a passport photo on A4 is 0.025
    double mostLonePrint = 0.5;      ///< past this, it is a photo with a border
    double mostElongation = 4.5;     ///< a photo booth's strip
    double plainPrint = 0.85;        ///< the straightness that makes a shape a print by itself
    double likelyPrint = 0.35;       ///< and beside one of those
    double partedPrint = 0.9;        ///< and where it was cut from another
    double leastKept = 0.75;         ///< of a shape, by the shapes that replace it at a higher contrast
    double leastKeptOfPrint = 0.94;  ///< so that its shadow goes, but not its pale sky
    double mostClutter = 0.25;       ///< all other shapes, as a share of the prints
    double mostTable = 0.45;         ///< around an album's page
};
constexpr PrintRules kRules;

using Outlines = std::vector<Outline>;

template <class Measure>
double sumOver(const Outlines& outlines, Measure measure) {
    return std::transform_reduce(outlines.begin(), outlines.end(), 0.0, std::plus(), measure);
}

/// Samples four pixels for each one, which is enough against grain, and far quicker than reading them all.
cv::Mat reducedPage(const QImage& page, int side) {
    const cv::Mat pixels(page.height(), page.width(), CV_8UC4, const_cast<uchar*>(page.constBits()),
                         std::size_t(page.bytesPerLine()));
    const QSize wanted = page.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    const cv::Size size(wanted.width(), wanted.height());
    cv::Mat twice, reduced;
    cv::resize(pixels, twice, size * 2);
    cv::resize(twice, reduced, size, 0, 0, cv::INTER_AREA);
    return reduced;
}

/// What stands out from one kind of paper.
class ShapeFinder {
public:
    ShapeFinder(const cv::Mat& page, const Paper& paper)
        : difference_(paper.differenceFrom(page)),
          contrast_(std::max(kRules.leastContrast, kRules.contrastOverGrain * paper.grain(difference_))) {
        eraseSurround(paper.extent(page.size()));
    }

    /// The share of the picture that is the scanner's frame or a table.
    double surround() const { return surround_; }

    Outlines shapes() const {
        Outlines shapes;
        for (const Outline& rough : shapesIn(difference_ > contrast_))
            for (const Outline& shape : parted(rough))
                std::ranges::move(refined(shape, 1), std::back_inserter(shapes));
        return shapes;
    }

private:
    /// It lies beyond the paper and along a whole edge of the picture, as no print does.
    void eraseSurround(const cv::Mat& extent) {
        constexpr double kWholeEdge = 0.95;
        const cv::Mat beyond = (difference_ > contrast_) & ~extent;
        cv::Mat labels, statistics, centres;
        const int count = cv::connectedComponentsWithStats(beyond, labels, statistics, centres);
        for (int label = 1; label < count; ++label) {
            const int* region = statistics.ptr<int>(label);
            if (region[cv::CC_STAT_WIDTH] < kWholeEdge * beyond.cols &&
                region[cv::CC_STAT_HEIGHT] < kWholeEdge * beyond.rows)
                continue;
            difference_.setTo(0, labels == label);
            surround_ += region[cv::CC_STAT_AREA] / double(beyond.total());
        }
    }

    /// Holes are filled before thin lines are removed: all that shows of a white border on a white lid is the
    /// line around it.
    /// The mask is of the page from `corner` on.
    Outlines shapesIn(cv::Mat mask, cv::Point corner = {}) const {
        std::vector<Contour> contours;
        cv::findContours(mask, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
        cv::drawContours(mask, contours, -1, 255, cv::FILLED);
        cv::morphologyEx(mask, mask, cv::MORPH_OPEN,
                         cv::Mat::ones(kRules.thinnestShape, kRules.thinnestShape, CV_8U));
        cv::findContours(mask, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE, corner);
        Outlines shapes;
        for (Contour& contour : contours)
            if (cv::contourArea(contour) >= kRules.leastPiece * double(difference_.total()))
                shapes.push_back(fitOutline(std::move(contour), difference_.size()));
        return shapes;
    }

    /// The shape, or what is left of it at a higher contrast where that is as straight and nearly as large.
    Outlines refined(const Outline& shape, int doublings) const {
        constexpr double kStraightnessSlack = 0.05;
        if (doublings > kRules.contrastDoublings ||
            shape.area() < kRules.leastPrint * double(difference_.total()))
            return {shape};
        const cv::Rect box = cv::boundingRect(shape.contour);
        cv::Mat within = cv::Mat::zeros(box.size(), CV_8U);
        cv::fillPoly(within, shape.contour, 255, cv::LINE_8, 0, -box.tl());
        Outlines inner;
        for (const Outline& piece : shapesIn(within & (difference_(box) > contrast_ << doublings), box.tl()))
            std::ranges::move(refined(piece, doublings + 1), std::back_inserter(inner));
        const double area = sumOver(inner, [](const Outline& one) { return one.area(); });
        const double straight =
            sumOver(inner, [](const Outline& one) { return one.area() * one.straightness; });
        const bool onlyTrims = inner.size() == 1 && shape.straightness >= kRules.plainPrint;
        const double leastKept = onlyTrims ? kRules.leastKeptOfPrint : kRules.leastKept;
        const bool better = area >= leastKept * cv::contourArea(shape.contour) &&
                            straight >= area * (shape.straightness - kStraightnessSlack);
        return better ? inner : Outlines{shape};
    }

    Outlines parted(const Outline& shape) const {
        if (shape.straightness >= kRules.plainPrint) return {shape};
        const double leastArea = kRules.leastPrint * double(difference_.total());
        const Outlines pieces = splitTouching(shape, difference_.size(), leastArea, kRules.partedPrint);
        return pieces.empty() ? Outlines{shape} : pieces;
    }

    cv::Mat difference_;
    int contrast_;
    double surround_ = 0;
};

/// A print falls into pieces where its colour is the paper's, and their outlines overlap.
Outlines joinPieces(Outlines shapes, cv::Size page) {
    for (auto a = shapes.begin(); a != shapes.end();) {
        const auto b = std::find_if(a + 1, shapes.end(), [&](const Outline& other) {
            return a->contains(other.centre()) || other.contains(a->centre());
        });
        if (b == shapes.end()) {
            ++a;
            continue;
        }
        std::ranges::copy(b->contour, std::back_inserter(a->contour));
        *a = fitOutline(std::move(a->contour), page);
        shapes.erase(b);
        a = shapes.begin();
    }
    return shapes;
}

/// None unless the shapes, taken together, look like a page of prints.
Outlines printsAmong(const Outlines& shapes, double pageArea) {
    Outlines prints;
    double plain = 0, likely = 0, clutter = 0;
    for (const Outline& shape : shapes) {
        if (shape.area() < kRules.leastPrint * pageArea || shape.elongation() > kRules.mostElongation ||
            shape.straightness < kRules.likelyPrint) {
            clutter += cv::contourArea(shape.contour);
            continue;
        }
        (shape.straightness >= kRules.plainPrint ? plain : likely) += shape.area();
        prints.push_back(shape);
    }
    const bool isPage = plain > 0 && clutter <= kRules.mostClutter * (plain + likely) &&
                        (prints.size() > 1 || plain <= kRules.mostLonePrint * pageArea);
    return isPage ? prints : Outlines();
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

std::vector<QPolygonF> findPrints(const QImage& page) {
    if (std::max(page.width(), page.height()) < kRules.leastPageSide) return {};
    cv::Mat working;
    const cv::Mat small = reducedPage(page, Paper::kSearchSide);
    for (const Paper& paper : Paper::candidatesIn(small)) {
        if (ShapeFinder(small, paper).surround() > kRules.mostTable) continue;  // the ground under a sky
        if (working.empty()) working = reducedPage(page, kRules.workingSide);
        const ShapeFinder finder(working, paper);
        std::vector<QPolygonF> prints;
        for (const Outline& outline :
             printsAmong(joinPieces(finder.shapes(), working.size()), double(working.total()))) {
            QPolygonF corners;
            for (const cv::Point2f corner : outline.corners)
                corners << QPointF((corner.x + 0.5) / working.cols, (corner.y + 0.5) / working.rows);
            if (isValid({0, corners})) prints.push_back(corners);
        }
        sortForReading(prints);
        if (!prints.empty()) return prints;
    }
    return {};
}

}  // namespace likeness::photos
