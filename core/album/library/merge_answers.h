#pragma once

#include "core/album/library/merge_photos.h"

namespace likeness::library {

/// Appends the steps of their log that ours lacks, as steps that undo passes by. Two people of one name
/// stay two, since only a question can tell whether they are one.
void mergeAnswers(const Merger& merger, PhotoMerger& photos);

}  // namespace likeness::library
