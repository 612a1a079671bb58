#include "core/photos/prints/rectangles.h"

#include <cmath>
#include <optional>
#include <set>

namespace likeness::photos {
namespace {

/// The share of a side that its line must span. Mounts and dark patches may hide the rest.
constexpr float kLeastSpanned = 0.22f;
constexpr float kShortestSide = 40;
constexpr float kMostLean = 0.15f;  ///< the sine of about 9 degrees
constexpr double kLeastEdgedSide = 0.25, kLeastEdged = 0.55, kMostCuttingSide = 0.5, kMostCutting = 0.2,
                 kMostCuttingAtRim = 0.05;
constexpr std::size_t kMostRectangles = 10000;  ///< a tiled wall has millions

/// What lies along a stretch of a line, in shares of it.
struct Stretch {
    float edged = 0, clear = 0, cutting = 0;
};

/// The first and last places where a corner on this line could lie.
std::pair<float, float> placesOn(const Line& line, cv::Size page) {
    const float reach = line.halfLength * (2 / kLeastSpanned - 1);
    const auto right = float(page.width), bottom = float(page.height);
    const auto [first, last] = std::minmax({line.placeOf({0, 0}), line.placeOf({right, 0}),
                                            line.placeOf({0, bottom}), line.placeOf({right, bottom})});
    return {std::max(first, -reach), std::min(last, reach)};
}

/// Running totals along a line, so that any stretch of it is judged in constant time.
class LineProfile {
public:
    LineProfile(const Line& line, const Sheet& sheet, const Edges& edges) {
        const auto [first, last] = placesOn(line, sheet.page().size());
        start_ = first;
        const int steps = std::max(0, int((last - first) / kStep)) + 1;
        for (auto& totals : totals_) totals.resize(steps + 1);
        for (int i = 0; i < steps; ++i) {
            const float place = start_ + kStep * float(i);
            const bool hasCrest = edges.follow(line, place);
            for (const int side : {0, 1}) {
                const Stretch here = look(sheet, line.at(place), line.normal() * (side ? 1 : -1), hasCrest);
                const Stretch& before = totals_[side][i];
                totals_[side][i + 1] = {before.edged + here.edged, before.clear + here.clear,
                                        before.cutting + here.cutting};
            }
        }
    }

    Stretch between(float from, float to, bool normalPointsOut) const {
        const std::vector<Stretch>& totals = totals_[normalPointsOut];
        const int first = cvRound((std::min(from, to) - start_) / kStep),
                  last = cvRound((std::max(from, to) - start_) / kStep);
        const auto indexAt = [&](int step) { return std::clamp(step, 0, int(totals.size()) - 1); };
        const Stretch &a = totals[indexAt(first)], &b = totals[indexAt(last)];
        const float each = 1 / float(std::max(1, last - first));
        return {(b.edged - a.edged) * each, (b.clear - a.clear) * each, (b.cutting - a.cutting) * each};
    }

    /// The ends are left out, since mounts hide them.
    Stretch side(float from, float to, bool normalPointsOut) const {
        constexpr float kEnds = 0.08f;
        return between(std::lerp(from, to, kEnds), std::lerp(to, from, kEnds), normalPointsOut);
    }

    Stretch around(float place, bool normalPointsOut) const {
        constexpr float kReach = 12;
        return between(place - kReach, place + kReach, normalPointsOut);
    }

private:
    /// Paper is looked for at several distances, since a shadow may come first, or the next print soon after.
    static Stretch look(const Sheet& sheet, cv::Point2f point, cv::Point2f outwards, bool hasCrest) {
        int outside = 255;
        for (const float distance : {1.5f, 2.5f, 4.0f, 6.0f})
            outside = std::min(outside, sheet.differenceAt(point + outwards * distance));
        const int inside = std::max(sheet.differenceAt(point - outwards * 1.5f),
                                    sheet.differenceAt(point - outwards * 3.5f));
        const bool onPaper = outside <= 2 * sheet.tolerance();
        // A deckled or curled edge strays from its line.
        const bool strays = sheet.differenceAt(point + outwards * 3.5f) <= sheet.tolerance() &&
                            inside > 4 * sheet.tolerance() &&
                            !pixelAt<uchar>(sheet.things(), point + outwards * 8);
        const bool edged = hasCrest || strays;
        return {float(edged), float(edged && onPaper && inside > outside + sheet.tolerance()),
                float(!edged && !onPaper)};
    }

