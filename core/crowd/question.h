#pragma once

#include <cstdint>
#include <vector>

namespace likeness::crowd {

/// Items are numbered from 0. Only the crowd knows their types and values.
using Item = int;
using Items = std::vector<Item>;
constexpr Item kNoItem = -1;

enum class QuestionKind : std::uint8_t {
    Same,    ///< Have `left` and `right` the same type?
    Greater  ///< Has `left` the greater value?
};

/// Unsure is an abstention, as for a tie. A vote that ends level counts as No, and is listed in
/// Result::undecided.
enum class Answer : std::uint8_t { No, Yes, Unsure };

/// The step of an algorithm that a question serves.
enum class Purpose : std::uint8_t {
    LowerMatch,  ///< a tournament match inside an X-tree
    UpperMatch,  ///< a match above the X-trees
    Replay,      ///< a match on the path of a winner that was taken out
    Heat,        ///< all against all in a small group
    Sweep,       ///< the pivot against the rest of the list
    Median,      ///< finding an interval's median and splitting it there
    Uniformity,  ///< whether an interval holds one type
    Neighbours,  ///< whether neighbours in value share a type
    Recheck  ///< with what a budget leaves over: `left` takes the place of `right` if it wins a complete vote
};

struct Question {
    QuestionKind kind = QuestionKind::Same;
    Purpose purpose = Purpose::Sweep;
    Item left = kNoItem;
    Item right = kNoItem;
    /// From 1. No question depends on an answer of its own round.
    int round = 0;

    bool operator==(const Question&) const = default;
};

constexpr Answer yesIf(bool condition) {
    return condition ? Answer::Yes : Answer::No;
}

}  // namespace likeness::crowd
