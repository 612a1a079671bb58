#pragma once

#include <map>

#include "ui/people/pages/page.h"

class QLabel;
class QStackedWidget;

namespace likeness::ui::people_workspace {

class Card;
class FinishCard;
class ProgressStrip;

/// Asks one question after another, each on the card for its kind. As `Screen::More` it asks only for sheets
/// about one person.
class QuestionPage : public Page {
    Q_OBJECT

public:
    explicit QuestionPage(const Context& context);

    void refresh() override;

    /// The question that a key would answer now: none while an answer is being saved.
    std::optional<people::Question> question() const { return waiting_ ? std::nullopt : question_; }
    bool isWaiting() const { return waiting_; }

protected:
    void entered() override;

private:
    void addGoals();
    people::Aim wantedAim() const;
    void chooseGoal(people::Goal goal);
    void restart();
    void ask();
    void answer(const people::Answer& answer);
    void present(const Document::NextQuestion& next);
    void showCard(QWidget* card);

    std::map<people::Goal, QAction*> goals_;
    QLabel* about_;
    ProgressStrip* progress_;
    QStackedWidget* stack_;
    QWidget* blank_;
    FinishCard* finish_;
    std::map<std::string_view, Card*> cards_;  ///< by kind
    people::Aim aim_;
    std::optional<people::Question> question_;
    bool waiting_ = false;
};

}  // namespace likeness::ui::people_workspace
