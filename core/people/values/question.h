#pragma once

#include <algorithm>

#include "core/people/values/prompts.h"

namespace likeness::people {

/// Every kind of question. A kind has `kKind`, its name in the protocol; `shown()`; `seconds()`, the time
/// that a person is taken to need for it; and `stepFor(answer)`, which throws UnfitAnswer.
using Prompt =
    std::variant<SameQuestion, GreaterQuestion, WhoQuestion, WhichQuestion, WhenQuestion, BornQuestion>;

struct Question {
    Prompt prompt;
    double secondsLeft = 0;             ///< about how long the useful questions will take, this one included
    bool isOptional = false;            ///< what is left corrects little, so that stopping is reasonable
    std::vector<FaceId> upcoming = {};  ///< the faces of the runners-up, to preload
    std::int64_t id = 0;                ///< given by the session

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&prompt);
    }
    /// Null unless it is about two faces.
    const Pair* pair() const;
    std::string_view kind() const;
    std::vector<Shown> shown() const;
    /// All of shown().
    std::vector<FaceId> faces() const;
    double seconds() const;
    /// The statements that an answer makes. Throws UnfitAnswer.
    Step stepFor(const Answer& answer) const;

    bool operator==(const Question&) const = default;
};

/// The `kKind` of each.
std::vector<std::string> allKinds();

/// `Everything` asks whatever is worth most for its time, about people, order and years alike.
enum class Goal { People, Latest, Order, Years, Everything };
enum class Strategy { Guided, Paper };

/// What the questions are for, and whom.
struct Aim {
    Goal goal = Goal::People;
    int top = 1;  ///< with `Latest`: how many of each person's newest photos
    Strategy strategy = Strategy::Guided;
    /// Only about the person who has this face. Where sheets are the only kind, they go on for as long as any
    /// face resembles the person.
    std::optional<PersonId> focus = {};
    std::vector<std::string> kinds = {"same", "greater"};  ///< those that the answerer takes
    std::string answerer = {};                             ///< empty for the library's owner
    std::int64_t time = 0;  ///< now, in Unix seconds: a guest who comes back later starts afresh
    /// Whether a guest's care may be tested first. A letter cannot wait for the outcome.
    bool mayTest = true;

    bool isAbout(Goal part) const { return goal == part || goal == Goal::Everything; }
    template <class Kind>
    bool takes() const {
        return std::ranges::find(kinds, Kind::kKind) != kinds.end();
    }
    bool operator==(const Aim&) const = default;
};

}  // namespace likeness::people
