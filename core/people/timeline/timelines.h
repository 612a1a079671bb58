#pragma once

#include <memory>

#include "core/people/timeline/age_calibrator.h"
#include "core/people/timeline/person_line.h"

namespace likeness::people {

/// Keeps everybody's timeline and years up to date with the groups and the evidence, and works out again only
/// those that a change reaches.
///
/// A photo with several people carries a year from one to another. Everybody who has a birth or a dated photo
/// of their own is first worked out alone, and then again with what the others say. The rest borrow, a *hop*
/// at a time, only from those nearer to a date, so that no guess returns to its source as evidence.
class Timelines {
public:
    /// `evidence` must outlive it.
    explicit Timelines(const TimeEvidence& evidence) : evidence_(evidence) {}

    void facesChanged() { calibrator_.facesChanged(); }
    /// The evidence must be up to date. The calls below speak of the groups as they are now.
    void refresh();

    const PersonLine& line(int group) const { return byGroup_[group]->line; }
    std::shared_ptr<const PersonModel> model(int group) const;
    /// Changes whenever the group has been worked out again, and is never the same for two groups.
    std::uint64_t version(int group) const { return byGroup_[group]->version; }
    int undatedFaces(int group) const { return byGroup_[group]->undatedFaces; }
    const YearEstimate& yearOf(Row face) const { return years_[face]; }
    std::vector<Contradiction> contradictions() const;

private:
    static constexpr int kUnreached = 1000;

    /// What a result was worked out from, beside the person's own fingerprint.
    struct Inputs {
        std::uint64_t hints = 0;
        int ages = 0;  ///< 0 until it has been worked out

        bool operator==(const Inputs&) const = default;
    };
    struct Cached {
        Row firstFace = kNone;
        std::uint64_t fingerprint = 0;
        int seenIn = 0;
        bool hasOwnDates = false;
        bool isDatedThroughout = true;  ///< to the day, so that looks say nothing
        int undatedFaces = 0;
        Rows undatedInCompany;
        KnownAges knownAges;

        int hops = kUnreached;
        int hopsBefore = kUnreached;  ///< at the last refresh
        std::vector<std::optional<std::uint64_t>>
            hintHashes;  ///< by hops; emptied when a hint may have changed
        Inputs alone;
        Inputs inCompany;
        PersonLine line;
        std::uint64_t version = 0;
    };

    const LifeFacts& lifeOf(int group) const;
    std::uint64_t fingerprint(int group) const;
    void survey(int group, Cached& person) const;
    /// What those at most `hops` from a date say of the year of the face's photo.
    YearEstimate hintFor(Row face, int hops) const;
    std::uint64_t hashOfHints(int group, int hops);
    /// For everybody in the photos of these faces.
    void forgetHints(const Rows& faces);
    /// Finds each group its record, and starts afresh where the faces or their dates have changed.
    void matchGroups();
    PersonModel modelWithin(int group, int hops) const;
    /// Whether to work the group out again now. In a large library a small change waits its turn.
    bool isDue(int group, Inputs& last, const Inputs& now);
    void workOutAlone(int group);
    void workOut(int group);
    void carryYears(std::vector<int> unreached);

    const TimeEvidence& evidence_;
    AgeCalibrator calibrator_;
    std::map<int, LifeFacts> lives_;
    std::unordered_map<Row, Cached> people_;  ///< by their first face
    std::vector<Cached*> byGroup_;
    std::vector<int> groups_;
    std::vector<YearEstimate> offered_;  ///< by face: what its person tells the others in the photo
    std::vector<YearEstimate> years_;
    /// Of the last refresh, for the questions that follow it.
    std::map<int, std::shared_ptr<const PersonModel>> freshModels_;
    int refreshes_ = 0;
    std::uint64_t lastVersion_ = 0;
    int facesLeft_ = 0;  ///< of this refresh's budget
};

}  // namespace likeness::people
