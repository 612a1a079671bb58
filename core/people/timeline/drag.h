#pragma once

#include "core/people/values/entry.h"

namespace likeness::people {

/// A photo that the user moved in a timeline. It is logged as an `Order` entry without `others`, which states
/// nothing: the rest of the timeline was a guess, and is kept only so that it stays as the user left it.
struct Drag {
    std::vector<FaceId> timeline;  ///< afterwards
    std::size_t from = 0;
    std::size_t to = 0;

    /// The entry above, and then the one thing that the user judged: the photo's order against the last one
    /// that it passed.
    Step step() const;
    /// Nothing for any other entry.
    static std::optional<Drag> in(const Entry& entry);

    FaceId moved() const { return timeline[to]; }
    bool movedLater() const { return to > from; }
    std::vector<FaceId> passed() const;
};

}  // namespace likeness::people
