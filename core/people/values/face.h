#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/common/dates/date_range.h"
#include "core/people/values/writing.h"

namespace likeness::people {

using dates::DateRange;
using dates::fractionalYear;
using dates::fullYears;
using dates::kSecondsInDay;
using dates::Seconds;
using dates::yearOf;
using dates::yearsAfter;

using FaceId = std::int64_t;
using PhotoId = std::int64_t;
/// The smallest face id of the group.
using PersonId = FaceId;

/// For each dispute that somebody has settled, whether the year in the name is the photos'.
using Verdicts = std::map<std::uint64_t, bool>;

/// What a photo's files say of when it was taken.
struct FileDates {
    /// A year in a name that may be a print's or a mere number, as in "1942 Elm Street", against a later date
    /// from the camera or a folder above. Neither is stated until somebody dates one of the folder's photos.
    struct Dispute {
        std::uint64_t id = 0;  ///< shared by those photos
        DateRange named;

        bool operator==(const Dispute&) const = default;
    };

    /// A believable capture date. A camera's is one second; one that gives the year alone is that year.
    std::optional<DateRange> captured = {};
    std::optional<DateRange> inPath = {};     ///< from the name of the file or of a folder
    std::optional<DateRange> inCaption = {};  ///< evidence for an estimate, and never stated
    std::optional<Dispute> dispute = {};

    /// The other side of the dispute.
    DateRange rival() const { return captured ? *captured : *inPath; }
    FileDates settledBy(const Verdicts& verdicts) const;

    bool operator==(const FileDates&) const = default;
};

/// All that the engine knows of a face. Ids are stable: the log refers to them for ever.
struct Face {
    FaceId id = 0;
    PhotoId photo = 0;
    std::vector<float> embedding;   ///< raw; empty while it waits to be described again
    float size = 0;                 ///< the box's longer side, in source pixels
    float score = 1;                ///< the detector's confidence, 0 to 1
    float prominence = 1;           ///< the box's longer side over the photo's longer side
    float offCentre = 0;            ///< the box's centre from the photo's, over the photo's longer side
    std::uint64_t camera = 0;       ///< hash of make and model, 0 if unknown
    std::uint64_t pictureHash = 0;  ///< 64-bit difference hash of the photo, 0 if unknown
    bool missing = false;           ///< its file is gone: it keeps its group and is never asked about
    std::optional<float> age = {};  ///< in years, as the age model sees it
    FileDates dates = {};           ///< of its photo
    Writings writings = {};         ///< beside its photo; one of the photo's faces need have them
    /// The logarithm of its fine contrast over its coarse, which shows its real detail.
    std::optional<float> sharpness = {};
};

struct TreePerson;

struct Options {
    std::uint64_t seed = 1;
    bool trustEmbeddings = true;  ///< false for the built-in describer: resemblance alone never joins faces
    std::string describer = "unnamed";  ///< what made the embeddings; one word
    std::shared_ptr<const std::vector<TreePerson>> tree = {};
};

}  // namespace likeness::people
