#include "ui/people/pages/person_page.h"

#include "core/people/engine/edits.h"
#include "core/people/engine/time_edits.h"
#include "ui/common/focus.h"
#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/dialogs/person_picker.h"
#include "ui/people/document/captions.h"
#include "ui/people/widgets/drag_view.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

Tile timelineTile(const Overview& overview, const Person& person, std::size_t row) {
    const auto linkTo = [&](std::size_t later) {
        if (later == 0 || later >= person.timeline.size()) return Tile::Link::None;
        return person.timeline[later].confirmedAfterPrevious ? Tile::Link::Confirmed : Tile::Link::Guessed;
    };
    const people::Moment& moment = person.timeline[row];
    const library::Photo& photo = *overview.photoOf(moment.face);
    Tile tile{moment.face, Captions::when(moment), photo.paths.first()};
    tile.quietTitle = !moment.notBefore || moment.notBefore != moment.notAfter;
    tile.missing = photo.missing;
    tile.before = linkTo(row);
    tile.after = linkTo(row + 1);
    const bool guessedMember = !moment.confirmedMember && person.timeline.size() > 1;
    tile.badge = guessedMember ? Badge::Guessed : Badge::None;
    QStringList status;
    if (guessedMember) status << PersonPage::tr("Here by resemblance only");
    if (tile.before == Tile::Link::Confirmed)
        status << PersonPage::tr("Confirmed to be after the one before");
    if (tile.before == Tile::Link::Guessed) status << PersonPage::tr("Guessed to be after the one before");
    tile.status = status.join('\n');
    return tile;
}

}  // namespace

PersonPage::PersonPage(const Context& context)
    : Page(context),
      name_(new LineLabel({}, TextStyle::Title)),
      summary_(new LineLabel({}, TextStyle::Quiet)),
      recentTitle_(makeLabel({}, TextStyle::Heading)),
      recent_(new TileView(context.pictures, {.side = 128, .wholePhoto = true}, tr("Most recent photos"))),
      timeline_(new DragView(context.pictures, {.side = 120, .timeline = true}, tr("Timeline"),
                             DragView::Drop::Between)) {
    addHeader();
    addViews();
    addFooter();
    passFocusTo(timeline_, this);
}

void PersonPage::addHeader() {
    QAction* rename =
        makeAction(this, tr("Name…"), Qt::Key_F2, [this] { new NameDialog(context(), person(), this); });
    QAction* ask = makeAction(this, tr("Ask about them"), Qt::Key_Q, [this] {
        Q_EMIT navigate({Screen::Questions, place().face});
    });
    addTopRow({name_, quietButton(rename), summary_, nullptr})->addWidget(primaryButton(ask));
}

void PersonPage::addViews() {
    recent_->setFixedWidth(240);
    recent_->setSelectionMode(QAbstractItemView::NoSelection);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->addWidget(recentTitle_, 0, 0);
    grid->addWidget(recent_, 1, 0);
    grid->addLayout(makeRow({makeLabel(tr("Oldest to newest"), TextStyle::Heading), nullptr,
                             new LineLabel(tr("Solid line: order confirmed · dotted: guessed · ?: here by "
                                              "resemblance · drag to correct"),
                                           TextStyle::Quiet)}),
                    0, 1);
    grid->addWidget(timeline_, 1, 1);
    column()->addSpacing(4);
    column()->addLayout(grid, 1);
    for (TileView* view : {recent_, static_cast<TileView*>(timeline_)})
        connect(view, &TileView::opened, this, [this](FaceId face) {
            Q_EMIT navigate({Screen::Photo, face});
        });
    connect(timeline_, &TileView::selectionEdited, this, &PersonPage::enableActions);
    connect(timeline_, &DragView::droppedAt, this, &PersonPage::reorder);
}

