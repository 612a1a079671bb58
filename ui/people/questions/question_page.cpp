#include "ui/people/questions/question_page.h"

#include <QActionGroup>
#include <QStackedWidget>

#include "ui/common/focus.h"
#include "ui/people/document/captions.h"
#include "ui/people/questions/date_cards.h"
#include "ui/people/questions/finish_card.h"
#include "ui/people/questions/pair_cards.h"
#include "ui/people/questions/progress_strip.h"
#include "ui/people/questions/which_card.h"
#include "ui/people/questions/who_card.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

using people::Goal;

QuestionPage::QuestionPage(const Context& context)
    : Page(context),
      about_(new LineLabel({}, TextStyle::Heading)),
      progress_(new ProgressStrip(context)),
      stack_(new QStackedWidget),
      blank_(new QWidget),
      finish_(new FinishCard(context)),
      cards_{{people::SameQuestion::kKind, new SameCard(context)},
             {people::GreaterQuestion::kKind, new GreaterCard(context)},
             {people::WhoQuestion::kKind, new WhoCard(context)},
             {people::WhichQuestion::kKind, new WhichCard(context)},
             {people::WhenQuestion::kKind, new WhenCard(context)},
             {people::BornQuestion::kKind, new BornCard(context)}} {
    addGoals();
    column()->addWidget(progress_);
    column()->addWidget(stack_, 1);
    stack_->addWidget(blank_);
    stack_->addWidget(finish_);
    for (const auto& [kind, card] : cards_) {
        stack_->addWidget(card);
        connect(card, &Card::answered, this, &QuestionPage::answer);
    }
    setFocusPolicy(Qt::ClickFocus);

    connect(finish_, &FinishCard::goalChosen, this, &QuestionPage::chooseGoal);
    connect(finish_, &FinishCard::unknownChosen, this, [this] { Q_EMIT navigate({Screen::Unknown}); });
    connect(finish_, &FinishCard::finished, this, &Page::back);
    connect(&document(), &Document::questionChosen, this, &QuestionPage::present);
    connect(&document(), &Document::editStarted, this, [this] { waiting_ = true; });
    connect(&document(), &Document::editEnded, this, [this] {
        if (!isHidden()) ask();
    });
}

void QuestionPage::addGoals() {
    QHBoxLayout* row = addTopRow({nullptr, about_});
    const int first = row->indexOf(about_) - 1;
    auto* group = new QActionGroup(this);
    // With Alt, since the bare digits choose names and type years.
    for (const QString& name : {tr("Who is who"), tr("Most recent"), tr("Full order"), tr("Years")}) {
        const int index = static_cast<int>(goals_.size());
        goals_ << makeAction(this, name, Qt::ALT | Qt::Key(Qt::Key_1 + index),
                             [this, index] { chooseGoal(static_cast<Goal>(index)); });
        goals_.last()->setCheckable(true);
        group->addAction(goals_.last());
        row->insertWidget(first + index, whileVisible(quietButton(goals_.last())));
    }
}

people::Aim QuestionPage::wantedAim() const {
    const WorkspaceContext& workspace = context().workspace;
    // A person's page shows several recent photos, and the grid one.
    people::Aim aim{place().goal, place().face ? workspace.preferences.recentCount : 1,
                    workspace.options.strategy, place().face};
    aim.answerer = document().answerer();
    if (place().screen == Screen::More) {
        aim.strategy = people::Strategy::Guided;
        aim.kinds = {std::string(people::WhichQuestion::kKind)};
    } else if (!workspace.preferences.pairsOnly || aim.goal == Goal::Years) {  // no pair gives a year
        aim.kinds = people::allKinds();
    }
    return aim;
}

void QuestionPage::entered() {
    for (QAction* goal : std::as_const(goals_)) goal->setVisible(place().screen == Screen::Questions);
    showCard(blank_);
    restart();
    justEntered_ = place().screen == Screen::Questions;
}

void QuestionPage::chooseGoal(Goal goal) {
    movePlace({Screen::Questions, place().face, goal});
    restart();
}

void QuestionPage::restart() {
    aim_ = wantedAim();
    goals_[static_cast<int>(aim_.goal)]->setChecked(true);
    question_.reset();
    justEntered_ = false;
    progress_->start(aim_);
    ask();
}

void QuestionPage::ask() {
    waiting_ = true;
    document().ask(aim_);
}

void QuestionPage::answer(const people::Answer& answer) {
    if (waiting_ || !question_) return;
    waiting_ = true;
    progress_->countAnswer(*question_);
    document().answer(*question_, answer, aim_);
}

void QuestionPage::present(const Document::NextQuestion& next) {
    // Whoever comes back after settling who is who wants the next thing.
    if (std::exchange(justEntered_, false) && !next.question && aim_.goal == Goal::People &&
        !document().isScanning() && !next.guestsHaveTheRest)
        return chooseGoal(Goal::Latest);
    // The same again, as after a full disk, keeps what was marked or typed.
    const bool again = question_ && next.question && question_->prompt == next.question->prompt;
    waiting_ = false;
    question_ = next.question;
    progress_->setQuestion(question_);
    if (!question_) {
        showCard(finish_);
        return finish_->present(aim_, place().screen == Screen::More, next.guestsHaveTheRest);
    }
    if (again) return;
    context().pictures.forgetRequests();
    Card* card = cards_.at(question_->kind());
    card->present(*question_);
    showCard(card);
    card->preload(next.upcoming);
}

void QuestionPage::showCard(QWidget* card) {
    stack_->setCurrentWidget(card);
    passFocusTo(card, this);
    if (isVisible()) card->setFocus();
}

void QuestionPage::refresh() {
    if (aim_ != wantedAim()) restart();
    const Person* focus = overview().personOf(place().face.value_or(0));
    about_->setText(focus ? tr("Only about: %1").arg(Captions::name(*focus)) : QString());
    if (auto* card = qobject_cast<Card*>(stack_->currentWidget())) card->refresh();
    progress_->refresh();
    // A scan never takes away the question that is being looked at, unless it finds its photo gone.
    const auto isGone = [this](FaceId face) {
        return !overview().photoOf(face) || overview().photoOf(face)->missing;
    };
    if (!waiting_ && (!question_ || std::ranges::any_of(question_->faces(), isGone))) ask();
}

}  // namespace likeness::ui::people_workspace
