#pragma once

#include <QDialog>

namespace likeness::ui {

/// The README and the pages under docs/, as they were installed, or as they lie above the build folder.
class Manual : public QDialog {
    Q_OBJECT

public:
    /// `page` is a path such as "docs/guide/family.md". Throws io::Failure where the manual is not installed.
    Manual(const QString& page, QWidget* parent);
};

}  // namespace likeness::ui
