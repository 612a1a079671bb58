#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace likeness::photos {

/// A straight edge on a page. Places on it are distances from its middle.
struct Line {
    cv::Point2f middle, direction;
    float halfLength = 0;
    bool isRim = false;  ///< of the whole picture, which may cut a print off

    static Line between(cv::Point2f from, cv::Point2f to);
    /// By least squares, and as long as the points reach.
    static Line fittedTo(const std::vector<cv::Point2f>& points);

    cv::Point2f normal() const { return {-direction.y, direction.x}; }
    cv::Point2f at(float place) const { return middle + direction * place; }
    float placeOf(cv::Point2f point) const { return direction.dot(point - middle); }
    float distanceTo(cv::Point2f point) const { return std::abs(normal().dot(point - middle)); }
    /// The place where a line that is not parallel crosses this one.
    float crossing(const Line& other) const;
};

/// The search for rectangles grows with the fourth power of the number of lines.
void keepLongest(std::vector<Line>& lines);

/// The straight stretches of the boundary of a mask, apart from those on its rim.
std::vector<Line> linesAround(const cv::Mat& mask, float leastLength, double mostBend);

/// Where the colour of a page changes abruptly. The page is 8-bit BGR.
class Edges {
public:
    explicit Edges(const cv::Mat& page);

    /// The page's longest lines and its rim, with the broken pieces of each joined.
    const std::vector<Line>& lines() const { return lines_; }
    /// Whether an edge runs along the line at this place.
    bool follow(const Line& line, float place) const;

private:
    cv::Mat crests_;  ///< the gradient on each edge's crest, and 0 elsewhere
    std::vector<Line> lines_;
};

}  // namespace likeness::photos