void PersonPage::addFooter() {
    const auto leadingTo = [this](Screen screen) {
        return [this, screen] { Q_EMIT navigate({screen, place().face}); };
    };
    QAction* review = makeAction(this, tr("Review"), Qt::Key_R, leadingTo(Screen::Review));
    QAction* more = makeAction(this, tr("Find more of this person"), Qt::Key_F, leadingTo(Screen::More));
    QAction* explore = makeAction(this, tr("Show in Explore"), Qt::Key_X,
                                  [this] { Q_EMIT exploreRequested(*place().face); });
    earlier_ = makeAction(this, tr("Earlier"), Qt::Key_E, [this] { shiftSelected(-1); });
    later_ = makeAction(this, tr("Later"), Qt::Key_L, [this] { shiftSelected(1); });
    move_ = makeAction(this, tr("Move to…"), Qt::Key_M, [this] { moveSelected(); });
    split_ = makeAction(this, tr("Split off"), Qt::Key_S, [this] { splitSelected(); });
    ignore_ = makeAction(this, tr("Ignore"), Qt::Key_Delete, [this] { ignoreSelected(); });
    timeline_->setMenuActions({earlier_, later_, move_, split_, ignore_});
    column()->addLayout(
        makeRow({quietButton(review), quietButton(more), quietButton(explore), nullptr, plainButton(earlier_),
                 plainButton(later_), plainButton(move_), plainButton(split_), plainButton(ignore_)}));
}

void PersonPage::entered() {
    // Coming back from a photo keeps the place in the timeline.
    if (std::ranges::count(timeline_->ids(), *place().face) > 0) return;
    timeline_->setTiles({}, {});
    recent_->setTiles({}, {});
}

void PersonPage::refresh() {
    name_->setText(Captions::name(person()));
    const qint64 confirmed = std::ranges::count(person().timeline, true, &people::Moment::confirmedMember);
    const QString photos = Captions::photos(std::ssize(person().timeline));
    summary_->setText(person().timeline.size() == 1 ? photos
                                                    : tr("%1, %L2 confirmed").arg(photos).arg(confirmed));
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
        if (aloneOnly && !isAlone(moment->face)) continue;
        const QString rank = !faces.empty()                       ? tr("No. %1").arg(faces.size() + 1)
                             : isConfirmedLatest(person(), first) ? tr("Latest")
                                                                  : tr("Latest, guessed");
        faces.push_back(moment->face);
        tiles.push_back({moment->face, rank + " · " + Captions::when(*moment),
                         overview().photoOf(moment->face)->paths.first()});
    }
    recentTitle_->setText(aloneOnly ? tr("Most recent, on their own") : tr("Most recent"));
    recent_->setTiles(faces, [tiles](int row) { return tiles[row]; });
}

void PersonPage::fillTimeline() {
    timeline_->setTiles(facesOf(person()), [overview = document().overview(), shown = &person()](int row) {
        return timelineTile(*overview, *shown, row);
    });
}

void PersonPage::enableActions() {
    const Faces selected = timeline_->selected();
    const Faces& all = timeline_->ids();
    earlier_->setEnabled(selected.size() == 1 && selected.front() != all.front());
    later_->setEnabled(selected.size() == 1 && selected.front() != all.back());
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

void PersonPage::moveSelected() {
    const Faces faces = timeline_->selected();
    keepPageOnPerson(faces);
    const QString what = Captions::faces(std::ssize(faces));
    new PersonPicker(context(), tr("Move %1 to whom?").arg(what), faces.front(), this,
                     [=, this](const Person& into) {
                         document().apply(people::move(faces, into), tr("Move faces"),
                                          tr("Moved %1 to %2").arg(what, Captions::name(into)));
                     });
}

void PersonPage::splitSelected() {
    const Faces faces = timeline_->selected();
    keepPageOnPerson(faces);
    document().apply(people::splitOff(faces, person()), tr("Split off faces"),
                     tr("Split off %1 as a new person").arg(Captions::faces(std::ssize(faces))));
}

void PersonPage::ignoreSelected() {
    const Faces faces = timeline_->selected();
    keepPageOnPerson(faces);
    document().apply(people::ignore(faces), tr("Ignore faces"),
                     tr("Ignored %1").arg(Captions::faces(std::ssize(faces))));
}

void PersonPage::shiftSelected(int step) {
    const FaceId face = timeline_->selected().front();
    reorder(face,
            static_cast<int>(std::ranges::find(timeline_->ids(), face) - timeline_->ids().begin()) + step);
}

void PersonPage::reorder(FaceId face, int row) {
    if (overview().personOf(face) != &person()) return;
    document().apply(people::reorder(person(), face, row), tr("Reorder photos"), {},
                     [this, face] { timeline_->select(face); });
}

}  // namespace likeness::ui::people_workspace
