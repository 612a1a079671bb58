#pragma once

#include <QVariant>

#include "core/common/tables/labels.h"
#include "core/common/tables/point_source.h"

namespace likeness::explore {

/// What P's file says about each point beside its label and its coordinates. Copies share the file's text.
class OtherColumns {
public:
    OtherColumns() = default;
    /// Unnamed columns of numbers are left out: they are the unused dimensions of an array.
    OtherColumns(std::shared_ptr<const tables::PointSource> source, const std::vector<int>& coordinates,
                 int labelColumn);

    struct Stored {
        QString name;
        bool numeric = false;
        tables::Labels cells;
    };
    OtherColumns(std::vector<Stored> columns, std::size_t rowCount);

    int size() const { return static_cast<int>(columns_.size()); }
    const QStringList& names() const { return names_; }
    bool isNumeric(int at) const { return source_->columns[columns_[at]].numeric; }
    /// Empty for a row that the user has added.
    QString text(std::size_t row, int at) const;
    /// The row's cells. One is a number where that loses nothing, which it would for the postcode 01067.
    QVariantList values(std::size_t row) const;
    /// "country: DE" and so on, for the cells that are filled.
    QStringList describe(std::size_t row) const;
    /// `header` and then these columns, renamed where a name is taken.
    QStringList appendedTo(QStringList header) const;

    /// Null where there are no columns.
    const tables::PointSource* source() const { return source_.get(); }

private:
    std::shared_ptr<const tables::PointSource> source_;
    std::vector<int> columns_;
    QStringList names_;
};

}  // namespace likeness::explore
