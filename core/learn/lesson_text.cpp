#include "core/learn/lesson_text.h"

#include <algorithm>
#include <array>

namespace likeness::lessons {
namespace {

class LessonTexts {
    Q_DECLARE_TR_FUNCTIONS(LessonTexts)
    using enum Milestone;
    using enum crowd::Purpose;

public:
    static LessonText max() {
        return {tr("Max"),
                tr("The maximum, by tournament (Algorithm 1)"),
                tr("Early on the maximum meets far weaker rivals, so one answer will do. Only the matches "
                   "above the X-trees need a vote."),
                {{0, tr("put the items in random order"), {TournamentDrawn}},
                 {0, tr("for each level $L$, from the leaves:")},
                 {1, tr("if $L ≤ log X$: ask once at each node"), {LowerMatch}},
                 {1, tr("else: take a vote at each node"), {UpperMatch}},
                 {1, tr("move the winners up")},
                 {0, tr("return the item at the root"), {WinnerTaken, Finished}}}};
    }

    static LessonText topK() {
        return {
            tr("Top-k"),
            tr("The top k, by replaying the winner's path †"),
            tr("The runner-up lost to nobody but the winner. So each further place costs one path through "
               "the tree, not a new tournament."),
            {{0, tr("put the items in random order"), {TournamentDrawn}},
             {0, tr("play the tournament, for $δ/k$:")},
             {1, tr("inside the X-trees, ask once"), {LowerMatch}},
             {1, tr("above them, take a vote"), {UpperMatch}},
             {0, tr("$k$ times:")},
             {1, tr("take out the item at the root"), {WinnerTaken}},
             {1, tr("replay the matches on its path †"), {Replay}},
             {0, tr("return them in that order"), {Finished}}}};
    }

    static LessonText cluster() {
        return {tr("Cluster"),
                tr("Clustering by sweeps (Algorithm 2)"),
                tr("One sweep of the list finds one whole cluster, so $J$ types cost at most $nJ$ decisions. "
                   "Every one of them has to be right."),
                {{0, tr("while the list is not empty:")},
                 {1, tr("the first item is the pivot"), {SweepBegan}},
                 {1, tr("for each other item:")},
                 {2, tr("vote: same type as the pivot?"), {Sweep}},
                 {1, tr("the pivot and its matches leave the list as a cluster"), {ClusterFormed}},
                 {0, tr("return the clusters"), {Finished}}}};
    }

    static LessonText correlated() {
        return {tr("Correlated"),
                tr("Clustering where type follows value (Algorithm 3)"),
                tr("If each type is a run of values, only $J$ intervals can straddle a border. After about "
                   "$log J$ halvings most hold one type and collapse. The medians are costly, so this beats "
                   "Algorithm 2 only with a few dozen types."),
                {{0, tr("until every interval is one item:")},
                 {1, tr("make the list one interval"), {PassBegan}},
                 {1, tr("until the list has halved:")},
                 {2, tr("find each interval's median"), {Median}},
                 {2, tr("split the interval there"), {IntervalsHalved}},
                 {2, tr("vote: is a half all one type?"), {Uniformity}},
                 {2, tr("if so, keep one item of it"), {Collapsed}},
                 {0, tr("join neighbours of one type †"), {Neighbours}},
                 {0, tr("join the rest by Algorithm 2 †"), {SweepBegan, Sweep, ClusterFormed}},
                 {0, tr("return the clusters"), {Finished}}}};
    }

    static LessonText groupTopK() {
        return {
            tr("Top of each"),
            tr("The top k of each cluster, in one pass"),
            tr("GROUP BY with a maximum, such as the latest photo of each person: every cluster plays its "
               "tournament as it leaves the list."),
            {{0, tr("while the list is not empty:")},
             {1, tr("the first item is the pivot"), {SweepBegan}},
             {1, tr("sweep the list: same type?"), {Sweep}},
             {1, tr("the matches leave as a cluster"), {ClusterFormed}},
             {1, tr("play the cluster's tournament †"), {TournamentDrawn, LowerMatch, UpperMatch, Replay}},
             {1, tr("keep its $k$ greatest"), {WinnerTaken}},
             {0, tr("return each cluster's $k$ greatest"), {Finished}}}};
    }

    static LessonText budget() {
        return {tr("Budget"),
                tr("The best answer within a budget †"),
                tr("Before each level, the questions left go where they remove the most risk. A vote ends "
                   "early where it would starve the later ones."),
                {{0, tr("draw as many items as the budget covers, in random order"), {TournamentDrawn}},
                 {0, tr("for each level, from the leaves:")},
                 {1, tr("share out the questions left")},
                 {1, tr("play each node by the level's rule"), {LowerMatch, UpperMatch}},
                 {0, tr("$k$ times: take out the root"), {WinnerTaken}},
                 {1, tr("and replay its path"), {Replay}},
                 {0, tr("while questions are left: recheck the closest votes"), {Recheck}},
                 {0, tr("return them in that order"), {Finished}}}};
    }

    static LessonText fewRounds() {
        return {tr("Few rounds"),
                tr("The top k in a few rounds †"),
                tr("A crowd answers many questions at once, so the waiting is in the rounds. Heats of all "
                   "against all trade questions for rounds."),
                {{0, tr("for each round allowed:")},
                 {1, tr("deal the items into heats"), {HeatsDrawn}},
                 {1, tr("ask about every pair of a heat at once, with a fixed majority"), {Heat}},
                 {1, tr("each heat's best $k$ go on"), {HeatsDecided}},
                 {0, tr("return the last heat's best $k$"), {Finished}}}};
    }
};

}  // namespace

StepKind kindOfStep(const crowd::Event* event) {
    using enum Milestone;
    if (!event) return Finished;
    if (const auto* answered = std::get_if<crowd::Answered>(event)) return answered->question.purpose;
    if (std::holds_alternative<crowd::WinnerTaken>(*event)) return WinnerTaken;
    if (std::holds_alternative<crowd::HeatsDrawn>(*event)) return HeatsDrawn;
    if (std::holds_alternative<crowd::HeatsDecided>(*event)) return HeatsDecided;
    if (std::holds_alternative<crowd::SweepBegan>(*event)) return SweepBegan;
    if (std::holds_alternative<crowd::ClusterFormed>(*event)) return ClusterFormed;
    if (std::holds_alternative<crowd::PassBegan>(*event)) return PassBegan;
    if (std::holds_alternative<crowd::IntervalsHalved>(*event)) return IntervalsHalved;
    if (std::holds_alternative<crowd::Collapsed>(*event)) return Collapsed;
    return TournamentDrawn;
}

std::vector<teaching::CodeLine> LessonText::code() const {
    std::vector<teaching::CodeLine> lines;
    lines.reserve(pseudocode.size());
    for (const Line& line : pseudocode) lines.push_back({line.indent, line.text});
    return lines;
}

int LessonText::lineFor(StepKind kind) const {
    const auto line = std::ranges::find_if(pseudocode, [kind](const Line& candidate) {
        return std::ranges::find(candidate.kinds, kind) != candidate.kinds.end();
    });
    return line == pseudocode.end() ? -1 : static_cast<int>(line - pseudocode.begin());
}

LessonText textOf(Lesson lesson) {
    constexpr std::array<LessonText (*)(), kLessonCount> kTexts{
        LessonTexts::max,       LessonTexts::topK,   LessonTexts::cluster,  LessonTexts::correlated,
        LessonTexts::groupTopK, LessonTexts::budget, LessonTexts::fewRounds};
    return kTexts[static_cast<int>(lesson)]();
}

}  // namespace likeness::lessons
