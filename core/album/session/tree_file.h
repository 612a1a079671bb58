#pragma once

#include "core/album/session/tree.h"

namespace likeness::album {

/// A GEDCOM file that has been read, and is not yet part of a library.
struct TreeFile {
    QString name;
    QByteArray utf8;
    TreeEntries people;   ///< they have no identities yet
    QStringList leftOut;  ///< dates and links that could not be taken in, each with its line

    /// Both throw io::Failure, which names the file and the line.
    static TreeFile read(const QString& path);
    static TreeFile parse(const QString& name, const QByteArray& content);
};

/// The newest GEDCOM file in one of the folders, or in a folder directly inside one; empty if there is none.
QString findTreeFile(const QStringList& folders);

}  // namespace likeness::album
