#pragma once

#include <set>
#include <unordered_map>

#include "core/people/timeline/options.h"

namespace likeness::people {

/// How far each source of dates can be believed, going by the answers that tested it. A source is a camera,
/// or a date in the name of a folder.
class Clocks {
public:
    using Id = std::uint64_t;
    enum class Standing {
        Right,
        Shifted,  ///< set wrongly: it orders its own photos, and no others
        Useless   ///< its dates are not when the pictures were taken, as with a scanner
    };
    /// One photo's date by one clock.
    struct Reading {
        Id clock = 0;
        Seconds time = 0;
    };

    explicit Clocks(const TimelineOptions::ClockTests& options = {}) : options_(options) {}

    void add(const Reading& reading);
    /// Records an answer about two photos that were added.
    void test(const Reading& first, const Reading& second, bool contradicted);
    /// Of two clocks that disagree with an answer, the likelier culprit.
    Id culprit(Id first, Id second) const;

    Standing standing(Id clock) const;
    bool areAllRight() const;
    /// Whether a question between photos by these two clocks, which may be one, would be a useful spot check.
    bool wantsTest(Id first, Id second) const;
    /// Changes with that.
    std::uint64_t wishes() const;

private:
    struct Record {
        int tests = 0;
        int contradictions = 0;
    };
    struct Clock {
        int photos = 0;
        std::set<Seconds> days;  ///< up to one more than a scanner has
        Record own;
        Record againstOthers;
        std::set<Seconds> daysContradicted;  ///< by other clocks
    };

    Standing standing(const Clock& clock) const;
    bool mayBeScanner(const Clock& clock) const;
    bool fails(const Record& record) const;
    bool wantsTest(const Clock& clock, const Record& record) const;

    TimelineOptions::ClockTests options_;
    std::unordered_map<Id, Clock> clocks_;
    int datedPhotos_ = 0;
};

}  // namespace likeness::people
