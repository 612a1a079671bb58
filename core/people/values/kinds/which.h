#pragma once

#include "core/people/values/answer.h"

namespace likeness::people {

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

}  // namespace likeness::people
