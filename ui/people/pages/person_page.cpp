#include "ui/people/pages/person_page.h"

#include "core/people/engine/edits.h"
#include "ui/common/focus.h"
#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/dialogs/person_picker.h"
#include "ui/people/document/captions.h"
#include "ui/people/document/person_edits.h"
#include "ui/people/family/member_panel.h"
#include "ui/people/photo/photo_tools.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/people_tiles.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/years/date_dialogs.h"
#include "ui/people/years/date_words.h"

namespace likeness::ui::people_workspace {
namespace {

Tile timelineTile(const Overview& overview, const Person& person, const std::vector<people::Moment>& shown,
                  std::size_t row, const QList<FaceId>& copies) {
    const auto linkTo = [&](std::size_t later) {
        if (later == 0 || later >= shown.size()) return Tile::Link::None;
        return shown[later].confirmedAfterPrevious ? Tile::Link::Confirmed : Tile::Link::Guessed;
    };
    const people::Moment& moment = shown[row];
    const library::Photo& photo = *overview.photoOf(moment.face);
    const people::PhotoDate date = overview.dateOf(photo);
    Tile tile{moment.face, DateWords::brief(date), DateWords::age(person.ageAt(moment, date))};
    tile.quietTitle = !date.isStated();
    tile.missing = photo.missing;
    tile.before = linkTo(row);
    tile.after = linkTo(row + 1);
    QStringList status;
    for (const FaceId copy : copies)
        status << PersonPage::tr("A copy: %1").arg(overview.photoOf(copy)->paths.first());
    if (!status.isEmpty())
        tile.chip =
            status.size() == 1 ? PersonPage::tr("+1 copy") : PersonPage::tr("+%L1 copies").arg(status.size());
    if (moment.face == person.cover) tile.chip = PersonPage::tr("Cover");
    if (tile.before == Tile::Link::Confirmed)
        status << PersonPage::tr("Confirmed to be after the one before");
    if (tile.before == Tile::Link::Guessed) status << PersonPage::tr("Guessed to be after the one before");
    status << photo.paths.first() << DateWords::when(date) << DateWords::why(overview, photo);
    tile.status = status.join('\n');
    markIfGuessed(tile, overview);
    return tile;
}

}  // namespace

PersonPage::PersonPage(const Context& context)
    : Page(context),
      name_(new LineLabel({}, TextStyle::Title)),
      summary_(new LineLabel({}, TextStyle::Quiet)),
      recentTitle_(makeLabel({}, TextStyle::Heading)),
      recent_(new TileView(context.pictures, {.side = 128, .captionLines = 2, .wholePhoto = true},
                           tr("Most recent photos"))),
      timeline_(new DragView(context.pictures, {.side = 120, .captionLines = 2, .timeline = true},
                             tr("Timeline"), DragView::Drop::Between)),
      facts_(new MemberPanel(context)) {
    addHeader();
    addViews();
    addFooter();
    passFocusTo(timeline_, this);
}

void PersonPage::addHeader() {
    QAction* rename = makeAction(this, tr("Name…"), Qt::Key_F2,
                                 [this] { NameDialog::forPerson(context(), person(), this); });
    QAction* ask = makeAction(this, tr("Ask about them"), Qt::Key_Q, [this] { askAbout(Screen::Questions); });
    QAction* life =
        makeAction(this, tr("Born…"), Qt::Key_B, [this] { DateDialogs::life(context(), person(), this); });
    addTopRow({name_, quietButton(rename), quietButton(life), summary_, nullptr})
        ->addWidget(primaryButton(ask));
}

void PersonPage::addViews() {
    recent_->setFixedWidth(200);
    recent_->setSelectionMode(QAbstractItemView::NoSelection);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->addWidget(recentTitle_, 0, 0);
    grid->addWidget(recent_, 1, 0);
    grid->addLayout(
        makeRow(
            {makeLabel(tr("Oldest to newest"), TextStyle::Heading), nullptr,
             new LineLabel(tr("Solid line: order confirmed · dotted: guessed · ?: a guess · drag to correct"),
                           TextStyle::Quiet)}),
        0, 1);
    grid->addWidget(timeline_, 1, 1);
    grid->addWidget(facts_, 0, 2, 2, 1);
    column()->addSpacing(4);
    column()->addLayout(grid, 1);
    for (TileView* view : {recent_, static_cast<TileView*>(timeline_)})
        connect(view, &TileView::opened, this, [this](FaceId face) {
            Q_EMIT navigate({Screen::Photo, face});
        });
    connect(timeline_, &TileView::selectionEdited, this, &PersonPage::enableActions);
    connect(timeline_, &DragView::droppedAt, this, &PersonPage::reorder);
    connect(facts_, &MemberPanel::relativeChosen, this, &PersonPage::openRelative);
}

void PersonPage::addFooter() {
    QAction* more = makeAction(this, tr("Check and find more"), {}, [this] { askAbout(Screen::More); });
    more->setShortcuts({Qt::Key_F, Qt::Key_R});
    QAction* explore = makeAction(this, tr("Show in Explore"), Qt::Key_X,
                                  [this] { Q_EMIT exploreRequested(*place().face); });
    earlier_ = makeAction(this, tr("Earlier"), Qt::Key_E, [this] { shiftSelected(-1); });
    later_ = makeAction(this, tr("Later"), Qt::Key_L, [this] { shiftSelected(1); });
    cover_ = makeAction(this, tr("Cover"), Qt::Key_C, [this] {
        document().apply(people::chooseCover(timeline_->selected().front()), tr("Choose a cover photo"),
                         tr("Cover photo chosen"));
    });
    date_ = makeAction(this, tr("Date…"), Qt::Key_T, [this] { dateSelected(); });
    move_ = makeAction(this, tr("Move to…"), Qt::Key_M, [this] { moveSelected(); });
    split_ = makeAction(this, tr("Split off"), Qt::Key_S, [this] { splitSelected(); });
    ignore_ = makeAction(this, tr("Ignore"), Qt::Key_Delete, [this] { ignoreSelected(); });
    timeline_->setMenuActions({earlier_, later_, date_, cover_, move_, split_, ignore_});
    column()->addLayout(
        makeRow({quietButton(more), quietButton(explore), PhotoTools::turnOverButton(context(), timeline_),
                 nullptr, plainButton(earlier_), plainButton(later_), plainButton(date_), plainButton(cover_),
                 plainButton(move_), plainButton(split_), plainButton(ignore_)}));
}

void PersonPage::entered() {
    // Coming back from a photo keeps the place in the timeline.
    if (std::ranges::count(timeline_->ids(), *place().face) > 0) return;
    timeline_->setTiles({}, {});
    recent_->setTiles({}, {});
}

void PersonPage::refresh() {
    name_->setText(Captions::name(person()));
    QStringList facts{DateWords::life(person()), Captions::photosAndYears(overview(), person())};
    facts.removeAll(QString());
    summary_->setText(facts.join(" · "));
    facts_->showPerson(person());
    fillRecent();
    fillTimeline();
    enableActions();
}

void PersonPage::fillRecent() {
    const Preferences& preferences = context().workspace.preferences;
    const auto& timeline = person().timeline;
    // The first is the grid's photo. If only photos of the person alone count, the rest are such photos too.
    const auto isAlone = [this](FaceId face) {
        const Faces& faces = overview().photoOf(face)->faces;
        return std::ranges::all_of(
            faces, [&](FaceId other) { return other == face || !overview().personOf(other); });
    };
    const FaceId first = preferences.latestOf(person());
    const bool aloneOnly = preferences.soloLatest && isAlone(first);
    Faces faces;
    std::vector<Tile> tiles;
    for (auto moment = std::ranges::find(timeline.rbegin(), timeline.rend(), first, &people::Moment::face);
         moment != timeline.rend() && std::ssize(faces) < preferences.recentCount; ++moment) {
        if (!faces.empty() && (moment->copyOf != 0 || (aloneOnly && !isAlone(moment->face)))) continue;
        const QString rank = !faces.empty()                       ? tr("No. %1").arg(faces.size() + 1)
                             : isConfirmedLatest(person(), first) ? tr("Latest")
                                                                  : tr("Latest, guessed");
        faces.push_back(moment->face);
        const library::Photo& photo = *overview().photoOf(moment->face);
        const people::PhotoDate date = overview().dateOf(photo);
        tiles.push_back({moment->face, DateWords::brief(date), rank + '\n' + photo.paths.first()});
        tiles.back().quietTitle = !date.isStated();
        markIfGuessed(tiles.back(), overview());
    }
    recentTitle_->setText(aloneOnly ? tr("Most recent, on their own") : tr("Most recent"));
    recent_->setTiles(faces, [tiles](int row) { return tiles[row]; });
}

void PersonPage::fillTimeline() {
    std::vector<people::Moment> shown = withoutCopies(person());
    QMultiHash<FaceId, FaceId> copies;
    for (const people::Moment& moment : person().timeline)
        if (moment.copyOf != 0) copies.insert(moment.copyOf, moment.face);
    Faces faces(shown.size());
    std::ranges::transform(shown, faces.begin(), &people::Moment::face);
    timeline_->setTiles(faces, [overview = document().overview(), whose = &person(), copies,
                                shown = std::move(shown)](int row) {
        return timelineTile(*overview, *whose, shown, row, copies.values(shown[row].face));
    });
}

void PersonPage::askAbout(Screen screen) {
    // Any other face may be a guess, which the answers would take away from the person.
    movePlace({Screen::Person, person().anchor});
    Q_EMIT navigate({screen, place().face});
}

void PersonPage::openRelative(const people::Identity& identity) {
    const std::optional<album::Member> relative = overview().member(identity);
    Q_EMIT navigate(relative && relative->person ? Place{Screen::Person, relative->person->anchor}
                                                 : Place{.screen = Screen::Family, .member = identity});
}

void PersonPage::enableActions() {
    const Faces selected = timeline_->selected();
    const Faces& all = timeline_->ids();
    earlier_->setEnabled(selected.size() == 1 && selected.front() != all.front());
    later_->setEnabled(selected.size() == 1 && selected.front() != all.back());
    cover_->setEnabled(selected.size() == 1 && selected.front() != person().cover);
    date_->setEnabled(!selected.empty());
    move_->setEnabled(!selected.empty());
    split_->setEnabled(!selected.empty() && selected.size() < all.size());
    ignore_->setEnabled(!selected.empty());
}

void PersonPage::keepPageOnPerson(const Faces& leaving) {
    const QSet<FaceId> gone(leaving.begin(), leaving.end());
    const people::Moment* best = nullptr;
    for (const people::Moment& moment : person().timeline)
        if (!gone.contains(moment.face) && (!best || moment.confirmedMember > best->confirmedMember))
            best = &moment;
    if (best && gone.contains(*place().face)) movePlace({Screen::Person, best->face});
}

void PersonPage::dateSelected() {
    const Faces faces = timeline_->selected();
    DateDialogs::Photos photos(faces.size());
    std::ranges::transform(faces, photos.begin(),
                           [this](FaceId face) { return overview().photoOf(face)->id; });
    DateDialogs::date(context(), photos, this, faces.front());
}

void PersonPage::moveSelected() {
    const Faces faces = selectedFaces();
    keepPageOnPerson(faces);
    new PersonPicker(context(), tr("Move %1 to whom?").arg(Captions::faces(std::ssize(faces))), faces.front(),
                     this, [this, faces](FaceId into) { PersonEdits::move(document(), faces, into); });
}

void PersonPage::splitSelected() {
    const Faces faces = selectedFaces();
    keepPageOnPerson(faces);
    document().apply(people::splitOff(faces, person()), tr("Split off faces"),
                     tr("Split off %1 as a new person").arg(Captions::faces(std::ssize(faces))));
}

void PersonPage::ignoreSelected() {
    const Faces faces = selectedFaces();
    keepPageOnPerson(faces);
    PersonEdits::ignore(document(), faces);
}

void PersonPage::shiftSelected(int step) {
    const FaceId face = timeline_->selected().front();
    reorder(face,
            static_cast<int>(std::ranges::find(timeline_->ids(), face) - timeline_->ids().begin()) + step);
}

void PersonPage::reorder(FaceId face, int row) {
    if (overview().personOf(face) != &person()) return;
    Person shown = person();
    shown.timeline = withoutCopies(shown);
    document().apply(people::reorder(shown, face, row), tr("Reorder photos"), {},
                     [this, face] { timeline_->select(face); });
}

}  // namespace likeness::ui::people_workspace
