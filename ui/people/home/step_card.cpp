#include "ui/people/home/step_card.h"

#include "ui/common/theme.h"
#include "ui/people/pictures/marks.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/slim_bar.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr int kStepNumberWidth = 30;

}  // namespace

StepCard::StepCard(int number, const QString& title, QAction* next, QAction* later, QAction* aside)
    : number_(number),
      title_(makeLabel(title, TextStyle::Heading)),
      note_(new LineLabel({}, TextStyle::Quiet)),
      status_(new LineLabel),
      bar_(new SlimBar(title)),
      next_(next),
      later_(later) {
    title_->setFont(enlarged(title_->font()));
    QHBoxLayout* top = makeRow({title_, nullptr, note_});
    top->insertSpacing(0, kStepNumberWidth);
    QHBoxLayout* buttons =
        makeRow({whileVisible(primaryButton(next)), whileVisible(plainButton(later)), nullptr});
    if (aside) buttons->addWidget(plainButton(aside));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 14, 10);
    column->setSpacing(6);
    column->addLayout(top);
    column->addWidget(bar_);
    column->addWidget(status_);
    column->addLayout(buttons);
}

void StepCard::setState(const State& state) {
    state_ = state;
    note_->setText(state.note);
    status_->setText(state.status);
    bar_->setFraction(state.stated, state.guessed);
    next_->setVisible(state.isNext);
    later_->setVisible(!state.isNext);
    update();
}

void StepCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().color(QPalette::Highlight);
    painter.setPen(state_.isNext ? QPen(accent, 2) : QPen(palette().color(QPalette::Mid)));
    painter.setBrush(palette().color(QPalette::Base));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);

    const QPointF centre(title_->x() - kStepNumberWidth + 11, QRectF(title_->geometry()).center().y());
    if (state_.isDone) return paintBadgeAt(painter, centre, Badge::Ticked, palette());
    paintChip(painter, centre, QString::number(number_),
              palette().color(state_.isNext ? QPalette::HighlightedText : QPalette::WindowText),
              state_.isNext ? accent : palette().color(QPalette::Mid));
}

}  // namespace likeness::ui::people_workspace
