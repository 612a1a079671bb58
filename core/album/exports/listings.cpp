// The JSON and CSV exports.
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "core/album/exports/job.h"
#include "core/album/exports/parts.h"
#include "core/common/io/csv_writer.h"

namespace likeness::exports {
namespace {

QVariant orNull(const QString& text) {
    return text.isEmpty() ? QVariant() : text;
}

QVariant takenText(const library::Photo& photo, const people::PhotoDate& date) {
    const bool isDisputed = photo.dates.dispute && date.source != people::DateSource::Metadata;
    return date.captureRefuted || isDisputed ? QVariant()
                                             : orNull(photo.taken.toString("yyyy-MM-ddThh:mm:ss"));
}

QVariant statedText(const people::PhotoDate& date) {
    return date.isStated() ? QString::fromStdString(date.range.text()) : QVariant();
}

QVariant sourceText(const people::PhotoDate& date) {
    switch (date.source) {
        case people::DateSource::Metadata:
            return "metadata";
        case people::DateSource::Path:
            return "path";
        case people::DateSource::Said:
            return "said";
        case people::DateSource::Estimate:
            return "estimate";
        case people::DateSource::Unknown:
            break;
    }
    return {};
}

QJsonValue yearJson(const people::PhotoDate& date) {
    if (!date.isKnown()) return {};
    return QJsonObject{{"best", date.best},
                       {"from", date.range.hasStart() ? date.from() : QJsonValue()},
                       {"to", date.range.hasEnd() ? date.to() : QJsonValue()},
                       {"stated", date.isStated()},
                       {"source", sourceText(date).toString()}};
}

/// Nothing where the year of "1940s" would have to be guessed.
QVariant soleYearOf(const std::optional<people::DateRange>& range) {
    const bool known = range && range->firstYear() == range->lastYear();
    return known ? range->firstYear() : QVariant();
}

QVariant rangeText(const std::optional<people::DateRange>& range) {
    return range ? QString::fromStdString(range->text()) : QVariant();
}

QVariant counted(int number) {
    return number > 0 ? number : QVariant();
}

QJsonValue partJson(const library::Photo& photo, const PartNumbers& numbers) {
    const auto number = numbers.find(photo.id);
    if (number == numbers.end()) return {};
    QJsonArray corners;
    for (const QPointF& corner : photo.part.corners)
        corners << QJsonArray{qRound(corner.x() * photo.size.width()),
                              qRound(corner.y() * photo.size.height())};
    return QJsonObject{{"page", photo.part.page + 1},
                       {"print", QJsonValue::fromVariant(counted(number->second.print))},
                       {"corners", corners.isEmpty() ? QJsonValue() : corners}};
}

QVariant originalOf(const library::Photo& photo, const QString& path) {
    return path == photo.paths.front() ? QVariant() : photo.paths.front();
}

QVariant frontOf(const library::Catalog& catalog, const library::Photo& photo) {
    return photo.backOf == 0 ? QVariant() : catalog.photos.at(photo.backOf).paths.front();
}

QVariant nameOf(const people::Person& person) {
    return orNull(QString::fromStdString(person.name));
}

people::FaceId latestOf(const people::Person& person, const Options& options) {
    return options.solo ? person.latestSolo : person.latest;
}

bool isLatestConfirmed(const people::Person& person, const Options& options) {
    return options.solo ? person.latestSoloConfirmed : person.latestConfirmed;
}

/// One object a line: easy to search, and a large library is never one tree in memory.
template <typename Items, typename ToObject>
QByteArray jsonLines(const Items& items, ToObject toObject) {
    QByteArray lines;
    for (const auto& item : items)
        lines +=
            (lines.isEmpty() ? "\n" : ",\n") + QJsonDocument(toObject(item)).toJson(QJsonDocument::Compact);
    return '[' + lines + ']';
}

QByteArray photosJson(const album::Snapshot& album, const Selection& selection) {
    struct Membership {
        people::PersonId person;
        bool confirmed;
    };
    std::unordered_map<people::FaceId, Membership> memberships;
    for (const people::Person& person : album.result->people)
        for (const people::Moment& moment : person.timeline)
            memberships[moment.face] = {person.id, moment.confirmedMember};
    std::vector<std::pair<QString, const library::Photo*>> files;
    for (const auto& [id, photo] : album.catalog->photos)
        for (const QString& path : photo.paths)
            if (selection.has(photo)) files.emplace_back(path, &photo);
    std::ranges::stable_sort(files,
                             [](const auto& one, const auto& other) { return one.first < other.first; });

    const PartNumbers numbers = numberParts(*album.catalog);
    return jsonLines(files, [&](const auto& file) {
        const auto& [path, photo] = file;
        QJsonArray faces;
        for (const people::FaceId id : photo->faces) {
            const QRect& box = album.catalog->faces.at(id).box;
            const auto member = memberships.find(id);
            const bool ignored = member == memberships.end();
            faces << QJsonObject{{"id", qint64(id)},
                                 {"box", QJsonArray{box.x(), box.y(), box.width(), box.height()}},
                                 {"person", ignored ? QJsonValue() : qint64(member->second.person)},
                                 {"confirmed", !ignored && member->second.confirmed}};
        }
        const people::PhotoDate date = dateOf(album, *photo);
        return QJsonObject{{"path", path},
                           {"width", photo->size.width()},
                           {"height", photo->size.height()},
                           {"taken", QJsonValue::fromVariant(takenText(*photo, date))},
                           {"date", QJsonValue::fromVariant(statedText(date))},
                           {"year", yearJson(date)},
                           {"caption", QJsonValue::fromVariant(orNull(captionOf(album, *photo)))},
                           {"part", partJson(*photo, numbers)},
                           {"missing", photo->missing},
                           {"copyOf", QJsonValue::fromVariant(originalOf(*photo, path))},
                           {"backOf", QJsonValue::fromVariant(frontOf(*album.catalog, *photo))},
                           {"faces", faces}};
    });
}

QJsonObject personJson(const people::Person& person, const album::Family& family, const Options& options) {
    QJsonArray faces;
    for (const people::Moment& moment : person.timeline) faces << qint64(moment.face);
    const std::optional<album::MemberId> id = family.find(person);
    const album::Member member = id ? family[*id] : album::Member();
    return {{"id", qint64(person.id)},
            {"name", QJsonValue::fromVariant(nameOf(person))},
            {"otherNames", QJsonArray::fromStringList(member.otherNames)},
            {"treeId", member.inTree ? QString::fromStdString(member.inTree->treeId) : QJsonValue()},
            {"born", QJsonValue::fromVariant(soleYearOf(person.born))},
            {"birthDate", QJsonValue::fromVariant(rangeText(person.born))},
            {"deathDate", QJsonValue::fromVariant(rangeText(person.died))},
            {"faces", faces},
            {"latest", qint64(latestOf(person, options))},
            {"latestConfirmed", isLatestConfirmed(person, options)}};
}

QJsonObject answererJson(const people::Answerer& answerer) {
    return {{"name", QString::fromStdString(answerer.name)},
            {"answers", answerer.answers},
            {"agreement", std::round(1000.0 * answerer.agreement) / 1000}};
}

}  // namespace

QByteArray toJson(const album::Snapshot& album, const Options& options) {
    const auto personObject = [&](const people::Person& person) {
        return personJson(person, *album.family, options);
    };
    const auto skippedObject = [](const library::Skipped& file) {
        return QJsonObject{{"path", file.path}, {"reason", file.reason}};
    };
    const Selection selection(album, options);
    const auto isInSomePhoto = [&](const people::Person& person) {
        return std::ranges::any_of(person.timeline, [&](const people::Moment& moment) {
            return selection.has(album.catalog->photos.at(album.catalog->faces.at(moment.face).photo));
        });
    };
    std::vector<std::reference_wrapper<const people::Person>> people;
    std::ranges::copy_if(album.result->people, std::back_inserter(people), isInSomePhoto);
    return "{\"version\":1,\n\"photos\":" + photosJson(album, selection) +
           ",\n\"people\":" + jsonLines(people, personObject) +
           ",\n\"skipped\":" + jsonLines(album.catalog->skipped, skippedObject) +
           ",\n\"answers\":" + QByteArray::number(album.answers) +
           ",\n\"answerers\":" + jsonLines(album.result->answerers, answererJson) + "}\n";
}

QByteArray toCsv(const album::Snapshot& album, const Options& options) {
    io::CsvWriter csv(
        {"person",
         "name",
         "position",
         "latest",
         "confirmed",
         "photo",
         "taken",
         "missing",
         "copy_of",
         "face",
         "x",
         "y",
         "width",
         "height",
         "date",
         "date_source",
         "estimated_year",
         "estimated_from",
         "estimated_to",
         "caption",
         "page",
         "print",
         "born",
         "order_confirmed"},
        options.forSpreadsheet ? io::CsvWriter::Reader::Spreadsheet : io::CsvWriter::Reader::Script);
    const PartNumbers numbers = numberParts(*album.catalog);
    const Selection selection(album, options);
    const auto addRows = [&](people::FaceId id, const QVariantList& firstCells,
                             const QVariantList& lastCells) {
        const library::Face& face = album.catalog->faces.at(id);
        const library::Photo& photo = album.catalog->photos.at(face.photo);
        if (!selection.has(photo)) return;
        const people::PhotoDate date = dateOf(album, photo);
        QVariantList described{statedText(date), sourceText(date)};
        described << (date.source == people::DateSource::Estimate
                          ? QVariantList{date.best, date.from(), date.to()}
                          : QVariantList(3));
        described << captionOf(album, photo);
        described << (numbers.contains(photo.id)
                          ? QVariantList{photo.part.page + 1, counted(numbers.at(photo.id).print)}
                          : QVariantList(2));
        for (const QString& path : photo.paths)
            csv.addRow(firstCells +
                       QVariantList{path, takenText(photo, date), photo.missing, originalOf(photo, path),
                                    qint64(id), face.box.x(), face.box.y(), face.box.width(),
                                    face.box.height()} +
                       described + lastCells);
    };
    for (const people::Person& person : album.result->people) {
        int position = 0;
        for (const people::Moment& moment : person.timeline) {
            const QVariant orderConfirmed = ++position == 1 ? QVariant() : moment.confirmedAfterPrevious;
            addRows(moment.face,
                    {qint64(person.id), nameOf(person), position, moment.face == latestOf(person, options),
                     moment.confirmedMember},
                    {rangeText(person.born), orderConfirmed});
        }
    }
    for (const people::FaceId face : album.result->ignored) addRows(face, QVariantList(5), QVariantList(2));
    return csv.bytes();
}

}  // namespace likeness::exports
