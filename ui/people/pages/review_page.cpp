#include "ui/people/pages/review_page.h"

#include "core/people/engine/edits.h"
#include "ui/common/focus.h"
#include "ui/people/document/captions.h"
#include "ui/people/widgets/face_icon.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr float kLikely = 0.5;
constexpr int kLargestSheet = 60;

}  // namespace

ReviewPage::ReviewPage(const Context& context)
    : Page(context),
      title_(new LineLabel({}, TextStyle::Title)),
      name_(new LineLabel({}, TextStyle::Heading)),
      instruction_(new LineLabel({}, TextStyle::Quiet)),
      sheet_(new TileView(context.pictures, {.side = 128}, tr("Faces that may be this person"))) {
    addTopRow({title_, nullptr});
    auto* side = new QGridLayout;
    side->setSpacing(8);
    side->setContentsMargins(0, 8, 8, 0);
    reference_.push_back(new FaceIcon(context.pictures, 232));
    side->addWidget(reference_.back(), 0, 0, 1, 2);
    name_->setMaximumWidth(232);
    side->addWidget(name_, 1, 0, 1, 2);
    for (int i = 0; i < 4; ++i) {
        reference_.push_back(new FaceIcon(context.pictures, 112));
        side->addWidget(reference_.back(), 2 + i / 2, i % 2);
    }
    side->setRowStretch(4, 1);
    // At full size they would push the window off a small screen while notices show.
    for (FaceIcon* icon : reference_) icon->setMinimumHeight(icon->maximumHeight() / 2);
    QHBoxLayout* middle = makeRow({sheet_});
    middle->insertLayout(0, side);
    column()->addLayout(middle, 1);

    QAction* tick =
        makeAction(this, tr("Tick or untick"), Qt::Key_Space, [this] { toggleCurrent(Verdict::No); });
    QAction* unsure = makeAction(this, tr("Not sure"), Qt::Key_S, [this] { toggleCurrent(Verdict::Unsure); });
    QAction* all = makeAction(this, tr("All or none"), Qt::Key_A, [this] { toggleAll(); });
    more_ = makeAction(this, tr("Find more of this person"), Qt::Key_F, [this] {
        movePlace({Screen::More, place().face});
        refresh();
        load();
    });
    confirm_ = withEnterKeys(makeAction(this, tr("Confirm"), {}, [this] { confirm(); }));
    column()->addLayout(
        makeRow({instruction_, nullptr, quietButton(tick), quietButton(unsure), quietButton(all),
                 whileVisible(plainButton(more_)), primaryButton(confirm_)}));

    sheet_->setSelectionMode(QAbstractItemView::NoSelection);
    passFocusTo(sheet_, this);
    connect(sheet_, &TileView::clicked, this, [this] { toggleCurrent(Verdict::No); });
    connect(&document(), &Document::editEnded, this, [this] {
        // After a refusal, such as a full disk, the ticks stay for another try.
        const bool refused = std::exchange(busy_, false);
        if (!isHidden() && !refused) load();
    });
}

void ReviewPage::entered() {
    passed_.clear();
    load();
}

void ReviewPage::refresh() {
    const Person& person = *overview().personOf(*place().face);
    title_->setText(place().screen == Screen::More ? tr("Find more of this person")
                                                   : tr("Are these all this person?"));
    name_->setText(Captions::nameAndSize(person));
    Faces confirmed;
    for (const people::Moment& moment : person.timeline)
        if (moment.confirmedMember && moment.face != person.anchor) confirmed.push_back(moment.face);
    reference_[0]->setFace(person.anchor);
    // Spread over the timeline, since a child resembles only some of an adult's photos.
    const std::size_t shown = std::min(confirmed.size(), reference_.size() - 1);
    for (std::size_t i = 0; i + 1 < reference_.size(); ++i)
        reference_[i + 1]->setFace(
            i < shown ? confirmed[i * (confirmed.size() - 1) / std::max<std::size_t>(1, shown - 1)] : 0);
}

void ReviewPage::load() {
    rows_.clear();
    sheet_->setEmptyText(tr("Looking…"));
    fillSheet();
    const Person& person = *overview().personOf(*place().face);
    const qsizetype own = place().screen == Screen::More ? std::ssize(person.timeline) : 0;
    document().query(
        this,
        [id = person.id, most = static_cast<int>(kLargestSheet + own + passed_.size())](album::Album& album) {
            return album.engine().moreOf(id, most);
        },
        [this, number = ++latestLoad_](const std::vector<people::Candidate>& candidates) {
            if (number == latestLoad_) takeCandidates(candidates);
        });
}

