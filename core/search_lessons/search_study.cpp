#include "core/search_lessons/search_study.h"

#include <QRandomGenerator>

#include "core/common/io/csv_writer.h"
#include "core/explore/results/wording.h"
#include "core/explore/scene/generators.h"

namespace likeness::explore {

void SearchStudy::Mean::add(double value) {
    const double deviation = value - mean_;
    mean_ += deviation / ++count_;
    squaredDeviations_ += deviation * (value - mean_);
}

double SearchStudy::Mean::halfWidth() const {
    return count_ < 2 ? 0 : 1.96 * std::sqrt(squaredDeviations_ / (count_ - 1) / count_);
}

SearchStudy::SearchStudy(const Scene& scene, const std::stop_token& stop)
    : scene_(scene), generatesPoints_(scene.candidateCount() < kFewestPoints) {
    constexpr std::size_t kUsualGroupSize = 200;
    if (generatesPoints_) {
        scene_ = generate({Spread::Clustered, 50'000}, stop).scene;
        scene_.query.aggregate = scene.query.aggregate;
        std::tie(scene_.beta, scene_.epsilon, scene_.lambda) =
            std::tie(scene.beta, scene.epsilon, scene.lambda);
    }
    scene_.answers = 1;
    index_ = std::make_shared<const SceneIndex>(scene_, stop);
    for (const double phi : {0.1, 0.2, 0.4, 0.6, 0.8, 1.0}) points_.push_back({phi, kUsualGroupSize});
    pointsOverPhi_ = points_.size();
    for (std::size_t size = 8; size <= 512; size *= 2)
        points_.push_back({scene.query.phi < 1 ? scene.query.phi : 0.5, size});
}

search::Query SearchStudy::drawQuery(const Point& point) const {
    const search::PointSet& data = index_->index.points();
    QRandomGenerator chance(trialsDone_ + 1);
    const auto anyPoint = [&] { return data[chance.bounded(quint64{data.size()})]; };
    const search::Point centre = anyPoint();
    std::vector<double> coordinates;
    for (std::size_t member = 0; member < point.groupSize; ++member) {
        const search::Point toward = anyPoint();
        for (std::size_t axis = 0; axis < centre.size(); ++axis)
            coordinates.push_back(std::midpoint(centre[axis], toward[axis]));
    }
    return {search::PointSet(centre.size(), std::move(coordinates)), scene_.query.aggregate, point.phi};
}

void SearchStudy::advance(const std::stop_token& stop) {
    Point& point = points_[trialsDone_ % points_.size()];
    Findings findings{scene_, {}};
    findings.scene.query = drawQuery(point);
    for (const Method method : kCompared) runMethod(findings, method, *index_, {}, stop);
    for (std::size_t at = 0; at < kCompared.size(); ++at) {
        // There is no ratio to an optimum of 0, which only a P with many equal points has.
        if (const double ratio = findings.ratio(kCompared[at]).value_or(NAN); std::isfinite(ratio))
            point.ratios[at].add(ratio);
        point.logMilliseconds[at].add(
            std::log(std::max(1e-6, findings.outcome(kCompared[at])->milliseconds)));
    }
    ++trialsDone_;
}

QByteArray SearchStudy::csv() const {
    io::CsvWriter csv({"varied", "phi", "group_size", "method", "trials", "mean_ratio", "ratio_within_95",
                       "geometric_mean_ms", "ms_factor_95"});
    for (const Point& point : points_)
        for (std::size_t at = 0; at < kCompared.size() && point.logMilliseconds[at].count() > 0; ++at)
            csv.addRow({&point < overGroupSize().data() ? "phi" : "group_size", point.phi,
                        qulonglong{point.groupSize}, methodName(kCompared[at], scene_.query.aggregate),
                        point.logMilliseconds[at].count(), point.ratios[at].value(),
                        point.ratios[at].halfWidth(), std::exp(point.logMilliseconds[at].value()),
                        std::exp(point.logMilliseconds[at].halfWidth())});
    return csv.bytes();
}

}  // namespace likeness::explore
