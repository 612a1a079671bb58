#pragma once

#include <limits>
#include <unordered_map>

#include "core/people/resemblance/face_table.h"

namespace likeness::people {

/// Which photos come before which, by comparisons and dates that never contradict each other: whatever would
/// is refused. Photos are indices of the table.
class Precedence {
public:
    /// That `older` comes before `newer`, and the place in the log of what says so.
    struct Arrow {
        int older = 0;
        int newer = 0;
        int statement = kNone;
    };
    /// When a photo can have been taken, and the photos whose dates say so.
    struct Limits {
        Seconds from = std::numeric_limits<Seconds>::min();
        Seconds to = std::numeric_limits<Seconds>::max();
        int fromPhoto = kNone;
        int toPhoto = kNone;

        static Limits of(const DateRange& date, int photo) { return {date.from, date.to, photo, photo}; }
    };

    /// These two return false, and change nothing, where it contradicts what is there.
    bool add(const Arrow& arrow);
    bool add(int photo, const DateRange& date);

    /// Null for a photo that nothing was added about.
    const Limits* limitsOf(int photo) const;
    /// A shortest chain of arrows from one photo to the other; empty if there is none.
    std::vector<Arrow> chain(int older, int newer) const;
    const std::vector<Arrow>& arrows() const { return arrows_; }
    std::vector<int> photos() const;

    /// Makes the times rise along every arrow, and leaves them alone where they already do: each becomes the
    /// mean of the latest time behind it and the earliest ahead. They are by photo, for all of photos().
    void makeRising(std::unordered_map<int, double>& times) const;

private:
    struct Node {
        int photo = 0;
        Limits limits = {};
        std::vector<int> older = {};                  ///< nodes
        std::vector<std::pair<int, int>> newer = {};  ///< nodes, each with its arrow
    };

    int nodeFor(int photo);
    void carryForwards(int node, const Limits& limits);
    void carryBackwards(int node, const Limits& limits);

    std::vector<Node> nodes_;
    std::unordered_map<int, int> nodeOf_;
    std::vector<Arrow> arrows_;
};

}  // namespace likeness::people
