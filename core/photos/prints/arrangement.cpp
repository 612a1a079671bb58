#include "core/photos/prints/arrangement.h"

#include <limits>
#include <utility>

#include "core/photos/prints/contents.h"

namespace likeness::photos {
namespace {

/// A candidate's worth is counted in pixels of things that it covers.
struct Prices {
    double paperInside = 0.5;  ///< for each pixel; a print may have the paper's colour in it
    double clearSide = 20;     ///< for each pixel of boundary
    double cuttingSide = 30;
    double blankSide = 12;
    double lean = 1.5;     ///< times its area and the cosine of its corners
    double print = 0.007;  ///< of the page, for each: a horizon alone does not make two of one
    double strip = 0.014;  ///< more, for one that is far longer than prints commonly are
    double overlap = 1.3;  ///< for each pixel that two cover
};
constexpr Prices kPrices;

constexpr double kLeastCovered = 0.5, kWholeSide = 0.8;
constexpr double kMostOverlap = 0.3;  ///< of the smaller print
constexpr std::size_t kMostCandidates = 400;

double worthOf(const Rectangle& rectangle, double covered, const Sheet& sheet) {
    const Outline& outline = rectangle.outline;
    double lean = 0;
    for (int i = 0; i < 4; ++i) lean += std::abs(outline.outwards(i).dot(outline.outwards((i + 1) % 4))) / 4;
    const double blank = 1 - rectangle.edged - rectangle.cutting;
    return outline.area() * (covered - kPrices.paperInside * (1 - covered) - kPrices.lean * lean) +
           rectangle.boundary * (kPrices.clearSide * rectangle.clear -
                                 kPrices.cuttingSide * rectangle.cutting - kPrices.blankSide * blank) -
           (kPrices.print +
            kPrices.strip * std::clamp(outline.elongation() - kLongestCommonPrint, 0.0, 1.0)) *
               sheet.area();
}

bool holds(const Outline& outer, const Outline& inner) {
    constexpr double kMostOfIt = 0.9;
    return outer.sharedArea(inner) >= kMostOfIt * inner.area();
}

std::ptrdiff_t sidesOnPaper(const Outline& outline, const Sheet& sheet) {
    return std::ranges::count_if(std::array{0, 1, 2, 3}, [&](int side) {
        return sheet.differenceAt(outline.corners[side] + outline.side(side) / 2) <= sheet.tolerance();
    });
}

/// A picture inside a band of one colour.
struct BorderedPicture {
    Outline outline;
    Border border;
};

std::vector<BorderedPicture> borderedPictures(const std::vector<Rectangle>& rectangles, const Sheet& sheet) {
    std::vector<BorderedPicture> pictures;
    for (const Rectangle& one : rectangles) {
        if (!one.isEdgedAllRound()) continue;
        std::optional<Border> border = borderAround(one.outline, sheet.page());
        if (!border || !isPhotographic(one.outline, sheet.page())) continue;
        // A margin of the paper itself is no part of the print.
        if (sidesOnPaper(one.outline.grown(border->width / 2), sheet) > 1) border->width = 0;
        pictures.push_back({one.outline, *border});
    }
    return pictures;
}

/// Prints whose white borders touch, or that share a sheet of foil, make one rectangle.
bool isGroup(const Outline& outline, const std::vector<BorderedPicture>& pictures) {
    constexpr double kLeastFilled = 0.4, kMostForOne = 0.5;
    std::vector<Outline> apart;
    double filled = 0;
    for (const BorderedPicture& picture : pictures) {
        const Outline& inner = picture.outline;
        if (inner.area() > kMostForOne * outline.area() || !picture.border.isPale() ||
            !holds(outline, inner) ||
            std::ranges::any_of(apart, [&](const Outline& other) { return other.sharedArea(inner) > 0; }))
            continue;
        apart.push_back(inner);
        filled += inner.area() / outline.area();
    }
    return apart.size() > 1 && filled >= kLeastFilled;
}

bool isInFrame(const Outline& outline, const std::vector<BorderedPicture>& pictures, const Sheet& sheet) {
    constexpr double kLeastPicture = 0.4;
    return std::ranges::any_of(pictures, [&](const BorderedPicture& picture) {
        const Outline band = picture.outline.grown(picture.border.width / 2);
        return picture.border.width > 0 && !picture.border.isPale() && holds(outline.grown(2), band) &&
               band.area() >= kLeastPicture * outline.area() &&
               std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int side) {
                   return sheet.differenceAt(band.corners[side] + band.side(side) / 2) >
                          3 * sheet.tolerance();
               });
    });
}

