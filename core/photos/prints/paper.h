#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace likeness::photos {

/// The plain ground of a page. Its colour may change slowly, as under a lamp, and a fold or a print may part
/// it. Pages are 8-bit BGR.
class Paper {
public:
    /// The colours of the large even regions that have a print's straight sides cut out of them, the
    /// commonest first. Most photos have none. The page is about kSearchSide pixels long, and those sides are
    /// together at least `leastStraight` times as long.
    static std::vector<Paper> candidatesIn(const cv::Mat& page, double leastStraight);
    static constexpr int kSearchSide = 240, kLeastTolerance = 4;

    /// How much of the page it is.
    double share() const;
    /// The page without its prints.
    cv::Mat colours(cv::Size size) const;
    /// The greatestDifference() from those colours up to which a pixel may be paper, given its grain and
    /// stains.
    int tolerance(const cv::Mat& difference) const;
    /// A mask of the even regions themselves, with their soft shadows.
    cv::Mat bare(cv::Size size) const;

private:
    Paper(const cv::Mat& page, cv::Mat region);
    bool surroundsCorners(const cv::Mat& page, const cv::Mat& within, double leastStraight) const;

    cv::Mat region_;   ///< a mask
    cv::Mat colours_;  ///< a coarse picture of the paper without its prints
};

/// For each pixel, in whichever channel it is greatest.
cv::Mat greatestDifference(const cv::Mat& image, const cv::Mat& other);

}  // namespace likeness::photos
