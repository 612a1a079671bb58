#pragma once

#include <optional>
#include <vector>

#include "core/people/entry.h"

namespace likeness::people {

enum class Goal { People, Latest, Order };
enum class Strategy { Guided, Paper };

/// What the questions are for.
struct Aim {
    Goal goal = Goal::People;
    int top = 1;  ///< with `Latest`: how many of each person's newest photos
    Strategy strategy = Strategy::Guided;
    std::optional<PersonId> focus = {};  ///< only about the person who has this face

    bool operator==(const Aim&) const = default;
};

enum class QuestionKind { Same, Greater };

struct Question {
    QuestionKind kind = QuestionKind::Same;
    FaceId left = 0;
    FaceId right = 0;
    std::vector<FaceId> leftGlimpse = {};  ///< a few other faces of the same group
    std::vector<FaceId> rightGlimpse = {};
    bool isCheck = false;       ///< it double-checks an earlier answer or a date
    int remaining = 0;          ///< about how many useful questions are left, this one included
    std::string forecast = {};  ///< what the engine expected; it goes into the log with the answer

    bool operator==(const Question&) const = default;
};

enum class Answer { Yes, No, Unsure, Left, Right, IgnoreLeft, IgnoreRight };

/// The row of the log for an answer. Throws std::invalid_argument if it does not fit the question's kind.
Entry entryFor(const Question& question, Answer answer);

}  // namespace likeness::people
