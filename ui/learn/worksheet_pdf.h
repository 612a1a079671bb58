#pragma once

#include <QFont>

#include "ui/learn/frame.h"

namespace likeness::ui::learn {

/// Writes the run's exercises as a PDF, and their key as another beside it, whose path it returns. The key
/// replaces no file. Safe off the GUI thread. Throws io::Failure.
QString saveWorksheet(const QString& path, const SharedRecording& recording, const QFont& font);

}  // namespace likeness::ui::learn
