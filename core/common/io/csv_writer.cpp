#include "core/common/io/csv_writer.h"

#include <QRegularExpression>

namespace likeness::io {
namespace {

QString csvCell(const QVariant& value) {
    QString text = value.toString();
    if (value.typeId() != QMetaType::QString) return text;
    static const QRegularExpression formula(R"(^(\s*[=+\-@]|[\t\r]))");
    static const QRegularExpression special("[\",;\t\r\n]");
    if (text.contains(formula)) text.prepend('\'');
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

}  // namespace

CsvWriter::CsvWriter(const QStringList& header, Reader reader)
    : bytes_(reader == Reader::Spreadsheet ? "\uFEFF" : "") {
    addRow(QVariantList(header.begin(), header.end()));
}

void CsvWriter::addRow(const QVariantList& cells) {
    QStringList row;
    for (const QVariant& cell : cells) row << csvCell(cell);
    bytes_ += row.join(',').toUtf8() + "\r\n";
}

}  // namespace likeness::io
