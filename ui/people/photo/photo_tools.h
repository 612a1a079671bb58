#pragma once

#include <QWidget>

#include "ui/people/context.h"

namespace likeness::ui {
class ActionButton;
}

namespace likeness::ui::people_workspace {

class PhotoView;
class TileView;

/// Buttons that turn over, zoom and restore the photos in sight. Their keys are no letters, so that they are
/// the same beside a field for a name.
class PhotoTools : public QWidget {
    Q_OBJECT

public:
    PhotoTools(const Context& context, const std::vector<PhotoView*>& views);

    /// For a grid: shows the other side of the selected print, with a field for what is written there. The
    /// button shows only while that print has one.
    static ActionButton* turnOverButton(const Context& context, TileView* grid);

private:
    void refresh();
    bool anyIsTurned() const;

    Context context_;
    std::vector<PhotoView*> views_;
    QAction* turn_;
    QAction* zoomOut_;
};

}  // namespace likeness::ui::people_workspace
