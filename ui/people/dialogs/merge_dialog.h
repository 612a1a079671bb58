#pragma once

#include <QDialog>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// Shows the one face of each person that a merge speaks of: the grid's picture may be a guess.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    /// People are given by any face. It opens at once, and deletes itself.
    MergeDialog(const Context& context, const Faces& people, FaceId into, QWidget* parent,
                const Document::Then& merged);
};

}  // namespace likeness::ui::people_workspace
