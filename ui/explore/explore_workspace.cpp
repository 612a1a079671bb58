#include "ui/explore/explore_workspace.h"

#include <QBoxLayout>

#include "ui/explore/page.h"

namespace likeness::ui {

ExploreWorkspace::ExploreWorkspace(QWidget* parent) : Workspace(parent) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

explore::Page& ExploreWorkspace::page() const {
    if (!page_) {
        page_ = new explore::Page;
        layout()->addWidget(page_);
        page_->show();
        layout()->parentWidget()->setFocusProxy(&page_->canvas());
    }
    return *page_;
}

Workspace::Menus ExploreWorkspace::menus() const {
    return page().menus();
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

}  // namespace likeness::ui
