#include "core/common/tables/layout.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>

#include "core/common/tables/column_names.h"
#include "core/common/tables/numbers.h"
#include "core/common/tables/position_column.h"

namespace likeness::tables {
namespace {

constexpr std::size_t kSampleRows = 200;
constexpr std::size_t kSampleCells = 50'000;

int numberCells(const Record& record) {
    return static_cast<int>(std::count_if(record.cells.begin(), record.cells.end(),
                                          [](const Cell& cell) { return standsForNumber(cell.bytes); }));
}

bool isRemark(const Record& record) {
    const std::string_view raw = record.raw;
    return record.usedWidth() == 0 || raw == "#" || raw.starts_with("# ") || raw.starts_with("```") ||
           (raw.starts_with("sep=") && raw.size() == 5);
}

/// The top of the text, split by one separator.
struct Trial {
    char separator = kOneColumn;
    std::vector<Record> records;
    /// The commonest width, and what the records of that width hold.
    int width = 0;
    int rows = 0;
    int numbers = 0;
    std::size_t numberBytes = 0;
    bool strandsSeparators = false;

    bool isRegular() const { return rows == std::ssize(records); }
};

int commonestWidth(const std::vector<Record>& records, int least) {
    std::map<int, int> votes;
    for (const Record& record : records)
        if (record.width() >= least) votes[record.width()] += numberCells(record) > 0 ? 3 : 1;
    int best = 0;
    for (const Record& record : records)
        if (votes[record.width()] > votes[best]) best = record.width();
    return best;
}

Trial trySeparator(std::string_view text, char separator) {
    Trial trial;
    trial.separator = separator;
    RecordReader reader(text, separator);
    std::size_t cells = 0;
    for (Record record; trial.records.size() < kSampleRows &&
                        (cells < kSampleCells || trial.records.size() < 10) && reader.next(record);) {
        if (isRemark(record)) continue;
        cells += record.cells.size();
        trial.records.push_back(record);
    }
    trial.width = commonestWidth(trial.records, separator == kOneColumn ? 1 : 2);
    std::erase_if(trial.records, [&](const Record& record) { return isFiller(record, trial.width); });
    for (const Record& record : trial.records) {
        if (record.width() != trial.width) continue;
        ++trial.rows;
        for (const Cell& cell : record.cells) {
            const bool number = standsForNumber(cell.bytes);
            // As in `1,` or `Rome,12`: a cell that is no number has a digit beside a likelier separator.
            trial.strandsSeparators |= !number && !cell.quoted &&
                                       cell.bytes.find_first_of(",;|") != cell.bytes.npos &&
                                       cell.bytes.find_first_of("0123456789") != cell.bytes.npos;
            if (!number) continue;
            ++trial.numbers;
            trial.numberBytes += cell.bytes.size();
        }
    }
    return trial;
}

/// The right separator leaves the most digits in whole numbers: `1,5;2,5` split at commas loses two.
Trial bestTrial(std::string_view text) {
    Trial best;
    for (const char separator : {'\t', ';', ',', '|'}) {
        Trial trial = trySeparator(text, separator);
        const bool plausible = trial.numbers > 0 || trial.rows * 2 > std::ssize(trial.records);
        if (plausible && std::tie(trial.numberBytes, trial.rows) > std::tie(best.numberBytes, best.rows))
            best = std::move(trial);
    }
    // Spaces also stand inside names and dates, so they need more in their favour.
    Trial spaces = trySeparator(text, kWhitespace);
    if (best.rows > 1 && best.isRegular() && !spaces.isRegular()) return best;
    if (!spaces.strandsSeparators && spaces.numberBytes > best.numberBytes &&
        (spaces.numbers > spaces.rows || (best.rows == 0 && spaces.isRegular())))
        return spaces;
    return best.rows > 0 ? best : trySeparator(text, kOneColumn);
}

std::vector<bool> numericColumns(const Trial& trial, int width) {
    std::vector<int> numbers(width), filled(width);
    for (const Record& record : trial.records) {
        if (record.width() != trial.width || numberCells(record) == 0) continue;
        for (int column = 0; column < width; ++column) {
            numbers[column] += standsForNumber(record.cells[column].bytes);
            filled[column] += !record.cells[column].bytes.empty();
        }
    }
    // With one column, only rows that hold a number were counted.
    if (width == 1) filled[0] = trial.rows;
    std::vector<bool> numeric(width);
    for (int column = 0; column < width; ++column)
        numeric[column] = numbers[column] > 0 && numbers[column] * 2 >= filled[column];
    return numeric;
}

int numbersInPlace(const Record& record, const Layout& layout) {
    int count = 0;
    for (int column = 0; column < std::min(record.width(), layout.width); ++column)
        count += layout.numeric[column] && standsForNumber(record.cells[column].bytes);
    return count;
}

int distinctNames(const Record& record) {
    QSet<QString> names;
    for (const Cell& cell : record.cells)
        if (!cell.bytes.empty()) names.insert(cell.text());
    return static_cast<int>(names.size());
}

/// pandas names the columns of a bare array 0, 1, 2, and the column of row numbers nothing.
bool isNumberedHeader(const std::vector<Record>& records) {
    if (records.size() < 2 || records[0].width() < 3) return false;
    const auto& cells = records[0].cells;
    const int skip = cells[0].bytes.empty();
    for (int column = skip; column < records[0].width(); ++column)
        if (cells[column].bytes != std::to_string(column - skip)) return false;
    return skip || std::all_of(records[1].cells.begin(), records[1].cells.end(),
                               [](const Cell& cell) { return cell.bytes.find('.') != cell.bytes.npos; });
}

/// `m`, `[km]`, `(deg)` or `-` under every name of a column of numbers.
bool isUnitsRow(const Record& record, const Layout& layout) {
    static const QRegularExpression unit(R"(^(-|°|[kcm]?m|ft|mi|px|deg\w*|\[\D*\]|\(\D*\))$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (record.width() < layout.width) return false;
    for (int column = 0; column < layout.width; ++column) {
        const QString text = record.cells[column].text();
        if ((layout.numeric[column] || !text.isEmpty()) && !unit.match(text).hasMatch()) return false;
    }
    return true;
}

void takeHeader(const Record& record, Layout& layout) {
    layout.width = std::max(layout.width, record.usedWidth());
    layout.numeric.resize(layout.width);
    for (int column = 0; column < layout.width; ++column) layout.header << record.cells[column].text();
    layout.firstLine = record.line + 1;
}

/// NumPy and gnuplot put the header in the last comment above the data.
void takeCommentedHeader(std::string_view text, Layout& layout) {
    RecordReader lines(text, kOneColumn);
    std::string_view comment;
    for (Record line; lines.next(line) && line.line < layout.firstLine;)
        if (line.raw.starts_with('#')) comment = line.raw.substr(1);
    Record names;
    if (!RecordReader(comment, layout.separator).next(names)) return;
    if (names.width() != layout.width || numberCells(names) > 0) return;
    for (const Cell& cell : names.cells) layout.header << cell.text();
}

void findHeader(std::string_view text, const Trial& trial, Layout& layout) {
    const std::vector<Record>& records = trial.records;
    if (isNumberedHeader(records) && records[0].width() == trial.width) return takeHeader(records[0], layout);

    // The header is the fullest row of names above the first row that is plainly data.
    const auto numericCount = std::count(layout.numeric.begin(), layout.numeric.end(), true);
    const auto data = std::find_if(records.begin(), records.end(), [&](const Record& record) {
        return numberCells(record) == record.usedWidth() ||
               (record.width() == trial.width && numbersInPlace(record, layout) == numericCount);
    });
    auto header = data;
    int mostNames = 0;
    for (auto record = records.begin(); record != data; ++record) {
        const bool fits = record->width() >= layout.width && record->usedWidth() <= trial.width;
        const int names = fits && numbersInPlace(*record, layout) == 0 ? distinctNames(*record) : 0;
        const bool replaces = names > mostNames || (names == mostNames && names > 0 &&
                                                    record->line > header->line + 1);  // past a blank row
        if (!replaces) continue;
        mostNames = names;
        header = record;
    }
    if (header != data) {
        takeHeader(*header, layout);
        if (header + 1 != data && isUnitsRow(header[1], layout)) layout.firstLine = header[1].line + 1;
        return;
    }
    // Without a header only titles are passed over. Names of another width are reported as a ragged row.
    const auto first = std::find_if(records.begin(), records.end(), [&](const Record& record) {
        const bool namesColumns = record.usedWidth() > 1 && layout.separator != kWhitespace;
        const bool sentence = layout.separator == kWhitespace && numberCells(record) * 2 < record.width();
        return record.width() == trial.width || namesColumns || (numberCells(record) > 0 && !sentence);
    });
    layout.firstLine = first->line;
    takeCommentedHeader(text, layout);
}

}  // namespace

bool isFiller(const Record& record, int width) {
    return isRemark(record) || (record.raw.starts_with('#') && record.width() != width &&
                                !standsForNumber(record.cells[0].bytes));
}

Layout findLayout(std::string_view text, TextHeader textHeader) {
    const Trial trial = bestTrial(text);
    Layout layout;
    layout.separator = trial.separator;
    if (trial.rows == 0) return layout;
    for (const Record& record : trial.records)
        if (record.width() == trial.width) layout.width = std::max(layout.width, record.usedWidth());
    layout.numeric = numericColumns(trial, layout.width);

    if (std::find(layout.numeric.begin(), layout.numeric.end(), true) != layout.numeric.end()) {
        findHeader(text, trial, layout);
    } else if (textHeader != TextHeader::None) {
        const Record& first = *std::ranges::find_if(trial.records, [&](const Record& record) {
            return record.width() == trial.width && record.usedWidth() == layout.width;
        });
        const auto has = [](const Record& record, bool (*test)(const QString&)) {
            return std::ranges::any_of(record.cells, [&](const Cell& cell) { return test(cell.text()); });
        };
        const bool heads =
            textHeader == TextHeader::FirstRow || has(first, isHeading) ||
            std::ranges::any_of(trial.records, [&](const Record& record) { return has(record, isPosition); });
        if (heads && !has(first, isPosition)) takeHeader(first, layout);
    }
    return layout;
}

}  // namespace likeness::tables
