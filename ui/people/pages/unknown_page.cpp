#include "ui/people/pages/unknown_page.h"

#include "ui/common/focus.h"
#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/document/captions.h"
#include "ui/people/photo/photo_tools.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/people_tiles.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {

UnknownPage::UnknownPage(const Context& context)
    : Page(context),
      grid_(new TileView(context.pictures, {.side = 140}, tr("Faces to ask somebody else"))),
      name_(makeAction(this, tr("Name…"), Qt::Key_F2, [this] {
          grid_->takeFocus();
          NameDialog::forAnswer(this->context(), grid_->selected().front(), this);
      })) {
    addTopRow({makeLabel(tr("Faces to ask somebody else"), TextStyle::Title), nullptr});
    grid_->setEmptyText(tr("The faces that you do not know will be kept here. Press Esc to go back."));
    grid_->setSelectionMode(QAbstractItemView::SingleSelection);
    grid_->setMenuActions({name_});
    column()->addWidget(grid_, 1);
    column()->addLayout(makeRow(
        {new LineLabel(tr("Whoever did not know a face is not asked about it again."), TextStyle::Quiet),
         nullptr, PhotoTools::turnOverButton(context, grid_), plainButton(name_),
         plainButton(context.workspace.writeLetter), plainButton(context.workspace.invite),
         primaryButton(context.workspace.handOver)}));
    passFocusTo(grid_, this);
    connect(grid_, &TileView::opened, this, [this](FaceId face) { Q_EMIT navigate({Screen::Photo, face}); });
}

void UnknownPage::refresh() {
    showFaces(*grid_, context(), overview().unknownFaces(), Captions::fileName);
    name_->setEnabled(!grid_->ids().empty());
}

}  // namespace likeness::ui::people_workspace
