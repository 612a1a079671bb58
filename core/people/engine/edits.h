#pragma once

#include "core/people/values/result.h"

// The step for each thing that the user can do to the current result. A step is empty if it changes nothing.
namespace likeness::people {

Step rename(const Person& person, std::string name);

/// The merged person goes by the name of `into`, and keeps that of `from` as a further one.
Step merge(const Person& from, const Person& into);

Step move(std::vector<FaceId> faces, const Person& into);

/// Makes one new person of `faces`.
Step splitOff(std::vector<FaceId> faces, const Person& from);

Step ignore(std::vector<FaceId> faces);
Step restore(std::vector<FaceId> faces);

/// That one face is called `name`, and nothing about the other faces of its `person`. `namesake` is the
/// person of that name whom the user meant; null for a new name.
Step nameFace(FaceId face, const Person& person, std::string name, const Person* namesake);

Step chooseCover(FaceId face);

/// `newIndex` is the place of `moved` in the timeline afterwards. It states only the photo's order against
/// the last one that it passed.
Step reorder(const Person& person, FaceId moved, std::size_t newIndex);

Step datePhotos(std::vector<PhotoId> photos, const DateRange& date);
/// Takes back the dates that were given to the photos: their files' dates count again.
Step forgetDates(std::vector<PhotoId> photos);
/// The dates of the photos' files are wrong, and the right ones are not known.
Step rejectDates(std::vector<PhotoId> photos);

/// "Ada is 6 here". Without a value, these three take back what was given.
Step stateAge(FaceId face, std::optional<int> years);
/// These speak of the person's record or, while they have no name, of their anchor.
Step stateBirth(const Person& person, const std::optional<DateRange>& date);
Step stateDeath(const Person& person, const std::optional<DateRange>& date);

Step captionPhotos(std::vector<PhotoId> photos, std::string caption);
Step placePhotos(std::vector<PhotoId> photos, std::string place);

}  // namespace likeness::people
