#pragma once

#include <QDialog>

#include "ui/people/context.h"

class QCheckBox;
class QLineEdit;

namespace likeness::ui::people_workspace {

class FaceIcon;

/// Names a person. Where somebody already has that name, it shows them and offers to merge the two.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself.
    NameDialog(const Context& context, const Person& person, QWidget* parent);

private:
    const Person* namesake() const;
    void showNamesake();
    void save();

    Context context_;
    FaceId person_;
    QLineEdit* name_;
    QWidget* namesakeRow_;
    FaceIcon* namesakeFace_;
    QCheckBox* merge_;
};

}  // namespace likeness::ui::people_workspace
