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

QHBoxLayout* Page::addRowWithUndo(std::initializer_list<QWidget*> widgets) {
    QHBoxLayout* row = makeRow(widgets);
    row->insertSpacing(0, 8);
    row->addWidget(quietButton(context_.workspace.undo));
    row->addWidget(quietButton(context_.workspace.redo));
    column()->addLayout(row);
    return row;
}

QHBoxLayout* Page::addTopRow(std::initializer_list<QWidget*> widgets) {
    QHBoxLayout* row = addRowWithUndo(widgets);
    row->insertWidget(0,
                      plainButton(makeAction(this, tr("Back"), Qt::Key_Escape, [this] { Q_EMIT back(); })));
    return row;
}

QHBoxLayout* Page::addMainRow(Screen self, std::initializer_list<QWidget*> widgets) {
    QHBoxLayout* row = addRowWithUndo(widgets);
    if (self != Screen::People) makeAction(this, tr("Back"), Qt::Key_Escape, [this] { Q_EMIT back(); });
    const std::vector<std::pair<Screen, QString>> tabs{
        {Screen::People, tr("People")}, {Screen::Photos, tr("Photos")}, {Screen::Family, tr("Family")}};
    for (int index = 0; const auto& [screen, name] : tabs) {
        QAction* tab = makeAction(this, name, {}, {});
        tab->setFont(enlarged(font()));
        tab->setCheckable(screen == self);
        tab->setChecked(true);
        connect(tab, &QAction::triggered, this, [this, tab, to = screen] {
            tab->setChecked(true);
            Q_EMIT navigate({to});
        });
        row->insertWidget(index++, plainButton(tab));
    }
    return row;
}

}  // namespace likeness::ui::people_workspace
