#pragma once

#include <QToolButton>

namespace likeness::ui {

/// An action whose key works while `owner` is visible, so that pages may reuse each other's keys.
QAction* makeAction(QWidget* owner, const QString& text, const QKeySequence& key,
                    const std::function<void()>& run);

/// A button that follows an action and shows its key. An action that a held key does not repeat is not
/// repeated by a double click either.
class ActionButton : public QToolButton {
    Q_OBJECT

public:
    /// A screen has at most one Primary button: the obvious next step.
    enum class Look { Plain, Primary, Quiet };

    explicit ActionButton(QAction* action, Look look = Look::Plain, QWidget* parent = nullptr);

    Look look() const { return look_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QString keyText() const;
    QFont keyFont() const;
    int keyWidth() const;

    Look look_;
};

}  // namespace likeness::ui
