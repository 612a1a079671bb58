#include "core/people/questions/chooser.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/people/questions/face_picker.h"

namespace likeness::people {

namespace {

/// A sitting about everything has three jobs to do, so it lets the smallest gains of each go.
float leastPerSecondFor(const Aim& aim, int faces) {
    const float share =
        aim.goal == Goal::Everything ? ramp(static_cast<float>(faces), 0, kTuning.facesPerAnswer) : 0;
    return std::max(leastErrorPerSecond(faces), share * kTuning.leastGainOfAll);
}

}  // namespace

Chooser::Chooser(const FamilyModel& family, std::vector<std::unique_ptr<QuestionSource>> sources)
    : family_(family) {
    for (auto& source : sources) sources_.push_back({std::move(source), {}, {}});
}

void Chooser::familyChanged() {
    namedFaces_.clear();
    for (Source& source : sources_) source.leads.reset();
}

void Chooser::forget() {
    familyChanged();
    for (Source& source : sources_) source.outcomes.clear();
}

std::optional<Question> Chooser::next(const Aim& aim, std::optional<int> focus,
                                      const std::vector<FaceId>& taken) {
    if (aim.goal != leadsAim_.goal || aim.kinds != leadsAim_.kinds) familyChanged();
    leadsAim_ = aim;
    if (namedFaces_.empty()) {
        namedFaces_.resize(family_.partition.slots());
        for (Row row = 0; family_.constraints.records().size() > 0 && row < family_.table.size(); ++row)
            if (family_.constraints.name(row) != kNone) ++namedFaces_[family_.partition.groupOf(row)];
    }
    const int faces = focus ? family_.partition.size(*focus) : family_.table.size();
    const OfferContext context{{family_, aim.answerer, taken},
                               aim,
                               namedFaces_,
                               leastPerSecondFor(aim, faces),
                               std::ranges::any_of(namedFaces_, [](int count) { return count > 0; })};

    const CareRecord& care = context.picker.answerer.care();
    const bool isBack = !aim.answerer.empty() && CareRecord::isNewSitting(care.lastTime(), aim.time);
    if (aim.mayTest && (isBack || care.needsTesting()))
        if (auto test = testQuestion(context.picker, aim)) return test;
    if (aim.mayTest && !isBack && !care.isCarefulNow()) return std::nullopt;

    std::vector<Offer> offers;
    double seconds = 0;
    float best = 0;
    ++searches_;
    for (Source& source : sources_) {
        if (!source.questions->serves(aim)) continue;
        QuestionSource::Findings found =
            focus ? QuestionSource::Findings{source.questions->allAbout(context, *focus)}
                  : search(source, context, best);
        seconds += focus ? source.questions->QuestionSource::secondsLeft(context, found)
                         : source.questions->secondsLeft(context, found);
        std::ranges::move(found.offers, std::back_inserter(offers));
    }
    const bool mayHaveSkipped =
        std::exchange(lastBest_, best) > 0 && !family_.budget.drains && !taken.empty();
    if (offers.empty()) return mayHaveSkipped ? next(aim, focus, taken) : std::nullopt;

    keepHighest(offers, kTuning.rivalsWeighed, [](const Offer& offer) { return offer.perSecond(); });
    Question question = offers.front().question;
    if (!focus && family_.budget.drains && taken.empty()) seconds = secondsOfAllOffers(context);
    question.secondsLeft = std::max(question.seconds(), seconds);
    question.isOptional =
        60 * offers.front().perSecond() < kTuning.optionalBelow * static_cast<float>(std::min(faces, 10'000));
    for (const Offer& offer : offers)
        std::ranges::copy(offer.question.faces(), std::back_inserter(question.upcoming));
    if (auto* who = std::get_if<WhoQuestion>(&question.prompt))
        *who = whoQuestionOn(family_, family_.table.find(who->face));
    return question;
}

double Chooser::secondsOfAllOffers(const OfferContext& context) const {
    const int stride = 1 + family_.partition.slots() / (2 * kTuning.comparedGroups);
    double seconds = 0;
    OfferContext later = context;
    for (int group = 0; group < family_.partition.slots(); group += stride) {
        if (family_.partition.size(group) == 0) continue;
        later.anyoneIsNamed = context.anyoneIsNamed;
        for (const Source& source : sources_) {
            const std::optional<Offer> offer = source.questions->serves(context.aim)
                                                   ? source.questions->bestAbout(later, group)
                                                   : std::nullopt;
            if (!offer) continue;
            seconds += stride * std::max(offer->question.secondsLeft, offer->question.seconds());
            // Whoever is about to be named is then no stranger, and is asked about in full.
            if (offer->question.as<WhoQuestion>()) later.anyoneIsNamed = false;
        }
    }
    return seconds;
}

QuestionSource::Findings Chooser::search(Source& source, const OfferContext& context, float& best) {
    const Budget& budget = family_.budget;
    if (!source.leads) {
        source.leads.emplace();
        const std::vector<float> hopes = source.questions->hopes(context);
        // A hope may be out of date, so a small library is searched to the end before giving up.
        for (int group = 0; group < countOf(hopes); ++group)
            if (family_.partition.size(group) > 0 &&
                (hopes[group] >= context.leastPerSecond || family_.table.size() <= kTuning.facesAtOnce))
                source.leads->push_back({hopes[group], group});
    }

    // Among many answerers, what one search came to stands for all. It fades, as their questions come and go.
    const bool isShared = context.picker.othersAreAnswering();
    std::uint64_t asker =
        hashed(static_cast<std::uint64_t>(context.aim.goal), isShared ? 0 : hashed(context.aim.answerer));
    for (const std::string& kind : context.aim.kinds) asker += hashed(kind);
    const auto keyOf = [&](const Lead& lead) {
        return hashed(asker, family_.partition.faces(lead.group).front());
    };

    std::vector<std::pair<float, Lead>> queue;
    double hoped = 0;
    // A crowd cannot wait for a look at what is worth far less than the last question.
    const float least = isShared && !budget.drains ? std::max(best, lastBest_ / 2) : 0;
    for (const Lead& lead : *source.leads) {
        if (lead.hope < least) continue;
        const auto last = budget.drains ? source.outcomes.end() : source.outcomes.find(keyOf(lead));
        const bool stillHolds = last != source.outcomes.end() &&
                                (!isShared || searches_ - last->second.search < kTuning.rememberedAnswers) &&
                                kTuning.rivalsWeighed * std::abs(last->second.hope - lead.hope) <= lead.hope;
        if (stillHolds && last->second.perSecond == 0) continue;
        hoped += lead.hope;
        if (!budget.drains && context.namedFaces[lead.group] == 0 && context.picker.isTakenGroup(lead.group))
            continue;
        queue.emplace_back(stillHolds ? last->second.perSecond : lead.hope, lead);
    }
    // The first estimates of thousands of similar groups can all be too high. So a large library's search
    // goes on at random, which finds another sort of group without passing all of those.
    const int inOrder = budget.drains ? countOf(queue) : std::min(countOf(queue), 2 * budget.lookups());
    std::ranges::partial_sort(queue, queue.begin() + inOrder, {},
                              [](const auto& each) { return std::pair(-each.first, each.second.group); });

    QuestionSource::Findings found;
    double searched = 0;
    for (int looked = 0; looked < countOf(queue); ++looked) {
        // The runners-up are wanted too, for their pictures to be loaded ahead.
        if (countOf(found.offers) > (budget.drains ? 2 : 0) && queue[looked].first <= best) break;
        // With nothing found yet it goes on, unless others are waiting for their turn.
        if (looked >= budget.lookups() * (best > 0                     ? 1
                                          : isShared && !budget.drains ? kTuning.mostNearest
                                                                       : countOf(queue)))
            break;
        if (looked >= inOrder)
            std::swap(queue[looked], queue[looked + hashed(searches_, looked) % (queue.size() - looked)]);
        const Lead& lead = queue[looked].second;
        std::optional<Offer> offer = source.questions->bestAbout(context, lead.group);
        if (!budget.drains)
            source.outcomes[keyOf(lead)] = {lead.hope, offer ? offer->perSecond() : 0, searches_};
        searched += lead.hope;
        if (!offer) continue;
        best = std::max(best, offer->perSecond());
        found.offers.push_back(std::move(*offer));
    }
    if (searched > 0) found.shareSearched = searched / hoped;
    return found;
}

}  // namespace likeness::people
