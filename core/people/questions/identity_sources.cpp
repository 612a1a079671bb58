#include <numeric>
#include <unordered_map>

#include "core/people/questions/question_source.h"

namespace likeness::people {
namespace {

/// "Who is this?" and "Same person?"
class SingleFaceSource : public QuestionSource {
public:
    explicit SingleFaceSource(const Grouper& grouper) : grouper_(grouper), family_(grouper.family()) {}

    bool serves(const Aim& aim) const override {
        return aim.isAbout(Goal::People) && (aim.takes<WhoQuestion>() || aim.takes<SameQuestion>());
    }

    std::vector<float> hopes(const OfferContext& context) const override {
        std::vector<float> hopes(family_.partition.slots());
        for (int group = 0; group < countOf(hopes); ++group) {
            if (family_.partition.size(group) == 0) continue;
            hopes[group] =
                family_.partition.uncertainty(group).largest / static_cast<float>(Pair().seconds());
            if (context.aim.takes<WhoQuestion>() && context.namedFaces[group] == 0)
                hopes[group] += gainOfNaming(family_, group, 1) / static_cast<float>(WhoQuestion().seconds());
        }
        return hopes;
    }

    std::optional<Offer> bestAbout(const OfferContext& context, int group) const override {
        const std::vector<Hypothesis>& hypotheses = grouper_.appraisal(group).hypotheses;
        std::optional<Offer> best =
            better(context.aim.takes<WhoQuestion>() ? offerWho(context, group, hypotheses) : std::nullopt,
                   context.aim.takes<SameQuestion>() ? offerPair(context, hypotheses) : std::nullopt);
        if (best) best->question.secondsLeft = secondsFor(context, group);
        return best;
    }

    std::vector<Offer> allAbout(const OfferContext& context, int group) const override {
        const Appraisal appraisal = appraise(family_, group, true);
        std::vector<Offer> offers;
        for (const Hypothesis& each : appraisal.hypotheses)
            if (auto pair = context.aim.takes<SameQuestion>() ? offerPair(context, {&each, 1}) : std::nullopt)
                offers.push_back(std::move(*pair));
        if (auto who = context.aim.takes<WhoQuestion>() ? offerWho(context, group, appraisal.hypotheses)
                                                        : std::nullopt)
            offers.push_back(std::move(*who));
        return offers;
    }

    double secondsLeft(const OfferContext& context, const Findings& /*findings*/) const override {
        double seconds = 0;
        for (int group = 0; group < family_.partition.slots(); ++group) seconds += secondsFor(context, group);
        return seconds;
    }

private:
    double secondsFor(const OfferContext& context, int group) const {
        const bool needsName = context.aim.takes<WhoQuestion>() && context.namedFaces[group] == 0 &&
                               family_.partition.size(group) > kTuning.seldomSeen;
        // Half of the hypotheses are settled by answers about others.
        constexpr double kLasting = 0.5;
        const double secondsEach =
            context.aim.takes<WhichQuestion>() ? WhichQuestion::kSecondsForFace : Pair().seconds();
        return family_.partition.uncertainty(group).pairs * kLasting * secondsEach +
               (needsName ? WhoQuestion().seconds() : 0);
    }

    const Grouper& grouper_;
    const FamilyModel& family_;
};

/// "Which of these are Ada?"
class SheetSource : public QuestionSource {
public:
    explicit SheetSource(const Grouper& grouper)
        : grouper_(grouper), family_(grouper.family()), partition_(family_.partition) {}

    bool serves(const Aim& aim) const override {
        return aim.isAbout(Goal::People) && aim.takes<WhichQuestion>();
    }

    std::vector<float> hopes(const OfferContext& context) const override {
        std::vector<float> hopes(partition_.slots());
        suitors_.clear();
        for (int group = 0; group < countOf(hopes); ++group) {
            if (partition_.size(group) == 0) continue;
            const Partition::Uncertainty& doubt = partition_.uncertainty(group);
            hopes[group] += doubt.within + kTuning.confirmationGain *
                                               static_cast<float>(std::min(toConfirm(context, group),
                                                                           WhichQuestion::kMostFaces));
            const int rival = doubt.rival == kNone ? kNone : partition_.groupOf(doubt.rival);
            if (rival == kNone || rival == group) continue;
            hopes[rival] += doubt.withRival;
            suitors_[rival].push_back(group);
        }
        // A short sheet takes about as long as the longest of the other questions.
        for (float& hope : hopes)
            hope /= static_cast<float>(WhichQuestion::kSecondsForPerson + Pair().seconds());
        return hopes;
    }

