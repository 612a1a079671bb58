#pragma once

#include <vector>

#include "core/album/library/answer_log.h"
#include "core/people/values/statement.h"

namespace likeness::album {

// Between the library's rows and the statements that the people engine takes. Each is parsed here, once.

library::LogEntry storedEntry(const people::Statement& statement);

/// What a row says, which for an old library's rejection of several faces is a statement for each. Nothing
/// for a row that this version cannot read. A name for a new person gets its identity here, from the row's
/// id.
std::vector<people::Statement> statementsIn(const library::LogEntry& row);

/// Its id is negative, since it is no entry.
people::Statement statementOfTag(library::FaceId face, const library::Tag& tag);

}  // namespace likeness::album
