#include "core/learn/presets.h"

#include "core/learn/recording.h"

namespace likeness::lessons {
namespace {

using crowd::ErrorModel;
using crowd::Problem;

Scene firstSeedWhere(Scene scene, bool (*shows)(const Recording&)) {
    while (!shows(Recording(scene))) ++scene.settings.seed;
    return scene;
}

bool survivesWrongAnswers(const Recording& recording) {
    return recording.isRight() && recording.stateAt(recording.lastStep()).wrongAnswers >= 2;
}

/// The level at which the true maximum lost, or 0.
int levelOfUpset(const Recording& recording) {
    const crowd::Item greatest = recording.items().truth.greatestFirst().front();
    const RunState state = recording.stateAt(recording.lastStep());
    for (int level = 1; level < std::ssize(state.bracket); ++level)
        if (std::ranges::count(state.bracket[level], greatest, &BracketNode::item) == 0) return level;
    return 0;
}

class Presets {
    Q_DECLARE_TR_FUNCTIONS(Presets)

public:
    static std::vector<Preset> all() {
        return {{tr("Failure: the maximum is knocked out early"), earlyKnockout},
                {tr("Failure: a persistent crowd that no majority fixes"), persistentCrowd},
                {tr("Failure: the crowd is worse than assumed"), overconfidence},
                {tr("Failure: a budget too small to see every item"), smallBudget},
                {tr("1,024 items for little more than 1,024 questions"), largeTournament},
                {tr("Fixed majorities, as published"), fixedMajorities},
                {tr("Errors by the gap in value"), valueGaps},
                {tr("Nine hotels: stars follow price"), hotels},
                {tr("Four types: too few for correlation to pay"), fewTypes},
                {tr("Correlation pays: 1,024 items in 128 types"), largeCorrelated},
                {tr("Partial correlation: strays are still placed"), strays}};
    }

    static Scene earlyKnockout() {
        return firstSeedWhere(
            {.settings = {.n = 16, .delta = 0.25, .error = ErrorModel::exponential()},
             .note =
                 tr("The maximum drew a close rival in its X-tree and lost on one answer. No later vote can "
                    "bring it back: this is the δ that the guarantee allows.")},
            [](const Recording& recording) { return levelOfUpset(recording) == 1; });
    }

    static Scene persistentCrowd() {
        return firstSeedWhere(
            {.settings = {.n = 8,
                          .delta = 0.01,
                          .error = ErrorModel::constant(0.25),
                          .stopping = crowd::Stopping::Majority},
             .crowd = ErrorModel::human(),
             .note = tr(
                 "Real people share their mistakes. A pair that looks the wrong way round fools nearly all "
                 "of them, so lowering δ buys larger majorities and the same wrong result.")},
            [](const Recording& recording) { return levelOfUpset(recording) == 2; });
    }

    static Scene overconfidence() {
        return firstSeedWhere(
            {.settings = {.problem = Problem::Cluster, .n = 18},
             .crowd = ErrorModel::constant(0.1),
             .note =
                 tr("The algorithm was told that the crowd never errs, so it asks once. One answer in ten is "
                    "wrong, and a single one spoils a cluster.")},
            [](const Recording& recording) { return !recording.isRight(); });
    }

    static Scene smallBudget() {
        return firstSeedWhere(
            {.settings = {.problem = Problem::TopK, .n = 16, .budget = 7},
             .note = tr("Seven questions can rank only eight of the sixteen items, so even a "
                        "crowd that never errs finds the maximum half the time.")},
            [](const Recording& recording) { return !recording.isRight(); });
    }

    static Scene largeTournament() {
        return {
            .settings = {.n = 1024, .error = ErrorModel::exponential()},
            .items = ItemStyle::Bars,
            .note = tr("X grows with n, so nearly every match is asked once. Set the error to Constant to "
                       "watch the X-trees vanish.")};
    }

