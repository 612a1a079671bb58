#include "core/people/questions/chooser.h"

#include <tuple>

#include "core/people/questions/named_people.h"

namespace likeness::people {
namespace {

std::optional<Offer> better(std::optional<Offer> a, std::optional<Offer> b) {
    return !a || (b && b->perSecond() > a->perSecond()) ? std::move(b) : std::move(a);
}

std::optional<Offer> offerOneLook(const Aim& aim, const Asking& asking, int group,
                                  const Appraisal& appraisal) {
    return better(aim.takes<WhoQuestion>() ? offerWho(asking, group, appraisal.hypotheses) : std::nullopt,
                  aim.takes<SameQuestion>() ? offerPair(asking, appraisal.hypotheses) : std::nullopt);
}

}  // namespace

std::vector<Question> Chooser::questions(const Aim& aim, std::optional<int> focus,
                                         const std::vector<FaceId>& taken, int most) {
    NamedFaces named(known_.partition.slots());
    for (Row row = 0; known_.constraints.names().size() > 0 && row < known_.table.size(); ++row)
        if (known_.constraints.name(row) != kNone) ++named[known_.partition.groupOf(row)];
    const int faces = focus ? known_.partition.size(*focus) : known_.table.size();
    const Asking asking{{known_, aim.answerer, taken},
                        leastErrorPerSecond(faces),
                        std::ranges::count(named, 0) < countOf(named),
                        aim.takes<WhichQuestion>()};

    const AnswererModel& answerer = asking.picker.answerer;
    if (!focus && answerer.needsTesting())
        if (auto test = testQuestion(asking.picker, aim)) return {std::move(*test)};
    if (!answerer.isBelieved()) return {};

    std::vector<Offer> offers = focus ? offersAbout(*focus, aim, asking) : search(aim, asking, named, most);
    if (!focus && aim.takes<WhoQuestion>())
        if (auto unknown = offerUnknownFace(asking)) offers.push_back(std::move(*unknown));
    double seconds = 0;
    for (const Offer& offer : offers) seconds += offer.question.seconds();
    keepHighest(offers, most, [](const Offer& offer) { return offer.perSecond(); });
    if (offers.empty()) return {};

    Question& first = offers.front().question;
    first.secondsLeft = std::max(first.seconds(), focus ? seconds : secondsLeft(aim, asking, named));
    first.isOptional =
        60 * offers.front().perSecond() < kTuning.optionalBelow * static_cast<float>(std::min(faces, 10'000));
    if (auto* who = std::get_if<WhoQuestion>(&first.prompt))
        who->likeliest = namedPeople(known_, known_.table.find(who->face), WhoQuestion::kMostSuggested);
    std::vector<Question> chosen(offers.size());
    std::ranges::transform(offers, chosen.begin(), &Offer::question);
    return chosen;
}

std::vector<Chooser::Lead> Chooser::leadsFor(const Aim& aim, const Asking& asking,
                                             const NamedFaces& named) const {
    const Partition& partition = known_.partition;
    std::vector<Lead> leads;
    const bool asksWho = aim.takes<WhoQuestion>();
    std::vector<float> onSheet(aim.takes<WhichQuestion>() ? partition.slots() : 0);
    for (int group = 0; group < partition.slots(); ++group) {
        if (partition.size(group) == 0) continue;
        const Partition::Uncertainty& uncertainty = partition.uncertainty(group);
        float hope = uncertainty.largest / static_cast<float>(Pair().seconds());
        if (asksWho && named[group] == 0)
            hope += gainOfNaming(asking.picker, group) / static_cast<float>(WhoQuestion().seconds());
        leads.push_back({hope, group});
        if (onSheet.empty()) continue;
        onSheet[group] += uncertainty.within;
        if (named[group] > 0 && asking.isWorthConfirming())
            onSheet[group] +=
                kTuning.confirmationGain *
                static_cast<float>(std::min(partition.size(group) - named[group], WhichQuestion::kMostFaces));
        if (uncertainty.rival != kNone && partition.groupOf(uncertainty.rival) != kNone)
            onSheet[partition.groupOf(uncertainty.rival)] += uncertainty.withRival;
    }
    constexpr auto kShortSheet =
        static_cast<float>(WhichQuestion::kSecondsForPerson + 4 * WhichQuestion::kSecondsForFace);
    for (int group = 0; group < countOf(onSheet); ++group)
        if (partition.size(group) > 0) leads.push_back({onSheet[group] / kShortSheet, group, true});
    return leads;
}

std::vector<Offer> Chooser::search(const Aim& aim, const Asking& asking, const NamedFaces& named, int most) {
    const Effort& effort = known_.effort;
    // Among many answerers, what one search came to stands for all. It fades, as their questions come and go.
    const int freshFrom = effort.hurried ? ++searches_ - kTuning.searchesRemembered : 0;
    std::uint64_t asker = effort.hurried ? 0 : std::hash<std::string>{}(aim.answerer);
    for (const std::string& kind : aim.kinds) asker += std::hash<std::string>{}(kind);
    const auto keyOf = [&](const Lead& lead) {
        return hashed(asker, 2 * known_.partition.faces(lead.group).front() + (lead.isSheet ? 1 : 0));
    };
    std::vector<std::pair<float, Lead>> queue;
    for (const Lead& lead : leadsFor(aim, asking, named)) {
        // An appraisal may be out of date, so a small library is searched to the end before giving up.
        if (!effort.exhaustive && lead.hope < asking.leastPerSecond) continue;
        if (effort.hurried && named[lead.group] == 0 && asking.picker.isTakenGroup(lead.group)) continue;
        const auto found = found_.find(keyOf(lead));
        constexpr float kDrift = 0.2F;
        const bool isKnown = found != found_.end() && found->second.search >= freshFrom &&
                             std::abs(found->second.hope - lead.hope) <= kDrift * lead.hope;
        if (!isKnown || found->second.perSecond > 0)
            queue.emplace_back(isKnown ? found->second.perSecond : lead.hope, lead);
    }
    // The first estimates of thousands of similar groups can all be too high. So a large library's search
    // goes on at random, which finds another sort of group without passing all of those.
    const int inOrder =
        effort.exhaustive ? countOf(queue) : std::min(countOf(queue), 2 * effort.groupsPerQuestion);
    std::ranges::partial_sort(queue, queue.begin() + inOrder, {}, [](const auto& each) {
        return std::tuple(-each.first, each.second.group, each.second.isSheet);
    });

    std::vector<Offer> offers;
    float best = 0;
    for (int looked = 0; looked < countOf(queue); ++looked) {
        if (countOf(offers) >= most && queue[looked].first <= best) break;
        if (!offers.empty() && looked >= effort.groupsPerQuestion) break;
        if (looked >= effort.groupsInVain) break;
        if (looked >= inOrder)
            std::swap(
                queue[looked],
                queue[looked + hashed(asker + found_.size() + searches_, looked) % (queue.size() - looked)]);
        const Lead& lead = queue[looked].second;
        std::optional<Offer> offer = follow(lead, aim, asking);
        if (!effort.exhaustive) found_[keyOf(lead)] = {lead.hope, offer ? offer->perSecond() : 0, searches_};
        if (!offer) continue;
        best = std::max(best, offer->perSecond());
        offers.push_back(std::move(*offer));
    }
    return offers;
}

std::optional<Offer> Chooser::follow(const Lead& lead, const Aim& aim, const Asking& asking) const {
    const Partition& partition = known_.partition;
    const Appraisal& own = grouper_.appraisal(lead.group);
    if (!lead.isSheet) return offerOneLook(aim, asking, lead.group, own);
    // "Which of these are Ada?" is the easier question, so the name is asked first.
    if (aim.takes<WhoQuestion>() && known_.nameOf(lead.group) == kNone)
        if (auto who = offerWho(asking, lead.group, own.hypotheses)) return who;

    std::vector<int> suitors;
    for (int group = 0; group < partition.slots(); ++group) {
        const Row rival = partition.uncertainty(group).rival;
        if (rival != kNone && group != lead.group && partition.groupOf(rival) == lead.group)
            suitors.push_back(group);
    }
    keepHighest(suitors, std::min(2 * known_.effort.groupsPerQuestion, WhichQuestion::kMostFaces),
                [&](int group) { return partition.uncertainty(group).withRival; });
    std::vector<const Hypothesis*> hypotheses;
    for (const Hypothesis& each : own.hypotheses)
        if (each.rival == kNone || partition.size(each.rival) <= partition.size(lead.group))
            hypotheses.push_back(&each);
    for (const int group : suitors)
        for (const Hypothesis& each : grouper_.appraisal(group).hypotheses)
            if (each.rival == lead.group) hypotheses.push_back(&each);
    return offerSheet(asking, lead.group, std::move(hypotheses));
}

std::vector<Offer> Chooser::offersAbout(int group, const Aim& aim, const Asking& asking) const {
    std::vector<std::optional<Offer>> found;
    if (aim.kinds.size() == 1 && aim.takes<WhichQuestion>()) {
        found.push_back(offerLookAlikes(asking, group));
    } else {
        const Appraisal appraisal = appraise(known_, group, true);
        std::vector<const Hypothesis*> hypotheses;
        for (const Hypothesis& each : appraisal.hypotheses) {
            hypotheses.push_back(&each);
            if (aim.takes<SameQuestion>()) found.push_back(offerPair(asking, {&each, 1}));
        }
        if (aim.takes<WhoQuestion>()) found.push_back(offerWho(asking, group, appraisal.hypotheses));
        if (aim.takes<WhichQuestion>()) found.push_back(offerSheet(asking, group, std::move(hypotheses)));
    }
    std::vector<Offer> offers;
    for (std::optional<Offer>& offer : found)
        if (offer) offers.push_back(std::move(*offer));
    return offers;
}

double Chooser::secondsLeft(const Aim& aim, const Asking& asking, const NamedFaces& named) const {
    const bool hasSheets = aim.takes<WhichQuestion>();
    const bool asksWho = aim.takes<WhoQuestion>();
    double forErrors = 0;
    double forNames = 0;
    for (int group = 0; group < known_.partition.slots(); ++group) {
        forErrors += known_.partition.uncertainty(group).pairs * Pair().seconds();
        if (!asksWho || known_.partition.size(group) <= kTuning.seldomSeen) continue;
        if (named[group] == 0) forNames += WhoQuestion().seconds();
        if (hasSheets && asking.isWorthConfirming())
            forNames += kTuning.confirmedShare * (known_.partition.size(group) - named[group]) *
                        WhichQuestion::kSecondsForFace;
    }
    // The first answers firm up the calibration, and most of the hypotheses fade with that.
    constexpr double kFirstAnswers = 15;
    constexpr double kFading = 0.7;
    const double lasting = 1 - kFading / (1 + known_.constraints.pairsAsked() / kFirstAnswers);
    return forErrors * lasting * (hasSheets ? kTuning.sheetSaving : 1) + forNames;
}

}  // namespace likeness::people
