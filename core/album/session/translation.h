#pragma once

#include "core/album/library/answer_log.h"
#include "core/people/values/entry.h"

/// Between what the library stores and the plain values that the people engine takes.
namespace likeness::album {

/// Without its embedding.
people::Face engineFace(const library::Face& face, const library::Photo& photo);

/// What was said of a page before it was split holds for its prints.
void extendToParts(std::vector<people::Entry>& log, const library::Catalog& catalog);

library::LogEntry storedEntry(const people::Entry& entry);
/// Nothing for a kind that this version does not know. A name for a new person gets its identity here, from
/// the row's id.
std::optional<people::Entry> engineEntry(const library::LogEntry& row, qint64 stepBefore);

}  // namespace likeness::album
