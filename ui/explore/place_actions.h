#pragma once

#include "ui/common/latest_job.h"
#include "ui/explore/canvas/canvas.h"

namespace likeness::ui::explore {

/// The edits that lead from points to a decision: finding and pinning, filtering, weighing, naming the sets
/// and choosing a backdrop. Each is a step of undo. The actions' keys work while `page` is visible.
class PlaceActions : public QObject {
    Q_OBJECT

public:
    PlaceActions(Document& document, Canvas& canvas, QWidget* page);

    QAction* const find;
    QAction* const filter;
    QAction* const pin;
    QAction* const unpinAll;
    QAction* const weigh;
    QAction* const rename;
    QAction* const openBackdrop;
    QAction* const removeBackdrop;

Q_SIGNALS:
    void filtered();
    void noticed(const QString& text);

private:
    void followDocument();
    void askForPlace();
    void pinAndShow(std::size_t row);
    void togglePin();
    void askForFilter();
    void askForWeight();
    void askForNames();
    void askForBackdrop();

    Document& document_;
    Canvas& canvas_;
    QWidget* page_;
    LatestJob filtering_;
    LatestJob reading_;
};

}  // namespace likeness::ui::explore
