#pragma once

#include <QString>

#include <stop_token>
#include <vector>

namespace likeness::photos {

struct FoundFile {
    QString path;  ///< Relative, with '/'. Open it with io::openFile(), which takes any name.
    qint64 size = 0;
    qint64 modified = 0;       ///< Milliseconds since 1970.
    quint64 sidecarStamp = 0;  ///< Changes when an XMP, Takeout or Picasa sidecar of the photo does; 0: none.
    QString companionOf;       ///< For a RAW or corrected file: a photo named like it, yet to be compared.
};

struct Unreadable {
    QString path;
    QString reason;
};

struct Walk {
    std::vector<FoundFile> files;        ///< Sorted by path.
    std::vector<Unreadable> unreadable;  ///< Folders, broken links, and a file of each kind that is not read.
};

/// Lists the photos below a folder, leaving out hidden files and the thumbnail and recycle folders of other
/// programs. Links are followed, and each folder is visited once. A stopped walk returns what it has so far.
/// Throws io::Failure where the folder itself cannot be read.
Walk walk(const QString& folder, const std::stop_token& stop = {});

/// A file's size and time as walk() would find them now. The size is -1 where it cannot be read.
FoundFile fileAt(const QString& path);

/// The same, with the stamp of its sidecars.
FoundFile lookAt(const QString& photoPath);

}  // namespace likeness::photos
