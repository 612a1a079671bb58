#include "core/people/grouping/grouper.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "core/people/grouping/group_sample.h"
#include "core/people/grouping/reconcile.h"

namespace likeness::people {
namespace {

/// Those that are in a group.
Rows rowsIn(const FamilyModel& family, const std::vector<FaceId>& faces) {
    Rows rows;
    for (const FaceId face : faces) {
        const Row row = family.table.find(face);
        if (row != kNone && family.partition.groupOf(row) != kNone) rows.push_back(row);
    }
    sortUnique(rows);
    return rows;
}

int countAboutIdentity(Log log) {
    return static_cast<int>(std::ranges::count_if(log, &Statement::isAboutIdentity));
}

}  // namespace

Grouper::Grouper(const Options& options) {
    family_.options = options;
    family_.profile = profileOf(options);
    setTree(options.tree);
}

void Grouper::setTree(std::shared_ptr<const FamilyTree> tree) {
    family_.tree = TreeIndex(std::move(tree));
    family_.written.readFiles(family_.table, family_.tree);
    family_.circumstances = Circumstances();
}

const Appraisal& Grouper::appraisal(int group) const {
    const auto found = appraisals_.find(group);
    return found != appraisals_.end() ? found->second : appraisals_[group] = appraise(family_, group);
}

Rows Grouper::addFaces(std::vector<Face> faces) {
    Rows rows = family_.table.add(std::move(faces));
    setBudget(0);
    family_.metric.forget(family_.table, rows);
    family_.belief.forget();
    family_.written.readFiles(family_.table, family_.tree);
    family_.partition.grow(family_.table.size());
    return rows;
}

void Grouper::findNeighbours(const Rows& rows, ByteReader* cachedNeighbours) {
    if (cachedNeighbours != nullptr)
        family_.neighbours.load(*cachedNeighbours);
    else if (!rows.empty())
        family_.neighbours.add(family_.table, rows, family_.options.seed);
    family_.takeNeighbours();
}

int Grouper::describedFaces() const {
    int described = 0;
    for (Row row = 0; row < family_.table.size(); ++row) described += family_.table[row].described ? 1 : 0;
    return described;
}

/// The library has grown by a quarter.
bool Grouper::needsSurvey() const {
    return 4 * describedFaces() > 5 * family_.metric.surveyed();
}

bool Grouper::isOutgrownBy(const Rows& rows) const {
    return 2 * countOf(rows) > describedFaces() || (canStartOver() && needsSurvey());
}

void Grouper::weigh(Log log) {
    family_.weigh(log);
    appraisals_.clear();
}

void Grouper::weighCircumstances() {
    family_.written.takeChangedPhotos();
    family_.circumstances.update(family_);
    appraisals_.clear();
}

void Grouper::groupAll(Log log) {
    family_.circumstances = Circumstances();
    family_.partition = Partition(family_.table.size());
    family_.metric.survey(family_.table, family_.profile);
    family_.belief.forget();
    weigh(log);
    learnMetric();
    reconcile(family_);
    std::vector<int> groups(family_.partition.slots());
    std::iota(groups.begin(), groups.end(), 0);
    agglomerate(family_, groups);
    weigh(log);  // frees what was remembered of the groups on the way, which would delay the first answer
    // Circumstances are told of people, so they come in once looks have made some. Each change tells more.
    for (int pass = family_.budget.drains ? kTuning.firstPasses : 1; pass > 0; --pass) {
        queueEveryGroup();
        if (!family_.budget.drains) weighCircumstances();
        if (!workOff(1)) break;
    }
}

void Grouper::groupNew(const Rows& rows, Log log) {
    for (const int group : family_.partition.groupsWith(rows)) family_.partition.resample(group);
    const bool surveys = needsSurvey();
    if (surveys) family_.metric.survey(family_.table, family_.profile);
    weigh(log);
    if (surveys) learnMetric();
    Rows touched = reconcile(family_, rows);
    agglomerate(family_, family_.partition.groupsWith(rows));
    settle(std::move(touched), 1);
}

void Grouper::take(Log log, std::size_t count) {
    const Log fresh = log.last(count);
    const std::vector<int> disbelievedBefore = family_.belief.disbelieved();
    const auto leavesGroupsAlone = [](const Statement& each) {
        return each.as<Order>() || each.as<Drag>() || each.isRemark();
    };
    if (std::ranges::all_of(fresh, leavesGroupsAlone)) {
        family_.belief.update(family_, family_.log = log);
        if (family_.belief.disbelieved() == disbelievedBefore) return;
    }

    Rows touched;
    for (const Statement& statement : fresh) {
        std::ranges::copy(rowsIn(family_, family_.facesConcernedBy(statement)), std::back_inserter(touched));
        // Moved faces go alone, whereas an answer about a face speaks for its group.
        if (const auto* said = statement.as<Regrouping>(); said && said->kind != Regrouping::Kind::Join)
            family_.partition.gather(rowsIn(family_, said->faces));
    }
    weigh(log);

    // The groups have grown from what a guest said while they were still believed.
    std::vector<Statement> discredited;
    for (const int index : family_.belief.disbelieved())
        if (std::cmp_less(index, log.size() - count) && log[index].isAboutIdentity() &&
            !std::ranges::binary_search(disbelievedBefore, index))
            discredited.push_back(log[index]);
    if (!discredited.empty() && canStartOver()) return groupAll(log);
    std::ranges::copy(partWhatJoined(discredited), std::back_inserter(touched));
    settle(std::move(touched), static_cast<int>(std::ranges::count(fresh, false, &Statement::continuesStep)));
}

void Grouper::takeBack(Log log, Log withdrawn) {
    weigh(log);
    learnedAt_ = std::min(learnedAt_, countAboutIdentity(log));
    settle(partWhatJoined(withdrawn), 1);
}

/// Returns the faces that the statements were about.
Rows Grouper::partWhatJoined(Log statements) {
    Partition& partition = family_.partition;
    const auto part = [&](FaceId face, Row other) {
        const Row row = family_.table.find(face);
        if (row == kNone || partition.groupOf(row) == kNone) return;
        if (other == kNone) other = family_.coreOf(partition.groupOf(row));
        if (partition.groupOf(row) == partition.groupOf(other) &&
            family_.constraints.block(row) != family_.constraints.block(other))
            partition.gather(facesSidingWith(family_, row, other));
    };
    Rows touched;
    for (auto statement = statements.rbegin(); statement != statements.rend(); ++statement) {
        std::ranges::copy(rowsIn(family_, statement->faces()), std::back_inserter(touched));
        if (const auto* said = statement->as<Comparison>(); said && said->same == true)
            part(said->left, family_.table.find(said->right));
        if (const auto* said = statement->as<Naming>(); said && statement->origin != Origin::Edit)
            part(said->face, kNone);
        const auto* edit = statement->as<Regrouping>();
        if (!edit) continue;
        const Rows faces = rowsIn(family_, edit->faces);
        if (edit->kind == Regrouping::Kind::Join)
            partition.gather(faces);
        else
            for (const Row row : faces) partition.gather({row});
    }
    return touched;
}

void Grouper::settle(Rows touched, int steps) {
    touched = reconcile(family_, std::move(touched));
    // Early answers teach the most, so the metric is learned more often then. It waits for the work that the
    // last time left, unless there is twice as much to learn from.
    const int statements = countAboutIdentity(family_.log);
    const int interval = std::min(4 + statements / 8, 2 * kTuning.patience);
    if (statements >= learnedAt_ + interval && (stale_.isEmpty() || statements >= 2 * learnedAt_)) {
        learnMetric();
        queueEveryGroup();
    }
    // Those that the touched groups might have belonged with have a new rival, or one fewer.
    const Partition& partition = family_.partition;
    if (const std::vector<int> groups = partition.groupsWith(touched); groups.size() <= 2) {
        for (const int group : groups)
            for (const Rival& rival :
                 rivalsOf(family_, partition.faces(group), family_.faceSet(group), kTuning.rivalsWeighed))
                if (partition.size(rival.relation.group) <=
                    std::min(partition.size(group), FaceSet::kMostFaces))
                    touched.push_back(partition.faces(rival.relation.group).front());
    }
    for (const int photo : family_.written.takeChangedPhotos())
        std::ranges::copy(family_.table.photo(photo).faces, std::back_inserter(touched));
    stale_.addFirst(touched);
    workOff(steps);
}

void Grouper::learnMetric() {
    family_.metric.learn(family_.table, family_.constraints.blocks());
    learnedAt_ = countAboutIdentity(family_.log);
}

/// The smallest come first, since they are the likeliest to belong to another.
void Grouper::queueEveryGroup() {
    const Partition& partition = family_.partition;
    if (family_.budget.drains || partition.slots() >= family_.table.size()) {
        family_.partition.compact();
        family_.circumstances.forget(family_);
    }
    stale_.clear();
    for (int group = partition.slots() - 1; group >= 0; --group)
        if (partition.size(group) > 0) stale_.addLast(partition.faces(group).front());
    findLargestGroups();
}

void Grouper::findLargestGroups() {
    appraisals_.clear();
    std::vector<int>& groups = family_.largestGroups;
    groups.clear();
    for (int group = 0; group < family_.partition.slots(); ++group)
        if (family_.partition.size(group) > 0) groups.push_back(group);
    if (countOf(groups) > kTuning.comparedGroups)
        keepHighest(groups, kTuning.comparedGroups, [&](int group) { return family_.partition.size(group); });
}

bool Grouper::workOff(int steps) {
    findLargestGroups();
    // Where it is quick, all circumstances follow from the groups alone, so that an undo restores them.
    const bool drains = family_.budget.drains;
    if (drains) weighCircumstances();
    const int faces = family_.budget.faces * std::clamp(steps, 1, kTuning.rivalsWeighed);
    bool hasChanged = false;
    // An appraisal costs about three times what a face does elsewhere.
    for (const int group :
         stale_.take(family_.partition, drains ? INT_MAX : faces / 3, GroupSample::kMostFaces))
        hasChanged = amend(group) || hasChanged;
    std::erase_if(family_.largestGroups, [&](int group) { return family_.partition.size(group) == 0; });
    if (drains && hasChanged) weighCircumstances();
    return hasChanged;
}

/// Makes the changes to a group that the evidence is sure of, and notes what stays in doubt.
bool Grouper::amend(int group) {
    Partition& partition = family_.partition;
    bool hasChanged = false;
    std::vector<int> waiting{group};
    for (int amendments = std::min(family_.budget.lookups(), kTuning.patience); !waiting.empty();) {
        group = waiting.back();
        waiting.pop_back();
        if (partition.size(group) == 0) continue;
        if (!family_.budget.drains) family_.circumstances.update(family_, group);
        partition.uncertainty(group) = uncertaintyOf(family_, appraisal(group));
        std::optional<Amendment> amendment = appraisal(group).amendment;
        if (!amendment || amendments-- <= 0) continue;

        Rows& faces = amendment->faces;
        const std::unordered_set<Row> leaving(faces.begin(), faces.end());
        for (const Row row : partition.faces(group))
            if (!leaving.contains(row) && leaving.contains(family_.constraints.copyOf(row)))
                faces.push_back(row);
        if (amendment->into != kNone && !Relations(family_, faces).to(amendment->into).isOpen()) continue;

        appraisals_.clear();
        int home = countOf(faces) == partition.size(group) ? group : partition.gather(faces);
        if (amendment->into != kNone) home = partition.merge(home, amendment->into);
        if (home != group) waiting.push_back(group);
        waiting.push_back(home);
        hasChanged = true;
    }
    return hasChanged;
}

void Grouper::save(ByteWriter& out) const {
    out.putAll(learnedAt_, family_.largestGroups);
    stale_.save(out);
    family_.metric.save(out);
    family_.partition.save(out);
}

void Grouper::load(ByteReader& in) {
    in.getAll(learnedAt_, family_.largestGroups);
    stale_.load(in);
    family_.metric.load(in);
    family_.partition.load(in, family_.table.size());
    family_.belief.forget();
}

}  // namespace likeness::people
