#include "ui/people/widgets/line_label.h"

#include <QPainter>

#include <memory>

namespace likeness::ui::people_workspace {

LineLabel::LineLabel(const QString& text, TextStyle style) {
    const std::unique_ptr<QLabel> model(makeLabel({}, style));
    setFont(model->font());
    setForegroundRole(model->foregroundRole());
    setTextFormat(Qt::PlainText);
    setText(text);
}

QSize LineLabel::sizeHint() const {
    return {fontMetrics().horizontalAdvance(text()) + 2, fontMetrics().height()};
}

bool LineLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : "");
    return QLabel::event(event);
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawText(rect(), static_cast<int>(alignment() | Qt::AlignVCenter) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), elideMode_, width()));
}

QLabel* makeParagraph(const QString& text, TextStyle style) {
    QLabel* label = makeLabel(text, style);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return label;
}

}  // namespace likeness::ui::people_workspace
