#include "ui/people/questions/pair_cards.h"

#include <QGridLayout>

#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/document/captions.h"
#include "ui/people/widgets/face_panel.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

using people::Choice;

PairCard::PairCard(const Context& context)
    : Card(context),
      panels_{new FacePanel(context.pictures, Qt::AlignRight),
              new FacePanel(context.pictures, Qt::AlignLeft)},
      captions_{new LineLabel, new LineLabel},
      wholePhotos_(makeAction(this, tr("Whole photos"), Qt::Key_W, [this] {
          for (FacePanel* panel : panels_) panel->setWholePhoto(showsWholePhotos());
          refresh();
      })) {
    wholePhotos_->setCheckable(true);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(4);
    for (const int side : {0, 1}) {
        const bool left = side == 0;
        const auto button = [](QAction* action, const QString& shortText) {
            action->setIconText(shortText);
            ActionButton* made = quietButton(action);
            made->setAccessibleName(action->text());
            return made;
        };
        ActionButton* ignore = button(left ? makeAnswer(tr("Not a face, or ignore the left one"),
                                                        {Qt::SHIFT | Qt::Key_Left}, Choice::IgnoreLeft)
                                           : makeAnswer(tr("Not a face, or ignore the right one"),
                                                        {Qt::SHIFT | Qt::Key_Right}, Choice::IgnoreRight),
                                      tr("Not a face / ignore"));
        ActionButton* name = button(
            makeAction(this, left ? tr("Name the left one") : tr("Name the right one"),
                       left ? Qt::Key_L : Qt::Key_R,
                       [this, side] { NameDialog::forAnswer(this->context(), panels_[side]->face(), this); }),
            tr("Name…"));
        panels_[side]->setAccessibleName(left ? tr("Left face") : tr("Right face"));
        grid->addWidget(panels_[side], 0, side);
        grid->addLayout(left ? makeRow({nullptr, ignore, name, captions_[0]})
                             : makeRow({captions_[1], name, ignore, nullptr}),
                        1, side);
        grid->setColumnStretch(side, 1);
        connect(panels_[side], &FacePanel::clicked, wholePhotos_, &QAction::trigger);
    }
    grid->setRowStretch(0, 1);
    column()->addLayout(grid, 1);
    column()->addSpacing(8);
}

void PairCard::addAnswers(QAction* first, QAction* unsure, QAction* second, QAction* aside) {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(12);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    for (QAction* action : {first, unsure, second}) {
        // The two real answers look alike, so that neither is suggested.
        ActionButton* button = action == unsure ? plainButton(action) : primaryButton(action);
        action->setFont(large);
        button->setMinimumWidth(action == unsure ? 160 : 190);
        buttons->addWidget(button);
    }
    auto* row = new QGridLayout;
    if (aside) row->addWidget(quietButton(aside), 0, 0, Qt::AlignLeft | Qt::AlignVCenter);
    row->addLayout(buttons, 0, 1);
    row->addWidget(quietButton(wholePhotos_), 0, 2, Qt::AlignRight | Qt::AlignVCenter);
    row->setColumnStretch(0, 1);
    row->setColumnStretch(2, 1);
    column()->addLayout(row);
}

bool PairCard::showsWholePhotos() const {
    return wholePhotos_->isChecked();
}

void PairCard::showPair(const people::Pair& pair, const Faces& leftGlimpse, const Faces& rightGlimpse) {
    pair_ = pair;
    panels_[0]->setFace(pair.left, leftGlimpse);
    panels_[1]->setFace(pair.right, rightGlimpse);
    refresh();
}

void PairCard::refresh() {
    setHint(hint());
    const Overview& overview = context().overview();
    for (const int side : {0, 1}) {
        const FaceId face = panels_[side]->face();
        const Person* person = overview.personOf(face);
        if (!person)
            captions_[side]->clear();
        else if (showsWholePhotos())
            captions_[side]->setText(overview.photoOf(face)->paths.first());
        else
            captions_[side]->setText(Captions::nameOf(overview, face) + " · " +
                                     Captions::photos(countPhotos(*person)));
    }
}

void PairCard::preload(const Faces& upcoming) {
    if (showsWholePhotos()) {
        for (const FaceId face : upcoming) panels_[0]->preloadPhoto(face);
        return;
    }
    Card::preload(upcoming);
    for (FacePanel* panel : panels_) panel->preloadPhoto(panel->face());
}

SameCard::SameCard(const Context& context) : PairCard(context) {
    setTitle(tr("Same person?"));
    addAnswers(makeAnswer(tr("Yes"), {Qt::Key_Y}, Choice::Yes),
               makeAnswer(tr("Not sure"), {Qt::Key_S, Qt::Key_Down}, Choice::Unsure),
               makeAnswer(tr("No"), {Qt::Key_N}, Choice::No));
}

void SameCard::present(const people::Question& question) {
    const auto& same = *question.as<people::SameQuestion>();
    isOfTwoNamed_ = same.people.has_value();
    hasGlimpses_ = !same.leftGlimpse.empty() || !same.rightGlimpse.empty();
    showPair(same, same.leftGlimpse, same.rightGlimpse);
}

QString SameCard::hint() const {
    if (pair().isCheck) return tr("A double check of an earlier answer");
    if (isOfTwoNamed_) return tr("Are these two names for one person? A yes keeps both names.");
    if (context().overview().personOf(pair().left) == context().overview().personOf(pair().right))
        return tr("So far, only their resemblance groups these two.");
    if (showsWholePhotos()) return tr("Compare the two faces in the boxes.");
    return hasGlimpses_ ? tr("Compare the two large faces. The small ones are grouped with them so far.")
                        : tr("Compare the two faces.");
}

GreaterCard::GreaterCard(const Context& context) : PairCard(context) {
    setTitle(tr("Which is more recent?"));
    addAnswers(makeAnswer(tr("The left one"), {Qt::Key_Left}, Choice::Left),
               makeAnswer(tr("Can't tell"), {Qt::Key_Down, Qt::Key_S}, Choice::Unsure),
               makeAnswer(tr("The right one"), {Qt::Key_Right}, Choice::Right),
               makeAnswer(tr("Not the same person"), {Qt::Key_N}, Choice::DifferentPeople));
}

void GreaterCard::present(const people::Question& question) {
    showPair(*question.as<people::GreaterQuestion>());
}

QString GreaterCard::hint() const {
    return pair().isCheck ? tr("A spot check of a camera's date or an earlier answer")
                          : tr("Choose the photo that was taken later.");
}

}  // namespace likeness::ui::people_workspace
