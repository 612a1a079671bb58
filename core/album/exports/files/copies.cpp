// Every photo as a file of its own, under a name that says what it shows.
#include <QObject>

#include "core/album/exports/files/loose_files.h"
#include "core/album/exports/parts.h"
#include "core/album/exports/wording.h"
#include "core/photos/name_words.h"

namespace likeness::exports {
namespace {

/// "Ada, Bo and Cy", or "Ada, Bo, Cy and 9 others".
QString namesInFileName(QStringList names, const languages::Language& language) {
    constexpr int kMostNames = 4;
    if (names.size() > kMostNames) {
        const int others = int(names.size()) - (kMostNames - 1);
        names = names.first(kMostNames - 1) << language.translate("Album", "%n other(s)", nullptr, others);
    }
    if (names.size() < 2) return names.value(0);
    const QString last = names.takeLast();
    return language.translate("Album", "%1 and %2").arg(names.join(", "), last);
}

QString captionInFileName(const QString& caption) {
    constexpr int kLongest = 60;
    QString words = caption.simplified();
    if (words.size() > kLongest) {
        const qsizetype space = words.lastIndexOf(' ', kLongest);
        words.truncate(space > 0 ? space : kLongest - int(words[kLongest].isLowSurrogate()));
    }
    while (words.endsWith('.') || words.endsWith(',')) words.chop(1);
    return words;
}

/// It never holds a guess: a scan takes the year in a file's name as stated, and so would a person.
QString readableStem(const Job& job, const library::Photo& photo, const QStringList& names,
                     const std::vector<const people::Person*>& named, PartNumber number) {
    const people::PhotoDate date = dateOf(job.album, photo);
    const QString when = date.isStated() ? QString::fromStdString(date.range.text()) : QString();
    QStringList words{
        namesInFileName(names, job.options.language),
        captionInFileName(names.isEmpty() ? captionOf(job.album, photo) : wordsFor(job.album, photo, named))};
    words.removeAll(QString());
    QString subject = words.join(" - ");
    if (subject.isEmpty()) {
        const QString stem = stemOfPart(photo.paths.front());
        subject = (when.isEmpty() ? stem : photos::withoutDate(stem, photo.dates.inPath)) +
                  stemOfPart(photo.paths.front(), number).mid(stem.size());
    }
    return fileNameFor(subject.startsWith(when) ? subject : when + ' ' + subject);
}

std::map<people::PhotoId, std::vector<const people::Person*>> confirmedPeople(const album::Snapshot& album) {
    std::map<people::PhotoId, std::vector<const people::Person*>> inPhoto;
    for (const people::Person& person : album.result->people)
        for (const people::Moment& moment : person.timeline)
            if (moment.confirmedMember)
                inPhoto[album.catalog->faces.at(moment.face).photo].push_back(&person);
    return inPhoto;
}

}  // namespace

void writeCopies(Job& job, const QString& out) {
    CopyWriter writer(job, out);
    PartNumbers numbers = numberParts(*job.album.catalog);
    auto named = confirmedPeople(job.album);
    std::vector<LooseFile> files;
    for (const auto& [id, photo] : job.album.catalog->photos) {
        const QStringList names = writer.confirmedNamesIn(photo);
        if (job.selection.shows(photo) && (!job.options.namedOnly || !names.isEmpty()))
            files.push_back({&photo, readableStem(job, photo, names, named[id], numbers[id])});
    }
    writeLooseFiles(job, writer, files);
}

}  // namespace likeness::exports
