#pragma once

#include <limits>
#include <optional>

#include "core/photos/prints/line_profile.h"

namespace likeness::photos {

constexpr float kShortestSide = 40;

/// What one or more sides add to a rectangle. The words are those of Rectangle, but these are in pixels.
struct Side {
    static constexpr float kNone = std::numeric_limits<float>::infinity();
    float boundary = 0, edged = 0, clear = 0;
    float cutting = kNone;  ///< kNone if no print can have this side
    float weakest = 1;      ///< the share that is edged
    std::int16_t clearSides = 0, rimSides = 0;

    Side operator+(const Side& other) const {
        return {boundary + other.boundary,
                edged + other.edged,
                clear + other.clear,
                cutting + other.cutting,
                std::min(weakest, other.weakest),
                std::int16_t(clearSides + other.clearSides),
                std::int16_t(rimSides + other.rimSides)};
    }
};

/// A page's lines, where they meet, and what each stretch from one corner to another is worth as a print's
/// side. Everything is worked out on first use, since many lines are a side of nothing.
class Sides {
public:
    Sides(const Sheet& sheet, const Edges& edges);

    const std::vector<Line>& lines() const { return lines_; }
    /// Whether two lines can be opposite sides.
    bool face(int one, int other) const;
    /// The lines that meet this one at about a right angle, in their order along it.
    const std::vector<int>& crossersOf(int line) const { return crossers_[line]; }
    /// Among crossersOf(line), or -1.
    int rank(int line, int other) const { return meetings_[line * lines_.size() + other].rank; }
    cv::Point2f corner(int line, int other) const { return lines_[line].at(place(line, other)); }
    bool leadsAlongNormal(int along, int line) const {
        return lines_[along].direction.dot(lines_[line].normal()) > 0;
    }
    /// Whether a line's normal points out of a rectangle that has `along` and `opposite` as further sides.
    bool normalPointsOut(int line, int along, int opposite) const {
        return leadsAlongNormal(along, line) != (place(along, opposite) > place(along, line));
    }

    Side between(int line, int from, int to, bool normalPointsOut);
    /// The sides from one crosser to each of those after it, by their ranks.
    const std::vector<Side>& startingAt(int line, int from, bool normalPointsOut);

private:
    /// What a line is like where another meets it.
    struct Crossing {
        bool goesPast = false;
        std::array<bool, 2> goesPastClearly{};  ///< by whether its normal points out
        std::array<bool, 2> stopsShort{};       ///< by whether it comes from its later places
    };
    struct Meeting {
        float place = 0;
        int rank = -1;
        std::optional<Crossing> crossing;
    };

    float place(int line, int other) const { return meetings_[line * lines_.size() + other].place; }
    const LineProfile& profile(int line);
    const Crossing& crossing(int line, int other);
    bool isBorrowed(int line, int from, int to, bool normalPointsOut);

    const Sheet& sheet_;
    const Edges& edges_;
    std::vector<Line> lines_;
    std::vector<std::vector<int>> crossers_;
    std::vector<Meeting> meetings_;
    std::vector<std::optional<LineProfile>> profiles_;
    std::vector<std::vector<std::vector<Side>>> rows_;  ///< by line, then by a crosser's rank and the face
};

}  // namespace likeness::photos
