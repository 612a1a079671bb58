#pragma once

#include "core/photos/prints/edges.h"
#include "core/photos/prints/sheet.h"

namespace likeness::photos {

/// What lies along a stretch of a line, in shares of it. The words are those of Rectangle.
struct Stretch {
    float edged = 0, clear = 0, cutting = 0;
};

/// Running totals along a line, so that any stretch of it is judged in constant time.
class LineProfile {
public:
    /// Covers the line's places from `first` to `last`.
    LineProfile(const Line& line, float first, float last, const Sheet& sheet, const Edges& edges);

    Stretch between(float from, float to, bool normalPointsOut) const {
        const std::vector<Stretch>& totals = totals_[normalPointsOut];
        const int first = cvRound((std::min(from, to) - start_) / kStep),
                  last = cvRound((std::max(from, to) - start_) / kStep);
        const auto indexAt = [&](int step) { return std::clamp(step, 0, int(totals.size()) - 1); };
        const Stretch &a = totals[indexAt(first)], &b = totals[indexAt(last)];
        const float each = 1 / float(std::max(1, last - first));
        return {(b.edged - a.edged) * each, (b.clear - a.clear) * each, (b.cutting - a.cutting) * each};
    }

private:
    static constexpr float kStep = 2;
    float start_;
    std::array<std::vector<Stretch>, 2> totals_;
};

}  // namespace likeness::photos
