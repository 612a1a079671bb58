#pragma once

#include "core/people/engine/replay.h"

// The neighbours and groups as bytes, which spare the next start the search and the replay.
namespace likeness::people {

std::string cacheOf(const Grouper& grouper, const Replay& replay);

/// Gives a new Grouper its faces and takes the log, using whatever of the cache still holds.
void start(Grouper& grouper, Replay& replay, std::vector<Face> faces, std::string_view cache);

}  // namespace likeness::people
