#include "ui/people/widgets/toast.h"

#include <QAccessible>
#include <QPainter>

namespace likeness::ui::people_workspace {

Toast::Toast(QWidget* parent) {
    setParent(parent);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::announce(const QString& message) {
    setText(message);
    const QSize room = parentWidget()->size();
    resize(std::min(sizeHint().width() + 36, room.width() - 40), 2 * fontMetrics().height());
    constexpr int kButtonRows = 104;  // a question has two
    move((room.width() - width()) / 2, room.height() - height() - kButtonRows);
    raise();
    show();
    timer_.start(2000 + 50 * static_cast<int>(message.size()));
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().color(QPalette::WindowText));
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    painter.setPen(palette().color(QPalette::Window));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideMiddle, width() - 32));
}

}  // namespace likeness::ui::people_workspace
