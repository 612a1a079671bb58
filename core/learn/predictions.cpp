#include "core/learn/predictions.h"

#include <set>

#include "core/learn/wording.h"

namespace likeness::lessons {
namespace {

/// Goes through a run, and makes one prediction of each kind where that first fits.
class Predictor {
    Q_DECLARE_TR_FUNCTIONS(Predictor)

public:
    explicit Predictor(const Recording& recording) : recording_(recording), items_(recording.items()) {
        for (; step_ <= recording.lastStep(); ++step_)
            if (const crowd::Event* event = recording.eventAt(step_))
                std::visit([this](const auto& kind) { consider(kind); }, *event);
    }

    teaching::Predictions made;

private:
    enum class Kind { Opening, Replays, Pairs, VoteEnds, VoteGoesOn, Pivot, Halves, Collapse };

    bool isDue(Kind kind) { return step_ > 0 && !made.contains(step_) && asked_.insert(kind).second; }

    void offer(const teaching::Prediction& prediction) {
        if (prediction.choices.size() > 1) made[step_] = prediction;
    }

    void offerCount(const QString& question, qint64 right, const std::vector<qint64>& wrong,
                    const QString& reason) {
        QStringList others;
        for (const qint64 count : wrong)
            if (count >= 0) others << QString::number(count);
        offer(teaching::predictionOf(question, QString::number(right), others, reason));
    }

    void consider(const crowd::Answered& event) {
        using enum crowd::Purpose;
        const crowd::Purpose purpose = event.question.purpose;
        if ((purpose == LowerMatch || purpose == UpperMatch) && !items_.hasTypes && isDue(Kind::Opening))
            predictOpening();
        if (purpose == Replay && isDue(Kind::Replays)) predictReplays();
        if (purpose == Heat && isDue(Kind::Pairs)) predictPairs();
        // The other lessons build on these two, and would ask the same again.
        const Lesson lesson = recording_.scene().lesson();
        const bool teachesVotes = lesson == Lesson::Max || lesson == Lesson::Cluster;
        if (teachesVotes && !event.showOfHands && event.tally.unsure == 0 && event.tally.total() > 2)
            predictVote(event);
    }

    /// Asks for a count that the plan fixes, and that no counter shows.
    void predictOpening() {
        if (recording_.scene().answers) return;  // a class may abstain, or vote by hands
        const RunState state = before();
        const qint64 n = std::ssize(state.bracket.front());
        const int lower = state.plan.lowerLevels();
        const crowd::VoteRule rule = state.plan.levels.front();
        const bool hasBudget = recording_.settings().budget.has_value();
        if (!hasBudget && lower > 0 && lower < std::ssize(state.plan.levels)) {
            const qint64 trees = ((n - 1) >> lower) + 1;
            offerCount(
                tr("How many questions will the X-trees ask in all?"), n - trees, {trees, n / 2, n - 1, n},
                tr("Each question knocks one item out, and each of the %1 X-trees keeps one.").arg(trees));
        } else if (lower > 0 || (!hasBudget && rule.stopping == crowd::Stopping::Majority)) {
            offerCount(tr("How many questions will the lowest level ask?"), n / 2 * rule.mostAnswers,
                       {n / 2, n - 1, n * rule.mostAnswers},
                       tr("That is %1 × %2: a match for every two items, each under “%3”.")
                           .arg(n / 2)
                           .arg(rule.mostAnswers)
                           .arg(describe(rule)));
        }
    }

    void predictReplays() {
        const RunState state = before();
        qint64 replays = 0;
        for (int step = step_; step <= recording_.lastStep(); ++step) {
            const auto* answered = std::get_if<crowd::Answered>(recording_.eventAt(step));
            if (!answered) break;
            replays += answered->settled ? 1 : 0;
        }
        if (recording_.settings().budget) return;  // which may skip a match
        const qint64 n = std::ssize(state.bracket.front());
        offerCount(
            tr("The winner has left the tree. How many matches find the next?"), replays, {1, n / 2, n - 2},
            tr("Only the matches on the winner's path are played again, where two items are left to play."));
    }

