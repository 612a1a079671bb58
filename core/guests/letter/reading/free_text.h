#pragma once

#include "core/guests/letter/reading/reply.h"

namespace likeness::letter {

/// Adds the answers in an ordinary reply, such as "3 is Ada, 7 was 1961", to `reply`. Whatever follows a
/// number and is no plain name or date becomes that photo's story.
void readFreeText(const QString& text, Reply& reply);

}  // namespace likeness::letter
