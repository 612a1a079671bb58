#include "core/photos/prints/reading.h"

#include <functional>
#include <numeric>

#include "core/photos/prints/arrangement.h"
#include "core/photos/prints/completion.h"
#include "core/photos/prints/contents.h"
#include "core/photos/prints/leftovers.h"
#include "core/photos/prints/seams.h"

namespace likeness::photos {
namespace {

struct PageRules {
    double plainEdged = 0.85;  ///< with the next, what makes a rectangle a print by itself
    double plainClear = 0.6;
    double leastPlain = 0.3;  ///< of the prints' area
    double leastPlainIfPhotographed = 0.7;
    double leastClear = 0.5;         ///< of all their sides together
    double sureEdged = 0.75;         ///< of each print
    double sureShare = 0.15;         ///< of the picture; any scene has a few small rectangles
    double mostClutter = 0.25;       ///< as a share of the prints
    double mostLonePrint = 0.7;      ///< of the picture; past this, it is a photo with a border
    double leastPhotographed = 0.3;  ///< of the picture: whoever photographs prints goes near them
    double leastBare = 0.01;         ///< of the picture
    double mostMarked = 0.25;        ///< past this it is a newspaper
    double mostFlat = 0.45;          ///< of the prints; past this they are panels on a screen
    double mostMarkedIfDrawn = 0.05;
};
constexpr PageRules kPageRules;

template <class Print, class Measure>
double sumOver(const std::vector<Print>& prints, Measure measure) {
    return std::transform_reduce(prints.begin(), prints.end(), 0.0, std::plus(), measure);
}

double areaOf(const std::vector<Candidate>& prints, bool (*counts)(const Candidate&)) {
    return sumOver(prints, [&](const Candidate& print) { return counts(print) ? print.outline.area() : 0; });
}

bool isPlainPrint(const Candidate& print) {
    return print.edged >= kPageRules.plainEdged && print.clear >= kPageRules.plainClear;
}

/// A computer draws on a ground without grain, and exactly along the rows of pixels.
bool looksDrawn(const std::vector<Candidate>& prints, const Sheet& sheet) {
    const double exactSides = sumOver(prints, [](const Candidate& print) {
        return double(std::ranges::count_if(std::array{0, 1, 2, 3}, [&](int side) {
            constexpr float kMostSine = 0.003f;
            return std::abs(print.outline.outwards(side).x * print.outline.outwards(side).y) < kMostSine;
        }));
    });
    return sheet.tolerance() == Paper::kLeastTolerance && exactSides >= 2.0 * double(prints.size());
}

/// Whether together they have the size, the shapes and the colours that set prints apart from things.
bool areLikePrints(const std::vector<Outline>& prints, const Sheet& sheet) {
    const double area = sumOver(prints, std::mem_fn(&Outline::area));
    const double tooLong = sumOver(prints, [](const Outline& print) {
        return print.elongation() > kTooLongForAPrint ? print.area() : 0;
    });
    const double notPaper =
        sumOver(prints, [&](const Outline& print) { return print.area() * sheet.covered(print); });
    return area >= kPageRules.sureShare * sheet.area() && tooLong < area / 2 && notPaper > area / 2;
}

}  // namespace

bool Reading::isBetterThan(const Reading& other) const {
    // A leaf is itself a rectangle on the table or the scanner's lid, but then many of the prints lie on it.
    constexpr double kMostOfLeaf = 0.6;
    const auto liesOn = [](const Reading& inner, const Reading& outer) {
        return 3 * std::ranges::count_if(inner.prints,
                                         [&](const Outline& print) {
                                             return std::ranges::any_of(
                                                 outer.prints, [&](const Outline& leaf) {
                                                     return print.area() < kMostOfLeaf * leaf.area() &&
                                                            print.sharedArea(leaf) > print.area() / 2;
                                                 });
                                         }) >
               std::ssize(inner.prints);
    };
    if (liesOn(*this, other) != liesOn(other, *this)) return liesOn(*this, other);
    return barePaper > other.barePaper;
}

Reading readSheet(const Sheet& sheet, const Edges& edges, Origin origin) {
    const std::vector<Candidate> chosen = bestArrangement(rectanglesOn(sheet, edges), sheet);
    Reading reading;
    for (const Candidate& print : chosen) {
        const std::vector<Outline> parts = partedAtSeams(print.outline, edges, kLeastPrint * sheet.area());
        reading.prints.insert(reading.prints.end(), parts.begin(), parts.end());
        reading.unsure |= print.edged < kPageRules.sureEdged || parts.size() > 1;
    }
    const double area = sumOver(chosen, [](const Candidate& print) { return print.outline.area(); });
    const double clearerThanNeeded = sumOver(chosen, [](const Candidate& print) {
        return (print.clear - kPageRules.leastClear) * print.boundary;
    });
    const double flat = sumOver(chosen, [&](const Candidate& print) {
        return print.outline.area() * flatShare(print.outline, sheet.page());
    });
    if (clearerThanNeeded <= 0 || flat > kPageRules.mostFlat * area ||
        areaOf(chosen, isPlainPrint) < kPageRules.leastPlain * area ||
        (chosen.size() == 1 && area > kPageRules.mostLonePrint * sheet.area()))
        return {};

    completeNarrowPrints(reading.prints, sheet);
    const Leftovers left = leftoversOn(sheet, reading.prints);
    if (left.marked > (looksDrawn(chosen, sheet) ? kPageRules.mostMarkedIfDrawn : kPageRules.mostMarked) ||
        left.barePaper < kPageRules.leastBare * sheet.area())
        return {};
    const double framed = areaOf(chosen, [](const Candidate& print) { return print.isFramed; });
    const bool isWall = (origin != Origin::Scanner && framed > area / 2) ||
                        (origin == Origin::Camera &&
                         (area < kPageRules.leastPhotographed * sheet.area() ||
                          areaOf(chosen, isPlainPrint) < kPageRules.leastPlainIfPhotographed * area));
    // A person before a plain wall is a shape without straight sides too.
    const bool isMostlyScraps =
        left.scraps.size() > chosen.size() || sumOver(left.scraps, std::mem_fn(&Outline::area)) > area;
    if (isWall || isMostlyScraps || left.clutter > kPageRules.mostClutter * area) return {};
    reading.prints.insert(reading.prints.end(), left.scraps.begin(), left.scraps.end());
    reading.unsure |= !left.scraps.empty() || left.hasLargePiece || !areLikePrints(reading.prints, sheet);
    reading.barePaper = left.barePaper;
    return reading;
}

}  // namespace likeness::photos
