#pragma once

#include <QImage>
#include <QStringList>

#include <functional>
#include <vector>

namespace likeness::ui {

/// Points that each have a picture, such as a library's faces. One workspace hands them to another through
/// the window, so that neither depends on the other.
struct PicturePoints {
    QString title;
    int dimensions = 0;
    /// Row after row.
    std::vector<float> coordinates;
    /// One for each row, or none.
    QStringList labels;
    /// The rows that form the query group.
    std::vector<int> query;
    /// Callable from any thread. A null image leaves the point a dot.
    std::function<QImage(int row)> picture;
};

}  // namespace likeness::ui
