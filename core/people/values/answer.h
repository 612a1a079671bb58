#pragma once

#include <stdexcept>
#include <variant>

#include "core/people/values/statement.h"

namespace likeness::people {

enum class Choice { Yes, No, Unsure, Left, Right, DifferentPeople, Ignore, IgnoreLeft, IgnoreRight };

/// One choice for each face of a sheet.
using Ticks = std::vector<Choice>;

struct Name {
    std::string text;
    /// Of the person meant. Empty leaves that to the text, and one that nobody has starts a namesake.
    Identity identity = {};
};

using Answer = std::variant<Choice, Ticks, Name, DateRange>;

/// The answer does not fit its question. The message says what would.
class UnfitAnswer : public std::invalid_argument {
public:
    using invalid_argument::invalid_argument;
};

inline bool isChoice(const Answer& answer, Choice choice) {
    return std::holds_alternative<Choice>(answer) && std::get<Choice>(answer) == choice;
}

/// A step of one statement that answers a question.
inline Step answered(Statement::Content content) {
    return {{std::move(content), Origin::Answer}};
}

/// Faces that a question shows, under their field's name in the protocol.
struct Shown {
    std::string_view role;
    std::vector<FaceId> faces;
    bool isList = false;
};

}  // namespace likeness::people