    static constexpr float kStep = 2;
    float start_ = 0;
    std::array<std::vector<Stretch>, 2> totals_;
};

std::vector<Line> linesOf(const Sheet& sheet, const Edges& edges) {
    constexpr double kMostBend = 3;
    std::vector<Line> lines = edges.lines();
    std::ranges::copy(linesAround(sheet.things(), kShortestSide, kMostBend), std::back_inserter(lines));
    return lines;
}

class RectangleSearch {
public:
    RectangleSearch(const Sheet& sheet, const Edges& edges)
        : sheet_(sheet),
          edges_(edges),
          leastArea_(kLeastPrint * sheet.area()),
          lines_(linesOf(sheet, edges)),
          count_(int(lines_.size())),
          profiles_(lines_.size()),
          corners_(lines_.size() * lines_.size()) {
        for (int a = 0; a < count_; ++a)
            for (int b = 0; b < count_; ++b)
                if (meet(lines_[a], lines_[b], sheet.page().size()))
                    corners_[a * count_ + b] = lines_[a].crossing(lines_[b]);
    }

    /// Each is met once, from the first of its lines.
    std::vector<Rectangle> all() const {
        std::vector<Rectangle> found;
        std::vector<int> rungs;
        for (int a = 0; a < count_; ++a) {
            for (int c = a + 1; c < count_; ++c) {
                if (!face(lines_[a], lines_[c])) continue;
                rungs.clear();
                for (int b = a + 1; b < count_; ++b)
                    if (corner(a, b) && corner(c, b) && isEdged(b, a, c)) rungs.push_back(b);
                for (auto b = rungs.begin(); b != rungs.end(); ++b)
                    for (auto d = b + 1; d != rungs.end(); ++d)
                        if (face(lines_[*b], lines_[*d]) && isEdged(a, *b, *d) && isEdged(c, *b, *d))
                            if (const auto rectangle = within({a, *b, c, *d})) found.push_back(*rectangle);
            }
        }
        return found;
    }

private:
    static bool meet(const Line& a, const Line& b, cv::Size page) {
        constexpr float kMostOverhang = 20;
        const auto reaches = [&](const Line& line, const Line& other) {
            const auto [first, last] = placesOn(line, page);
            return line.crossing(other) > first - kMostOverhang &&
                   line.crossing(other) < last + kMostOverhang;
        };
        return std::abs(a.direction.dot(b.direction)) < kMostLean && reaches(a, b) && reaches(b, a);
    }

    /// A shape from rim to rim is a horizon or a wall.
    static bool face(const Line& a, const Line& b) {
        return std::abs(a.direction.cross(b.direction)) < kMostLean && !(a.isRim && b.isRim) &&
               a.distanceTo(b.middle) >= kShortestSide;
    }

    /// The place on one line where it meets another.
    const std::optional<float>& corner(int line, int other) const { return corners_[line * count_ + other]; }

    /// Made on first use, since many lines are a side of nothing.
    const LineProfile& profile(int line) const {
        if (!profiles_[line]) profiles_[line].emplace(lines_[line], sheet_, edges_);
        return *profiles_[line];
    }

    bool isEdged(int index, int from, int to) const {
        const Line& line = lines_[index];
        if (line.isRim) return true;
        const auto [first, last] = std::minmax(*corner(index, from), *corner(index, to));
        const float spanned = std::min(last, line.halfLength) - std::max(first, -line.halfLength);
        if (spanned < kLeastSpanned * (last - first)) return false;
        const Stretch one = profile(index).side(first, last, true);
        return one.edged >= kLeastEdgedSide &&
               (one.cutting <= kMostCuttingSide ||
                profile(index).side(first, last, false).cutting <= kMostCuttingSide);
    }

    /// A line that goes on past the corners, such as the edge of the leaf, ends a print only if the print's
    /// other sides run up to it.
    bool isBorrowed(int line, int before, int after, int opposite) const {
        constexpr float kLastStretch = 16, kUnbroken = 0.9f, kMostFaint = 0.5f;
        const auto goesPast = [&](int other) {
            return !lines_[other].isRim && profile(line).around(*corner(line, other), true).edged > kUnbroken;
        };
        const auto stopsShort = [&](int other) {
            const float end = *corner(other, line),
                        back = std::copysign(kLastStretch, *corner(other, opposite) - end);
            const auto last = [&](bool side) { return profile(other).between(end, end + back, side); };
            const float seen =
                lines_[line].isRim ? std::max(last(true).clear, last(false).clear) : last(true).edged;
            return lines_[other].isRim || seen <= kMostFaint;
        };
        return (lines_[line].isRim || goesPast(before) || goesPast(after)) && stopsShort(before) &&
               stopsShort(after);
    }

