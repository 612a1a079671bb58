#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace likeness::photos {

/// The plain ground of a page. Its colour may change slowly, as under a lamp.
class Paper {
public:
    /// The page's large even regions, the largest first. Most photos have none. The page is 8-bit BGRA, and
    /// about kSearchSide pixels long.
    static std::vector<Paper> candidatesIn(const cv::Mat& page);
    static constexpr int kSearchSide = 240;

    /// How far each pixel of the same page, at any size, is from the paper's colour: 8 bits, one channel.
    cv::Mat differenceFrom(const cv::Mat& page) const;
    /// The median of that difference on the paper itself.
    int grain(const cv::Mat& difference) const;
    /// A mask of the paper's convex hull. What lies outside may be the table under an album.
    cv::Mat extent(cv::Size size) const;

private:
    Paper(const cv::Mat& page, cv::Mat region);

    cv::Mat region_;   ///< a mask
    cv::Mat colours_;  ///< a coarse picture of the paper without its prints
};

}  // namespace likeness::photos
