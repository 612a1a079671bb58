#pragma once

#include <QJsonObject>

#include "core/album/session/album.h"
#include "core/guests/family/face_pictures.h"

namespace likeness::guests {

/// A question as one guest gets it: with what is written beside each photo, and with no path.
struct ShownQuestion {
    static ShownQuestion of(const people::Question& question, album::Album& album, const std::string& guest);

    QJsonObject json;
    std::vector<FaceSource> faces;  ///< whose pictures it names
};

}  // namespace likeness::guests
