#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace likeness::people {

/// Where a name stands beside a photo.
enum class WrittenIn : std::uint8_t { Nowhere, FileName, Folder, Caption, Keyword, PersonTag };

/// A text beside a photo, in which there may be names. They say who is somewhere in the picture, and may be
/// incomplete or wrong.
struct Writing {
    WrittenIn source = WrittenIn::Nowhere;
    /// Folded as in Naming::folded, with single spaces. A "/" stands where no name can run on, as at a comma.
    std::string words = {};
    /// A bit for each of the first words: whether it is written as a name is. "By the rose bed" is not.
    std::uint64_t nameLike = ~std::uint64_t{0};
    std::string name = {};  ///< a person tag as it was written

    bool operator==(const Writing&) const = default;
};

using Writings = std::vector<Writing>;

}  // namespace likeness::people
