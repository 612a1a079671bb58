#include "core/photos/tags/dates.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>

#include "core/photos/tags/sources.h"

namespace likeness::photos {
namespace {

using Dates = QList<QDateTime>;

constexpr int kFirstPhotographYear = 1826;
constexpr int kFirstHomeScannerYear = 1995;
constexpr qint64 kWidestZoneSeconds = 14 * 3600;

Dates validDates(const QStringList& texts) {
    Dates dates;
    for (const QString& text : texts)
        if (const QDateTime date = parseDate(text); date.isValid()) dates << date;
    return dates;
}

/// Whether the date is one of `others`, perhaps read in another time zone.
bool repeatsAny(const QDateTime& date, const Dates& others) {
    return std::ranges::any_of(
        others, [&](const QDateTime& other) { return std::abs(date.secsTo(other)) <= kWidestZoneSeconds; });
}

bool isPossible(const QDateTime& date) {
    static const Dates unsetClocks = validDates({"1899-12-30", "1904", "1970", "1980", "2000"});
    return date.date().year() >= kFirstPhotographYear && !unsetClocks.contains(date) &&
           date <= QDateTime::currentDateTimeUtc().addSecs(kWidestZoneSeconds);
}

bool isScan(const TagSources& sources) {
    static const QRegularExpression scanner(
        R"(scan|perfection|fastfoto|silverfast|opticfilm|plustek|noritsu|pakon|frontier|\bSP-?(500|\d{4})\b|)"
        R"((desk|office|laser)jet|\benvy\b|pixma|workforce|\b(MFC|DCP)-|\bM[GPX]\d{3,4} series|\b(FF|GT|XP|ET|WF)-\d{3,4})",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression fromFilmOrPaper("/(negativeFilm|positiveFilm|print)$");
    const QHash<QString, QString>& tags = sources.embedded.tags;
    const int fileSource = tags.value("FileSource", sources.xmpText("exif:FileSource")).toInt();
    return fileSource == 1 || fileSource == 2 ||
           sources.xmpText("Iptc4xmpExt:DigitalSourceType").contains(fromFilmOrPaper) ||
           QStringList{sources.camera(), tags.value("Software"), sources.xmpText("xmp:CreatorTool")}
               .join('\n')
               .contains(scanner);
}

/// EXIF writes the satellite's time as three fractions: "7/1 30/1 1400/100".
QString gpsDateText(const QHash<QString, QString>& tags) {
    QString text = tags.value("GPSDateStamp");
    if (text.isEmpty()) return {};
    for (const QString& fraction : tags.value("GPSTimeStamp").split(' ', Qt::SkipEmptyParts))
        text += ' ' + QString::number(fraction.section('/', 0, 0).toUInt() /
                                      std::max(1U, fraction.section('/', 1).toUInt()));
    return text;
}

}  // namespace

QDateTime parseDate(const QString& text) {
    static const QRegularExpression pattern(
        R"(^\s*(\d{4})(?:[-:/. ]?(\d\d?)(?:[-:/. ]?(\d\d?)(?:[T: _]+(\d\d?)[-:. ]?(\d\d?)(?:[:. ]?(\d\d?))?)?)?)?(?!\d))");
    const QRegularExpressionMatch match = pattern.match(text);
    const auto part = [&](int index, int absent) {
        return match.capturedLength(index) > 0 ? match.captured(index).toInt() : absent;
    };
    const QDate date(part(1, 0), part(2, 1), part(3, 1));
    const QTime time(part(4, 0) % 24, part(5, 0), part(6, 0));
    if (!date.isValid() || !time.isValid()) return {};
    return QDateTime(date, time, QTimeZone::utc()).toUTC();
}

QDateTime dateFromSeconds(qint64 seconds) {
    constexpr qint64 kYear9000 = 221'845'392'000;
    if (seconds < -kYear9000 || seconds > kYear9000) return {};
    return QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::utc()).toUTC();
}

QDateTime takeoutDate(const QByteArray& json) {
    const QJsonDocument document = QJsonDocument::fromJson(json);
    const auto timeAt = [&](QStringView key) {
        bool isNumber = false;
        const qint64 seconds = document[key][u"timestamp"].toVariant().toLongLong(&isNumber);
        return isNumber ? dateFromSeconds(seconds) : QDateTime();
    };
    const QDateTime taken = timeAt(u"photoTakenTime");
    const QDateTime uploaded = timeAt(u"creationTime");
    return uploaded.isValid() && std::abs(taken.secsTo(uploaded)) < 60 ? QDateTime() : taken;
}

QDateTime captureDate(const TagSources& sources, const QDateTime& fromTakeout) {
    const QHash<QString, QString>& tags = sources.embedded.tags;
    const auto own = [&](const char* name) { return xmp::text(sources.embeddedXmp.properties(), name); };
    const auto beside = [&](const char* name) { return sources.sidecarText(name); };
    const Dates original = validDates(
        {tags.value("DateTimeOriginal"), own("exif:DateTimeOriginal"), own("photoshop:DateCreated"),
         tags.contains("DateCreated") ? tags["DateCreated"] + ' ' + tags.value("TimeCreated") : ""});
    const Dates digitised =
        validDates({tags.value("DateTimeDigitized"), own("exif:DateTimeDigitized"), own("xmp:CreateDate")});
    const Dates sidecarDigitised = validDates({beside("exif:DateTimeDigitized"), beside("xmp:CreateDate")});

    // A sidecar's date overrides the photo's, unless it is a mere copy that is less exact or ranks lower.
    Dates candidates = validDates({beside("exif:DateTimeOriginal"), beside("photoshop:DateCreated")});
    if (fromTakeout.isValid() && !repeatsAny(fromTakeout, original + digitised)) candidates << fromTakeout;
    for (const QDateTime& date : sidecarDigitised)
        if (!repeatsAny(date, original + digitised)) candidates << date;
    candidates << original;
    // Where a capture date is stated, even an absurd one, the file was made on another day.
    if (original.isEmpty())
        candidates << digitised << validDates({gpsDateText(tags), sources.xmpText("exif:GPSTimeStamp")});

    Dates scanDays;
    if (isScan(sources)) {
        scanDays =
            digitised.isEmpty() && sidecarDigitised.isEmpty() ? original : digitised + sidecarDigitised;
        scanDays.removeIf([](const QDateTime& date) { return date.date().year() < kFirstHomeScannerYear; });
    }
    for (const QDateTime& date : candidates) {
        const bool beforeScan = std::ranges::all_of(
            scanDays, [&](const QDateTime& scanned) { return date.secsTo(scanned) > kWidestZoneSeconds; });
        if (beforeScan && isPossible(date)) return date;
    }
    return {};
}

QDateTime captureDate(const TagSources& sources, const QString& path) {
    return captureDate(sources, takeoutDate(readSidecars(path, FileKind::TakeoutSidecar).value(0)));
}

}  // namespace likeness::photos
