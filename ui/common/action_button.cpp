#include "ui/common/action_button.h"

#include <QAction>
#include <QPainter>
#include <QRegularExpression>

#include "ui/common/theme.h"

namespace likeness::ui {

QAction* makeAction(QWidget* owner, const QString& text, const QKeySequence& key,
                    const std::function<void()>& run) {
    auto* action = new QAction(text, owner);
    action->setShortcut(key);
    owner->addAction(action);
    if (run) QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

ActionButton::ActionButton(QAction* action, Look look, QWidget* parent) : QToolButton(parent), look_(look) {
    setDefaultAction(action);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QString ActionButton::keyText() const {
    static const QRegularExpression up("\\bUp$"), down("\\bDown$");
    return defaultAction()
        ->shortcut()
        .toString(QKeySequence::NativeText)
        .replace("Left", "←")
        .replace("Right", "→")
        .replace(up, "↑")
        .replace(down, "↓")
        .replace("Return", "Enter");
}

QFont ActionButton::keyFont() const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    return small;
}

int ActionButton::keyWidth() const {
    const QFontMetrics metrics(keyFont());
    return keyText().isEmpty() ? 0 : std::max(metrics.height() + 2, metrics.horizontalAdvance(keyText()) + 8);
}

QSize ActionButton::sizeHint() const {
    const int line = fontMetrics().height();
    const int key = keyWidth() > 0 ? keyWidth() + line / 2 : 0;
    return {fontMetrics().horizontalAdvance(defaultAction()->iconText()) + key + line * 5 / 4, line * 9 / 5};
}

void ActionButton::mouseDoubleClickEvent(QMouseEvent* event) {
    if (defaultAction()->autoRepeat()) QToolButton::mouseDoubleClickEvent(event);
}

void ActionButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool primary = look_ == Look::Primary && isEnabled();
    const QColor accent = palette().color(QPalette::Highlight);
    const QColor ink = palette().color(primary ? QPalette::HighlightedText : QPalette::ButtonText);
    QColor fill =
        primary ? accent : palette().color(look_ == Look::Quiet ? QPalette::Window : QPalette::Button);
    const bool lit = isEnabled() && (isDown() || underMouse());
    if (isChecked()) fill = blend(fill, accent, 0.2);
    if (lit) fill = blend(fill, ink, isDown() ? 0.16 : 0.07);

    const bool bare = look_ == Look::Quiet && !isChecked();
    painter.setPen(bare || primary ? QPen(Qt::NoPen)
                                   : QPen(isChecked() ? accent : palette().color(QPalette::Mid)));
    if (hasFocus()) painter.setPen(QPen(primary ? palette().color(QPalette::WindowText) : accent, 2));
    painter.setBrush(bare && !lit ? QBrush() : QBrush(fill));
    const double inset = hasFocus() ? 1 : 0.5;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 6, 6);

    const QString label = defaultAction()->iconText();
    const int labelWidth = fontMetrics().horizontalAdvance(label);
    const int gap = keyWidth() > 0 ? fontMetrics().height() / 2 : 0;
    const int left = (width() - labelWidth - gap - keyWidth()) / 2;
    painter.setPen(ink);
    painter.drawText(QRect(left, 0, labelWidth + 1, height()), Qt::AlignVCenter, label);
    if (keyWidth() == 0) return;

    const int capHeight = QFontMetrics(keyFont()).height() + 2;
    const QRectF cap(left + labelWidth + gap, (height() - capHeight) / 2.0, keyWidth(), capHeight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(fill, ink, primary ? 0.18 : 0.09));
    painter.drawRoundedRect(cap, 4, 4);
    painter.setFont(keyFont());
    painter.setPen(blend(ink, fill, primary ? 0 : 0.25));
    painter.drawText(cap, Qt::AlignCenter, keyText());
}

}  // namespace likeness::ui
