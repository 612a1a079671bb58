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

/// The one that gains more in a second.
std::optional<Offer> better(std::optional<Offer> a, std::optional<Offer> b);

/// What the offers are made for.
struct OfferContext {
    FacePicker picker;
    const Aim& aim;
    const std::vector<int>& namedFaces;  ///< for each group, how many of its faces have a name of their own
    float leastPerSecond = 0;
    bool anyoneIsNamed = false;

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

std::optional<Offer> offerPair(const OfferContext& context, std::span<const Hypothesis> hypotheses);

/// `hypotheses` are the group's own.
std::optional<Offer> offerWho(const OfferContext& context, int group, std::span<const Hypothesis> hypotheses);
/// What a name for the group is worth in itself. `success` is how often the answerer knows a lone face.
float gainOfNaming(const FamilyModel& family, int group, float success);
/// About a face of the group that somebody else did not know.
std::optional<Offer> offerUnknownFace(const OfferContext& context, int group);

/// `hypotheses` are cuts of the group, and joins of other groups to it.
std::optional<Offer> offerSheet(const OfferContext& context, int group,
                                std::vector<const Hypothesis*> hypotheses);
/// A sheet of the unconfirmed faces that are most like the group's person, however little it is worth.
std::optional<Offer> offerLookAlikes(const OfferContext& context, int group);

/// A question whose answer is sure, to see whether a guest takes care.
std::optional<Question> testQuestion(const FacePicker& picker, const Aim& aim);

}  // namespace likeness::people
