#pragma once

#include <cstdint>

namespace likeness::people {

struct Options {
    std::uint64_t seed = 1;
    bool trustEmbeddings = true;  ///< false for the built-in describer: resemblance alone never joins faces
};

}  // namespace likeness::people
