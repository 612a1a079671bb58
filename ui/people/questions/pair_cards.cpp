#include "ui/people/questions/pair_cards.h"

#include <QGridLayout>

#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/document/captions.h"
#include "ui/people/photo/photo_pane.h"
#include "ui/people/photo/photo_tools.h"
#include "ui/people/widgets/face_panel.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/years/date_dialogs.h"

namespace likeness::ui::people_workspace {

using people::Choice;

PairCard::PairCard(const Context& context, About about)
    : Card(context),
      panels_{new FacePanel(context, Qt::AlignRight), new FacePanel(context, Qt::AlignLeft)},
      captions_{new LineLabel({}, TextStyle::Heading), new LineLabel({}, TextStyle::Heading)},
      wholePhotos_(makeAction(this, tr("Whole photos"), Qt::Key_W, [this] { refresh(); })) {
    wholePhotos_->setCheckable(true);
    column()->addLayout(
        makeRow({heading(), new PhotoTools(context, {panels_[0], panels_[1]}), quietButton(wholePhotos_)}));
    auto* pair = new QHBoxLayout;
    pair->setSpacing(20);
    for (const int side : {0, 1}) {
        pair->addWidget(makeSide(side, about), 1);
        connect(wholePhotos_, &QAction::toggled, panels_[side], &FacePanel::setWholePhoto);
        connect(panels_[side], &FacePanel::clicked, wholePhotos_, &QAction::trigger);
    }
    column()->addLayout(pair, 1);
    wholePhotos_->setChecked(about == About::Time);
    connect(&context.pictures, &Pictures::restoringChanged, this, [this](bool restoring) {
        if (restoring && isVisible() && !showsWholePhotos()) wholePhotos_->trigger();
    });
}

PhotoPane* PairCard::makeSide(int side, About about) {
    const bool left = side == 0;
    const Qt::KeyboardModifiers shift = left ? Qt::NoModifier : Qt::ShiftModifier;
    FacePanel* panel = panels_[side];
    panel->setAccessibleName(left ? tr("Left face") : tr("Right face"));
    auto* pane = new PhotoPane(context(), panel);
    const auto button = [](QAction* action, const QString& shortText, ActionButton::Look look) {
        action->setIconText(shortText);
        auto* made = new ActionButton(action, look);
        made->setAccessibleName(action->text());
        return made;
    };
    using enum ActionButton::Look;
    QAction* ignore = left ? makeAnswer(tr("Not a face, or ignore the left one"), {Qt::SHIFT | Qt::Key_Left},
                                        Choice::IgnoreLeft)
                           : makeAnswer(tr("Not a face, or ignore the right one"),
                                        {Qt::SHIFT | Qt::Key_Right}, Choice::IgnoreRight);
    QAction* name = makeAction(this, left ? tr("Name the left one") : tr("Name the right one"),
                               left ? Qt::Key_L : Qt::Key_R,
                               [this, panel] { NameDialog::forAnswer(context(), panel->face(), this); });
    QAction* year =
        makeAction(this, left ? tr("Date the left one") : tr("Date the right one"),
                   QKeyCombination(shift, Qt::Key_T), [this, panel] {
                       if (panel->photo())
                           DateDialogs::date(context(), {panel->photo()->id}, this, panel->face());
                   });
    year->setVisible(about == About::Time);
    pane->addButtons({captions_[side], whileVisible(button(year, tr("I know the year…"), Plain)),
                      button(name, tr("Name…"), Quiet),
                      quietButton(pane->makeCaptionAction({QKeyCombination(shift, Qt::Key_F3)})),
                      button(ignore, tr("Ignore"), Quiet)});
    return pane;
}

void PairCard::addAnswers(QAction* first, QAction* unsure, QAction* second, QAction* aside) {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(12);
    for (QAction* action : {first, unsure, second}) {
        // The two real answers look alike, so that neither is suggested.
        ActionButton* button = action == unsure ? plainButton(action) : primaryButton(action);
        action->setFont(enlarged(font()));
        button->setMinimumWidth(action == unsure ? 160 : 190);
        buttons->addWidget(button);
    }
    auto* row = new QGridLayout;
    if (aside) row->addWidget(quietButton(aside), 0, 0, Qt::AlignLeft | Qt::AlignVCenter);
    row->addLayout(buttons, 0, 1);
    row->setColumnStretch(0, 1);
    row->setColumnStretch(2, 1);
    column()->addLayout(row);
}

bool PairCard::showsWholePhotos() const {
    return wholePhotos_->isChecked();
}

void PairCard::showPair(const people::Pair& pair, const Faces& leftGlimpse, const Faces& rightGlimpse) {
    pair_ = pair;
    panels_[0]->setFace(pair.left);
    panels_[1]->setFace(pair.right);
    panels_[0]->setGlimpse(leftGlimpse);
    panels_[1]->setGlimpse(rightGlimpse);
    refresh();
}

void PairCard::refresh() {
    setHint(hint());
    const Overview& overview = context().overview();
    for (const int side : {0, 1}) {
        const FaceId face = panels_[side]->face();
        const Person* person = overview.personOf(face);
        captions_[side]->setText(person && !person->name.empty() ? Captions::nameOf(overview, face)
                                                                 : QString());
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

SameCard::SameCard(const Context& context) : PairCard(context, About::Identity) {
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

GreaterCard::GreaterCard(const Context& context) : PairCard(context, About::Time) {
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
