#include "core/learn/hand_run.h"

#include <QRandomGenerator>

#include <map>

#include "core/learn/wording.h"

namespace likeness::lessons {
namespace {

constexpr int kMostVotesByHand = 70;
constexpr int kMostAnswersInARow = 36;
constexpr int kMostItemsToHalve = 128;

struct Vote {
    crowd::Question question;
    /// For a match, where it stands: "level 2, match 1".
    QString place;
    QStringList answers{};
    crowd::Tally tally{};
};

class HandRun {
    Q_DECLARE_TR_FUNCTIONS(HandRun)

public:
    explicit HandRun(const Recording& recording)
        : recording_(recording),
          items_(recording.items()),
          settings_(recording.settings()),
          chance_(static_cast<quint32>(settings_.seed)) {}

    std::vector<Exercise> exercises() {
        if (settings_.problem == crowd::Problem::Correlated) return halvings();
        if (recording_.result()->questions > kMostVotesByHand * kMostAnswersInARow) return {};
        listVotes();
        const auto isLong = [](const Vote& vote) { return vote.answers.size() > kMostAnswersInARow; };
        const std::vector<Vote>& votes = items_.hasTypes ? sweeps_ : matches_;
        if (votes.empty() || sweeps_.size() + matches_.size() > kMostVotesByHand ||
            std::ranges::any_of(votes, isLong))
            return {};
        if (!items_.hasTypes) return {settings_.rounds ? heats() : tournament()};
        if (matches_.empty()) return {sweeps()};
        return {sweeps(), tournamentsOfClusters()};
    }

private:
    void listVotes() {
        std::map<std::pair<crowd::Item, crowd::Item>, std::size_t> open;
        std::size_t number = 0;
        for (int step = 0; step < recording_.lastStep(); ++step) {
            const crowd::Event* event = recording_.eventAt(step);
            if (const auto* drawn = std::get_if<crowd::TournamentDrawn>(event)) {
                draws_.push_back(drawn->leaves);
                winners_.emplace_back();
            }
            if (const auto* taken = std::get_if<crowd::WinnerTaken>(event))
                winners_.back().push_back(taken->item);
            const auto* answered = std::get_if<crowd::Answered>(event);
            if (!answered || answered->question.purpose == crowd::Purpose::Recheck) continue;
            const crowd::Question& question = answered->question;
            const bool same = question.kind == crowd::QuestionKind::Same;
            std::vector<Vote>& votes = same ? sweeps_ : matches_;
            const auto [entry, isNew] = open.try_emplace({question.left, question.right}, votes.size());
            if (isNew)
                votes.push_back({question, same || settings_.rounds ? QString() : placeOf(question, step)});
            Vote& vote = votes[entry->second];
            const QString letters = same ? "NY?" : "RL?";
            const Reply hands = answered->showOfHands ? (*recording_.scene().answers)[number] : Reply{};
            vote.answers
                << (answered->showOfHands
                        ? QString("%1×%2 %3×%4").arg(hands.yes).arg(letters[1]).arg(hands.no).arg(letters[0])
                        : QString(letters[static_cast<int>(answered->answer)]));
            vote.tally = answered->tally;
            ++number;
            if (answered->settled) open.erase(entry);
        }
    }

    QString placeOf(const crowd::Question& question, int step) const {
        const auto [level, index] = recording_.stateAt(step).meetingOf(question.left, question.right);
        const QString match = (question.purpose == crowd::Purpose::Replay ? tr("replay: level %1, match %2")
                                                                          : tr("level %1, match %2"))
                                  .arg(level)
                                  .arg(index + 1);
        return items_.hasTypes ? tr("cluster %1, %2").arg(draws_.size()).arg(match) : match;
    }

