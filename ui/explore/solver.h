#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "ui/common/latest_job.h"
#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Keeps findings in step with a changing scene, off the GUI thread.
///
/// A quick pass follows every change within a few milliseconds: the exact search on a budget, and whatever
/// else was quick the last time. Changes that arrive meanwhile wait for it, so a drag cannot starve it. When
/// the scene rests, the remaining parts are computed one by one, and any change cancels that.
class Solver : public QObject {
    Q_OBJECT

public:
    explicit Solver(QObject* parent = nullptr);

    void solve(const Scene& scene, Tracing tracing);

    /// The latest findings, which may belong to a slightly older scene.
    const Findings& findings() const { return findings_; }
    bool isCurrent() const { return !quickPass_.isRunning(); }
    /// Whether everything about the current scene is known.
    bool isSettled() const;

Q_SIGNALS:
    void updated();
    void failed(const QString& message);

private:
    /// The parts of the findings: the methods, in their order, and the rest.
    enum Part { kExact, kSingle, kFlexible, kSampled, kInversePhi, kBrute, kGeometry, kCurve, kParts };
    static_assert(kGeometry == kMethods.size());
    /// How long each part took when it last ran.
    using Costs = std::array<std::optional<double>, kParts>;

    struct Progress {
        Findings findings;
        Costs costs;
        std::shared_ptr<const SceneIndex> index;

        bool lacks(int part) const;
        void compute(int part, Budget budget, const std::stop_token& stop);
        void quickPass(const std::stop_token& stop);
    };

    void startQuickPass();
    void startIndexing();
    void refine();
    void take(Progress progress);
    std::optional<int> nextPart() const;

    Findings wanted_;
    Findings findings_;
    Costs costs_;
    std::shared_ptr<const SceneIndex> index_;
    bool approximationsReady_ = false;
    bool changedMeanwhile_ = false;
    bool exactHadSecondTry_ = false;
    QElapsedTimer quickPassAge_;
    QTimer rest_;
    LatestJob quickPass_;
    LatestJob indexing_;
    LatestJob refining_;
};

}  // namespace likeness::ui::explore
