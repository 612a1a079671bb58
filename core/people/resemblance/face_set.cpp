#include "core/people/resemblance/face_set.h"

#include "core/people/values/tuning.h"
#include "core/search/aggregate.h"

namespace likeness::people {
namespace {

/// One minus the mean of the nearest fraction `phi` of the distances.
float nearestSimilarity(std::span<float> distances, double phi) {
    const std::size_t support =
        std::min<std::size_t>(search::supportSize(phi, distances.size()), kTuning.mostNearest);
    return 1 - search::aggregateSmallest(distances, support, search::Aggregate::Sum) /
                   static_cast<float>(support);
}

template <class VectorOf>
float flexibleSimilarity(const Rows& few, const Rows& many, VectorOf vectorOf) {
    constexpr int kMostProbes = 12;
    std::array<Vector, FaceSet::kMostFaces> targets;
    std::ranges::transform(many, targets.begin(), vectorOf);
    std::array<float, kMostProbes> probed{};
    std::array<float, FaceSet::kMostFaces> distances{};
    const std::size_t probes = std::min(few.size(), probed.size());
    for (std::size_t i = 0; i < probes; ++i) {
        const Vector probe = vectorOf(few[i * few.size() / probes]);
        for (std::size_t j = 0; j < many.size(); ++j) distances[j] = 1 - dot(probe, targets[j]);
        probed[i] = 1 - nearestSimilarity({distances.data(), many.size()}, kTuning.nearestFraction);
    }
    return nearestSimilarity({probed.data(), probes}, 0.5);
}

}  // namespace

FaceSet::FaceSet(const FaceTable& table, const Metric& metric, Rows faces, float standsFor)
    : sample(countOf(faces) <= kMostFaces ? std::move(faces) : spreadOf(faces, kMostFaces)),
      size(standsFor),
      centre(table.dimension()),
      poorness(2) {
    for (const Row row : sample) {
        addTo(centre, metric.whitened(table, row));
        crowding += metric.crowding(table.vector(row)) / static_cast<float>(sample.size());
        poorness = std::min(poorness, table.poorness(row));
    }
    normalise(centre);
}

Features compare(const FaceTable& table, const Metric& metric, const FaceSet& a, const FaceSet& b) {
    const bool inOrder =
        std::pair(a.sample.size(), a.sample.front()) < std::pair(b.sample.size(), b.sample.front());
    const Rows& few = inOrder ? a.sample : b.sample;
    const Rows& many = inOrder ? b.sample : a.sample;
    const auto logSize = [](float size) { return std::log(std::min<float>(size, FaceSet::kMostFaces)); };
    Features features{};
    features[Constant] = 1;
    features[CentreCosine] = dot(a.centre, b.centre);
    features[NearestWhitened] =
        flexibleSimilarity(few, many, [&](Row row) { return metric.whitened(table, row); });
    const float raw = flexibleSimilarity(few, many, [&](Row row) { return table.vector(row); });
    features[NearestRaw] = std::max(metric.closeness(raw), -2.F);
    features[LogSmaller] = logSize(std::min(a.size, b.size));
    features[LogLarger] = logSize(std::max(a.size, b.size));
    features[Poorness] = std::max(a.poorness, b.poorness);
    features[Crowding] = (a.crowding + b.crowding) / 2;
    return features;
}

}  // namespace likeness::people
