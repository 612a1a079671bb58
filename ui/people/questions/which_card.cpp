#include "ui/people/questions/which_card.h"

#include "ui/common/focus.h"
#include "ui/people/document/captions.h"
#include "ui/people/photo/photo_tools.h"
#include "ui/people/photo/word_dialogs.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/people_tiles.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {

using people::Choice;

namespace {

Tile markedTile(const Overview& overview, FaceId face, std::optional<Choice> mark) {
    Tile tile{face};
    tile.badge = !mark                 ? Badge::Blank
                 : mark == Choice::Yes ? Badge::Ticked
                 : mark == Choice::No  ? Badge::Crossed
                                       : Badge::None;
    tile.dimmed = mark && mark != Choice::Yes;
    tile.ringed = mark == Choice::Yes;
    tile.status = !mark                    ? WhichCard::tr("Not marked yet")
                  : mark == Choice::Yes    ? WhichCard::tr("Yes")
                  : mark == Choice::No     ? WhichCard::tr("No")
                  : mark == Choice::Unsure ? WhichCard::tr("Not sure")
                                           : WhichCard::tr("Ignore");
    if (tile.badge == Badge::None) tile.chip = tile.status;
    if (const library::Photo* photo = overview.photoOf(face)) {
        const QString caption = overview.captionOf(*photo).simplified();
        tile.quietTitle = caption.isEmpty();
        tile.title = caption.isEmpty() ? Captions::fileName(overview, face) : caption;
        if (!caption.isEmpty()) tile.detail = Captions::fileName(overview, face);
    }
    return tile;
}

}  // namespace

WhichCard::WhichCard(const Context& context)
    : Card(context),
      name_(new LineLabel({}, TextStyle::Heading)),
      person_(new TileView(context.pictures, {.side = 170, .captionLines = 0, .fitsAll = true},
                           tr("The person"))),
      sheet_(new TileView(context.pictures, {.side = 220, .captionLines = 2, .fitsAll = true},
                          tr("Faces that may be this person"))) {
    setHint(tr("Click the right ones and then mark the rest, or press Y or N for one face after another."));
    addHeader();
    person_->setSelectionMode(QAbstractItemView::NoSelection);
    person_->setFocusPolicy(Qt::NoFocus);
    person_->viewport()->setBackgroundRole(QPalette::Base);
    sheet_->setSelectionMode(QAbstractItemView::SingleSelection);
    name_->setAlignment(Qt::AlignCenter);
    auto* known = new QFrame;
    known->setFixedWidth(200);
    known->setAutoFillBackground(true);
    known->setBackgroundRole(QPalette::Base);
    auto* knownColumn = new QVBoxLayout(known);
    knownColumn->setContentsMargins(2, 8, 2, 2);
    knownColumn->addWidget(name_);
    knownColumn->addWidget(person_, 1);
    QHBoxLayout* middle = makeRow({known, sheet_});
    middle->setSpacing(16);
    column()->addLayout(middle, 1);
    addActions();
    passFocusTo(sheet_, this);

    connect(sheet_, &TileView::clicked, this, &WhichCard::toggle);
    connect(sheet_, &TileView::doubleClicked, this, &WhichCard::toggle);
}

void WhichCard::addHeader() {
    QAction* closer = makeAction(this, tr("Look closer…"), Qt::Key_F3, [this] {
        const FaceId face = faces_.at(std::max(0, sheet_->currentIndex().row()));
        if (const library::Photo* photo = context().overview().photoOf(face))
            WordDialogs::caption(context(), {{photo->id}, face}, this);
    });
    QAction* whole = makeAction(this, tr("Whole photos"), Qt::Key_W, {});
    whole->setCheckable(true);
    connect(whole, &QAction::toggled, sheet_, &TileView::setWholePhotos);
    column()->addLayout(makeRow(
        {heading(), PhotoTools::turnOverButton(context(), sheet_), quietButton(closer), quietButton(whole)}));
}

