#include "core/common/tables/records.h"

namespace likeness::tables {

QString Cell::text() const {
    QString text = QString::fromUtf8(QByteArrayView(bytes));
    if (quoted) text.replace(QLatin1String("\"\""), QLatin1String("\""));
    return text.trimmed();
}

int Record::usedWidth() const {
    int used = width();
    while (used > 0 && cells[used - 1].bytes.empty()) --used;
    return used;
}

int countLineEnds(std::string_view text) {
    int ends = 0;
    for (std::size_t at = 0; at < text.size(); ++at)
        ends += text[at] == '\r' || (text[at] == '\n' && (at == 0 || text[at - 1] != '\r'));
    return ends;
}

bool RecordReader::next(Record& record) {
    if (at_ == text_.size()) return false;
    const std::size_t start = at_;
    record.cells.clear();
    record.line = line_;
    record.unclosedQuote = false;
    while (true) {
        skipPadding();
        if (separator_ == kWhitespace && atLineEnd()) break;
        if (atLineEnd() || text_[at_] != '"' || !readQuoted(record)) readBare(record);
        if (atLineEnd()) break;
        if (separator_ != kWhitespace) ++at_;
    }
    record.raw = text_.substr(start, at_ - start);
    if (at_ < text_.size()) at_ += text_.substr(at_, 2) == "\r\n" ? 2 : 1;
    ++line_;
    return true;
}

void RecordReader::skipPadding() {
    while (at_ < text_.size() && isPadding(text_[at_])) ++at_;
}

bool RecordReader::readQuoted(Record& record) {
    const std::size_t open = at_;
    std::size_t close = text_.find('"', open + 1);
    while (close != text_.npos && text_.substr(close, 2) == "\"\"") close = text_.find('"', close + 2);
    if (close == text_.npos) {
        record.unclosedQuote = true;
        return false;
    }
    at_ = close + 1;
    skipPadding();
    if (!atLineEnd() && (separator_ == kWhitespace ? at_ == close + 1 : text_[at_] != separator_)) {
        at_ = open;  // as in `"Old" Town`: the quotes are part of the text
        return false;
    }
    std::string_view inside = text_.substr(open + 1, close - open - 1);
    line_ += countLineEnds(inside);
    while (inside.starts_with(' ')) inside.remove_prefix(1);
    while (inside.ends_with(' ')) inside.remove_suffix(1);
    record.cells.push_back({inside, true});
    return true;
}

void RecordReader::readBare(Record& record) {
    const char also = separator_ == kWhitespace ? '\t' : separator_;
    std::size_t end = at_;
    for (; end < text_.size(); ++end) {
        const char c = text_[end];
        if (c == separator_ || c == also || c == '\n' || c == '\r') break;
    }
    std::string_view bytes = text_.substr(at_, end - at_);
    while (!bytes.empty() && isPadding(bytes.back())) bytes.remove_suffix(1);
    record.cells.push_back({bytes, false});
    at_ = end;
}

}  // namespace likeness::tables
