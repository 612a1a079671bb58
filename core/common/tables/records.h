#pragma once

#include <QString>

#include <string_view>
#include <vector>

namespace likeness::tables {

/// Separators that are not one character.
constexpr char kWhitespace = ' ';
constexpr char kOneColumn = '\n';

struct Cell {
    /// Without its quotes and the spaces around it.
    std::string_view bytes;
    bool quoted = false;

    QString text() const;
};

/// One row of a table: a line, or several where a quoted cell holds a line break.
struct Record {
    std::vector<Cell> cells;
    std::string_view raw;
    int line = 0;
    bool unclosedQuote = false;

    int width() const { return static_cast<int>(cells.size()); }
    /// The width without the empty cells at the end; 0 for a blank row.
    int usedWidth() const;
};

/// Splits UTF-8 text into records, with RFC 4180's quoting and any kind of line end.
class RecordReader {
public:
    RecordReader(std::string_view text, char separator, int firstLine = 1)
        : text_(text), separator_(separator), line_(firstLine) {}

    /// False at the end of the text. Reuses the record's memory.
    bool next(Record& record);

private:
    bool atLineEnd() const { return at_ == text_.size() || text_[at_] == '\n' || text_[at_] == '\r'; }
    bool isPadding(char c) const { return c == ' ' || (c == '\t' && separator_ != '\t'); }
    void skipPadding();
    bool readQuoted(Record& record);
    void readBare(Record& record);

    std::string_view text_;
    char separator_;
    int line_;
    std::size_t at_ = 0;
};

/// How many lines end in `text`.
int countLineEnds(std::string_view text);

}  // namespace likeness::tables
