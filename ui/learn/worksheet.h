#pragma once

#include <QFont>

#include "ui/learn/frame.h"

namespace likeness::ui::learn {

/// Writes a PDF in which students follow a finished run by hand and derive its bounds. The answer key starts
/// on a page of its own. Safe off the GUI thread. Throws io::Failure.
void saveWorksheet(const QString& path, const SharedRecording& recording, const QFont& font);

/// Its text, as HTML that shows the pictures "start" and "end".
QString worksheetHtml(const lessons::Recording& recording);

}  // namespace likeness::ui::learn
