#include "core/album/session/writings.h"

#include <algorithm>

#include "core/album/session/names.h"
#include "core/common/dates/vocabulary.h"

namespace likeness::album {
namespace {

using people::WrittenIn;

bool isPartOfWord(QChar letter) {
    return letter.isLetter() || letter.isMark() || letter.isSurrogate() ||
           QStringView(u"'‘’ʼ`´").contains(letter);
}

/// Most words need none of foldedName()'s work, and a library has a million of them.
void appendFolded(QStringView word, std::string& words) {
    if (!std::ranges::all_of(
            word, [](QChar letter) { return letter.unicode() < 0x80 && letter != '\'' && letter != '`'; })) {
        words += foldedName(word.toString()).toStdString();
        return;
    }
    for (const QChar letter : word) words += letter.toLower().toLatin1();
}

/// "June 1963" is a date, and "Ada and June 1963" is not.
bool isMonthOfDate(QStringView text, qsizetype from, qsizetype to) {
    const auto isNumberAt = [&](qsizetype at) { return at >= 0 && at < text.size() && text[at].isDigit(); };
    if (!isNumberAt(to) && !isNumberAt(to + 1) && !isNumberAt(from - 2)) return false;
    static thread_local QHash<QString, bool> isMonth;
    const QString word = text.sliced(from, to - from).toString();
    auto known = isMonth.find(word);
    if (known == isMonth.end()) {
        const std::vector<dates::Token> tokens = dates::tokensOf(word);
        known = isMonth.insert(word, tokens.size() == 1 && tokens.front().is(dates::Month | dates::Season));
    }
    if (!*known) return false;
    const std::vector<dates::Token> before = dates::tokensOf(text.first(from).toString());
    return before.empty() || !before.back().is(dates::Companion);
}

}  // namespace

people::Writing writingOf(QStringView text, WrittenIn source) {
    if (source == WrittenIn::Keyword || source == WrittenIn::PersonTag) {
        const QString whole = text.toString();
        return {.source = source,
                .words = foldedName(whole).toStdString(),
                .name = source == WrittenIn::PersonTag ? cleanName(whole).toStdString() : std::string()};
    }
    people::Writing writing{source, {}, 0};
    // Somebody who writes no capital at all writes none in a name.
    const bool hasCapitals = std::ranges::any_of(text, [](QChar letter) { return letter.isUpper(); });
    const bool runsTogether = !text.contains(' ') && !text.contains('_');
    int count = 0;
    const auto startWord = [&](bool isNameLike) {
        if (count > 0) writing.words += ' ';
        if (isNameLike && count < 64) writing.nameLike |= std::uint64_t{1} << count;
        ++count;
    };
    for (qsizetype from = 0, to = 0; from < text.size(); from = std::max(to, from + 1)) {
        if (!isPartOfWord(text[from])) {
            if (QStringView(u",;/&+()").contains(text[from]) && count > 0 && !writing.words.ends_with('/')) {
                startWord(false);
                writing.words += '/';
            }
            continue;
        }
        for (to = from + 1; to < text.size() && isPartOfWord(text[to]); ++to)
            if (runsTogether && text[to].isUpper() && text[to - 1].isLower() && to - from > 2) break;
        std::string word;
        appendFolded(text.sliced(from, to - from), word);
        if (word.empty()) continue;
        startWord(!(hasCapitals && text[from].isLower()) && !isMonthOfDate(text, from, to));
        writing.words += word;
    }
    return writing;
}

people::Writings WritingsReader::of(const library::Photo& photo) {
    people::Writings writings;
    add(photo, writings);
    if (const auto back = catalog_.photos.find(photo.back); back != catalog_.photos.end())
        add(back->second, writings);
    return writings;
}

void WritingsReader::add(const library::Photo& photo, people::Writings& writings) {
    const auto keep = [&](people::Writing writing) {
        if (!writing.words.empty() && std::ranges::find(writings, writing) == writings.end())
            writings.push_back(std::move(writing));
    };
    for (const QString& path : photo.paths) {
        const QStringView file = QStringView(path).sliced(path.lastIndexOf('/') + 1);
        keep(writingOf(file.left(file.lastIndexOf('.')), WrittenIn::FileName));
        keep(folderOf(QStringView(path).chopped(file.size())));
    }
    keep(writingOf(photo.caption, WrittenIn::Caption));
    for (const QString& keyword : photo.keywords) keep(writingOf(keyword, WrittenIn::Keyword));
    for (const QString& tag : photo.personTags) keep(writingOf(tag, WrittenIn::PersonTag));
}

/// The folders above the library's own are left out: "/home/ada" says nothing of a photo.
const people::Writing& WritingsReader::folderOf(QStringView path) {
    if (const auto known = folders_.find(path); known != folders_.end()) return *known;
    QStringView below = path;
    for (const QString& other : catalog_.otherFolders)
        if (path.startsWith(other + '/')) below = path.sliced(other.lastIndexOf('/') + 1);
    return *folders_.insert(path, writingOf(below, WrittenIn::Folder));
}

}  // namespace likeness::album
