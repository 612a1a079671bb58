#include "tests/core/people/invented_album.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/crowd/random.h"

namespace likeness::people {
namespace {

/// Adds the random direction that `stream` names, at about the given length.
void addDirection(std::vector<float>& sum, crowd::Random stream, double length) {
    const double bound = length * std::sqrt(3.0 / static_cast<double>(sum.size()));
    for (float& value : sum) value += static_cast<float>(bound * (2 * stream.unit() - 1));
}

}  // namespace

LabelledAlbum invent(const Invention& invention) {
    LabelledAlbum album;
    const auto stream = [&](int kind, FaceId index) {
        return crowd::Random(invention.seed, 8 * index + kind);
    };
    int person = 0;
    for (const int size : invention.sizes) {
        for (int age = 0; age < size; ++age) {
            const auto id = static_cast<FaceId>(album.faces.size()) + 1;
            const double life = 2 * (age + 0.5) / size - 1;
            Face face{
                .id = id, .photo = id, .embedding = std::vector<float>(invention.dimension), .size = 200};
            addDirection(face.embedding, stream(0, 0), 0.9);
            addDirection(face.embedding, stream(1, 0), 0.7 * invention.drift * life);
            addDirection(face.embedding, stream(2, person), 0.36);
            addDirection(face.embedding, stream(3, person), invention.drift * life);
            addDirection(face.embedding, stream(4, id), invention.noise);
            album.faces.push_back(std::move(face));
            album.labels[id] = {person, age};
        }
        ++person;
    }
    return album;
}

const Person& personWith(const Result& result, FaceId face) {
    for (const Person& person : result.people)
        if (std::ranges::count(person.timeline, face, &Moment::face) > 0) return person;
    throw std::out_of_range("Nobody has the face.");
}

std::vector<FaceId> facesOf(const Person& person) {
    std::vector<FaceId> faces(person.timeline.size());
    std::ranges::transform(person.timeline, faces.begin(), &Moment::face);
    return faces;
}

std::set<FaceId> confirmedFaces(const Result& result) {
    std::set<FaceId> faces;
    for (const Person& person : result.people)
        for (const Moment& moment : person.timeline)
            if (moment.confirmedMember) faces.insert(moment.face);
    return faces;
}

bool together(Sitting& sitting, FaceId a, FaceId b) {
    const auto result = sitting.engine.result();
    return personWith(*result, a).id == personWith(*result, b).id;
}

void makeAlike(LabelledAlbum& album, int twin) {
    const auto first =
        std::ranges::find(album.faces, twin, [&](const Face& face) { return album.labels[face.id].person; });
    for (auto face = first; face != album.faces.end() && album.labels[face->id].person == twin; ++face) {
        const Face& model = album.faces[face - first];
        for (std::size_t i = 0; i < model.embedding.size(); ++i)
            face->embedding[i] = 0.85F * model.embedding[i] + 0.15F * face->embedding[i];
    }
}

}  // namespace likeness::people
