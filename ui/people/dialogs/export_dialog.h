#pragma once

#include <QDialog>

#include "core/album/exports/exports.h"

class QButtonGroup;
class QCheckBox;

namespace likeness::ui::people_workspace {

/// Asks what to export. Where to put it is asked next.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(bool soloLatest, QWidget* parent);

    /// By its name on the command line.
    void selectFormat(const QString& name);

    const exports::Format& format() const;
    exports::Options options() const;
    /// For sidecars: in the photo folder, and not in a folder still to be chosen.
    bool besidePhotos() const;

private:
    bool offers(const exports::Switch& option) const;

    bool soloLatest_;
    QButtonGroup* formats_;
    std::vector<QCheckBox*> switches_;  ///< beside exports::switches()
    QCheckBox* beside_;
};

}  // namespace likeness::ui::people_workspace
