#include "core/guests/family/letter.h"

#include <QIODevice>
#include <QJsonArray>

#include <set>

#include "core/album/exports/destination.h"
#include "core/album/exports/presence.h"
#include "core/common/io/failure.h"
#include "core/guests/family/face_pictures.h"
#include "core/guests/family/party.h"
#include "core/guests/server/guest_list.h"
#include "core/guests/server/page.h"

namespace likeness::guests {
namespace {

using people::FaceId;
using FaceIds = std::vector<FaceId>;

FaceIds facesWithoutName(const people::Result& result) {
    FaceIds faces;
    for (const people::Answerer& answerer : result.answerers)
        faces.insert(faces.end(), answerer.unknown.begin(), answerer.unknown.end());
    for (const people::Person& person : result.people)
        if (person.name.empty() && !person.bystander) faces.push_back(person.anchor);
    return faces;
}

FaceIds facesWithoutDate(const people::Result& result, const album::Album& album) {
    FaceIds faces;
    for (const people::Statement& statement : album.log())
        if (const auto* said = statement.as<people::Dating>(); said && statement.isAnswer() && !said->date)
            faces.push_back(said->shown);
    // Dates far apart in a life tell the most about the photos between them.
    for (const double place : {0.5, 0.0, 1.0, 0.25, 0.75, 0.125, 0.375, 0.625, 0.875})
        for (const people::Person& person : result.people)
            if (!person.bystander)
                faces.push_back(
                    person.timeline[qRound(place * static_cast<double>(person.timeline.size() - 1))].face);
    return faces;
}

QString dataUrlOf(const QByteArray& jpeg) {
    return "data:image/jpeg;base64," + QString::fromLatin1(jpeg.toBase64());
}

QJsonObject embeddedSide(FacePictures& pictures, const library::Catalog& catalog, FaceId face) {
    const FaceSource source = FaceSource::of(catalog, face);
    QJsonObject side{
        {"face", qint64(face)},
        // It tells the face from another of its number, as in a copy of the library that was scanned on.
        {"check", qChecksum(catalog.faces.at(face).firstBox())},
        {"picture", dataUrlOf(pictures.portrait(source))}};
    try {
        side["whole"] = dataUrlOf(pictures.wholePhoto(source));
    } catch (const io::Failure&) {
        side.remove("whole");  // its drive is unplugged, and the face alone must do
    }
    return side;
}

}  // namespace

LetterQuestions chooseLetterQuestions(album::Album& album, const QString& recipient) {
    const library::Catalog& catalog = album.catalog();
    const std::shared_ptr<const people::Result> result = album.engine().result();
    std::set<FaceId> named;
    std::set<people::PhotoId> dated;
    const std::string answerer = recipient.toStdString();
    for (const people::Statement& statement : album.log()) {
        if (statement.answerer != answerer || !statement.isAnswer()) continue;
        if (statement.as<people::Naming>() || statement.as<people::Unrecognised>())
            named.insert(statement.faces().front());
        if (const auto* said = statement.as<people::Dating>())
            dated.insert(said->photos.begin(), said->photos.end());
    }
    const auto presentPhotoOf = [&](FaceId face) -> const library::Photo* {
        if (!catalog.faces.contains(face) || std::ranges::count(result->ignored, face) > 0) return nullptr;
        const library::Photo& photo = catalog.photos.at(catalog.faces.at(face).photo);
        return photo.missing ? nullptr : &photo;
    };
    LetterQuestions questions;
    for (const FaceId face : facesWithoutName(*result))
        if (questions.toName.size() < LetterQuestions::kMostToName && presentPhotoOf(face) &&
            named.insert(face).second)
            questions.toName.push_back(face);
    for (const FaceId face : facesWithoutDate(*result, album)) {
        if (questions.toDate.size() == LetterQuestions::kMostToDate) break;
        const library::Photo* photo = presentPhotoOf(face);
        if (photo && !result->dateOf(photo->id, photo->dates).isStated() && dated.insert(photo->id).second)
            questions.toDate.push_back(face);
    }
    return questions;
}

LetterQuestions writeLetter(const album::Snapshot& album, LetterQuestions questions, const QString& recipient,
                            const QString& workerProgram, const QString& file, bool replace,
                            const std::stop_token& stop) {
    exports::requireSomePhoto(*album.catalog);
    for (FaceIds* faces : {&questions.toName, &questions.toDate})
        std::erase_if(*faces, [&](FaceId face) { return !exports::isFacePresent(*album.catalog, face); });
    if (questions.size() == 0)
        throw io::Failure(
            QObject::tr("No face is left for %1 to name, and no photo to date.").arg(recipient));
    exports::saveExport(exports::PhotoFolders(*album.catalog), file, replace, [&](QIODevice& page) {
        FacePictures pictures(album.libraryFile, workerProgram);
        QJsonArray list;
        for (const auto& [kind, faces] :
             {std::pair("who", questions.toName), std::pair("when", questions.toDate)})
            for (const FaceId face : faces) {
                if (stop.stop_requested()) throw io::Failure(QObject::tr("The letter was cancelled."));
                list << QJsonObject{{"kind", kind}, {"face", embeddedSide(pictures, *album.catalog, face)}};
            }
        QStringList names;
        for (const people::Person& person : album.result->people)
            if (!person.name.empty()) names << QString::fromStdString(person.name);
        names.removeDuplicates();
        page.write(letterPage({{"letter", QString::fromLatin1(newSecret())},
                               {"library", album.catalog->ids.value(0)},
                               {"recipient", recipient},
                               {"names", QJsonArray::fromStringList(names)},
                               {"questions", list}}));
    });
    return questions;
}

QString recipientNamed(const QString& typed, const people::Result& result) {
    const QString name = tidyName(typed);
    for (const QString& earlier : answererNames(result))
        if (earlier.compare(name, Qt::CaseInsensitive) == 0) return earlier;
    if (name.isEmpty() || name.size() > Limits().nameLength)
        throw io::Failure(QObject::tr("Give a name of up to %1 letters.").arg(Limits().nameLength));
    return name;
}

}  // namespace likeness::guests
