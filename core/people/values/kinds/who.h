#pragma once

#include "core/people/values/answer.h"

namespace likeness::people {

struct NamedPerson {
    std::string name;
    std::string identity;
    FaceId face = 0;  ///< one to know them by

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
        if (isChoice(answer, Choice::Unsure)) return answered(EntryKind::Unrecognised, face);
        if (isChoice(answer, Choice::Ignore)) return answered(EntryKind::Ignore, face);
        const Name* name = std::get_if<Name>(&answer);
        if (!name || name->text.empty()) throw UnfitAnswer("The answer must be a name, unsure or ignore.");
        return {{EntryKind::Recognised, {face}, {}, name->text, true, name->identity}};
    }
    bool operator==(const WhoQuestion&) const = default;
};

}  // namespace likeness::people
