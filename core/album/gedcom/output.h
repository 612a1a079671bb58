#pragma once

#include <QString>

#include <map>
#include <set>
#include <string>

namespace likeness::gedcom {

/// Lines to add to a file, in its version and with its line ends.
struct Output {
    QString version;
    QByteArray lineEnd;
    QByteArray bytes = {};

    static Output forFile(const QByteArray& utf8);

    bool isVersion7() const { return version.startsWith('7'); }
    void add(const QByteArray& line) { bytes += line + lineEnd; }
    /// A user's words stay one line, within the length that version 5 allows, and never look like a pointer.
    void addText(const QByteArray& start, const QString& text);
    QByteArray escaped(QByteArray text) const;
};

/// Gives new records ids that the file does not use.
class Ids {
public:
    void note(std::string_view id) { used_.emplace(id); }
    std::string make(char kind);

private:
    std::set<std::string> used_;
    std::map<char, int> lastNumbers_;
};

QByteArray pointerTo(const std::string& id);

}  // namespace likeness::gedcom
