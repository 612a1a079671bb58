#include "ui/people/questions/card.h"

#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

Card::Card(const Context& context)
    : context_(context),
      title_(new LineLabel({}, TextStyle::Title)),
      hint_(new LineLabel({}, TextStyle::Quiet)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QLabel* label : {title_, hint_}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(6);
    setFocusPolicy(Qt::ClickFocus);
}

QVBoxLayout* Card::column() const {
    return static_cast<QVBoxLayout*>(layout());
}

void Card::setTitle(const QString& title) {
    title_->setText(title);
}

void Card::setHint(const QString& hint) {
    hint_->setText(hint);
}

QAction* Card::makeAnswer(const QString& text, const QList<QKeySequence>& keys, people::Choice answer) {
    QAction* action = makeAction(this, text, {}, [this, answer] { Q_EMIT answered(answer); });
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    return action;
}

void Card::preload(const Faces& upcoming) {
    constexpr double kLargeFace = 0.75;  // of a card's height
    for (const FaceId face : upcoming)
        context_.pictures.preloadFace(face, kLargeFace * height() * devicePixelRatio());
}

}  // namespace likeness::ui::people_workspace
