#include "core/photos/prints/line_profile.h"

namespace likeness::photos {
namespace {

/// Paper is looked for at several distances, since a shadow may come first, or the next print soon after.
Stretch lookAcross(const Sheet& sheet, cv::Point2f point, cv::Point2f outwards, bool hasCrest) {
    int outside = 255;
    for (const float distance : {1.5f, 2.5f, 4.0f, 6.0f})
        outside = std::min(outside, sheet.differenceAt(point + outwards * distance));
    const int inside =
        std::max(sheet.differenceAt(point - outwards * 1.5f), sheet.differenceAt(point - outwards * 3.5f));
    const bool onPaper = outside <= 2 * sheet.tolerance();
    // A deckled or curled edge strays from its line.
    const bool strays = sheet.differenceAt(point + outwards * 3.5f) <= sheet.tolerance() &&
                        inside > 4 * sheet.tolerance() &&
                        !pixelAt<uchar>(sheet.things(), point + outwards * 8);
    const bool edged = hasCrest || strays;
    return {float(edged), float(edged && onPaper && inside > outside + sheet.tolerance()),
            float(!edged && !onPaper)};
}

}  // namespace

LineProfile::LineProfile(const Line& line, float first, float last, const Sheet& sheet, const Edges& edges)
    : start_(first) {
    const int steps = std::max(0, int((last - first) / kStep)) + 1;
    for (auto& totals : totals_) totals.resize(steps + 1);
    for (int i = 0; i < steps; ++i) {
        const float place = start_ + kStep * float(i);
        const bool hasCrest = edges.follow(line, place);
        for (const int side : {0, 1}) {
            const Stretch here = lookAcross(sheet, line.at(place), line.normal() * (side ? 1 : -1), hasCrest);
            const Stretch& before = totals_[side][i];
            totals_[side][i + 1] = {before.edged + here.edged, before.clear + here.clear,
                                    before.cutting + here.cutting};
        }
    }
}

}  // namespace likeness::photos
