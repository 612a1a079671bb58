#pragma once

#include <map>

#include "core/people/values/statement.h"

namespace likeness::people {

enum class DateSource : std::uint8_t {
    Unknown,
    Metadata,
    Path,
    Said,      ///< by an answer or an edit
    Estimate,  ///< worked out: never to be shown, stored or exported as stated
};

/// What an estimated year rests on. Each is 0 where there is none. One bound may be all that is known.
struct Grounds {
    /// A date that stands with the photo without being stated, and against which nothing speaks.
    enum class Written : std::uint8_t { Nothing, Caption, SideOfDispute };

    FaceId statedAge = 0;   ///< a face in the photo whose age somebody gave
    FaceId looks = 0;       ///< the face whose apparent age tells most
    int afterYear = 0;      ///< of the nearest dated photo that is known to be older
    int beforeYear = 0;     ///< of the nearest that is known to be newer
    PhotoId neighbour = 0;  ///< a photo on its page or beside it in its folder, from which it borrows
    int people = 0;         ///< how many of the people in the photo had a say
    Written written = Written::Nothing;

    bool operator==(const Grounds&) const = default;
};

/// A folder of a later year than this may as well be a camera's, with strays in it.
constexpr int kLastYearOfPrints = 1999;

/// Whether a date in a path may be that of a print which was scanned or photographed at the `later` one.
bool mayBeOfPrint(const DateRange& inPath, const DateRange& later);

/// When a photo was taken.
struct PhotoDate {
    DateSource source = DateSource::Unknown;
    /// As it was stated. For an estimate, the whole years that hold the truth about nine times in ten.
    DateRange range = {};
    int best = 0;                 ///< the likeliest year; within a stated "1970s" it is still a guess
    bool captureRefuted = false;  ///< the metadata's date is wrong by what was said: do not show or export it
    Grounds why = {};

    /// What the files state by themselves. The metadata comes first, unless the path may be a print's.
    static PhotoDate of(const FileDates& dates);

    bool isKnown() const { return source != DateSource::Unknown; }
    bool isStated() const { return isKnown() && source != DateSource::Estimate; }
    /// The first and last year that it allows. Ask `range` whether it has such an end.
    int from() const { return range.widest().firstYear(); }
    int to() const { return range.widest().lastYear(); }

    bool operator==(const PhotoDate&) const = default;
};

/// What is known of when the library's photos were taken, whoever is in them. It lists only what the files do
/// not say by themselves, so it stays small in a library of camera photos.
struct Chronology {
    std::vector<std::pair<PhotoId, PhotoDate>> dates;  ///< sorted by photo; read it through dateOf()
    /// The dates that somebody gave to photos without faces; an empty one calls the files' dates wrong.
    std::map<PhotoId, std::optional<DateRange>> datesWithoutFaces;
    std::map<PhotoId, std::string> datedBy;  ///< the guest whose date holds; the owner is not listed
    /// As edited. An empty one hides the metadata's caption; a photo that is not listed keeps it.
    std::map<PhotoId, std::string> captions;
    std::map<PhotoId, std::optional<DateRange>> captionDates;  ///< what those captions mention
    Verdicts verdicts;
    std::map<PhotoId, std::string> places;  ///< as the captions
    /// Statements of the kind Story, oldest first.
    std::map<PhotoId, std::vector<Statement>> stories;

    /// For any photo, with or without faces.
    PhotoDate dateOf(PhotoId photo, const FileDates& files) const;

    bool operator==(const Chronology&) const = default;
};

/// The date of a photo after somebody has given it `said`, or has called its files' dates wrong.
PhotoDate saidDate(const std::optional<DateRange>& said, const FileDates& files);

/// Photos that lie together: the prints of one page, or the scans of one folder in the order of their names.
struct Roll {
    struct Frame {
        PhotoId photo = 0;
        FileDates dates = {};
        bool hasFaces = false;

        bool operator==(const Frame&) const = default;
    };

    std::vector<Frame> frames;
    bool isPage = false;

    bool operator==(const Roll&) const = default;
};

/// Estimates the year of each undated photo without faces from the photos beside it. The range is as wide as
/// the roll's dated neighbours differ among themselves. The first roll that has anything to say of a photo
/// decides.
void borrowYears(Chronology& chronology, const std::vector<Roll>& rolls);

}  // namespace likeness::people
