#include "core/people/resemblance/face_table.h"

#include <bit>

namespace likeness::people {

Rows FaceTable::add(std::vector<Face> faces) {
    if (members_.empty()) {
        rows_.reserve(faces.size());
        photoIndices_.reserve(faces.size());
    }
    for (auto face = faces.begin(); givenDimension_ == 0 && face != faces.end(); ++face)
        givenDimension_ = face->embedding.size();
    dimension_ = static_cast<int>((givenDimension_ + kVectorBlock - 1) / kVectorBlock * kVectorBlock);
    vectors_.resize(offset(size() + countOf(faces)));

    Rows changed;
    for (Face& face : faces) {
        const auto [found, isNew] = rows_.try_emplace(face.id, size());
        const Row row = found->second;
        if (isNew) members_.emplace_back();
        place(row, face, isNew);
        if (describe(row, face.embedding) || isNew) changed.push_back(row);
        face.embedding = std::vector<float>();
    }
    vectors_.resize(offset(size()));
    return changed;
}

void FaceTable::place(Row row, Face& face, bool isNew) {
    const int index = photoIndices_.try_emplace(face.photo, photoCount()).first->second;
    if (index == photoCount()) photos_.emplace_back();
    Member& member = members_[row];
    if (!isNew && member.photo != index) std::erase(photos_[member.photo].faces, row);
    Photo& home = photos_[index];
    if (isNew || member.photo != index) home.faces.push_back(row);
    home.id = face.photo;
    home.dates = face.dates;
    if (!face.writings.empty()) home.writings = std::move(face.writings);
    home.camera = face.camera;
    home.pictureHash = face.pictureHash;
    member = {face.id,        index,        face.size,        face.score, face.prominence,
              face.offCentre, face.missing, member.described, face.age};
    member.softness = std::clamp(kTuning.sharpFrom - face.sharpness.value_or(0), 0.F, 2.F);
}

bool FaceTable::describe(Row row, const std::vector<float>& embedding) {
    std::vector<float> unit(dimension_);
    if (embedding.size() == givenDimension_) std::ranges::copy(embedding, unit.begin());
    members_[row].described = std::isnormal(dot(unit, unit));
    if (members_[row].described)
        normalise(unit);
    else
        std::ranges::fill(unit, 0.F);
    if (std::ranges::equal(unit, vector(row))) return false;
    std::ranges::copy(unit, vectors_.data() + offset(row));
    return true;
}

Row FaceTable::find(FaceId id) const {
    const auto found = rows_.find(id);
    return found == rows_.end() ? kNone : found->second;
}

int FaceTable::findPhoto(PhotoId id) const {
    const auto found = photoIndices_.find(id);
    return found == photoIndices_.end() ? kNone : found->second;
}

float FaceTable::faintness(Row row) const {
    constexpr float kAmpleSize = 100;
    constexpr float kClearScore = 0.9F;
    const Member& face = members_[row];
    const float small = face.size > 0 && face.size < kAmpleSize ? std::log(kAmpleSize / face.size) : 0;
    return std::min(2.F, small + 5 * std::max(0.F, kClearScore - face.score));
}

float FaceTable::relativeSize(Row row) const {
    float largest = 0;
    for (const Row other : photoOf(row).faces) largest = std::max(largest, members_[other].size);
    return largest > 0 ? members_[row].size / largest : 1;
}

std::uint64_t FaceTable::fingerprint() const {
    std::uint64_t hash = dimension_;
    for (Row row = 0; row < size(); ++row) {
        hash = hashed(hash, members_[row].id);
        float weighted = members_[row].age.value_or(0) + members_[row].softness;
        float weight = 1;
        for (const float value : vector(row).first(std::min(dimension_, kVectorBlock)))
            weighted += value * ++weight;
        hash = hashed(hash, std::bit_cast<std::uint32_t>(weighted));
    }
    return hash;
}

std::uint64_t FaceTable::writingsFingerprint() const {
    std::uint64_t hash = 0;
    for (const Photo& photo : photos_)
        for (const Writing& writing : photo.writings) hash = hashed(hash + photo.id, hashed(writing.words));
    return hash;
}

float FaceTable::infancy(Row row) const {
    const std::optional<float>& age = (*this)[row].age;
    return age ? ramp(*age, kTuning.infancyFades[1], kTuning.infancyFades[0]) : 0;
}

}  // namespace likeness::people
