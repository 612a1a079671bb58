#include "core/people/grouping/appraisal.h"

#include "core/people/grouping/group_sample.h"

namespace likeness::people {
namespace {

/// Two sets of faces with what is known between them.
struct SetPair {
    const FaceSet& these;
    const FaceSet& those;
    Features features;
    float competition;
    Relation relation;
};

class Appraiser {
public:
    Appraiser(const FamilyModel& family, int group, int facesAtStake)
        : family_(family),
          group_(group),
          trusted_(family.options.trustEmbeddings),
          costOfPair_(leastErrorPerSecond(facesAtStake) * static_cast<float>(Pair().seconds())),
          costOfTick_(leastErrorPerSecond(facesAtStake) *
                      static_cast<float>(WhichQuestion::kSecondsForFace)) {}

    void weighJoins(bool withSmaller) {
        const FaceSet& own = family_.faceSet(group_);
        const Rows& faces = family_.partition.faces(group_);
        const auto rivals =
            rivalsOf(family_, faces, own, withSmaller ? FaceSet::kMostFaces : kTuning.rivalsWeighed);
        for (const Rival& rival : rivals) {
            const int group = rival.relation.group;
            const FaceSet& other = family_.faceSet(group);
            if (other.size >= own.size) {
                if (rival.relation.isOpen())
                    propose(rival.logOdds - rivalryOf(rivals, group), {faces, group});
                weigh({own, other, rival.features, competitionOf(rivals, group) - rival.circumstances,
                       rival.relation});
            } else if (withSmaller || !trusted_ || rival.relation.areTwoNamed) {
                const auto itsRivals = rivalsOf(family_, family_.partition.faces(group), other, 3);
                weigh({own, other, rival.features, competitionOf(itsRivals, group_) - rival.circumstances,
                       rival.relation});
            }
        }
    }

    void weighCuts() {
        if (family_.partition.size(group_) < 2) return;
        const Seams seams(family_, group_);
        const GroupSample& sample = seams.sample;
        for (const Seams::Mask cut : seams.cuts) {
            const Relation answers = seams.across(cut);
            if (answers.yes - answers.no > 2) continue;
            const Seams::Mask others = sample.all() & ~cut;
            const Rows faces = sample.rowsOf(cut);
            const FaceSet part(family_.table, family_.metric, faces, sample.weightOf(cut));
            const FaceSet rest(family_.table, family_.metric, sample.rowsOf(others), sample.weightOf(others));
            const Features features = compare(family_.table, family_.metric, part, rest);
            const float circumstances =
                family_.circumstances.logOddsOfOne(family_, family_.circumstances.traitsOf(family_, faces),
                                                   family_.circumstances.traitsOf(family_, rest.sample));
            const float logOdds = family_.calibration.provenLogOdds(features) + circumstances;
            std::vector<Rival> rivals;
            if (logOdds + answers.weight < kTuning.certainOdds + kTuning.mostOddsByLooks)
                rivals = rivalsOf(family_, faces, part, 2,
                                  family_.budget.drains ? Reach::LargestGroups : Reach::Neighbours);
            weigh({part, rest, features, competitionOf(rivals) - circumstances, answers});

            const bool mayLeave =
                sample.isWhole || (faces.size() == 1 && family_.constraints.blockSize(faces[0]) == 1 &&
                                   family_.leader(faces[0]) == kNone);
            if (answers.yes == 0 && mayLeave && !seams.isKeptAcross(cut))
                weighLeaving(faces, logOdds, rivals);
        }
    }

    Appraisal finish() {
        std::ranges::stable_sort(appraisal_.hypotheses, std::greater{}, &Hypothesis::error);
        return std::move(appraisal_);
    }

private:
    void weigh(const SetPair& pair) {
        const Relation& answers = pair.relation;
        const bool joined = answers.group == kNone;
        const bool isCheck = answers.yes + answers.no > 0;
        const float looks = family_.calibration.cautiousLogOdds(pair.features, pair.competition);
        // Looks cannot rule out what an answer, or a likeness of names, suggests.
        const float most = isCheck || answers.weight > 0 ? kTuning.mostOddsByLooks + 1 : INFINITY;
        float same = sigmoid(std::clamp(looks, -most, most) + answers.weight);
        // Weak embeddings rule nobody out, so a small album is asked about until nothing is left.
        if (!trusted_ && !isCheck)
            same = std::max(same, 1 / static_cast<float>(family_.largestGroups.size() + 1));
        const float wrongGuess = family_.calibration.chanceOfWrongJoin(looks);
        float wrong = !joined ? same : isCheck ? 1 - same : wrongGuess;
        if (trusted_) wrong = std::min(wrong, kTuning.mostChanceWrong);

        const float stake = stakeOf(pair.these.size, pair.those.size);
        float error = wrong * stake * (isCheck ? kTuning.checkDiscount : 1);
        float sureError = trusted_ ? error / std::sqrt(stake) : error;
        // A large join gets a second opinion, unless it would stand unquestioned without the first.
        if (joined && answers.yes == 1 && stake >= kTuning.farReachingStake &&
            (!trusted_ || wrongGuess * std::sqrt(stake) >= costOfPair_)) {
            error = std::max(error, 2 * costOfPair_);
            sureError = std::max(sureError, 2 * costOfPair_);
        }
        if (sureError < costOfTick_) return;
        error *= interestIn(pair.these) * interestIn(pair.those);
        if (error < costOfTick_) return;
        appraisal_.hypotheses.push_back({pair.these.sample,
                                         pair.those.sample,
                                         answers.group,
                                         {family_.options.describer, pair.features, pair.competition, looks,
                                          answers.yes - answers.no, isCheck},
                                         same,
                                         wrong,
                                         error,
                                         std::min(error, sureError),
                                         answers.areTwoNamed});
    }

