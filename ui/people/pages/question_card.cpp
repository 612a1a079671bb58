#include "ui/people/pages/question_card.h"

#include <QGridLayout>

#include "ui/people/document/captions.h"
#include "ui/people/widgets/face_panel.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

using people::Choice;

QuestionCard::QuestionCard(const Context& context)
    : context_(context),
      title_(makeLabel({}, TextStyle::Title)),
      reason_(new LineLabel({}, TextStyle::Quiet)),
      panels_{new FacePanel(context.pictures, Qt::RightEdge), new FacePanel(context.pictures, Qt::LeftEdge)},
      captions_{new LineLabel, new LineLabel} {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QLabel* label : {title_, reason_}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(6);
    addFaces();
    layout->addSpacing(8);
    addAnswers();
}

QAction* QuestionCard::makeAnswer(const QString& text, const QList<QKeySequence>& keys, Choice answer) {
    QAction* action = makeAction(this, text, {}, [this, answer] { Q_EMIT answered(answer); });
    action->setShortcuts(keys);
    action->setAutoRepeat(false);  // a key held down must not answer questions unseen
    return action;
}

void QuestionCard::addFaces() {
    const std::array ignores{
        makeAnswer(tr("Not a face, or ignore the left one"), {Qt::SHIFT | Qt::Key_Left}, Choice::IgnoreLeft),
        makeAnswer(tr("Not a face, or ignore the right one"), {Qt::SHIFT | Qt::Key_Right},
                   Choice::IgnoreRight)};
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(4);
    for (const int side : {0, 1}) {
        ignores[side]->setIconText(tr("Not a face / ignore"));
        ActionButton* ignore = quietButton(ignores[side]);
        ignore->setAccessibleName(ignores[side]->text());
        panels_[side]->setAccessibleName(side == 0 ? tr("Left face") : tr("Right face"));
        grid->addWidget(panels_[side], 0, side);
        grid->addLayout(
            side == 0 ? makeRow({nullptr, ignore, captions_[0]}) : makeRow({captions_[1], ignore, nullptr}),
            1, side);
        grid->setColumnStretch(side, 1);
        connect(panels_[side], &FacePanel::clicked, this, [this] { wholePhotos_->trigger(); });
    }
    grid->setRowStretch(0, 1);
    static_cast<QVBoxLayout*>(layout())->addLayout(grid, 1);
}

void QuestionCard::addAnswers() {
    identityAnswers_ = {makeAnswer(tr("Yes"), {Qt::Key_Y}, Choice::Yes),
                        makeAnswer(tr("Not sure"), {Qt::Key_S, Qt::Key_Down}, Choice::Unsure),
                        makeAnswer(tr("No"), {Qt::Key_N}, Choice::No)};
    orderAnswers_ = {makeAnswer(tr("The left one"), {Qt::Key_Left}, Choice::Left),
                     makeAnswer(tr("Can't tell"), {Qt::Key_Down, Qt::Key_S}, Choice::Unsure),
                     makeAnswer(tr("The right one"), {Qt::Key_Right}, Choice::Right)};
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(12);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    for (QAction* action : identityAnswers_ + orderAnswers_) {
        action->setVisible(false);
        // The two real answers look alike, so that neither is suggested.
        const bool unsure = action == identityAnswers_[1] || action == orderAnswers_[1];
        ActionButton* button = whileVisible(unsure ? plainButton(action) : primaryButton(action));
        action->setFont(large);
        button->setMinimumWidth(unsure ? 160 : 190);
        buttons->addWidget(button);
    }
    wholePhotos_ = makeAction(this, tr("Whole photos"), Qt::Key_W, [this] {
        for (FacePanel* panel : panels_) panel->setWholePhoto(wholePhotos_->isChecked());
        refreshCaptions();
        preload();
    });
    wholePhotos_->setCheckable(true);
    twoPeople_ = makeAnswer(tr("Not the same person"), {Qt::Key_N}, Choice::TwoPeople);
    twoPeople_->setVisible(false);
    auto* row = new QGridLayout;
    row->addWidget(whileVisible(quietButton(twoPeople_)), 0, 0, Qt::AlignLeft | Qt::AlignVCenter);
    row->addLayout(buttons, 0, 1);
    row->addWidget(quietButton(wholePhotos_), 0, 2, Qt::AlignRight | Qt::AlignVCenter);
    row->setColumnStretch(0, 1);
    row->setColumnStretch(2, 1);
    static_cast<QVBoxLayout*>(layout())->addLayout(row);
}

void QuestionCard::present(const people::Question& question, const Faces& upcoming) {
    context_.pictures.forgetRequests();
    question_ = question;
    upcoming_ = upcoming;
    const bool identity = question.as<people::SameQuestion>() != nullptr;
    const people::SameQuestion pair =
        identity ? *question.as<people::SameQuestion>() : people::SameQuestion{*question.pair()};
    title_->setText(identity ? tr("Same person?") : tr("Which is more recent?"));
    for (QAction* action : identity ? orderAnswers_ : identityAnswers_) action->setVisible(false);
    for (QAction* action : identity ? identityAnswers_ : orderAnswers_) action->setVisible(true);
    twoPeople_->setVisible(!identity);
    panels_[0]->setFace(pair.left, pair.leftGlimpse);
    panels_[1]->setFace(pair.right, pair.rightGlimpse);
    refreshCaptions();
    preload();
}

QString QuestionCard::reason() const {
    if (!question_.as<people::SameQuestion>())
        return question_.pair()->isCheck ? tr("A spot check of a camera's date or an earlier answer")
                                         : tr("Choose the photo that was taken later.");
    if (question_.pair()->isCheck) return tr("A double check of an earlier answer, with other photos");
    if (context_.overview().personOf(question_.pair()->left) ==
        context_.overview().personOf(question_.pair()->right))
        return tr("So far, only their resemblance groups these two.");
    if (wholePhotos_->isChecked()) return tr("Compare the two faces in the boxes.");
    if (question_.as<people::SameQuestion>()->leftGlimpse.empty() &&
        question_.as<people::SameQuestion>()->rightGlimpse.empty())
        return tr("Compare the two faces.");
    return tr("Compare the two large faces. The small ones are others of their groups.");
}

void QuestionCard::refreshCaptions() {
    reason_->setText(reason());
    for (const int side : {0, 1}) {
        const Person* person = context_.overview().personOf(panels_[side]->face());
        const library::Photo* photo = context_.overview().photoOf(panels_[side]->face());
        if (wholePhotos_->isChecked() && photo)
            captions_[side]->setText(photo->paths.first());
        else
            captions_[side]->setText(person ? Captions::nameAndSize(*person) : QString());
    }
}

void QuestionCard::resizeEvent(QResizeEvent* /*event*/) {
    preload();
}

void QuestionCard::preload() {
    if (!isVisible()) return;
    const bool whole = wholePhotos_->isChecked();
    for (const FaceId face : upcoming_) panels_[0]->preload(face, whole);
    if (!whole)
        for (FacePanel* panel : panels_) panel->preload(panel->face(), true);
}

}  // namespace likeness::ui::people_workspace
