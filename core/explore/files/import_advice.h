#pragma once

#include "core/common/tables/columns.h"
#include "core/explore/files/importing.h"

/// What the column chooser suggests, and what it says about a choice. These read only a sample of the file.
namespace likeness::explore {

struct Suggestion {
    tables::ColumnGuess guess;
    bool globe = false;
};

/// Follows the other set's columns and metric, where there is one to fit.
Suggestion suggestImport(const Scene& current, const tables::PointSource& source, PointRole role);

/// Whether the choice puts two columns on the globe whose names do not say which is the latitude.
bool orderIsOpen(const tables::PointSource& source, const ImportChoice& choice);

/// Throws io::Failure where the choice cannot be opened.
void requireImportable(const Scene& current, const tables::PointSource& source, const ImportChoice& choice);

/// These two take a choice that can be opened. The warning is empty where nothing looks wrong.
QString importSummary(const Scene& current, const tables::PointSource& source, const ImportChoice& choice);
QString importWarning(const Scene& current, const tables::PointSource& source, const ImportChoice& choice);

}  // namespace likeness::explore
