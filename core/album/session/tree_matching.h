#pragma once

#include "core/album/session/tree.h"

namespace likeness::album {

/// Gives each person of `later` the identity that they have in `earlier`, with the names that they went by
/// there, or else a new one. People are recognised by names, dates and relatives together, since any of them
/// may have been corrected and ids change with every export. Returns those of `earlier` who are gone.
TreeEntries inheritIdentities(TreeEntries& later, const TreeEntries& earlier);

}  // namespace likeness::album
