// How a Grouping saves its state and resumes from it.
#include "core/people/grouping/grouping.h"

namespace likeness::people {
namespace {

/// Change it with anything that is saved, or the way that it is worked out.
constexpr std::uint64_t kCacheVersion = 5;

std::uint64_t sealOf(std::string_view body, const Options& options) {
    const std::uint64_t settings =
        hashed(hashed(kCacheVersion, options.seed), options.trustEmbeddings ? 1 : 0);
    return hashed(settings, std::hash<std::string_view>{}(body));
}

}  // namespace

std::uint64_t Grouping::logHash(std::size_t count) const {
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < count; ++i) hash = hashed(hash, log_[i].hash);
    return hash;
}

std::string Grouping::snapshot() const {
    ByteWriter out;
    out.put(taken_);
    out.put(sweptAt_);
    out.put(promising_.value_or(std::nullopt).value_or(kNone));
    out.put(known_.largestGroups);

    known_.metric.save(out);
    known_.partition.save(out);
    return std::move(out.bytes);
}

void Grouping::restore(std::string_view bytes) {
    ByteReader in(bytes);
    int promising = kNone;
    in.get(taken_);
    in.get(sweptAt_);
    in.get(promising);
    in.get(known_.largestGroups);

    known_.metric.load(in);
    known_.partition.load(in, known_.table.size());
    readLog();
    // A file may have gone missing since.
    if (promising != kNone) {
        appraise(promising);
        if (known_.partition.prospect(promising).gain > 0) promising_ = promising;
    }
}

std::string Grouping::cache() const {
    ByteWriter out;
    std::vector<FaceId> ids(known_.table.size());
    for (Row row = 0; row < known_.table.size(); ++row) ids[row] = known_.table[row].id;
    out.put(ids);
    out.put(known_.table.fingerprint());
    known_.neighbours.save(out);
    out.put(taken_);
    out.put(logHash(taken_));
    const std::string state = snapshot();
    out.put(std::vector<char>(state.begin(), state.end()));
    Rows missing;
    for (Row row = 0; row < known_.table.size(); ++row)
        if (known_.table[row].missing) missing.push_back(row);
    out.put(missing);
    out.put(sealOf(out.bytes, known_.options));
    return std::move(out.bytes);
}

bool Grouping::resume(std::string_view cache, std::vector<Face>& faces) {
    std::uint64_t seal = 0;
    if (cache.size() < sizeof seal) return false;
    ByteReader(cache.substr(cache.size() - sizeof seal)).get(seal);
    cache.remove_suffix(sizeof seal);
    if (seal != sealOf(cache, known_.options)) return false;

    ByteReader in(cache);
    std::vector<FaceId> ids;
    in.get(ids);
    std::vector<std::size_t> places;
    places.reserve(ids.size());
    for (const FaceId id : ids) {
        const auto found = std::ranges::lower_bound(faces, id, {}, &Face::id);
        if (found == faces.end() || found->id != id) return false;
        places.push_back(found - faces.begin());
    }
    std::vector<Face> remembered;
    remembered.reserve(ids.size());
    std::vector<bool> isRemembered(faces.size());
    for (const std::size_t place : places) {
        remembered.push_back(std::move(faces[place]));
        isRemembered[place] = true;
    }
    std::vector<Face> added;
    for (std::size_t place = 0; place < faces.size(); ++place)
        if (!isRemembered[place]) added.push_back(std::move(faces[place]));
    Rows rows = known_.table.add(std::move(remembered));

    std::uint64_t fingerprint = 0;
    in.get(fingerprint);
    if (fingerprint == known_.table.fingerprint()) {
        known_.neighbours.load(in);
        rows.clear();
        std::size_t count = 0;
        std::uint64_t hash = 0;
        std::vector<char> state;
        in.get(count);
        in.get(hash);
        in.get(state);
        Rows wereMissing;
        in.get(wereMissing);
        if (count <= log_.size() && hash == logHash(count)) {
            takeFaces({});
            restore({state.data(), state.size()});
            welcomeBack(wereMissing);
            if (!added.empty()) addFaces(std::move(added));
            catchUp();
            return true;
        }
    }
    const Rows more = known_.table.add(std::move(added));
    rows.insert(rows.end(), more.begin(), more.end());
    takeFaces(rows);
    startOver();
    return true;
}

}  // namespace likeness::people
