#pragma once

#include <QStringList>

#include <memory>
#include <stop_token>
#include <vector>

namespace likeness::tables {

/// An opened point file of any format, before its coordinates are chosen: rows and columns, counted from 0.
class PointSource {
public:
    struct Column {
        /// Empty where the file gives none.
        QString name;
        bool numeric = true;
    };

    virtual ~PointSource() = default;

    virtual QString text(std::size_t row, int column) const = 0;

    /// The columns' values, row after row. Throws io::Failure at the first that is not a finite number.
    virtual std::vector<double> numbers(const std::vector<int>& chosen,
                                        const std::stop_token& stop) const = 0;

    /// "line 12", "row 11" or "feature 3", for messages.
    virtual QString place(std::size_t row) const = 0;

    int columnCount() const { return static_cast<int>(columns.size()); }
    bool hasHeader() const { return !columns.back().name.isEmpty(); }

    QString path;
    std::size_t rowCount = 0;
    std::vector<Column> columns;
    /// The coordinates, where the format itself says which they are.
    std::vector<int> coordinates;
    /// What was left out of the file, as a sentence for the user.
    QString note;
};

/// Opens a text table, a TSPLIB, GeoJSON or NumPy file, whatever its name. Throws io::Failure.
std::unique_ptr<PointSource> openPointSource(const QString& path, const std::stop_token& stop = {});

}  // namespace likeness::tables
