#include "core/learn/narration.h"

#include <QLocale>

#include <map>

#include "core/learn/wording.h"

namespace likeness::lessons {
namespace {

class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    Narrator(const Recording& recording, const RunState& state, bool truthShown)
        : recording_(recording), items_(recording.items()), state_(state), truthShown_(truthShown) {}

    QString operator()(const crowd::Answered& event) const {
        const crowd::Question& question = event.question;
        const crowd::Tally& tally = event.tally;
        const bool verdict = tally.verdict();
        const QString score =
            QString("%1:%2").arg(std::max(tally.yes, tally.no)).arg(std::min(tally.yes, tally.no));
        const QString outcome = question.kind == crowd::QuestionKind::Greater
                                    ? name(verdict ? question.left : question.right)
                                    : (verdict ? tr("“same”") : tr("“different”"));
        const bool wrong = truthShown_ && items_.truth.contradicts(question, verdict);
        QString vote;
        if (!event.settled)
            vote = tally.isLevel() ? tr("the vote is level at %1").arg(score)
                                   : tr("the vote stands at %1 for %2").arg(score, outcome);
        else if (tally.isLevel())
            vote = tr("the vote has no majority, so it counts for %1 by default").arg(outcome);
        else if (event.cutShort && verdict && question.purpose == crowd::Purpose::Recheck)
            vote = tr("the budget ends the vote at %1, too early for %2 to move up").arg(score, outcome);
        else if (event.cutShort)
            vote = tr("the budget ends the vote early, at %1 for %2").arg(score, outcome);
        else if (tally.total() == 1)
            vote = tr("that one answer decides");
        else
            vote = tr("the vote ends %1 for %2").arg(score, outcome);
        if (event.settled && wrong && !event.cutShort && !tally.isLevel() && tally.total() > 1)
            vote += tr(": the wrong decision");
        const QString sentence = tr("%1, and %2.").arg(whatWasSaid(event), vote);
        return question.purpose == crowd::Purpose::Recheck
                   ? tr("A spare question rechecks the result. %1").arg(sentence)
                   : sentence;
    }

    QString operator()(const crowd::TournamentDrawn& event) const {
        const int n = static_cast<int>(event.leaves.size());
        const int lower = event.plan.lowerLevels();
        if (recording_.settings().budget && n < items_.size())
            return tr("The budget covers only %1 of the %2 items, so they are drawn at random.")
                .arg(n)
                .arg(items_.size());
        if (n == 1) return tr("%1 has no rival, so there is nothing to ask.").arg(name(event.leaves.front()));
        if (recording_.settings().budget)
            return tr("The %1 items stand in random order. The levels' rules are a first plan, which is made "
                      "anew before each level.")
                .arg(n);
        if (lower == std::ssize(event.plan.levels))
            return tr("The %1 items stand in random order, and every match will be asked once.").arg(n);
        if (lower == 0)
            return tr("The %1 items stand in random order; X is 1, so even the first matches need a vote.")
                .arg(n);
        return tr("The %1 items stand in random order, in X-trees of %2 where each match is asked once.")
            .arg(n)
            .arg(1 << lower);
    }

    QString operator()(const crowd::WinnerTaken& event) const {
        if (recording_.settings().wanted() == 1) return tr("%1 has reached the root.").arg(name(event.item));
        return tr("%1 has reached the root and takes place %2.")
            .arg(name(event.item), QString::number(event.place + 1));
    }

    QString operator()(const crowd::HeatsDrawn& event) const {
        const QString dealt =
            event.heats.size() == 1
                ? tr("The last %1 items meet all against all (%2).").arg(event.heats[0].size())
                : tr("The items are dealt into %1 heats, whose questions all go out at once (%2).")
                      .arg(event.heats.size());
        return dealt.arg(describe(event.rule)) +
               (event.earlierWinners.empty() ? QString() : tr(" Pairs that have met keep their result."));
    }

    QString operator()(const crowd::HeatsDecided& event) const {
        return tr("The most wins go to %1.").arg(list(event.survivors));
    }

