#pragma once

#include "core/people/grouping/appraisal.h"
#include "core/people/questions/face_picker.h"

// The best question of each kind on some hypotheses. Each kind has a source file of its own.
namespace likeness::people {

struct Offer {
    Question question;
    float gain = 0;  ///< the expected correction, in faces

    float perSecond() const { return gain / static_cast<float>(question.seconds()); }
};

/// What the offers are made for.
struct Asking {
    FacePicker picker;
    float leastPerSecond = 0;
    bool anyoneIsNamed = false;
    bool takesSheets = false;

    /// The share of the hypothesis's error that matters: the family comes before strangers.
    float priorityOf(const Hypothesis& hypothesis) const;
    /// The share of its error that a yes or no corrects, given the chance that the faces are recognised.
    /// A slip does harm, and so can a guess by looks.
    float yieldOf(const Hypothesis& hypothesis, float recognition) const;
    /// Whether correcting that share is worth this long.
    bool isWorth(const Hypothesis& hypothesis, float yield, double seconds) const;
    /// Whether a guess that is not in doubt is worth a tick all the same. In a large library it is not.
    bool isWorthConfirming() const {
        return kTuning.confirmationGain >= leastPerSecond * WhichQuestion::kSecondsForFace;
    }
};

std::optional<Offer> offerPair(const Asking& asking, std::span<const Hypothesis> hypotheses);

/// `hypotheses` are the group's own.
std::optional<Offer> offerWho(const Asking& asking, int group, std::span<const Hypothesis> hypotheses);
/// What a name for the group is worth in itself, if the answerer knows them.
float gainOfNaming(const FacePicker& picker, int group);
/// About a face that somebody else did not know.
std::optional<Offer> offerUnknownFace(const Asking& asking);

/// `hypotheses` are cuts of the group, and joins of other groups to it.
std::optional<Offer> offerSheet(const Asking& asking, int group, std::vector<const Hypothesis*> hypotheses);
/// A sheet of the unconfirmed faces that are most like the group's person, however little it is worth.
std::optional<Offer> offerLookAlikes(const Asking& asking, int group);

/// A question whose answer is sure, to see whether a guest takes care.
std::optional<Question> testQuestion(const FacePicker& picker, const Aim& aim);

}  // namespace likeness::people
