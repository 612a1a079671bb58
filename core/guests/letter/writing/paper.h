#pragma once

#include "core/guests/letter/writing/contents.h"

class QIODevice;

namespace likeness::letter {

/// A PDF in large type, with lines to write on beside each picture.
void printOnPaper(QIODevice& file, const Wording& wording, const std::vector<Item>& items);

}  // namespace likeness::letter
