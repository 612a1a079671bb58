#include "ui/people/pages/ignored_page.h"

#include "core/people/engine/edits.h"
#include "ui/common/focus.h"
#include "ui/common/labels.h"
#include "ui/people/document/captions.h"
#include "ui/people/widgets/people_tiles.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {

IgnoredPage::IgnoredPage(const Context& context)
    : Page(context),
      grid_(new TileView(context.pictures, {}, tr("Ignored faces"))),
      restore_(makeAction(this, tr("Restore"), Qt::Key_R, [this] { restore(grid_->selected()); })),
      restoreAll_(
          makeAction(this, tr("Restore all"), Qt::SHIFT | Qt::Key_R, [this] { restore(grid_->ids()); })) {
    addTopRow({makeLabel(tr("Ignored faces"), TextStyle::Title), nullptr});
    grid_->setEmptyText(tr("No face is ignored. Press Esc to go back."));
    column()->addWidget(grid_, 1);
    column()->addLayout(
        makeRow({makeLabel(tr("They belong to nobody, and are never asked about."), TextStyle::Quiet),
                 nullptr, plainButton(restoreAll_), primaryButton(restore_)}));
    grid_->setMenuActions({restore_});
    passFocusTo(grid_, this);
    connect(grid_, &TileView::selectionEdited, this, &IgnoredPage::enableActions);
    connect(grid_, &TileView::opened, this, [this](FaceId face) { Q_EMIT navigate({Screen::Photo, face}); });
}

void IgnoredPage::refresh() {
    showFaces(*grid_, context(), overview().result().ignored, Captions::fileName);
    enableActions();
}

void IgnoredPage::enableActions() {
    restore_->setEnabled(grid_->selectionModel()->hasSelection());
    restoreAll_->setEnabled(!grid_->ids().empty());
}

void IgnoredPage::restore(const Faces& faces) {
    document().apply(people::restore(faces), tr("Restore faces"),
                     tr("Restored %1").arg(Captions::faces(std::ssize(faces))));
}

}  // namespace likeness::ui::people_workspace
