#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QStringList>

#include <optional>
#include <stop_token>
#include <vector>

#include "core/common/tables/layout.h"

namespace likeness::tables {

/// A text table as people save it: commas, semicolons, tabs, bars or spaces between the cells, with or
/// without a header, titles, comments and blank rows. Rows and columns count from 0. Every error is an
/// io::Failure that names the file, the line and the cause.
class Table {
    Q_DECLARE_TR_FUNCTIONS(Table)

public:
    /// `name` stands for the file in messages. Refuses a table without rows, or with a ragged one.
    Table(QByteArray text, QString name, TextHeader textHeader = TextHeader::FirstRow,
          const std::stop_token& stop = {});

    /// Empty where the table has none.
    const QStringList& header() const { return layout_.header; }
    int rowCount() const { return static_cast<int>(starts_.size()); }
    int columnCount() const { return layout_.width; }

    /// The row's line in the file, from 1.
    int line(int row) const { return lines_[row]; }
    QString text(int row, int column) const;

    /// By its name, in any letter case.
    std::optional<int> findColumn(const QString& name) const;

    /// Whether the column's first rows mostly hold numbers.
    bool isNumeric(int column) const { return layout_.numeric[column]; }

    /// The finite numbers in the columns, row after row. One decimal mark holds for a whole column, and a
    /// number such as 1,234 is refused unless something else in the table shows which mark that is.
    std::vector<double> numbers(const std::vector<int>& columns, const std::stop_token& stop = {}) const;
    std::vector<double> numbers(int column) const { return numbers(std::vector{column}); }

private:
    struct MarksSeen;

    void findRows(const std::stop_token& stop);
    void refuseTotals() const;
    void readRow(int row, Record& record) const;
    bool usesDecimalComma(int column, const MarksSeen& seen, const MarksSeen& elsewhere) const;
    [[noreturn]] void refuseCell(int row, int column, const QString& cause) const;
    [[noreturn]] void refuseLine(int line, const QString& cause) const;

    QByteArray text_;
    QString name_;
    Layout layout_;
    std::vector<std::size_t> starts_;
    std::vector<int> lines_;
};

Table readTable(const QString& path, TextHeader textHeader = TextHeader::FirstRow);

/// A text file of at most 2 GB, as UTF-8 without a byte-order mark.
QByteArray readText(const QString& path);

/// Throws where the reading of a file has been cancelled.
void stopIfAsked(const std::stop_token& stop);

}  // namespace likeness::tables
