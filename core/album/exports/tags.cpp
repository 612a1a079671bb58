#include "core/album/exports/tags.h"

#include <QCryptographicHash>

namespace likeness::exports {

std::map<people::PhotoId, TaggedFaces> taggedFaces(
    const Job& job, const std::function<QRectF(const library::Face&)>& areaOf,
    const std::function<QString(const people::Person&)>& nameOf) {
    const library::Catalog& catalog = *job.album.catalog;
    std::map<QString, int> bearers;
    const auto key = [](const people::Person& person) {
        return QString::fromStdString(person.name).normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    for (const people::Person& person : job.album.result->people) ++bearers[key(person)];

    std::map<people::PhotoId, TaggedFaces> faces;
    for (const people::Person& person : job.album.result->people) {
        if (person.name.empty()) continue;
        const QString name = nameOf(person);
        const QByteArray identity =
            catalog.ids.value(0).toUtf8() + QByteArray::fromStdString(person.identity);
        const QString contact =
            bearers[key(person)] > 1
                ? QCryptographicHash::hash(identity, QCryptographicHash::Sha1).toHex().left(16)
                : "";
        for (const people::Moment& moment : person.timeline) {
            if (!moment.confirmedMember && !job.options.guessedNames) continue;
            const library::Face& face = catalog.faces.at(moment.face);
            faces[face.photo].push_back({{name, areaOf(face), contact}, !moment.confirmedMember});
        }
    }
    return faces;
}

std::optional<photos::SidecarContent::Date> taggedDate(const people::PhotoDate& date,
                                                       const Options& options) {
    const auto day = [](people::Seconds time) { return QDateTime::fromSecsSinceEpoch(time).toUTC().date(); };
    const people::DateRange range = date.range.widest();
    if (range.isOpen()) return {};  // XMP cannot say "before", and any day would be a made-up one
    if (date.source == people::DateSource::Estimate && options.estimatedYears)
        return {{day(range.from), day(range.to), date.best,
                 QString("estimated: about %1 (%2 to %3)").arg(date.best).arg(date.from()).arg(date.to()),
                 true}};
    // A folder's name must not replace a camera's date, nor "Grandpa 1920-1995" date anything, in a program
    // that cannot show where a date came from.
    constexpr int kMostYearsInPath = 10;
    const bool pathWillDo = !date.captureRefuted && date.to() - date.from() < kMostYearsInPath;
    if (date.source == people::DateSource::Said || (date.source == people::DateSource::Path && pathWillDo))
        return {{day(range.from), day(range.to), date.range.firstYear(),
                 QString::fromStdString(date.range.text()), false}};
    return {};
}

}  // namespace likeness::exports
