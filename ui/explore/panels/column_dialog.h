#pragma once

#include <QDialog>

#include "ui/explore/model.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QRadioButton;
class QTableWidget;

namespace likeness::ui::explore {

/// Shows the first rows of a point file, and asks what its columns mean.
class ColumnDialog : public QDialog {
    Q_OBJECT

public:
    ColumnDialog(std::shared_ptr<const tables::PointSource> source, Scene current, PointRole role,
                 QWidget* parent);

    /// Valid once the dialog has been accepted.
    const ImportChoice& choice() const { return choice_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillPcheckChoice();
    void layOut();
    void suggest();
    void setColumns(const std::vector<int>& columns);
    void toggleColumn(int column);
    void chooseGlobe(bool globe);
    void checkChoice();
    void showVerdict(const QString& warning, const QString& summary);
    bool mustFitData() const { return choice_.role == PointRole::Query && hasOwnData(current_); }

    std::shared_ptr<const tables::PointSource> source_;
    Scene current_;
    ImportChoice choice_;
    QString doubt_;
    QTableWidget* preview_;
    QRadioButton* asData_;
    QRadioButton* asQuery_;
    QLineEdit* columns_;
    QPushButton* swap_;
    QCheckBox* globe_;
    QComboBox* label_;
    QLabel* warning_;
    QLabel* summary_;
    QPushButton* open_ = nullptr;
};

}  // namespace likeness::ui::explore
