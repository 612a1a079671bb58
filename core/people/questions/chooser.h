#pragma once

#include <memory>
#include <unordered_map>

#include "core/people/questions/question_source.h"

namespace likeness::people {

/// Chooses the question with the most corrections expected for each second, from every source that serves the
/// aim. It changes no group.
class Chooser {
public:
    /// `family` must outlive it.
    Chooser(const FamilyModel& family, std::vector<std::unique_ptr<QuestionSource>> sources);

    /// `focus` is a group.
    std::optional<Question> next(const Aim& aim, std::optional<int> focus, const std::vector<FaceId>& taken);
    /// To be called when the groups or the estimate change.
    void familyChanged();
    /// To be called too when faces come or go, or a statement is taken back.
    void forget();

private:
    /// A group to look at, and what is hoped of it for each second.
    struct Lead {
        float hope = 0;
        int group = kNone;
    };
    /// What a lead came to when it was last followed, and what had been hoped of it.
    struct Outcome {
        float hope = 0;
        float perSecond = 0;
        int search = 0;
    };
    struct Source {
        std::unique_ptr<QuestionSource> questions;
        std::optional<std::vector<Lead>> leads;  ///< for `leadsAim_`
        /// Only where the budget does not allow a fresh search for each question.
        std::unordered_map<std::uint64_t, Outcome> outcomes;
    };

    /// The time left, by what the groups really have to offer. The sources' own estimates cost less, but
    /// count doubts that this answerer cannot settle, and so never run down.
    double secondsOfAllOffers(const OfferContext& context) const;
    /// Stops once no lead is left that could beat `best`, which it raises.
    QuestionSource::Findings search(Source& source, const OfferContext& context, float& best);

    const FamilyModel& family_;
    std::vector<Source> sources_;
    std::vector<int> namedFaces_;  ///< see OfferContext
    Aim leadsAim_;
    int searches_ = 0;
    float lastBest_ = 0;
};

}  // namespace likeness::people
