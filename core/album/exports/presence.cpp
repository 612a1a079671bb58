#include "core/album/exports/presence.h"

#include <QObject>

#include <algorithm>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"

namespace likeness::exports {

QString presentPath(const library::Catalog& catalog, const library::Photo& photo) {
    if (photo.missing) return {};
    for (const QString& path : photo.paths)
        if (io::isFile(catalog.pathOf(path))) return catalog.pathOf(path);
    return {};
}

bool isPresent(const library::Catalog& catalog, const library::Photo& photo) {
    return !presentPath(catalog, photo).isEmpty();
}

bool isFacePresent(const library::Catalog& catalog, library::FaceId face) {
    return isPresent(catalog, catalog.photos.at(catalog.faces.at(face).photo));
}

int countMissing(const library::Catalog& catalog) {
    return static_cast<int>(std::ranges::count_if(
        catalog.photos, [&](const auto& each) { return !isPresent(catalog, each.second); }));
}

void requireSomePhoto(const library::Catalog& catalog) {
    if (catalog.photos.empty() || std::ranges::any_of(catalog.photos, [&](const auto& each) {
            return isPresent(catalog, each.second);
        }))
        return;
    throw io::Failure(QObject::tr("All the photos of %1 are missing, so nothing was written. If they are on "
                                  "another drive, plug it in and scan again.")
                          .arg(catalog.folder));
}

}  // namespace likeness::exports
