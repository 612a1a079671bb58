#include "ui/people/questions/card.h"

#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

Card::Card(const Context& context)
    : context_(context),
      heading_(new QWidget),
      title_(makeParagraph({}, TextStyle::Title)),
      hint_(makeParagraph({}, TextStyle::Quiet)) {
    auto* words = new QVBoxLayout(heading_);
    words->setContentsMargins({});
    words->setSpacing(2);
    words->addWidget(title_);
    words->addWidget(hint_);
    words->addStretch();
    heading_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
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

QString Card::statedName(const std::string& name, FaceId face) const {
    const Person* person = context_.overview().personOf(face);
    return person && person->isNameGuessed ? QString() : QString::fromStdString(name);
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
