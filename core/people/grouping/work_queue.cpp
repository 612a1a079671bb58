#include "core/people/grouping/work_queue.h"

#include <unordered_set>

#include "core/people/values/tuning.h"

namespace likeness::people {

Budget Budget::of(int libraryFaces, int shownToOthers) {
    const int alone = libraryFaces <= kTuning.facesAtOnce ? 2 * kTuning.facesAtOnce : kTuning.facesPerAnswer;
    const int share =
        std::max(alone / (1 + shownToOthers / (2 * FaceSet::kMostFaces)), 2 * FaceSet::kMostFaces);
    return {share, share >= libraryFaces};
}

std::vector<int> WorkQueue::take(const Partition& partition, int faces, int mostEach) {
    std::vector<int> groups;
    std::unordered_set<int> taken{kNone};
    for (; !waiting_.empty() && faces > 0; waiting_.pop_front()) {
        const int group = partition.groupOf(waiting_.front());
        if (!taken.insert(group).second) continue;
        groups.push_back(group);
        faces -= std::min(partition.size(group), mostEach);
    }
    return groups;
}

void WorkQueue::load(ByteReader& in) {
    Rows faces;
    in.get(faces);
    waiting_.assign(faces.begin(), faces.end());
}

}  // namespace likeness::people
