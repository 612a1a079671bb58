#pragma once

#include <QDialog>

#include "core/album/exports/exports.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace likeness::ui::people_workspace {

/// Asks what to export. Where to put it is asked next.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const album::Snapshot& album, bool soloLatest, QWidget* parent);

    /// By its name on the command line.
    void selectFormat(const QString& name);
    /// As typed, even while the chosen format has none.
    QString title() const;
    void setTitle(const QString& title);

    const exports::Format& format() const;
    exports::Options options() const;
    /// For sidecars: in the photo folder, and not in a folder still to be chosen.
    bool besidePhotos() const;

private:
    QLayout* makeFormatList();
    QWidget* makeChoices(const album::Snapshot& album);
    bool offers(const exports::Switch& option) const;
    /// Throws dates::UnreadableDate.
    std::optional<people::DateRange> years() const;
    std::vector<people::PersonId> tickedPeople() const;
    void adapt();
    void acceptIfSound();

    bool soloLatest_;
    QButtonGroup* formats_;
    QFormLayout* form_;
    QLineEdit* title_;
    QComboBox* language_;
    QComboBox* paper_;
    QLineEdit* years_;
    QCheckBox* somePeople_;
    QListWidget* people_;
    std::vector<QCheckBox*> switches_;  ///< beside exports::switches()
    QCheckBox* beside_;
    QLabel* advice_;
    QPushButton* go_ = nullptr;
};

}  // namespace likeness::ui::people_workspace
