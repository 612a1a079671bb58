#pragma once

#include <QObject>

#include "core/common/tables/labels.h"
#include "core/common/tables/point_source.h"

namespace likeness::explore {

/// A table that the program fills in itself. Its numbers are written with a decimal point.
class ListedSource : public tables::PointSource {
public:
    ListedSource(const QString& name, std::vector<Column> header) : cells_(header.size()) {
        path = name;
        columns = std::move(header);
    }

    void addRow(const QStringList& row) {
        for (int column = 0; column < columnCount(); ++column) cells_[column].append(row[column]);
        ++rowCount;
    }

    QString text(std::size_t row, int column) const override { return cells_[column][row]; }
    QString place(std::size_t row) const override { return QObject::tr("entry %1").arg(row + 1); }

    std::vector<double> numbers(const std::vector<int>& chosen, const std::stop_token&) const override {
        std::vector<double> values;
        for (std::size_t row = 0; row < rowCount; ++row)
            for (const int column : chosen) values.push_back(text(row, column).toDouble());
        return values;
    }

private:
    std::vector<tables::Labels> cells_;
};

}  // namespace likeness::explore
