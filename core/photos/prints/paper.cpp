#include "core/photos/prints/paper.h"

#include <algorithm>
#include <array>

#include "core/photos/prints/edges.h"
#include "core/photos/prints/opencv_geometry.h"
#include "core/photos/prints/outline.h"

namespace likeness::photos {
namespace {

/// The most that neighbouring pixels of paper differ by, once its grain is averaged away: on black, and
/// how much more for each level of its brightness.
constexpr double kMostPaperStep = 6.5, kStepPerLevel = 0.02;
/// Shares of the page: one region of a paper, and its largest.
constexpr double kLeastPatch = 0.002, kLeastPaper = 0.01;
constexpr int kMostPatchDistance = 16;
constexpr std::size_t kMostPapers = 3;  // an album's leaf, the table, and the skies of its prints

cv::Mat greatestChannel(const cv::Mat& image) {
    std::array<cv::Mat, 3> channels;
    cv::split(image, channels.data());
    return cv::max(cv::Mat(cv::max(channels[0], channels[1])), channels[2]);
}

using QuadraticTerms = cv::Matx<double, 6, 1>;

QuadraticTerms termsAt(cv::Point pixel, cv::Size size) {
    const double x = (pixel.x + 0.5) / size.width - 0.5, y = (pixel.y + 0.5) / size.height - 0.5;
    return {1, x, y, x * x, x * y, y * y};
}

/// A quadratic surface for each colour. An even region can leak into a print's sky, so points that are far
/// from one fit count less in the next.
cv::Matx<double, 3, 6> fitLighting(const cv::Mat& page, const cv::Mat& region) {
    constexpr int kRounds = 4, kSamples = 400;
    constexpr double kOutlierDistance = 4, kStiffness = 1e-4;
    std::vector<cv::Point> points;
    cv::findNonZero(region, points);
    cv::Matx<double, 3, 6> surface;
    for (int round = 0; round < kRounds; ++round) {
        cv::Matx66d normal;
        cv::Matx<double, 6, 3> moments;
        for (std::size_t i = 0; i < points.size(); i += 1 + points.size() / kSamples) {
            const auto& pixel = page.at<cv::Vec3b>(points[i]);
            const cv::Matx31d colour(pixel[0], pixel[1], pixel[2]);
            const QuadraticTerms terms = termsAt(points[i], page.size());
            const double miss = round == 0 ? 0 : cv::norm(colour - surface * terms) / kOutlierDistance;
            const double weight = 1 / (1 + miss * miss);
            normal += weight * terms * terms.t();
            moments += weight * terms * colour.t();
        }
        for (int term = 1; term < 6; ++term) normal(term, term) += kStiffness * normal(0, 0);
        surface = normal.solve(moments, cv::DECOMP_CHOLESKY).t();
    }
    return surface;
}

/// One even region.
struct Patch {
    int label;
    double share;
    cv::Rect box;
    cv::Vec3b colour;
};

/// The largest first.
std::vector<Patch> patchesOf(const cv::Mat& page, cv::Mat& labels) {
    cv::Mat steps, statistics, centres;
    cv::morphologyEx(page, steps, cv::MORPH_GRADIENT, cv::Mat());
    const cv::Mat mostStep = greatestChannel(page) * kStepPerLevel + kMostPaperStep;
    const int count =
        cv::connectedComponentsWithStats(greatestChannel(steps) <= mostStep, labels, statistics, centres, 4);
    std::vector<cv::Vec3i> sums(count);
    for (int y = 0; y < page.rows; ++y)
        for (int x = 0; x < page.cols; ++x) sums[labels.at<int>(y, x)] += cv::Vec3i(page.at<cv::Vec3b>(y, x));
    std::vector<Patch> patches;
    for (int label = 1; label < count; ++label) {
        const int* region = statistics.ptr<int>(label);
        const int area = region[cv::CC_STAT_AREA];
        if (const double share = area / double(page.total()); share >= kLeastPatch)
            patches.push_back(
                {label, share, {region[0], region[1], region[2], region[3]}, sums[label] / area});
    }
    std::ranges::stable_sort(patches, std::greater(), &Patch::share);
    return patches;
}

bool reachesAcross(const cv::Rect& box, cv::Size page) {
    constexpr double kLonger = 0.6, kShorter = 0.25;
    const double across = double(box.width) / page.width, down = double(box.height) / page.height;
    return std::max(across, down) >= kLonger && std::min(across, down) >= kShorter;
}

/// A mask of where a print's side can lie. A picture that was straightened, or cropped tightly while askew,
/// has wedges of one colour in its corners. The sides along them are its own.
cv::Mat withinOwnEdge(const cv::Mat& page) {
    constexpr int kMargin = 4;
    const cv::Mat corner(page.size(), page.type(), page.at<cv::Vec3b>(0, 0));
    const std::vector<cv::Point> edge = hullOf(greatestDifference(page, corner) > kMostPatchDistance);
    const cv::Rect box = cv::boundingRect(edge);
    const bool reachesAllRims = box.width >= page.cols - kMargin && box.height >= page.rows - kMargin;
    cv::Mat within(page.size(), CV_8U, 255);
    if (reachesAllRims) cv::polylines(within, edge, true, 0, 2 * kMargin);
    return within;
}

/// Whether much of the shapes' boundary is straight lines at right angles. Only what lies `beside` paper
/// counts, since a print has patches of the paper's colour inside it too.
bool hasCorners(cv::Mat shapes, const cv::Mat& beside, double leastStraight) {
    constexpr float kShortestSide = 0.06f * Paper::kSearchSide, kMostCosine = 0.17f;
    constexpr double kLeastStraightShare = 0.25, kMostBend = 1.5;
    cv::morphologyEx(shapes, shapes, cv::MORPH_OPEN, cv::Mat());
    const std::vector<Line> lines = linesAround(shapes, kShortestSide, kMostBend);
    double straight = 0;
    for (const Line& line : lines)
        if (pixelAt<uchar>(beside, line.middle) && std::ranges::any_of(lines, [&](const Line& other) {
                return std::abs(line.direction.dot(other.direction)) < kMostCosine &&
                       std::abs(line.crossing(other)) < line.halfLength + kShortestSide &&
                       std::abs(other.crossing(line)) < other.halfLength + kShortestSide;
            }))
            straight += 2 * line.halfLength;
    // The more of the picture the shapes fill, the longer their sides must be. Prints that fill half of it
    // have over four times what this asks.
    constexpr double kSidesIfFull = 1.1;
    const double filled = cv::countNonZero(shapes) / double(shapes.total());
    if (straight < std::max(leastStraight, kSidesIfFull * filled) * Paper::kSearchSide) return false;
    cv::Mat inner;
    cv::erode(shapes, inner, cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}));
    return straight > kLeastStraightShare * cv::countNonZero(shapes & ~inner & beside);
}

}  // namespace

