#pragma once

#include "core/common/languages/language.h"

namespace likeness::guests {

/// The page in resources/guests, as one file that may load nothing from elsewhere. It holds nothing of the
/// album, and asks the server for all of that.
QByteArray livePage(const languages::Language& language);

}  // namespace likeness::guests
