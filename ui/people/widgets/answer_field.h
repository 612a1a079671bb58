#pragma once

#include <QLineEdit>

namespace likeness::ui::people_workspace {

/// A field that has the keyboard all through a question. While it is empty, shortcuts such as the number
/// keys, Del and Ctrl+Z work; once there is text they edit it, and Esc clears it.
class AnswerField : public QLineEdit {
public:
    explicit AnswerField(const QString& accessibleName);

    /// Empty, and ready for shortcuts.
    void reset();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool escapeClears() const;

    bool deleting_ = false;  ///< so that one Del too many is no answer
};

}  // namespace likeness::ui::people_workspace
