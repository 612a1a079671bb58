#include "core/common/tables/table.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <cmath>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/common/tables/column_names.h"
#include "core/common/tables/numbers.h"

namespace likeness::tables {
namespace {

constexpr qint64 kLargestText = 2000LL << 20;
constexpr int kRowsBetweenStops = 1 << 14;

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

}  // namespace

/// The first row of each kind of number in a column, or -1.
struct Table::MarksSeen {
    int onlyPoint = -1;
    int onlyComma = -1;
    int either = -1;
    int whole = -1;

    void note(const NumberReadings& readings, int row) {
        int& first = !readings.withComma                        ? onlyPoint
                     : !readings.withPoint                      ? onlyComma
                     : readings.withPoint != readings.withComma ? either
                                                                : whole;
        if (first < 0) first = row;
    }
};

Table::Table(QByteArray text, QString name, TextHeader textHeader, const std::stop_token& stop)
    : text_(std::move(text)), name_(std::move(name)) {
    if (text_.startsWith("PK\3\4") || text_.startsWith("\xd0\xcf\x11\xe0") || text_.startsWith("\x1f\x8b") ||
        text_.left(1024).count('\0') > 64)
        throw io::Failure(tr("%1 is not a text table. Save a spreadsheet as CSV (in Excel: File, Save As, "
                             "“CSV UTF-8”), and unpack an archive.")
                              .arg(name_));
    if (!text_.isValidUtf8())
        throw io::Failure(
            tr("%1 is not UTF-8 text. Save it again as UTF-8; in Excel, as “CSV UTF-8”.").arg(name_));
    layout_ = findLayout(viewOf(text_), textHeader);
    findRows(stop);
    if (starts_.empty() && header().isEmpty()) refuseLine(1, tr("the file is empty."));
    if (starts_.empty())
        refuseLine(layout_.firstLine - 1, tr("the table is empty: no rows follow this header."));
    refuseTotals();
}

void Table::findRows(const std::stop_token& stop) {
    RecordReader reader(viewOf(text_), layout_.separator);
    for (Record record; reader.next(record);) {
        if (record.line % kRowsBetweenStops == 0) stopIfAsked(stop);
        if (record.line < layout_.firstLine || isFiller(record, layout_.width)) continue;
        if (record.unclosedQuote) refuseLine(record.line, tr("a quotation mark is never closed."));
        if (record.width() < layout_.width || record.usedWidth() > layout_.width) {
            const int width = record.width() < layout_.width ? record.width() : record.usedWidth();
            refuseLine(record.line, tr("ragged row: it has %1 where the table has %2 columns.")
                                        .arg(width == 1 ? tr("1 value") : tr("%1 values").arg(width))
                                        .arg(layout_.width));
        }
        starts_.push_back(record.raw.data() - text_.constData());
        lines_.push_back(record.line);
    }
}

void Table::refuseTotals() const {
    static const QRegularExpression totals("^((grand |sub)?totals?|sum|summe|gesamt|average|mean):?$",
                                           QRegularExpression::CaseInsensitiveOption);
    Record last;
    readRow(rowCount() - 1, last);
    const QString first = last.cells[0].text();
    if (totals.match(first).hasMatch())
        refuseLine(last.line,
                   tr("“%1” looks like a row of totals. Delete the row, or rename it if it belongs "
                      "to the data.")
                       .arg(first));
}

void Table::readRow(int row, Record& record) const {
    RecordReader(viewOf(text_).substr(starts_[row]), layout_.separator, lines_[row]).next(record);
}

QString Table::text(int row, int column) const {
    Record record;
    record.cells.reserve(layout_.width);
    readRow(row, record);
    return record.cells[column].text();
}

std::optional<int> Table::findColumn(const QString& name) const {
    for (int column = 0; column < header().size(); ++column)
        if (header()[column].compare(name.trimmed(), Qt::CaseInsensitive) == 0) return column;
    return std::nullopt;
}

std::vector<double> Table::numbers(const std::vector<int>& columns, const std::stop_token& stop) const {
    std::vector<double> values;
    values.reserve(starts_.size() * columns.size());
    std::vector<MarksSeen> seen(columns.size());
    MarksSeen anywhere;
    Record record;
    for (int row = 0; row < rowCount(); ++row) {
        if (row % kRowsBetweenStops == 0) stopIfAsked(stop);
        readRow(row, record);
        for (std::size_t at = 0; at < columns.size(); ++at) {
            const NumberReadings readings = readNumber(record.cells[columns[at]].bytes);
            if (!readings.any()) refuseCell(row, columns[at], tr("is not a number."));
            const double value = readings.withPoint ? *readings.withPoint : *readings.withComma;
            if (std::isnan(value)) refuseCell(row, columns[at], tr("is not a number (NaN)."));
            if (std::isinf(value)) refuseCell(row, columns[at], tr("is not a finite number."));
            seen[at].note(readings, row);
            anywhere.note(readings, row);
            values.push_back(value);
        }
    }
    for (std::size_t at = 0; at < columns.size(); ++at) {
        if (!usesDecimalComma(columns[at], seen[at], anywhere) || seen[at].either < 0) continue;
        for (int row = seen[at].either; row < rowCount(); ++row) {
            if (row % kRowsBetweenStops == 0) stopIfAsked(stop);
            readRow(row, record);
            values[row * columns.size() + at] = *readNumber(record.cells[columns[at]].bytes).withComma;
        }
    }
    return values;
}

bool Table::usesDecimalComma(int column, const MarksSeen& seen, const MarksSeen& elsewhere) const {
    if (seen.onlyPoint >= 0 && seen.onlyComma >= 0)
        refuseCell(std::max(seen.onlyPoint, seen.onlyComma), column,
                   tr("has another decimal mark than line %1. Use a point or a comma throughout.")
                       .arg(line(std::min(seen.onlyPoint, seen.onlyComma))));
    if (seen.onlyPoint >= 0 || seen.onlyComma >= 0 || seen.either < 0) return seen.onlyComma >= 0;
    if ((elsewhere.onlyPoint >= 0) != (elsewhere.onlyComma >= 0)) return elsewhere.onlyComma >= 0;

    // Only numbers such as 1.234 are left. Points mark thousands in the files of spreadsheets that use
    // semicolons or tabs, where the smaller numbers of the column then have no point at all.
    const QString cell = text(seen.either, column);
    const auto isDegrees = [](const QString& name) {
        return axisNamed(name) == Axis::Longitude || axisNamed(name) == Axis::Latitude;
    };
    const QString name = header().value(column);
    if (isDegrees(name) && std::ranges::count_if(header(), isDegrees) > 1 &&
        (cell.contains(u',') || !mayNameASize(name)))
        return cell.contains(u',');  // degrees have no thousands
    const bool mayGroup = layout_.separator == ';' || (layout_.separator == '\t' && seen.whole >= 0);
    if (cell.contains(u'.') && !mayGroup) return false;
    const QString digits = QString(cell).remove(u'.').remove(u',');
    refuseCell(seen.either, column,
               tr("is ambiguous: its mark may set off thousands or decimals. Write %1 or %2.")
                   .arg(digits, cell + u'0'));
}

void Table::refuseCell(int row, int column, const QString& cause) const {
    const QString cell = text(row, column);
    const QString name = header().value(column).isEmpty() ? QString::number(column + 1)
                                                          : tr("“%1”").arg(header()[column].left(40));
    refuseLine(line(row), cell.isEmpty() ? tr("column %1 is empty, where a number is needed.").arg(name)
                                         : tr("“%1” in column %2 %3").arg(cell.left(40), name, cause));
}

void Table::refuseLine(int line, const QString& cause) const {
    throw io::Failure(tr("%1, line %2: %3").arg(name_, QString::number(line), cause));
}

Table readTable(const QString& path, TextHeader textHeader) {
    return {readText(path), path, textHeader};
}

QByteArray readText(const QString& path) {
    const QByteArray bytes = io::readFile(path, kLargestText);
    const auto marked = QStringConverter::encodingForData(bytes);
    return marked ? QString(QStringDecoder(*marked)(bytes)).toUtf8() : bytes;
}

void stopIfAsked(const std::stop_token& stop) {
    if (stop.stop_requested()) throw io::Failure(Table::tr("Reading was cancelled."));
}

}  // namespace likeness::tables