    float interestIn(const FaceSet& set) const {
        float highest = 0;
        for (int i = 0; i < std::min(countOf(set.sample), kTuning.mostNearest); ++i)
            highest = std::max(highest, family_.calibration.interest(family_, set.sample[i]));
        return highest;
    }

    /// The log odds that other people take from a guess at this group. Only those count who have been told
    /// apart from it, by answers or by sharing a photo: an untested rival may be more of the same person.
    float rivalryOf(const std::vector<Rival>& rivals, int group) const {
        const auto isEstablished = [&](int other) {
            const Row core = family_.coreOf(other);
            return family_.constraints.name(core) != kNone || family_.constraints.blockSize(core) > 2;
        };
        if (rivals.empty()) return 0;
        const bool isGroupEstablished = isEstablished(group);
        const Relations relations(family_, family_.faceSet(group).sample);
        std::vector<Rival> apart = rivals;
        std::erase_if(apart, [&](const Rival& rival) {
            const int other = rival.relation.group;
            return !(isGroupEstablished && isEstablished(other)) && relations.to(other).sharedPhotos == 0;
        });
        return competitionOf(apart, group);
    }

    /// The margin keeps faces from going to and fro.
    void weighLeaving(const Rows& faces, float logOddsHere, const std::vector<Rival>& rivals) {
        propose(rivalryOf(rivals, group_) - logOddsHere - kTuning.margin, {faces, kNone});
        if (rivals.empty() || !rivals[0].relation.isOpen() || rivals[0].logOdds <= 0) return;
        propose(rivals[0].logOdds - logOddsHere - kTuning.margin, {faces, rivals[0].relation.group});
    }

    void propose(float advantage, Amendment amendment) {
        if (!trusted_ || advantage <= bestAdvantage_) return;
        bestAdvantage_ = advantage;
        appraisal_.amendment = std::move(amendment);
    }

    const FamilyModel& family_;
    int group_;
    bool trusted_;
    float costOfPair_;
    float costOfTick_;
    Appraisal appraisal_;
    float bestAdvantage_ = 0;
};

}  // namespace

float leastErrorPerSecond(int faces) {
    return kTuning.leastGain * std::sqrt(static_cast<float>(std::clamp(faces, 400, 10'000))) /
           static_cast<float>(Pair().seconds());
}

Appraisal appraise(const FamilyModel& family, int group, bool forItsOwnSake) {
    // For one person the bar is that of a library of their faces alone.
    Appraiser appraiser(family, group, forItsOwnSake ? family.partition.size(group) : family.table.size());
    appraiser.weighJoins(forItsOwnSake);
    appraiser.weighCuts();
    return appraiser.finish();
}

Partition::Uncertainty uncertaintyOf(const FamilyModel& family, const Appraisal& appraisal) {
    // Among clear faces one answer settles most of a group's hypotheses. Among crowded ones each guess is
    // asked about, and its answer raises another.
    const float costOfPair = leastErrorPerSecond(family.table.size()) * static_cast<float>(Pair().seconds());
    Partition::Uncertainty found;
    for (const Hypothesis& each : appraisal.hypotheses) {
        found.largest = std::max(found.largest, each.error);
        if (each.rival == kNone) {
            found.within += each.error;
        } else if (found.rival == kNone) {
            found.rival = each.those.front();
            found.withRival = each.error;
        }
        if (each.sureError < costOfPair) continue;
        const float further = !family.options.trustEmbeddings ? 0.5F
                              : each.forecast.logOdds > 0     ? 1.5F * each.forecast.features[Crowding]
                                                              : 0;
        found.pairs = std::max(found.pairs, 1.F) + further;
    }
    return found;
}

}  // namespace likeness::people