    static Scene fixedMajorities() {
        return firstSeedWhere(
            {.settings = {.n = 8, .error = ErrorModel::constant(0.2), .stopping = crowd::Stopping::Majority},
             .note = tr("Every vote runs its full length, even when one side is far ahead. P "
                        "makes the votes sequential: fewer questions, more rounds.")},
            survivesWrongAnswers);
    }

    static Scene valueGaps() {
        return firstSeedWhere(
            {.settings = {.n = 32, .delta = 0.25, .error = ErrorModel::valueGap(2)},
             .items = ItemStyle::Bars,
             .note = tr("Here the crowd confuses bars of nearly the same height, whatever their "
                        "ranks. A larger scale blurs more of them.")},
            survivesWrongAnswers);
    }

    static Scene hotels() {
        return {.settings = {.problem = Problem::Correlated, .n = 9},
                .items = ItemStyle::Hotels,
                .note = tr(
                    "Hotels of one class cost about the same, so halving by price soon leaves intervals of "
                    "one class. With nine items that saves nothing yet.")};
    }

    static Scene fewTypes() {
        return {.settings = {.problem = Problem::Correlated, .n = 24},
                .items = ItemStyle::Bars,
                .population = {4, 1},
                .note = tr("Two halvings separate four types, but their medians cost more than four sweeps "
                           "of Algorithm 2 would.")};
    }

    static Scene largeCorrelated() {
        return {.settings = {.problem = Problem::Correlated, .n = 1024},
                .items = ItemStyle::Bars,
                .population = {128, 1},
                .note = tr("Seven halvings separate 128 types. Compare the questions asked with those of "
                           "Algorithm 2, which would sweep the list 128 times.")};
    }

    static Scene strays() {
        return {
            .settings = {.problem = Problem::Correlated, .n = 32},
            .items = ItemStyle::Bars,
            .population = {3, 0.8},
            .note = tr("A stray keeps its interval from collapsing. That costs questions but not the result, "
                       "because the last step joins what is left by type.")};
    }
};

}  // namespace

Scene earlyKnockout() {
    return Presets::earlyKnockout();
}

Scene persistentCrowd() {
    return Presets::persistentCrowd();
}

Scene valueGaps() {
    return Presets::valueGaps();
}

Scene survivingWrongAnswers(Scene scene) {
    return firstSeedWhere(std::move(scene), survivesWrongAnswers);
}

Scene openingScene(Lesson lesson) {
    const ErrorModel steep = ErrorModel::exponential();
    const ErrorModel careful = ErrorModel::constant(0.1);
    Scene scene;
    switch (lesson) {
        case Lesson::Max:
            scene.settings = {.n = 16, .delta = 0.25, .error = steep};
            break;
        case Lesson::TopK:
            scene.settings = {.problem = Problem::TopK, .n = 16, .k = 3, .delta = 0.25, .error = steep};
            break;
        case Lesson::Cluster:
            scene.settings = {.problem = Problem::Cluster, .n = 18, .delta = 0.25, .error = careful};
            break;
        case Lesson::Correlated:
            return {.settings = {.problem = Problem::Correlated, .n = 96},
                    .items = ItemStyle::Bars,
                    .population = {32, 1}};
        case Lesson::GroupTopK:
            scene.settings = {.problem = Problem::GroupTopK, .n = 18, .delta = 0.25, .error = careful};
            scene.population.types = 3;
            break;
        case Lesson::Budget:
            scene.settings = {
                .problem = Problem::TopK, .n = 16, .error = ErrorModel::constant(0.2), .budget = 36};
            break;
        case Lesson::FewRounds:
            scene.settings = {
                .problem = Problem::TopK, .n = 18, .delta = 0.25, .error = careful, .rounds = 3};
            break;
    }
    return survivingWrongAnswers(scene);
}

std::vector<Preset> presets() {
    return Presets::all();
}

}  // namespace likeness::lessons
