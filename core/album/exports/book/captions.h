#pragma once

#include "core/album/exports/book/book.h"

namespace likeness::exports::book {

/// The paragraphs below a photo: its caption, its date and place, who is in it, and what was told of it.
std::vector<Runs> wordsBelow(const ShownPhoto& photo, const Account& account);

/// Puts a photo on the page, with the numbers to which the key below a group refers.
void putNumberedPhoto(Book& book, const ShownPhoto& photo, const QRectF& place);

}  // namespace likeness::exports::book
