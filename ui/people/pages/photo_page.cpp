#include "ui/people/pages/photo_page.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

#include "ui/common/focus.h"
#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/document/captions.h"
#include "ui/people/document/person_edits.h"
#include "ui/people/prints/prints_dialog.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/people_tiles.h"
#include "ui/people/widgets/photo_canvas.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"
#include "ui/people/years/date_dialogs.h"
#include "ui/people/years/date_words.h"
#include "ui/people/years/photos_page.h"

namespace likeness::ui::people_workspace {

PhotoPage::PhotoPage(const Context& context, const PhotosPage& photos)
    : Page(context),
      photos_(photos),
      title_(new LineLabel({}, TextStyle::Heading)),
      details_(new LineLabel({}, TextStyle::Quiet)),
      hint_(new LineLabel(tr("Drag around the face, or use arrows, Shift+arrows and Enter"))),
      caption_(new LineLabel({}, TextStyle::Heading)),
      date_(new LineLabel),
      why_(new LineLabel({}, TextStyle::Quiet)),
      canvas_(new PhotoCanvas(context)),
      faces_(new TileView(context.pictures, {.side = 88}, tr("Faces in this photo"))) {
    QAction* prints = makeAction(this, tr("Split or turn…"), Qt::Key_S,
                                 [this] { editPrints(this->context(), photo().id, this); });
    prints->setEnabled(!document().source().isDemo);
    addTopRow({title_, details_, hint_, nullptr, quietButton(prints)});
    faces_->setFixedWidth(140);
    faces_->setSelectionMode(QAbstractItemView::SingleSelection);
    column()->addLayout(makeRow({canvas_, faces_}), 1);
    QAction* caption = makeAction(this, tr("Caption…"), Qt::Key_C,
                                  [this] { DateDialogs::caption(this->context(), {photo().id}, this); });
    QAction* date = makeAction(this, tr("Date or age…"), Qt::Key_T, [this] {
        DateDialogs::date(this->context(), {photo().id}, this, place().face.value_or(0));
    });
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(caption_);
    words->addLayout(makeRow({date_, why_, nullptr}));
    QHBoxLayout* about = makeRow({quietButton(caption), quietButton(date)});
    about->insertLayout(0, words, 1);
    column()->addLayout(about);
    addFooter();
    passFocusTo(faces_, this);

    connect(canvas_, &PhotoCanvas::faceClicked, this, &PhotoPage::showFace);
    connect(canvas_, &PhotoCanvas::drawingEnded, this, [this] { setDrawing(false); });
    connect(canvas_, &PhotoCanvas::boxDrawn, this, [this](const QRect& box) {
        document().addFace(photo().id, box, this->context().workspace.options.modelsFolder,
                           this->context().workspace.options.workerProgram, [this](FaceId added) {
                               if (!isHidden() && overview().face(added)) showFace(added);
                           });
    });
    connect(faces_, &TileView::opened, this, &PhotoPage::openPerson);
    connect(faces_, &TileView::selectionEdited, this, [this] {
        const Faces selected = faces_->selected();
        if (!selected.empty() && selected.front() != place().face) showFace(selected.front());
    });
}

void PhotoPage::addFooter() {
    older_ = makeAction(this, tr("Older"), Qt::Key_Left, [this] { showPlace(*neighbour(-1)); });
    newer_ = makeAction(this, tr("Newer"), Qt::Key_Right, [this] { showPlace(*neighbour(1)); });
    draw_ = makeAction(this, tr("Draw a missed face"), Qt::Key_D, [this] { setDrawing(draw_->isChecked()); });
    draw_->setCheckable(true);
    QAction* boxes = makeAction(this, tr("Boxes"), Qt::Key_B, {});
    boxes->setCheckable(true);
    boxes->setChecked(true);
    connect(boxes, &QAction::toggled, canvas_, &PhotoCanvas::setBoxesShown);
    QAction* folder = makeAction(this, tr("Its folder"), Qt::Key_O, [this] {
        const QFileInfo file(overview().pathOf(photo()));
        QDesktopServices::openUrl(QUrl::fromLocalFile(file.path()));
    });
    person_ = makeAction(this, tr("This person"), Qt::Key_P, [this] { openPerson(*place().face); });
    name_ = makeAction(this, tr("Name…"), Qt::Key_F2,
                       [this] { NameDialog::forFace(context(), *place().face, this); });
    ignore_ = makeAction(this, tr("Ignore"), Qt::Key_Delete,
                         [this] { PersonEdits::ignore(document(), {*place().face}); });
    faces_->setMenuActions({person_, name_, ignore_});
    column()->addLayout(
        makeRow({plainButton(older_), plainButton(newer_), nullptr, quietButton(draw_), quietButton(boxes),
                 quietButton(folder), plainButton(person_), plainButton(name_), plainButton(ignore_)}));
}

void PhotoPage::entered() {
    setDrawing(false);
}

void PhotoPage::setDrawing(bool drawing) {
    draw_->setChecked(drawing);
    canvas_->setDrawing(drawing);
    hint_->setVisible(drawing);
    details_->setVisible(!drawing);
    if (!drawing) faces_->setFocus();
}

void PhotoPage::showFace(FaceId face) {
    showPlace({.screen = Screen::Photo, .face = face, .photo = place().photo});
}

void PhotoPage::showPlace(const Place& place) {
    movePlace(place);
    refresh();
}

const library::Photo* PhotoPage::photoAt(const Place& place) const {
    return place.photo ? overview().photo(*place.photo) : overview().photoOf(*place.face);
}

void PhotoPage::openPerson(FaceId face) {
    if (overview().personOf(face)) Q_EMIT navigate({Screen::Person, face});
}

std::optional<Place> PhotoPage::neighbour(int step) const {
    if (place().photo) {
        const people::PhotoId next = photos_.neighbour(*place().photo, step);
        return next == 0 ? std::nullopt : std::optional(Place{.screen = Screen::Photo, .photo = next});
    }
    const Person* person = overview().personOf(*place().face);
    if (!person) return std::nullopt;
    const std::vector<people::Moment>& timeline = person->timeline;
    const people::Moment* here = overview().momentOf(*place().face);
    for (auto index = here - timeline.data() + step; index >= 0 && index < std::ssize(timeline);
         index += step)
        if (timeline[index].copyOf == 0 && timeline[index].face != here->copyOf)
            return Place{Screen::Photo, timeline[index].face};
    return std::nullopt;
}

void PhotoPage::refresh() {
    const library::Photo& photo = this->photo();
    if (place().photo && std::ranges::count(photo.faces, place().face.value_or(0)) == 0) {
        const auto first = photo.faces.empty() ? std::nullopt : std::optional(photo.faces.front());
        movePlace({.screen = Screen::Photo, .face = first, .photo = photo.id});
    }
    const FaceId face = place().face.value_or(0);
    const Person* person = overview().personOf(face);
    QStringList details;
    if (person && !place().photo) {
        const people::Moment* moment = overview().momentOf(face);
        const auto number =
            std::ranges::count(person->timeline.data(), moment + 1, 0, &people::Moment::copyOf);
        details << (moment->copyOf != 0 ? tr("a copy")
                                        : tr("%L1 of %L2").arg(number).arg(countPhotos(*person)));
    }
    const QSize size = photos::sizeOf(photo.part, photo.size);
    details << QString("%1 × %2").arg(size.width()).arg(size.height());
    if (!photo.camera.isEmpty()) details << photo.camera;
    if (photo.paths.size() > 1) details << tr("also as %1").arg(photo.paths.mid(1).join(", "));
    title_->setText(photo.paths.first());
    details_->setText(details.join(" · "));
    caption_->setText(overview().captionOf(photo).simplified());
    caption_->setHidden(caption_->text().isEmpty());
    date_->setText(DateWords::summary(overview(), photo));
    why_->setText(DateWords::why(overview(), photo));

    canvas_->setPhoto(photo.id, face);
    faces_->clearSelection();
    showFaces(*faces_, context(), photo.faces, Captions::nameOf);
    faces_->select(face);
    older_->setEnabled(neighbour(-1).has_value());
    newer_->setEnabled(neighbour(1).has_value());
    for (QAction* action : {person_, name_, ignore_}) action->setEnabled(person != nullptr);
    draw_->setEnabled(!photo.missing);
    for (const int step : {1, -1})
        if (const auto next = neighbour(step))
            context().pictures.preloadPhoto(photoAt(*next), canvas_->rect(), devicePixelRatio());
}

}  // namespace likeness::ui::people_workspace
