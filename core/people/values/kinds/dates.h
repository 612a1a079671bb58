#pragma once

#include "core/people/values/answer.h"

namespace likeness::people {

/// "About when was this taken?"
struct WhenQuestion {
    static constexpr std::string_view kKind = "when";

    FaceId face = 0;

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