    void predictPairs() {
        const RunState state = before();
        qint64 pairs = 0;
        for (const Tier::Group& heat : state.tiers.back().groups)
            pairs += std::ssize(heat.members) * (std::ssize(heat.members) - 1) / 2;
        const qint64 n = items_.size();
        offerCount(tr("How many pairs does the first round compare?"), pairs, {n - 1, n * (n - 1) / 2},
                   tr("Every two items of a heat meet, and items of different heats do not."));
    }

    void predictVote(const crowd::Answered& event) {
        const Kind kind = event.settled ? Kind::VoteEnds : Kind::VoteGoesOn;
        const bool fixed = recording_.settings().stopping == crowd::Stopping::Majority;
        if (asked_.contains(kind) || (fixed && event.settled)) return;
        const crowd::Question& question = event.question;
        const RunState state = before();
        const bool same = question.kind == crowd::QuestionKind::Same;
        const crowd::VoteRule rule =
            same ? state.rule : state.plan.levels[state.meetingOf(question.left, question.right).first - 1];
        // What is worth asking about a fixed majority is whether it goes on once its winner is certain.
        if ((fixed && std::max(event.tally.yes, event.tally.no) < rule.lead) || !isDue(kind)) return;
        const auto side = [&](bool yes) {
            if (same) return yes ? tr("“same”") : tr("“different”");
            return items_.names[yes ? question.left : question.right].left(40);
        };
        const bool next = event.answer == crowd::Answer::Yes;
        const int yes = event.tally.yes - (next ? 1 : 0);
        const int no = event.tally.no - (next ? 0 : 1);
        // The leader comes first, as on the picture's badge.
        offer({tr("%1 has %2 and %3 has %4. The next answer is for %5. Under “%6”, does that end the vote?")
                   .arg(side(yes >= no), QString::number(std::max(yes, no)), side(yes < no),
                        QString::number(std::min(yes, no)), side(next), describe(rule)),
               {tr("Yes"), tr("No")},
               event.settled ? 0 : 1,
               fixed ? tr("The winner is certain, but a fixed majority asks for all %1 answers at once.")
                           .arg(rule.mostAnswers)
                     : tr("The lead is now %1.").arg(std::abs(event.tally.yes - event.tally.no))});
    }

    void consider(const crowd::SweepBegan& event) {
        if (++sweeps_ != 2 || event.list.size() < 3 || !isDue(Kind::Pivot)) return;
        const auto name = [&](crowd::Item item) { return items_.names[item].left(40); };
        offer(teaching::predictionOf(tr("Which item is the next pivot?"), name(event.list[0]),
                                     {name(event.list[event.list.size() / 2]), name(event.list.back())},
                                     tr("The pivot is the first item that is left in the list.")));
    }

    void consider(const crowd::IntervalsHalved& event) {
        const qint64 halves = std::ssize(event.intervals);
        if (halves > 2 && isDue(Kind::Halves))
            offerCount(tr("The medians are found. How many intervals will the split leave?"), halves,
                       {halves - 1, 2 * halves}, tr("Every interval of two or more items is split in two."));
    }

    void consider(const crowd::Collapsed& event) {
        if (isDue(Kind::Collapse))
            offerCount(tr("%1 items were voted one type. How many of them stay in the list?")
                           .arg(event.items.size()),
                       1, {0, std::ssize(event.items)},
                       tr("One stays and stands for the rest, which link to it."));
    }

    void consider(const auto& /*event*/) {}

    RunState before() const { return recording_.stateAt(step_ - 1); }

    const Recording& recording_;
    const ItemSet& items_;
    int step_ = 0;
    int sweeps_ = 0;
    std::set<Kind> asked_;
};

}  // namespace

teaching::Predictions predictionsOf(const Recording& recording) {
    return Predictor(recording).made;
}

std::vector<int> milestonesOf(const Recording& recording) {
    std::vector<int> milestones;
    for (int step = 0; step <= recording.lastStep(); ++step) {
        const auto* answered = std::get_if<crowd::Answered>(recording.eventAt(step));
        const auto* next =
            step < recording.lastStep() ? std::get_if<crowd::Answered>(recording.eventAt(step + 1)) : nullptr;
        if (!answered || (answered->settled && (!next || next->question.round != answered->question.round)))
            milestones.push_back(step);
    }
    return milestones;
}

}  // namespace likeness::lessons
