#pragma once

#include <QWidget>

#include "ui/people/context.h"

class QLabel;

namespace likeness::ui::people_workspace {

class SlimBar;

/// What the answers have won, how many minutes are left, and whether it is reasonable to stop.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit ProgressStrip(const Context& context);

    /// The bar stays as it is until the first question is chosen.
    void start(const people::Aim& aim);
    void setQuestion(const std::optional<people::Question>& question);
    void countAnswer(const people::Question& question);
    void refresh();

private:
    QString won() const;
    QString totals() const;
    QString timeLeft() const;

    Context context_;
    SlimBar* bar_;
    QLabel* won_;
    QLabel* totals_;
    QLabel* left_;
    people::Aim aim_;
    std::optional<people::Question> question_;
    bool choosing_ = true;
    bool chosenDuringScan_ = false;  ///< so the time left is too short
    int answersBefore_ = 0;          ///< that do not count, since they were not about the person in focus
    FaceId lastAnswered_ = 0;
};

}  // namespace likeness::ui::people_workspace
