#include "core/learn/study.h"

#include "core/common/io/csv_writer.h"
#include "core/crowd/plan.h"
#include "core/crowd/theory.h"
#include "core/learn/lesson_text.h"
#include "core/learn/wording.h"

namespace likeness::lessons {
namespace {

using crowd::Experiment;
using Chart = Study::Chart;
using Measure = Study::Measure;

double theoryAt(const Experiment& experiment, Measure measure, double questions) {
    const crowd::Settings& settings = experiment.settings;
    if (measure == Measure::QuestionsPerItem) return questions / std::max(1, settings.n);
    if (!settings.budget) return 1 - settings.delta;
    const crowd::Planner planner(settings.n, settings.wanted(), settings.error, settings.stopping);
    if (*settings.budget < crowd::Planner::mostMatches(settings.n, settings.wanted())) return 0;
    return 1 - planner.risk(planner.forBudget(*settings.budget));
}

/// Adds the curve along which `vary(experiment, x)` changes `base`.
void addCurve(Chart& chart, Study::Curve curve, const Experiment& base, const std::vector<double>& xs,
              void (*vary)(Experiment&, double)) {
    for (const double x : xs) {
        Experiment experiment = base;
        vary(experiment, x);
        try {
            experiment.settings.validate();
        } catch (const std::invalid_argument&) {
            continue;
        }
        const double questions = crowd::questionBound(experiment.settings, experiment.population.types);
        if (questions > 4e6) continue;
        const int batch = std::clamp(static_cast<int>(1e5 / (questions + 1)), 1, chart.trialsWanted() / 10);
        curve.points.push_back({x, experiment, theoryAt(experiment, chart.measure, questions), batch});
    }
    chart.curves.push_back(std::move(curve));
}

class Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)

public:
    static Chart costOfErrorModels(Experiment base) {
        Chart chart{tr("Questions against n, by error model"), "n", Measure::QuestionsPerItem};
        const crowd::ErrorModel own = crowd::ErrorModel::parse(base.settings.error.name());
        const bool ownConstant = own.kind() == crowd::ErrorModel::Kind::Constant && own.parameter() > 0;
        std::vector models{ownConstant ? own : crowd::ErrorModel::constant(0.2), crowd::ErrorModel::linear(),
                           crowd::ErrorModel::exponential()};
        if (std::ranges::find(models, own) == models.end()) models.push_back(own);
        for (const crowd::ErrorModel& model : models) {
            base.settings.error = base.crowd = model;
            addCurve(chart, {describe(model), tr("bound, %1").arg(describe(model))}, base, sizes(4096),
                     setSize);
        }
        return chart;
    }

    static Chart costOfSize(const Experiment& base) {
        Chart chart{tr("Questions against n, with J = %1").arg(base.population.types), "n",
                    Measure::QuestionsPerItem};
        addCurve(chart, namedAfterAlgorithm(base), base, sizes(1024), setSize);
        return chart;
    }

    static Chart costOfTypes(Experiment base) {
        Chart chart{tr("nJ against n log J: 1,024 items, fully correlated"), tr("types J"),
                    Measure::QuestionsPerItem};
        // A worse crowd merges types by mistake, which would pass for a saving.
        if (base.crowd != base.settings.error)
            chart.title = tr("nJ against n log J: 1,024 items, with the crowd as assumed");
        base.crowd = base.settings.error;
        base.settings.n = 1024;
        base.population.correlation = 1;
        const auto setTypes = [](Experiment& experiment, double x) {
            experiment.population.types = static_cast<int>(x);
        };
        const std::vector<double> types{2, 4, 8, 16, 32, 64, 128};
        base.settings.problem = crowd::Problem::Cluster;
        addCurve(chart, {tr("Algorithm 2"), tr("Algorithm 2: nJ/2 votes")}, base, types, setTypes);
        base.settings.problem = crowd::Problem::Correlated;
        addCurve(chart, {tr("Algorithm 3"), tr("Algorithm 3: about 3n log 2J + J²/2 †")}, base, types,
                 setTypes);
        return chart;
    }

    static Chart successOfDelta(const Experiment& base) {
        Chart chart{tr("Success against δ, with n = %1").arg(base.settings.n), "δ", Measure::Success};
        addCurve(chart, {algorithmName(base.settings), tr("promised: 1 − δ")}, base, deltas(), setDelta);
        return chart;
    }

    static Chart costOfStopping(Experiment base) {
        Chart chart{tr("Questions against δ, with n = %1").arg(base.settings.n), "δ",
                    Measure::QuestionsPerItem};
        base.settings.stopping = crowd::Stopping::Sequential;
        addCurve(chart, {tr("sequential †"), tr("bound, sequential")}, base, deltas(), setDelta);
        base.settings.stopping = crowd::Stopping::Majority;
        addCurve(chart, {tr("fixed majority"), {}}, base, deltas(), setDelta);
        return chart;
    }

