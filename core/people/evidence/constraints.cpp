#include "core/people/evidence/constraints.h"

#include <map>
#include <numeric>

#include "core/people/evidence/claims.h"

namespace likeness::people {

/// Turns statements into claims between nodes. The first nodes are the rows. An absent face gets a node too,
/// and so does each place that a face was moved out of, so that those whom it linked there stay linked.
class Constraints::Reader {
public:
    Reader(Constraints& constraints, const FaceTable& table, std::span<const Statement> log)
        : constraints_(constraints),
          facts_(constraints.facts_),
          table_(table),
          log_(log),
          sets_(table.size()),
          faceOf_(table.size()),
          listing_(table.size(), kNone) {
        facts_.resize(table.size());
        for (Row row = 0; row < table.size(); ++row) faceOf_[row] = table[row].id;
    }

    void read() {
        for (now_ = 0; now_ < countOf(log_); ++now_) lookAhead(log_[now_].entry);
        for (now_ = 0; now_ < countOf(log_); ++now_) take(log_[now_]);
        Sets firm = sets_;
        const std::vector<Loop> loops = settleClaims(claims_, sets_);
        for (const Claim& claim : claims_)
            if (claim.firm && claim.same && !claim.overruled) firm.join(claim.a, claim.b);
        recordBlocks(firm);
        recordLinks();
        for (const Loop& loop : loops) recordConflict(loop);
    }

private:
    /// What a statement means depends on which faces are moved or ignored later.
    void lookAhead(const Entry& entry) {
        for (const FaceId face : entry.faces) {
            const bool isAnchor = !entry.others.empty() && face == entry.others.front();
            if (entry.kind == EntryKind::Split || (entry.kind == EntryKind::Move && !isAnchor))
                moves_[face].push_back(now_);
            if (entry.kind == EntryKind::Tag) lastTag_[face] = now_;
            if (entry.kind != EntryKind::Ignore && entry.kind != EntryKind::Restore) continue;
            if (const Row row = table_.find(face); row != kNone)
                facts_[row].ignored = entry.kind == EntryKind::Ignore;
        }
    }

    void take(const Statement& statement) {
        const Entry& entry = statement.entry;
        if (entry.faces.empty()) return;
        if (entry.kind == EntryKind::Name) return takeName(entry);
        if (entry.kind == EntryKind::Tag) return takeTag(entry);
        if (entry.others.empty()) return;
        switch (entry.kind) {
            case EntryKind::Same:
            case EntryKind::Different:
            case EntryKind::Unsure:
                return takeAnswer(statement);
            case EntryKind::Join:
                joinAll(entry.faces, anchorOf(entry.others));
                return joinAll(entry.others, anchorOf(entry.others));
            case EntryKind::Move:
                keepTogether(entry.others);
                markPlaced(entry.faces);
                return joinAll(entry.faces, anchorOf(entry.others));
            case EntryKind::Split:
                keepTogether(entry.others);
                markPlaced(entry.faces);
                joinAll(entry.faces, anchorOf(entry.faces));
                return part(anchorOf(entry.faces), anchorOf(entry.others));
            case EntryKind::Exclude:
                keepTogether(entry.others);
                markPlaced(entry.faces);
                for (const FaceId face : entry.faces) part(face, anchorOf(entry.others));
                return;
            default:
                return;
        }
    }

