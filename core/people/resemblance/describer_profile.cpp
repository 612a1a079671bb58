#include "core/people/resemblance/describer_profile.h"

namespace likeness::people {

DescriberProfile profileOf(const Options& options) {
    DescriberProfile profile;
    if (!options.trustEmbeddings) {
        profile.clearPrior = profile.crowdedPrior = {-4, 3, 3, 0, 0, 0.5F, 0};
        // Such vectors cannot tell a burst from a look-alike, so a copy rests on the picture.
        profile.copyTests.fill({0.95F, 2, true});
    }
    return profile;
}

}  // namespace likeness::people
