#include "ui/common/focus.h"

#include <QEvent>
#include <QPointer>
#include <QWidget>

namespace likeness::ui {
namespace {

class FocusPasser : public QObject {
public:
    FocusPasser(QWidget* child, QWidget* container) : QObject(container), child_(child) {
        container->installEventFilter(this);
    }

    bool eventFilter(QObject* /*container*/, QEvent* event) override {
        if (event->type() == QEvent::FocusIn && child_) child_->setFocus();
        return false;
    }

private:
    QPointer<QWidget> child_;
};

}  // namespace

void passFocusTo(QWidget* child, QWidget* container) {
    const QString name = "focusPasser";
    delete container->findChild<QObject*>(name, Qt::FindDirectChildrenOnly);
    (new FocusPasser(child, container))->setObjectName(name);
}

}  // namespace likeness::ui
