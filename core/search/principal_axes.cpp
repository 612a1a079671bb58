#include "core/search/principal_axes.h"

#include <Eigen/Eigenvalues>

#include <random>

#include "core/search/detail/scaling.h"
#include "core/search/metric.h"

namespace likeness::search {
namespace {

using Eigen::MatrixXd;

constexpr std::size_t kAxisSample = 2048;
// The subspace is this wide whatever is asked for, so that the first axes do not depend on how many follow.
constexpr std::size_t kSubspace = 32;
constexpr int kPowerRounds = 6;

// A column with nothing of its own, as where the data is flat, is replaced by a random one.
void orthonormalise(MatrixXd& columns, std::mt19937_64& random) {
    for (Eigen::Index at = 0; at < columns.cols();) {
        auto column = columns.col(at);
        const double before = column.norm();
        for (int pass = 0; pass < 2; ++pass)
            for (Eigen::Index earlier = 0; earlier < at; ++earlier)
                column -= columns.col(earlier).dot(column) * columns.col(earlier);
        if (column.norm() > 1e-10 * before + 1e-100) {
            column /= column.norm();
            ++at;
        } else {
            for (double& value : column) value = static_cast<double>(random()) * 0x1p-63 - 1;
        }
    }
}

}  // namespace

std::vector<double> PrincipalAxes::project(Point point) const {
    using Vector = Eigen::Map<const Eigen::VectorXd>;
    const auto dimension = std::ssize(mean);
    const Eigen::VectorXd offset = Vector(point.data(), dimension) - Vector(mean.data(), dimension);
    std::vector<double> projected(axes.size());
    for (std::size_t axis = 0; axis < projected.size(); ++axis)
        projected[axis] = Vector(axes[axis].data(), dimension).dot(offset);
    return projected;
}

PointSet PrincipalAxes::project(const PointSet& points) const {
    PointSet projected(axes.size());
    projected.reserve(points.size());
    for (std::size_t row = 0, rows = points.size(); row < rows; ++row) projected.append(project(points[row]));
    return projected;
}

// Subspace iteration on a sample: its cost grows with the dimension, not with its square or cube.
PrincipalAxes principalAxes(const PointSet& points, std::size_t count) {
    requirePoints(points, Metric::Euclidean, "the data");
    const auto dimension = static_cast<Eigen::Index>(points.dimension());
    const std::size_t samples = std::min(points.size(), kAxisSample);
    MatrixXd sample(dimension, samples);
    for (std::size_t at = 0; at < samples; ++at)
        std::ranges::copy(points[at * points.size() / samples],
                          sample.col(static_cast<Eigen::Index>(at)).data());
    const Eigen::VectorXd mean = sample.rowwise().mean();
    sample.colwise() -= mean;
    sample *= detail::scaleFor(sample.cwiseAbs().maxCoeff());

    std::mt19937_64 random(1);
    const Eigen::Index width = std::min(dimension, static_cast<Eigen::Index>(std::max(count, kSubspace)));
    MatrixXd subspace = MatrixXd::Zero(dimension, width);
    orthonormalise(subspace, random);
    MatrixXd along = sample.transpose() * subspace;
    for (int round = 0; round < kPowerRounds && width < dimension; ++round) {
        subspace = sample * along;
        orthonormalise(subspace, random);
        along = sample.transpose() * subspace;
    }
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(MatrixXd(along.transpose() * along));
    MatrixXd axes = subspace * solver.eigenvectors();

    PrincipalAxes result{{mean.begin(), mean.end()}, PointSet(points.dimension()), {}};
    const double variance = sample.squaredNorm();
    for (Eigen::Index at = width; at-- > 0 && result.axes.size() < count;) {
        // An axis has no direction of its own; this one keeps a picture of nearly flat data from being
        // mirrored.
        if (axes.col(at).maxCoeff() < -axes.col(at).minCoeff()) axes.col(at) *= -1;
        result.axes.append(Point(axes.col(at).data(), points.dimension()));
        result.shares.push_back(variance > 0 ? std::max(solver.eigenvalues()[at], 0.0) / variance : 0);
    }
    return result;
}

}  // namespace likeness::search
