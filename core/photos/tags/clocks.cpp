#include "core/photos/tags/clocks.h"

#include <QRegularExpression>

#include "core/photos/tags/sources.h"

namespace likeness::photos {

bool isSlideCopiersWord(const QString& description) {
    static const QRegularExpression word(R"(^((film|slide|photo) )?scanner$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return description.contains(word);
}

bool isScan(const TagSources& sources) {
    static const QRegularExpression scanner(
        R"(scan|\bGCMC\b|\bRODFS|wolverine|reflecta|primefilm|pacific image|magnasonic|)"
        R"(perfection|fastfoto|silverfast|opticfilm|plustek|noritsu|pakon|frontier|\bSP-?(500|\d{4})\b|)"
        R"((desk|office|laser)jet|\benvy\b|pixma|workforce|\b(MFC|DCP)-|\bM[GPX]\d{3,4} series|\b(FF|GT|XP|ET|WF)-\d{3,4})",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression fromFilmOrPaper("/(negativeFilm|positiveFilm|print)$");
    const QHash<QString, QString>& tags = sources.embedded.tags;
    const int fileSource = tags.value("FileSource", sources.xmpText("exif:FileSource")).toInt();
    return fileSource == 1 || fileSource == 2 || isSlideCopiersWord(tags.value("ImageDescription")) ||
           sources.xmpText("Iptc4xmpExt:DigitalSourceType").contains(fromFilmOrPaper) ||
           QStringList{sources.camera(), tags.value("Software"), sources.xmpText("xmp:CreatorTool")}
               .join('\n')
               .contains(scanner);
}

bool knowsItsZone(const TagSources& sources) {
    static const QRegularExpression phone(R"(iphone|ipad|pixel|galaxy|\bSM-)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression zone(R"(^[-+]\d\d:\d\d$)");
    const QString offset = sources.embedded.tags.value("OffsetTimeOriginal");
    return offset.contains(zone) && (sources.camera().contains(phone) || !offset.endsWith("00:00"));
}

bool isUnsetClock(const QDateTime& time, bool byCamera) {
    constexpr qint64 kHour = 3600;
    constexpr qint64 kMonth = kHour * 24 * 31;
    // Many cameras start on New Year's Day of the year in which they were built, and so does many a party.
    constexpr qint64 kFirstPicturesSeconds = 600;

    const auto startsAt = [&](const char* start, qint64 before, qint64 after) {
        const qint64 running = parseDate(start).first.secsTo(time);
        return running >= -before && running < (byCamera ? kMonth : after);
    };
    // Zero is another hour in each zone, and a person who types a year's first day leaves it at noon.
    const qint64 zones = byCamera || time.time() != QTime(12, 0) ? kWidestZoneSeconds : 0;
    return startsAt("1899-12-30", 0, kHour) || startsAt("1904", zones, zones) ||
           startsAt("1970", zones, zones) || startsAt("1980", 0, kHour) || startsAt("2000", 0, kHour) ||
           (byCamera && time.date().dayOfYear() == 1 &&
            QTime(0, 0).secsTo(time.time()) < kFirstPicturesSeconds);
}

bool isFileTime(const QDateTime& time, const QDateTime& fileTime) {
    constexpr qint64 kZoneStep = 900;
    constexpr qint64 kRounding = 2;  // FAT keeps even seconds
    const qint64 apart = std::abs(time.secsTo(fileTime));
    // An earlier time was typed by somebody, and the file's was then set from it.
    return fileTime.isValid() && time.date().year() >= kFirstHomeScannerYear && apart <= kWidestZoneSeconds &&
           (apart + kRounding) % kZoneStep <= 2 * kRounding;
}

}  // namespace likeness::photos
