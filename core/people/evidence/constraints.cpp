#include "core/people/evidence/constraints.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <unordered_map>

namespace likeness::people {

Constraints::Constraints(const Resemblance& seen, const TreeIndex& tree, Log log, const Belief& belief)
    : records_(seen.table, tree, log, belief), facts_(seen.table.size()) {
    ClaimReader reader(seen.table, log, records_, belief);
    Sets sets(reader.nodeCount());
    for (const Loop& loop : settleClaims(reader.claims, sets)) recordConflict(reader, log, loop);
    const Representatives rows = recordBlocks(reader, log, sets);
    recordLinks(belief, reader, rows);
    recordNames(reader, log, rows);
    recordMainRecords();
    recordLives(reader, tree, log, sets);
    recordCopies(seen);
    for (int now = 0; now < countOf(log); ++now)
        if (const auto* cover = log[now].as<Cover>())
            if (const Row row = reader.firstLeftOf({cover->face}, now); row != kNone)
                facts_[row].coverAt = now;
}

Constraints::Representatives Constraints::recordBlocks(const ClaimReader& reader, Log log, Sets& sets) {
    Sets firm(reader.nodeCount());
    for (const Claim& claim : reader.claims)
        if (claim.same && !claim.overruled && !log[claim.statement].isAnswer()) firm.join(claim.a, claim.b);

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
    // A block goes by its preferred name, even if that is none.
    faceOfRecord_.assign(records_.size(), kNone);
    for (int person = 0; person < records_.size(); ++person) {
        const Row row = faceOfRecord_[person] = rows[reader.nodeOfName(person)];
        if (row == kNone) continue;
        Facts& facts = facts_[row];
        if (facts.name == kNone || records_.isPreferred(person, facts.name)) facts.name = person;
        facts.isNameStated = true;
    }
    for (const Claim& claim : reader.claims) {
        if (!claim.same || !reader.isName(claim.b)) continue;
        const Statement& naming = log[claim.statement];
        const Row row = reader.firstLeftOf(naming.faces(), claim.statement);
        if (row == kNone) continue;
        if (naming.isAnswer() && !claim.overruled) facts_[row].namingWeight += claim.weight;
        Facts& facts = facts_[block(row)];
        if (facts.name != kNone || naming.isAnswer()) continue;
        // A name passes to a guessed face only if no face has it for certain, or there would be two of them.
        if (rows[claim.b] != kNone && reader.faceOf(row) != naming.as<Naming>()->face) continue;
        // A tagged face that the user has parted from the others of its name is a namesake.
        facts.isNameStated = naming.origin == Origin::Tag;
        facts.name = facts.isNameStated ? records_.personOfTag(*naming.as<Naming>(), claim.statement)
                                        : records_.namedBy(claim.statement);
        faceOfRecord_.resize(records_.size(), kNone);
        if (faceOfRecord_[facts.name] == kNone) faceOfRecord_[facts.name] = block(row);
    }
    for (const Row row : faceOfRecord_) {
        if (row == kNone || facts_[row].name == kNone || !records_[facts_[row].name].name.empty()) continue;
        facts_[row].name = kNone;
        facts_[row].isNameStated = false;
        facts_[row].isNameRefused = true;
    }
}

void Constraints::recordMainRecords() {
    mainRecords_.resize(records_.size());
    treePeople_.assign(records_.size(), kNone);
    for (int person = 0; person < records_.size(); ++person) {
        const Row face = faceOfRecord_[person];
        const int main = mainRecords_[person] = face == kNone || name(face) == kNone ? person : name(face);
        if (records_[person].inTree != kNone && (treePeople_[main] == kNone || main == person))
            treePeople_[main] = records_[person].inTree;
    }
}

void Constraints::recordLives(const ClaimReader& reader, const TreeIndex& tree, Log log, Sets& sets) {
    // By the set of nodes that are one person: the statements of their birth, and those of their death.
    std::map<int, std::array<std::vector<int>, 2>> events;
    for (const auto& [node, statement] : reader.lifeEvents)
        events[sets.find(node)][log[statement].as<LifeEvent>()->kind == LifeEvent::Kind::Death].push_back(
            statement);
    const auto lifeAt = [&](int node) {
        const auto own = events.find(sets.find(node));
        return own == events.end() ? Life() : Life{{log, own->second[0]}, {log, own->second[1]}};
    };
    const auto attach = [&](const Life& life, Row block) {
        if ((!life.birth.date && !life.death.date) || facts_[block].life != kNone) return;
        facts_[block].life = countOf(lives_);
        lives_.push_back(life);
    };
    livesOfRecords_.resize(records_.size());
    for (int person = 0; reader.isName(reader.nodeOfName(person)); ++person) {
        Life& life = livesOfRecords_[person] = lifeAt(reader.nodeOfName(person));
        if (const int inTree = treePersonOf(person); inTree != kNone) {
            if (!life.birth.date) life.birth = SaidDate(tree[inTree].born);
            if (!life.death.date) life.death = SaidDate(tree[inTree].died);
        }
        // A name that has passed to a guessed face takes its person's life along.
        if (faceOfRecord_[person] != kNone) attach(life, faceOfRecord_[person]);
    }
    for (const auto& [root, own] : events) {
        // A set's root is its first row, which may be ignored.
        for (Row row = root; row < countOf(facts_); ++row) {
            if (ignored(row) || sets.find(row) != root) continue;
            attach(lifeAt(row), block(row));
            break;
        }
    }
}

/// Copies follow the one among them that somebody has dealt with, or else the largest.
void Constraints::recordCopies(const Resemblance& seen) {
    const auto wasJudged = [&](Row row) {
        return placed(row) || ignored(row) || isKnownBy(row) ||
               (!links(row).empty() && !seen.table[row].missing);
    };
    std::unordered_map<Row, Row> leaders;
    Rows followers;
    for (Row row = 0; row < countOf(facts_); ++row) {
        const Row largest = seen.originals[row];
        if (largest == kNone) continue;
        if (!wasJudged(row))
            followers.push_back(row);
        else if (!wasJudged(largest) && leaders.try_emplace(largest, row).second)
            followers.push_back(largest);
    }
    for (const Row row : followers) {
        const Row largest = seen.originalFace(row);
        const Row leader = leaders.contains(largest) ? leaders[largest] : largest;
        facts_[row].copyOf = leader;
        facts_[row].ignored = ignored(leader) && seen.showSamePicture(row, leader);
    }
}

void Constraints::recordLinks(const Belief& belief, const ClaimReader& reader, const Representatives& rows) {
    std::vector<std::pair<Row, Link>> found;
    for (const Claim& claim : reader.claims) {
        if (reader.isName(claim.b)) continue;

        const Row a = rows[claim.a];
        const Row b = rows[claim.b];
        if (a == kNone || b == kNone || a == b || (claim.firm && (claim.same || claim.overruled))) continue;
        const float weight = claim.firm ? 0 : belief.weightOf(claim.statement);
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
        const FaceId a = reader.faceOf(claim.a);
        const FaceId b = reader.isName(claim.b) ? a : reader.faceOf(claim.b);
        // A contradiction about a face that was moved by hand since is settled.
        if (reader.isMovedAfter(a, claim.statement) || reader.isMovedAfter(b, claim.statement)) return;
        Statement& said = conflict.said.emplace_back(log[claim.statement]);
        if (auto* naming = std::get_if<Naming>(&said.content))
            naming->guessed.clear();
        else
            said.content = Comparison{a, b, claim.same};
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
