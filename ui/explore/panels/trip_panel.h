#pragma once

#include <QTableView>

#include "ui/explore/canvas/canvas.h"

namespace likeness::ui::explore {

class TripModel;

/// The answers and the pinned points against the members, below the canvas.
class TripPanel : public QWidget {
    Q_OBJECT

public:
    explicit TripPanel(Canvas& canvas);

    /// Shows or hides the table. Its key works while the canvas is visible.
    QAction* toggleAction() const { return toggle_; }
    /// Adds a button beside the table.
    void offer(QAction* action);
    void showFindings(const Findings& findings);

private:
    void refresh();

    QAction* toggle_;
    TripModel* model_;
    QTableView* table_;
    QLayout* buttons_;
    Findings findings_;
};

}  // namespace likeness::ui::explore
