#include "ui/learn/answer_bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolTip>

#include "ui/common/action_button.h"

namespace likeness::ui::learn {

AnswerBar::AnswerBar(const QList<QAction*>& aids)
    : same_(new QWidget), greater_(new QWidget), hands_(new QLineEdit) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 12, 0);
    for (QAction* aid : aids) row->addWidget(new ActionButton(aid, ActionButton::Look::Quiet));
    row->addStretch();
    for (QWidget* pair : {same_, greater_}) {
        (new QHBoxLayout(pair))->setContentsMargins({});
        row->addWidget(pair);
    }
    const auto add = [this](QWidget* owner, const QString& text, Qt::Key key, crowd::Answer answer) {
        QAction* action =
            makeAction(owner, text, key, [this, answer] { Q_EMIT answered(lessons::replyOf(answer)); });
        action->setAutoRepeat(false);
        owner->layout()->addWidget(new ActionButton(action));
    };
    add(same_, tr("Same"), Qt::Key_Y, crowd::Answer::Yes);
    add(same_, tr("Different"), Qt::Key_N, crowd::Answer::No);
    add(greater_, tr("The left one"), Qt::Key_L, crowd::Answer::Yes);
    add(greater_, tr("The right one"), Qt::Key_R, crowd::Answer::No);
    add(this, tr("Cannot tell"), Qt::Key_U, crowd::Answer::Unsure);
    QAction* count = makeAction(this, tr("Show of hands"), Qt::Key_H, [this] { hands_->setFocus(); });
    row->addWidget(new ActionButton(count, ActionButton::Look::Quiet));
    row->addWidget(hands_);
    hands_->setAccessibleName(tr("Show of hands"));
    hands_->setToolTip(tr("Type the two counts, such as 38:22, and press Enter"));
    hands_->setFixedWidth(fontMetrics().horizontalAdvance(tr("same : different")) + 16);
    hands_->installEventFilter(this);
    connect(hands_, &QLineEdit::returnPressed, this, &AnswerBar::takeHands);
    hide();
}

void AnswerBar::takeHands() {
    const auto hands = lessons::handsFromText(hands_->text());
    if (!hands) {
        hands_->selectAll();
        return QToolTip::showText(hands_->mapToGlobal(QPoint()), hands_->toolTip(), hands_);
    }
    hands_->clear();
    Q_EMIT answered(*hands);
}

bool AnswerBar::eventFilter(QObject* /*field*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    return key >= Qt::Key_A && key <= Qt::Key_Z;
}

void AnswerBar::ask(std::optional<crowd::QuestionKind> kind) {
    same_->setVisible(kind == crowd::QuestionKind::Same);
    greater_->setVisible(kind == crowd::QuestionKind::Greater);
    hands_->setPlaceholderText(kind == crowd::QuestionKind::Same ? tr("same : different")
                                                                 : tr("left : right"));
    if (!kind && hands_->hasFocus()) parentWidget()->setFocus();
    setVisible(kind.has_value());
}

}  // namespace likeness::ui::learn
