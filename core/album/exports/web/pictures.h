#pragma once

#include "core/album/exports/account.h"
#include "core/album/exports/job.h"

namespace likeness::exports::web {

/// URLs.
struct Pictures {
    std::map<people::PhotoId, QString> large;
    std::map<people::PhotoId, QString> small;
    std::map<people::FaceId, QString> faces;
};

struct PictureSizes {
    int largeSide = 1280;
    double bytesForPixel = 0;  ///< the most that a picture may take; 0 for any
};

/// The largest at which the album is one file that fits an e-mail. Nothing where it has too many photos.
std::optional<PictureSizes> sizesForOneFile(const Account& account);

/// Keeps a JPEG file under this name, and returns its URL.
using Store = std::function<QString(const QString& name, const QByteArray& jpeg)>;

Pictures makePictures(Job& job, const Account& account, PictureSizes sizes, const Store& store);

}  // namespace likeness::exports::web