    /// Adds the table of votes, and its key. With `spare`, the rows are equally long and more than are
    /// needed, so that they give away neither a vote's rule nor the number of votes.
    void addVotes(Exercise& exercise, const std::vector<Vote>& votes, bool spare) {
        const bool same = votes.front().question.kind == crowd::QuestionKind::Same;
        const QString letters = same ? "NY" : "RL";
        teaching::Table sheet{
            {tr("vote"), tr("left"), tr("right"), tr("answers"), tr("tally"), tr("decision")}};
        teaching::Table key = sheet;
        qsizetype length = 0;
        for (const Vote& vote : votes) length = std::max(length, vote.answers.size() + 2);
        const std::size_t rows = votes.size() + (spare ? 1 + chance_.bounded(3) : 0);
        for (std::size_t row = 0; row < rows; ++row) {
            const Vote* vote = row < votes.size() ? &votes[row] : nullptr;
            const QString label =
                vote && !spare && !vote->place.isEmpty() ? vote->place : QString::number(row + 1);
            QStringList answers = vote ? vote->answers : QStringList();
            const bool leaning = vote ? vote->tally.verdict() : chance_.bounded(2) == 0;
            while (spare && answers.size() < length)
                answers << letters[leaning == (chance_.bounded(5) > 0) ? 1 : 0];
            sheet.push_back({label, {}, {}, answers.join(' '), {}, {}});
            if (vote)
                key.push_back({label, items_.names[vote->question.left], items_.names[vote->question.right],
                               vote->answers.join(' '),
                               QString("%1:%2").arg(vote->tally.yes).arg(vote->tally.no), decisionOf(*vote)});
        }
        exercise.given += same ? tr(" The pivot is on the left, and Y means the same type.")
                               : tr(" L means that the left item is the greater, and R the right one.");
        exercise.given +=
            spare ? tr(" Each pair that meets takes the next row, even if it is asked only once. Read its "
                       "answers from the left, and stop as "
                       "soon as the rule that you found says so. Some answers and rows are spare.")
                  : tr(" Each row holds all the answers of one vote. A tied vote counts as %1.")
                        .arg(letters[0]);
        exercise.tables.push_back(sheet);
        exercise.answerTables.push_back(key);
    }

    QString decisionOf(const Vote& vote) const {
        const bool yes = vote.tally.verdict();
        if (vote.question.kind == crowd::QuestionKind::Same) return yes ? tr("same") : tr("different");
        return items_.names[yes ? vote.question.left : vote.question.right];
    }

    /// A class may abstain or vote by hands, and a budget ends votes early: no rule can be applied to those.
    bool followsTheRules() const { return !recording_.scene().answers && !settings_.budget; }

    teaching::Table listed(const QString& name, const crowd::Items& list) const {
        return {{name, namesOf(list, items_)}};
    }

    teaching::Table numbered(const QString& name, const std::vector<crowd::Items>& groups) const {
        teaching::Table table{{tr("cluster"), name}};
        for (const crowd::Items& group : groups)
            table.push_back({QString::number(table.size()), namesOf(group, items_)});
        return table;
    }

    static QString questionsIn(const std::vector<Vote>& votes) {
        qsizetype questions = 0;
        for (const Vote& vote : votes) questions += vote.answers.size();
        return tr("It takes %1 votes and %2 questions.").arg(votes.size()).arg(questions);
    }

    QString treeRules() const {
        return tr("Neighbours meet, level by level and from left to right. An item without a rival moves "
                  "up.") +
               (settings_.wanted() > 1
                    ? tr(" Each winner then leaves the tree, and the matches on its path are "
                         "played again from the leaf up.")
                    : QString());
    }

    Exercise tournament() {
        Exercise exercise{treeRules(),
                          {listed(tr("the leaves"), draws_[0])},
                          settings_.budget
                              ? tr("Play the tournament, without the rechecks. What is its result, and "
                                   "how many questions does it take?")
                              : tr("Play the tournament. What is the result, and how many questions "
                                   "does it take?"),
                          3,
                          questionsIn(matches_),
                          {listed(tr("the result"), winners_[0])},
                          true};
        if (settings_.budget && !recording_.scene().forgetsVotes && settings_.wanted() > 1)
            exercise.given += tr(" A pair that has met keeps its result.");
        addVotes(exercise, matches_, followsTheRules());
        return exercise;
    }

    Exercise heats() {
        crowd::Items order;
        for (const crowd::Items& heat : std::get<crowd::HeatsDrawn>(*recording_.eventAt(0)).heats)
            order.insert(order.end(), heat.begin(), heat.end());
        Exercise exercise{
            tr("Each round cuts the list into heats of the sizes given above. Heat by heat, the first item "
               "meets each later one, then the second does, and so on. Each heat's $k$ items with the most "
               "wins form the next list, the best first, and the earlier on a tie.") +
                (settings_.wanted() > 1 && !recording_.scene().forgetsVotes
                     ? tr(" A pair that has met keeps its result, and takes no row.")
                     : QString()),
            {listed(tr("the list"), order)},
            tr("Play the heats. What is the result, and how many questions does it take?"),
            8,
            questionsIn(matches_),
            {listed(tr("the result"), recording_.result()->ranking)}};
        addVotes(exercise, matches_, followsTheRules());
        return exercise;
    }

