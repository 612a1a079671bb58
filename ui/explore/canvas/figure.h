#pragma once

#include "ui/explore/canvas/frame.h"

class QPainter;

namespace likeness::ui::explore {

/// Paints the frame in its view's rectangle, with every layer made anew.
void paintView(QPainter& painter, const Frame& frame);

/// Saves the view for a report, as SVG or PNG by the path's suffix: on white, under its title, the question
/// and the answers. Throws io::Failure. Not for the GUI thread.
void exportFigure(const QString& path, Frame frame);

/// The same for a view that is fitted to Q and the answers. It needs a QGuiApplication.
void exportFigure(const QString& path, const Findings& findings);

}  // namespace likeness::ui::explore