    static Chart successOfBudget(Experiment base) {
        Chart chart{tr("Success against the budget, with n = %1").arg(base.settings.n), tr("budget ÷ n"),
                    Measure::Success};
        const std::vector<double> budgets{0.5, 1, 1.5, 2, 3, 4, 6, 8, 12};
        const auto setBudget = [](Experiment& experiment, double x) {
            experiment.settings.budget = std::llround(x * experiment.settings.n);
        };
        // The budget can cut a sequential vote short, so the plan's risk bounds fixed majorities only.
        base.settings.stopping = crowd::Stopping::Sequential;
        addCurve(chart, {tr("sequential †"), {}}, base, budgets, setBudget);
        base.settings.stopping = crowd::Stopping::Majority;
        addCurve(chart, {tr("fixed majority"), tr("guarantee of its plan, before rechecks")}, base, budgets,
                 setBudget);
        return chart;
    }

    static Chart withoutBudget(Chart chart) {
        chart.title = tr("No budget: %1").arg(chart.title);
        return chart;
    }

    static Chart costOfRounds(Experiment base) {
        Chart chart{tr("Questions against rounds, with n = 256"), tr("rounds allowed"),
                    Measure::QuestionsPerItem};
        base.settings.n = 256;
        addCurve(chart, namedAfterAlgorithm(base), base, {1, 2, 3, 4, 6, 8},
                 [](Experiment& experiment, double x) { experiment.settings.rounds = static_cast<int>(x); });
        return chart;
    }

private:
    static Study::Curve namedAfterAlgorithm(const Experiment& base) {
        const QString name = algorithmName(base.settings);
        const bool estimate = base.settings.problem == crowd::Problem::Correlated;
        return {name, (estimate ? tr("estimate, %1") : tr("bound, %1")).arg(name)};
    }
    static std::vector<double> sizes(int most) {
        std::vector<double> all;
        for (int n = 16; n <= most; n *= 2) all.push_back(n);
        return all;
    }
    static std::vector<double> deltas() { return {0.01, 0.02, 0.05, 0.1, 0.2, 0.4}; }
    static void setSize(Experiment& experiment, double x) { experiment.settings.n = static_cast<int>(x); }
    static void setDelta(Experiment& experiment, double x) { experiment.settings.delta = x; }
};

}  // namespace

crowd::Estimate Study::Chart::estimate(const Point& point) const {
    if (measure == Measure::Success) return point.summary.successRate();
    const crowd::Estimate questions = point.summary.questions();
    const double n = std::max(1, point.experiment.settings.n);
    return {questions.value / n, questions.low / n, questions.high / n};
}

Study::Study(Scene scene) {
    scene.answers.reset();
    Experiment base{scene.settings, scene.crowd.value_or(scene.settings.error), scene.population};
    const ItemSet items(scene);
    base.settings.n = items.size();
    base.settings.budget.reset();
    Experiment ownItems = base;
    if (!scene.generatesItems()) {
        base.population.types = ownItems.population.types = items.typeCount;
        ownItems.items = items.truth;
        ownItems.settings.error = base.settings.error.withSpacing(items.truth.spacing());
    }
    ownItems.settings.validate();

    const Chart success = Charts::successOfDelta(ownItems);
    const Lesson lesson = scene.lesson();
    title_ = textOf(lesson).title;
    scene.settings.budget.reset();
    setting_ = describeSettings(scene, items, true);
    switch (lesson) {
        case Lesson::Max:
        case Lesson::TopK:
            charts_ = {Charts::costOfErrorModels(base), success, Charts::costOfStopping(ownItems)};
            break;
        case Lesson::Budget:
            charts_ = {Charts::successOfBudget(ownItems), Charts::withoutBudget(success),
                       Charts::withoutBudget(Charts::costOfErrorModels(base))};
            break;
        case Lesson::FewRounds:
            charts_ = {Charts::costOfRounds(base), success, Charts::costOfErrorModels(base)};
            break;
        default:
            charts_ = {Charts::costOfTypes(base), success, Charts::costOfSize(base)};
    }
    for (const Chart& chart : charts_)
        for (const Curve& curve : chart.curves)
            trialsWanted_ += chart.trialsWanted() * std::ssize(curve.points);
}

void Study::advance(const std::stop_token& stop) {
    for (Chart& chart : charts_)
        for (Curve& curve : chart.curves)
            for (Point& point : curve.points) {
                const int trials = std::min(point.batch, chart.trialsWanted() - point.summary.trials());
                trialsDone_ -= point.summary.trials();
                point.summary = crowd::runTrials(point.experiment, trials, point.summary, stop);
                trialsDone_ += point.summary.trials();
            }
}

QByteArray Study::csv() const {
    io::CsvWriter csv({"chart", "curve", "x_name", "x", "measure", "trials", "mean", "low_95", "high_95",
                       "theory", "theory_name", "algorithm", "settings"});
    for (const Chart& chart : charts_)
        for (const Curve& curve : chart.curves)
            for (const Point& point : curve.points) {
                if (point.summary.trials() == 0) continue;
                const crowd::Estimate estimate = chart.estimate(point);
                csv.addRow({chart.title, curve.name, chart.xLabel, point.x,
                            chart.measure == Measure::Success ? "success rate" : "questions per item",
                            point.summary.trials(), estimate.value, estimate.low, estimate.high,
                            curve.theoryName.isEmpty() ? QVariant() : point.theory, curve.theoryName,
                            algorithmName(point.experiment.settings), setting_});
            }
    return csv.bytes();
}

}  // namespace likeness::lessons
