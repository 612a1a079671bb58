#include "core/people/engine/cache.h"

#include <bit>
#include <utility>

namespace likeness::people {
namespace {

/// Change it with anything that is saved, or the way that it is worked out.
constexpr std::uint64_t kCacheVersion = 7;

std::uint64_t sealOf(std::string_view body, const Options& options) {
    const std::uint64_t settings =
        hashed(hashed(kCacheVersion, options.seed), options.trustEmbeddings ? 1 : 0);
    return hashed(settings, std::hash<std::string_view>{}(body));
}

/// Empty if the cache is damaged, or of another version or seed.
std::string_view unsealed(std::string_view cache, const Options& options) {
    std::uint64_t seal = 0;
    if (cache.size() < sizeof seal) return {};
    ByteReader(cache.substr(cache.size() - sizeof seal)).get(seal);
    cache.remove_suffix(sizeof seal);
    return seal == sealOf(cache, options) ? cache : std::string_view();
}

std::uint64_t agesOf(const FaceTable& table) {
    std::uint64_t hash = 0;
    for (Row row = 0; row < table.size(); ++row)
        hash = hashed(hash, std::bit_cast<std::uint32_t>(table[row].age.value_or(-1)));
    return hash;
}

/// Moves the faces with these ids out of `faces`, which are sorted by id. Moves none if one is absent.
std::vector<Face> takeOut(std::vector<Face>& faces, const std::vector<FaceId>& ids) {
    std::vector<std::size_t> places;
    places.reserve(ids.size());
    for (const FaceId id : ids) {
        const auto found = std::ranges::lower_bound(faces, id, {}, &Face::id);
        if (found == faces.end() || found->id != id) return {};
        places.push_back(found - faces.begin());
    }
    std::vector<Face> taken;
    taken.reserve(ids.size());
    std::vector<bool> isTaken(faces.size());
    for (const std::size_t place : places) {
        taken.push_back(std::move(faces[place]));
        isTaken[place] = true;
    }
    std::vector<Face> rest;
    for (std::size_t place = 0; place < faces.size(); ++place)
        if (!isTaken[place]) rest.push_back(std::move(faces[place]));
    faces = std::move(rest);
    return taken;
}

}  // namespace

std::string cacheOf(const Grouper& grouper, const Replay& replay) {
    const FamilyModel& family = grouper.family();
    ByteWriter out;
    std::vector<FaceId> ids(family.table.size());
    for (Row row = 0; row < family.table.size(); ++row) ids[row] = family.table[row].id;
    out.put(ids);
    out.put(family.table.fingerprint());
    family.neighbours.save(out);
    out.put(agesOf(family.table));
    const std::string snapshot = replay.snapshot();
    out.put(std::vector<char>(snapshot.begin(), snapshot.end()));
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
    if (!cache.empty()) {
        in.get(ids);
        in.get(fingerprint);
    }
    // The cached faces go in first and in their old order, since the cache speaks of rows.
    Rows rows = grouper.addFaces(takeOut(faces, ids));
    if (table.size() > 0 && fingerprint == table.fingerprint()) {
        grouper.findNeighbours(std::exchange(rows, {}), &in);
        std::uint64_t ages = 0;
        std::vector<char> snapshot;
        in.get(ages);
        in.get(snapshot);
        if (ages == agesOf(table) && replay.restore({snapshot.data(), snapshot.size()})) {
            if (!faces.empty()) replay.addFaces(std::move(faces));
            return replay.catchUp();
        }
    }
    std::ranges::copy(grouper.addFaces(std::move(faces)), std::back_inserter(rows));
    grouper.findNeighbours(rows);
    replay.startOver();
}

}  // namespace likeness::people
