#pragma once

#include "core/teaching/lecture.h"
#include "ui/common/workspace.h"
#include "ui/explore/model.h"
#include "ui/slides/exporter.h"
#include "ui/slides/stage.h"

class QLabel;

namespace likeness::ui::explore {

class Page;

/// Shows the page's scene as slides, in the page's place: an approximation's steps, Why? or the experiment.
/// It also exports them, and offers them to the lecture.
class SlidePane : public QWidget {
    Q_OBJECT

public:
    /// Its keys for opening and exporting belong to `workspace`, so they also work while it is hidden.
    SlidePane(Page& page, QWidget* workspace);

    /// The page's menus with this pane's actions.
    Workspace::Menus menus() const;
    /// Opens a lecture's scene on the canvas, as one undo step.
    void showSlide(const teaching::Slide& slide);
    void returnToCanvas();

Q_SIGNALS:
    void presentingChanged(bool presenting);
    void slideOffered(const likeness::teaching::Slide& slide);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    using View = teaching::Slide::View;

    void makeViewActions(QWidget* workspace);
    void makeExports(QWidget* workspace);
    void makeBar();
    void open(View view);
    void load(int step);
    void setPresenting(bool presenting);
    void takeThePagesPlace(bool taken);
    void chooseNextMethod();
    void offerSlide();
    /// On the canvas, or in the bar while that is hidden.
    void report(const QString& message);
    DisplayedScene shown() const;
    QString fileStem() const;
    slides::Deck deck() const;

    Page& page_;
    View view_ = View::Run;
    Method method_ = Method::Exact;
    slides::Stage* stage_;
    QWidget* bar_;
    QLabel* status_;
    QAction* steps_ = nullptr;
    QAction* why_ = nullptr;
    QAction* experiment_ = nullptr;
    QAction* present_ = nullptr;
    QAction* toLecture_ = nullptr;
    QList<QAction*> exports_;
    slides::Exporter exporter_;
    LatestJob preparing_;
};

}  // namespace likeness::ui::explore
