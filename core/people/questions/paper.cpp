#include "core/people/questions/paper.h"

#include <bit>
#include <numeric>

#include "core/crowd/run.h"

namespace likeness::people {
namespace {

Rows showableById(const Knowledge& known, Rows rows) {
    std::erase_if(rows, [&](Row row) { return !known.canShow(row); });
    std::ranges::sort(rows, {}, [&](Row row) { return known.table[row].id; });
    return rows;
}

/// What the log says of two faces, or two faces of one photo say of themselves.
class RecordedIdentity {
public:
    RecordedIdentity(const Knowledge& known, const std::string& answerer)
        : known_(known), answerer_(known.reliability.of(answerer)) {
        for (Row row = 0; row < known.table.size(); ++row)
            for (const Constraints::Link& link : known.constraints.links(row))
                if (!link.same) apart_.insert(blocksOf(row, link.other));
    }

    std::optional<crowd::Answer> about(Row a, Row b) const {
        const Constraints& constraints = known_.constraints;
        if (constraints.block(a) == constraints.block(b)) return crowd::Answer::Yes;
        const bool namedApart = !constraints.names().mayBeOne(constraints.name(a), constraints.name(b));
        if (apart_.contains(blocksOf(a, b)) || namedApart || constraints.wasAsked(a, b) ||
            answerer_.wasUnsure(a, b) || known_.table[a].photo == known_.table[b].photo)
            return crowd::Answer::No;
        return std::nullopt;
    }

private:
    std::uint64_t blocksOf(Row a, Row b) const {
        return pairKey(known_.constraints.block(a), known_.constraints.block(b));
    }

    const Knowledge& known_;
    const AnswererModel& answerer_;
    std::unordered_set<std::uint64_t> apart_;
};

/// For each pair of photos that was asked about, the newer one, or kNone for a tie.
std::unordered_map<std::uint64_t, int> recordedWinners(const FaceTable& table,
                                                       const std::vector<Entry>& log) {
    std::unordered_map<std::uint64_t, int> winners;
    for (const Entry& entry : log) {
        if (entry.kind != EntryKind::Newer && entry.kind != EntryKind::Tie && entry.kind != EntryKind::Order)
            continue;
        for (const FaceId newer : entry.faces) {
            for (const FaceId older : entry.others) {
                const Row a = table.find(newer);
                const Row b = table.find(older);
                if (a == kNone || b == kNone) continue;
                winners[pairKey(table[a].photo, table[b].photo)] =
                    entry.kind == EntryKind::Tie ? kNone : table[a].photo;
            }
        }
    }
    return winners;
}

int tournamentLength(int faces, int top) {
    const int wanted = top == 0 ? faces : std::min(top, faces);
    return faces - 1 + (wanted - 1) * (static_cast<int>(std::bit_width(static_cast<unsigned>(faces))) - 2);
}

}  // namespace

std::optional<Question> nextOfClustering(const Knowledge& known, std::optional<int> focus,
                                         const std::string& answerer) {
    Rows items(known.table.size());
    std::iota(items.begin(), items.end(), 0);
    items = showableById(known, std::move(items));
    if (items.size() < 2) return std::nullopt;
    if (focus) {
        const auto first =
            std::ranges::find(items, *focus, [&](Row row) { return known.partition.groupOf(row); });
        if (first == items.end()) return std::nullopt;
        std::rotate(items.begin(), first, first + 1);
    }

    const RecordedIdentity recorded(known, answerer);
    crowd::Run run({.problem = crowd::Problem::Cluster, .n = countOf(items), .seed = known.options.seed});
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
        std::vector<int> sizes(known.partition.slots());
        for (const Row row : items)
            if (known.constraints.blockSize(row) == 1) ++sizes[known.partition.groupOf(row)];
        for (const int size : sizes) remaining += size > 0 && !focus ? waiting += size : 0;
        const SameQuestion pair{{known.table[a].id, known.table[b].id}};
        return Question{pair, static_cast<double>(remaining) * pair.seconds()};
    }
    return std::nullopt;
}

std::optional<Question> nextOfTournaments(const Knowledge& known, const std::vector<Entry>& log,
                                          const std::vector<int>& groups, int top) {
    const FaceTable& table = known.table;
    const auto winners = recordedWinners(table, log);
    std::optional<Question> question;
    std::vector<Rows> fields;
    for (const int group : groups) {
        fields.push_back(showableById(known, known.partition.faces(group)));
        if (Rows solos = known.solos(fields.back()); top > 0 && solos.size() < fields.back().size())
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
                        .seed = known.options.seed});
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

}  // namespace likeness::people
