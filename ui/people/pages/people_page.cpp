#include "ui/people/pages/people_page.h"

#include <QLineEdit>

#include "ui/common/focus.h"
#include "ui/people/dialogs/faces_dialog.h"
#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/dialogs/person_picker.h"
#include "ui/people/document/captions.h"
#include "ui/people/document/person_edits.h"
#include "ui/people/home/steps.h"
#include "ui/people/widgets/drag_view.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/people_tiles.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

PeoplePage::PeoplePage(const Context& context)
    : Page(context),
      summary_(new LineLabel({}, TextStyle::Quiet)),
      search_(new QLineEdit),
      steps_(new Steps(context)),
      grid_(new DragView(context.pictures, {.side = 152, .captionLines = 2}, tr("People"),
                         DragView::Drop::Onto)) {
    addHeader();
    column()->addWidget(steps_);
    column()->addWidget(grid_, 1);
    addFooter();
    passFocusTo(grid_, this);
    connect(steps_, &Steps::questionsWanted, this, [this](people::Goal goal) {
        Q_EMIT navigate({Screen::Questions, {}, goal});
    });
    connect(grid_, &TileView::opened, this, &PeoplePage::openPerson);
    connect(grid_, &TileView::selectionEdited, this, &PeoplePage::enableActions);
    connect(grid_, &DragView::droppedOnto, this, &PeoplePage::confirmMerge);
}

