#pragma once

#include <QDialog>

#include "core/learn/item_rows.h"

class QComboBox;

namespace likeness::ui::learn {

/// Asks which columns of a table hold the items' names, values and types.
class ColumnsDialog : public QDialog {
    Q_OBJECT

public:
    ColumnsDialog(const tables::Table& table, const lessons::ItemColumns& guess, QWidget* parent);

    lessons::ItemColumns columns() const;

    /// Whether the guess leaves a role open that some unused column could fill.
    static bool isNeeded(const tables::Table& table, const lessons::ItemColumns& guess);

private:
    QComboBox* name_;
    QComboBox* value_;
    QComboBox* type_;
};

}  // namespace likeness::ui::learn
