#pragma once

#include "tests/core/people/relative.h"

namespace likeness::people {

/// The answers that put each labelled face with its person, so that only time is left to ask about.
Step trueGroupsOf(const LabelledAlbum& album);

/// Invented births for a labelled album, and so a true year for each photo.
struct Births {
    Births(const LabelledAlbum& album, std::uint64_t seed);
    int yearOf(const LabelledAlbum::Label& label) const { return byPerson.at(label.person) + label.age; }

    std::map<int, int> byPerson;
};

/// Gives that share of the photos their true year in their path.
void dateSomePaths(LabelledAlbum& album, const Births& births, double share, std::uint64_t seed);

/// Puts that share of the faces, where it can, into the photo of up to three others of the same true year.
void shareSomePhotos(LabelledAlbum& album, const Births& births, double share, std::uint64_t seed);

/// A simulated relative who answers about time as well, and gives the same answer to the same question.
/// docs/figures.md has the rates.
class Archivist {
public:
    Archivist(Sitting& sitting, Births births, Aim aim)
        : sitting_(sitting), births_(std::move(births)), aim_(std::move(aim)), relative_(sitting, aim_) {}

    /// Until this many minutes have been spent in all. Returns whether the engine was done by then.
    bool sitUntil(double total);
    Answer replyTo(const Question& question) const;

    double minutes = 0;
    std::map<std::string_view, int> asked;  ///< by kind

private:
    double seenAgeOf(FaceId face) const;

    Sitting& sitting_;
    Births births_;
    Aim aim_;
    Relative relative_;
};

inline const Aim kEverything{.goal = Goal::Everything, .kinds = allKinds()};
inline const Aim kYears{.goal = Goal::Years, .kinds = {"greater", "when", "born"}};

/// Over the labelled photos whose files give no date.
struct YearScores {
    double dated = 0;  ///< the share that have a year; the rest are over those
    double error = 0;
    double held = 0;  ///< the share of ranges that hold the true year
    double width = 0;
};
YearScores yearScoresOf(const LabelledAlbum& album, const Births& births, const Result& result);

}  // namespace likeness::people
