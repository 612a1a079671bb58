#pragma once

#include <QWidget>

class QLabel;

namespace likeness::ui::people_workspace {

class SlimBar;

/// One of the three steps on a folder's home: how far it is, and the button that carries it on.
class StepCard : public QWidget {
    Q_OBJECT

public:
    struct State {
        QString status;
        double stated = 0;   ///< the share that somebody has said
        double guessed = 0;  ///< the further share that is only worked out
        QString note = {};   ///< beside the title
        bool isDone = false;
        bool isNext = false;
    };

    /// `next` is offered while this is the step to take, and `later` otherwise. `aside` is always there.
    StepCard(int number, const QString& title, QAction* next, QAction* later, QAction* aside);

    void setState(const State& state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int number_;
    QLabel* title_;
    QLabel* note_;
    QLabel* status_;
    SlimBar* bar_;
    QAction* next_;
    QAction* later_;
    State state_;
};

}  // namespace likeness::ui::people_workspace
