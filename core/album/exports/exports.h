#pragma once

#include <functional>
#include <stop_token>

#include "core/album/session/snapshot.h"

namespace likeness::exports {

enum class Format { Json, Csv, Xmp, Folders, Html };

struct Options {
    bool solo = false;            ///< Keep to the photos of a person alone, where there are any.
    bool namedOnly = false;       ///< Folders and HTML: leave out the people who have no name.
    bool links = false;           ///< Folders: symbolic links instead of copies.
    bool forSpreadsheet = false;  ///< CSV: start with a byte-order mark.
    bool guessedNames = false;    ///< Sidecars: also the faces that only resemble a named person, marked.
    bool estimatedYears = false;  ///< Sidecars: also the years that were worked out, marked.
};

struct Summary {
    int written = 0;    ///< Files, or for Folders, folders.
    int unchanged = 0;  ///< Those that an earlier export had left just so.
    int missing = 0;    ///< Photos that were left out because their file is gone.
    std::vector<library::Skipped>
        refused;  ///< Sidecars in the way that could not be read, and were left alone.
    bool stopped = false;
};

using Progress = std::function<void(int done, int total)>;

/// Writes the file `out`, or below the folder `out` for Folders and Xmp. For Xmp, an empty `out` means beside
/// the photos; nothing else is ever written into the photo folder. A failure, a stop or a kill leaves no file
/// or person's folder half written. It blocks, may run on any thread, and throws io::Failure.
Summary write(const album::Snapshot& album, Format format, const QString& out, const Options& options = {},
              const Progress& progress = {}, const std::stop_token& stop = {});

/// What happened, in a sentence or two for the user.
QString describe(const Summary& summary, Format format, const QString& out);

QByteArray toJson(const album::Snapshot& album, const Options& options = {});
QByteArray toCsv(const album::Snapshot& album, const Options& options = {});

}  // namespace likeness::exports
