#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace likeness::gedcom {

/// A line, with those that stand under it. Its views point into the file.
struct Line {
    int number = 0;
    std::string_view written = {};  ///< the line itself, without its end
    std::string_view id = {};       ///< without its at signs
    std::string_view tag = {};
    std::string value = {};  ///< with its continuations
    std::vector<Line> below = {};

    /// Null if no line directly below has the tag.
    const Line* first(std::string_view wanted) const;
    QString text() const;
    /// The text of first(), or an empty one.
    QString textAt(std::string_view wanted) const;
    /// The id that the value points to; empty if it is no pointer.
    std::string_view pointer() const;
};

/// Goes through a file's records, one at a time. Every call may throw BrokenFile.
class Records {
public:
    /// The file must outlive this and its lines.
    explicit Records(const QByteArray& file);

    const Line& head() const { return head_; }
    /// Nothing at the trailer.
    std::optional<Line> next();
    /// Where in the file the record that comes next begins, or the trailer.
    std::size_t offset() const;

private:
    bool advance();
    Line readRecord();

    std::string_view file_;
    std::size_t end_ = 0;  ///< of the present line
    Line present_;         ///< read, and not yet part of a record
    int level_ = 0;        ///< the present line's; negative where it has not the form of a line
    Line head_;
};

}  // namespace likeness::gedcom
