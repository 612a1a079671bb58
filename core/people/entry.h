#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/people/face.h"

namespace likeness::people {

/// What a row of the log says. The names and meanings are a stored format: add kinds, never change one.
///
/// An answer may be a slip, and is weighed against the others. An edit always stands, until a later edit
/// says otherwise. Where an entry lists a person, it lists the faces that they had then, the anchor first;
/// these stay together from then on, unless an answer or edit parts them.
enum class EntryKind {
    Same,       ///< answer: `faces[0]` and `others[0]` are one person
    Different,  ///< answer: they are two people
    Unsure,     ///< answer: can't tell whether they are one person
    Newer,      ///< answer: the photo of `faces[0]` is more recent than that of `others[0]`
    Tie,        ///< answer: can't tell which is more recent
    Ignore,     ///< `faces` are not faces, or nobody of interest
    Restore,    ///< `faces` are no longer ignored
    Name,       ///< the person `faces` is called `text`; an empty text removes the name
    Tag,        ///< a photo's metadata calls `faces[0]` `text`: equal tags are one person, others are not
    Join,       ///< edit: all of `faces` and `others` are one person
    Move,       ///< edit: `faces` leave their people and belong to the person `others`
    Split,      ///< edit: `faces` leave the person `others` and are one other person
    Exclude,    ///< edit: none of `faces` is the person `others`
    Order,      ///< edit: the photo of each of `faces` is more recent than that of each of `others`
};

/// One row of the log. It may mention faces that are absent from the library.
struct Entry {
    EntryKind kind = EntryKind::Unsure;
    std::vector<FaceId> faces = {};
    std::vector<FaceId> others = {};
    std::string text = {};  ///< a name; with an answer, the engine's forecast, which is not for showing
    bool asked = false;     ///< it answered a question

    bool operator==(const Entry&) const = default;
};

/// What one undo takes back.
using Step = std::vector<Entry>;

std::string_view kindName(EntryKind kind);
std::optional<EntryKind> kindNamed(std::string_view name);

}  // namespace likeness::people
