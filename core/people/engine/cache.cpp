#include <unordered_set>
#include <utility>

#include "core/people/engine/replay.h"

namespace likeness::people {
namespace {

/// Change it with anything that is saved, or the way that it is worked out.
constexpr std::uint64_t kCacheVersion = 10;

std::uint64_t sealOf(std::string_view body, const Options& options) {
    const std::uint64_t settings =
        hashed(hashed(kCacheVersion, options.seed), options.trustEmbeddings ? 1 : 0);
    return hashed(settings, hashed(body));
}

/// Empty if the cache is damaged, or of another version or seed.
std::string_view unsealed(std::string_view cache, const Options& options) {
    std::uint64_t seal = 0;
    if (cache.size() < sizeof seal) return {};
    ByteReader(cache.substr(cache.size() - sizeof seal)).get(seal);
    cache.remove_suffix(sizeof seal);
    return seal == sealOf(cache, options) ? cache : std::string_view();
}

std::uint64_t circumstancesFingerprint(const FamilyModel& family) {
    return hashed(family.table.writingsFingerprint(), family.tree.fingerprint());
}

/// Moves the faces with these ids out of `faces`, which are sorted by id. Moves none if one is absent.
std::vector<Face> takeOut(std::vector<Face>& faces, const std::vector<FaceId>& ids) {
    const auto faceWith = [&](FaceId id) { return std::ranges::lower_bound(faces, id, {}, &Face::id); };
    const auto isThere = [&](FaceId id) { return faceWith(id) != faces.end() && faceWith(id)->id == id; };
    if (!std::ranges::all_of(ids, isThere)) return {};
    std::vector<Face> taken(ids.size());
    std::ranges::transform(ids, taken.begin(), [&](FaceId id) { return std::move(*faceWith(id)); });
    const std::unordered_set<FaceId> gone(ids.begin(), ids.end());
    std::erase_if(faces, [&](const Face& face) { return gone.contains(face.id); });
    return taken;
}

}  // namespace

std::string cacheOf(const Grouper& grouper, const Replay& replay) {
    const FamilyModel& family = grouper.family();
    ByteWriter out;
    std::vector<FaceId> ids(family.table.size());
    for (Row row = 0; row < family.table.size(); ++row) ids[row] = family.table[row].id;
    out.putAll(ids, family.table.fingerprint());
    family.neighbours.save(out);
    out.put(circumstancesFingerprint(family));
    out.bytes += replay.snapshot();
    out.put(sealOf(out.bytes, family.options));
    return std::move(out.bytes);
}

void start(Grouper& grouper, Replay& replay, std::vector<Face> faces, std::string_view cache) {
    const FaceTable& table = grouper.family().table;
    std::ranges::stable_sort(faces, {}, &Face::id);
    cache = unsealed(cache, grouper.family().options);
    ByteReader in(cache);
    std::vector<FaceId> ids;
    std::uint64_t fingerprint = 0;
    if (!cache.empty()) in.getAll(ids, fingerprint);
    // The cached faces go in first and in their old order, since the cache speaks of rows.
    Rows rows = grouper.addFaces(takeOut(faces, ids));
    if (table.size() > 0 && fingerprint == table.fingerprint()) {
        grouper.findNeighbours(std::exchange(rows, {}), &in);
        in.get(fingerprint);
        // Guesses that grew from a text must go with it. A large library comes to them in its queue.
        const bool isSame = fingerprint == circumstancesFingerprint(grouper.family());
        if ((isSame || !grouper.canStartOver()) && replay.restore(in)) {
            if (!isSame) grouper.queueEveryGroup();
            if (!faces.empty()) replay.addFaces(std::move(faces));
            return replay.catchUp();
        }
    }
    std::ranges::copy(grouper.addFaces(std::move(faces)), std::back_inserter(rows));
    grouper.findNeighbours(rows);
    replay.startOver();
}

}  // namespace likeness::people
