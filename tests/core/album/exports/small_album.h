#pragma once

#include <QDir>
#include <QTemporaryDir>

#include "core/album/exports/exports.h"

namespace likeness::exports {

/// Photos on disk, their library, and these people:
///
///     1998/a.jpg (2001, and its copy copy/a.jpg)   face 1: Ann
///     b.jpg (2005, upright by its sidecar)         face 2: Ann, face 3: unnamed
///     gone.jpg (missing)                           face 4: Ann's oldest, face 5: ignored
class SmallAlbum {
public:
    explicit SmallAlbum(const QString& annsName = "Ann");

    QString path(const QString& relative) const { return home_.filePath(relative); }
    /// Every file below a folder of the temporary home, hidden ones too.
    QStringList filesIn(const QString& relative) const;

    /// `out` is below the temporary home, or empty.
    Summary write(const QString& format, const QString& out, const Options& options = {},
                  const Progress& progress = {}, const std::stop_token& stop = {}) const;
    void change(const std::function<void(library::Catalog&, people::Result&)>& edit);

    album::Snapshot snapshot;

private:
    QTemporaryDir home_;
};

}  // namespace likeness::exports
