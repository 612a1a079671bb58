#pragma once

#include <QWidget>

class QLineEdit;

namespace likeness::ui::people_workspace {

/// Buttons that write a decade into a date's field, and then one of its years, for those who would rather
/// click than type.
class YearPicker : public QWidget {
    Q_OBJECT

public:
    explicit YearPicker(QLineEdit* field);

private:
    void follow(const QString& text);

    QList<QAction*> decades_;
    QList<QAction*> years_;
};

}  // namespace likeness::ui::people_workspace
