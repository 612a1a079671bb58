#pragma once

#include <QComboBox>
#include <QDialog>

#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Asks for conditions on P's other columns.
class FilterDialog : public QDialog {
    Q_OBJECT

public:
    /// The scene's data must have other columns.
    FilterDialog(const Scene& scene, QWidget* parent);

    /// Empty where every point is to be a candidate.
    std::vector<Condition> conditions() const;

private:
    struct Fields {
        QComboBox* column;
        QComboBox* relation;
        QComboBox* value;
    };

    Fields makeFields(const Condition& condition);
    void offerValues(const Fields& fields) const;

    std::shared_ptr<const DataSet> data_;
    std::vector<Fields> fields_;
};

}  // namespace likeness::ui::explore
