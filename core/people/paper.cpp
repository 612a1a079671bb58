#include "core/people/paper.h"

#include <bit>
#include <numeric>

#include "core/crowd/run.h"

namespace likeness::people {
namespace {

Rows showableById(const Knowledge& known, Rows rows) {
    std::erase_if(rows, [&](Row row) { return !known.canShow(row); });
    std::ranges::sort(rows, {}, [&](Row row) { return known.roster[row].id; });
    return rows;
}

/// What the log says of two faces, or two faces of one photo say of themselves.
class RecordedIdentity {
public:
    explicit RecordedIdentity(const Knowledge& known) : known_(known) {
        for (Row row = 0; row < known.roster.size(); ++row)
            for (const Ledger::Link& link : known.ledger.links(row))
                if (link.verdict == Ledger::Verdict::Different) apart_.insert(blocksOf(row, link.other));
    }

    std::optional<crowd::Answer> about(Row a, Row b) const {
        const Ledger& ledger = known_.ledger;
        if (ledger.block(a) == ledger.block(b)) return crowd::Answer::Yes;
        const bool namedApart =
            ledger.name(a) != kNone && ledger.name(b) != kNone && ledger.name(a) != ledger.name(b);
        if (apart_.contains(blocksOf(a, b)) || namedApart || ledger.wasAsked(a, b) ||
            known_.roster[a].photo == known_.roster[b].photo)
            return crowd::Answer::No;
        return std::nullopt;
    }

private:
    std::uint64_t blocksOf(Row a, Row b) const {
        return pairKey(known_.ledger.block(a), known_.ledger.block(b));
    }

    const Knowledge& known_;
    std::unordered_set<std::uint64_t> apart_;
};

/// For each pair of photos that was asked about, the newer one, or kNone for a tie.
std::unordered_map<std::uint64_t, int> recordedWinners(const Roster& roster, const std::vector<Entry>& log) {
    std::unordered_map<std::uint64_t, int> winners;
    for (const Entry& entry : log) {
        if (!isAboutOrder(entry.kind)) continue;
        for (const FaceId newer : entry.faces) {
            for (const FaceId older : entry.others) {
                const Row a = roster.find(newer);
                const Row b = roster.find(older);
                if (a == kNone || b == kNone) continue;
                winners[pairKey(roster[a].photo, roster[b].photo)] =
                    entry.kind == EntryKind::Tie ? kNone : roster[a].photo;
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

std::optional<Question> nextOfClustering(const Knowledge& known, std::optional<int> focus) {
    Rows items(known.roster.size());
    std::iota(items.begin(), items.end(), 0);
    items = showableById(known, std::move(items));
    if (items.size() < 2) return std::nullopt;
    if (focus) {
        const auto first =
            std::ranges::find(items, *focus, [&](Row row) { return known.partition.groupOf(row); });
        if (first == items.end()) return std::nullopt;
        std::rotate(items.begin(), first, first + 1);
    }

    const RecordedIdentity recorded(known);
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
            if (known.ledger.blockSize(row) == 1) ++sizes[known.partition.groupOf(row)];
        for (const int size : sizes) remaining += size > 0 && !focus ? waiting += size : 0;
        return Question{.left = known.roster[a].id,
                        .right = known.roster[b].id,
                        .remaining = static_cast<int>(std::min<std::int64_t>(remaining, 1'000'000'000))};
    }
    return std::nullopt;
}

std::optional<Question> nextOfTournaments(const Knowledge& known, const std::vector<Entry>& log,
                                          const std::vector<int>& groups, int top) {
    const Roster& roster = known.roster;
    const auto winners = recordedWinners(roster, log);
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
            question->remaining += tournamentLength(count, top);
            continue;
        }
        crowd::Run run({.problem = crowd::Problem::TopK,
                        .n = count,
                        .k = top == 0 ? count : top,
                        .seed = known.options.seed});
        while (!run.done() && !question) {
            const Roster::Member& left = roster[items[run.question().left]];
            const Roster::Member& right = roster[items[run.question().right]];
            const auto winner = winners.find(pairKey(left.photo, right.photo));
            if (winner != winners.end() || left.photo == right.photo) {
                run.answer(crowd::yesIf(winner != winners.end() && winner->second == left.photo));
                continue;
            }
            question = Question{.kind = QuestionKind::Greater, .left = left.id, .right = right.id};
            question->remaining = std::max(1, tournamentLength(count, top) - static_cast<int>(run.answers()));
        }
    }
    return question;
}

}  // namespace likeness::people