    std::optional<Offer> bestAbout(const OfferContext& context, int group) const override {
        const Appraisal& own = grouper_.appraisal(group);
        // "Which of these are Ada?" is the easier question, so the name is asked first.
        if (context.aim.takes<WhoQuestion>() && family_.nameOf(group) == kNone)
            if (auto who = offerWho(context, group, own.hypotheses)) return who;

        std::vector<int> suitors = suitors_[group];
        std::erase_if(suitors, [&](int other) { return context.picker.isTakenGroup(other); });
        keepHighest(suitors, WhichQuestion::kMostFaces,
                    [&](int other) { return partition_.uncertainty(other).withRival; });
        std::vector<const Hypothesis*> hypotheses;
        for (const Hypothesis& each : own.hypotheses)
            if (each.rival == kNone || partition_.size(each.rival) <= partition_.size(group))
                hypotheses.push_back(&each);
        for (const int other : suitors)
            for (const Hypothesis& each : grouper_.appraisal(other).hypotheses)
                if (each.rival == group) hypotheses.push_back(&each);
        return offerSheet(context, group, std::move(hypotheses));
    }

    std::vector<Offer> allAbout(const OfferContext& context, int group) const override {
        const bool findsMore = context.aim.kinds.size() == 1;
        const Appraisal appraisal = findsMore ? Appraisal() : appraise(family_, group, true);
        std::vector<const Hypothesis*> hypotheses(appraisal.hypotheses.size());
        std::iota(hypotheses.begin(), hypotheses.end(), appraisal.hypotheses.data());
        std::optional<Offer> sheet =
            findsMore ? offerLookAlikes(context, group) : offerSheet(context, group, std::move(hypotheses));
        return sheet ? std::vector{std::move(*sheet)} : std::vector<Offer>();
    }

    double secondsLeft(const OfferContext& context, const Findings& /*findings*/) const override {
        if (!context.aim.takes<WhoQuestion>() || !context.isWorthConfirming()) return 0;
        double faces = 0;
        for (int group = 0; group < partition_.slots(); ++group)
            if (partition_.size(group) > kTuning.seldomSeen)
                faces += partition_.size(group) - context.namedFaces[group];
        return kTuning.easyFrom * faces * WhichQuestion::kSecondsForFace;
    }

private:
    int toConfirm(const OfferContext& context, int group) const {
        return context.namedFaces[group] > 0 && context.isWorthConfirming()
                   ? partition_.size(group) - context.namedFaces[group]
                   : 0;
    }

    const Grouper& grouper_;
    const FamilyModel& family_;
    const Partition& partition_;
    mutable std::unordered_map<int, std::vector<int>> suitors_;  ///< the likely parts of each group
};

/// "Who is this?", of a face that somebody else did not know.
class UnknownFaceSource : public QuestionSource {
public:
    bool serves(const Aim& aim) const override {
        return aim.isAbout(Goal::People) && aim.takes<WhoQuestion>() && !aim.focus;
    }

    std::vector<float> hopes(const OfferContext& context) const override {
        const FamilyModel& family = context.picker.family;
        std::vector<float> hopes(family.partition.slots());
        for (const Row row : family.belief.unknownToSomebody())
            if (family.canShow(row) && family.constraints.isUnidentified(row))
                hopes[family.partition.groupOf(row)] =
                    kTuning.loneGain / static_cast<float>(WhoQuestion().seconds());
        return hopes;
    }

    std::optional<Offer> bestAbout(const OfferContext& context, int group) const override {
        return offerUnknownFace(context, group);
    }
};

}  // namespace

std::vector<std::unique_ptr<QuestionSource>> identitySources(const Grouper& grouper) {
    std::vector<std::unique_ptr<QuestionSource>> sources;
    sources.push_back(std::make_unique<SingleFaceSource>(grouper));
    sources.push_back(std::make_unique<SheetSource>(grouper));
    sources.push_back(std::make_unique<UnknownFaceSource>());
    return sources;
}

}  // namespace likeness::people
