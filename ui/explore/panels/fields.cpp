#include "ui/explore/panels/fields.h"

#include <QKeyEvent>
#include <QPointer>

#include "ui/common/labels.h"

namespace likeness::ui::explore {
namespace {

class ShortcutKeeper : public QObject {
public:
    ShortcutKeeper(QAbstractSpinBox* field, QWidget* next) : QObject(field), field_(field), next_(next) {
        field->installEventFilter(this);
    }

    bool eventFilter(QObject* /*field*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) return false;
        const auto* press = static_cast<QKeyEvent*>(event);
        const int key = press->key();
        const bool editsText = press->modifiers().testFlag(Qt::ControlModifier) &&
                               QByteArray("ACVX").contains(static_cast<char>(key));
        const bool isShortcut = key >= Qt::Key_A && key <= Qt::Key_BracketRight && !editsText;
        const bool ends =
            event->type() == QEvent::KeyPress ? key == Qt::Key_Return || key == Qt::Key_Enter : isShortcut;
        if (!ends) return false;
        field_->interpretText();
        if (next_) next_->setFocus();
        event->setAccepted(event->type() == QEvent::KeyPress);
        return true;
    }

private:
    QAbstractSpinBox* field_;
    QPointer<QWidget> next_;
};

}  // namespace

QLayout* makeFieldRow(QWidget* heading, const QString& caption, QAbstractSpinBox* field, QWidget* next) {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    if (heading) row->addWidget(heading);
    row->addStretch();
    QLabel* label = makeLabel(caption, TextStyle::Quiet);
    label->setBuddy(field);
    row->addWidget(label);
    row->addWidget(field);
    field->setKeyboardTracking(false);
    new ShortcutKeeper(field, next);
    return row;
}

}  // namespace likeness::ui::explore
