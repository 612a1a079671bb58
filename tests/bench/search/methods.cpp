// bench_search_methods all|exact GROUPS FILE [COLUMNS]: the time and ratio of each method over φ and |Q|, on
// GROUPS groups for each row. `exact` leaves out the approximations, and adds groups that are not compact.

#include <QString>

#include <cmath>
#include <cstdio>
#include <functional>
#include <random>

#include "core/common/tables/point_file.h"
#include "core/search/approximation.h"
#include "core/search/brute_force.h"
#include "core/search/exact_search.h"
#include "tests/bench/search/timing.h"

namespace {

using namespace likeness::bench;
using namespace likeness::search;

constexpr std::size_t kNeighbourhood = 2000;
constexpr std::size_t kLeafBudget = 100;
constexpr double kNoise = 0.05;

struct Method {
    const char* name;
    std::function<double(const Query&)> run;
};

// Among one point's neighbours; among all points; and far off the data, in noise as wide as it.
enum Shape { Compact, Spread, Noise };
constexpr const char* kShapeNames[] = {"compact", "spread", "noise"};

struct Setting {
    Shape shape;
    Aggregate aggregate;
    std::size_t size;
    double phi;
};

// Points of the data, each moved by a little noise so that it is not its own nearest neighbour.
class GroupMaker {
public:
    explicit GroupMaker(const Index& index) : index_(index), deviations_(index.points().dimension()) {
        constexpr int kPairs = 1000;
        for (int pair = 0; pair < kPairs; ++pair) {
            const Point a = anyPoint();
            const Point b = anyPoint();
            for (std::size_t axis = 0; axis < a.size(); ++axis)
                deviations_[axis] += std::pow(a[axis] - b[axis], 2) / (2 * kPairs);
        }
        meanDeviation_ = std::sqrt(mean(deviations_));
        for (double& deviation : deviations_) deviation = std::sqrt(deviation);
    }

    PointSet make(const Setting& setting) {
        Query centre;
        centre.group.append(anyPoint());
        const std::vector<Answer> around = exactSearch(index_, centre, {.top = kNeighbourhood}).answers;
        const double noise = setting.shape == Noise ? 1 : kNoise;
        PointSet group;
        while (group.size() < setting.size) {
            const Point source =
                setting.shape == Spread ? anyPoint() : index_.points()[around[random_() % around.size()].row];
            std::vector<double> point(source.begin(), source.end());
            for (std::size_t axis = 0; axis < point.size(); ++axis)
                point[axis] +=
                    noise * (setting.shape == Noise ? meanDeviation_ : deviations_[axis]) * normal_(random_);
            group.append(point);
        }
        return group;
    }

private:
    Point anyPoint() { return index_.points()[random_() % index_.points().size()]; }

    const Index& index_;
    std::vector<double> deviations_;
    double meanDeviation_ = 0;
    std::mt19937_64 random_{1};
    std::normal_distribution<double> normal_;
};

std::vector<Method> methodsOn(const Index& index, bool all) {
    const auto exact = [&index](const ExactOptions& options) {
        return [&index, options](const Query& query) {
            return exactSearch(index, query, options).answers[0].value;
        };
    };
    const auto approximation = [&index](const ApproximationOptions& options) {
        return
            [&index, options](const Query& query) { return approximate(index, query, options).answer.value; };
    };
    std::vector<Method> methods{
        {"brute force",
         [&index](const Query& query) {
             return bruteForce(index.points(), query, index.metric(), {.threads = 1})[0].value;
         }},
        {"exact", exact({})},
        {"100 leaves", exact({.leafBudget = kLeafBudget})}};
    if (all)
        methods.insert(methods.end(), {{"approx", approximation({})},
                                       {"approx, β = 3", approximation({.beta = 3})},
                                       {"theorem's sample", approximation({.sampling = Sampling::Theorem})},
                                       {"1/φ sample", approximation({.sampling = Sampling::InversePhi})}});
    return methods;
}

std::vector<Setting> settingsFor(bool all) {
    std::vector<Setting> settings;
    for (const Shape shape : {Compact, Spread, Noise}) {
        for (const Aggregate aggregate : {Aggregate::Sum, Aggregate::Max}) {
            if (all && shape != Compact) continue;
            for (const double phi : {0.1, 0.5, 1.0}) settings.push_back({shape, aggregate, 100, phi});
            for (const std::size_t size : {25, 400}) settings.push_back({shape, aggregate, size, 0.5});
        }
    }
    return settings;
}

// One list for each method, with an entry for each group.
struct Measurements {
    std::vector<std::vector<double>> ms, ratios;

