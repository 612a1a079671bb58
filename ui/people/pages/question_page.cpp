#include "ui/people/pages/question_page.h"

#include <QActionGroup>
#include <QStackedWidget>

#include "ui/people/document/captions.h"
#include "ui/people/pages/finish_card.h"
#include "ui/people/pages/question_card.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/slim_bar.h"

namespace likeness::ui::people_workspace {

using people::Goal;

QuestionPage::QuestionPage(const Context& context)
    : Page(context),
      about_(new LineLabel({}, TextStyle::Heading)),
      achieved_(new LineLabel({}, TextStyle::Quiet)),
      remaining_(makeLabel({}, TextStyle::Quiet)),
      bar_(new SlimBar(tr("Questions answered"))),
      cards_(new QStackedWidget),
      blank_(new QWidget),
      card_(new QuestionCard(context)),
      finish_(new FinishCard(context)) {
    auto* group = new QActionGroup(this);
    const QStringList names{tr("Who is who"), tr("Most recent"), tr("Full order")};
    for (int i = 0; i < names.size(); ++i) {
        goals_[i] =
            makeAction(this, names[i], Qt::Key_1 + i, [this, i] { chooseGoal(static_cast<Goal>(i)); });
        goals_[i]->setCheckable(true);
        group->addAction(goals_[i]);
    }
    addTopRow({quietButton(goals_[0]), quietButton(goals_[1]), quietButton(goals_[2]), nullptr, about_});
    auto* progress = new QVBoxLayout;
    progress->setSpacing(4);
    progress->addWidget(bar_);
    progress->addLayout(makeRow({achieved_, nullptr, remaining_}));
    column()->addLayout(progress);
    for (QWidget* card : std::initializer_list<QWidget*>{blank_, card_, finish_}) cards_->addWidget(card);
    column()->addWidget(cards_, 1);
    setFocusPolicy(Qt::ClickFocus);

    connect(card_, &QuestionCard::answered, this, &QuestionPage::answer);
    connect(finish_, &FinishCard::goalChosen, this, &QuestionPage::chooseGoal);
    connect(finish_, &FinishCard::finished, this, &Page::back);
    connect(&document(), &Document::questionChosen, this, &QuestionPage::present);
    connect(&document(), &Document::editStarted, this, [this] { waiting_ = true; });
    connect(&document(), &Document::editEnded, this, [this] {
        if (!isHidden()) ask();
    });
}

people::Aim QuestionPage::aim() const {
    const WorkspaceContext& workspace = context().workspace;
    // A person's page shows several recent photos, and the grid one.
    return {place().goal, place().face ? workspace.preferences.recentCount : 1, workspace.options.strategy,
            place().face};
}

void QuestionPage::entered() {
    question_.reset();
    cards_->setCurrentWidget(blank_);
    chooseGoal(place().goal);
    justEntered_ = true;
}

void QuestionPage::chooseGoal(Goal goal) {
    movePlace({Screen::Questions, place().face, goal});
    goals_[static_cast<int>(goal)]->setChecked(true);
    answersAtStart_ = overview().snapshot().answers;
    justEntered_ = false;
    ask();
}

void QuestionPage::ask() {
    waiting_ = true;
    document().ask(aim());
}

void QuestionPage::answer(people::Choice answer) {
    if (waiting_ || !question_) return;
    waiting_ = true;
    document().answer(*question_, answer, aim());
}

void QuestionPage::present(const Document::NextQuestion& next) {
    // Whoever comes back after settling who is who wants the next thing.
    if (std::exchange(justEntered_, false) && !next.question && place().goal == Goal::People &&
        !document().isScanning())
        return chooseGoal(Goal::Latest);
    waiting_ = false;
    question_ = next.question;
    chosenDuringScan_ = document().isScanning();
    if (question_) {
        cards_->setCurrentWidget(card_);
        card_->present(*question_, next.upcoming);
    } else {
        finish_->present(aim());
        cards_->setCurrentWidget(finish_);
    }
    showProgress();
}

void QuestionPage::refresh() {
    const Person* focus = overview().personOf(place().face.value_or(0));
    about_->setText(focus ? tr("Only about: %1").arg(Captions::name(*focus)) : QString());
    card_->refreshCaptions();
    showProgress();
    // A scan never takes away the question that is being looked at, unless it finds its photo gone.
    const auto isGone = [this](FaceId face) {
        return !overview().photoOf(face) || overview().photoOf(face)->missing;
    };
    if (!waiting_ && (!question_ || std::ranges::any_of(question_->faces(), isGone))) ask();
}

void QuestionPage::showProgress() {
    achieved_->setText(Captions::answers(overview().snapshot().answers) + " · " + achievement());
    if (cards_->currentWidget() == blank_) return remaining_->setText(tr("Choosing a question…"));
    if (chosenDuringScan_ && question_) {
        bar_->setFraction(0);
        return remaining_->setText(document().isScanning() ? tr("More questions come with the scan")
                                                           : QString());
    }
    const int left = question_ ? std::max(1, qRound(question_->secondsLeft / question_->seconds())) : 0;
    const int given = std::max(0, overview().snapshot().answers - answersAtStart_);
    bar_->setFraction(left == 0 ? 1 : 1.0 * given / (given + left));
    remaining_->setText(left == 0   ? tr("No useful questions left")
                        : left == 1 ? tr("About 1 useful question left")
                                    : tr("About %L1 useful questions left").arg(left));
}

QString QuestionPage::achievement() const {
    const Overview::Totals& totals = overview().totals();
    if (place().goal == Goal::People)
        return tr("%1 grouped into %2 · %L3 confirmed")
            .arg(Captions::faces(totals.faces), Captions::people(std::ssize(overview().result().people)))
            .arg(totals.confirmedFaces);
    if (place().goal == Goal::Latest)
        return tr("most recent photo confirmed for %L1 of %2")
            .arg(totals.withConfirmedLatest)
            .arg(Captions::people(totals.seenAgain));
    return tr("%L1 of %L2 steps in the timelines confirmed").arg(totals.confirmedLinks).arg(totals.links);
}

}  // namespace likeness::ui::people_workspace
