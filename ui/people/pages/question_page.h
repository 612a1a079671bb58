#pragma once

#include <array>

#include "ui/people/pages/page.h"

class QLabel;
class QStackedWidget;

namespace likeness::ui::people_workspace {

class FinishCard;
class QuestionCard;
class SlimBar;

/// Asks one question after another, and shows what the answers have achieved.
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
    people::Aim aim() const;
    void chooseGoal(people::Goal goal);
    void ask();
    void answer(people::Choice answer);
    void present(const Document::NextQuestion& next);
    void showProgress();
    QString achievement() const;

    std::array<QAction*, 3> goals_{};
    QLabel* about_;
    QLabel* achieved_;
    QLabel* remaining_;
    SlimBar* bar_;
    QStackedWidget* cards_;
    QWidget* blank_;
    QuestionCard* card_;
    FinishCard* finish_;
    std::optional<people::Question> question_;
    bool waiting_ = false;
    bool chosenDuringScan_ = false;  ///< so the question's count of those left is too low
    bool justEntered_ = false;
    int answersAtStart_ = 0;
};

}  // namespace likeness::ui::people_workspace
