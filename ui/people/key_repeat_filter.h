#pragma once

#include <QWidget>

namespace likeness::ui::people_workspace {

/// While `workspace` shows, a held key acts once, in its dialogs too: it would otherwise answer questions and
/// edit faces that nobody has seen. Keys that move about, and those that delete text, still repeat, so an
/// action on an arrow key that answers or edits must turn off its own auto-repeat.
class KeyRepeatFilter : public QObject {
public:
    explicit KeyRepeatFilter(QWidget* workspace);

    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    QWidget* workspace_;
};

}  // namespace likeness::ui::people_workspace
