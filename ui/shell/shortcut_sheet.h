#pragma once

#include <QDialog>

namespace likeness::ui {

/// The keys, read from the actions themselves so that the list cannot go out of date.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const QWidget* workspace, QWidget* window);
};

}  // namespace likeness::ui
