#pragma once

#include "tests/core/people/invented_album.h"
#include "tests/core/timeline/shoebox.h"

// Small invented albums for the tests of this folder. Faces are numbered as by invent().
namespace likeness::people {

constexpr Seconds kYear = 31'557'600;
inline const Aim kOrder{.goal = Goal::Order};
using Ids = std::vector<FaceId>;

/// Each person's photos are a year apart from 2000 on, by one camera.
inline LabelledAlbum dated(std::vector<int> sizes) {
    LabelledAlbum album = invent({.sizes = std::move(sizes)});
    for (Face& face : album.faces) {
        face.dates.captured = DateRange::at(kYear * (30 + album.labels[face.id].age));
        face.camera = 1;
    }
    return album;
}

/// Undated. Each person is 2, 5, 8 and so on, and looks it.
inline LabelledAlbum aged(std::vector<int> sizes) {
    LabelledAlbum album = invent({.sizes = std::move(sizes)});
    for (Face& face : album.faces) {
        int& age = album.labels[face.id].age;
        age = 2 + 3 * age;
        face.age = static_cast<float>(age);
    }
    return album;
}

inline Sitting grouped(const LabelledAlbum& album) {
    Sitting sitting(album);
    sitting.apply(trueGroupsOf(album));
    return sitting;
}

/// Of the face's photo.
inline PhotoDate dateOf(Sitting& sitting, FaceId face) {
    const Face& known = sitting.album.faces.at(face - 1);
    return sitting.engine.result()->dateOf(known.photo, known.dates);
}

}  // namespace likeness::people
