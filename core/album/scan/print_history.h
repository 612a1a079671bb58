#pragma once

#include "core/album/library/catalog.h"

/// What makes a change to a page's prints a step of undo. The rows of the page and of its faces are kept as
/// they were, so undoing needs neither the file nor the models. Call these inside Database::write.
namespace likeness::library {

/// To be called before `step` changes the prints of the file's content.
void keepPrintsForUndo(Database& database, qint64 step, PhotoId content);

/// Exchanges what was kept for the step with what is there now, which undoes it or redoes it. A face that
/// was found since stays, and a file that has been edited since is left alone. Returns whether the step
/// changed any prints.
bool exchangePrints(Database& database, qint64 step);

}  // namespace likeness::library
