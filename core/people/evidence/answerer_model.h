#pragma once

#include <array>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

#include "core/people/evidence/care_record.h"
#include "core/people/resemblance/logistic.h"
#include "core/people/resemblance/resemblance.h"
#include "core/people/values/statement.h"

namespace likeness::people {

/// What one person's answers show of them: whether they take care, how often they slip, and what they know.
/// People are almost always right about faces that they know, and poor at comparing the rest.
class AnswererModel {
public:
    using Answers = std::vector<const Statement*>;
    /// The questions about time that somebody may be unable to answer.
    enum Topic { PhotoYear, Birth, PhotoOrder, TopicCount };

    AnswererModel(const Resemblance& seen, const Answers& own, bool isOwner);

    /// The chance that an answer about faces that they know is right.
    float agreement() const { return std::lerp(1 - slipRate_, 0.5F, care_.carelessShare()); }
    const CareRecord& care() const { return care_; }
    /// For each of their answers, the log odds that it is right; 0 for one that is not believed.
    const std::vector<float>& weights() const { return weights_; }

    bool saidYesOrNo(Row a, Row b) const { return sure_.contains(pairKey(a, b)); }
    bool wasUnsure(Row a, Row b) const { return unsure_.contains(pairKey(a, b)); }
    bool wasAskedWho(Row row) const { return askedWho_.contains(row); }
    /// `subject` is the id of the photo whose year was asked, or else of a face that was shown.
    bool wasAsked(Topic topic, std::int64_t subject) const {
        return topics_[topic].subjects.contains(subject);
    }

    /// The chance that they know whose face this is.
    float recognition(const Resemblance& seen, Row row) const { return sigmoid(recognitionOdds(seen, row)); }
    /// The faces that their answers show them not to know, in order.
    const Rows& unknown() const { return unknown_; }
    /// How often they could name a face that resembles no other.
    float loneFaceSuccess() const { return loneFaceSuccess_; }
    /// The chance that they know the answer to such a question.
    float knowledgeOf(Topic topic) const;
    /// They have said "don't know" so often in a row that they are spared such questions.
    bool hasGivenUp(Topic topic) const { return topics_[topic].unsureInARow >= kTuning.patience; }

private:
    struct Tally {
        int known = 0;
        int asked = 0;
        int unsureInARow = 0;
        std::unordered_set<std::int64_t> subjects;
    };

    void tallyTopics(const Answers& own);
    void learnWhomTheyKnow(const Resemblance& seen, const Answers& own);
    void weighComparison(const Resemblance& seen, Row a, Row b, bool wasSure);
    float recognitionOdds(const Resemblance& seen, Row row) const;
    float weightOf(const Resemblance& seen, const Statement& answer) const;

    CareRecord care_;
    float slipRate_;
    float loneFaceSuccess_;
    std::vector<float> weights_;
    std::array<Tally, TopicCount> topics_;
    Rows unknown_;
    std::unordered_set<std::uint64_t> sure_;
    std::unordered_set<std::uint64_t> unsure_;
    std::unordered_set<Row> askedWho_;
    Logistic recognition_;
    std::unordered_map<Row, float> oddsOfFace_;  ///< what answers about the face itself add
};

}  // namespace likeness::people
