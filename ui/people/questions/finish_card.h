#pragma once

#include <QWidget>

#include "ui/people/context.h"

class QLabel;

namespace likeness::ui::people_workspace {

class FaceIcon;

/// Shown when no question is worth asking: who has been found, and what to do next.
class FinishCard : public QWidget {
    Q_OBJECT

public:
    explicit FinishCard(const Context& context);

    void present(const people::Aim& aim, bool sheetsOnly, bool guestsHaveTheRest);

Q_SIGNALS:
    void goalChosen(likeness::people::Goal goal);
    void unknownChosen();
    void finished();

private:
    Context context_;
    std::vector<FaceIcon*> faces_;
    QLabel* title_;
    QLabel* text_;
    QAction* makeBook_;
    QAction* goOn_;
    QAction* findLatest_;
    QAction* findOrder_;
    QAction* findYears_;
    QAction* showUnknown_;
    QAction* seeResult_;
    QAction* seePeople_;
    QAction* share_;
};

}  // namespace likeness::ui::people_workspace
