#pragma once

#include "core/guests/letter/reading/reply.h"

// The text that a letter's page makes of what was typed into it, from "[LIKENESS" to "[END".
// docs/reference/letter.md has its formats.
namespace likeness::letter {

/// Any copy whose checksum holds, however it was wrapped or quoted. Throws io::Failure for one from another
/// library or a newer release, and for several that differ.
std::optional<Reply> readSealedText(album::Album& album, const QString& message);

/// The letter's code, where such a text starts, whole or not. Format 1 has an empty one.
std::optional<QString> codeOfSealedText(const QString& message);
QString withoutSealedTexts(QString message);
/// Leaves the answers between them, which then read as an ordinary reply.
QString withoutSeals(QString message);

/// Throws io::Failure if there is none.
Letter letterWithCode(const std::vector<Letter>& letters, const QString& code);

}  // namespace likeness::letter
