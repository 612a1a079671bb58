#pragma once

#include <QStringList>

#include <string_view>
#include <vector>

#include "core/common/tables/records.h"

namespace likeness::tables {

/// How a text table is laid out, judged from its first few hundred rows.
struct Layout {
    char separator = kOneColumn;
    int width = 0;
    /// Empty where there is none.
    QStringList header;
    /// For each column: whether at least half of its filled cells are numbers.
    std::vector<bool> numeric;
    /// Titles and the header lie above this line.
    int firstLine = 1;
};

/// Whether the first row of a table without any numbers is its header, which its content cannot tell.
enum class TextHeader { FirstRow, IfHeading, None };

Layout findLayout(std::string_view text, TextHeader textHeader);

/// A blank row, a `# comment`, a code fence or a spreadsheet's `sep=;`.
bool isFiller(const Record& record, int width);

}  // namespace likeness::tables
