#pragma once

#include "core/faces/stages/detector.h"
#include "core/faces/stages/photo.h"
#include "core/photos/decode.h"

namespace likeness::analysis {

/// The largest rendition of a page that has been asked for so far.
class PageRenditions {
public:
    PageRenditions(QString path, int page);

    const photos::Decoded& decoded() const { return decoded_; }
    int number() const { return page_; }
    void enlarge(int leastSide);

private:
    QString path_;
    int page_;
    int asked_;
    photos::Decoded decoded_;
};

/// The same for one photo: the whole page, or a print on it. All the prints share the page's decoding.
class Renditions {
public:
    Renditions(PageRenditions& page, const QPolygonF& corners);

    const photos::Part& part() const { return part_; }
    const photos::Decoded& decoded() const { return part_.corners.isEmpty() ? page_.decoded() : print_; }
    cv::Size fullSize() const { return {decoded().fullSize.width(), decoded().fullSize.height()}; }

    /// Valid until a larger one is decoded.
    cv::Mat pixels() const;
    /// For the search, which asks for larger ones as it needs them.
    faces::Photo photo();
    /// Decodes the photo again, larger, where a face has too few pixels to be described well.
    void enlargeFor(const faces::Detections& found);

private:
    void enlarge(int leastSide);

    PageRenditions& page_;
    photos::Part part_;
    photos::Decoded print_;
    QSize cutFrom_;  ///< the size of the page's rendition that `print_` comes from
};

}  // namespace likeness::analysis
