#pragma once

#include <stdexcept>
#include <variant>

#include "core/common/dates/date_parser.h"
#include "core/people/values/entry.h"

namespace likeness::people {

enum class Choice { Yes, No, Unsure, Left, Right, TwoPeople, Ignore, IgnoreLeft, IgnoreRight };

/// One choice for each face of a sheet.
using Ticks = std::vector<Choice>;

struct Name {
    std::string text;
    std::string identity = {};  ///< of the person meant; empty leaves that to the text, and one that nobody
                                ///< has starts a namesake
};

/// As it was typed.
struct DateText {
    std::string text;
};

using Answer = std::variant<Choice, Ticks, Name, DateText>;

/// The answer does not fit its question. The message says what would.
using UnfitAnswer = dates::UnreadableDate;
using dates::parseDate;
using dates::storedDate;

inline bool isChoice(const Answer& answer, Choice choice) {
    return std::holds_alternative<Choice>(answer) && std::get<Choice>(answer) == choice;
}

/// A step of one entry that answers a question.
inline Step answered(EntryKind kind, FaceId face, std::vector<FaceId> others = {}, std::string text = {}) {
    return {{kind, {face}, std::move(others), std::move(text), true}};
}

/// Faces that a question shows, under their field's name in the protocol.
struct Shown {
    std::string_view role;
    std::vector<FaceId> faces;
    bool isList = false;
};

}  // namespace likeness::people
