#pragma once

#include "core/people/grouping/grouper.h"
#include "core/people/questions/offers.h"

namespace likeness::people {

/// Chooses the questions about who is who: those with the most corrections expected for each second. It
/// changes no group.
class Chooser {
public:
    explicit Chooser(const Grouper& grouper) : grouper_(grouper), known_(grouper.known()) {}

    /// The best question, then up to `most` − 1 runners-up. `focus` is a group.
    std::vector<Question> questions(const Aim& aim, std::optional<int> focus,
                                    const std::vector<FaceId>& taken, int most);
    /// To be called when faces come or go, or a statement is taken back.
    void forget() { found_.clear(); }

private:
    /// For each group, how many of its faces have a name of their own.
    using NamedFaces = std::vector<int>;
    /// A place to look for a question.
    struct Lead {
        float hope = 0;  ///< for the gain a second, by the last appraisal
        int group = kNone;
        bool isSheet = false;
    };
    /// What a lead came to when it was last followed, and what had been hoped of it.
    struct Finding {
        float hope = 0;
        float perSecond = 0;
        int search = 0;
    };

    std::vector<Lead> leadsFor(const Aim& aim, const Asking& asking, const NamedFaces& named) const;
    std::vector<Offer> search(const Aim& aim, const Asking& asking, const NamedFaces& named, int most);
    std::optional<Offer> follow(const Lead& lead, const Aim& aim, const Asking& asking) const;
    std::vector<Offer> offersAbout(int group, const Aim& aim, const Asking& asking) const;
    double secondsLeft(const Aim& aim, const Asking& asking, const NamedFaces& named) const;

    const Grouper& grouper_;
    const Knowledge& known_;
    /// Only in a library that is too large to search afresh for each question.
    std::unordered_map<std::uint64_t, Finding> found_;
    int searches_ = 0;  ///< in a hurry
};

}  // namespace likeness::people
