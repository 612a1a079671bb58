#pragma once

#include <QString>

namespace likeness::library {

/// A typed name as it is stored: single spaces, and accents composed (NFC).
QString cleanName(const QString& typed);

/// The name without what is only spelling: letter case, accents, apostrophes, full stops and hyphens.
QString foldedName(const QString& name);

}  // namespace likeness::library
