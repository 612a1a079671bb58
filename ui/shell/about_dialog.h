#pragma once

#include <QDialog>

namespace likeness::ui {

QIcon applicationIcon();

/// The version, and the licences of the libraries and models.
class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

}  // namespace likeness::ui