    void takeAnswer(const Statement& statement) {
        const FaceId first = statement.entry.faces.front();
        const FaceId second = statement.entry.others.front();
        const Row a = table_.find(first);
        const Row b = table_.find(second);
        const bool same = statement.entry.kind == EntryKind::Same;
        if (first == second) return;
        if (a != kNone && b != kNone) constraints_.asked_.insert(pairKey(a, b));
        if (statement.entry.kind == EntryKind::Unsure) {
            if (a != kNone && b != kNone)
                links_.emplace_back(a, Link{b, Verdict::Unsure, false, false, now_});
            return;
        }
        // A listed person with a stranger among them is listed no more.
        if (!same && a != kNone && b != kNone && listing_[a] != kNone && listing_[a] == listing_[b])
            anchors_[listing_[a]] = kNone;
        for (const Row row : {a, b})
            if (row != kNone && listing_[row] != kNone && anchors_[listing_[row]] != row)
                listing_[row] = kNone;

        constexpr float kAnswerWeight = 3;
        const float expected =
            statement.forecast ? std::clamp(statement.forecast->logOdds, -4.F, 4.F) / 2 : 0;
        if (same)
            claims_.push_back(
                {nodeThen(first), nodeThen(second), true, false, kAnswerWeight + expected, now_});
        else
            claims_.push_back(
                {nodeNow(first), nodeNow(second), false, false, kAnswerWeight - expected, now_});
    }

    void takeName(const Entry& entry) {
        keepTogether(entry.faces);
        for (const FaceId face : entry.faces)
            if (const Row row = table_.find(face); row != kNone && !movesLater(face))
                facts_[row].name = kNone;
        giveName(anchorOf(entry.faces), entry.text);
    }

    void takeTag(const Entry& entry) {
        const FaceId face = entry.faces.front();
        if (entry.text.empty() || lastTag_[face] != now_) return;
        const auto [hub, isNew] = tagHubs_.try_emplace(entry.text, nodeThen(face));
        if (!isNew) claims_.push_back({nodeThen(face), hub->second, true, true, 0, now_});
        if (!movesLater(face)) giveName(face, entry.text);
    }

    void giveName(FaceId face, const std::string& text) {
        const Row row = table_.find(face);
        if (row == kNone || text.empty()) return;
        const auto [known, isNew] = nameIndices_.try_emplace(text, countOf(constraints_.names_));
        if (isNew) constraints_.names_.push_back(text);
        facts_[row].name = known->second;
        facts_[row].namedAt = now_;
    }

    void joinAll(const std::vector<FaceId>& faces, FaceId anchor) {
        const int hub = nodeThen(anchor);
        for (const FaceId face : faces)
            if (face != anchor) claims_.push_back({nodeThen(face), hub, true, true, 0, now_});
    }

    void part(FaceId a, FaceId b) {
        if (a != b) claims_.push_back({nodeNow(a), nodeNow(b), false, true, 0, now_});
    }

    void keepTogether(const std::vector<FaceId>& person) {
        for (const FaceId face : person)
            if (const Row row = table_.find(face); row != kNone) listing_[row] = countOf(anchors_);
        anchors_.push_back(table_.find(anchorOf(person)));
    }

    void markPlaced(const std::vector<FaceId>& faces) {
        for (const FaceId face : faces) {
            const Row row = table_.find(face);
            if (row == kNone) continue;
            facts_[row].placed = true;
            // Not being one person is no reason to leave another.
            const bool staysListed = log_[now_].entry.kind == EntryKind::Exclude && listing_[row] != kNone &&
                                     anchors_[listing_[row]] != anchors_.back();
            if (!staysListed) listing_[row] = kNone;
        }
    }

    /// The first listed face that is still there to stand for the person; failing that, the first.
    FaceId anchorOf(const std::vector<FaceId>& person) const {
        const auto found = std::ranges::find_if(person, [&](FaceId face) {
            const Row row = table_.find(face);
            return row != kNone && !facts_[row].ignored && !movesLater(face);
        });
        return found == person.end() ? person.front() : *found;
    }

    bool movesLater(FaceId face) const {
        const auto found = moves_.find(face);
        return found != moves_.end() && found->second.back() > now_;
    }

    int nodeNow(FaceId face) {
        const Row row = table_.find(face);
        return row != kNone ? row : extraNode(face, kNone);
    }

    /// The node of the place that the face had at the current statement.
    int nodeThen(FaceId face) {
        if (!movesLater(face)) return nodeNow(face);
        return extraNode(face, *std::ranges::upper_bound(moves_.at(face), now_));
    }

    int extraNode(FaceId face, int until) {
        const auto [known, isNew] = extraNodes_.try_emplace({face, until}, sets_.size());
        if (isNew) {
            sets_.add();
            faceOf_.push_back(face);
        }
        return known->second;
    }

