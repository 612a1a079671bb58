#include "core/album/exports/wording.h"

#include <algorithm>

#include "core/album/exports/job.h"
#include "core/album/session/names.h"
#include "core/album/session/writings.h"
#include "core/common/dates/in_words.h"
#include "core/photos/file_kinds.h"
#include "core/photos/name_words.h"

namespace likeness::exports {
namespace {

QStringList foldedWordsOf(const QString& text) {
    return QString::fromStdString(album::writingOf(text, people::WrittenIn::FileName).words).split(' ');
}

bool onlyNames(const QString& words, const album::Family& family,
               const std::vector<const people::Person*>& named) {
    QStringList names;
    for (const people::Person* person : named) {
        const std::optional<album::MemberId> id = family.find(*person);
        if (!id) continue;
        const album::Member member = family[*id];
        names << member.name << member.otherNames;
        if (member.inTree)
            for (const std::string& name : member.inTree->foldedNames) names << QString::fromStdString(name);
    }
    static const QStringList joining{"/", "and", "with", "und", "mit", "et", "avec", "y", "con"};
    const QStringList known = foldedWordsOf(names.join(' ')) + joining;
    return std::ranges::all_of(foldedWordsOf(words),
                               [&](const QString& word) { return known.contains(word); });
}

}  // namespace

QString lifeYears(const std::optional<people::DateRange>& born, const std::optional<people::DateRange>& died,
                  const languages::Language& language) {
    const auto yearOf = [&](const people::DateRange& range) {
        return dates::inWords(range.inWholeYears(), language);
    };
    if (born && died) return yearOf(*born) + u'–' + yearOf(*died);
    if (born) return language.translate("Album", "born %1").arg(yearOf(*born));
    return died ? language.translate("Album", "died %1").arg(yearOf(*died)) : QString();
}

DistinctNames::DistinctNames(const album::Snapshot& album, const languages::Language& language)
    : family_(*album.family), language_(language) {
    for (const album::MemberId member : family_.withFaces())
        bearers_.insert(album::foldedName(QString::fromStdString(family_.personOf(member)->name)), member);
}

QString DistinctNames::of(const people::Person& person) const {
    const QString name = QString::fromStdString(person.name);
    const std::optional<album::MemberId> member = family_.find(person);
    return member ? distinct(name, *member) : name;
}

QString DistinctNames::of(album::MemberId member) const {
    return distinct(family_[member].name, member);
}

QString DistinctNames::distinct(const QString& name, album::MemberId member) const {
    const QString folded = album::foldedName(name);
    if (bearers_.count(folded) == bearers_.count(folded, member)) return name;
    // One year with its word, since a scan would take "1934–1987" in a file's name for the photo's date.
    const std::optional<people::DateRange> born = family_.birthOf(member);
    const QString year = lifeYears(born, born ? std::nullopt : family_.deathOf(member), language_);
    return year.isEmpty() ? name : name + " (" + year + ')';
}

QString wordsFor(const album::Snapshot& album, const library::Photo& photo,
                 const std::vector<const people::Person*>& named) {
    QString caption = captionOf(album, photo).trimmed();
    // Somebody who removed a caption wants none.
    if (!caption.isEmpty() || album.result->captions.contains(photo.id)) return caption;
    for (const QString& path : photo.paths)
        if (QString words = photos::wordsInName(photos::stemOf(path.section('/', -1)), photo.dates.inPath);
            !words.isEmpty() && !onlyNames(words, *album.family, named))
            return words;
    return {};
}

}  // namespace likeness::exports
