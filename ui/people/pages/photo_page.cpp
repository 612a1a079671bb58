#include "ui/people/pages/photo_page.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

#include "ui/common/focus.h"
#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/document/captions.h"
#include "ui/people/document/names.h"
#include "ui/people/document/person_edits.h"
#include "ui/people/photo/photo_pane.h"
#include "ui/people/photo/photo_tools.h"
#include "ui/people/photo/story_list.h"
#include "ui/people/photo/word_dialogs.h"
#include "ui/people/prints/prints_dialog.h"
#include "ui/people/widgets/line_label.h"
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
      details_(new LineLabel({}, TextStyle::Quiet)),
      hint_(new LineLabel(tr("Drag around the face, or use arrows, Shift+arrows and Enter"))),
      date_(makeParagraph({}, TextStyle::Heading)),
      why_(makeParagraph({}, TextStyle::Quiet)),
      where_(makeParagraph()),
      stories_(new StoryList(context)),
      canvas_(new PhotoCanvas(context)),
      faces_(new TileView(context.pictures, {.side = 88, .captionLines = 2}, tr("Faces in this photo"))) {
    QAction* prints = makeAction(this, tr("Split or turn…"), Qt::Key_S,
                                 [this] { editPrints(this->context(), photo().id, this); });
    prints->setEnabled(!document().source().isDemo);
    QAction* folder = makeAction(this, tr("Its folder"), Qt::Key_O, [this] {
        const QFileInfo file(overview().pathOf(photo()));
        QDesktopServices::openUrl(QUrl::fromLocalFile(file.path()));
    });
    addTopRow({details_, hint_, nullptr, quietButton(folder), quietButton(prints)});
    auto* pane = new PhotoPane(context, canvas_);
    pane->addButtons(
        {new PhotoTools(context, {canvas_}), quietButton(pane->makeCaptionAction({Qt::Key_C, Qt::Key_F3}))});
    faces_->setFixedWidth(140);
    faces_->setSelectionMode(QAbstractItemView::SingleSelection);
    column()->addLayout(makeRow({pane, faces_, makeFacts()}), 1);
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

QWidget* PhotoPage::makeFacts() {
    QAction* date = makeAction(this, tr("Date or age…"), Qt::Key_T, [this] {
        DateDialogs::date(context(), {photo().id}, this, place().face.value_or(0), canvas_->isTurned());
    });
    QAction* where = makeAction(this, tr("Place…"), Qt::Key_L, [this] {
        WordDialogs::place(context(), {{photo().id}, 0, canvas_->isTurned()}, this);
    });
    QAction* tell = makeAction(this, tr("Add a story…"), Qt::Key_A,
                               [this] { WordDialogs::addStory(context(), photo().id, this); });
    auto* panel = new QWidget;
    panel->setFixedWidth(290);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    const auto addHeading = [layout](const QString& text, QAction* action) {
        if (!layout->isEmpty()) layout->addSpacing(16);
        QLabel* heading = makeLabel(text, TextStyle::Heading);
        heading->setFont(enlarged(heading->font()));
        layout->addLayout(makeRow({heading, nullptr, plainButton(action)}));
    };
    addHeading(tr("When"), date);
    layout->addWidget(date_);
    layout->addWidget(why_);
    addHeading(tr("Where"), where);
    layout->addWidget(where_);
    addHeading(tr("Stories"), tell);
    layout->addWidget(stories_, 1);
    return panel;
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
    confirm_ = makeAction(this, tr("Yes, this is the person"), Qt::Key_Y, [this] {
        const Person& person = *overview().personOf(*place().face);
        document().name(*place().face, {person.name, person.identity});
    });
    person_ = makeAction(this, tr("This person"), Qt::Key_P, [this] { openPerson(*place().face); });
    name_ = makeAction(this, tr("Name…"), Qt::Key_F2,
                       [this] { NameDialog::forFace(context(), *place().face, this); });
    ignore_ = makeAction(this, tr("Ignore"), Qt::Key_Delete,
                         [this] { PersonEdits::ignore(document(), {*place().face}); });
    faces_->setMenuActions({confirm_, person_, name_, ignore_});
    column()->addLayout(makeRow({plainButton(older_), plainButton(newer_), nullptr, quietButton(draw_),
                                 quietButton(boxes), whileVisible(plainButton(confirm_)),
                                 plainButton(person_), plainButton(name_), plainButton(ignore_)}));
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

void PhotoPage::showFaceTiles() {
    std::vector<Tile> tiles;
    for (const FaceId face : photo().faces) {
        Tile& tile = tiles.emplace_back(Tile{face, Captions::nameOf(overview(), face)});
        tile.missing = photo().missing;
        const Person* person = overview().personOf(face);
        tile.quietTitle = !person || person->name.empty() || overview().isGuessed(face);
        if (person)
            tile.detail =
                DateWords::age(person->ageAt(*overview().momentOf(face), overview().dateOf(photo())));
    }
    faces_->clearSelection();
    faces_->setTiles(photo().faces, [tiles](int row) { return tiles[row]; });
    faces_->select(place().face.value_or(0));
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
    details_->setText(details.join(" · "));
    const people::PhotoDate date = overview().dateOf(photo);
    date_->setText(DateWords::when(date));
    date_->setForegroundRole(date.isStated() ? QPalette::WindowText : QPalette::PlaceholderText);
    why_->setText(DateWords::why(overview(), photo));
    const QString where = overview().placeOf(photo);
    where_->setText(where.isEmpty() ? tr("Nobody has said yet.") : where);
    where_->setForegroundRole(where.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    stories_->showStoriesOf(photo.id);

    canvas_->setPhoto(photo.id, face);
    showFaceTiles();
    confirm_->setVisible(person && !person->name.empty() && overview().isGuessed(face));
    if (person) confirm_->setIconText(tr("Yes, this is %1").arg(shortName(fontMetrics(), person->name)));
    older_->setEnabled(neighbour(-1).has_value());
    newer_->setEnabled(neighbour(1).has_value());
    for (QAction* action : {person_, name_, ignore_}) action->setEnabled(person != nullptr);
    draw_->setEnabled(!photo.missing);
    for (const int step : {1, -1})
        if (const auto next = neighbour(step))
            context().pictures.preloadPhoto(photoAt(*next), canvas_->rect(), devicePixelRatio());
}

}  // namespace likeness::ui::people_workspace