void WhichCard::addActions() {
    const auto marking = [this](const QString& text, Qt::Key key, Choice mark) {
        return makeAction(this, text, key, [this, mark] { markCurrent(mark); });
    };
    const QList marks{marking(tr("Yes"), Qt::Key_Y, Choice::Yes), marking(tr("No"), Qt::Key_N, Choice::No),
                      marking(tr("Not sure"), Qt::Key_S, Choice::Unsure),
                      marking(tr("Ignore"), Qt::Key_Delete, Choice::Ignore)};
    sheet_->setMenuActions(marks);
    makeAction(this, tr("Tick or cross this face"), Qt::Key_Space,
               [this] { toggle(sheet_->currentIndex()); });
    restYes_ = makeAction(this, tr("Yes to the rest"), Qt::Key_A, [this] { markRest(Choice::Yes); });
    restNo_ = makeAction(this, tr("No to the rest"), Qt::Key_X, [this] { markRest(Choice::No); });
    done_ = withEnterKeys(makeAction(this, tr("Hand in the sheet"), {}, [this] { handIn(); }));
    ActionButton* done = primaryButton(done_);
    done->setMinimumWidth(200);
    column()->addLayout(
        makeRow({plainButton(marks[0]), plainButton(marks[1]), plainButton(marks[2]), quietButton(marks[3]),
                 nullptr, plainButton(restYes_), plainButton(restNo_), done}));
}

void WhichCard::present(const people::Question& question) {
    question_ = *question.as<people::WhichQuestion>();
    showFaces(*person_, question_.person);
    faces_.resize(question_.items.size());
    std::ranges::transform(question_.items, faces_.begin(), &people::WhichQuestion::Item::face);
    marks_.assign(faces_.size(), std::nullopt);
    refresh();
    sheet_->select(faces_.front());
}

void WhichCard::refresh() {
    const QString name = statedName(question_.name, question_.person.front());
    if (faces_.size() == 1)
        setTitle(name.isEmpty() ? tr("Is this the person on the left?") : tr("Is this %1?").arg(name));
    else
        setTitle(name.isEmpty() ? tr("Which of these are the person on the left?")
                                : tr("Which of these are %1?").arg(name));
    const Person* person = context().overview().personOf(question_.person.front());
    name_->setText(person && person->isNameGuessed ? Captions::name(*person)
                   : name.isEmpty()                ? tr("This person")
                                                   : name);
    showMarks();
}

void WhichCard::markCurrent(Choice mark) {
    const int row = sheet_->currentIndex().row();
    if (row < 0) return;
    marks_[row] = mark;
    auto next = std::find(marks_.begin() + row, marks_.end(), std::nullopt);
    if (next == marks_.end()) next = std::find(marks_.begin(), marks_.end(), std::nullopt);
    if (next != marks_.end()) sheet_->select(faces_[next - marks_.begin()]);
    showMarks();
}

void WhichCard::toggle(const QModelIndex& index) {
    if (!index.isValid()) return;
    marks_[index.row()] = marks_[index.row()] == Choice::Yes ? Choice::No : Choice::Yes;
    showMarks();
}

void WhichCard::markRest(Choice mark) {
    for (std::optional<Choice>& each : marks_) each = each.value_or(mark);
    showMarks();
}

void WhichCard::showMarks() {
    sheet_->setTiles(faces_, [overview = context().document.overview(), faces = faces_, marks = marks_](
                                 int row) { return markedTile(*overview, faces[row], marks[row]); });
    const auto count = [this](std::optional<Choice> mark) {
        return std::count(marks_.begin(), marks_.end(), mark);
    };
    const qsizetype blank = count(std::nullopt);
    const bool untouched = blank == std::ssize(marks_);
    restYes_->setIconText(untouched ? tr("Yes to all") : restYes_->text());
    restNo_->setIconText(untouched ? tr("No to all") : restNo_->text());
    restYes_->setEnabled(blank > 0);
    restNo_->setEnabled(blank > 0);
    done_->setEnabled(blank == 0);
    done_->setIconText(blank > 0 ? tr("%1 left to mark").arg(blank)
                                 : tr("Done: %1 yes, %2 no").arg(count(Choice::Yes)).arg(count(Choice::No)));
}

void WhichCard::handIn() {
    people::Ticks ticks;
    ticks.reserve(marks_.size());
    for (const std::optional<Choice>& mark : marks_) ticks.push_back(mark.value());
    Q_EMIT answered(ticks);
}

}  // namespace likeness::ui::people_workspace