cv::Mat greatestDifference(const cv::Mat& image, const cv::Mat& other) {
    cv::Mat difference;
    cv::absdiff(image, other, difference);
    return greatestChannel(difference);
}

std::vector<Paper> Paper::candidatesIn(const cv::Mat& page, double leastStraight) {
    cv::Mat labels;
    std::vector<Patch> patches = patchesOf(page, labels);
    const cv::Mat within = withinOwnEdge(page);
    std::vector<Paper> papers;
    for (std::size_t tried = 0; tried < kMostPapers && !patches.empty() && patches[0].share >= kLeastPaper;) {
        const cv::Vec3b colour = patches[0].colour;
        const auto alike = std::ranges::stable_partition(patches, [&](const Patch& patch) {
            return colourDistance(patch.colour, colour) > kMostPatchDistance;
        });
        cv::Rect box;
        for (const Patch& patch : alike) box |= patch.box;
        if (reachesAcross(box, page.size())) {
            cv::Mat region = cv::Mat::zeros(page.size(), CV_8U);
            for (const Patch& patch : alike) region(patch.box).setTo(255, labels(patch.box) == patch.label);
            if (Paper paper(page, region); paper.surroundsCorners(page, within, leastStraight))
                papers.push_back(std::move(paper));
            ++tried;
        }
        patches.erase(alike.begin(), alike.end());
    }
    std::ranges::stable_sort(papers, std::greater(), &Paper::share);
    return papers;
}

Paper::Paper(const cv::Mat& page, cv::Mat region) : region_(std::move(region)), colours_(24, 24, CV_8UC3) {
    const auto surface = fitLighting(page, region_);
    for (int y = 0; y < colours_.rows; ++y)
        for (int x = 0; x < colours_.cols; ++x)
            colours_.at<cv::Vec3b>(y, x) = cv::Vec3d((surface * termsAt({x, y}, colours_.size())).val);
}

/// This is what spares an ordinary photo the search for prints.
bool Paper::surroundsCorners(const cv::Mat& page, const cv::Mat& within, double leastStraight) const {
    const cv::Mat difference = greatestDifference(page, colours(page.size()));
    const int faintest = tolerance(difference);
    cv::Mat beside;
    cv::dilate(region_, beside, cv::Mat::ones(9, 9, CV_8U));
    beside &= within;
    return std::ranges::any_of(std::array{2 * faintest, 30 + faintest}, [&](int contrast) {
        return hasCorners(difference > contrast, beside, leastStraight);
    });
}

double Paper::share() const {
    return cv::countNonZero(region_) / double(region_.total());
}

cv::Mat Paper::colours(cv::Size size) const {
    cv::Mat enlarged;
    cv::resize(colours_, enlarged, size);
    return enlarged;
}

int Paper::tolerance(const cv::Mat& difference) const {
    constexpr int kMost = 24, kTimesGrain = 4;
    cv::Mat sampled;
    cv::resize(difference, sampled, region_.size(), 0, 0, cv::INTER_NEAREST);
    const int half = cv::countNonZero(region_) / 2;
    int grain = 0;
    while (kTimesGrain * grain < kMost && cv::countNonZero((sampled <= grain) & region_) < half) ++grain;
    return std::max(kLeastTolerance, kTimesGrain * grain);
}

cv::Mat Paper::bare(cv::Size size) const {
    cv::Mat enlarged;
    cv::resize(region_, enlarged, size, 0, 0, cv::INTER_NEAREST);
    return enlarged;
}

}  // namespace likeness::photos
