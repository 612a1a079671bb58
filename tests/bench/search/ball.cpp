// bench_search_ball: the enclosing ball beside CGAL's fastest, Min_sphere_of_spheres_d in double precision.

#include <CGAL/Min_sphere_of_spheres_d.h>

#include <cmath>
#include <cstdio>
#include <random>

#include "core/search/enclosing_ball.h"
#include "tests/bench/search/timing.h"

namespace {

using namespace likeness::bench;
using namespace likeness::search;

// CGAL reads the same coordinates in place, so that no kernel's point type slows it.
template <int kDimension>
struct InPlaceTraits {
    using FT = double;
    using Sphere = const double*;
    using Cartesian_const_iterator = const double*;
    using Use_square_roots = CGAL::Tag_true;
    using Algorithm = CGAL::Default_algorithm;
    static const int D = kDimension;

    static FT radius(Sphere /*point*/) { return 0; }
    static Cartesian_const_iterator center_cartesian_begin(Sphere point) { return point; }
};

template <int kDimension>
double cgalRadius(const std::vector<const double*>& points) {
    return CGAL::Min_sphere_of_spheres_d<InPlaceTraits<kDimension>>(points.begin(), points.end()).radius();
}

template <int kDimension, class Distribution>
void compare(const char* shape, Distribution distribution, std::size_t size, int sets) {
    std::mt19937_64 random(1);
    std::vector<PointSet> inputs;
    std::vector<std::vector<const double*>> pointers(sets);
    for (auto& rows : pointers) {
        std::vector<double> coordinates(size * kDimension);
        for (double& coordinate : coordinates) coordinate = distribution(random);
        inputs.emplace_back(kDimension, std::move(coordinates));
        for (std::size_t row = 0; row < size; ++row) rows.push_back(inputs.back()[row].data());
    }
    std::vector<double> ours(sets), theirs(sets);
    const double ourMs = millisecondsOf([&] {
        for (int set = 0; set < sets; ++set) ours[set] = enclosingBall(inputs[set]).radius;
    });
    const double theirMs = millisecondsOf([&] {
        for (int set = 0; set < sets; ++set) theirs[set] = cgalRadius<kDimension>(pointers[set]);
    });
    double gap = 0;
    for (int set = 0; set < sets; ++set) gap = std::max(gap, std::abs(ours[set] / theirs[set] - 1));
    std::printf("| %d | %zu | %s | %.1f | %.1f | %.2f | %.0e |\n", kDimension, size, shape,
                1000 * ourMs / sets, 1000 * theirMs / sets, theirMs / ourMs, gap);
    std::fflush(stdout);
}

}  // namespace

int main() {
    std::puts(
        "| dimensions | points | shape | Likeness, µs | CGAL, µs | times faster | radii differ by "
        "|\n|---|---|---|---|---|---|---|");
    const std::normal_distribution<double> normal;
    const std::uniform_real_distribution<double> uniform;
    compare<2>("normal", normal, 20, 5000);
    compare<2>("normal", normal, 1000, 500);
    compare<2>("uniform", uniform, 1000, 500);
    compare<2>("normal", normal, 1'000'000, 3);
    compare<50>("normal", normal, 200, 5);
    compare<50>("normal", normal, 1000, 2);
}
