#pragma once

#include <QByteArray>
#include <QVariantList>

namespace likeness::io {

/// Builds a UTF-8 CSV file that is safe in a spreadsheet: numbers stay numbers, and text that a
/// spreadsheet would run as a formula gets a leading apostrophe.
class CsvWriter {
public:
    /// Excel needs a byte-order mark to read UTF-8, whereas a script takes one for part of the first name.
    enum class Reader { Spreadsheet, Script };

    explicit CsvWriter(const QStringList& header, Reader reader = Reader::Spreadsheet);

    /// An invalid QVariant is an empty cell.
    void addRow(const QVariantList& cells);
    const QByteArray& bytes() const { return bytes_; }

private:
    QByteArray bytes_;
};

}  // namespace likeness::io
