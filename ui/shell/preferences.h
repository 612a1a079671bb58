#pragma once

#include <QDialog>

namespace likeness::ui {

/// "system", "light" and "dark".
QStringList themeNames();
QString preferredTheme();
void applyTheme(const QString& name);

/// Each change is saved and takes effect at once.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget* parent);

Q_SIGNALS:
    void peopleSettingsChanged();
};

}  // namespace likeness::ui