std::vector<Candidate> candidatesAmong(std::vector<Rectangle> rectangles, const Sheet& sheet) {
    const std::vector<BorderedPicture> pictures = borderedPictures(rectangles, sheet);
    // A white border shows where a print ends, even where its own edge cannot be seen.
    constexpr double kAsClear = 0.7;
    for (const auto& [picture, border] : pictures) {
        if (border.width == 0 || !border.isPale()) continue;
        const Outline print = picture.grown(border.width);
        rectangles.push_back({.outline = print,
                              .edged = 1,
                              .weakestSide = 1,
                              .clear = kAsClear,
                              .boundary = 2 * (cv::norm(print.side(0)) + cv::norm(print.side(1))),
                              .clearSides = 4});
    }
    std::vector<Candidate> candidates;
    for (const Rectangle& one : rectangles) {
        if (!one.liesOnPaper()) continue;
        // A faded print has the paper's colour, and only its sides to show.
        const double covered =
            std::max(sheet.covered(one.outline), one.weakestSide >= kWholeSide ? kLeastCovered : 0);
        const double worth = worthOf(one, covered, sheet);
        // A panel or a label competes too, or a print beside it would be stretched over it.
        if (covered >= kLeastCovered && worth > 0 && !isGroup(one.outline, pictures) &&
            (one.weakestSide >= kWholeSide || isPhotographic(one.outline, sheet.page())))
            candidates.push_back({one, worth, isInFrame(one.outline, pictures, sheet)});
    }
    // Not by worth itself, which would keep only the largest.
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& one) { return one.clear; });
    candidates.resize(std::min(candidates.size(), kMostCandidates));
    return candidates;
}

/// A local search. Each step puts one candidate in, takes out those in its way, and fills the room left.
class ArrangementSearch {
public:
    explicit ArrangementSearch(const std::vector<Candidate>& candidates)
        : candidates_(candidates), clashes_(candidates.size()) {
        for (const Candidate& one : candidates)
            extents_.push_back({one.outline.area(), one.outline.innerBox(), one.outline.outerBox()});
    }

    std::vector<int> best() {
        std::vector<int> best;
        double bestWorth = 0;
        for (bool improved = true; improved;) {
            improved = false;
            for (int newcomer = 0; newcomer < std::ssize(candidates_); ++newcomer) {
                std::vector<int> trial = best;
                const double worth = refill(newcomer, trial);
                if (worth <= bestWorth + 1) continue;
                best = std::move(trial);
                bestWorth = worth;
                improved = true;
            }
        }
        return best;
    }

private:
    /// What it costs to have each of the others beside this one.
    const std::vector<double>& clashesOf(int index) {
        std::vector<double>& clashes = clashes_[index];
        if (!clashes.empty()) return clashes;
        for (int other = 0; other < std::ssize(candidates_); ++other)
            clashes.push_back(other < index && !clashes_[other].empty() ? clashes_[other][index]
                                                                        : clash(index, other));
        return clashes;
    }

    /// Most pairs are far apart or nearly the same, which their boxes show without any clipping.
    double clash(int one, int other) const {
        constexpr double kNever = std::numeric_limits<double>::infinity();
        const Extent &a = extents_[one], &b = extents_[other];
        const double mostShared = kMostOverlap * std::min(a.area, b.area);
        if ((a.outer & b.outer).empty()) return 0;
        if ((a.inner & b.inner).area() > mostShared) return kNever;
        const double shared = candidates_[one].outline.sharedArea(candidates_[other].outline);
        return shared <= mostShared ? kPrices.overlap * shared : kNever;
    }

    double refill(int newcomer, std::vector<int>& chosen) {
        std::vector<double> gains;
        gains.reserve(candidates_.size());
        for (const Candidate& one : candidates_) gains.push_back(one.worth);
        const std::vector<int> earlier = std::exchange(chosen, {});
        double worth = 0;
        const auto take = [&](int index) {
            worth += gains[index];
            chosen.push_back(index);
            std::ranges::transform(gains, clashesOf(index), gains.begin(), std::minus());
        };
        take(newcomer);
        for (const int index : earlier)
            if (clashesOf(newcomer)[index] == 0) take(index);
        for (auto next = std::ranges::max_element(gains); *next > 0; next = std::ranges::max_element(gains))
            take(int(next - gains.begin()));
        return worth;
    }

    struct Extent {
        double area;
        cv::Rect2f inner, outer;
    };
    const std::vector<Candidate>& candidates_;
    std::vector<Extent> extents_;
    std::vector<std::vector<double>> clashes_;
};

}  // namespace

std::vector<Candidate> bestArrangement(const std::vector<Rectangle>& rectangles, const Sheet& sheet) {
    const std::vector<Candidate> candidates = candidatesAmong(rectangles, sheet);
    std::vector<Candidate> chosen;
    for (const int index : ArrangementSearch(candidates).best())
        if (isPhotographic(candidates[index].outline, sheet.page())) chosen.push_back(candidates[index]);
    return chosen;
}

}  // namespace likeness::photos
