#include "core/people/grouping/appraisal.h"

#include <bit>

#include "core/people/grouping/group_sample.h"

namespace likeness::people {
namespace {

constexpr int kRivalsWeighed = 5;

float leastGainAmong(int faces) {
    return 0.0015F * std::sqrt(static_cast<float>(std::clamp(faces, 400, 10'000)));
}

float interestIn(const Knowledge& known, const FaceSet& side) {
    float highest = 0;
    for (int i = 0; i < std::min(countOf(side.sample), 4); ++i)
        highest = std::max(highest, known.calibration.interest(known.table, side.sample[i]));
    return highest;
}

/// Weighs one matter. `answers` are those across it, and `joined` is how it stands.
Hypothesis hypothesisAbout(const Knowledge& known, const FaceSet& a, const FaceSet& b,
                           const Features& features, float competition, const Relation& answers, bool joined,
                           float least) {
    Hypothesis hypothesis;
    Forecast& forecast = hypothesis.forecast;
    forecast = {known.options.trustEmbeddings,
                features,
                competition,
                known.calibration.cautiousLogOdds(features, competition),
                answers.yes - answers.no,
                answers.yes + answers.no > 0};
    // Looks that are out of keeping are far commoner than the logistic curve's tails would have it.
    const float looks = forecast.isCheck ? std::clamp(forecast.logOdds, -5.F, 5.F) : forecast.logOdds;
    float same = sigmoid(looks + known.calibration.voteWeight() * static_cast<float>(forecast.votes));
    // Weak embeddings rule nobody out, so a small album is asked about until nothing is left.
    if (!known.options.trustEmbeddings && !forecast.isCheck)
        same = std::max(same, 1 / static_cast<float>(known.largestGroups.size() + 1));
    const float wrongGuess = known.calibration.chanceOfLetdown(forecast.logOdds);
    float wrong = !joined ? same : forecast.isCheck ? 1 - same : wrongGuess;
    if (known.options.trustEmbeddings) wrong = std::min(wrong, 0.7F);

    const float stake = stakeOf(a.size, b.size);
    // One answer against another settles nothing by itself, and one "can't tell" makes a second likely.
    hypothesis.gain = wrong * stake * (forecast.isCheck ? 0.6F : 1) * (answers.unsure > 0 ? 0.3F : 1);
    // Long odds are the least reliable, so a high stake makes up for them only in part.
    if (known.options.trustEmbeddings && hypothesis.gain < least * std::sqrt(stake)) hypothesis.gain = 0;
    // A large join gets a second opinion, unless it would stand unquestioned without the first.
    constexpr float kFarReaching = 5;
    if (joined && answers.yes == 1 && stake >= kFarReaching &&
        (!known.options.trustEmbeddings || wrongGuess * std::sqrt(stake) >= least))
        hypothesis.gain = std::max(hypothesis.gain, 2 * least);
    if (hypothesis.gain >= least) hypothesis.gain *= interestIn(known, a) * interestIn(known, b);
    if (hypothesis.gain < least) return {};
    hypothesis.these = a.sample;
    hypothesis.those = b.sample;
    return hypothesis;
}

/// The places where a group might be two people, and what holds it together there.
class Seams {
public:
    using Mask = GroupSample::Mask;

    Seams(const Knowledge& known, int group) : sample(known, group) {
        const Constraints& constraints = known.constraints;
        const Rows& faces = sample.faces;
        for (int i = 0; i < countOf(faces); ++i) {
            Mask block = 0;
            Mask firm = 0;
            Mask kept = 0;
            const auto listOf = [&](Row row) {
                return constraints.keptWith(row) == kNone ? row : constraints.keptWith(row);
            };
            for (int j = 0; j < countOf(faces); ++j) {
                if (constraints.block(faces[i]) == constraints.block(faces[j])) block |= Mask{1} << j;
                if (constraints.firmBlock(faces[i]) == constraints.firmBlock(faces[j])) firm |= Mask{1} << j;
                if (listOf(faces[i]) == listOf(faces[j])) kept |= Mask{1} << j;
            }
            if (std::countr_zero(block) == i && !std::has_single_bit(block)) blocks_.push_back(block);
            if (std::countr_zero(firm) == i && !std::has_single_bit(firm)) firm_.push_back(firm);
            if (std::countr_zero(kept) == i && !std::has_single_bit(kept)) kept_.push_back(kept);
        }
        collectAnswers(known, group);

        cuts = sample.clusters(known);
        cuts.insert(cuts.end(), blocks_.begin(), blocks_.end());
        for (Mask& cut : cuts) {
            const Mask rest = sample.all() & ~cut;
            if (std::pair(sample.weightOf(rest), rest) < std::pair(sample.weightOf(cut), cut)) cut = rest;
        }
        std::ranges::sort(cuts);
        cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
        std::erase_if(cuts, [&](Mask cut) { return cut == 0 || anyCrosses(firm_, cut); });
    }

    Relation across(Mask cut) const {
        Relation relation;
        for (const auto& [ends, verdict] : answers_) {
            if (!crosses(ends, cut)) continue;
            ++(verdict == Constraints::Verdict::Same        ? relation.yes
               : verdict == Constraints::Verdict::Different ? relation.no
                                                            : relation.unsure);
        }
        if (relation.yes == 0 && anyCrosses(blocks_, cut)) relation.yes = 1;
        return relation;
    }

    bool isKeptAcross(Mask cut) const { return anyCrosses(kept_, cut); }

    GroupSample sample;
    std::vector<Mask> cuts;  ///< each as its lighter side

private:
    static bool crosses(Mask set, Mask cut) { return (set & cut) != 0 && (set & ~cut) != 0; }
    static bool anyCrosses(const std::vector<Mask>& sets, Mask cut) {
        return std::ranges::any_of(sets, [&](Mask set) { return crosses(set, cut); });
    }

    void collectAnswers(const Knowledge& known, int group) {
        std::vector<std::pair<Row, Constraints::Link>> inside;
        for (const Row row : known.partition.faces(group))
            for (const Constraints::Link& link : known.constraints.links(row))
                if (link.other < row && known.partition.groupOf(link.other) == group)
                    inside.emplace_back(row, link);
        constexpr int kMostAnswers = 400;
        keepHighest(inside, kMostAnswers, [](const auto& each) { return each.second.statement; });
        for (const auto& [row, link] : inside)
            answers_.emplace_back(sample.nearest(known.table, row) | sample.nearest(known.table, link.other),
                                  link.verdict);
    }

    std::vector<Mask> blocks_;
    std::vector<Mask> firm_;
    std::vector<Mask> kept_;
    std::vector<std::pair<Mask, Constraints::Verdict>> answers_;
};

class Reviewer {
public:
    Reviewer(const Knowledge& known, int group, float least) : known_(known), group_(group), least_(least) {}

    void weighJoins(bool withSmaller) {
        const FaceSet& own = known_.faceSet(group_);
        const Rows& faces = known_.partition.faces(group_);
        const auto rivals = rivalsOf(known_, faces, own, withSmaller ? 6 * kRivalsWeighed : kRivalsWeighed);
        for (const Rival& rival : rivals) {
            const int group = rival.relation.group;
            const FaceSet& other = known_.faceSet(group);
            if (rival.relation.isOpen() && rival.relation.unsure == 0 && other.size >= own.size)
                propose(rival.logOdds, {faces, group});
            if (other.size < own.size && !withSmaller && known_.options.trustEmbeddings) continue;
            const float competition =
                other.size >= own.size
                    ? competitionOf(rivals, group)
                    : competitionOf(rivalsOf(known_, known_.partition.faces(group), other, 3), group_);
            keep(hypothesisAbout(known_, own, other, rival.features, competition, rival.relation, false,
                                 least_));
        }
    }

    void weighCuts() {
        if (known_.partition.size(group_) < 2) return;
        const Seams seams(known_, group_);
        const GroupSample& sample = seams.sample;
        for (const Seams::Mask cut : seams.cuts) {
            const Relation answers = seams.across(cut);
            if (answers.yes - answers.no > 2 || answers.unsure >= 2) continue;
            const Seams::Mask others = sample.all() & ~cut;
            const Rows faces = sample.rowsOf(cut);
            const FaceSet part(known_.table, known_.metric, faces, sample.weightOf(cut));
            const FaceSet rest(known_.table, known_.metric, sample.rowsOf(others), sample.weightOf(others));
            const Features features = compare(known_.table, known_.metric, part, rest);
            const float logOdds = known_.calibration.logOdds(features);
            constexpr float kBeyondDoubt = 12;
            std::vector<Rival> rivals;
            if (logOdds + 3 * static_cast<float>(answers.yes) < kBeyondDoubt)
                rivals = rivalsOf(known_, faces, part, 2,
                                  known_.isSmall() ? Reach::LargestGroups : Reach::Neighbours);
            keep(hypothesisAbout(known_, part, rest, features, competitionOf(rivals), answers, true, least_));

            const bool isLoose =
                sample.isWhole || (faces.size() == 1 && known_.constraints.blockSize(faces[0]) == 1 &&
                                   known_.leader(faces[0]) == kNone);
            if (answers.yes == 0 && isLoose && !seams.isKeptAcross(cut)) weighLeaving(faces, logOdds, rivals);
        }
    }

    Review finish() {
        std::ranges::stable_sort(review_.hypotheses, std::greater{}, &Hypothesis::gain);
        return std::move(review_);
    }

private:
    /// The margins keep faces from going to and fro.
    void weighLeaving(const Rows& faces, float logOddsHere, const std::vector<Rival>& rivals) {
        constexpr float kMargin = 1;
        propose(-logOddsHere - kMargin, {faces, kNone});
        if (rivals.empty() || !rivals[0].relation.isOpen() || rivals[0].logOdds <= 0) return;
        propose(rivals[0].logOdds - logOddsHere - kMargin, {faces, rivals[0].relation.group});
    }

    void propose(float advantage, Amendment amendment) {
        if (!known_.options.trustEmbeddings || advantage <= bestAdvantage_) return;
        bestAdvantage_ = advantage;
        review_.amendment = std::move(amendment);
    }

    void keep(Hypothesis hypothesis) {
        if (!hypothesis.these.empty()) review_.hypotheses.push_back(std::move(hypothesis));
    }

    const Knowledge& known_;
    int group_;
    float least_;
    Review review_;
    float bestAdvantage_ = 0;
};

}  // namespace

float leastGain(const Knowledge& known) {
    return leastGainAmong(known.table.size());
}

float likelyAsked(std::span<const Hypothesis> hypotheses) {
    // Fitted to simulated sittings. Among clear faces one answer settles most of a group's hypotheses. Among
    // crowded ones each guess is asked about, and its answer raises another.
    float count = hypotheses.empty() ? 0 : 0.75F;
    for (const Hypothesis& hypothesis : hypotheses) {
        if (!hypothesis.forecast.trusted)
            count += 0.5F;
        else if (hypothesis.forecast.logOdds > 0)
            count += std::lerp(0.1F, 1.6F, hypothesis.forecast.features[Crowding]);
    }
    return count;
}

Review review(const Knowledge& known, int group, bool forItsOwnSake) {
    // For one person the bar is that of a library of their faces alone.
    Reviewer reviewer(known, group,
                      forItsOwnSake ? leastGainAmong(known.partition.size(group)) : leastGain(known));
    reviewer.weighJoins(forItsOwnSake);
    reviewer.weighCuts();
    return reviewer.finish();
}

}  // namespace likeness::people
