#pragma once

#include <QString>

#include <vector>

#include "core/people/values/prompts.h"

namespace likeness::album {

/// A typed name as it is stored: single spaces, and accents composed (NFC).
QString cleanName(const QString& typed);

/// The name without what is only spelling: letter case, accents, apostrophes, full stops, commas and hyphens.
QString foldedName(const QString& name);

/// The person whom a typed name means: the only one who has it as it is typed, or else the only one who has
/// it in another spelling. Otherwise it is somebody new, with no identity yet.
people::Name personMeantBy(const people::Name& typed, const std::vector<people::NamedPerson>& named);

}  // namespace likeness::album
