#pragma once

#include <cstdint>
#include <string>

namespace likeness::people {

struct Options {
    std::uint64_t seed = 1;
    bool trustEmbeddings = true;  ///< false for the built-in describer: resemblance alone never joins faces
    std::string describer = "unnamed";  ///< what made the embeddings; one word
};

}  // namespace likeness::people
