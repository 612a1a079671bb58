#include "ui/people/questions/finish_card.h"

#include "ui/common/labels.h"
#include "ui/people/widgets/face_icon.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

using people::Goal;

FinishCard::FinishCard(const Context& context)
    : context_(context),
      title_(makeLabel({}, TextStyle::Title)),
      text_(makeLabel({}, TextStyle::Quiet)),
      makeBook_(withEnterKeys(
          makeAction(this, tr("Make the book…"), {}, [this] { context_.workspace.makeBook->trigger(); }))),
      goOn_(withEnterKeys(
          makeAction(this, tr("Go on to the dates"), {}, [this] { Q_EMIT goalChosen(Goal::Everything); }))),
      findLatest_(makeAction(this, tr("Find the most recent photos"), Qt::Key_L,
                             [this] { Q_EMIT goalChosen(Goal::Latest); })),
      findOrder_(makeAction(this, tr("Put all photos in order"), Qt::Key_O,
                            [this] { Q_EMIT goalChosen(Goal::Order); })),
      findYears_(makeAction(this, tr("Ask more about dates"), Qt::Key_D,
                            [this] { Q_EMIT goalChosen(Goal::Years); })),
      showUnknown_(
          makeAction(this, tr("Faces to ask somebody else"), Qt::Key_U, [this] { Q_EMIT unknownChosen(); })),
      seeResult_(withEnterKeys(makeAction(this, tr("See the result"), {}, [this] { Q_EMIT finished(); }))),
      seePeople_(makeAction(this, tr("See the result"), {}, [this] { Q_EMIT finished(); })),
      share_(makeAction(this, tr("Web album or copies…"), {},
                        [this] { context_.workspace.exportAlbum->trigger(); })) {
    QHBoxLayout* faces = makeRow({nullptr, nullptr});
    for (int i = 0; i < 7; ++i) {
        faces_.push_back(new FaceIcon(context.pictures, 112));
        faces->insertWidget(i + 1, faces_.back());
    }
    auto* layout = new QVBoxLayout(this);
    layout->addStretch(2);
    layout->addLayout(faces);
    layout->addSpacing(20);
    for (QLabel* label : {title_, text_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addSpacing(20);
    for (QAction* action : {makeBook_, goOn_, seeResult_, share_, seePeople_})
        action->setFont(enlarged(font()));
    layout->addLayout(
        makeRow({nullptr, whileVisible(primaryButton(makeBook_)), whileVisible(primaryButton(goOn_)),
                 whileVisible(primaryButton(seeResult_)), whileVisible(plainButton(share_)),
                 whileVisible(plainButton(seePeople_)), nullptr}));
    layout->addSpacing(16);
    layout->addLayout(
        makeRow({nullptr, whileVisible(quietButton(findYears_)), whileVisible(quietButton(findLatest_)),
                 whileVisible(quietButton(findOrder_)), whileVisible(quietButton(showUnknown_)), nullptr}));
    layout->addStretch(3);
}

void FinishCard::present(const people::Aim& aim, bool sheetsOnly, bool guestsHaveTheRest) {
    const Overview& overview = context_.overview();
    Faces shown;
    if (const Person* focus = overview.personOf(aim.focus.value_or(0)))
        shown.push_back(focus->anchor);
    else
        for (const Person& person : overview.result().people)
            if (!person.bystander && shown.size() < faces_.size()) shown.push_back(person.anchor);
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        faces_[i]->setVisible(i < shown.size());
        faces_[i]->setFace(i < shown.size() ? shown[i] : 0);
    }

    const bool waiting = context_.document.isScanning();
    const bool allMissing = overview.totals().missingPhotos == overview.totals().photos;
    if (waiting) {
        title_->setText(tr("Nothing to ask just now"));
        text_->setText(tr("The scan is still running. The next question appears here by itself."));
    } else if (shown.empty()) {
        title_->setText(tr("Nobody to ask about"));
        text_->setText(tr("Add photos and press F5 to scan again, or open another folder with Ctrl+O."));
    } else if (allMissing) {
        title_->setText(tr("The photos are missing"));
        text_->setText(tr("Plug in their drive or put them back, and press F5 to go on."));
    } else if (guestsHaveTheRest && !sheetsOnly) {
        title_->setText(tr("Nothing to ask you just now"));
        text_->setText(tr("Guests are still answering. The next question appears here by itself."));
    } else if (sheetsOnly) {
        title_->setText(tr("No more faces resemble this person"));
        text_->setText(tr("If you come across one, name it in its photo."));
    } else {
        title_->setText(aim.goal == Goal::Everything ? tr("That is all that is worth asking")
                        : aim.goal == Goal::People   ? tr("Who is who is settled")
                        : aim.goal == Goal::Latest   ? tr("The most recent photos are found")
                        : aim.goal == Goal::Order    ? tr("The photos are in order")
                                                     : tr("No question would tell more about the years"));
        text_->setText(
            tr("What is left is not worth asking. Guesses stay marked as guesses, and you can correct "
               "anything by hand."));
    }
    const bool more = !waiting && !shown.empty() && !allMissing && !sheetsOnly;
    findLatest_->setVisible(more && aim.goal == Goal::People);
    findOrder_->setVisible(more && (aim.goal == Goal::Latest || aim.goal == Goal::Everything));
    findYears_->setVisible(more && aim.goal != Goal::Years);
    showUnknown_->setVisible(more && !overview.unknownFaces().empty());
    const bool isOnPath = more && !aim.focus && !guestsHaveTheRest;
    goOn_->setVisible(isOnPath && aim.goal == Goal::People);
    for (QAction* action : {makeBook_, share_}) action->setVisible(isOnPath && aim.goal != Goal::People);
    seePeople_->setVisible(isOnPath);
    seeResult_->setVisible(!isOnPath);
}

}  // namespace likeness::ui::people_workspace
