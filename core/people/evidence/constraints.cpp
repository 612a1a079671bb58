#include "core/people/evidence/constraints.h"

#include <numeric>

namespace likeness::people {

Constraints::Constraints(const Looks& looks, Log log, const Reliability& reliability)
    : names_(looks.table, log), facts_(looks.table.size()) {
    ClaimReader reader(looks, log, names_, reliability);
    Sets sets(reader.nodeCount());
    for (const Loop& loop : settleClaims(reader.claims, sets)) recordConflict(reader, log, loop);
    const Representatives rows = recordBlocks(reader, log, sets);
    recordLinks(looks, log, reliability, reader, rows);
    recordNames(reader, log, rows);
    for (int now = 0; now < countOf(log); ++now) {
        const Entry& entry = log[now].entry;
        if (entry.kind != EntryKind::Cover) continue;
        if (const Row row = reader.firstLeftOf(entry.faces, now); row != kNone) facts_[row].coverAt = now;
    }
}

Constraints::Representatives Constraints::recordBlocks(const ClaimReader& reader, Log log, Sets& sets) {
    Sets firm(reader.nodeCount());
    for (const Claim& claim : reader.claims)
        if (claim.same && !claim.overruled &&
            (claim.firm || log[claim.statement].entry.kind == EntryKind::Tag))
            firm.join(claim.a, claim.b);

    Rows firstOfSet(reader.nodeCount(), kNone);
    for (Row row = 0; row < countOf(facts_); ++row) {
        Facts& facts = facts_[row];
        facts = {.block = row,
                 .firmBlock = firm.find(row),
                 .ignored = reader.ignored[row],
                 .placed = reader.placed[row]};
        if (facts.ignored) continue;
        Row& first = firstOfSet[sets.find(row)];
        if (first == kNone) first = row;
        facts.block = first;
        facts.keptWith = reader.keptWith[row];
        ++facts_[first].blockSize;
    }
    Representatives rows(reader.nodeCount());
    for (int node = 0; node < reader.nodeCount(); ++node)
        rows[node] = node < countOf(facts_) && !ignored(node) ? node : firstOfSet[sets.find(node)];
    return rows;
}

void Constraints::recordNames(const ClaimReader& reader, Log log, const Representatives& rows) {
    // A block goes by its latest name, even if that is none.
    for (int person = 0; person < names_.size(); ++person) {
        const Row row = rows[reader.nodeOfName(person)];
        if (row == kNone) continue;
        Facts& facts = facts_[row];
        if (facts.name == kNone || names_[person].namedAt > names_[facts.name].namedAt) facts.name = person;
        facts.isNameStated = true;
    }
    for (const Claim& claim : reader.claims) {
        if (!claim.same || !reader.isName(claim.b)) continue;
        const Entry& entry = log[claim.statement].entry;
        const Row row = reader.firstLeftOf(entry.faces, claim.statement);
        if (row == kNone) continue;
        Facts& facts = facts_[block(row)];
        if (entry.kind == EntryKind::Recognised && !claim.overruled) facts_[row].namingWeight += claim.weight;
        if (facts.name != kNone) continue;
        if (entry.kind == EntryKind::Name) facts.name = names_.namedBy(claim.statement);
        // A tagged face that the user has parted from the others of its name is a namesake.
        if (entry.kind == EntryKind::Tag) {
            facts.name = names_.personOfTag(entry, claim.statement);
            facts.isNameStated = true;
        }
    }
    for (Facts& facts : facts_) {
        if (facts.name == kNone || !names_[facts.name].text.empty()) continue;
        facts.name = kNone;
        facts.isNameStated = false;
    }
}

void Constraints::recordLinks(const Looks& looks, Log log, const Reliability& reliability,
                              const ClaimReader& reader, const Representatives& rows) {
    for (const Statement& statement : log) {
        const Entry& entry = statement.entry;
        if (entry.kind > EntryKind::Different || entry.faces.empty() || entry.others.empty()) continue;
        const Row a = looks.table.find(entry.faces.front());
        const Row b = looks.table.find(entry.others.front());
        if (a != kNone && b != kNone) asked_.insert(pairKey(a, b));
    }
    std::vector<std::pair<Row, Link>> found;
    for (const Claim& claim : reader.claims) {
        const Row a = rows[claim.a];
        const Row b = rows[claim.b];
        if (a == kNone || b == kNone || a == b || reader.isName(claim.b)) continue;
        if (claim.firm && (claim.same || claim.overruled)) continue;
        const Entry& entry = log[claim.statement].entry;
        const float weight = claim.firm ? 0 : reliability.of(entry.answerer).weightOf(looks, entry);
        found.emplace_back(a,
                           Link{b, claim.same, claim.firm, claim.statement, claim.same ? weight : -weight});
    }

    firstLink_.assign(facts_.size() + 1, 0);
    for (const auto& [row, link] : found) {
        ++firstLink_[row];
        ++firstLink_[link.other];
    }
    std::partial_sum(firstLink_.begin(), firstLink_.end(), firstLink_.begin());
    links_.resize(2 * found.size());
    for (auto [row, link] : found) {
        links_[--firstLink_[row]] = link;
        std::swap(row, link.other);
        links_[--firstLink_[row]] = link;
    }
}

void Constraints::recordConflict(const ClaimReader& reader, Log log, const Loop& loop) {
    Conflict conflict;
    for (const int index : loop) {
        const Claim& claim = reader.claims[index];
        if (claim.statement == kNone) continue;
        Entry entry = log[claim.statement].entry;
        entry.faces = {reader.faceOf(claim.a)};
        entry.others = {reader.faceOf(reader.isName(claim.b) ? claim.a : claim.b)};
        // A contradiction about a face that was moved by hand since is settled.
        for (const FaceId face : {entry.faces.front(), entry.others.front()})
            if (reader.isMovedAfter(face, claim.statement)) return;
        conflict.loop.push_back(std::move(entry));
        conflict.positions.push_back(log[claim.statement].position);
    }
    conflicts_.push_back(std::move(conflict));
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
