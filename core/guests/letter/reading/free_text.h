#pragma once

#include "core/guests/letter/reading/reply.h"

namespace likeness::letter {

/// Adds the answers in an ordinary reply, such as "3 is Ada, 7 was 1961", to `reply`. An answer ends with its
/// line, and what else that line says is the photo's story. All other words are passed over.
void readFreeText(const QString& text, const guests::KnownPeople& known, Reply& reply);

}  // namespace likeness::letter
