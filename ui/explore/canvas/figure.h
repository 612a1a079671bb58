#pragma once

#include "ui/explore/canvas/frame.h"

namespace likeness::ui::explore {

/// Saves the view for a report, as SVG or PNG by the path's suffix: on white, under the question and its
/// answers. Throws io::Failure. Not for the GUI thread.
void exportFigure(const QString& path, Frame frame);

}  // namespace likeness::ui::explore
