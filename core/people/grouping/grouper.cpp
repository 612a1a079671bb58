#include "core/people/grouping/grouper.h"

#include <numeric>

#include "core/people/grouping/group_sample.h"
#include "core/people/grouping/reconcile.h"

namespace likeness::people {
namespace {

/// Those that are in a group.
Rows rowsIn(const Knowledge& known, const std::vector<FaceId>& faces) {
    Rows rows;
    for (const FaceId face : faces) {
        const Row row = known.table.find(face);
        if (row != kNone && known.partition.groupOf(row) != kNone) rows.push_back(row);
    }
    sortUnique(rows);
    return rows;
}

std::vector<int> groupsWith(const Partition& partition, const Rows& rows) {
    std::vector<int> groups;
    for (const Row row : rows)
        if (partition.groupOf(row) != kNone) groups.push_back(partition.groupOf(row));
    sortUnique(groups);
    return groups;
}

}  // namespace

Grouper::Grouper(const Options& options) {
    known_.options = options;
    known_.profile = profileOf(options);
}

const Appraisal& Grouper::appraisal(int group) const {
    const auto found = appraisals_.find(group);
    return found != appraisals_.end() ? found->second : appraisals_[group] = appraise(known_, group);
}

Rows Grouper::addFaces(std::vector<Face> faces) {
    Rows rows = known_.table.add(std::move(faces));
    known_.effort = Effort::of(known_.table.size(), known_.effort.hurried);
    known_.metric.forget(known_.table, rows);
    known_.partition.grow(known_.table.size());
    return rows;
}

void Grouper::findNeighbours(const Rows& rows, ByteReader* cachedNeighbours) {
    if (cachedNeighbours != nullptr)
        known_.neighbours.load(*cachedNeighbours);
    else if (!rows.empty())
        known_.neighbours.add(known_.table, rows, known_.options.seed);
    known_.originals = known_.neighbours.originals(known_.table, known_.profile);
}

int Grouper::describedFaces() const {
    int described = 0;
    for (Row row = 0; row < known_.table.size(); ++row) described += known_.table[row].described ? 1 : 0;
    return described;
}

/// The library has grown by a quarter.
bool Grouper::needsSurvey() const {
    return 4 * describedFaces() > 5 * known_.metric.surveyed();
}

bool Grouper::isOutgrownBy(const Rows& rows) const {
    return 2 * countOf(rows) > describedFaces() || (known_.effort.exhaustive && needsSurvey());
}

void Grouper::setHurried(bool hurried, Log log) {
    known_.effort = Effort::of(known_.table.size(), hurried);
    if (!hurried) known_.metric.learn(known_.table, known_.constraints.blocks());
    sweep(log.size());
}

void Grouper::weigh(Log log) {
    known_.reliability = Reliability(known_, log);
    std::vector<Statement> believed;
    if (!known_.reliability.careless().empty()) {
        std::ranges::copy_if(log, std::back_inserter(believed),
                             [&](const Statement& statement) { return known_.isBelieved(statement.entry); });
        log = believed;
    }
    known_.lifespans = Lifespans(log);
    known_.constraints = Constraints(known_, log, known_.reliability);
    known_.calibration = Calibration(known_, log, known_.reliability);
    known_.summaries.clear();
    known_.alone.clear();
    appraisals_.clear();
}

void Grouper::groupAll(Log log) {
    known_.partition = Partition(known_.table.size());
    known_.metric.survey(known_.table, known_.profile);
    weigh(log);
    known_.metric.learn(known_.table, known_.constraints.blocks());
    reconcile(known_);
    std::vector<int> groups(known_.partition.slots());
    std::iota(groups.begin(), groups.end(), 0);
    agglomerate(known_, groups);
    known_.partition.compact();
    sweep(log.size());
}

void Grouper::groupNew(const Rows& rows, Log log) {
    for (const int group : groupsWith(known_.partition, rows)) known_.partition.resample(group);
    const bool surveys = needsSurvey();
    if (surveys) known_.metric.survey(known_.table, known_.profile);
    weigh(log);
    if (surveys) known_.metric.learn(known_.table, known_.constraints.blocks());
    Rows touched = reconcile(known_);
    touched.insert(touched.end(), rows.begin(), rows.end());
    agglomerate(known_, groupsWith(known_.partition, rows));
    settle(std::move(touched), log.size());
}

void Grouper::take(Log log, std::size_t count) {
    Partition& partition = known_.partition;
    Rows touched;
    for (const Statement& statement : log.last(count)) {
        const Entry& entry = statement.entry;
        const Rows faces = rowsIn(known_, entry.faces);
        const Rows others = rowsIn(known_, entry.others);
        touched.insert(touched.end(), faces.begin(), faces.end());
        touched.insert(touched.end(), others.begin(), others.end());
        // Moved faces go alone, whereas an answer about a face speaks for its group.
        if (entry.kind == EntryKind::Move || entry.kind == EntryKind::Split) partition.gather(faces);
        if (entry.kind == EntryKind::Exclude && !others.empty()) {
            const int person = partition.groupOf(others.front());
            for (const Row row : faces)
                if (partition.groupOf(row) == person) partition.gather({row});
        }
    }
    const std::vector<std::string> carelessBefore = known_.reliability.careless();
    weigh(log);
    // The groups have grown from what a guest said while they were still believed.
    std::vector<Statement> discredited;
    if (known_.reliability.careless() != carelessBefore)
        std::ranges::copy_if(log.first(log.size() - count), std::back_inserter(discredited),
                             [&](const Statement& each) {
                                 return !known_.isBelieved(each.entry) &&
                                        !std::ranges::binary_search(carelessBefore, each.entry.answerer);
                             });
    if (!discredited.empty() && known_.effort.canStartOver) return groupAll(log);
    if (!discredited.empty()) takeBack(log, discredited);
    settle(std::move(touched), log.size());
}

void Grouper::takeBack(Log log, Log withdrawn) {
    Partition& partition = known_.partition;
    weigh(log);
    sweptAt_ = std::min(sweptAt_, log.size());
    Rows touched;
    for (auto statement = withdrawn.rbegin(); statement != withdrawn.rend(); ++statement) {
        using enum EntryKind;
        const EntryKind kind = statement->entry.kind;
        const Rows faces = rowsIn(known_, statement->entry.faces);
        Rows others = rowsIn(known_, statement->entry.others);
        touched.insert(touched.end(), faces.begin(), faces.end());
        touched.insert(touched.end(), others.begin(), others.end());
        if (faces.empty()) continue;
        if (kind == Join) partition.gather(faces);
        if (kind == Move || kind == Split || kind == Tag)
            for (const Row row : faces) partition.gather({row});
        if (kind == Recognised) others = {known_.coreOf(partition.faces(partition.groupOf(faces[0])))};
        if ((kind == Same || kind == Recognised) && !others.empty() &&
            partition.groupOf(faces[0]) == partition.groupOf(others[0]) &&
            known_.constraints.block(faces[0]) != known_.constraints.block(others[0]))
            partition.gather(facesSidingWith(known_, faces[0], others[0]));
    }
    settle(std::move(touched), log.size());
}

void Grouper::settle(Rows touched, std::size_t statements) {
    Partition& partition = known_.partition;
    const Rows changed = reconcile(known_);
    touched.insert(touched.end(), changed.begin(), changed.end());
    std::vector<int> groups = groupsWith(partition, touched);
    constexpr int kFewGroups = 6;
    if (countOf(groups) > kFewGroups) {
        agglomerate(known_, groups);
        groups = groupsWith(partition, touched);
        if (!known_.effort.exhaustive)
            keepHighest(groups, kFewGroups, [&](int group) { return partition.size(group); });
    }
    findLargestGroups();
    // Early answers teach the most, so the metric is learned more often then. That costs more in a larger
    // library.
    constexpr int kQuickUpTo = 1000;
    const std::size_t interval = std::min<std::size_t>(4 + statements / 8, kTuning.mostAnswersPerSweep) *
                                 (known_.table.size() < kQuickUpTo ? 1 : 2) *
                                 std::max(1, known_.reliability.answerers() / kTuning.answerersPerSweep);
    if (statements >= sweptAt_ + interval) {
        known_.metric.learn(known_.table, known_.constraints.blocks());
        sweep(statements);
        if (known_.effort.exhaustive) return;
    }
    for (const int group : groups) amend(group);
    if (countOf(groups) <= 2 && sweptAt_ != statements)
        appraiseAround(groupsWith(partition, touched), statements);
}

void Grouper::sweep(std::size_t statements) {
    sweptAt_ = statements;
    if (!known_.effort.exhaustive) return findLargestGroups();
    known_.partition.compact();
    findLargestGroups();
    for (int group = known_.partition.slots() - 1; group >= 0; --group) amend(group);
}

void Grouper::findLargestGroups() {
    appraisals_.clear();
    std::vector<int>& groups = known_.largestGroups;
    groups.clear();
    for (int group = 0; group < known_.partition.slots(); ++group)
        if (known_.partition.size(group) > 0) groups.push_back(group);
    if (countOf(groups) > known_.effort.comparedGroups)
        keepHighest(groups, known_.effort.comparedGroups,
                    [&](int group) { return known_.partition.size(group); });
}

void Grouper::appraiseAround(const std::vector<int>& groups, std::size_t statements) {
    const Partition& partition = known_.partition;
    // Those that these groups might have belonged with have a new rival, or one fewer.
    constexpr int kNearest = 3;
    for (const int group : groups) {
        const int largest = std::min(partition.size(group), FaceSet::kMostFaces);
        for (const Rival& rival : rivalsOf(known_, partition.faces(group), known_.faceSet(group), kNearest))
            if (partition.size(rival.relation.group) <= largest) reappraise(rival.relation.group);
    }
    // A large library is never gone through whole, so now and then one more of its groups is.
    if (!known_.effort.exhaustive && statements % 2 == 0) {
        const int group = partition.groupOf(static_cast<Row>(hashed(statements, 0) % known_.table.size()));
        if (group != kNone) amend(group);
    }
}

const Appraisal& Grouper::reappraise(int group) {
    const Appraisal& found = appraisal(group);
    known_.partition.uncertainty(group) = uncertaintyOf(known_, found);
    return found;
}

void Grouper::amend(int group) {
    Partition& partition = known_.partition;
    std::vector<int> waiting{group};
    for (int amendments = known_.effort.amendments; !waiting.empty();) {
        group = waiting.back();
        waiting.pop_back();
        if (partition.size(group) == 0) continue;
        std::optional<Amendment> amendment = reappraise(group).amendment;
        if (!amendment || amendments-- <= 0) continue;
        Rows& faces = amendment->faces;
        const std::unordered_set<Row> leaving(faces.begin(), faces.end());
        for (const Row row : partition.faces(group))
            if (!leaving.contains(row) && leaving.contains(known_.original(row))) faces.push_back(row);
        if (amendment->into != kNone && !Relations(known_, faces).to(amendment->into).isOpen()) continue;
        appraisals_.clear();
        int home = countOf(faces) == partition.size(group) ? group : partition.gather(faces);
        if (amendment->into != kNone) home = partition.merge(home, amendment->into);
        if (home != group) waiting.push_back(group);
        waiting.push_back(home);
    }
}

void Grouper::save(ByteWriter& out) const {
    out.put(sweptAt_);
    out.put(known_.largestGroups);
    known_.metric.save(out);
    known_.partition.save(out);
}

void Grouper::load(ByteReader& in) {
    in.get(sweptAt_);
    in.get(known_.largestGroups);
    known_.metric.load(in);
    known_.partition.load(in, known_.table.size());
}

}  // namespace likeness::people
