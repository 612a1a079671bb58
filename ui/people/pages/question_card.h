#pragma once

#include <QWidget>

#include <array>

#include "ui/people/context.h"

class QLabel;

namespace likeness::ui::people_workspace {

class FacePanel;

/// One question: two faces and the buttons that answer it.
class QuestionCard : public QWidget {
    Q_OBJECT

public:
    explicit QuestionCard(const Context& context);

    void present(const people::Question& question, const Faces& upcoming);
    /// Says who the two faces are, by the latest overview.
    void refreshCaptions();

Q_SIGNALS:
    void answered(likeness::people::Choice answer);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* makeAnswer(const QString& text, const QList<QKeySequence>& keys, people::Choice answer);
    void addFaces();
    void addAnswers();
    void preload();
    QString reason() const;

    Context context_;

    people::Question question_;
    Faces upcoming_;
    QLabel* title_;
    QLabel* reason_;
    std::array<FacePanel*, 2> panels_;
    std::array<QLabel*, 2> captions_;
    QList<QAction*> identityAnswers_;
    QList<QAction*> orderAnswers_;
    QAction* twoPeople_ = nullptr;
    QAction* wholePhotos_ = nullptr;
};

}  // namespace likeness::ui::people_workspace
