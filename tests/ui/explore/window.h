#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QWindow>

#include "ui/explore/canvas/pointer_marks.h"
#include "ui/explore/dialogs/column_dialog.h"
#include "ui/explore/explore_workspace.h"
#include "ui/explore/page.h"

namespace likeness::ui::explore {

/// The workspace in an active window, with what a user can do to it.
struct Window {
    Window() {
        workspace.resize(1280, 680);
        workspace.show();
        activate();
    }

    /// No window manager hands the focus back when a dialog or menu has closed.
    void activate() {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        workspace.activateWindow();
        QTRY_VERIFY(QGuiApplication::focusWindow() == workspace.windowHandle() && workspace.isActiveWindow());
    }

    Page& page() { return workspace.page(); }
    Canvas& canvas() { return page().canvas(); }
    const Scene& scene() { return page().document().scene(); }
    const Findings& findings() { return page().solver().findings(); }
    const search::Answer& best() { return findings().outcome(Method::Exact)->answers.at(0); }

    QStringList hoverText() {
        return canvas().hover() ? describe(canvas().frame(), *canvas().hover()) : QStringList();
    }

    [[nodiscard]] bool settle() {
        return QTest::qWaitFor(
            [&] { return !page().opener().isBusy() && page().solver().isSettled() && canvas().isSharp(); },
            30'000);
    }

    QPoint pixelOfQuery(std::size_t row) {
        return canvas().view().toScreen(scene().queryPlace(row)).toPoint();
    }
    QPoint pixelOfData(std::size_t row) { return canvas().view().toScreen(scene().place(row)).toPoint(); }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&canvas(), key, modifiers);
    }
    void click(QPoint at) { QTest::mouseClick(&canvas(), Qt::LeftButton, {}, at); }

    void moveTo(QPoint at, Qt::MouseButtons held = {}) {
        QMouseEvent event(QEvent::MouseMove, at, canvas().mapToGlobal(at), Qt::NoButton, held, {});
        QApplication::sendEvent(&canvas(), &event);
    }

    void drag(const QList<QPoint>& path, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mousePress(&canvas(), button, {}, path.front());
        for (const QPoint at : path.mid(1)) moveTo(at, button);
        QTest::mouseRelease(&canvas(), button, {}, path.back());
    }

    /// Waits for it.
    template <class Dialog>
    Dialog* dialog() {
        const auto shown = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
        if (!QTest::qWaitFor([&] { return shown() != nullptr; }, 30'000))
            qFatal("No %s opened.", Dialog::staticMetaObject.className());
        return shown();
    }

    ExploreWorkspace workspace;
};

inline QAbstractButton* buttonIn(const QWidget& widget, const QString& text) {
    for (QAbstractButton* button : widget.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text().remove(u'&').startsWith(text)) return button;
    qFatal("There is no button %s.", qPrintable(text));
}

inline void press(const QWidget& widget, const QString& text) {
    QAbstractButton* button = buttonIn(widget, text);
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

/// By its accessible name.
template <class Part>
Part* partOf(const QWidget& widget, const QString& name) {
    for (Part* part : widget.findChildren<Part*>())
        if (part->accessibleName() == name) return part;
    qFatal("There is no %s.", qPrintable(name));
}

inline void typePath(Window& window, const QString& path) {
    auto* name = window.dialog<QFileDialog>()->findChild<QLineEdit*>();
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

inline void acceptColumns(Window& window) {
    press(*window.dialog<ColumnDialog>(), "Open");
    QVERIFY(window.settle());
}

}  // namespace likeness::ui::explore
