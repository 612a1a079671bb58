#pragma once

#include <QString>

#include <vector>

#include "core/people/values/prompts.h"

namespace likeness::album {

/// A typed name as it is stored: single spaces, and accents composed (NFC).
QString cleanName(const QString& typed);

/// The name without what is only spelling: letter case, accents, apostrophes, full stops, commas and hyphens.
QString foldedName(const QString& name);

/// For somebody new.
people::Identity newIdentity();

/// The person whom a typed name means: the only one who has it as it is typed, or else the only one who has
/// it in another spelling or as a further name. Otherwise nothing has been said of them yet, and they have an
/// identity only if the tree or a person tag gives them one.
people::Name personMeantBy(const people::Name& typed, const std::vector<people::NamedPerson>& named);

}  // namespace likeness::album