void PeoplePage::addHeader() {
    search_->setPlaceholderText(tr("Search by name (Ctrl+F)"));
    search_->setAccessibleName(tr("Search by name"));
    search_->setClearButtonEnabled(true);
    search_->setTextMargins(4, 3, 0, 3);
    search_->setFixedWidth(210);
    connect(search_, &QLineEdit::textChanged, this, &PeoplePage::fillGrid);
    connect(search_, &QLineEdit::returnPressed, grid_, &TileView::takeFocus);
    makeAction(this, tr("Search by name"), QKeySequence::Find, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    makeAction(this, tr("Clear the search"), Qt::Key_Escape, [this] {
        search_->clear();
        grid_->clearSelection();
        grid_->setFocus();
    });
    makeAction(this, tr("Answer questions"), Qt::Key_Q, [this] { Q_EMIT navigate({Screen::Questions}); });
    makeAction(this, tr("Photos"), Qt::Key_P, [this] { Q_EMIT navigate({Screen::Photos}); });
    addMainRow(Screen::People, {summary_, nullptr, search_});
}

void PeoplePage::addFooter() {
    QAction* open = grid_->makeOpenAction();
    confirm_ = makeAction(this, tr("Confirm the name…"), Qt::Key_Y,
                          [this] { FacesDialog::confirmNames(context(), grid_->selected(), this); });
    name_ = makeAction(this, tr("Name…"), Qt::Key_F2, [this] { nameSelected(); });
    merge_ = makeAction(this, tr("Merge…"), Qt::Key_M, [this] { mergeSelected(); });
    ignore_ = makeAction(this, tr("Ignore"), Qt::Key_Delete,
                         [this] { FacesDialog::ignore(context(), grid_->selected(), this); });
    ignoreBystanders_ = makeAction(this, tr("Ignore bystanders"), Qt::Key_B, [this] { ignoreBystanders(); });
    showUnknown_ = makeAction(this, tr("Faces to ask somebody else"), Qt::Key_U,
                              [this] { Q_EMIT navigate({Screen::Unknown}); });
    showIgnored_ =
        makeAction(this, tr("Ignored faces"), Qt::Key_I, [this] { Q_EMIT navigate({Screen::Ignored}); });
    showFiles_ =
        makeAction(this, tr("Skipped files"), Qt::Key_S, [this] { Q_EMIT navigate({Screen::Files}); });
    grid_->setMenuActions({open, confirm_, name_, merge_, ignore_});
    auto* hint = new LineLabel(tr("?: a guess · drag to merge"), TextStyle::Quiet);
    column()->addLayout(
        makeRow({plainButton(open), whileVisible(plainButton(confirm_)), plainButton(name_),
                 plainButton(merge_), plainButton(ignore_), nullptr, hint, nullptr,
                 whileVisible(quietButton(ignoreBystanders_)), whileVisible(quietButton(showUnknown_)),
                 whileVisible(quietButton(showIgnored_)), whileVisible(quietButton(showFiles_))}));
}

void PeoplePage::refresh() {
    const Overview::Totals& totals = overview().totals();
    summary_->setText(Captions::people(std::ssize(overview().result().people)) + " · " +
                      Captions::photos(totals.photos));
    steps_->refresh();
    confirm_->setVisible(totals.guessedNames > 0);
    const auto offer = [](QAction* action, qint64 count, const QString& text) {
        action->setIconText(text);
        action->setVisible(count > 0);
    };
    const qint64 ignored = std::ssize(overview().result().ignored);
    const qint64 skipped = std::ssize(overview().catalog().skipped);
    offer(ignoreBystanders_, totals.bystanders,
          totals.bystanders == 1 ? tr("Ignore 1 bystander")
                                 : tr("Ignore %L1 bystanders").arg(totals.bystanders));
    offer(showUnknown_, std::ssize(overview().unknownFaces()),
          tr("%L1 not known").arg(overview().unknownFaces().size()));
    offer(showIgnored_, ignored, tr("%L1 ignored").arg(ignored));
    QStringList files;
    if (skipped > 0) files << tr("%L1 skipped").arg(skipped);
    if (totals.missingPhotos > 0) files << tr("%L1 missing").arg(totals.missingPhotos);
    offer(showFiles_, files.size(), files.join(", "));
    fillGrid();
}

void PeoplePage::fillGrid() {
    if (!search_->text().trimmed().isEmpty())
        grid_->setEmptyText(tr("Nobody has that name. Press Esc to see everybody."));
    else if (document().isScanning())
        grid_->setEmptyText(tr("Looking for faces. They appear here as they are found."));
    else if (!overview().result().ignored.empty())
        grid_->setEmptyText(tr("Every face is ignored. Press I to bring some back."));
    else
        grid_->setEmptyText(
            tr("No faces have been found in this folder.\n"
               "Add photos and press F5 to scan again, or open another folder with Ctrl+O."));
    showPeople(*grid_, context(), search_->text(), Portrait::Cover);
    enableActions();
}

void PeoplePage::enableActions() {
    const Faces selected = grid_->selected();
    const std::size_t count = selected.size();
    confirm_->setEnabled(std::ranges::any_of(selected, [this](FaceId face) {
        return overview().personOf(face) && overview().personOf(face)->isNameGuessed;
    }));
    name_->setEnabled(count <= 1 && !grid_->ids().empty());
    merge_->setEnabled(count > 0 && overview().result().people.size() > 1);
    merge_->setText(count > 1 ? tr("Merge these %L1").arg(count) : tr("Merge…"));
    ignore_->setEnabled(count > 0);
}

void PeoplePage::openPerson(FaceId face) {
    Q_EMIT navigate({Screen::Person, overview().personOf(face)->anchor});
}

void PeoplePage::nameSelected() {
    grid_->takeFocus();
    NameDialog::forPerson(context(), *overview().personOf(grid_->selected().front()), this);
}

void PeoplePage::mergeSelected() {
    const Faces selected = grid_->selected();
    if (selected.size() > 1) return confirmMerge(selected, selected.front());
    const FaceId shown = overview().personOf(selected.front())->anchor;
    new PersonPicker(context(), tr("Merge with whom?"), shown, this, [this, shown](FaceId into) {
        PersonEdits::merge(document(), {shown}, into, [this, into] { selectPerson(into); });
    });
}

void PeoplePage::confirmMerge(const Faces& people, FaceId into) {
    const FaceId anchor = overview().personOf(into)->anchor;
    FacesDialog::merge(context(), people, anchor, this, [this, anchor] { selectPerson(anchor); });
}

void PeoplePage::selectPerson(FaceId face) {
    if (const Person* person = overview().personOf(face)) grid_->select(person->id);
}

void PeoplePage::ignoreBystanders() {
    Faces bystanders;
    for (const Person& person : overview().result().people)
        if (person.bystander) bystanders.push_back(person.id);
    FacesDialog::ignore(context(), bystanders, this);
}

}  // namespace likeness::ui::people_workspace
