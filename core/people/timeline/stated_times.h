#pragma once

#include <unordered_map>
#include <unordered_set>

#include "core/people/grouping/family_model.h"
#include "core/people/timeline/clocks.h"
#include "core/people/timeline/precedence.h"

namespace likeness::people {

/// What the log and the files say about when photos were taken, once the contradictions are settled. It holds
/// no guess, and does not depend on who is who. Photos are indices of the table, and copies count as their
/// original.
///
/// One rule settles everything: claims are taken in order of trust, and one that contradicts those before it
/// is refused. Dates that somebody gave come first, then comparisons from the latest back, and then the
/// files' dates from the earliest on, since a photo of a photo is dated too late.
class StatedTimes {
public:
    /// Two photos that somebody compared, and the faces that they saw.
    struct Compared {
        int older = 0;
        int newer = 0;
        Row olderFace = kNone;  ///< either may be gone
        Row newerFace = kNone;
        bool isTie = false;
    };

    explicit StatedTimes(const FamilyModel& family) : family_(family) {}

    /// To be called when faces come or go, and followed by readLog().
    void readFiles();
    /// Returns the faces whose files now date them otherwise, since a dispute was settled or opened again.
    Rows readLog(std::span<const Roll> rolls);

    /// Unknown where nothing is stated, or the files' date is refuted.
    const PhotoDate& dateOf(int photo) const;
    /// What the photo's own files say, which may differ from its copies'.
    const PhotoDate& inOwnFiles(int photo) const { return inFiles_[photo]; }
    /// With its dispute settled, if somebody has.
    FileDates filesOf(int photo) const { return family_.table.photo(photo).dates.settledBy(verdicts_); }
    const Verdicts& verdicts() const { return verdicts_; }
    /// The photos that wait for a verdict.
    const std::vector<int>& photosIn(const FileDates::Dispute& dispute) const {
        return disputed_.at(dispute.id);
    }
    /// What the caption of an original or of a copy mentions. It is evidence, and not stated.
    std::optional<DateRange> captionDateOf(int photo) const;
    /// The clock's reading for an original, if its files date it, believed or not.
    std::optional<Clocks::Reading> readingOf(int photo) const;
    const Clocks& clocks() const { return clocks_; }

    /// By its own date, and those of photos that are known to be older or newer.
    Precedence::Limits limitsOf(int photo) const { return limitsIn(known_, photo); }
    bool isKnownBefore(int older, int newer) const;
    /// All that is known, and the order in which drags left the photos.
    const Precedence& arranged() const { return arranged_; }
    Precedence::Limits arrangedLimitsOf(int photo) const { return limitsIn(arranged_, photo); }

    /// Those that hold.
    const std::vector<Compared>& comparisons() const { return comparisons_; }
    bool wereCompared(int a, int b) const { return compared_.contains(pairKey(a, b)); }
    const std::vector<Conflict>& conflicts() const { return conflicts_; }

private:
    /// A comparison, or an order that a drag implies.
    struct Claim : Compared {
        int statement = 0;
        bool confirms = true;
    };

    Rows takeVerdicts(Verdicts verdicts);
    void readCaptions();
    std::vector<Claim> claimsInLog();
    void addClaimsOfDrag(const Drag& drag, int statement, const std::unordered_map<int, int>& lastSaid,
                         std::vector<Claim>& claims);
    void testClocks(const std::vector<Claim>& claims);
    void dropFailedClocks(std::vector<Claim>& claims);
    void takeFileDates(std::vector<int> photos);
    void refute(int photo);
    void report(const Claim& refused);
    Precedence::Limits limitsIn(const Precedence& order, int photo) const;

    const FamilyModel& family_;
    std::vector<PhotoDate> inFiles_;
    std::vector<int> datedCopy_;  ///< for each original, the copy whose files date it
    Verdicts verdicts_;
    std::unordered_map<std::uint64_t, std::vector<int>> disputed_;
    std::unordered_map<int, DateRange> inCaptions_;
    std::unordered_map<int, std::optional<DateRange>> inEditedCaptions_;
    Clocks clocks_;
    std::unordered_map<int, PhotoDate> changed_;  ///< by what was said
    std::unordered_set<int> dragged_;
    Precedence arranged_;
    Precedence known_;
    std::vector<Compared> comparisons_;
    std::unordered_set<std::uint64_t> compared_;
    std::vector<Conflict> conflicts_;
};

}  // namespace likeness::people
