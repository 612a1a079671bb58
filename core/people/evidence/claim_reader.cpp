#include "core/people/evidence/claim_reader.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace likeness::people {

ClaimReader::ClaimReader(const FaceTable& table, Log log, const PersonRecords& records, const Belief& belief)
    : ignored(table.size()),
      placed(table.size()),
      keptWith(table.size(), kNone),
      table_(table),
      records_(records),
      belief_(belief),
      faceOfNode_(table.size() + records.size()),
      vacatedAt_(records.size(), kNone),
      isClaimed_(records.size()),
      listOf_(table.size(), kNone) {
    for (Row row = 0; row < table_.size(); ++row) faceOfNode_[row] = table_[row].id;
    for (now_ = 0; now_ < countOf(log); ++now_) lookAhead(log[now_]);
    ignoreForGuests(log);
    for (now_ = 0; now_ < countOf(log); ++now_)
        if (belief.believes(now_)) take(log[now_]);
    partNames();
    for (Row row = 0; row < table_.size(); ++row)
        if (listOf_[row] != kNone && anchors_[listOf_[row]] != row) keptWith[row] = anchors_[listOf_[row]];
}

/// What a statement means depends on which faces are moved or ignored later.
void ClaimReader::lookAhead(const Statement& statement) {
    if (statement.origin == Origin::Tag) lastTag_[statement.as<Naming>()->face] = now_;
    if (const auto* said = statement.as<Regrouping>(); said && said->kind != Regrouping::Kind::Join)
        for (const FaceId face : said->faces)
            if (said->others.empty() || face != said->others.front()) moves_[face].push_back(now_);
    if (const auto* said = statement.as<Ignoring>(); said && !statement.isGuestsAnswer())
        for (const FaceId face : said->faces)
            if (const Row row = table_.find(face); row != kNone) ignored[row] = said->isIgnored;
}

/// A guest's "nobody of interest" holds only for a face that nobody has named, joined to another or restored.
void ClaimReader::ignoreForGuests(Log log) {
    std::unordered_set<FaceId> dismissed;
    for (int index = 0; index < countOf(log); ++index)
        if (const auto* said = log[index].as<Ignoring>();
            said && log[index].isGuestsAnswer() && belief_.believes(index))
            dismissed.insert(said->faces.begin(), said->faces.end());
    for (int index = 0; index < countOf(log) && !dismissed.empty(); ++index) {
        const Statement& said = log[index];
        const bool showsInterest = said.as<Comparison>() ? said.as<Comparison>()->same == true
                                   : said.as<Ignoring>() ? !said.as<Ignoring>()->isIgnored
                                                         : said.isAboutIdentity() && !said.as<Unrecognised>();
        if (showsInterest && belief_.believes(index))
            for (const FaceId face : said.faces()) dismissed.erase(face);
    }
    for (const FaceId face : dismissed)
        if (const Row row = table_.find(face); row != kNone) ignored[row] = true;
}

void ClaimReader::take(const Statement& statement) {
    if (const auto* said = statement.as<Comparison>()) takeComparison(*said);
    if (const auto* said = statement.as<Naming>()) takeNaming(*said, statement);
    if (const auto* said = statement.as<Regrouping>()) takeRegrouping(*said);
    if (const auto* said = statement.as<LifeEvent>()) {
        const int person = records_.find(said->person);
        // The record is gone if all that named it was withdrawn. Whoever was shown is still meant.
        if (person != kNone || said->face != 0)
            lifeEvents.emplace_back(person == kNone ? nodeThen(said->face) : nodeOfName(person), now_);
    }
}

void ClaimReader::takeComparison(const Comparison& said) {
    if (!said.same || said.left == said.right) return;
    const Row a = table_.find(said.left);
    const Row b = table_.find(said.right);
    const bool same = *said.same;
    // A "no" within a listed person shows that the list was a wrong guess.
    if (!same && a != kNone && b != kNone && listOf_[a] != kNone && listOf_[a] == listOf_[b])
        anchors_[listOf_[a]] = kNone;
    for (const Row row : {a, b})
        if (row != kNone && listOf_[row] != kNone && anchors_[listOf_[row]] != row) listOf_[row] = kNone;

    // Of two answers that contradict each other, the one that the looks bear out is the likelier.
    const float most = kTuning.mostOddsByLooks;
    const float looks = said.forecast ? std::clamp(said.forecast->logOdds, -most, most) / 2 : 0;
    const float weight = std::max(belief_.weightOf(now_) + (same ? looks : -looks), kTuning.negligibleChance);
    const bool firm = std::isinf(weight);
    claims.push_back({same ? nodeThen(said.left) : nodeNow(said.left),
                      same ? nodeThen(said.right) : nodeNow(said.right), same, firm, firm ? 0 : weight,
                      now_});
}

void ClaimReader::takeNaming(const Naming& said, const Statement& statement) {
    if (said.face == 0 || (statement.origin == Origin::Tag && lastTag_[said.face] != now_)) return;
    const int person = records_.namedBy(now_);
    const bool firm = statement.origin == Origin::Edit;
    Claim claim{nodeThen(said.face), nodeOfName(person), true, firm, firm ? 0 : belief_.weightOf(now_), now_};
    if (firm) keepTogether(statement.faces());
    if (statement.isAnswer()) {
        // So that one slip does not take a name from its person.
        if (!isClaimed_[person]) claim.weight += kTuning.tagWeight;
        if (const Row row = table_.find(said.face); row != kNone) listOf_[row] = kNone;
    }
    isClaimed_[person] = true;
    claims.push_back(claim);
}

