#include "core/photos/tags/keywords.h"

#include <QRegularExpression>

#include <algorithm>

#include "core/photos/tags/edits.h"
#include "core/photos/tags/sources.h"

namespace likeness::photos {
namespace {

constexpr qsizetype kMostWords = 500;
constexpr qsizetype kLongestWord = 200;

QString tidyWord(const QString& word) {
    return word.left(kLongestWord).simplified().normalized(QString::NormalizationForm_C);
}

void addWord(QStringList& words, const QString& word) {
    if (!word.isEmpty() && words.size() < kMostWords && !words.contains(word, Qt::CaseInsensitive))
        words << word;
}

/// The lists of the first sidecar that has any of them, or else those of the photo itself.
QStringList listed(const TagSources& sources, std::initializer_list<const char*> properties,
                   const QStringList& inOlderTags = {}) {
    const auto listedIn = [&](const xmp::Packet& packet) {
        QStringList words;
        for (const char* property : properties)
            words << xmp::texts(packet.properties(), property).mid(0, kMostWords);
        return words;
    };
    for (const xmp::Packet& sidecar : sources.sidecars)
        for (const char* property : properties)
            if (xmp::has(sidecar.properties(), property) || isDigiKams(sidecar)) return listedIn(sidecar);
    return listedIn(sources.embeddedXmp) + listedIn(sources.olderTags) + inOlderTags;
}

/// Each keyword with its branches, from the top. Lightroom parts them with '|', digiKam and Windows with '/'.
QList<QStringList> keywordPaths(const TagSources& sources) {
    static const QRegularExpression separator(R"(\||(?<!\d)/|/(?!\d))");
    QList<QStringList> paths;
    for (const QString& list :
         listed(sources,
                {"lr:hierarchicalSubject", "digiKam:TagsList", "MicrosoftPhoto:LastKeywordXMP", "dc:subject"},
                {sources.embedded.tags.value("XPKeywords")}))
        for (const QString& keyword : list.split(';')) {
            QStringList path = keyword.split(separator);
            std::ranges::transform(path, path.begin(), tidyWord);
            path.removeAll(QString());
            if (!path.isEmpty() && paths.size() < kMostWords) paths << path;
        }
    return paths;
}

QRegularExpression branchCalled(const QString& words) {
    return QRegularExpression(
        R"(^[\W\d_]*(?:)" + words + R"()\W*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
}

}  // namespace

void addNames(QStringList& names, const QStringList& more) {
    for (const QString& name : more)
        if (!name.contains(kGuessMark) && !standsForNobody(name.trimmed())) addWord(names, tidyWord(name));
}

Keywords keywordsOf(const TagSources& sources) {
    static const auto ofPeople = branchCalled(
        "people|persons?|names|faces|who|personen|leute|menschen|personnes|gens|personas|gente|persone|"
        "personer");
    static const auto ofPlaces =
        branchCalled("places?|locations?|where|orte?|lieux?|lugar(?:es)?|luoghi|plaatsen");
    // Programs keep their own marks under these.
    static const auto ofPrograms = branchCalled("darktable|digikam_internal_tags");

    Keywords found;
    addNames(found.people, listed(sources, {"Iptc4xmpExt:PersonInImage"}) + sources.takeout.people);
    const QList<QStringList> paths = keywordPaths(sources);
    // A flat list repeats the words of the tree, which has already told what they are.
    QStringList sorted;
    for (const QStringList& path : paths)
        sorted << (path.front().contains(ofPlaces) || path.front().contains(ofPrograms)
                       ? path
                       : path.mid(0, path.size() - 1));
    for (const QStringList& path : paths) {
        if (path.front().contains(ofPlaces) && path.size() - 1 > found.places.size())
            found.places = QStringList(path.rbegin(), path.rend() - 1);
        if (sorted.contains(path.back())) continue;
        const bool isPerson = path.size() > 1 && path.front().contains(ofPeople);
        addNames(isPerson ? found.people : found.others, {path.back()});
    }
    found.others.removeIf(
        [&](const QString& word) { return found.people.contains(word, Qt::CaseInsensitive); });
    return found;
}

}  // namespace likeness::photos