    explicit Measurements(std::size_t methods) : ms(methods), ratios(methods) {}
    void add(std::size_t method, double time, double ratio) {
        ms[method].push_back(time);
        ratios[method].push_back(ratio);
    }
};

void printSummary(const char* shape, const std::vector<Method>& methods, const Measurements& measured) {
    for (std::size_t method = 1; method < methods.size() && !measured.ms[0].empty(); ++method) {
        std::vector<double> gains = measured.ms[0];
        for (std::size_t group = 0; group < gains.size(); ++group) gains[group] /= measured.ms[method][group];
        std::printf("| %s | %s | %.1f | %.2f | %.3f | %.3f |\n", shape, methods[method].name, median(gains),
                    std::ranges::min(gains), mean(measured.ratios[method]),
                    std::ranges::max(measured.ratios[method]));
    }
}

void runExperiment(const Index& index, bool all, int groups) {
    const std::vector<Method> methods = methodsOn(index, all);
    std::printf("| Q | aggregate | size | φ |");
    for (const Method& method : methods) std::printf(" %s |", method.name);
    std::printf("\n|");
    for (std::size_t column = 0; column < methods.size() + 4; ++column) std::printf("---|");

    GroupMaker maker(index);
    std::vector byShape(std::size(kShapeNames), Measurements(methods.size()));
    for (const Setting& setting : settingsFor(all)) {
        Measurements row(methods.size());
        for (int group = 0; group < groups; ++group) {
            const Query query{maker.make(setting), setting.aggregate, setting.phi};
            double optimum = 0;
            for (std::size_t method = 0; method < methods.size(); ++method) {
                double value = 0;
                const double ms = millisecondsOf([&] { value = methods[method].run(query); });
                if (method == 0) optimum = value;
                row.add(method, ms, value / optimum);
                byShape[setting.shape].add(method, ms, value / optimum);
            }
        }
        std::printf("\n| %s | %s | %zu | %g |", kShapeNames[setting.shape],
                    setting.aggregate == Aggregate::Sum ? "sum" : "max", setting.size, setting.phi);
        for (std::size_t method = 0; method < methods.size(); ++method) {
            const double ms = median(row.ms[method]);
            std::printf(" %.*f", ms < 1 ? 2 : ms < 10 ? 1 : 0, ms);
            if (method >= 2) std::printf(" (%.2f)", mean(row.ratios[method]));
            std::printf(" |");
        }
        std::fflush(stdout);
    }
    std::puts(
        "\n\n| Q | method | times faster, median | least | mean ratio | worst |\n|---|---|---|---|---|---|");
    for (const Shape shape : {Compact, Spread, Noise})
        printSummary(kShapeNames[shape], methods, byShape[shape]);
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc < 4) throw std::invalid_argument("Usage: bench_search_methods all|exact GROUPS FILE [COLUMNS]");
    const bool all = std::string(argv[1]) == "all";
    PointSet points = likeness::tables::readPoints(argv[3], argc > 4 ? argv[4] : "").points;
    std::printf("%zu points in %zu dimensions. ", points.size(), points.dimension());
    std::optional<Index> index;
    std::printf("Index: %.0f ms.", millisecondsOf([&] { index.emplace(std::move(points)); }));
    if (all) std::printf(" nanoflann: %.0f ms.", millisecondsOf([&] { index->prepareApproximations(); }));
    std::puts(" Each cell: median ms (mean ratio).\n");
    runExperiment(*index, all, std::max(1, std::stoi(argv[2])));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
