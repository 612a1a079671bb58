#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QPainter;

namespace likeness::ui {

/// Saves what `paint` draws in a rectangle of `size`: as SVG where the path ends in .svg, else as a PNG at
/// twice the size. Safe off the GUI thread. Throws io::Failure.
void saveFigure(const QString& path, QSize size, const std::function<void(QPainter&)>& paint);

}  // namespace likeness::ui
