#pragma once

#include <QInputDialog>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// Asks who takes the keyboard, and gives it to them.
class AnswererDialog : public QInputDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself.
    AnswererDialog(Document& document, QWidget* parent, const Document::Then& handedOver);
};

}  // namespace likeness::ui::people_workspace
