#pragma once

#include <QDialog>

#include "ui/explore/model.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QRadioButton;
class QFormLayout;

namespace likeness::ui::explore {

class TablePreview;

/// Shows the first rows of a point file, and asks what its columns mean.
class ColumnDialog : public QDialog {
    Q_OBJECT

public:
    /// `placeColumn` is the column that seems to name points of P, or -1.
    ColumnDialog(std::shared_ptr<const tables::PointSource> source, Scene current, PointRole role,
                 int placeColumn, QWidget* parent);

    /// Valid once the dialog has been accepted.
    const ImportChoice& choice() const { return choice_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QComboBox* makeColumnBox(const QString& name, const QString& none);
    void layOut();
    void suggest();
    void setColumns(const std::vector<int>& columns);
    void toggleColumn(int column);
    void chooseGlobe(bool globe);
    void askForLatitude();
    void checkChoice();
    void showVerdict(const QString& warning, const QString& summary);
    bool mustFitData() const { return choice_.role == PointRole::Query && hasOwnData(current_); }

    std::shared_ptr<const tables::PointSource> source_;
    Scene current_;
    int placeColumn_;
    ImportChoice choice_;
    QString doubt_;
    TablePreview* preview_;
    QRadioButton* asData_;
    QRadioButton* asQuery_;
    QLineEdit* columns_;
    QPushButton* swap_;
    QCheckBox* globe_;
    QComboBox* latitude_;
    QComboBox* places_;
    QComboBox* weights_;
    QComboBox* label_;
    QFormLayout* form_ = nullptr;
    QLabel* warning_;
    QLabel* summary_;
    QPushButton* open_ = nullptr;
};

}  // namespace likeness::ui::explore
