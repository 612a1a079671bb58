#pragma once

#include "core/album/exports/destination.h"
#include "core/album/exports/exports.h"
#include "core/album/exports/presence.h"
#include "core/album/exports/selection.h"
#include "core/common/io/file_names.h"

// What the writers of the formats share.
namespace likeness::exports {

struct Stopped : std::exception {};

struct Job {
    const album::Snapshot& album;
    const Options& options;
    const Progress& progress;
    const std::stop_token& stop;
    Summary summary = {};
    PhotoFolders photoFolders{*album.catalog};
    Selection selection{album, options};

    /// Reports progress, and throws Stopped if the user has asked for that.
    void advance(qint64 done, qint64 total) const;
    /// Notes a file that was left out. An empty path stands for one that is gone.
    void passOver(const QString& path, const QString& reason);
    QString photoPath(const QString& relative) const;
    QString presentPath(const library::Photo& photo) const;
    /// Throws io::Failure if `path` is in a photo folder, or gets there through a link.
    void requireOutsidePhotos(const QString& path) const;
    /// Writes the export's own file, unless something is in its way.
    void saveFile(const QString& path, const std::function<void(QIODevice&)>& write);
};

people::PhotoDate dateOf(const album::Snapshot& album, const library::Photo& photo);
/// The user's, or else the metadata's.
QString captionOf(const album::Snapshot& album, const library::Photo& photo);
QString placeOf(const album::Snapshot& album, const library::Photo& photo);

}  // namespace likeness::exports
