#pragma once

#include <QDialog>

namespace likeness::ui {

/// The keys, read from the actions themselves so that the list cannot go out of date.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    struct Section {
        QString title;
        QList<QAction*> actions;
    };

    ShortcutSheet(const QList<Section>& sections, QWidget* parent);
};

}  // namespace likeness::ui