    Exercise sweeps() {
        Exercise exercise{
            tr("A sweep goes through the list from left to right."),
            {listed(tr("the list"), std::get<crowd::SweepBegan>(*recording_.eventAt(0)).list)},
            tr("Sweep until the list is empty. Which clusters form, and how many questions does it take?"),
            7,
            questionsIn(sweeps_),
            {numbered(tr("items"), recording_.stateAt(recording_.lastStep()).clusters)}};
        addVotes(exercise, sweeps_, followsTheRules());
        return exercise;
    }

    /// The draws are given by position, as names would give the clusters away.
    Exercise tournamentsOfClusters() {
        const std::vector<crowd::Items> clusters = recording_.stateAt(recording_.lastStep()).clusters;
        teaching::Table draws{{tr("cluster"), tr("its leaves")}};
        for (std::size_t index = 0; index < draws_.size(); ++index) {
            QStringList positions;
            for (const crowd::Item leaf : draws_[index])
                positions << QString::number(std::ranges::find(clusters[index], leaf) -
                                             clusters[index].begin() + 1);
            draws.push_back({QString::number(index + 1), positions.join(", ")});
        }
        Exercise exercise{
            tr("Number each cluster's items in the order of the list. The table has the order in "
               "which they were drawn as leaves. %1")
                .arg(treeRules()),
            {draws},
            tr("Play each cluster's tournament. What is the result, and how many questions does it add?"),
            8,
            questionsIn(matches_),
            {numbered(tr("its greatest"), winners_)}};
        addVotes(exercise, matches_, false);
        return exercise;
    }

    /// Finding medians draws lots, so students get the order by value, and follow the intervals.
    std::vector<Exercise> halvings() const {
        const crowd::Items& greatestFirst = items_.truth.greatestFirst();
        const auto tied = [&](crowd::Item a, crowd::Item b) {
            return items_.truth.value(a) == items_.truth.value(b);
        };
        if (items_.size() > kMostItemsToHalve ||
            std::ranges::adjacent_find(greatestFirst, tied) != greatestFirst.end())
            return {};
        Scene withoutErrors = recording_.scene();
        withoutErrors.settings.error = {};
        withoutErrors.crowd.reset();
        withoutErrors.answers.reset();
        const Recording flawless(withoutErrors);
        teaching::Table key{{tr("halving"), tr("intervals"), tr("that collapse"), tr("items left")}};
        const std::vector<Tier> tiers = flawless.stateAt(flawless.lastStep()).tiers;
        for (auto tier = tiers.begin() + 1; tier != tiers.end() && !tier->beginsPass; ++tier) {
            qsizetype left = 0;
            for (const Tier::Group& group : tier->groups)
                left += std::ranges::count(group.members, false, &Tier::Member::gone);
            key.push_back({QString::number(key.size()), QString::number(tier->groups.size()),
                           QString::number(std::ranges::count(tier->groups, true, &Tier::Group::collapsed)),
                           QString::number(left)});
        }
        constexpr int kTypesInARow = 16;
        teaching::Table types{{tr("ranks"), tr("their types")}};
        for (int first = 0; first < items_.size(); first += kTypesInARow) {
            const int end = std::min(items_.size(), first + kTypesInARow);
            QStringList names;
            for (int rank = first; rank < end; ++rank)
                names << items_.typeNames[greatestFirst.end()[-1 - rank]];
            types.push_back({QString("%1–%2").arg(first + 1).arg(end), names.join(", ")});
        }
        teaching::Table sheet(std::max<std::size_t>(key.size() + 1, 9), {{}, {}, {}, {}});
        sheet[0] = key[0];
        return {
            {tr("The table lists the items' types from the least value to the greatest. Take every vote to "
                "be right. A halving splits each interval of $s ≥ 2$ items into its lesser $⌊s/2⌋$ and the "
                "rest. An interval of two or more items of one type collapses to one item. The pass ends "
                "once at most half of the items are left, or every interval is one item."),
             {types, sheet},
             tr("Play the first pass, with a row for each halving. How many halvings does it take, and how "
                "does that compare with $log_2 J$?"),
             6,
             tr("It takes %1, and $log_2 J = %L2$.")
                 .arg(key.size() - 1)
                 .arg(std::log2(items_.typeCount), 0, 'g', 3),
             {key}}};
    }

    const Recording& recording_;
    const ItemSet& items_;
    const crowd::Settings& settings_;
    QRandomGenerator chance_;
    std::vector<Vote> sweeps_;
    std::vector<Vote> matches_;
    /// Of each tournament.
    std::vector<crowd::Items> draws_;
    std::vector<crowd::Items> winners_;
};

}  // namespace

std::vector<Exercise> runsByHand(const Recording& recording) {
    return HandRun(recording).exercises();
}

}  // namespace likeness::lessons
