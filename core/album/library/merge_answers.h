#pragma once

#include "core/album/library/merge_photos.h"

namespace likeness::library {

/// Appends the steps of their log that ours lacks, as steps that undo passes by. `ourTags` are those from
/// before the merge.
void mergeAnswers(const Merger& merger, PhotoMerger& photos, const std::map<FaceId, Tag>& ourTags);

}  // namespace likeness::library
