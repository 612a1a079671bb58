#include "core/photos/tags/dates.h"

#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>

#include "core/common/dates/date_range.h"
#include "core/photos/tags/clocks.h"
#include "core/photos/tags/edits.h"
#include "core/photos/tags/sources.h"

namespace likeness::photos {
namespace {

using Dates = QList<Period>;

constexpr int kFirstPhotographYear = 1826;
constexpr int kFirstXmpYear = 2002;

QDateTime wallClock(QDate day, QTime time) {
    return QDateTime(day, time, QTimeZone::utc()).toUTC();
}

Period periodOf(QDate first, QDate last) {
    return {wallClock(first, QTime(0, 0)), wallClock(last, QTime(23, 59, 59))};
}

Dates validDates(const QStringList& texts) {
    Dates dates;
    for (const QString& text : texts)
        if (const Period date = parseDate(text); date.isValid()) dates << date;
    return dates;
}

/// Whether the date is one of `others`, perhaps read in another time zone.
bool repeatsAny(const Period& date, const Dates& others) {
    return std::ranges::any_of(others, [&](const Period& other) {
        return std::abs(date.first.secsTo(other.first)) <= kWidestZoneSeconds;
    });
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

/// The dates in the photo's own file.
struct OwnDates {
    Dates original;
    Dates digitised;
    Dates modified;

    explicit OwnDates(const TagSources& sources) {
        const QHash<QString, QString>& tags = sources.embedded.tags;
        const auto inXmp = [&](const char* name) {
            return xmp::text(sources.embeddedXmp.properties(), name);
        };
        original = validDates(
            {tags.value("DateTimeOriginal"), inXmp(kOriginalDate), inXmp(kCreatedDate),
             tags.value("CreationTime"),
             tags.contains("DateCreated") ? tags["DateCreated"] + ' ' + tags.value("TimeCreated") : ""});
        digitised = validDates(
            {tags.value("DateTimeDigitized"), inXmp("exif:DateTimeDigitized"), inXmp("xmp:CreateDate")});
        modified = validDates({tags.value("DateTime"), inXmp("xmp:ModifyDate")});
    }
};

/// Likeness writes "1961" as a day of that year, and notes the days that it means.
Period daysMeantIn(const xmp::Packet& packet) {
    for (const Edit& edit : recordedEdits(packet)) {
        const Period days = periodOf(QDate::fromString(edit.detail.section('/', 0, 0), Qt::ISODate),
                                     QDate::fromString(edit.detail.section('/', 1), Qt::ISODate));
        if (days.isValid() && days.first < days.last && stillHolds(edit, packet, kOriginalDate)) return days;
    }
    return {};
}

/// The capture dates that a sidecar states, without those that a program filled in for want of one.
Dates statedIn(const xmp::Packet& sidecar, const OwnDates& own, const QDateTime& fileTime) {
    if (const Period days = daysMeantIn(sidecar); days.isValid()) return {days};
    const xmp::Node properties = sidecar.properties();
    Dates dates = validDates({xmp::text(properties, kOriginalDate), xmp::text(properties, kCreatedDate)});
    dates.removeIf([&](const Period& date) {
        if (!date.isExact() || (own.original + own.digitised).contains(date)) return false;
        // darktable's file time outlives the file's own, which copying changes. A person types no seconds.
        const bool byDarktable = xmp::has(properties, "darktable:xmp_version") && own.original.isEmpty() &&
                                 date.first.date().year() >= kFirstHomeScannerYear &&
                                 date.first.time().second() != 0;
        return byDarktable || isFileTime(date.first, fileTime) || own.modified.contains(date);
    });
    return dates;
}

/// Every date that may be the capture date, the one that counts most first.
Dates candidateDates(const TagSources& sources, const OwnDates& own, const Dates& sidecarCreated) {
    Dates dates;
    for (const xmp::Packet& sidecar : sources.sidecars) dates << statedIn(sidecar, own, sources.fileTime);
    if (const Period google{sources.takeout.taken, sources.takeout.taken};
        google.isValid() && !repeatsAny(google, own.original + own.digitised))
        dates << google;
    const auto addOwn = [&](const Dates& more) {
        for (const Period& date : more)
            if (!sources.camera().isEmpty() || !date.isExact() || !isFileTime(date.first, sources.fileTime))
                dates << date;
    };
    if (const Period days = daysMeantIn(sources.embeddedXmp); days.isValid()) return dates << days;
    addOwn(own.original);
    // Where a capture date is stated, even an absurd one, the file was made on another day.
    if (!own.original.isEmpty()) return dates;
    addOwn(own.digitised +
           validDates({gpsDateText(sources.embedded.tags), sources.xmpText("exif:GPSTimeStamp")}));
    // A sidecar's day of creation is its own, unless it copies a camera's tags or is older than sidecars.
    for (const Period& date : sidecarCreated)
        if (date.first.date().year() < kFirstXmpYear || !sources.sidecarText("tiff:Model").isEmpty())
            dates << date;
    return dates;
}

bool isPossible(const Period& date, bool byCamera) {
    const int year = date.first.date().year();
    return year >= kFirstPhotographYear && date.first != estimatedDate(year) &&
           date.first <= QDateTime::currentDateTimeUtc().addSecs(kWidestZoneSeconds) &&
           !(date.isExact() && isUnsetClock(date.first, byCamera));
}

}  // namespace

Period parseDate(const QString& text) {
    static const QRegularExpression pattern(
        R"(^\s*(\d{4})(?:[-:/. ]?(\d\d?)(?:[-:/. ]?(\d\d?)(?:[T: _]+(\d\d?)[-:. ]?(\d\d?)(?:[:. ]?(\d\d?))?)?)?)?(?!\d))");
    const QRegularExpressionMatch match = pattern.match(text);
    const auto part = [&](int index) { return match.captured(index).toInt(); };
    const auto days = dates::DateRange::of(part(1), part(2), part(2) == 0 ? 0 : part(3));
    if (!days || part(1) == 0) return {};
    const QDate first = dateFromSeconds(days->from).date();
    if (!days->isWithinDay() || match.capturedLength(4) == 0)
        return periodOf(first, dateFromSeconds(days->to).date());
    const QTime time(part(4) % 24, part(5), part(6));
    return time.isValid() ? Period{wallClock(first, time), wallClock(first, time)} : Period();
}

QDateTime dateFromSeconds(qint64 seconds) {
    constexpr qint64 kYear9000 = 221'845'392'000;
    if (seconds < -kYear9000 || seconds > kYear9000) return {};
    return QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::utc()).toUTC();
}

QDateTime estimatedDate(int year) {
    return wallClock(QDate(year, 7, 1), QTime(11, 11, 11));
}

Capture captureOf(const TagSources& sources) {
    const OwnDates own(sources);
    const Dates sidecarCreated =
        validDates({sources.sidecarText("exif:DateTimeDigitized"), sources.sidecarText("xmp:CreateDate")});
    const bool scan = isScan(sources);
    Dates scanDays;
    if (scan) {
        scanDays = own.digitised.isEmpty() ? own.original + sidecarCreated : own.digitised + sidecarCreated;
        scanDays.removeIf([](const Period& date) {
            return date.first.date().year() < kFirstHomeScannerYear || !date.isExact();
        });
    }
    const QHash<QString, QString>& tags = sources.embedded.tags;
    const bool freeClock = !scan && !sources.camera().isEmpty() && !tags.contains("GPSDateStamp") &&
                           !tags.contains("GPSLatitude") && !knowsItsZone(sources);
    // Somebody who corrects a date leaves the time of digitising as it was.
    const Dates byCamera = own.digitised.isEmpty() ? own.original.mid(0, 1) : own.digitised;

    Capture capture;
    Dates unset;
    for (const Period& date : candidateDates(sources, own, sidecarCreated)) {
        const bool beforeScan = std::ranges::all_of(scanDays, [&](const Period& scanned) {
            return date.first.secsTo(scanned.first) > kWidestZoneSeconds &&
                   date.first.date() != scanned.first.date();
        });
        // IPTC repeats a clock's day without its time.
        if (!isPossible(date, freeClock && byCamera.contains(date)))
            unset << date;
        else if (!beforeScan || (date.first.date() == date.last.date() && repeatsAny(date, unset)))
            continue;
        // A date that counts less may still make the first more exact.
        else if (!capture.taken.isValid() ||
                 (capture.taken.first <= date.first && date.last <= capture.taken.last))
            capture.taken = date;
    }
    // Windows notes when it took a picture in from a scanner or a camera.
    const Period acquired = parseDate(sources.xmpText("MicrosoftPhoto:DateAcquired"));
    if (!scanDays.isEmpty())
        capture.scanned = scanDays.front().first.date();
    else if (!capture.taken.isValid() && acquired.isValid())
        capture.scanned = acquired.first.date();
    else if (!capture.taken.isValid())
        capture.scanned =
            (sources.takeout.uploaded.isValid() ? sources.takeout.uploaded : sources.fileTime).date();
    return capture;
}

}  // namespace likeness::photos
