#include "ui/explore/solver.h"

#include "core/common/io/system.h"

namespace likeness::ui::explore {
namespace {

using namespace std::chrono_literals;

constexpr auto kQuickPassBudget = 3ms;
constexpr auto kSecondBudget = 250ms;
constexpr auto kRest = 60ms;
constexpr double kQuickPassExtrasMs = 5;
constexpr qint64 kStuckQuickPassMs = 250;
/// Up to this many coordinates, an edited P is indexed anew for every quick pass.
constexpr std::size_t kMostValuesIndexedAtOnce = 40'000;

bool isQuickToIndex(const Scene& scene) {
    return scene.size() * scene.dimension() <= kMostValuesIndexedAtOnce;
}

bool haveSameCurve(const Scene& a, const Scene& b) {
    return a.hasSameData(b) && a.query.aggregate == b.query.aggregate && a.beta == b.beta &&
           a.query.group == b.query.group && a.query.weights == b.query.weights;
}

}  // namespace

bool Solver::Progress::lacks(int part) const {
    if (part == kGeometry)
        return !findings.geometry && !findings.scene.query.group.empty() && !findings.scene.roads;
    if (!findings.scene.isSearchable() || !findings.obstacle.isEmpty()) return false;
    if (part == kCurve) return !findings.curve;
    return !findings.outcomes[part] && applies(kMethods[part], findings.scene);
}

void Solver::Progress::compute(int part, Budget budget, const std::stop_token& stop) {
    QElapsedTimer timer;
    timer.start();
    if (part == kGeometry)
        findGeometry(findings);
    else if (part == kCurve)
        findCurve(findings, *index, stop);
    else
        runMethod(findings, kMethods[part], *index, budget, stop);
    costs[part] = static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void Solver::Progress::quickPass(const std::stop_token& stop) {
    const Scene& scene = findings.scene;
    if (scene.isSearchable()) {
        if (!index && ((scene.isAsOpened() && scene.data->hasIndex()) || isQuickToIndex(scene)))
            index = std::make_shared<SceneIndex>(scene, stop);
        index ? compute(kExact, kQuickPassBudget, stop)
              : runExactBeforeIndex(findings, kQuickPassBudget, stop);
    }
    if (scene.roads) return;  // anything more would take another search
    // A small scene is always done whole, so that one slow moment does not make its layers blink.
    const bool small = isQuickToIndex(scene) && scene.query.group.size() * scene.dimension() <= 64;
    const Outcome* exact = findings.outcome(Method::Exact);
    double spent = exact && !exact->complete ? kQuickPassExtrasMs - 1 : 0;
    for (const int part : {kGeometry, kSingle, kInversePhi, kSampled, kFlexible, kBrute, kCurve}) {
        if (!lacks(part) || (!index && part != kGeometry)) continue;
        if (!small && (!costs[part] || spent + *costs[part] > kQuickPassExtrasMs)) continue;
        compute(part, {}, stop);
        spent += *costs[part];
    }
}

Solver::Solver(QObject* parent) : QObject(parent) {
    rest_.setSingleShot(true);
    rest_.setInterval(kRest);
    connect(&rest_, &QTimer::timeout, this, &Solver::refine);
    for (LatestJob* job : {&quickPass_, &indexing_, &refining_})
        connect(job, &LatestJob::failed, this, &Solver::failed);
}

void Solver::solve(const Scene& scene, Tracing tracing) {
    refining_.cancel();
    rest_.stop();
    exactHadSecondTry_ = false;
    if (!scene.hasSameData(wanted_.scene)) {
        indexing_.cancel();
        index_.reset();
        approximationsReady_ = false;
    }
    const bool otherData = scene.data != wanted_.scene.data || scene.roads != wanted_.scene.roads;
    if (otherData || (quickPass_.isRunning() && quickPassAge_.hasExpired(kStuckQuickPassMs))) {
        quickPass_.cancel();
        costs_ = {};
    }
    wanted_ = {scene, tracing};
    changedMeanwhile_ = quickPass_.isRunning();
    if (!changedMeanwhile_) startQuickPass();
    if (!otherData) return;
    findings_ = wanted_;
    Q_EMIT updated();
}

void Solver::startQuickPass() {
    Progress progress{wanted_, costs_, index_};
    if (haveSameCurve(wanted_.scene, findings_.scene)) progress.findings.curve = findings_.curve;
    if (const Outcome* exact = findings_.outcome(Method::Exact); exact && !exact->complete)
        progress.findings.lastAnswer = findings_.lastAnswer;
    // Until nanoflann's tree is built, whatever needs it is anything but quick.
    for (int part = 0; part < kParts; ++part)
        if (!approximationsReady_ && !isQuickToIndex(wanted_.scene) && part != kGeometry)
            progress.costs[part].reset();
    changedMeanwhile_ = false;
    quickPassAge_.start();
    quickPass_.start(
        [progress = std::move(progress)](const std::stop_token& stop) mutable {
            io::yieldToTheWindow();
            progress.quickPass(stop);
            return std::move(progress);
        },
        [this](Progress quick) {
            take(std::move(quick));
            changedMeanwhile_ ? startQuickPass() : rest_.start();
            Q_EMIT updated();
        });
}

void Solver::take(Progress progress) {
    if (!index_ && progress.findings.scene.hasSameData(wanted_.scene)) index_ = progress.index;
    findings_ = std::move(progress.findings);
    costs_ = progress.costs;
}

/// A job of its own, because a change of Q must not cancel seconds of work on P.
void Solver::startIndexing() {
    indexing_.start(
        [scene = wanted_.scene, index = index_](const std::stop_token& stop) {
            if (!index) return std::make_shared<const SceneIndex>(scene, stop);
            if (!scene.roads) index->index.prepareApproximations(stop);
            return index;
        },
        [this](std::shared_ptr<const SceneIndex> index) {
            approximationsReady_ = index == index_;
            index_ = std::move(index);
            if (isCurrent() && !rest_.isActive()) refine();
        });
}

std::optional<int> Solver::nextPart() const {
    const Progress progress{findings_, costs_, index_};
    const Outcome* exact = findings_.outcome(Method::Exact);
    const bool exactIsOpen = index_ && findings_.scene.isSearchable() && findings_.obstacle.isEmpty() &&
                             !(exact && exact->isFinal());
    if (exactIsOpen && !exactHadSecondTry_) return kExact;
    if (progress.lacks(kGeometry)) return kGeometry;
    for (const int part : {kSingle, kInversePhi, kSampled, kFlexible})
        if (approximationsReady_ && progress.lacks(part)) return part;
    if (exactIsOpen) return kExact;
    for (const int part : {kCurve, kBrute})
        if (approximationsReady_ && progress.lacks(part)) return part;
    return std::nullopt;
}

void Solver::refine() {
    if (wanted_.scene.candidateCount() > 0 && !approximationsReady_ && !indexing_.isRunning())
        startIndexing();
    const std::optional<int> part = nextPart();
    if (!part || refining_.isRunning()) return;
    Budget budget;
    if (*part == kExact && !std::exchange(exactHadSecondTry_, true)) budget = kSecondBudget;
    refining_.start(
        [progress = Progress{findings_, costs_, index_}, part, budget](const std::stop_token& stop) mutable {
            progress.compute(*part, budget, stop);
            return std::move(progress);
        },
        [this](Progress refined) {
            take(std::move(refined));
            refine();
            Q_EMIT updated();
        });
}

bool Solver::isSettled() const {
    const Progress progress{findings_, costs_, index_};
    for (int part = 0; part < kParts; ++part)
        if (progress.lacks(part)) return false;
    const Outcome* exact = findings_.outcome(Method::Exact);
    return isCurrent() && (!exact || exact->isFinal());
}

}  // namespace likeness::ui::explore
