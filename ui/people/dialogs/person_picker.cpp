#include "ui/people/dialogs/person_picker.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

#include "ui/common/labels.h"
#include "ui/people/widgets/face_icon.h"
#include "ui/people/widgets/people_tiles.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {

PersonPicker::PersonPicker(const Context& context, const QString& title, FaceId subject, QWidget* parent,
                           const std::function<void(FaceId)>& chosen)
    : QDialog(parent) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search by name"));
    search->setAccessibleName(search->placeholderText());
    search->setFixedWidth(240);
    auto* view = new TileView(context.pictures, {.side = 136, .captionLines = 3}, tr("People"));
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setEmptyText(tr("There is nobody else to choose. Try another name, or cancel."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* icon = new FaceIcon(context.pictures, 88);
    icon->setFace(subject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeRow({icon, makeLabel(title, TextStyle::Heading), nullptr, search}));
    icon->setVisible(subject != 0);
    layout->addWidget(view);
    layout->addWidget(buttons);

    const auto fill = [=] {
        showPeople(*view, context, search->text(), Portrait::Anchor, subject);
        if (!search->text().isEmpty() && !view->ids().empty()) view->select(view->ids().front());
    };
    const auto enable = [=] { buttons->button(QDialogButtonBox::Ok)->setEnabled(!view->selected().empty()); };
    const auto choose = [=, this](FaceId face) {
        accept();
        chosen(face);
    };
    connect(search, &QLineEdit::textChanged, this, fill);
    connect(view, &TileView::selectionEdited, this, enable);
    connect(view, &TileView::opened, this, choose);
    connect(buttons, &QDialogButtonBox::accepted, this, [=] { choose(view->selected().front()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    makeAction(search, tr("Go to the people"), Qt::Key_Down, [view] {
        view->takeFocus();
    })->setShortcutContext(Qt::WidgetShortcut);
    fill();
    enable();
    resize(820, 570);
    search->setFocus();
    open();
}

}  // namespace likeness::ui::people_workspace
