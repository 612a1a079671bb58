#pragma once

#include <QString>

#include "core/people/values/question.h"

namespace likeness::ui::people_workspace {

enum class Screen {
    People,
    Questions,
    Person,
    Family,
    More,
    Photo,
    Ignored,
    Unknown,
    Conflicts,
    Files,
    Photos,
    Contradictions,
    Prints
};

/// Where the user is. The library keeps it, so that the next start resumes there.
struct Place {
    Screen screen = Screen::People;
    /// The face shown, or any face of the person shown: a person's own id changes with their group.
    std::optional<people::FaceId> face = {};
    people::Goal goal = people::Goal::Everything;
    std::optional<people::PhotoId> photo = {};  ///< the one shown, if it was opened from the list of photos
    people::Identity member = {};               ///< the one who is chosen in the family

    bool operator==(const Place&) const = default;

    QString toText() const;
    /// Text that this version cannot read gives the grid of people.
    static Place fromText(const QString& text);
};

}  // namespace likeness::ui::people_workspace
