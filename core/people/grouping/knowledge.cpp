#include "core/people/grouping/knowledge.h"

namespace likeness::people {

Row Knowledge::original(Row row) const {
    if (originals[row] == kNone) return kNone;
    const bool wasJudged = constraints.placed(row) || constraints.blockSize(row) > 1 ||
                           constraints.name(row) != kNone || !constraints.links(row).empty();
    return wasJudged ? kNone : originals[row];
}

Row Knowledge::leader(Row row) const {
    const Row first = constraints.keptWith(row) != kNone ? constraints.keptWith(row) : original(row);
    return first != kNone && !constraints.ignored(first) ? first : kNone;
}

bool Knowledge::isAlone(Row row) const {
    for (Row next = countOf(alone); next < table.size(); ++next)
        alone.push_back(std::ranges::all_of(table.photoOf(next).faces, [&](Row mate) {
            return constraints.ignored(mate) || partition.groupOf(mate) == partition.groupOf(next);
        }));
    return alone[row];
}

Rows Knowledge::solos(const Rows& faces) const {
    Rows found = faces;
    std::erase_if(found, [&](Row row) { return !isAlone(row); });
    return found.empty() ? faces : found;
}

Row Knowledge::coreOf(const Rows& faces) const {
    return std::ranges::max(faces, {}, [&](Row row) {
        const int name = constraints.name(row);
        return std::pair(name == kNone ? kNone : constraints.names()[name].namedAt,
                         constraints.blockSize(row));
    });
}

Knowledge::Summary Knowledge::summaryOf(int group) const {
    const Rows& faces = partition.faces(group);
    if (faces.size() == 1) return {faces.front(), lifespans.of(table, faces)};
    const auto [known, isNew] = summaries.try_emplace(partition.revision(group));
    if (isNew) known->second = {coreOf(faces), lifespans.of(table, faces)};
    return known->second;
}

Row Knowledge::anchorOf(int group) const {
    constexpr int kSample = 16;
    const Rows& faces = partition.faces(group);
    const Row core = coreOf(faces);
    if (faces.size() <= 2) return core;
    const bool anyWillDo = constraints.blockSize(core) == 1 && constraints.name(core) == kNone;
    Rows choices;
    std::ranges::copy_if(faces, std::back_inserter(choices), [&](Row row) {
        return anyWillDo || constraints.block(row) == constraints.block(core);
    });

    // By the plain cosine, which needs no projection: every person of a large library passes through here.
    std::vector<float> centre(table.dimension());
    for (const Row row : spreadOf(faces, kSample)) addTo(centre, table.vector(row));
    return std::ranges::max(spreadOf(choices, kSample), {},
                            [&](Row row) { return dot(centre, table.vector(row)); });
}

bool Knowledge::isBystander(int group) const {
    constexpr std::size_t kCrowd = 6;
    const Rows& faces = partition.faces(group);
    return faces.size() <= 2 && std::ranges::all_of(faces, [&](Row row) {
               const bool onceInACrowd = faces.size() == 1 && table.photoOf(row).faces.size() >= kCrowd;
               return constraints.name(row) == kNone && constraints.blockSize(row) == 1 &&
                      (onceInACrowd || isInBackground(*this, row));
           });
}

}  // namespace likeness::people
