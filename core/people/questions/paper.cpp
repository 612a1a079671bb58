#include "core/people/questions/paper.h"

#include <bit>
#include <numeric>

#include "core/crowd/run.h"

namespace likeness::people {
namespace {

Rows showableById(const FamilyModel& family, Rows rows) {
    std::erase_if(rows, [&](Row row) { return !family.canShow(row); });
    std::ranges::sort(rows, {}, [&](Row row) { return family.table[row].id; });
    return rows;
}

/// What the log says of two faces, or two faces of one photo say of themselves.
class RecordedIdentity {
public:
    RecordedIdentity(const FamilyModel& family, const std::string& answerer)
        : family_(family), answerer_(family.belief.of(answerer)) {
        for (Row row = 0; row < family.table.size(); ++row)
            for (const Constraints::Link& link : family.constraints.links(row))
                if (!link.same) apart_.insert(blocksOf(row, link.other));
    }

    std::optional<crowd::Answer> about(Row a, Row b) const {
        const Constraints& constraints = family_.constraints;
        if (constraints.block(a) == constraints.block(b)) return crowd::Answer::Yes;
        const bool namedApart = !constraints.records().mayBeOne(constraints.name(a), constraints.name(b));
        if (apart_.contains(blocksOf(a, b)) || namedApart || constraints.wasAsked(a, b) ||
            answerer_.wasUnsure(a, b) || family_.table[a].photo == family_.table[b].photo)
            return crowd::Answer::No;
        return std::nullopt;
    }

private:
    std::uint64_t blocksOf(Row a, Row b) const {
        return pairKey(family_.constraints.block(a), family_.constraints.block(b));
    }

    const FamilyModel& family_;
    const AnswererModel& answerer_;
    std::unordered_set<std::uint64_t> apart_;
};

/// For each pair of photos that was asked about, the newer one, or kNone for a tie.
std::unordered_map<std::uint64_t, int> recordedWinners(const FaceTable& table, Log log) {
    std::unordered_map<std::uint64_t, int> winners;
    for (const Statement& statement : log) {
        const auto* said = statement.as<Order>();
        const int newer = said ? table.findPhoto(said->newer) : kNone;
        const int older = said ? table.findPhoto(said->older) : kNone;
        if (newer != kNone && older != kNone) winners[pairKey(newer, older)] = said->isTie ? kNone : newer;
    }
    return winners;
}

int tournamentLength(int faces, int top) {
    const int wanted = top == 0 ? faces : std::min(top, faces);
    return faces - 1 + (wanted - 1) * (static_cast<int>(std::bit_width(static_cast<unsigned>(faces))) - 2);
}

/// With `focus`, the first to be compared is a face of that group, and it is the only one.
std::optional<Question> nextOfClustering(const FamilyModel& family, std::optional<int> focus,
                                         const std::string& answerer) {
    Rows items(family.table.size());
    std::iota(items.begin(), items.end(), 0);
    items = showableById(family, std::move(items));
    if (items.size() < 2) return std::nullopt;
    if (focus) {
        const auto first =
            std::ranges::find(items, *focus, [&](Row row) { return family.partition.groupOf(row); });
        if (first == items.end()) return std::nullopt;
        std::rotate(items.begin(), first, first + 1);
    }

    const RecordedIdentity recorded(family, answerer);
    crowd::Run run({.problem = crowd::Problem::Cluster, .n = countOf(items), .seed = family.options.seed});
    while (!run.done() && (!focus || run.question().round == 1)) {
        const Row a = items[run.question().left];
        const Row b = items[run.question().right];
        if (const auto answer = recorded.about(a, b)) {
            run.answer(*answer);
            continue;
        }
        // Each later sweep is shorter by one group, as the groups now seem to be.
        std::int64_t remaining = countOf(run.restOfRound());
        std::int64_t waiting = 0;
        std::vector<int> sizes(family.partition.slots());
        for (const Row row : items)
            if (family.constraints.blockSize(row) == 1) ++sizes[family.partition.groupOf(row)];
        for (const int size : sizes) remaining += size > 0 && !focus ? waiting += size : 0;
        const SameQuestion pair{{family.table[a].id, family.table[b].id}};
        return Question{pair, static_cast<double>(remaining) * pair.seconds()};
    }
    return std::nullopt;
}

/// A tournament for the `top` newest faces of each group in turn, and another among those alone in their
/// photos. 0 sorts them all.
std::optional<Question> nextOfTournaments(const FamilyModel& family, const std::vector<int>& groups,
                                          int top) {
    const FaceTable& table = family.table;
    const auto winners = recordedWinners(table, family.log);
    std::optional<Question> question;
    std::vector<Rows> fields;
    for (const int group : groups) {
        fields.push_back(showableById(family, family.partition.faces(group)));
        if (Rows solos = family.solos(fields.back()); top > 0 && solos.size() < fields.back().size())
            fields.push_back(std::move(solos));
    }
    for (const Rows& items : fields) {
        const int count = countOf(items);
        if (count < 2) continue;
        if (question) {
            question->secondsLeft += question->seconds() * tournamentLength(count, top);
            continue;
        }
        crowd::Run run({.problem = crowd::Problem::TopK,
                        .n = count,
                        .k = top == 0 ? count : top,
                        .seed = family.options.seed});
        while (!run.done() && !question) {
            const FaceTable::Member& left = table[items[run.question().left]];
            const FaceTable::Member& right = table[items[run.question().right]];
            const auto winner = winners.find(pairKey(left.photo, right.photo));
            if (winner != winners.end() || left.photo == right.photo) {
                run.answer(crowd::yesIf(winner != winners.end() && winner->second == left.photo));
                continue;
            }
            question = Question{GreaterQuestion{{left.id, right.id}}};
            question->secondsLeft = question->seconds() * std::max(1, tournamentLength(count, top) -
                                                                          static_cast<int>(run.answers()));
        }
    }
    return question;
}

}  // namespace

std::optional<Question> nextAsPublished(const FamilyModel& family, const Aim& aim, std::optional<int> focus) {
    if (aim.goal == Goal::People || aim.goal == Goal::Everything) {
        auto question =
            aim.takes<SameQuestion>() ? nextOfClustering(family, focus, aim.answerer) : std::nullopt;
        if (question || aim.goal == Goal::People) return question;
    }
    if (!aim.takes<GreaterQuestion>()) return std::nullopt;
    std::vector<int> groups;
    for (int group = 0; group < family.partition.slots(); ++group)
        if (focus ? group == *focus : family.partition.size(group) > 0 && !family.isBystander(group))
            groups.push_back(group);
    std::ranges::stable_sort(groups, std::greater{}, [&](int group) { return family.partition.size(group); });
    return nextOfTournaments(family, groups, aim.goal == Goal::Order ? 0 : std::max(aim.top, 1));
}

}  // namespace likeness::people