    QString operator()(const crowd::SweepBegan& event) const {
        if (event.list.size() == 1)
            return tr("Only %1 is left, so there is nothing to ask.").arg(name(event.list[0]));
        return tr("%1 is the pivot, and sweeps the rest of the list (%2).")
            .arg(name(event.list[0]), describe(event.rule));
    }

    QString operator()(const crowd::ClusterFormed& event) const {
        if (event.members.size() == 1)
            return tr("%1 matched nothing, and leaves the list by itself.").arg(name(event.members[0]));
        return tr("%1 leave the list as one cluster.").arg(list(event.members));
    }

    QString operator()(const crowd::PassBegan& event) const {
        return (state_.tiers.size() == 1
                    ? tr("All %1 items start as one interval, in no order.")
                    : tr("The list has halved, so a new pass takes its %1 items as one interval."))
            .arg(event.list.size());
    }

    QString operator()(const crowd::IntervalsHalved& event) const {
        return tr("Splitting at the medians leaves %1 intervals, with the lesser values on the left.")
            .arg(event.intervals.size());
    }

    QString operator()(const crowd::Collapsed& event) const {
        return tr("%1 were voted one type, so %2 now stands for them.")
            .arg(list(event.items), name(event.items[0]));
    }

    /// The other events are never a step of their own.
    QString operator()(const auto& /*event*/) const { return {}; }

    QString ending() const {
        if (items_.size() == 0)
            return tr("There are no items, so there is nothing to ask and nothing to return.");
        const crowd::Result& result = *recording_.result();
        const crowd::Settings& settings = recording_.settings();
        const QString count = QLocale().toString(static_cast<qint64>(result.questions));
        const QString cost = result.questions == 1 ? tr("1 question") : tr("%1 questions").arg(count);
        if (result.nobodyCouldTell())
            return tr("In %1 nobody could tell any pair, so there is no result.").arg(cost);
        QString found =
            result.groups.size() == 1 ? tr("1 cluster") : tr("%1 clusters").arg(result.groups.size());
        if (settings.problem == crowd::Problem::GroupTopK)
            found = (result.groups.size() == 1 ? tr("%1 of %2") : tr("%1 of each of %2"))
                        .arg(settings.k == 1 ? tr("the greatest") : tr("the top %1").arg(settings.k), found);
        if (crowd::isRanking(settings.problem)) found = list(result.ranking);
        const QString sentence = tr("After %1 the result is %2").arg(cost, found);
        QString judged = sentence + ".";
        if (truthShown_ && recording_.isRight()) judged = tr("%1, which is right.").arg(sentence);
        if (truthShown_ && !recording_.isRight())
            judged =
                tr("%1, which is wrong: %2.")
                    .arg(sentence, crowd::isRanking(settings.problem) ? faultOfRanking() : faultOfGroups());
        return judged + undecidedVotes() + unspentBudget();
    }

private:
    QString whatWasSaid(const crowd::Answered& event) const {
        const crowd::Question& question = event.question;
        const QString who = event.showOfHands            ? tr("The show of hands")
                            : recording_.scene().answers ? tr("The class")
                                                         : tr("The crowd");
        if (event.answer == crowd::Answer::Unsure)
            return (event.showOfHands ? tr("%1 is split on %2 and %3") : tr("%1 cannot tell about %2 and %3"))
                .arg(who, name(question.left), name(question.right));
        const bool yes = event.answer == crowd::Answer::Yes;
        return (truthShown_ && items_.truth.contradicts(question, yes) ? tr("%1 wrongly says that %2")
                                                                       : tr("%1 says that %2"))
            .arg(who, claim(question, yes));
    }

    /// Names a pair that touches the ranking, if one does.
    QString undecidedVotes() const {
        const crowd::Result& result = *recording_.result();
        if (result.undecided.empty()) return {};
        const auto isRanked = [&](crowd::Item item) {
            return std::ranges::find(result.ranking, item) != result.ranking.end();
        };
        const auto touching = std::ranges::find_if(result.undecided, [&](const auto& pair) {
            return isRanked(pair.first) || isRanked(pair.second);
        });
        const auto [first, second] =
            touching == result.undecided.end() ? result.undecided.front() : *touching;
        const QString pair = tr(" No majority decided between %1 and %2").arg(name(first), name(second));
        return result.undecided.size() == 1 ? pair + "."
                                            : pair + tr(", nor on %1 more.").arg(result.undecided.size() - 1);
    }

