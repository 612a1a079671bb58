#include "core/search/detail/neighbour_tree.h"

#include <Eigen/Core>
#include <nanoflann.hpp>

#include "core/search/index.h"

namespace likeness::search::detail {

constexpr std::size_t kNeighbourLeafSize = 40;

struct NanoflannSource {
    std::span<const double> coordinates;
    std::size_t dimension;
    std::stop_token stop;

    std::size_t kdtree_get_point_count() const { return coordinates.size() / dimension; }
    // nanoflann's build has no other place at which to be stopped.
    double kdtree_get_pt(std::size_t row, std::size_t axis) const {
        if (row % 4096 == 0 && stop.stop_requested()) throw Cancelled();
        return coordinates[row * dimension + axis];
    }
    template <class Box>
    bool kdtree_get_bbox(Box& /*box*/) const {
        return false;
    }
};

// nanoflann's own metrics fetch each coordinate through kdtree_get_pt, and add them up one by one.
struct SquaredDistance : nanoflann::L2_Simple_Adaptor<double, NanoflannSource> {
    using L2_Simple_Adaptor::L2_Simple_Adaptor;

    double evalMetric(const double* target, std::size_t row, std::size_t dimension) const {
        using Vector = Eigen::Map<const Eigen::VectorXd>;
        const auto size = static_cast<Eigen::Index>(dimension);
        return (Vector(target, size) - Vector(&data_source.coordinates[row * dimension], size)).squaredNorm();
    }
};

// Asks only for points that are β times nearer than the best so far. nanoflann's own option for this has
// changed its name and type between versions.
struct NearEnough : nanoflann::KNNResultSet<double, std::uint32_t> {
    explicit NearEnough(double beta) : KNNResultSet(1), shrink(1 / (beta * beta)) {}
    double worstDist() const { return KNNResultSet::worstDist() * shrink; }
    double shrink;
};

struct NeighbourTree::Tree {
    explicit Tree(NanoflannSource points)
        : source(std::move(points)),
          index(static_cast<int>(source.dimension), source,
                nanoflann::KDTreeSingleIndexAdaptorParams(kNeighbourLeafSize)),
          bytes(index.usedMemory(index)) {
        source.stop = {};
    }

    NanoflannSource source;
    nanoflann::KDTreeSingleIndexAdaptor<SquaredDistance, NanoflannSource> index;
    std::size_t bytes;
};

NeighbourTree::NeighbourTree(std::span<const double> coordinates, std::size_t dimension,
                             const std::stop_token& stop)
    : tree_(std::make_unique<Tree>(NanoflannSource{coordinates, dimension, stop})) {}

NeighbourTree::~NeighbourTree() = default;

std::optional<std::size_t> NeighbourTree::nearest(Point target, double beta) const {
    std::uint32_t row = 0;
    double square = 0;
    NearEnough result(beta);
    result.init(&row, &square);
    if (!tree_->index.findNeighbors(result, target.data(), {})) return std::nullopt;
    const Point found = tree_->source.coordinates.subspan(row * target.size(), target.size());
    if ((square > 1e-280 && square < 1e280) || std::ranges::equal(found, target)) return row;
    return std::nullopt;
}

std::size_t NeighbourTree::bytes() const {
    return tree_->bytes;
}

}  // namespace likeness::search::detail
