#include "ui/explore/explore_workspace.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>

#include "ui/common/focus.h"
#include "ui/explore/page.h"
#include "ui/explore/teaching/slide_pane.h"

namespace likeness::ui {

ExploreWorkspace::ExploreWorkspace(QWidget* parent) : Workspace(parent) {
    (new QVBoxLayout(this))->setContentsMargins({});
    setAcceptDrops(true);
}

// The pane refers to the page, which would otherwise go before it.
ExploreWorkspace::~ExploreWorkspace() {
    delete slides_;
}

explore::Page& ExploreWorkspace::page() const {
    if (!page_) {
        page_ = new explore::Page;
        layout()->addWidget(page_);
        page_->show();
        passFocusTo(&page_->canvas(), layout()->parentWidget());
        slides_ = new explore::SlidePane(*page_, layout()->parentWidget());
        layout()->addWidget(slides_);
        connect(slides_, &explore::SlidePane::presentingChanged, this, &Workspace::presentingChanged);
        connect(slides_, &explore::SlidePane::slideOffered, this, &ExploreWorkspace::slideOffered);
    }
    return *page_;
}

Workspace::Menus ExploreWorkspace::menus() const {
    page();
    return slides_->menus();
}

void ExploreWorkspace::showSlide(const teaching::Slide& slide) {
    page();
    slides_->showSlide(slide);
}

void ExploreWorkspace::open(const QString& path) {
    page().open(path);
}

QString ExploreWorkspace::unsavedWork() const {
    return page_ && page_->hasUnsavedPoints() ? tr("The points that you changed in Explore are not saved.")
                                              : QString();
}

void ExploreWorkspace::showPictures(const PicturePoints& pictures) {
    page().opener().openPictures(pictures);
}

void ExploreWorkspace::showEvent(QShowEvent* /*event*/) {
    page().canvas().setFocus();
}

void ExploreWorkspace::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() != 1 || !urls[0].isLocalFile()) return;
    event->setDropAction(Qt::CopyAction);  // after a move, a file manager would delete the file
    event->accept();
}

void ExploreWorkspace::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(event->mimeData()->urls().value(0).toLocalFile());
}

}  // namespace likeness::ui