    std::optional<Rectangle> within(const std::array<int, 4>& sides) const {
        std::array<cv::Point2f, 4> corners;
        for (int i = 0; i < 4; ++i) corners[i] = lines_[sides[i]].at(*corner(sides[i], sides[(i + 1) % 4]));
        Rectangle found{.outline = {corners}, .weakestSide = 1};
        if (std::abs(found.outline.area()) < leastArea_) return {};
        const cv::Point2f centre = found.outline.centre();
        const auto facesOut = [&](int line) {
            return lines_[line].normal().dot(lines_[line].middle - centre) > 0;
        };
        for (int i = 0; i < 4; ++i) {
            const int line = sides[i], before = sides[(i + 3) % 4], after = sides[(i + 1) % 4];
            found.rimSides += lines_[line].isRim;
            if (lines_[line].isRim) continue;
            const float from = *corner(line, before), to = *corner(line, after);
            const Stretch side = profile(line).side(from, to, facesOut(line));
            if (side.cutting > kMostCuttingSide) return {};
            const double length = std::abs(to - from);
            found.boundary += length;
            found.edged += length * side.edged;
            found.cutting += length * side.cutting;
            found.weakestSide = std::min<double>(found.weakestSide, side.edged);
            // Where a print is wrongly cut in two, its edge passes the cut without a break.
            const auto runsOn = [&](int other) {
                return profile(other).around(*corner(other, line), facesOut(other)).clear > 0.99f;
            };
            if (runsOn(before) || runsOn(after)) continue;
            found.clear += length * side.clear * side.clear;
            found.clearSides += side.clear > 0.5f;
        }
        for (double* share : {&found.edged, &found.clear, &found.cutting}) *share /= found.boundary;
        if (found.cutting > (found.rimSides > 0 ? kMostCuttingAtRim : kMostCutting)) return {};
        if (!found.liesOnPaper() && !found.isEdgedAllRound()) return {};
        for (int i = 0; i < 4; ++i)
            if (isBorrowed(sides[i], sides[(i + 3) % 4], sides[(i + 1) % 4], sides[(i + 2) % 4])) return {};
        found.outline = Outline::through(corners);
        if (found.outline.elongation() > kMostElongation) return {};
        return found;
    }

    const Sheet& sheet_;
    const Edges& edges_;
    double leastArea_;
    std::vector<Line> lines_;
    int count_;
    mutable std::vector<std::optional<LineProfile>> profiles_;
    std::vector<std::optional<float>> corners_;
};

/// Equal for outlines that nearly coincide.
std::array<int, 8> coarsely(const Outline& outline) {
    constexpr float kCell = 7;
    std::array<int, 8> cells{};
    for (std::size_t i = 0; i < 4; ++i) {
        cells[2 * i] = cvRound(outline.corners[i].x / kCell);
        cells[2 * i + 1] = cvRound(outline.corners[i].y / kCell);
    }
    return cells;
}

}  // namespace

bool Rectangle::liesOnPaper() const {
    constexpr double kLeastClear = 0.3;
    return edged >= kLeastEdged && clear >= kLeastClear && clearSides >= 2;
}

bool Rectangle::isEdgedAllRound() const {
    constexpr double kLeastOfAll = 0.8, kLeastOfEach = 0.55;
    return rimSides == 0 && edged >= kLeastOfAll && weakestSide >= kLeastOfEach;
}

std::vector<Rectangle> rectanglesOn(const Sheet& sheet, const Edges& edges) {
    std::vector<Rectangle> all = RectangleSearch(sheet, edges).all(), distinct;
    std::ranges::stable_sort(all, std::greater(),
                             [](const Rectangle& one) { return one.edged + one.clear / 2; });
    std::set<std::array<int, 8>> seen;
    for (const Rectangle& one : all)
        if (distinct.size() < kMostRectangles && seen.insert(coarsely(one.outline)).second)
            distinct.push_back(one);
    return distinct;
}

}  // namespace likeness::photos
