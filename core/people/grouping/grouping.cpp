#include "core/people/grouping/grouping.h"

#include <numeric>
#include <utility>

#include "core/people/grouping/group_sample.h"
#include "core/people/grouping/reconcile.h"

namespace likeness::people {
namespace {

Rows rowsIn(const Knowledge& known, const std::vector<FaceId>& faces) {
    Rows rows;
    for (const FaceId face : faces) {
        const Row row = known.table.find(face);
        if (row != kNone && known.partition.groupOf(row) != kNone) rows.push_back(row);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

std::vector<int> groupsWith(const Partition& partition, const Rows& rows) {
    std::vector<int> groups;
    for (const Row row : rows)
        if (partition.groupOf(row) != kNone) groups.push_back(partition.groupOf(row));
    std::ranges::sort(groups);
    groups.erase(std::unique(groups.begin(), groups.end()), groups.end());
    return groups;
}

}  // namespace

Grouping::Grouping(Options options, std::vector<Face> faces, std::vector<Statement> log,
                   std::string_view cache)
    : log_(std::move(log)) {
    known_.options = options;
    std::ranges::stable_sort(faces, {}, &Face::id);
    if (resume(cache, faces)) return;
    takeFaces(known_.table.add(std::move(faces)));
    startOver();
}

void Grouping::takeFaces(const Rows& rows) {
    if (!rows.empty()) known_.neighbours.add(known_.table, rows, known_.options.seed);
    known_.metric.forget(known_.table, rows);
    known_.originals = known_.options.trustEmbeddings ? known_.neighbours.originals(known_.table)
                                                      : Rows(known_.table.size(), kNone);
    known_.partition.grow(known_.table.size());
}

void Grouping::addFaces(std::vector<Face> faces) {
    const int dimension = known_.table.dimension();
    Rows wereMissing;
    for (const Face& face : faces)
        if (const Row row = known_.table.find(face.id); row != kNone && known_.table[row].missing)
            wereMissing.push_back(row);
    const Rows rows = known_.table.add(std::move(faces));
    takeFaces(rows);
    welcomeBack(wereMissing);
    history_.clear();
    int described = 0;
    for (Row row = 0; row < known_.table.size(); ++row) described += known_.table[row].described ? 1 : 0;
    const bool outgrown = 4 * described > 5 * known_.metric.surveyed();
    if (dimension != known_.table.dimension() || (outgrown && known_.isSmall()) ||
        2 * countOf(rows) > described)
        return startOver();

    for (const int group : groupsWith(known_.partition, rows)) known_.partition.resample(group);
    if (outgrown) known_.metric.survey(known_.table);
    readLog();
    if (outgrown) learn();
    Rows touched = reconcile(known_);
    touched.insert(touched.end(), rows.begin(), rows.end());
    agglomerate(known_, groupsWith(known_.partition, rows));
    settle(std::move(touched));
}

void Grouping::welcomeBack(const Rows& wereMissing) {
    Rows back = wereMissing;
    std::erase_if(back, [&](Row row) { return known_.table[row].missing; });
    if (back.empty()) return;
    // Questions that could not be shown were written off, for these faces' groups and for their neighbours'.
    for (const Row row : Rows(back))
        for (const Neighbours::Near& near : known_.neighbours.of(row)) back.push_back(near.row);
    for (const int group : groupsWith(known_.partition, back))
        known_.partition.prospect(group).gain = 2 * static_cast<float>(known_.partition.size(group));
    promising_.reset();
    reviews_.clear();
}

void Grouping::startOver() {
    // Imported tags lead the log, and are taken in one go. So is a log that would take seconds to replay.
    const auto isTag = [](const Statement& statement) { return statement.entry.kind == EntryKind::Tag; };
    taken_ = std::ranges::find_if_not(log_, isTag) - log_.begin();
    if ((log_.size() - taken_) * (known_.table.size() + 1000) > 2'500'000) taken_ = log_.size();
    history_.clear();
    known_.partition = Partition(known_.table.size());
    known_.metric.survey(known_.table);
    readLog();
    learn();
    reconcile(known_);
    std::vector<int> groups(known_.partition.slots());
    std::iota(groups.begin(), groups.end(), 0);
    agglomerate(known_, groups);
    known_.partition.compact();
    sweep();
    promising_ = mostPromising();
    while (taken_ < log_.size()) takeUpTo(taken_ + 1);
}

void Grouping::append(Statement statement) {
    log_.push_back(std::move(statement));
    catchUp();
}

void Grouping::catchUp() {
    constexpr std::size_t kOneByOne = 32;
    if (log_.size() - taken_ > kOneByOne) takeUpTo(log_.size());
    while (taken_ < log_.size()) takeUpTo(taken_ + 1);
}

void Grouping::setLog(std::vector<Statement> log) {
    const std::vector<Statement> old = std::exchange(log_, std::move(log));
    const std::size_t shared =
        std::ranges::mismatch(old, log_, {}, &Statement::hash, &Statement::hash).in1 - old.begin();
    if (shared == old.size()) {
        readLog();
        return catchUp();
    }
    while (!history_.empty() && history_.back().taken > shared) history_.pop_back();
    if (!history_.empty()) {
        restore(history_.back().bytes);
        history_.pop_back();
        return catchUp();
    }
    std::unordered_multiset<std::uint64_t> kept;
    for (std::size_t i = shared; i < log_.size(); ++i) kept.insert(log_[i].hash);
    std::vector<Statement> withdrawn;
    for (std::size_t i = shared; i < old.size(); ++i) {
        if (const auto found = kept.find(old[i].hash); found != kept.end())
            kept.erase(found);
        else
            withdrawn.push_back(old[i]);
    }
    taken_ = log_.size();
    sweptAt_ = std::min(sweptAt_, taken_);
    takeBack(withdrawn);
}

void Grouping::readLog() {
    known_.constraints = Constraints(known_.table, taken());
    known_.calibration = Calibration(known_.table, known_.metric, taken(), known_.options.trustEmbeddings);
    promising_.reset();
    reviews_.clear();
}

void Grouping::takeUpTo(std::size_t count) {
    // A large library's snapshots would cost too much; its undo is worked out from the statement.
    if (known_.isSmall() && log_.size() - taken_ <= 32) history_.push_back({taken_, snapshot()});
    if (history_.size() > 32) history_.pop_front();
    Rows touched;
    for (; taken_ < count; ++taken_) {
        const Entry& entry = log_[taken_].entry;
        const Rows faces = rowsIn(known_, entry.faces);
        const Rows others = rowsIn(known_, entry.others);
        touched.insert(touched.end(), faces.begin(), faces.end());
        touched.insert(touched.end(), others.begin(), others.end());
        // Moved faces go alone, whereas an answer about a face speaks for its group.
        if (entry.kind == EntryKind::Move || entry.kind == EntryKind::Split) known_.partition.gather(faces);
        if (entry.kind == EntryKind::Exclude && !others.empty()) {
            const int person = known_.partition.groupOf(others.front());
            for (const Row row : faces)
                if (known_.partition.groupOf(row) == person) known_.partition.gather({row});
        }
    }
    readLog();
    settle(std::move(touched));
}

void Grouping::takeBack(std::span<const Statement> withdrawn) {
    readLog();
    Rows touched;
    for (auto statement = withdrawn.rbegin(); statement != withdrawn.rend(); ++statement) {
        const Entry& entry = statement->entry;
        const Rows faces = rowsIn(known_, entry.faces);
        const Rows others = rowsIn(known_, entry.others);
        touched.insert(touched.end(), faces.begin(), faces.end());
        touched.insert(touched.end(), others.begin(), others.end());
        if (faces.empty()) continue;
        if (entry.kind == EntryKind::Join) known_.partition.gather(faces);
        if (entry.kind == EntryKind::Move || entry.kind == EntryKind::Split || entry.kind == EntryKind::Tag)
            for (const Row row : faces) known_.partition.gather({row});
        if (entry.kind == EntryKind::Same && !others.empty() &&
            known_.partition.groupOf(faces[0]) == known_.partition.groupOf(others[0]) &&
            known_.constraints.block(faces[0]) != known_.constraints.block(others[0]))
            known_.partition.gather(facesSidingWith(known_, faces[0], others[0]));
    }
    settle(std::move(touched));
}

void Grouping::settle(Rows touched) {
    const Rows changed = reconcile(known_);
    touched.insert(touched.end(), changed.begin(), changed.end());
    std::vector<int> groups = groupsWith(known_.partition, touched);
    constexpr int kMostRefreshed = 6;
    if (countOf(groups) > kMostRefreshed) {
        agglomerate(known_, groups);
        groups = groupsWith(known_.partition, touched);
        keepHighest(groups, known_.isSmall() ? countOf(groups) : kMostRefreshed,
                    [&](int group) { return known_.partition.size(group); });
    }
    findLargestGroups();
    // Early answers teach the most.
    const std::size_t interval =
        std::min<std::size_t>(4 + taken_ / 8, 20) * (known_.table.size() < 1000 ? 1 : 2);
    if (taken_ >= sweptAt_ + interval) {
        for (const int group : groups) known_.partition.prospect(group).gain = INFINITY;
        learn();
        sweep();
    } else {
        for (const int group : groups) refresh(group);
        if (countOf(groups) <= 2) appraiseAround(groupsWith(known_.partition, touched));
    }
    promising_ = mostPromising();
    if (!*promising_ && sweptAt_ < taken_ && known_.isSmall()) {
        learn();
        sweep();
        promising_ = mostPromising();
    }
}

void Grouping::appraiseAround(const std::vector<int>& groups) {
    const Partition& partition = known_.partition;
    // Those that these groups might have belonged with have a new rival, or one fewer.
    for (const int group : groups) {
        const int largest = std::min(partition.size(group), FaceSet::kMostFaces);
        for (const Rival& rival : rivalsOf(known_, partition.faces(group), known_.faceSet(group), 3))
            if (partition.size(rival.relation.group) <= largest) appraise(rival.relation.group);
    }
    // A large library is never gone through whole, so now and then one more of its groups is.
    if (!known_.isSmall() && taken_ % 2 == 0 && partition.slots() > 0) {
        const int group = partition.groupOf(static_cast<Row>(hashed(taken_, 0) % known_.table.size()));
        if (group != kNone) refresh(group);
    }
}

void Grouping::learn() {
    known_.metric.learn(known_.table, known_.constraints.blocks());
}

void Grouping::sweep() {
    sweptAt_ = taken_;
    Partition& partition = known_.partition;
    if (known_.isSmall()) partition.compact();
    findLargestGroups();
    for (int group = partition.slots() - 1; known_.isSmall() && group >= 0; --group) refresh(group);
}

void Grouping::findLargestGroups() {
    reviews_.clear();
    std::vector<int>& largestGroups = known_.largestGroups;
    largestGroups.clear();
    for (int group = 0; group < known_.partition.slots(); ++group)
        if (known_.partition.size(group) > 0) largestGroups.push_back(group);

    const int most = known_.isSmall() ? 256 : 64;
    if (countOf(largestGroups) > most)
        keepHighest(largestGroups, most, [&](int group) { return known_.partition.size(group); });
}

void Grouping::refresh(int group) {
    Partition& partition = known_.partition;
    std::vector<int> waiting{group};
    for (int amendments = known_.isSmall() ? 8 : 2; !waiting.empty();) {
        group = waiting.back();
        waiting.pop_back();
        if (partition.size(group) == 0) continue;
        std::optional<Amendment> amendment = appraise(group).amendment;
        if (!amendment || amendments-- <= 0) continue;
        Rows& faces = amendment->faces;
        const std::unordered_set<Row> leaving(faces.begin(), faces.end());
        for (const Row row : partition.faces(group))
            if (!leaving.contains(row) && leaving.contains(known_.original(row))) faces.push_back(row);
        if (amendment->into != kNone && !Relations(known_, faces).to(amendment->into).isOpen()) continue;
        reviews_.clear();
        int home = countOf(faces) == partition.size(group) ? group : partition.gather(faces);
        if (amendment->into != kNone) home = partition.merge(home, amendment->into);
        if (home != group) waiting.push_back(group);
        waiting.push_back(home);
    }
}

}  // namespace likeness::people
