#pragma once

#include <QHash>

#include "core/album/library/catalog.h"
#include "core/people/values/writing.h"

namespace likeness::album {

people::Writing writingOf(QStringView text, people::WrittenIn source);

/// Gathers what is written beside each photo, and on its back: in file and folder names, captions and tags.
class WritingsReader {
public:
    /// The catalog must outlive it.
    explicit WritingsReader(const library::Catalog& catalog) : catalog_(catalog) {}

    people::Writings of(const library::Photo& photo);

private:
    void add(const library::Photo& photo, people::Writings& writings);
    const people::Writing& folderOf(QStringView path);

    const library::Catalog& catalog_;
    QHash<QStringView, people::Writing> folders_;
};

}  // namespace likeness::album
