#include "core/people/evidence/claim_reader.h"

namespace likeness::people {

namespace {

bool isGuestsAnswer(const Entry& entry) {
    return entry.asked && !entry.answerer.empty();
}

}  // namespace

ClaimReader::ClaimReader(const Looks& looks, Log log, const Names& names, const Reliability& reliability)
    : ignored(looks.table.size()),
      placed(looks.table.size()),
      keptWith(looks.table.size(), kNone),
      looks_(looks),
      table_(looks.table),
      names_(names),
      reliability_(reliability),
      faceOfNode_(table_.size() + names.size()),
      isClaimed_(names.size()),
      listOf_(table_.size(), kNone) {
    for (Row row = 0; row < table_.size(); ++row) faceOfNode_[row] = table_[row].id;
    for (now_ = 0; now_ < countOf(log); ++now_) lookAhead(log[now_].entry);
    ignoreForGuests(log);
    for (now_ = 0; now_ < countOf(log); ++now_) take(log[now_]);
    partNames();
    for (Row row = 0; row < table_.size(); ++row)
        if (listOf_[row] != kNone && anchors_[listOf_[row]] != row) keptWith[row] = anchors_[listOf_[row]];
}

/// What a statement means depends on which faces are moved or ignored later.
void ClaimReader::lookAhead(const Entry& entry) {
    for (const FaceId face : entry.faces) {
        const bool isAnchor = !entry.others.empty() && face == entry.others.front();
        if (entry.kind == EntryKind::Split || (entry.kind == EntryKind::Move && !isAnchor))
            moves_[face].push_back(now_);
        if (entry.kind == EntryKind::Tag) lastTag_[face] = now_;
        const Row row = table_.find(face);
        if (row == kNone) continue;
        if (entry.kind == EntryKind::Restore || (entry.kind == EntryKind::Ignore && !isGuestsAnswer(entry)))
            ignored[row] = entry.kind == EntryKind::Ignore;
    }
}

/// A guest's "nobody of interest" holds only for a face that nobody has named, joined to another or restored.
void ClaimReader::ignoreForGuests(Log log) {
    std::unordered_set<FaceId> dismissed;
    for (const Statement& statement : log)
        if (statement.entry.kind == EntryKind::Ignore && isGuestsAnswer(statement.entry))
            dismissed.insert(statement.entry.faces.begin(), statement.entry.faces.end());
    for (int index = 0; index < countOf(log) && !dismissed.empty(); ++index) {
        using enum EntryKind;
        const Entry& entry = log[index].entry;
        if (entry.kind == Ignore || entry.kind == Different || entry.kind == Unsure ||
            entry.kind == Unrecognised)
            continue;
        for (const FaceId face : entry.faces) dismissed.erase(face);
        for (const FaceId face : entry.others) dismissed.erase(face);
    }
    for (const FaceId face : dismissed)
        if (const Row row = table_.find(face); row != kNone) ignored[row] = true;
}

void ClaimReader::take(const Statement& statement) {
    const Entry& entry = statement.entry;
    if (names_.namedBy(now_) != kNone) return takeNaming(entry);
    if (entry.faces.empty() || entry.others.empty()) return;
    const FaceId anchor = entry.others.front();
    switch (entry.kind) {
        case EntryKind::Same:
        case EntryKind::Different:
            return takeAnswer(statement);
        case EntryKind::Join: {
            std::vector<FaceId> both = entry.others;
            both.insert(both.end(), entry.faces.begin(), entry.faces.end());
            keepTogether(both);
            forgetDenials(entry.faces, entry.others);
            return join(entry.faces.front(), anchor);
        }
        case EntryKind::Move:
            markPlaced(entry);
            forgetDenials(entry.faces, entry.others);
            for (const FaceId face : entry.faces) join(face, anchor);
            return;
        case EntryKind::Split:
            markPlaced(entry);
            for (const FaceId face : entry.faces) join(face, entry.faces.front());
            return part(entry.faces.front(), anchor);
        case EntryKind::Exclude:
            markPlaced(entry);
            for (const FaceId face : entry.faces) part(face, anchor);
            return;
        default:
            return;
    }
}

void ClaimReader::takeAnswer(const Statement& statement) {
    const FaceId first = statement.entry.faces.front();
    const FaceId second = statement.entry.others.front();
    if (first == second) return;
    const Row a = table_.find(first);
    const Row b = table_.find(second);
    const bool same = statement.entry.kind == EntryKind::Same;
    // A "no" within a listed person shows that the list was a wrong guess.
    if (!same && a != kNone && b != kNone && listOf_[a] != kNone && listOf_[a] == listOf_[b])
        anchors_[listOf_[a]] = kNone;
    for (const Row row : {a, b})
        if (row != kNone && listOf_[row] != kNone && anchors_[listOf_[row]] != row) listOf_[row] = kNone;

    // Of two answers that contradict each other, the one that the looks bear out is the likelier.
    const float most = kTuning.mostOddsByLooks;
    const float looks = statement.forecast ? std::clamp(statement.forecast->logOdds, -most, most) / 2 : 0;
    constexpr float kLeastWeight = 0.1F;
    const float weight = std::max(weightOf(statement.entry) + (same ? looks : -looks), kLeastWeight);
    claims.push_back({same ? nodeThen(first) : nodeNow(first), same ? nodeThen(second) : nodeNow(second),
                      same, false, weight, now_});
}

void ClaimReader::takeNaming(const Entry& entry) {
    const FaceId face = entry.faces.front();
    const int person = names_.namedBy(now_);
    if (entry.kind == EntryKind::Tag && lastTag_[face] != now_) return;
    Claim claim{
        nodeThen(face), nodeOfName(person), true, entry.kind == EntryKind::Name, kTuning.tagWeight, now_};
    if (entry.kind == EntryKind::Name) keepTogether(entry.faces);
    if (entry.kind == EntryKind::Recognised) {
        claim.weight = weightOf(entry) + (isClaimed_[person] ? 0 : kTuning.firstNamingBonus);
        if (const Row row = table_.find(face); row != kNone) listOf_[row] = kNone;
    }
    isClaimed_[person] = true;
    claims.push_back(claim);
}

/// Where answers link two names, one of the answers is a slip. These denials count as older than any edit.
void ClaimReader::partNames() {
    Sets linked(nodeCount());
    for (const Claim& claim : claims)
        if (claim.same) linked.join(claim.a, claim.b);
    std::unordered_map<int, std::vector<int>> namesOfSet;
    std::vector<Claim> denials;
    for (int person = 0; person < names_.size(); ++person) {
        std::vector<int>& earlier = namesOfSet[linked.find(nodeOfName(person))];
        for (const int other : earlier)
            if ((names_[person].wasRecognised || names_[other].wasRecognised) && names_.differ(person, other))
                denials.push_back({nodeOfName(person), nodeOfName(other), false, true, 0, kNone});
        earlier.push_back(person);
    }
    claims.insert(claims.begin(), denials.begin(), denials.end());
}

void ClaimReader::join(FaceId a, FaceId b) {
    if (a != b) claims.push_back({nodeThen(a), nodeThen(b), true, true, 0, now_});
}

void ClaimReader::part(FaceId a, FaceId b) {
    if (a != b) claims.push_back({nodeNow(a), nodeThen(b), false, true, 0, now_});
}

/// An edit that makes two sets one person takes back what was said against that.
void ClaimReader::forgetDenials(const std::vector<FaceId>& these, const std::vector<FaceId>& those) {
    const std::unordered_set<FaceId> first(these.begin(), these.end());
    const std::unordered_set<FaceId> second(those.begin(), those.end());
    const auto leads = [&](int from, int to) {
        return first.contains(faceOf(from)) && second.contains(faceOf(to));
    };
    std::erase_if(claims, [&](const Claim& claim) {
        return !claim.same && (leads(claim.a, claim.b) || leads(claim.b, claim.a));
    });
}

void ClaimReader::keepTogether(const std::vector<FaceId>& person) {
    for (const FaceId face : person)
        if (const Row row = table_.find(face); row != kNone) listOf_[row] = countOf(anchors_);
    anchors_.push_back(firstLeftOf(person, now_));
}

void ClaimReader::markPlaced(const Entry& entry) {
    keepTogether(entry.others);
    for (const FaceId face : entry.faces) {
        const Row row = table_.find(face);
        if (row == kNone) continue;
        placed[row] = true;
        // Not being one person is no reason to leave another.
        const bool staysListed = entry.kind == EntryKind::Exclude && listOf_[row] != kNone &&
                                 anchors_[listOf_[row]] != anchors_.back();
        if (!staysListed) listOf_[row] = kNone;
    }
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
    const auto [known, isNew] = extraNodes_.try_emplace({face, until}, nodeCount());
    if (isNew) faceOfNode_.push_back(face);
    return known->second;
}

}  // namespace likeness::people
