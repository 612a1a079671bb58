// bench_search_plane [POINTS]: exact search against brute force in two dimensions, and the index against
// nanoflann's.

#include <nanoflann.hpp>

#include <cstdio>
#include <numbers>
#include <random>

#include "core/search/brute_force.h"
#include "core/search/exact_search.h"
#include "tests/bench/search/timing.h"

namespace {

using namespace likeness::bench;
using namespace likeness::search;

constexpr int kGroups = 3;

PointSet clusters(std::size_t size, std::size_t count, double spread, std::mt19937_64& random) {
    std::uniform_real_distribution<double> uniform;
    std::normal_distribution<double> normal(0, spread);
    PointSet centres;
    while (centres.size() < count) centres.append({uniform(random), uniform(random)});
    PointSet points(2);
    points.reserve(size);
    while (points.size() < size) {
        const Point centre = centres[random() % count];
        points.append({centre[0] + normal(random), centre[1] + normal(random)});
    }
    return points;
}

PointSet ring(std::size_t size, double radius) {
    PointSet points;
    for (std::size_t at = 0; at < size; ++at) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(at) / static_cast<double>(size);
        points.append({0.5 + radius * std::cos(angle), 0.5 + radius * std::sin(angle)});
    }
    return points;
}

struct Cloud {
    const double* coordinates;
    std::size_t size;

    std::size_t kdtree_get_point_count() const { return size; }
    double kdtree_get_pt(std::size_t row, std::size_t axis) const { return coordinates[2 * row + axis]; }
    template <class Box>
    bool kdtree_get_bbox(Box& /*box*/) const {
        return false;
    }
};

void timeNanoflann(const PointSet& points, std::size_t leafSize) {
    const Cloud cloud{points.coordinates().data(), points.size()};
    std::optional<nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, Cloud>, Cloud, 2>>
        tree;
    const double ms =
        millisecondsOf([&] { tree.emplace(2, cloud, nanoflann::KDTreeSingleIndexAdaptorParams(leafSize)); });
    std::printf("| nanoflann, leaves of %zu | %.0f | %.1f |\n", leafSize, ms,
                static_cast<double>(tree->usedMemory(*tree)) / static_cast<double>(points.size()));
}

// Returns whether the two always agreed.
bool compareWithBruteForce(const Index& index, std::mt19937_64& random) {
    bool agree = true;
    std::puts(
        "\n| group | aggregate | φ | brute force, ms | exact, ms | times faster "
        "|\n|---|---|---|---|---|---|");
    for (const std::size_t size : {200, 1000}) {
        for (const Aggregate aggregate : {Aggregate::Sum, Aggregate::Max}) {
            for (const double phi : {0.1, 0.5, 1.0}) {
                std::vector<double> brute, exact, gains;
                for (int group = 0; group < kGroups; ++group) {
                    const Query query{clusters(size, 1, 0.08, random), aggregate, phi};
                    std::vector<Answer> expected, found;
                    brute.push_back(millisecondsOf([&] {
                        expected = bruteForce(index.points(), query, index.metric(), {.threads = 1});
                    }));
                    exact.push_back(millisecondsOf([&] { found = exactSearch(index, query).answers; }));
                    gains.push_back(brute.back() / exact.back());
                    agree = agree && found == expected;
                }
                std::printf("| %zu | %s | %g | %.0f | %.2f | %.0f |\n", size,
                            aggregate == Aggregate::Sum ? "sum" : "max", phi, median(brute), median(exact),
                            median(gains));
            }
        }
    }
    return agree;
}

void timeSymmetric(const char* name, const Index& index, const Query& query) {
    double optimum = 0;
    const double ms = millisecondsOf([&] { optimum = exactSearch(index, query).answers[0].value; });
    const ExactResult early = exactSearch(index, query, {.timeBudget = std::chrono::milliseconds(2)});
    std::printf("| %s | %.0f | %.5f | %.5f |\n", name, ms, early.answers[0].value / optimum,
                early.provenRatio);
}

void timeThreads(const PointSet& points, const Query& query) {
    for (const unsigned threads : {1, 2}) {
        const auto began = std::chrono::steady_clock::now();
        bruteForce(points, query, Metric::Euclidean, {.threads = threads});
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - began;
        std::printf("Brute force, threads %u: %.0f ms by the clock.\n", threads, taken.count());
    }
}

void timeHeatMap(const Query& query) {
    PointSet cells;
    for (int y = 0; y < 180; ++y)
        for (int x = 0; x < 320; ++x) cells.append({x / 320.0, y / 180.0});
    std::printf("A heat map of 320 × 180: %.0f ms.\n",
                millisecondsOf([&] { aggregateDistances(cells, query); }));
}

}  // namespace

int main(int argc, char** argv) try {
    const std::size_t size = argc > 1 ? std::stoul(argv[1]) : 10'000'000;
    std::mt19937_64 random(1);
    const auto points = std::make_shared<const PointSet>(clusters(size, 50, 0.04, random));
    std::optional<Index> index;
    const auto bytesEach = [&] { return static_cast<double>(index->bytes()) / static_cast<double>(size); };

    std::puts("| index | build, ms | bytes a point |\n|---|---|---|");
    const double ms = millisecondsOf([&] { index.emplace(points); });
    std::printf("| Likeness | %.0f | %.1f |\n", ms, bytesEach());
    const double moreMs = millisecondsOf([&] { index->prepareApproximations(); });
    std::printf("| Likeness, with the approximations' tree | %.0f | %.1f |\n", ms + moreMs, bytesEach());
    for (const std::size_t leafSize : {10, 40}) timeNanoflann(*points, leafSize);

    const bool agree = compareWithBruteForce(*index, random);

    std::puts("\n| input | exact, ms | ratio after 2 ms | proven |\n|---|---|---|---|");
    timeSymmetric("Q on a ring", *index, {ring(200, 0.3), Aggregate::Sum, 0.5});
    timeSymmetric("P on a ring around Q", Index(ring(size, 0.4)), {ring(200, 0.1), Aggregate::Sum, 0.5});

    const Query query{clusters(200, 1, 0.08, random), Aggregate::Sum, 0.5};
    std::puts("\n|Q| = 200, sum, φ = 0.5:");
    timeThreads(*points, query);
    timeHeatMap(query);
    if (!agree) std::puts("Exact search and brute force disagree.");
    return agree ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
