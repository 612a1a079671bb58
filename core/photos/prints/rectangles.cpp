#include "core/photos/prints/rectangles.h"

#include <set>

#include "core/photos/prints/sides.h"

namespace likeness::photos {
namespace {

constexpr double kLeastEdged = 0.55, kMostCutting = 0.2, kMostCuttingAtRim = 0.05;
constexpr std::size_t kMostRectangles = 10000;  ///< a tiled wall has millions

/// Without its outline. Nothing if the four sides are too poor.
std::optional<Rectangle> rectangleOf(const Side& four) {
    if (four.cutting > four.boundary * (four.rimSides > 0 ? kMostCuttingAtRim : kMostCutting)) return {};
    const double each = 1 / four.boundary;
    const Rectangle found{{},
                          four.edged * each,
                          four.weakest,
                          four.clear * each,
                          four.cutting * each,
                          four.boundary,
                          four.clearSides,
                          four.rimSides};
    return found.liesOnPaper() || found.isEdgedAllRound() ? std::optional(found) : std::nullopt;
}

/// Two facing lines are like a ladder's rails, and any two of its rungs may close a rectangle. Each is met
/// once, from the first of its lines.
void addBetweenRails(Sides& sides, int a, int c, double leastArea, std::vector<Rectangle>& found) {
    struct Rung {
        int line, onA, onC;
        std::array<Side, 2> asSide;  ///< by whether the rectangle lies further along `a`
    };
    std::vector<Rung> rungs;
    for (const int b : sides.crossersOf(a)) {
        if (b < a || sides.rank(c, b) < 0) continue;
        const bool leads = sides.leadsAlongNormal(a, b);
        const std::array asSide{sides.between(b, a, c, leads), sides.between(b, a, c, !leads)};
        if (asSide[0].cutting != Side::kNone || asSide[1].cutting != Side::kNone)
            rungs.push_back({b, sides.rank(a, b), sides.rank(c, b), asSide});
    }
    for (auto b = rungs.begin(); b != rungs.end(); ++b) {
        if (b->asSide[1].cutting == Side::kNone) continue;
        const std::vector<Side>&alongA = sides.startingAt(a, b->line, sides.normalPointsOut(a, b->line, c)),
              &alongC = sides.startingAt(c, b->line, sides.normalPointsOut(c, b->line, a));
        for (auto d = b + 1; d != rungs.end(); ++d) {
            std::optional<Rectangle> one =
                rectangleOf(b->asSide[1] + d->asSide[0] + alongA[d->onA] + alongC[d->onC]);
            if (!one) continue;
            one->outline = Outline::through({sides.corner(a, b->line), sides.corner(b->line, c),
                                             sides.corner(c, d->line), sides.corner(d->line, a)});
            if (one->outline.area() >= leastArea && one->outline.elongation() <= kMostElongation)
                found.push_back(*one);
        }
    }
}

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
    Sides sides(sheet, edges);
    std::vector<Rectangle> all, distinct;
    for (int a = 0; a < std::ssize(sides.lines()); ++a)
        for (int c = a + 1; c < std::ssize(sides.lines()); ++c)
            if (sides.face(a, c)) addBetweenRails(sides, a, c, kLeastPrint * sheet.area(), all);
    std::ranges::stable_sort(all, std::greater(),
                             [](const Rectangle& one) { return one.edged + one.clear / 2; });
    std::set<std::array<int, 8>> seen;
    for (const Rectangle& one : all)
        if (distinct.size() < kMostRectangles && seen.insert(coarsely(one.outline)).second)
            distinct.push_back(one);
    return distinct;
}

}  // namespace likeness::photos
