#include "core/people/question.h"

#include <stdexcept>

namespace likeness::people {

Entry entryFor(const Question& question, Answer answer) {
    const bool identity = question.kind == QuestionKind::Same;
    const FaceId left = question.left;
    const FaceId right = question.right;
    switch (answer) {
        case Answer::Yes:
        case Answer::No:
            if (!identity) break;
            return {answer == Answer::Yes ? EntryKind::Same : EntryKind::Different,
                    {left},
                    {right},
                    question.forecast,
                    true};
        case Answer::Left:
            if (identity) break;
            return {EntryKind::Newer, {left}, {right}, {}, true};
        case Answer::Right:
            if (identity) break;
            return {EntryKind::Newer, {right}, {left}, {}, true};
        case Answer::Unsure:
            return {identity ? EntryKind::Unsure : EntryKind::Tie, {left}, {right}, {}, true};
        case Answer::IgnoreLeft:
            return {EntryKind::Ignore, {left}, {}, {}, true};
        case Answer::IgnoreRight:
            return {EntryKind::Ignore, {right}, {}, {}, true};
    }
    throw std::invalid_argument(identity ? "This question is answered with yes, no or unsure."
                                         : "This question is answered with left, right or unsure.");
}

}  // namespace likeness::people
