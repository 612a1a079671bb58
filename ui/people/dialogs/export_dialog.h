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

    exports::Format format() const;
    exports::Options options() const;
    /// For sidecars: in the photo folder, and not in a folder still to be chosen.
    bool besidePhotos() const;

private:
    bool soloLatest_;
    QButtonGroup* formats_;
    QCheckBox* solo_;
    QCheckBox* namedOnly_;
    QCheckBox* links_;
    QCheckBox* beside_;
};

}  // namespace likeness::ui::people_workspace
