#pragma once

#include <QDialog>

#include "core/album/library/folder_editor.h"
#include "ui/people/context.h"

class QTreeWidget;

namespace likeness::ui::people_workspace {

/// Lists the library's folders, and adds, removes and relocates them or leaves a subfolder out.
class FoldersDialog : public QDialog {
    Q_OBJECT

public:
    using Change = std::function<void(library::FolderEditor&)>;
    /// Makes the change, and then tells the user the outcome.
    using Apply = std::function<void(const Change&, const QString& outcome)>;

    FoldersDialog(const Context& context, Apply apply, QWidget* parent);

private:
    void makeActions();
    void list();
    void updateActions();
    /// The chosen row's path, and that of the library's folder which holds it.
    QString chosenPath() const;
    QString chosenFolder() const;

    Context context_;
    Apply apply_;
    QTreeWidget* rows_;
    QAction* add_ = nullptr;
    QAction* leaveOut_ = nullptr;
    QAction* takeIn_ = nullptr;
    QAction* relocate_ = nullptr;
    QAction* remove_ = nullptr;
};

}  // namespace likeness::ui::people_workspace
