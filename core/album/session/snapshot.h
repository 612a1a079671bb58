#pragma once

#include <memory>

#include "core/album/library/catalog.h"
#include "core/album/session/family.h"

namespace likeness::album {

/// An album at one moment. It never changes, so any thread may hold it.
struct Snapshot {
    std::shared_ptr<const library::Catalog> catalog;
    std::shared_ptr<const people::Result> result;
    int answers = 0;    ///< to questions, and in force
    QString undoLabel;  ///< empty where there is nothing to undo
    QString redoLabel;
    bool trustsEmbeddings = false;
    QString libraryFile;
    std::shared_ptr<const Family> family;  ///< never null; it points into `result`
};

}  // namespace likeness::album
