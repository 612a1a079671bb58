#pragma once

#include <deque>

#include "core/people/grouping/partition.h"

namespace likeness::people {

/// How much work one answer may set off, in faces. It is the one place where a library's size, or a crowd of
/// answerers, changes what is done.
struct Budget {
    /// `shownToOthers` counts the faces in other answerers' open questions, with whom the budget is shared.
    static Budget of(int libraryFaces, int shownToOthers = 0);

    /// How many groups a search for a question may look at.
    int lookups() const { return std::max(2, faces / (3 * FaceSet::kMostFaces)); }

    int faces = 0;
    bool drains = true;  ///< it covers the whole library, so nothing stays out of date
};

/// The groups that are out of date, the most urgent first. Each is listed by a face, since groups come and
/// go.
class WorkQueue {
public:
    void addFirst(const Rows& faces) { waiting_.insert(waiting_.begin(), faces.begin(), faces.end()); }
    void addLast(Row face) { waiting_.push_back(face); }
    bool isEmpty() const { return waiting_.empty(); }
    void clear() { waiting_.clear(); }

    /// Takes groups off the front, each once, until they have `faces` between them. None counts for more than
    /// `mostEach`, as only a sample of it is looked at.
    std::vector<int> take(const Partition& partition, int faces, int mostEach);

    void save(ByteWriter& out) const { out.put(Rows(waiting_.begin(), waiting_.end())); }
    void load(ByteReader& in);

private:
    std::deque<Row> waiting_;
};

}  // namespace likeness::people