void ClaimReader::takeRegrouping(const Regrouping& said) {
    if (said.faces.empty() || said.others.empty()) return;
    const FaceId anchor = said.others.front();
    if (said.kind == Regrouping::Kind::Join) {
        std::vector<FaceId> both = said.others;
        both.insert(both.end(), said.faces.begin(), said.faces.end());
        keepTogether(both);
        forgetDenials(said.faces, said.others);
        return join(said.faces.front(), anchor);
    }
    keepTogether(said.others);
    for (const FaceId face : said.faces) {
        const Row row = table_.find(face);
        if (row == kNone) continue;
        placed[row] = true;
        listOf_[row] = kNone;
    }
    const bool isSplit = said.kind == Regrouping::Kind::Split;
    if (!isSplit) forgetDenials(said.faces, said.others);
    for (const FaceId face : said.faces) join(face, isSplit ? said.faces.front() : anchor);
    if (isSplit && said.faces.front() != anchor)
        claims.push_back({nodeNow(said.faces.front()), nodeThen(anchor), false, true, 0, now_});
}

/// Where answers link two names, one of the answers is a slip. These denials count as older than any edit.
void ClaimReader::partNames() {
    Sets linked(nodeCount());
    for (const Claim& claim : claims)
        if (claim.same) linked.join(claim.a, claim.b);
    std::unordered_map<int, std::vector<int>> namesOfSet;
    std::vector<Claim> denials;
    for (int person = 0; person < records_.size(); ++person) {
        std::vector<int>& earlier = namesOfSet[linked.find(nodeOfName(person))];
        for (const int other : earlier)
            if (records_[person].answers + records_[other].answers > 0 && records_.differ(person, other))
                denials.push_back({nodeOfName(person), nodeOfName(other), false, true, 0, kNone});
        earlier.push_back(person);
    }
    claims.insert(claims.begin(), denials.begin(), denials.end());
}

void ClaimReader::join(FaceId a, FaceId b) {
    if (a != b) claims.push_back({nodeThen(a), nodeThen(b), true, true, 0, now_});
}

/// An edit that makes two sets one person takes back what was said against that.
void ClaimReader::forgetDenials(const std::vector<FaceId>& these, const std::vector<FaceId>& those) {
    const std::unordered_set<int> first = nodesOf(these);
    const std::unordered_set<int> second = nodesOf(those);
    const auto leads = [&](int from, int to) { return first.contains(from) && second.contains(to); };
    std::erase_if(claims, [&](const Claim& claim) {
        return !claim.same && (leads(claim.a, claim.b) || leads(claim.b, claim.a));
    });
}

std::unordered_set<int> ClaimReader::nodesOf(const std::vector<FaceId>& person) {
    std::unordered_set<int> nodes;
    for (const FaceId face : person) nodes.insert({nodeNow(face), nodeThen(face)});
    for (std::size_t known = 0; std::exchange(known, nodes.size()) < nodes.size();) {
        for (const Claim& claim : claims) {
            if (!claim.same) continue;
            if (isVacant(claim.b) && nodes.contains(claim.a)) nodes.insert(claim.b);
            if (isVacant(claim.a) && nodes.contains(claim.b)) nodes.insert(claim.a);
        }
    }
    return nodes;
}

bool ClaimReader::isVacant(int node) const {
    return node < table_.size() ? ignored[node] : vacatedAt_[node - table_.size()] < now_;
}

void ClaimReader::keepTogether(const std::vector<FaceId>& person) {
    for (const FaceId face : person)
        if (const Row row = table_.find(face); row != kNone) listOf_[row] = countOf(anchors_);
    anchors_.push_back(firstLeftOf(person, now_));
}

Row ClaimReader::firstLeftOf(const std::vector<FaceId>& person, int statement) const {
    for (const FaceId face : person)
        if (const Row row = table_.find(face);
            row != kNone && !ignored[row] && !isMovedAfter(face, statement))
            return row;
    return kNone;
}

bool ClaimReader::isMovedAfter(FaceId face, int statement) const {
    const auto found = moves_.find(face);
    return found != moves_.end() && found->second.back() > statement;
}

int ClaimReader::nodeNow(FaceId face) {
    const Row row = table_.find(face);
    return row != kNone ? row : extraNode(face, kNone);
}

int ClaimReader::nodeThen(FaceId face) {
    if (!isMovedAfter(face, now_)) return nodeNow(face);
    return extraNode(face, *std::ranges::upper_bound(moves_.at(face), now_));
}

int ClaimReader::extraNode(FaceId face, int until) {
    const auto [found, isNew] = extraNodes_.try_emplace({face, until}, nodeCount());
    if (isNew) {
        faceOfNode_.push_back(face);
        vacatedAt_.push_back(until);
    }
    return found->second;
}

}  // namespace likeness::people
