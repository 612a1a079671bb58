#include "core/album/gedcom/records.h"

#include <algorithm>
#include <charconv>

#include "core/album/gedcom/broken_file.h"
#include "core/album/gedcom/encodings.h"

namespace likeness::gedcom {
namespace {

constexpr int kNoLevel = -1;
constexpr int kDeepestLevel = 99;
constexpr int kMostLinesInRecord = 100'000;

void skipBlanks(std::string_view& text) {
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t')) text.remove_prefix(1);
}

/// Takes one blank with it, since further ones belong to a value.
std::string_view takeWord(std::string_view& text) {
    skipBlanks(text);
    std::size_t end = 0;
    while (end < text.size() && text[end] != ' ' && text[end] != '\t') ++end;
    const std::string_view word = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return word;
}

bool isTag(std::string_view word) {
    const auto isCapital = [](char each) { return each >= 'A' && each <= 'Z'; };
    const auto isPart = [&](char each) {
        return isCapital(each) || (each >= '0' && each <= '9') || each == '_';
    };
    return word.starts_with('_') ||
           (word.size() > 1 && isCapital(word[0]) && std::ranges::all_of(word, isPart));
}

/// Fills the line in from what is written, and returns its level.
int takeApart(Line& line) {
    std::string_view rest = line.written;
    const std::string_view digits = takeWord(rest);
    int level = kNoLevel;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), level).ptr !=
        digits.data() + digits.size())
        return kNoLevel;
    skipBlanks(rest);
    if (const std::size_t close = rest.find('@', 1);
        rest.starts_with('@') && close != std::string_view::npos) {
        line.id = rest.substr(1, close - 1);
        rest.remove_prefix(close + 1);
    }
    line.tag = takeWord(rest);
    line.value = rest;
    return isTag(line.tag) && level <= kDeepestLevel ? level : kNoLevel;
}

/// Several programs break free text into lines without the CONT that should begin each.
bool isFreeText(const Line& line) {
    if (line.tag == "NAME" || line.tag == "SEX" || line.tag == "DATE" || !line.pointer().empty())
        return false;
    return !line.value.empty() || line.tag == "NOTE" || line.tag == "TEXT";
}

}  // namespace

const Line* Line::first(std::string_view wanted) const {
    const auto found = std::ranges::find(below, wanted, &Line::tag);
    return found == below.end() ? nullptr : &*found;
}

QString Line::text() const {
    return textOf(value).replace("@@", "@").trimmed();
}

QString Line::textAt(std::string_view wanted) const {
    const Line* line = first(wanted);
    return line ? line->text() : QString();
}

std::string_view Line::pointer() const {
    std::string_view text = value;
    skipBlanks(text);
    while (text.ends_with(' ')) text.remove_suffix(1);
    return text.size() > 2 && text.front() == '@' && text.find('@', 1) == text.size() - 1
               ? text.substr(1, text.size() - 2)
               : std::string_view();
}

Records::Records(const QByteArray& file) : file_(file.constData(), file.size()) {
    if (!advance() || level_ != 0 || present_.tag != "HEAD")
        throw BrokenFile(std::max(1, present_.number),
                         file.startsWith("PK")
                             ? QObject::tr("This is a zip archive. Unpack it, and take the "
                                           ".ged file that is inside.")
                             : QObject::tr("This is no GEDCOM file: those begin with “0 HEAD”."));
    head_ = readRecord();
}

std::optional<Line> Records::next() {
    if (present_.tag == "TRLR") return std::nullopt;
    return readRecord();
}

std::size_t Records::offset() const {
    return present_.written.data() - file_.data();
}

bool Records::advance() {
    const auto isEnd = [](char each) { return each == '\r' || each == '\n'; };
    while (end_ < file_.size()) {
        std::size_t start = end_;
        if (present_.number > 0) {
            const bool isPair =
                start + 1 < file_.size() && isEnd(file_[start + 1]) && file_[start + 1] != file_[start];
            start += isPair ? 2 : 1;
        }
        for (end_ = start; end_ < file_.size() && !isEnd(file_[end_]);) ++end_;
        std::string_view written = file_.substr(start, end_ - start);
        // DOS marked the end of a file, and some programs pad it.
        while (written.ends_with('\x1a') || written.ends_with('\0')) written.remove_suffix(1);
        if (start == file_.size()) break;
        present_ = {present_.number + 1, written};
        if (written.find_first_not_of(" \t") == std::string_view::npos) continue;
        level_ = takeApart(present_);
        return true;
    }
    return false;
}

Line Records::readRecord() {
    Line record = present_;
    std::vector<Line*> open{&record};  // the latest line of each level
    while (advance()) {
        if (level_ == 0) return record;
        if (present_.number - record.number > kMostLinesInRecord)
            throw BrokenFile(record.number,
                             QObject::tr("This record has more than %L1 lines.").arg(kMostLinesInRecord));
        if (level_ < 0 || level_ > std::ssize(open)) {
            if (!isFreeText(*open.back()))
                throw BrokenFile(present_.number,
                                 level_ < 0 ? QObject::tr("This line does not begin with a level and a tag.")
                                            : QObject::tr("This line skips a level."));
            open.back()->value.append("\n").append(present_.written);
        } else if (present_.tag == "CONC" || present_.tag == "CONT") {
            // As bytes, since a letter of several may be split between the two lines.
            open.resize(level_);
            open.back()->value.append(present_.tag == "CONT" ? "\n" : "").append(present_.value);
        } else {
            open.resize(level_);
            open.push_back(&open.back()->below.emplace_back(present_));
        }
    }
    throw BrokenFile(present_.number,
                     QObject::tr("The file ends here, without “0 TRLR”, so it has been cut short."));
}

}  // namespace likeness::gedcom
