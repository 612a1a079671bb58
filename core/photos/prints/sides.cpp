#include "core/photos/prints/sides.h"

#include <cmath>

namespace likeness::photos {
namespace {

/// The share of a side that its line must span. Mounts and dark patches may hide the rest.
constexpr float kLeastSpanned = 0.22f;
constexpr float kMostLean = 0.15f;  ///< the sine of about 9 degrees
constexpr float kLeastEdgedSide = 0.25f, kMostCuttingSide = 0.5f;

/// The first and last places where a corner on this line could lie.
std::pair<float, float> placesOn(const Line& line, cv::Size page) {
    const float reach = line.halfLength * (2 / kLeastSpanned - 1);
    const auto right = float(page.width), bottom = float(page.height);
    const auto [first, last] = std::minmax({line.placeOf({0, 0}), line.placeOf({right, 0}),
                                            line.placeOf({0, bottom}), line.placeOf({right, bottom})});
    return {std::max(first, -reach), std::min(last, reach)};
}

bool meet(const Line& a, const Line& b, cv::Size page) {
    constexpr float kMostOverhang = 20;
    const auto reaches = [&](const Line& line, const Line& other) {
        const auto [first, last] = placesOn(line, page);
        return line.crossing(other) > first - kMostOverhang && line.crossing(other) < last + kMostOverhang;
    };
    return std::abs(a.direction.dot(b.direction)) < kMostLean && reaches(a, b) && reaches(b, a);
}

std::vector<Line> linesOf(const Sheet& sheet, const Edges& edges) {
    constexpr double kMostBend = 3;
    std::vector<Line> lines = edges.lines(), around = linesAround(sheet.things(), kShortestSide, kMostBend);
    keepLongest(around);
    lines.insert(lines.end(), around.begin(), around.end());
    return lines;
}

}  // namespace

Sides::Sides(const Sheet& sheet, const Edges& edges)
    : sheet_(sheet),
      edges_(edges),
      lines_(linesOf(sheet, edges)),
      crossers_(lines_.size()),
      meetings_(lines_.size() * lines_.size()),
      profiles_(lines_.size()),
      rows_(lines_.size()) {
    for (int line = 0; line < std::ssize(lines_); ++line) {
        Meeting* const meetings = &meetings_[line * lines_.size()];
        std::vector<int>& crossers = crossers_[line];
        for (int other = 0; other < std::ssize(lines_); ++other) {
            if (!meet(lines_[line], lines_[other], sheet.page().size())) continue;
            meetings[other].place = lines_[line].crossing(lines_[other]);
            crossers.push_back(other);
        }
        std::ranges::stable_sort(crossers, {}, [&](int other) { return meetings[other].place; });
        for (int rank = 0; rank < std::ssize(crossers); ++rank) meetings[crossers[rank]].rank = rank;
        rows_[line].resize(2 * crossers.size());
    }
}

// A shape from rim to rim is a horizon or a wall.
bool Sides::face(int one, int other) const {
    const Line &a = lines_[std::min(one, other)], &b = lines_[std::max(one, other)];
    return std::abs(a.direction.cross(b.direction)) < kMostLean && !(a.isRim && b.isRim) &&
           a.distanceTo(b.middle) >= kShortestSide;
}

Side Sides::between(int line, int from, int to, bool normalPointsOut) {
    if (lines_[line].isRim)
        return isBorrowed(line, from, to, normalPointsOut) ? Side() : Side{.cutting = 0, .rimSides = 1};
    const auto [first, last] = std::minmax({place(line, from), place(line, to)});
    const float length = last - first, half = lines_[line].halfLength;
    if (std::min(last, half) - std::max(first, -half) < kLeastSpanned * length) return {};
    constexpr float kHiddenByMounts = 0.08f;
    const Stretch seen = profile(line).between(first + kHiddenByMounts * length,
                                               last - kHiddenByMounts * length, normalPointsOut);
    if (seen.edged < kLeastEdgedSide || seen.cutting > kMostCuttingSide ||
        isBorrowed(line, from, to, normalPointsOut))
        return {};
    // Where a print is wrongly cut in two, its edge passes the cut without a break.
    const auto runsOn = [&](int other, int opposite) {
        return crossing(other, line).goesPastClearly[this->normalPointsOut(other, line, opposite)];
    };
    const float clear = runsOn(from, to) || runsOn(to, from) ? 0 : seen.clear;
    return {length,     length * seen.edged, length * clear * clear, length * seen.cutting,
            seen.edged, clear > 0.5f};
}

const std::vector<Side>& Sides::startingAt(int line, int from, bool normalPointsOut) {
    std::vector<Side>& row = rows_[line][2 * rank(line, from) + normalPointsOut];
    if (!row.empty()) return row;
    const std::vector<int>& crossers = crossers_[line];
    row.resize(crossers.size());
    for (std::size_t to = rank(line, from) + 1; to < row.size(); ++to)
        if (face(from, crossers[to])) row[to] = between(line, from, crossers[to], normalPointsOut);
    return row;
}

const LineProfile& Sides::profile(int line) {
    std::optional<LineProfile>& profile = profiles_[line];
    if (profile) return *profile;
    const auto [first, last] = placesOn(lines_[line], sheet_.page().size());
    return profile.emplace(lines_[line], first, last, sheet_, edges_);
}

const Sides::Crossing& Sides::crossing(int line, int other) {
    constexpr float kReach = 12, kLastStretch = 16, kUnbroken = 0.9f, kAllClear = 0.99f, kMostFaint = 0.5f;
    auto& [at, rank, known] = meetings_[line * lines_.size() + other];
    if (known) return *known;
    const LineProfile& along = profile(line);
    Crossing& found = known.emplace(Crossing());
    found.goesPast = !lines_[other].isRim && along.between(at - kReach, at + kReach, true).edged > kUnbroken;
    for (const bool way : {false, true}) {
        found.goesPastClearly[way] = along.between(at - kReach, at + kReach, way).clear > kAllClear;
        const float back = at + (way ? kLastStretch : -kLastStretch);
        const Stretch one = along.between(at, back, true), another = along.between(at, back, false);
        const float seen = lines_[other].isRim ? std::max(one.clear, another.clear) : one.edged;
        found.stopsShort[way] = lines_[line].isRim || seen <= kMostFaint;
    }
    return found;
}

/// A line that goes on past the corners, such as the edge of the leaf, ends a print only if the print's other
/// sides run up to it.
bool Sides::isBorrowed(int line, int from, int to, bool normalPointsOut) {
    const auto stopsShort = [&](int other) {
        return crossing(other, line).stopsShort[leadsAlongNormal(other, line) != normalPointsOut];
    };
    return (lines_[line].isRim || crossing(line, from).goesPast || crossing(line, to).goesPast) &&
           stopsShort(from) && stopsShort(to);
}

}  // namespace likeness::photos
