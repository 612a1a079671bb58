#pragma once

#include "core/photos/prints/outline.h"
#include "core/photos/prints/paper.h"

namespace likeness::photos {

/// A page, seen as things that lie on one kind of paper.
class Sheet {
public:
    Sheet(const cv::Mat& page, const Paper& paper);

    const cv::Mat& page() const { return page_; }
    double area() const { return double(page_.total()); }
    int tolerance() const { return tolerance_; }
    int differenceAt(cv::Point2f point) const { return pixelAt<uchar>(difference_, point); }

    /// A mask of what is not paper, without what is as thin as handwriting.
    const cv::Mat& things() const { return things_; }
    /// A mask of the paper where nothing lies near.
    const cv::Mat& bare() const { return bare_; }
    /// The share of the outline that things cover.
    double covered(const Outline& outline) const;

private:
    cv::Mat page_, difference_;
    int tolerance_ = 0;
    cv::Mat bare_, things_;
};

}  // namespace likeness::photos