    QString unspentBudget() const {
        const crowd::Settings& settings = recording_.settings();
        if (!settings.budget || recording_.scene().forgetsVotes ||
            recording_.result()->questions == *settings.budget)
            return {};
        return tr(" Under the assumed errors, the rest of the budget could not change it.");
    }

    QString faultOfRanking() const {
        const crowd::Items& all = items_.truth.greatestFirst();
        const crowd::Items best(all.begin(), all.begin() + recording_.settings().wanted());
        const QString fault = tr("it should be %1").arg(list(best));
        const auto* drawn = std::get_if<crowd::TournamentDrawn>(recording_.eventAt(0));
        for (const crowd::Item item : best)
            if (drawn && std::ranges::count(drawn->leaves, item) == 0)
                return best.size() == 1 ? tr("%1, left out by the budget").arg(fault)
                                        : tr("%1, but the budget left %2 out").arg(fault, name(item));
        return fault;
    }

    QString faultOfGroups() const {
        const crowd::Truth& truth = items_.truth;
        const bool tops = recording_.settings().problem == crowd::Problem::GroupTopK;
        const std::vector<crowd::Items>& groups = tops ? state_.clusters : recording_.result()->groups;
        std::map<int, crowd::Item> firstOfType;
        for (const crowd::Items& group : groups) {
            for (const crowd::Item item : group)
                if (truth.type(item) != truth.type(group.front()))
                    return tr("%1 does not belong with %2").arg(name(item), name(group.front()));
            if (const auto [first, isNew] = firstOfType.emplace(truth.type(group.front()), group.front());
                !isNew)
                return tr("%1 belongs with %2").arg(name(group.front()), name(first->second));
        }
        return tr("the clusters are true, but a tournament was upset");
    }

    QString name(crowd::Item item) const {
        constexpr int kLongest = 40;
        const QString& whole = items_.names[item];
        return whole.size() > kLongest ? whole.left(kLongest - 1) + "…" : whole;
    }

    QString list(const crowd::Items& items) const {
        const std::size_t shown = items.size() > 4 ? 3 : items.size();
        QStringList names;
        for (std::size_t index = 0; index < shown; ++index) names << name(items[index]);
        if (shown < items.size()) names << tr("%1 more").arg(items.size() - shown);
        const QString last = names.takeLast();
        return names.isEmpty() ? last : tr("%1 and %2").arg(names.join(", "), last);
    }

    QString claim(const crowd::Question& question, bool yes) const {
        const QString left = name(question.left);
        const QString right = name(question.right);
        const bool faces = items_.style == ItemStyle::Faces;
        if (question.kind == crowd::QuestionKind::Same) {
            if (faces)
                return (yes ? tr("%1 and %2 show the same person") : tr("%1 and %2 show different people"))
                    .arg(left, right);
            return (yes ? tr("%1 and %2 share a type") : tr("%1 and %2 differ in type")).arg(left, right);
        }
        const QString pattern = !items_.hasTruth                    ? tr("%1 ranks above %2")
                                : faces                             ? tr("%1 looks older than %2")
                                : items_.style == ItemStyle::Hotels ? tr("%1 costs more than %2")
                                                                    : tr("%1 is greater than %2");
        return yes ? pattern.arg(left, right) : pattern.arg(right, left);
    }

    const Recording& recording_;
    const ItemSet& items_;
    const RunState& state_;
    bool truthShown_;
};

}  // namespace

QString narrate(const Recording& recording, int step, const RunState& state, bool truthShown) {
    const Narrator narrator(recording, state, truthShown);
    const crowd::Event* event = recording.eventAt(step);
    return event ? std::visit(narrator, *event) : narrator.ending();
}

}  // namespace likeness::lessons
