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

/// What the two pairwise questions share.
struct Pair {
    FaceId left = 0;
    FaceId right = 0;
    bool isCheck = false;  ///< it double-checks an earlier answer or a date

    std::vector<Shown> shown() const { return {{"left", {left}}, {"right", {right}}}; }
    double seconds() const { return 3; }
    bool operator==(const Pair&) const = default;
};

/// "Same person?"
struct SameQuestion : Pair {
    static constexpr std::string_view kKind = "same";

    std::vector<FaceId> leftGlimpse = {};  ///< a few other faces of the same group
    std::vector<FaceId> rightGlimpse = {};
    std::optional<Forecast> forecast = {};
    TwoPeople people = {};  ///< where it asks whether two named people are one

    Step stepFor(const Answer& answer) const;
    bool operator==(const SameQuestion&) const = default;
};

/// "Which is more recent?"
struct GreaterQuestion : Pair {
    static constexpr std::string_view kKind = "greater";

    Step stepFor(const Answer& answer) const;
    bool operator==(const GreaterQuestion&) const = default;
};

struct NamedPerson {
    std::string name;
    Identity identity;
    FaceId face = 0;          ///< one to know them by; 0 if they have none now
    std::string folded = {};  ///< see Naming::folded
    /// The further identities and folded names that mean them, such as the tree's.
    std::vector<std::string> aliases = {};

    bool operator==(const NamedPerson&) const = default;
};

/// "Who is this?"
struct WhoQuestion {
    static constexpr std::string_view kKind = "who";
    static constexpr int kMostSuggested = 9;

    FaceId face = 0;
    std::vector<NamedPerson> likeliest = {};  ///< the likeliest first
    /// Unless it is `Nowhere`, the question is "Margaret? The file name says so", about the likeliest.
    WrittenIn writtenIn = WrittenIn::Nowhere;

    std::vector<Shown> shown() const { return {{"face", {face}}}; }
    double seconds() const { return 4; }
    Step stepFor(const Answer& answer) const {
        if (isChoice(answer, Choice::Unsure)) return answered(Unrecognised{face});
        if (isChoice(answer, Choice::Ignore)) return answered(Ignoring{{face}});
        const Name* name = std::get_if<Name>(&answer);
        if (!name || name->text.empty()) throw UnfitAnswer("The answer must be a name, unsure or ignore.");
        return answered(Naming{face, name->text, name->identity});
    }
    bool operator==(const WhoQuestion&) const = default;
};

/// "Which of these are Ada?": a sheet of faces, each an answer to "Same person?" against the person.
struct WhichQuestion {
    static constexpr std::string_view kKind = "which";
    static constexpr int kMostOfPerson = 4;
    static constexpr int kMostFaces = 16;
    static constexpr double kSecondsForPerson = 2;
    static constexpr double kSecondsForFace = 0.75;

    struct Item {
        FaceId face = 0;
        float probability = 0;  ///< that it is the person
        std::optional<Forecast> forecast = {};

        bool operator==(const Item&) const = default;
    };

    std::vector<FaceId> person;  ///< confirmed as one person, the clearest first
    std::string name = {};       ///< empty if they have none
    std::vector<Item> items = {};

    std::vector<Shown> shown() const;
    double seconds() const { return kSecondsForPerson + kSecondsForFace * static_cast<double>(items.size()); }
    Step stepFor(const Answer& answer) const;
    bool operator==(const WhichQuestion&) const = default;
};

/// "About when was this taken?"
struct WhenQuestion {
    static constexpr std::string_view kKind = "when";

    FaceId face = 0;
    /// Where the photo's files dispute its date: the year in a name, then the camera's date or that of a
    /// folder above. An answer near either settles the whole folder.
    std::vector<DateRange> disputed = {};

    std::vector<Shown> shown() const { return {{"face", {face}}}; }
    double seconds() const { return 6; }
    Step stepFor(const Answer& answer) const;
    bool operator==(const WhenQuestion&) const = default;
};

/// "When was this person born?"
struct BornQuestion {
    static constexpr std::string_view kKind = "born";

    std::vector<FaceId> person;  ///< up to four faces that are confirmed as one person
    std::string name = {};       ///< empty if they have none
    Identity identity = {};

    std::vector<Shown> shown() const { return {{"person", person, true}}; }
    double seconds() const { return 6; }
    Step stepFor(const Answer& answer) const;
    bool operator==(const BornQuestion&) const = default;
};

}  // namespace likeness::people
