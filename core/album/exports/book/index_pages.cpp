// The index of names.
#include <QCollator>

#include <algorithm>

#include "core/album/exports/book/book.h"

namespace likeness::exports::book {
namespace {

constexpr double kIndexSize = 9.5;

struct IndexEntry {
    QString name;
    Runs runs;
};

/// "12, 14–17", with those in italics on which it is only a guess that they appear.
void appendPages(Runs& runs, const Book& book, const Life& life) {
    std::map<int, bool> isGuessedOn;
    for (const auto& [photo, sitter] : life.sittings)
        isGuessedOn.try_emplace(book.pageOfPhoto.at(photo->file->id), true).first->second &=
            sitter->name.guessed;
    for (auto first = isGuessedOn.begin(); first != isGuessedOn.end();) {
        int last = first->first;
        auto next = std::next(first);
        for (; next != isGuessedOn.end() && next->first == last + 1 && next->second == first->second; ++next)
            ++last;
        const QString pages =
            QString::number(first->first) + (last > first->first ? u'–' + QString::number(last) : QString());
        append(runs, ", ", runOf({pages, first->second}, {kIndexSize, kSoftInk}));
        first = next;
    }
}

std::vector<IndexEntry> indexEntries(const Book& book) {
    const languages::Language& language = book.account.language;
    std::vector<IndexEntry> entries;
    for (const Life& life : book.account.lives) {
        Runs runs{runOf(life.plainName, {kIndexSize + 1})};
        if (!life.years.isEmpty()) append(runs, " ", {'(' + life.years + ')', {kIndexSize, kSoftInk}});
        append(runs, "\n",
               {QString::number(book.pageOfPerson.at(life.person->id)), {kIndexSize, kAccent, true}});
        appendPages(runs, book, life);
        entries.push_back({QString::fromStdString(life.person->name), runs});
        for (const QString& other : life.otherNames)
            entries.push_back({other,
                               {{other, {kIndexSize + 1}},
                                {'\n' + language.translate("Album", "see %1").arg(life.name.text),
                                 {kIndexSize, kSoftInk}}}});
    }
    std::ranges::stable_sort(entries, QCollator(language.locale()), &IndexEntry::name);
    return entries;
}

}  // namespace

void addIndex(Book& book) {
    if (book.account.lives.empty()) return;
    const languages::Language& language = book.account.language;
    const Claim title{language.translate("Album", "Index of names")};
    book.beginChapter(title);
    book.putHeading(title, language.translate("Album", "The first number is the person’s own page."));

    constexpr int kColumns = 3;
    constexpr double kGutter = 18, kBetweenEntries = 7;
    const double width = (book.area.width() - (kColumns - 1) * kGutter) / kColumns;
    std::vector<Text> texts;
    double left = 0;  // the height of what is still to place
    for (const IndexEntry& entry : indexEntries(book))
        left += texts.emplace_back(entry.runs, width).height() + kBetweenEntries;
    int column = 0;
    double top = book.y, even = left / kColumns;
    const auto nextColumn = [&] {
        if (++column == kColumns) {
            book.addPage();
            column = 0;
            top = book.y;
        }
        book.y = top;
        even = left / (kColumns - column);
    };
    for (const Text& text : texts) {
        const bool isEvenlyFull = column + 1 < kColumns && book.y - top >= even;
        if (book.y > top && (isEvenlyFull || text.height() > book.roomLeft())) nextColumn();
        for (int done = 0; done < text.lineCount();) {
            if (done > 0) nextColumn();
            const Text part = text.lines(done, std::max(1, int(book.roomLeft() / text.lineHeight() + 0.01)));
            book.y = book.putText(part, {book.area.left() + column * (width + kGutter), book.y});
            done += part.lineCount();
        }
        book.y += kBetweenEntries;
        left -= text.height() + kBetweenEntries;
    }
}

}  // namespace likeness::exports::book