void ReviewPage::takeCandidates(const std::vector<people::Candidate>& candidates) {
    const Person* person = overview().personOf(*place().face);
    const bool more = place().screen == Screen::More;
    // No more than shows at once: nobody should confirm faces unseen.
    const int room = std::min(kLargestSheet, sheet_->capacity());
    for (const auto& candidate : candidates) {
        const bool own = overview().personOf(candidate.face) == person;
        const bool likely = own || candidate.probability >= kLikely;
        if ((more ? !own : likely) && !passed_.contains(candidate.face) && std::ssize(rows_) < room)
            rows_.push_back({candidate, likely ? Verdict::Yes : Verdict::No});
    }
    sheet_->setEmptyText(
        more ? tr("No other face resembles this person. Press Esc to go back.")
             : tr("Every likely face has been reviewed. Press F to look further, or Esc to go back."));
    fillSheet();
    sheet_->setCurrentIndex(sheet_->model()->index(0, 0));
}

Faces ReviewPage::facesWith(Verdict verdict) const {
    Faces faces;
    for (const Row& row : rows_)
        if (row.verdict == verdict) faces.push_back(row.candidate.face);
    return faces;
}

void ReviewPage::fillSheet() {
    Faces ids;
    std::vector<Tile> tiles;
    for (const auto& [candidate, verdict] : rows_) {
        const Person* owner = overview().personOf(candidate.face);
        const bool someoneElse = owner && !owner->name.empty() && owner != overview().personOf(*place().face);
        Tile tile{candidate.face,
                  someoneElse ? tr("So far: %1").arg(Captions::name(*owner))
                              : tr("%1% likely").arg(std::clamp(qRound(100 * candidate.probability), 1, 99))};
        tile.quietTitle = !someoneElse;
        tile.ringed = verdict == Verdict::Yes;
        tile.badge = verdict == Verdict::Yes  ? Badge::Ticked
                     : verdict == Verdict::No ? Badge::Crossed
                                              : Badge::Guessed;
        tile.status = verdict == Verdict::Yes  ? tr("Ticked")
                      : verdict == Verdict::No ? tr("Unticked")
                                               : tr("Not sure");
        ids.push_back(candidate.face);
        tiles.push_back(tile);
    }
    sheet_->setTiles(ids, [tiles](int row) { return tiles[row]; });
    const std::size_t yes = facesWith(Verdict::Yes).size();
    const std::size_t no = facesWith(Verdict::No).size();
    confirm_->setEnabled(!rows_.empty());
    confirm_->setIconText(no == 0 ? tr("Confirm %1").arg(yes) : tr("Confirm %1, reject %2").arg(yes).arg(no));
    more_->setVisible(rows_.empty() && place().screen == Screen::Review);
    instruction_->setText(rows_.empty()                    ? QString()
                          : place().screen == Screen::More ? tr("Tick every face that is this person.")
                                                           : tr("Click the wrong ones to untick them."));
}

void ReviewPage::toggleCurrent(Verdict other) {
    if (!sheet_->currentIndex().isValid()) return;
    Verdict& verdict = rows_[sheet_->currentIndex().row()].verdict;
    verdict = verdict == other ? Verdict::Yes : other;
    fillSheet();
}

void ReviewPage::toggleAll() {
    const Verdict verdict = facesWith(Verdict::Yes).size() == rows_.size() ? Verdict::No : Verdict::Yes;
    for (Row& row : rows_) row.verdict = verdict;
    fillSheet();
}

void ReviewPage::confirm() {
    if (busy_) return;
    for (const FaceId face : facesWith(Verdict::Unsure)) passed_.insert(face);
    const Faces yes = facesWith(Verdict::Yes);
    const Faces no = facesWith(Verdict::No);
    const Person& person = *overview().personOf(*place().face);
    const people::Step step = people::review(person, yes, no);
    if (step.empty()) return load();
    busy_ = true;
    movePlace({place().screen, person.anchor});  // the one face that cannot have been rejected
    document().apply(step, tr("Review faces"), tr("Confirmed %1, rejected %2").arg(yes.size()).arg(no.size()),
                     [this] { busy_ = false; });
}

}  // namespace likeness::ui::people_workspace
