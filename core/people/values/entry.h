#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/people/values/face.h"

namespace likeness::people {

/// What a row of the log says. The names and meanings are a stored format: a change needs a migration.
///
/// An answer may be a slip, and is weighed against the others. An edit stands until a later edit says
/// otherwise. Where an edit lists a *person*, it speaks of the first face alone, the one that the user saw.
/// The rest are the faces that were grouped with it then: they stay there, as guesses.
enum class EntryKind {
    Same,          ///< answer: `faces[0]` and `others[0]` are one person
    Different,     ///< answer: they are two people
    Unsure,        ///< answer: can't tell whether they are one person
    Newer,         ///< answer: the photo of `faces[0]` is more recent than that of `others[0]`
    Tie,           ///< answer: can't tell which is more recent
    Ignore,        ///< `faces` are not faces, or nobody of interest
    Restore,       ///< `faces` are no longer ignored
    Name,          ///< edit: the person `faces` is called `text`; an empty text removes the name
    Tag,           ///< a photo's metadata calls `faces[0]` `text`
    Join,          ///< edit: the people `faces` and `others` are one
    Move,          ///< edit: each of `faces` leaves its person, and is the person `others`
    Split,         ///< edit: `faces` leave the person `others`, and are one other person
    Exclude,       ///< edit, in libraries from format 1: none of `faces` is the person `others`
    Order,         ///< edit: the photo of each of `faces` is more recent than that of each of `others`.
                   ///< Without `others` it states nothing, and keeps a timeline as a drag left it.
    Recognised,    ///< answer: `faces[0]` is the person called `text`
    Unrecognised,  ///< answer: don't know who `faces[0]` is
    Cover,         ///< edit: `faces[0]` is the picture to show for its person
    Taken,         ///< the photos of `faces`, and `photos`, are from the date `text`; empty: not known
    Aged,          ///< the person in `faces[0]` is `text` years old there
    Born,          ///< the person in `faces[0]` was born at the date `text`; empty: not known
    Died,          ///< they died at the date `text`
    Caption,       ///< edit: `photos` have the caption `text`
};

/// One row of the log. It may mention faces that are absent from the library.
struct Entry {
    EntryKind kind = EntryKind::Unsure;
    std::vector<FaceId> faces = {};
    std::vector<FaceId> others = {};
    std::string text = {};  ///< a name, date or caption; with a pair's answer, the engine's forecast
    bool asked = false;     ///< it answered a question
    /// With a name: which person of that name is meant, as in Person::identity. Empty for a new one. With a
    /// tag: the other program's id of the person, if it keeps one.
    std::string identity = {};
    std::vector<PhotoId> photos = {};
    std::string answerer = {};   ///< who said it; empty for the library's owner
    bool continuesStep = false;  ///< it was said together with the entry before it, as on one sheet

    bool operator==(const Entry&) const = default;
};

/// What one undo takes back.
using Step = std::vector<Entry>;

/// Whether the kind is about when photos were taken, and not about who is in them.
constexpr bool isAboutTime(EntryKind kind) {
    using enum EntryKind;
    return kind == Newer || kind == Tie || kind == Order || (kind >= Taken && kind <= Caption);
}

std::string_view kindName(EntryKind kind);
std::optional<EntryKind> kindNamed(std::string_view name);

}  // namespace likeness::people
