#pragma once

#include <QHash>
#include <QSet>

#include <memory>

#include "core/album/session/album.h"
#include "core/album/session/family_search.h"

/// The insides of the People workspace.
namespace likeness::ui::people_workspace {

using people::FaceId;
using people::Person;
using Faces = std::vector<FaceId>;

/// One state of the album, indexed for the screen. It never changes, so any thread may read it.
class Overview {
public:
    /// They count what the pages list: each picture once, and no backs.
    struct Totals {
        int photos = 0;
        int missingPhotos = 0;
        int datedPhotos = 0;  ///< by their files or by somebody's word
        int estimatedPhotos = 0;
        int faces = 0;  ///< without the ignored ones
        int confirmedFaces = 0;
        int guessedFaces = 0;  ///< that go by a name which nobody has confirmed for them
        int named = 0;
        int guessedNames = 0;
        int bystanders = 0;
        int seenAgain = 0;            ///< people with more than one face
        int withConfirmedLatest = 0;  ///< those whose most recent photo is confirmed
        int links = 0;                ///< pairs of neighbours in the timelines
        int confirmedLinks = 0;
    };

    explicit Overview(album::Snapshot snapshot);

    const album::Snapshot& snapshot() const { return snapshot_; }
    const library::Catalog& catalog() const { return *snapshot_.catalog; }
    const people::Result& result() const { return *result_; }
    const Totals& totals() const { return totals_; }

    const album::Family& family() const { return *snapshot_.family; }
    std::optional<album::Member> member(const people::Identity& identity) const;
    album::Sighting sightingOf(FaceId id) const;
    /// Of the anchor first, then of the earliest and the latest confirmed face with a date.
    std::vector<album::Sighting> sightingsOf(const Person& person) const;

    /// Each is null for an unknown face, and the first two also for an ignored one.
    const Person* personOf(FaceId id) const { return places_.value(id).first; }
    const people::Moment* momentOf(FaceId id) const { return places_.value(id).second; }
    const library::Face* face(FaceId id) const;
    const library::Photo* photoOf(FaceId id) const;
    const library::Photo* photo(people::PhotoId id) const;

    /// Whether it is a photo to the user: no print's back, and no earlier version of an edited file.
    bool isShown(const library::Photo& photo) const;
    /// Whether another file has the same picture, and stands for both.
    bool isCopy(const library::Photo& photo) const;
    /// One photo of each page on which the scan is unsure of the prints.
    const std::vector<people::PhotoId>& doubtfulPages() const { return doubtfulPages_; }

    people::PhotoDate dateOf(const library::Photo& photo) const;
    /// Whether nobody has said that the face is its person.
    bool isGuessed(FaceId id) const;
    /// Those that some answerer did not know, and that nobody has placed since.
    const Faces& unknownFaces() const { return unknown_; }

    /// As edited, or else from its metadata.
    QString captionOf(const library::Photo& photo) const;
    QString placeOf(const library::Photo& photo) const;
    QString pathOf(const library::Photo& photo) const;

private:
    void countPeople();
    void countAllPhotos();

    album::Snapshot snapshot_;
    QSet<people::PhotoId> earlierVersions_;
    std::shared_ptr<const people::Result> result_;
    std::vector<people::PhotoId> doubtfulPages_;
    QHash<FaceId, std::pair<const Person*, const people::Moment*>> places_;
    Faces unknown_;
    Totals totals_;
};

using SharedOverview = std::shared_ptr<const Overview>;

/// Whether `face`, the person's latest photo or latest on their own, is known to be that and not a guess.
bool isConfirmedLatest(const Person& person, FaceId face);

/// Oldest first.
Faces facesOf(const Person& person);

/// The timeline as it is shown, with each picture once. A step is confirmed if it is so past the copies.
std::vector<people::Moment> withoutCopies(const Person& person);
qint64 countPhotos(const Person& person);
/// The faces, and the copies that are hidden behind them.
Faces withCopies(const Person& person, Faces faces);

}  // namespace likeness::ui::people_workspace
