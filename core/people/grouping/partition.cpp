#include "core/people/grouping/partition.h"

namespace likeness::people {

const FaceSet& Partition::faceSet(int group, const FaceTable& table, const Metric& metric) const {
    const Group& own = groups_[group];
    if (own.sampled == size(group) && own.metricVersion == metric.version()) return own.set;

    // The sample is the faces with the smallest hashes, so it can be updated from the newcomers alone.
    Rows sample = own.sampled > 0 ? own.set.sample : Rows();
    std::copy_if(own.faces.begin() + own.sampled, own.faces.end(), std::back_inserter(sample),
                 [&](Row row) { return table[row].described; });
    const auto end = sample.begin() + std::min(countOf(sample), FaceSet::kMostFaces);
    std::ranges::partial_sort(sample, end, {}, [&](Row row) { return hashed(0, table[row].id); });
    sample.erase(end, sample.end());
    if (own.sampled == 0 || own.metricVersion != metric.version() || sample != own.set.sample)
        own.set = FaceSet(table, metric, std::move(sample), 0);
    own.set.size = static_cast<float>(size(group));
    own.sampled = size(group);
    own.metricVersion = metric.version();
    return own.set;
}

std::vector<int> Partition::groupsWith(const Rows& rows) const {
    std::vector<int> groups;
    for (const Row row : rows)
        if (groupOf_[row] != kNone) groups.push_back(groupOf_[row]);
    sortUnique(groups);
    return groups;
}

int Partition::gather(const Rows& faces) {
    Group group;
    group.faces = faces;
    group.revision = ++revisions_;
    remove(group.faces);
    for (const Row row : group.faces) groupOf_[row] = slots();
    groups_.push_back(std::move(group));
    return slots() - 1;
}

void Partition::remove(const Rows& faces) {
    const std::vector<int> left = groupsWith(faces);
    for (const Row row : faces) groupOf_[row] = kNone;
    for (const int group : left) {
        std::erase_if(groups_[group].faces, [&](Row row) { return groupOf_[row] == kNone; });
        resample(group);
        groups_[group].revision = ++revisions_;
        if (size(group) == 0) groups_[group] = {};
    }
}

int Partition::merge(int a, int b) {
    if (a == b) return a;
    if (std::pair(size(a), b) < std::pair(size(b), a)) std::swap(a, b);
    for (const Row row : faces(b)) {
        groupOf_[row] = a;
        groups_[a].faces.push_back(row);
    }
    groups_[a].revision = ++revisions_;
    groups_[b] = {};
    return a;
}

void Partition::compact() {
    std::erase_if(groups_, [](const Group& group) { return group.faces.empty(); });
    std::ranges::stable_sort(groups_, std::greater{}, [](const Group& group) { return group.faces.size(); });
    for (int group = 0; group < slots(); ++group)
        for (const Row row : faces(group)) groupOf_[row] = group;
}

void Partition::save(ByteWriter& out) const {
    out.put(slots());
    for (const Group& group : groups_) {
        out.put(group.faces);
        out.put(group.uncertainty);
    }
}

void Partition::load(ByteReader& in, int faces) {
    *this = Partition(faces);
    int count = 0;
    in.get(count);
    groups_.resize(count);
    for (int group = 0; group < count; ++group) {
        groups_[group].revision = ++revisions_;
        in.get(groups_[group].faces);
        in.get(groups_[group].uncertainty);
        for (const Row row : groups_[group].faces) groupOf_.at(row) = group;
    }
}

}  // namespace likeness::people
