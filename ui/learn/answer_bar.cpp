#include "ui/learn/answer_bar.h"

#include <QAction>
#include <QBoxLayout>

#include "ui/common/action_button.h"
#include "ui/common/labels.h"

namespace likeness::ui::learn {

AnswerBar::AnswerBar(QAction* undo) : same_(new QWidget), greater_(new QWidget) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 12, 0);
    row->addWidget(makeLabel(tr("When a question repeats, let somebody else answer."), TextStyle::Quiet), 1);
    row->addWidget(new ActionButton(undo, ActionButton::Look::Quiet));
    for (QWidget* pair : {same_, greater_}) {
        (new QHBoxLayout(pair))->setContentsMargins({});
        row->addWidget(pair);
    }
    const auto add = [this](QWidget* owner, const QString& text, Qt::Key key, crowd::Answer answer) {
        QAction* action = makeAction(owner, text, key, [this, answer] { Q_EMIT answered(answer); });
        action->setAutoRepeat(false);
        owner->layout()->addWidget(new ActionButton(action));
    };
    add(same_, tr("Same"), Qt::Key_Y, crowd::Answer::Yes);
    add(same_, tr("Different"), Qt::Key_N, crowd::Answer::No);
    add(greater_, tr("The left one"), Qt::Key_L, crowd::Answer::Yes);
    add(greater_, tr("The right one"), Qt::Key_R, crowd::Answer::No);
    add(this, tr("Cannot tell"), Qt::Key_U, crowd::Answer::Unsure);
    hide();
}

void AnswerBar::ask(std::optional<crowd::QuestionKind> kind) {
    same_->setVisible(kind == crowd::QuestionKind::Same);
    greater_->setVisible(kind == crowd::QuestionKind::Greater);
    setVisible(kind.has_value());
}

}  // namespace likeness::ui::learn
