#include "core/photos/prints/paper.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>

namespace likeness::photos {
namespace {

/// The most that neighbouring pixels of paper differ by, once its grain is averaged away.
constexpr int kMostPaperStep = 7;
/// Paper that surrounds prints is at least this share of the page, and reaches this far across it both ways.
constexpr double kLeastPaperShare = 0.02, kLeastPaperSpan = 0.7;
/// With the prints pushed together at one end, it is this share instead.
constexpr double kBarePaperShare = 0.3;
constexpr std::size_t kMostPapers = 2;  // an album's page, and the table

cv::Mat greatestChannel(const cv::Mat& image) {
    std::array<cv::Mat, 4> channels;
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
    constexpr int kRounds = 5, kStride = 7;
    constexpr double kOutlierDistance = 4, kStiffness = 1e-4;
    std::vector<cv::Point> points;
    cv::findNonZero(region, points);
    cv::Matx<double, 3, 6> surface;
    for (int round = 0; round < kRounds; ++round) {
        cv::Matx66d normal;
        cv::Matx<double, 6, 3> moments;
        for (std::size_t i = 0; i < points.size(); i += kStride) {
            const auto& pixel = page.at<cv::Vec4b>(points[i]);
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

}  // namespace

std::vector<Paper> Paper::candidatesIn(const cv::Mat& page) {
    cv::Mat steps, labels, statistics, centres;
    cv::morphologyEx(page, steps, cv::MORPH_GRADIENT, cv::Mat());
    const int count = cv::connectedComponentsWithStats(greatestChannel(steps) <= kMostPaperStep, labels,
                                                       statistics, centres, 4);
    std::vector<std::pair<double, int>> regions;
    for (int label = 1; label < count; ++label) {
        const int* region = statistics.ptr<int>(label);
        const double share = region[cv::CC_STAT_AREA] / double(page.total());
        const bool wide = region[cv::CC_STAT_WIDTH] >= kLeastPaperSpan * page.cols;
        const bool tall = region[cv::CC_STAT_HEIGHT] >= kLeastPaperSpan * page.rows;
        if ((wide && tall && share >= kLeastPaperShare) || ((wide || tall) && share >= kBarePaperShare))
            regions.emplace_back(share, label);
    }
    std::ranges::sort(regions, std::greater());
    regions.resize(std::min(regions.size(), kMostPapers));
    std::vector<Paper> papers;
    papers.reserve(regions.size());
    for (const auto& [share, label] : regions) papers.push_back({page, labels == label});
    return papers;
}

Paper::Paper(const cv::Mat& page, cv::Mat region) : region_(std::move(region)), colours_(48, 48, CV_8UC4) {
    const auto surface = fitLighting(page, region_);
    for (int y = 0; y < colours_.rows; ++y) {
        for (int x = 0; x < colours_.cols; ++x) {
            const cv::Matx31d colour = surface * termsAt({x, y}, colours_.size());
            colours_.at<cv::Vec4b>(y, x) = cv::Vec4d(colour(0), colour(1), colour(2), 0);
        }
    }
}

cv::Mat Paper::differenceFrom(const cv::Mat& page) const {
    cv::Mat difference;
    cv::resize(colours_, difference, page.size());
    cv::absdiff(page, difference, difference);
    return greatestChannel(difference);
}

int Paper::grain(const cv::Mat& difference) const {
    cv::Mat sampled;
    cv::resize(difference, sampled, region_.size(), 0, 0, cv::INTER_NEAREST);
    const int half = cv::countNonZero(region_) / 2;
    int median = 0;
    while (cv::countNonZero((sampled <= median) & region_) < half) ++median;
    return median;
}

cv::Mat Paper::extent(cv::Size size) const {
    std::vector<cv::Point> points, hull;
    cv::findNonZero(region_, points);
    cv::convexHull(points, hull);
    cv::Mat mask = cv::Mat::zeros(region_.size(), CV_8U), enlarged;
    cv::fillConvexPoly(mask, hull, 255);
    cv::resize(mask, enlarged, size, 0, 0, cv::INTER_NEAREST);
    return enlarged;
}

}  // namespace likeness::photos
