#pragma once

#include "core/people/values/answer.h"

namespace likeness::people {

struct NamedPerson {
    std::string name;
    Identity identity;
    FaceId face = 0;  ///< one to know them by; 0 if they have none now

    bool operator==(const NamedPerson&) const = default;
};

/// "Who is this?"
struct WhoQuestion {
    static constexpr std::string_view kKind = "who";
    static constexpr int kMostSuggested = 9;

    FaceId face = 0;
    std::vector<NamedPerson> likeliest = {};  ///< the likeliest first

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

}  // namespace likeness::people
