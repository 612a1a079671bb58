#include "ui/people/photo/photo_tools.h"

#include "ui/people/photo/photo_view.h"
#include "ui/people/photo/word_dialogs.h"
#include "ui/people/pictures/sides.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr Qt::Key kTurnOverKey = Qt::Key_F4;

/// Words the action for the first of the photos that has another side, and hides it if none has.
void offerOtherSide(QAction* action, const Overview& overview, std::vector<const library::Photo*> photos) {
    std::erase_if(photos, [&](const library::Photo* each) { return !each || !otherSideOf(overview, *each); });
    action->setVisible(!photos.empty());
    if (!photos.empty())
        action->setIconText(photos.front()->back != 0 ? PhotoTools::tr("Turn over")
                                                      : PhotoTools::tr("Album page"));
}

}  // namespace

PhotoTools::PhotoTools(const Context& context, const std::vector<PhotoView*>& views)
    : context_(context),
      views_(views),
      turn_(makeAction(this, tr("Turn the print over, or show its album page"), kTurnOverKey,
                       [this] {
                           const bool turned = !anyIsTurned();
                           for (PhotoView* view : views_) view->setTurned(turned);
                       })),
      zoomOut_(makeAction(this, tr("Zoom out"), Qt::Key_Minus, [this] {
          for (PhotoView* view : views_) view->zoom(-1);
      })) {
    QAction* zoomIn = makeAction(this, tr("Zoom in"), {}, [this] {
        for (PhotoView* view : views_) view->zoom(1);
    });
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    QAction* restore = makeAction(this, tr("Restore colours"), Qt::Key_F6, {});
    restore->setToolTip(tr("Shows faded prints as they once looked. No file is changed."));
    restore->setCheckable(true);
    restore->setChecked(context.pictures.isRestoring());
    turn_->setCheckable(true);
    setLayout(makeRow({whileVisible(plainButton(turn_)), quietButton(zoomIn), quietButton(zoomOut_),
                       quietButton(restore)}));
    layout()->setContentsMargins({});
    layout()->setSpacing(2);

    connect(restore, &QAction::triggered, &context.pictures, &Pictures::setRestoring);
    connect(&context.pictures, &Pictures::restoringChanged, restore, &QAction::setChecked);
    connect(&context.document, &Document::changed, this, &PhotoTools::refresh);
    for (const PhotoView* view : views) connect(view, &PhotoView::changed, this, &PhotoTools::refresh);
    refresh();
}

bool PhotoTools::anyIsTurned() const {
    return std::ranges::any_of(views_, &PhotoView::isTurned);
}

void PhotoTools::refresh() {
    std::vector<const library::Photo*> photos(views_.size());
    std::ranges::transform(views_, photos.begin(), &PhotoView::photo);
    offerOtherSide(turn_, context_.overview(), photos);
    turn_->setChecked(anyIsTurned());
    zoomOut_->setEnabled(std::ranges::any_of(views_, &PhotoView::isZoomed));
}

ActionButton* PhotoTools::turnOverButton(const Context& context, TileView* grid) {
    const auto selectedPhoto = [context, grid]() -> const library::Photo* {
        if (!grid->selectionModel()->isSelected(grid->currentIndex())) return nullptr;
        return grid->tile(grid->currentIndex().row()).photoIn(context.overview());
    };
    QAction* turn = makeAction(grid, tr("Turn the print over, or show its album page"), kTurnOverKey, [=] {
        if (const library::Photo* photo = selectedPhoto())
            WordDialogs::caption(context, {{photo->id}, 0, true}, grid);
    });
    turn->setVisible(false);
    const auto offer = [=] { offerOtherSide(turn, context.overview(), {selectedPhoto()}); };
    connect(grid, &TileView::selectionEdited, turn, offer);
    connect(grid->selectionModel(), &QItemSelectionModel::currentChanged, turn, offer);
    return whileVisible(plainButton(turn));
}

}  // namespace likeness::ui::people_workspace
