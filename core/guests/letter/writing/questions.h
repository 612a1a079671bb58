#pragma once

#include "core/album/session/album.h"

/// A letter asks somebody far away about numbered faces and photos. docs/reference/letter.md describes it.
namespace likeness::letter {

using library::Letter;

/// What the engine would ask `recipient` first. The same questions to the same person keep their code, so a
/// letter may be sent both as a page and on paper.
Letter chooseQuestions(album::Album& album, const QString& recipient);

/// For the owner to tell letters apart: "For Gran, 3 May 2026".
QString titleOf(const Letter& letter);
dates::DateRange dayOf(const Letter& letter);

/// The name under which the recipient's answers are kept: that of an earlier answerer where it differs only
/// in letter case. Throws io::Failure for an empty or overlong one.
QString recipientNamed(const QString& typed, const people::Result& result);

}  // namespace likeness::letter