    void recordBlocks(Sets& firm) {
        standIn_.assign(sets_.size(), kNone);
        for (Row row = 0; row < table_.size(); ++row) {
            Facts& facts = facts_[row];
            facts.block = row;
            facts.firmBlock = firm.find(row);
            if (facts.ignored) continue;
            Row& first = standIn_[sets_.find(row)];
            if (first == kNone) first = row;
            facts.block = first;
            ++facts_[first].blockSize;
            const Row anchor = listing_[row] == kNone ? kNone : anchors_[listing_[row]];
            if (anchor != kNone && anchor != row && !facts_[anchor].ignored) facts.keptWith = anchor;
        }
    }

    /// A node that is no face in play speaks through another of its block.
    Row spokesman(int node) {
        return node < table_.size() && !facts_[node].ignored ? node : standIn_[sets_.find(node)];
    }

    void recordLinks() {
        for (const Claim& claim : claims_) {
            const Row a = spokesman(claim.a);
            const Row b = spokesman(claim.b);
            if (a == kNone || b == kNone || a == b || (claim.firm && (claim.same || claim.overruled)))
                continue;
            const Verdict verdict = claim.same ? Verdict::Same : Verdict::Different;
            links_.emplace_back(a, Link{b, verdict, claim.firm, claim.overruled, claim.statement});
        }
        std::vector<int>& first = constraints_.firstLink_;
        first.assign(table_.size() + 1, 0);
        for (const auto& [row, link] : links_) {
            ++first[row];
            ++first[link.other];
        }
        std::partial_sum(first.begin(), first.end(), first.begin());
        constraints_.links_.resize(2 * links_.size());
        for (auto [row, link] : links_) {
            constraints_.links_[--first[row]] = link;
            std::swap(row, link.other);
            constraints_.links_[--first[row]] = link;
        }
    }

    void recordConflict(const Loop& loop) {
        Conflict conflict;
        for (const int index : loop) {
            const Claim& claim = claims_[index];
            const Statement& statement = log_[claim.statement];
            // A contradiction about a face that was moved by hand since is settled.
            now_ = claim.statement;
            if (movesLater(faceOf_[claim.a]) || movesLater(faceOf_[claim.b])) return;
            conflict.loop.push_back({statement.entry.kind,
                                     {faceOf_[claim.a]},
                                     {faceOf_[claim.b]},
                                     statement.entry.text,
                                     statement.entry.asked});
            conflict.positions.push_back(statement.position);
        }
        constraints_.conflicts_.push_back(std::move(conflict));
    }

    Constraints& constraints_;
    std::vector<Facts>& facts_;
    const FaceTable& table_;
    std::span<const Statement> log_;
    int now_ = 0;

    Sets sets_;
    std::vector<FaceId> faceOf_;
    std::map<std::pair<FaceId, int>, int> extraNodes_;
    std::vector<Claim> claims_;
    Rows standIn_;
    std::vector<std::pair<Row, Link>> links_;

    std::unordered_map<FaceId, std::vector<int>> moves_;
    std::unordered_map<FaceId, int> lastTag_;
    std::unordered_map<std::string, int> tagHubs_;
    std::unordered_map<std::string, int> nameIndices_;
    std::vector<int> listing_;  ///< for each row, the latest list of a person that it was in
    Rows anchors_;              ///< of each such list
};

Constraints::Constraints(const FaceTable& table, std::span<const Statement> log) {
    Reader(*this, table, log).read();
}

std::vector<Rows> Constraints::blocks() const {
    std::vector<Rows> blocks;
    std::unordered_map<Row, int> indices;
    for (Row row = 0; row < countOf(facts_); ++row) {
        if (ignored(row) || blockSize(row) < 2) continue;
        const auto [index, isNew] = indices.try_emplace(block(row), countOf(blocks));
        if (isNew) blocks.emplace_back();
        blocks[index->second].push_back(row);
    }
    return blocks;
}

}  // namespace likeness::people
