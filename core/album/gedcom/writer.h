#pragma once

#include <QRect>

#include <map>

#include "core/album/gedcom/reader.h"

namespace likeness::gedcom {

struct PhotoLink {
    QByteArray path;  ///< absolute, as the system spells it
    QString title;
    QRect face = {};  ///< in pixels; empty where the file has none to count
};

/// The file with links to photos added, in the form that its version asks for. `links` is by the individuals'
/// order in the file. A photo to which somebody is linked already is not linked again. Every line stays as it
/// is, but that the header declares UTF-8.
QByteArray withPhotos(const QByteArray& utf8, const std::map<int, std::vector<PhotoLink>>& links);

}  // namespace likeness::gedcom
