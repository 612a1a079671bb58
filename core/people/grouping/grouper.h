#pragma once

#include <unordered_map>

#include "core/people/grouping/appraisal.h"

namespace likeness::people {

/// Puts the faces in groups, and keeps the groups in line with the log.
///
/// The groups are made once by resemblance. Each step of the log then puts those that it concerns at the
/// front of the work queue. Every so often the metric is learned again, which puts all the others behind
/// them. Each call takes the whole log so far, which must stay in place until the next.
class Grouper {
public:
    explicit Grouper(const Options& options);

    const FamilyModel& family() const { return family_; }
    /// Valid until the groups change.
    const Appraisal& appraisal(int group) const;
    void setBudget(int shownToOthers) { family_.budget = Budget::of(family_.table.size(), shownToOthers); }

    /// Follow it with groupAll().
    void setTree(std::shared_ptr<const FamilyTree> tree);
    /// Adds faces without grouping them. Returns the rows that are new or have a new embedding.
    Rows addFaces(std::vector<Face> faces);
    /// Follows addFaces(). `cachedNeighbours` may stand in for the search around `rows`.
    void findNeighbours(const Rows& rows, ByteReader* cachedNeighbours = nullptr);
    /// Whether these new faces change the library too much to be fitted into the present groups.
    bool isOutgrownBy(const Rows& rows) const;
    /// Whether grouping everything anew is quick enough to follow the loss of many answers.
    bool canStartOver() const { return family_.table.size() <= kTuning.facesAtOnce; }

    void groupAll(Log log);
    void groupNew(const Rows& rows, Log log);
    /// The last `count` statements are new.
    void take(Log log, std::size_t count);
    /// Undoes what the `withdrawn` statements did, as far as they show it.
    void takeBack(Log log, Log withdrawn);
    /// Weighs the log again, and leaves the groups alone.
    void weigh(Log log);

    /// Works out the circumstances of all groups, which are not saved.
    void weighCircumstances();
    /// Puts every group in the work queue.
    void queueEveryGroup();

    void save(ByteWriter& out) const;
    /// Follow it with weigh() and weighCircumstances().
    void load(ByteReader& in);

private:
    int describedFaces() const;
    bool needsSurvey() const;
    Rows partWhatJoined(Log statements);
    void settle(Rows touched, int steps);
    void learnMetric();
    void findLargestGroups();
    /// These two return whether they changed any group.
    bool workOff(int steps);
    bool amend(int group);

    FamilyModel family_;
    WorkQueue stale_;
    int learnedAt_ = 0;  ///< how many statements about who is who there were then
    mutable std::unordered_map<int, Appraisal> appraisals_;
};

}  // namespace likeness::people
