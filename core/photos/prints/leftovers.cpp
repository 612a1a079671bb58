#include "core/photos/prints/leftovers.h"

#include "core/photos/prints/contents.h"
#include "core/photos/prints/opencv_geometry.h"
#include "core/photos/prints/rectangles.h"

namespace likeness::photos {
namespace {

/// The hull of the paper and its prints. Outside it is the table, the binding or the scanner's lid.
cv::Mat leafOf(const Sheet& sheet, const std::vector<Outline>& prints) {
    std::vector<cv::Point> points = hullOf(sheet.bare()), hull;
    for (const Outline& print : prints)
        points.insert(points.end(), print.corners.begin(), print.corners.end());
    cv::convexHull(points, hull);
    cv::Mat leaf = cv::Mat::zeros(sheet.page().size(), CV_8U);
    cv::fillConvexPoly(leaf, hull, 255);
    return leaf;
}

}  // namespace

Leftovers leftoversOn(const Sheet& sheet, const std::vector<Outline>& prints) {
    constexpr float kMountsAndShadow = 6;
    constexpr int kThinnestClutter = 13, kLeastMark = 30, kLeastDetail = 10;
    constexpr double kBlankWeight = 0.5, kTableWeight = 0.25;
    constexpr double kLeastScrapFill = 0.72;  // of its rectangle; an oval has 0.79
    const cv::Mat square = cv::Mat::ones(kThinnestClutter, kThinnestClutter, CV_8U),
                  leaf = leafOf(sheet, prints);
    cv::Mat between(leaf.size(), CV_8U, 255), rest, steps, inner;
    for (const Outline& print : prints) print.grown(kMountsAndShadow).fill(between, 0);
    cv::morphologyEx(sheet.things() & between, rest, cv::MORPH_OPEN, square);
    cv::cvtColor(sheet.page(), steps, cv::COLOR_BGR2GRAY);
    cv::morphologyEx(steps, steps, cv::MORPH_GRADIENT, cv::Mat());
    cv::erode(leaf, inner, square);
    inner &= between;

    Leftovers left;
    left.barePaper = cv::countNonZero(sheet.bare() & between);
    left.marked = cv::countNonZero((steps > kLeastMark) & inner) / (1.0 + cv::countNonZero(inner));
    for (const auto& contour : outerContours(rest & leaf)) {
        const double area = cv::contourArea(contour);
        if (area < kLeastPrint * sheet.area()) continue;
        std::array<cv::Point2f, 4> corners;
        cv::minAreaRect(contour).points(corners.data());
        const Outline box = Outline::through(corners);
        if (box.elongation() > kMostElongation / 2) continue;
        if (area >= kLeastScrapFill * box.area() && isPhotographic(box, sheet.page())) {
            left.scraps.push_back(box);
            box.fill(rest, 0);
        } else {
            left.hasLargePiece = true;
        }
    }
    const cv::Mat detailed = rest & (steps > kLeastDetail);
    left.clutter = kBlankWeight * cv::countNonZero(rest & leaf) +
                   (1 - kBlankWeight) * cv::countNonZero(detailed & leaf) +
                   kTableWeight * cv::countNonZero(detailed & ~leaf);
    return left;
}

}  // namespace likeness::photos
