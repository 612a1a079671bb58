#pragma once

#include <set>

#include "core/album/exports/exports.h"

namespace likeness::exports {

/// The people and years to which an export is limited.
class Selection {
public:
    Selection(const album::Snapshot& album, const Options& options);

    bool isLimited() const { return !options_.people.empty() || options_.years; }
    bool has(const people::Person& person) const;
    /// It shows one of the people, and its likeliest year is one of the years.
    bool has(const library::Photo& photo) const;
    /// The same, but a print's back is no photo to show.
    bool shows(const library::Photo& photo) const { return photo.backOf == 0 && has(photo); }

    /// Throws io::Failure where the limits leave no photo.
    void requireSomePhoto() const;

private:
    const album::Snapshot& album_;
    const Options& options_;
    std::set<people::PhotoId> photosOfPeople_;
};

}  // namespace likeness::exports
