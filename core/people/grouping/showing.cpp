// The part of review.h that chooses faces to show.
#include "core/people/grouping/appraisal.h"

namespace likeness::people {
namespace {

struct Spokesface {
    Row row;
    float merit;
};

/// How well each face would speak for the set in a question against `opposite`.
std::vector<Spokesface> spokesfacesOf(const Knowledge& known, Rows faces, const Rows& opposite) {
    const Constraints& constraints = known.constraints;
    const int group = known.partition.groupOf(faces.front());
    const FaceSet side(known.table, known.metric, faces, 1);
    if (group != known.partition.groupOf(opposite.front()) && known.partition.size(group) > countOf(faces)) {
        // The sample of a large group may have missed its confirmed faces, or any that can be shown.
        Rows more = known.partition.faces(group);
        keepHighest(more, 16, [&](Row row) { return known.canShow(row) ? constraints.blockSize(row) : 0; });
        faces.insert(faces.end(), more.begin(), more.end());
    }
    int largestBlock = 2;
    for (const Row row : faces) largestBlock = std::max(largestBlock, constraints.blockSize(row));

    std::vector<Spokesface> found;
    for (const Row row : faces) {
        if (!known.canShow(row) || !known.table[row].described) continue;
        float merit = dot(known.whitened(row), side.centre) - 0.1F * known.table.poorness(row) +
                      known.calibration.interest(known.table, row);
        // An answer about a confirmed face holds for its whole block.
        if (constraints.blockSize(row) == largestBlock) merit += 0.4F;
        for (const Constraints::Link& link : constraints.links(row)) {
            const bool onThisMatter = std::ranges::find(opposite, link.other) != opposite.end();
            merit -= onThisMatter ? 0.3F : link.verdict == Constraints::Verdict::Unsure ? 0.1F : 0;
        }
        found.push_back({row, merit});
    }
    return found;
}

}  // namespace

std::optional<Question> questionOn(const Knowledge& known, const Hypothesis& hypothesis) {
    const auto lefts = spokesfacesOf(known, hypothesis.these, hypothesis.those);
    const auto rights = spokesfacesOf(known, hypothesis.those, hypothesis.these);
    Row left = kNone;
    Row right = kNone;
    float highest = -INFINITY;
    for (const Spokesface& a : lefts) {
        for (const Spokesface& b : rights) {
            const float merit = a.merit + b.merit + 0.5F * dot(known.whitened(a.row), known.whitened(b.row));
            if (merit <= highest || known.table[a.row].photo == known.table[b.row].photo) continue;
            if (known.constraints.wasAsked(a.row, b.row)) continue;
            highest = merit;
            left = a.row;
            right = b.row;
        }
    }
    if (left == kNone) return std::nullopt;
    return Question{SameQuestion{{known.table[left].id, known.table[right].id, hypothesis.forecast.isCheck},
                                 glimpseOf(known, hypothesis.these, left),
                                 glimpseOf(known, hypothesis.those, right),
                                 hypothesis.forecast.text()}};
}

std::vector<FaceId> glimpseOf(const Knowledge& known, const Rows& faces, Row shown) {
    constexpr int kGlimpse = 5;
    Rows others = spreadOf(faces, FaceSet::kMostFaces);
    std::erase_if(others, [&](Row row) { return row == shown || !known.canShow(row); });
    keepHighest(others, kGlimpse, [&](Row row) {
        return (known.constraints.block(row) == known.constraints.block(shown) ? 2.F : 0.F) -
               known.table.poorness(row);
    });
    std::vector<FaceId> ids;
    ids.reserve(others.size());
    for (const Row row : others) ids.push_back(known.table[row].id);
    return ids;
}

Row anchorOf(const Knowledge& known, int group) {
    const Rows& faces = known.partition.faces(group);
    if (faces.size() == 1) return faces.front();
    const Constraints& constraints = known.constraints;
    Row core = faces.front();
    const auto standing = [&](Row row) {
        return std::pair(constraints.blockSize(row), constraints.namedAt(row));
    };
    for (const Row row : faces)
        if (standing(row) > standing(core)) core = row;
    if (faces.size() == 2) return core;
    Rows choices;
    const bool anyWillDo = constraints.blockSize(core) == 1 && constraints.name(core) == kNone;
    std::ranges::copy_if(faces, std::back_inserter(choices), [&](Row row) {
        return anyWillDo || constraints.block(row) == constraints.block(core);
    });

    // By the plain cosine, which needs no projection: every person of a large library passes through here.
    std::vector<float> centre(known.table.dimension());
    for (const Row row : spreadOf(faces, 16)) addTo(centre, known.table.vector(row));
    choices = spreadOf(choices, 16);
    keepHighest(choices, 1, [&](Row row) { return dot(centre, known.table.vector(row)); });
    return choices.front();
}

std::vector<Candidate> candidatesFor(const Knowledge& known, int group, int most) {
    const FaceSet& own = known.faceSet(group);
    if (own.sample.empty() || most <= 0) return {};
    const Rows& members = known.partition.faces(group);
    const Row core = known.constraints.block(anchorOf(known, group));
    const Relations relations(known, members);

    std::unordered_map<int, bool> isOpen{{group, true}, {kNone, false}};
    Rows pool;
    const auto consider = [&](Row row) {
        const int home = known.partition.groupOf(row);
        const auto [open, isNew] = isOpen.try_emplace(home);
        if (isNew) open->second = relations.to(home).isOpen();
        if (open->second && known.canShow(row) && known.table[row].described &&
            known.constraints.block(row) != core)
            pool.push_back(row);
    };
    for (Row row = 0; known.isSmall() && row < known.table.size(); ++row) consider(row);
    for (const Row row : members) {
        consider(row);
        for (const Neighbours::Near& near : known.neighbours.of(row)) consider(near.row);
    }
    std::ranges::sort(pool);
    pool.erase(std::unique(pool.begin(), pool.end()), pool.end());
    keepHighest(pool, 4 * std::min(most, countOf(pool)),
                [&](Row row) { return dot(known.whitened(row), own.centre); });

    const auto without = [&](const FaceSet& side, Row row) {
        Rows rest = side.sample;
        std::erase(rest, row);
        return FaceSet(known.table, known.metric, std::move(rest), std::max(side.size - 1, 1.F));
    };
    std::vector<Candidate> candidates;
    for (const Row row : pool) {
        const FaceSet alone(known.table, known.metric, {row}, 1);
        const FaceSet person = without(own, row);
        if (person.sample.empty()) continue;
        std::vector<Rival> rivals = rivalsOf(known, {row}, alone, 3);
        const int home = known.partition.groupOf(row);
        if (const FaceSet kin = without(known.faceSet(home), row); home != group && !kin.sample.empty()) {
            const float confirmed = known.constraints.blockSize(row) > 1 ? known.calibration.voteWeight() : 0;
            rivals.push_back(
                {{home},
                 {},
                 known.calibration.logOdds(compare(known.table, known.metric, alone, kin)) + confirmed});
        }
        const Features features = compare(known.table, known.metric, alone, person);
        candidates.push_back({known.table[row].id, sigmoid(known.calibration.cautiousLogOdds(
                                                       features, competitionOf(rivals, group)))});
    }
    keepHighest(candidates, most, [](const Candidate& candidate) { return candidate.probability; });
    return candidates;
}

}  // namespace likeness::people
