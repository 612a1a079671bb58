#pragma once

#include "core/people/grouping/appraisal.h"

namespace likeness::people {

/// Puts the faces in groups, and keeps the groups in line with the log.
///
/// The groups are made once by resemblance. Each step of the log then changes only those that it concerns,
/// and every so often the metric is learned again. Each call takes the whole log so far.
class Grouper {
public:
    explicit Grouper(const Options& options);

    const Knowledge& known() const { return known_; }
    /// Valid until the groups change.
    const Appraisal& appraisal(int group) const;

    /// Adds faces without grouping them. Returns the rows that are new or have a new embedding.
    Rows addFaces(std::vector<Face> faces);
    /// Follows addFaces(). `cachedNeighbours` may stand in for the search around `rows`.
    void findNeighbours(const Rows& rows, ByteReader* cachedNeighbours = nullptr);
    /// Whether these new faces change the library too much to be fitted into the present groups.
    bool isOutgrownBy(const Rows& rows) const;

    void groupAll(Log log);
    void groupNew(const Rows& rows, Log log);
    /// The last `count` statements are new.
    void take(Log log, std::size_t count);
    /// Undoes what the `withdrawn` statements did, as far as they show it.
    void takeBack(Log log, Log withdrawn);
    /// The end of a hurry makes up for what it left out.
    void setHurried(bool hurried, Log log);
    /// Weighs the log again, and leaves the groups alone.
    void weigh(Log log);

    void save(ByteWriter& out) const;
    /// Follow it with weigh().
    void load(ByteReader& in);

private:
    int describedFaces() const;
    bool needsSurvey() const;
    void settle(Rows touched, std::size_t statements);
    void sweep(std::size_t statements);
    void findLargestGroups();
    void appraiseAround(const std::vector<int>& groups, std::size_t statements);
    const Appraisal& reappraise(int group);
    void amend(int group);

    Knowledge known_;
    std::size_t sweptAt_ = 0;
    mutable std::unordered_map<int, Appraisal> appraisals_;
};

}  // namespace likeness::people
