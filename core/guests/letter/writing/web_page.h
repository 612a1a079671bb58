#pragma once

#include "core/guests/letter/writing/contents.h"

namespace likeness::letter {

/// One HTML file that loads nothing. It is whole without script, since an iPhone runs none in an attachment.
/// Where script runs, it shows fields to type in, which suggest `names`.
QByteArray webPageOf(const Letter& letter, const Wording& wording, const std::vector<Item>& items,
                     const std::vector<QString>& names);

}  // namespace likeness::letter
