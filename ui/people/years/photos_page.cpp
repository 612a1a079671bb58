#include "ui/people/years/photos_page.h"

#include <QLineEdit>

#include "ui/common/focus.h"
#include "ui/people/document/captions.h"
#include "ui/people/photo/photo_tools.h"
#include "ui/people/photo/word_dialogs.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"
#include "ui/people/years/date_dialogs.h"
#include "ui/people/years/date_words.h"
#include "ui/people/years/year_index.h"

namespace likeness::ui::people_workspace {
namespace {

Tile photoTile(const Overview& overview, const PhotoList& list, int row) {
    const library::Photo& photo = *overview.photo(list.photos[row]);
    const people::PhotoDate date = overview.dateOf(photo);
    Tile tile{.title = DateWords::brief(date), .detail = overview.captionOf(photo).simplified()};
    if (tile.detail.isEmpty()) {
        QStringList names;
        for (const FaceId face : photo.faces)
            if (const Person* person = overview.personOf(face); person && !person->name.empty())
                names << Captions::nameOf(overview, face);
        tile.detail = names.join(", ");
    }
    tile.photo = photo.id;
    tile.quietTitle = !date.isStated();
    tile.missing = photo.missing;
    tile.status = photo.paths.first() + '\n' + DateWords::summary(overview, photo);
    if (const QString place = overview.placeOf(photo); !place.isEmpty()) tile.status += '\n' + place;
    if (list.byGuess.contains(photo.id)) tile.badge = Badge::Guessed;
    return tile;
}

}  // namespace

PhotosPage::PhotosPage(const Context& context)
    : Page(context),
      count_(new LineLabel({}, TextStyle::Quiet)),
      grid_(
          new TileView(context.pictures, {.side = 120, .captionLines = 2, .wholePhoto = true}, tr("Photos"))),
      index_(new YearIndex),
      people_(makeFilter(tr("People"), tr("Ada and Bo"), Qt::Key_P)),
      years_(makeFilter(tr("Years"), tr("1970s"), Qt::Key_Y)),
      text_(makeFilter(tr("Text"), tr("in a caption, place or file name"), QKeySequence::Find)) {
    addMainRow(Screen::Photos, {count_, nullptr});
    column()->addLayout(makeRow({people_, years_, text_}));
    column()->addLayout(makeRow({index_, grid_}), 1);
    addFooter();
    passFocusTo(grid_, this);
    connect(grid_, &TileView::selectionEdited, this, &PhotosPage::enableActions);
    connect(grid_, &TileView::opened, this,
            [this](people::PhotoId photo) { Q_EMIT navigate({.screen = Screen::Photo, .photo = photo}); });
    connect(index_, &YearIndex::rowChosen, this, [this](int row) {
        grid_->select(grid_->ids().at(row));
        grid_->scrollTo(grid_->currentIndex(), QAbstractItemView::PositionAtTop);
    });
}

QLineEdit* PhotosPage::makeFilter(const QString& name, const QString& example, const QKeySequence& key) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(tr("%1 (%2): %3").arg(name, key.toString(QKeySequence::NativeText), example));
    field->setClearButtonEnabled(true);
    field->setTextMargins(4, 3, 0, 3);
    makeAction(this, tr("Filter: %1").arg(name), key, [field] {
        field->setFocus();
        field->selectAll();
    });
    connect(field, &QLineEdit::textChanged, this, &PhotosPage::refresh);
    connect(field, &QLineEdit::returnPressed, grid_, &TileView::takeFocus);
    return field;
}

void PhotosPage::addFooter() {
    QAction* open = grid_->makeOpenAction();
    QAction* date = makeAction(this, tr("Date…"), Qt::Key_T,
                               [this] { DateDialogs::date(context(), grid_->selected(), this); });
    QAction* place = makeAction(this, tr("Place…"), Qt::Key_L,
                                [this] { WordDialogs::place(context(), {grid_->selected()}, this); });
    QAction* caption = makeAction(this, tr("Caption…"), Qt::Key_C,
                                  [this] { WordDialogs::caption(context(), {grid_->selected()}, this); });
    QAction* folder = makeAction(this, tr("Select its folder"), Qt::Key_F, [this] { selectFolder(); });
    needSelection_ = {date, place, caption, folder};
    grid_->setMenuActions(QList{open} + needSelection_);
    QAction* ask = makeAction(this, tr("Date them by questions"), Qt::Key_Q, [this] {
        Q_EMIT navigate({Screen::Questions, {}, people::Goal::Years});
    });
    column()->addLayout(
        makeRow({plainButton(open), plainButton(date), plainButton(place), plainButton(caption),
                 PhotoTools::turnOverButton(context(), grid_), quietButton(folder), nullptr,
                 new LineLabel(tr("“about …” in grey: an estimate"), TextStyle::Quiet), nullptr,
                 primaryButton(ask)}));
    enableActions();
}

void PhotosPage::refresh() {
    listing_.start(
        [overview = document().overview(),
         filter = PhotoFilter{people_->text(), years_->text(), text_->text()}](const std::stop_token& stop) {
            return PhotoList::of(*overview, filter, stop);
        },
        [this, overview = document().overview()](PhotoList list) { showList(overview, std::move(list)); });
}

void PhotosPage::showList(const SharedOverview& overview, PhotoList list) {
    count_->setText(Captions::photos(std::ssize(list.photos)));
    grid_->setEmptyText(!list.problem.isEmpty()          ? list.problem
                        : overview->totals().photos == 0 ? tr("No photos have been found yet.")
                                                         : tr("No photo passes these filters."));
    const auto shared = std::make_shared<const PhotoList>(std::move(list));
    grid_->setTiles(shared->photos,
                    [overview, shared](int row) { return photoTile(*overview, *shared, row); });
    index_->setYears(shared->years);
}

people::PhotoId PhotosPage::neighbour(people::PhotoId photo, int step) const {
    const Faces& photos = grid_->ids();
    const auto here = std::ranges::find(photos, photo);
    const auto row = here - photos.begin() + step;
    return here != photos.end() && row >= 0 && row < std::ssize(photos) && overview().photo(photos[row])
               ? photos[row]
               : 0;
}

void PhotosPage::selectFolder() {
    const auto folderOf = [this](people::PhotoId id) {
        const library::Photo* photo = overview().photo(id);
        return photo ? photo->paths.first().section('/', 0, -2) : QString("?");
    };
    const QString folder = folderOf(grid_->selected().front());
    grid_->selectWhere([&](people::PhotoId id) { return folderOf(id) == folder; });
}

void PhotosPage::enableActions() {
    for (QAction* action : std::as_const(needSelection_))
        action->setEnabled(grid_->selectionModel()->hasSelection());
}

}  // namespace likeness::ui::people_workspace
