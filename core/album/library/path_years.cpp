#include "core/album/library/path_years.h"

#include <QHash>

#include <algorithm>
#include <set>

#include "core/people/values/chronology.h"

namespace likeness::library {
namespace {

using dates::DateRange;

/// The time by a camera's own clock, as against a date that somebody typed or a scanner's.
std::optional<dates::Seconds> cameraTimeOf(const Photo& photo) {
    const std::optional<DateRange>& captured = photo.dates.captured;
    if (photo.camera.isEmpty() || !captured || captured->from != captured->to) return {};
    return captured->from;
}

/// The numbers of four digits that stand at one place in otherwise equal names.
class NumberedNames {
public:
    explicit NumberedNames(const Catalog& catalog) {
        for (const auto& [id, year] : catalog.yearsInPaths)
            if (year.withoutFileName) numbers_[patternOf(year)];
        if (numbers_.isEmpty()) return;
        for (const auto& [id, photo] : catalog.photos)
            for (const QString& path : photo.paths) add(path);
    }

    /// The path without the year in its file's name.
    static QString patternOf(const YearInPath& year) {
        const qsizetype at = year.path.lastIndexOf(QString::number(year.read.date->firstYear()));
        return at < 0 ? year.path : QString(year.path).replace(at, kDigits, "/");
    }

    /// Whether the neighbours show that the year is the file's place in a count.
    bool isCounter(const YearInPath& year, bool isByCamera) const {
        constexpr int kFewest = 3, kMostYearsInARow = 60, kWidestGap = 20, kFirstYear = 1840;
        const std::set<int>& numbers = *numbers_.constFind(patternOf(year));
        const auto own = numbers.find(year.read.date->firstYear());
        if (own == numbers.end()) return false;
        const auto runWithin = [&](int gap) {
            auto first = own, last = own;
            while (first != numbers.begin() && *first - *std::prev(first) <= gap) --first;
            while (std::next(last) != numbers.end() && *std::next(last) - *last <= gap) ++last;
            return std::tuple(std::distance(first, last) + 1, *first, *last);
        };
        // Without a camera's date, "Ada 1961" to "Ada 1970" are her school photos.
        if (std::get<0>(runWithin(1)) >= (isByCamera ? kFewest : kMostYearsInARow)) return true;
        const auto [count, first, last] = runWithin(kWidestGap);
        return count >= kFewest && (first < kFirstYear || last > thisYear_);
    }

private:
    static constexpr int kDigits = 4;

    void add(const QString& path) {
        constexpr int kLeast = 1700, kMost = 2200;
        for (qsizetype at = path.lastIndexOf('/') + 1, end = at; at < path.size(); end = at = end + 1) {
            while (end < path.size() && path[end].isDigit()) ++end;
            const int number = end - at == kDigits ? QStringView(path).mid(at, kDigits).toInt() : 0;
            if (number < kLeast || number > kMost) continue;
            if (const auto found = numbers_.find(QString(path).replace(at, kDigits, "/"));
                found != numbers_.end())
                found->insert(number);
        }
    }

    QHash<QString, std::set<int>> numbers_;
    int thisYear_ = QDate::currentDate().year();
};

/// What the cameras' clocks show of the photos whose paths give them an earlier year.
class CameraDays {
public:
    void add(const YearInPath& year, const photos::PathDate& read, const Photo& photo) {
        const dates::Seconds day = *cameraTimeOf(photo) / dates::kSecondsInDay;
        Sitting& sitting = sittings_[{photo.camera, day}];
        sitting.hasPlainDate |= !read.mayBeNumber;
        sitting.names.insert(read.isInFileName ? NumberedNames::patternOf(year) : read.folder);
        sitting.years.insert(read.date->firstYear());
        if (!read.isInFileName) daysInFolder_[read.folder].insert(day);
    }

    /// Prints are copied in a sitting, so the camera took pictures "of" other early years that day.
    bool wasCopyingPrints(const Photo& photo) const {
        constexpr std::size_t kFewest = 3;
        const Sitting& sitting = sittings_.at({photo.camera, *cameraTimeOf(photo) / dates::kSecondsInDay});
        return sitting.hasPlainDate || std::min(sitting.names.size(), sitting.years.size()) >= kFewest;
    }

    /// Nobody copies one folder of prints for years on end, but they go on taking pictures of a house.
    bool keptComingBackTo(const photos::PathDate& read) const {
        constexpr std::size_t kFewestDays = 5;
        constexpr int kDaysInYear = 365;
        if (read.isInFileName) return false;
        const std::set<dates::Seconds>& days = daysInFolder_.at(read.folder);
        return days.size() >= kFewestDays && *days.rbegin() - *days.begin() > kDaysInYear;
    }

private:
    struct Sitting {
        bool hasPlainDate = false;
        std::set<QString> names;
        std::set<int> years;
    };

    std::map<std::pair<QString, dates::Seconds>, Sitting> sittings_;
    std::map<QString, std::set<dates::Seconds>> daysInFolder_;
};

void dispute(Photo& photo, const photos::PathDate& read) {
    photo.dates.inPath = read.above;
    photo.dates.dispute = {qHash(read.folder, read.isInFileName ? 1 : 0), *read.date};
}

}  // namespace

bool needsWeighing(const YearInPath& year, const Photo& photo) {
    const std::optional<DateRange> later = photo.dates.captured ? photo.dates.captured : year.read.above;
    return year.withoutFileName || (later && people::mayBeOfPrint(*year.read.date, *later));
}

void weighYearsInPaths(Catalog& catalog) {
    const NumberedNames numbered(catalog);
    CameraDays days;
    std::vector<std::pair<Photo*, const photos::PathDate*>> againstCamera;
    for (const auto& [id, year] : catalog.yearsInPaths) {
        Photo& photo = catalog.photos.at(id);
        const bool isByCamera = cameraTimeOf(photo).has_value();
        const photos::PathDate& read =
            year.withoutFileName && numbered.isCounter(year, isByCamera) ? *year.withoutFileName : year.read;
        photo.dates.inPath = read.date;
        photo.dates.dispute.reset();
        if (!read.date) continue;
        if (isByCamera && people::mayBeOfPrint(*read.date, *photo.dates.captured)) {
            if (read.mayBeNumber && read.above && read.above->widest().overlaps(*photo.dates.captured)) {
                photo.dates.inPath = read.above;
                continue;
            }
            days.add(year, read, photo);
            if (read.mayBeNumber) againstCamera.emplace_back(&photo, &read);
        }
        // With neither a camera nor a sign of scanning, a folder for a year of cameras stands in for one.
        const bool isUntagged =
            photo.camera.isEmpty() && !photo.dates.captured && photo.part.corners.isEmpty();
        if (isUntagged && read.mayBeNumber && read.isAbovePlain &&
            read.above->firstYear() > people::kLastYearOfPrints &&
            people::mayBeOfPrint(*read.date, *read.above))
            dispute(photo, read);
    }
    for (const auto& [photo, read] : againstCamera) {
        if (days.keptComingBackTo(*read))
            photo->dates.inPath = read->above;
        else if (!days.wasCopyingPrints(*photo))
            dispute(*photo, *read);
    }
}

}  // namespace likeness::library
