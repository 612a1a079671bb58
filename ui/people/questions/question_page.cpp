#include "ui/people/questions/question_page.h"

#include <QActionGroup>
#include <QStackedWidget>

#include "ui/common/focus.h"
#include "ui/people/document/captions.h"
#include "ui/people/questions/aims.h"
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
    stack_->setMinimumHeight(240);  // or the tallest card would keep a small window from showing its notices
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
    const std::vector<std::pair<Goal, QString>> tabs{{Goal::Everything, tr("Everything")},
                                                     {Goal::People, tr("Who is who")},
                                                     {Goal::Latest, tr("Most recent")},
                                                     {Goal::Order, tr("Full order")},
                                                     {Goal::Years, tr("Years")}};
    for (int index = 0; const auto& [goal, name] : tabs) {
        QAction* tab = goals_[goal] = makeAction(this, name, Qt::ALT | Qt::Key(Qt::Key_0 + index),
                                                 [this, chosen = goal] { chooseGoal(chosen); });
        tab->setCheckable(true);
        group->addAction(tab);
        row->insertWidget(first + index++, whileVisible(quietButton(tab)));
    }
}

people::Aim QuestionPage::wantedAim() const {
    people::Aim aim = aimFor(context(), place().goal, place().face);
    if (place().screen == Screen::More) {
        aim.strategy = people::Strategy::Guided;
        aim.kinds = {std::string(people::WhichQuestion::kKind)};
    }
    return aim;
}

void QuestionPage::entered() {
    for (const auto& [goal, tab] : goals_) tab->setVisible(place().screen == Screen::Questions);
    showCard(blank_);
    restart();
}

void QuestionPage::chooseGoal(Goal goal) {
    movePlace({Screen::Questions, place().face, goal});
    restart();
}

void QuestionPage::restart() {
    aim_ = wantedAim();
    goals_.at(aim_.goal)->setChecked(true);
    question_.reset();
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
    card->preload(question_->upcoming);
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
