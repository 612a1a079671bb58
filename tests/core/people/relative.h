#pragma once

#include "tests/core/people/sitting.h"

namespace likeness::people {

/// A simulated relative who answers who is who: almost always right about the faces that they know, and
/// mostly unsure of the rest. They give the same answer to the same question. docs/figures.md has the rates.
class Relative {
public:
    struct Traits {
        double knowsInfants = 0.5;   ///< aged up to 2
        double knowsChildren = 0.8;  ///< up to 6
        double knowsOthers = 0.97;
        double slips = 0.02;
        double unsureByLooks = 0.6;
        double wrongByLooks = 0.28;
    };

    Relative(Sitting& sitting, Aim aim, const Traits& traits)
        : sitting_(sitting), aim_(std::move(aim)), traits_(traits) {}
    Relative(Sitting& sitting, Aim aim) : Relative(sitting, std::move(aim), {}) {}

    /// Until this many minutes have been spent in all. Returns whether the engine was done by then.
    bool sitUntil(double total);
    /// For answering beside others: an answer to a question that the engine gave.
    void answer(const Question& question);
    Answer replyTo(const Question& question) const;
    const Aim& aim() const { return aim_; }
    bool knows(FaceId face) const;
    static std::string nameOf(int person) { return "Person " + std::to_string(person); }

    double minutes = 0;
    std::vector<Question> asked;

private:
    Choice compare(const std::vector<FaceId>& person, FaceId face) const;
    Answer identify(FaceId face) const;
    double diceFor(int matter, FaceId first, FaceId second = 0) const;

    Sitting& sitting_;
    Aim aim_;
    Traits traits_;
};

/// Taps anything.
inline const Relative::Traits kToddler{1, 1, 1, 0.5, 0, 0.5};

/// Everybody is dealt a question and then everybody answers, until each has spent the minutes or has none.
void sitTogether(Sitting& sitting, std::vector<Relative>& party, double minutes);

inline const Aim kEveryKind{.kinds = allKinds()};

/// The shares of the labelled faces that have the right name, a wrong one, a confirmed one, and of those
/// again the right one.
struct NameScores {
    double right = 0;
    double wrong = 0;
    double confirmed = 0;
    double rightOfConfirmed = 0;
};
NameScores nameScoresOf(const LabelledAlbum& album, const Result& result);

}  // namespace likeness::people
