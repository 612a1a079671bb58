#include "ui/people/pages/page.h"

#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

Page::Page(const Context& context) : context_(context) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 10, 20, 12);
    layout->setSpacing(8);
}

void Page::enter(const Place& place) {
    place_ = place;
    entered();
    refresh();
}

void Page::movePlace(const Place& place) {
    place_ = place;
    Q_EMIT placeChanged();
}

QVBoxLayout* Page::column() const {
    return static_cast<QVBoxLayout*>(layout());
}

QHBoxLayout* Page::addTopRow(std::initializer_list<QWidget*> widgets) {
    QHBoxLayout* row = makeRow(widgets);
    row->insertWidget(0,
                      plainButton(makeAction(this, tr("Back"), Qt::Key_Escape, [this] { Q_EMIT back(); })));
    row->insertSpacing(1, 8);
    row->addWidget(quietButton(context_.workspace.undo));
    row->addWidget(quietButton(context_.workspace.redo));
    column()->addLayout(row);
    return row;
}

}  // namespace likeness::ui::people_workspace
