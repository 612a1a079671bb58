#include "core/album/gedcom/personal_names.h"

#include <QRegularExpression>

namespace likeness::gedcom {
namespace {

constexpr qsizetype kLongestName = 200;
constexpr qsizetype kMostNamesOfKind = 8;

QString tidied(QString text) {
    text.truncate(kLongestName);
    for (QChar& each : text)
        if (each.category() == QChar::Other_Control) each = ' ';
    // Ancestry leaves the escapes of its web pages in.
    if (text.contains('&')) text.replace("&apos;", "'").replace("&quot;", "\"").replace("&amp;", "&");
    return text.simplified().normalized(QString::NormalizationForm_C);
}

/// What trees have where a name is unknown or withheld. In a caption these are ordinary words.
bool isPlaceholder(const QString& word) {
    static const QStringList placeholders{"unknown",  "unk",       "nn",      "n.n.", "fnu",   "lnu",
                                          "living",   "private",   "infant",  "baby", "child", "son",
                                          "daughter", "wife",      "husband", "mr",   "mrs",   "miss",
                                          "dr",       "unbekannt", "inconnu"};
    return std::ranges::none_of(word, [](QChar each) { return each.isLetter(); }) ||
           placeholders.contains(word, Qt::CaseInsensitive);
}

void addOnce(QStringList& names, const QString& name) {
    if (!isPlaceholder(name) && names.size() < kMostNamesOfKind && !names.contains(name, Qt::CaseInsensitive))
        names << name;
}

QString joined(const QString& given, const QString& surname) {
    return (given + ' ' + surname).trimmed();
}

class NameReader {
public:
    void takeName(const Line& line) {
        QStringList parts = tidied(line.text()).split('/');
        parts.resize(std::max<qsizetype>(parts.size(), 3));
        if (parts.join("").trimmed().isEmpty())
            parts = {tidied(line.textAt("GIVN")), tidied(line.textAt("SURN")), {}};
        // Where the surname comes first, the given names follow it. Otherwise a suffix does.
        const bool isSurnameFirst = parts[0].trimmed().isEmpty();
        QString& given = parts[isSurnameFirst ? 2 : 0];
        const QStringList nicknames = takeNicknamesFrom(given);
        const QString surname = parts[1].trimmed();
        QString whole = parts.join(' ').remove('*').simplified();
        if (names_.name.isEmpty()) {
            names_.name = whole;
            given_ = QString(given).remove('*').simplified();
        } else {
            if (given.trimmed().isEmpty() && !surname.isEmpty()) whole = joined(given_, surname);
            addOther(whole);
        }
        addOnce(names_.surnames, surname);
        const QString pieces = tidied(line.textAt("GIVN"));
        takeCallNames(pieces.isEmpty() ? given : pieces, tidied(line.textAt("NPFX")));
        for (const QString& nickname : nicknames) takeAlias(nickname);
        for (const Line& part : line.below) takeExtra(part);
    }

    /// Programs put these below the name or beside it.
    void takeExtra(const Line& line) {
        const std::string_view tag = line.tag;
        if (tag == "_MARNM" || tag == "_MARN") takeMarriedName(tidied(line.text()));
        if (tag == "_RUFNAME" || tag == "_CALL") takeCallNames(tidied(line.text()));
        if (tag == "NICK" || tag == "_AKA" || tag == "_AKAN" || tag == "_USED" ||
            (tag == "ALIA" && line.pointer().empty()))
            for (const QString& alias : tidied(line.text()).split(',')) takeAlias(alias);
    }

    Names finish() && {
        if (names_.name.isEmpty()) names_.name = "?";
        names_.inFull << names_.name;
        for (const QString& other : std::as_const(names_.others))
            if (other.contains(' ')) names_.inFull << other;
        for (const QString& surname : std::as_const(names_.surnames))
            for (const QString& callName : std::as_const(names_.callNames))
                if (!names_.inFull.contains(joined(callName, surname)))
                    names_.inFull << joined(callName, surname);
        return std::move(names_);
    }

private:
    static QStringList takeNicknamesFrom(QString& given) {
        static const QRegularExpression quoted(
            R"(["“„«(]\s*([^"“”«»()]+?)\s*["“”»)]|(?<!\S)['‘]([^'’]+)['’](?!\S))");
        QStringList nicknames;
        if (std::ranges::all_of(given, [](QChar each) { return each.isLetter() || each == ' '; })) return {};
        for (const QRegularExpressionMatch& match : quoted.globalMatch(given))
            nicknames << match.captured(match.lastCapturedIndex());
        given.remove(quoted);
        return nicknames;
    }

    /// The first word that is neither a title nor an initial, and any that a star marks as the one in use.
    void takeCallNames(const QString& given, const QString& title = {}) {
        bool hasFirst = false;
        for (QString word : given.split(' ', Qt::SkipEmptyParts)) {
            const bool isInUse = word.endsWith('*');
            word.remove('*').remove(',');
            if (word.size() < 2 || word.endsWith('.') || title.split(' ').contains(word)) continue;
            if (isInUse || !std::exchange(hasFirst, true)) addOnce(names_.callNames, word);
        }
    }

    void takeAlias(QString alias) {
        alias = alias.remove('/').remove('"').simplified();
        addOther(alias);
        if (!alias.contains(' ')) takeCallNames(alias);
    }

    /// MyHeritage gives the surname alone, and others the whole name.
    void takeMarriedName(const QString& written) {
        QString surname = written.contains('/') ? written.section('/', 1, 1) : written;
        for (const QString& start : {given_, names_.callNames.value(0)})
            if (surname.startsWith(start + ' ')) surname.remove(0, start.size());
        if (isPlaceholder(surname)) return;
        addOnce(names_.surnames, surname.trimmed());
        addOther(joined(given_, surname.trimmed()));
    }

    void addOther(const QString& name) {
        if (name != names_.name) addOnce(names_.others, name);
    }

    Names names_;
    QString given_;  ///< of the first name
};

}  // namespace

Names namesIn(const Line& individual) {
    NameReader reader;
    for (const Line& line : individual.below)
        if (line.tag == "NAME") reader.takeName(line);
    for (const Line& line : individual.below) reader.takeExtra(line);
    return std::move(reader).finish();
}

}  // namespace likeness::gedcom
