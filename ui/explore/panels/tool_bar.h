#pragma once

#include <QWidget>

#include "ui/explore/canvas/editor.h"

class QActionGroup;

namespace likeness::ui::explore {

class Canvas;

/// Chooses the canvas's tool, and the set that it works on.
class ToolBar : public QWidget {
    Q_OBJECT

public:
    explicit ToolBar(Canvas& canvas, QWidget* parent = nullptr);

    void choose(Tool tool, PointRole role);

private:
    QActionGroup* tools_;
    QActionGroup* roles_;
};

}  // namespace likeness::ui::explore
