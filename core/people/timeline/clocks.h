#pragma once

#include <set>
#include <unordered_map>

#include "core/people/resemblance/face_table.h"
#include "core/people/values/chronology.h"

namespace likeness::people {

/// How far each source of dates can be believed, going by the answers that tested it. A source is a camera,
/// or a date in the name of a folder.
class Clocks {
public:
    enum class Standing {
        Right,
        Shifted,  ///< set wrongly: it orders its own photos, and no others
        Useless   ///< its dates are not when the pictures were taken, as with a scanner
    };
    /// One photo's date by one clock.
    struct Reading {
        std::uint64_t clock = 0;
        Seconds time = 0;

        /// `date` is what the photo's files state.
        static Reading of(const FaceTable::Photo& photo, const PhotoDate& date);
    };

    void add(const Reading& reading);
    void forgetTests() { tests_.clear(); }
    /// Records an answer about two photos that were added.
    void test(const Reading& first, const Reading& second, bool contradicted);

    Standing standing(std::uint64_t clock) const;
    bool areAllRight() const;
    /// Whether a question between photos by these two clocks, which may be one, would be a useful spot check.
    bool wantsTest(std::uint64_t first, std::uint64_t second) const;

private:
    struct Use {
        int photos = 0;
        std::set<Seconds> days;  ///< up to one more than a scanner has
    };
    struct Tally {
        int tests = 0;
        int contradictions = 0;

        bool fails() const { return contradictions >= 2 && 3 * contradictions >= tests; }
    };
    struct Tests {
        Tally own;
        Tally againstOthers;
        std::set<Seconds> daysContradicted;  ///< by other clocks
    };

    bool mayBeScanner(std::uint64_t clock) const;
    const Tests& testsOf(std::uint64_t clock) const;

    std::unordered_map<std::uint64_t, Use> uses_;
    std::unordered_map<std::uint64_t, Tests> tests_;
    int datedPhotos_ = 0;
};

}  // namespace likeness::people
