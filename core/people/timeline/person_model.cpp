#include "core/people/timeline/person_model.h"

#include "core/people/timeline/arrangement.h"

namespace likeness::people {
namespace {

constexpr Seconds kNoLimit = Seconds{1} << 40;
constexpr double kUniformSpread =
    12;  // a span's square, over the variance of a point that lies anywhere in it

Normal anywhereIn(const DateRange& range, double slack) {
    return {fractionalYear(range.middle()), squared(range.years()) / kUniformSpread + squared(slack)};
}

}  // namespace

PersonModel::PersonModel(const TimeEvidence& evidence, const ApparentAges& ages, const LifeFacts& life,
                         const Rows& faces, const Hints& hints)
    : evidence_(evidence),
      options_(evidence.options()),
      ages_(ages),
      life_(life),
      graph_(evidence, faces),
      hints_(graph_.size()),
      years_(graph_.size()) {
    for (const int node : graph_.photos()) {
        if (isDatedNarrowly(node)) continue;
        hints_[node] = hints(graph_[node].faces.front());
        recordLimits(node);
    }
    std::vector<double> keys(graph_.size(), NAN);
    if (std::ranges::all_of(graph_.photos(), [&](int node) { return isExact(node); }))
        for (const int node : graph_.photos()) keys[node] = fractionalYear(graph_[node].date->middle());
    else
        keys = ages.areReal() && isAnchored() ? estimateYears() : keysByLooks();
    order_ = arranged(graph_, std::move(keys));
}

bool PersonModel::isExact(int node) const {
    return graph_[node].date && graph_[node].date->isWithinDay();
}

bool PersonModel::isAnchored() const {
    return life_.birth.date || std::ranges::any_of(graph_.photos(), [&](int node) {
               return graph_[node].date || hints_[node].isKnown() ||
                      (graph_[node].notBefore && graph_[node].notAfter);
           });
}

DateRange PersonModel::limitsOf(int node) const {
    const PersonGraph::Node& photo = graph_[node];
    DateRange limits{photo.notBefore.value_or(-kNoLimit), photo.notAfter.value_or(kNoLimit)};
    // What contradicts a firmer limit is shown as a contradiction, and left out here.
    const auto narrow = [&](const DateRange& range) {
        if (limits.overlaps(range))
            limits = {std::max(limits.from, range.from), std::min(limits.to, range.to)};
    };
    if (photo.date) narrow(*photo.date);
    if (life_.death.date) narrow({-kNoLimit, life_.death.date->widest().to});
    if (!life_.birth.date) return limits;
    const DateRange birth = life_.birth.date->widest();
    narrow({birth.from, kNoLimit});
    if (const std::optional<int> age = life_.ageIn(photo.faces))
        narrow({yearsAfter(birth.from, *age), yearsAfter(birth.to, *age + 1) - 1});
    return limits;
}

void PersonModel::recordLimits(int node) {
    const auto yearAt = [](Seconds time) {
        return static_cast<std::int16_t>(std::abs(time) == kNoLimit ? 0 : people::yearOf(time));
    };
    const DateRange limits = limitsOf(node);
    years_[node] = {.earliest = yearAt(limits.from),
                    .latest = yearAt(limits.to),
                    .afterYear = yearAt(graph_[node].notBefore.value_or(kNoLimit)),
                    .beforeYear = yearAt(graph_[node].notAfter.value_or(kNoLimit))};
}

PersonModel::Window PersonModel::window(std::vector<int> nodes, Ties ties) const {
    const int count = countOf(nodes);
    std::vector<Rows> faces(count);
    std::ranges::transform(nodes, faces.begin(), [&](int node) { return graph_[node].faces; });
    JointNormal looks = ages_.jointly(evidence_.table(), faces);
    if (!ages_.areReal() &&
        std::ranges::any_of(nodes, [&](int node) { return graph_[node].date.has_value(); }))
        for (int i = 0; i < count; ++i)
            looks.mean[i] -= graph_[nodes[i]].date ? 0 : options_.years.undatedLag;
    const Normal birth = life_.birth.date
                             ? anywhereIn(life_.birth.date->widest(), options_.years.dateSlack)
                             : Normal{options_.years.typicalBirth, squared(options_.years.birthSpread)};
    std::vector<std::uint64_t> knownOlder = graph_.knownOlder(nodes);
    Window made{std::move(nodes), std::move(knownOlder), LifeBelief(looks, birth, options_)};

    if (ages_.areReal()) addDates(made);
    std::map<int, int> firstTied;
    for (int i = 0; i < count; ++i) {
        const PersonGraph::Node& photo = graph_[made.nodes[i]];
        if (const std::optional<int> age = life_.ageIn(photo.faces)) made.belief.addAge(i, *age);
        if (ties == Ties::AsCloseInAge && photo.tiedWith != kNone &&
            !firstTied.try_emplace(photo.tiedWith, i).second)
            made.belief.addTie(i, firstTied[photo.tiedWith]);
        // Only the arrows that no others imply, or they would count twice.
        std::uint64_t direct = made.knownOlder[i];
        for (int j = 0; j < count; ++j)
            if ((made.knownOlder[i] >> j & 1) != 0) direct &= ~made.knownOlder[j];
        for (int j = 0; j < count; ++j)
            if ((direct >> j & 1) != 0 &&
                !(ages_.areReal() && isDatedNarrowly(made.nodes[i]) && isDatedNarrowly(made.nodes[j])))
                made.belief.addOrder({j, i});
    }
    if (ages_.areReal()) made.belief.addHeavyTails(ages_.error());
    made.belief.solve();
    return made;
}

void PersonModel::addDates(Window& window) const {
    const int count = countOf(window.nodes);
    std::vector<DateRange> limits(count);
    std::ranges::transform(window.nodes, limits.begin(), [&](int node) { return limitsOf(node); });
    const auto hinted = static_cast<double>(
        std::ranges::count_if(window.nodes, [&](int node) { return hints_[node].isKnown(); }));
    for (int i = 0; i < count; ++i) {
        const int node = window.nodes[i];
        if (isDatedNarrowly(node)) {
            window.belief.addYear(i, anywhereIn(*graph_[node].date, options_.years.dateSlack));
            continue;
        }
        // Hints mostly come from the same few people, and then share their error.
        if (const YearEstimate& hint = hints_[node]; hint.isKnown())
            window.belief.addYear(i, {hint.mean, hint.variance + (hinted - 1) * hint.shared});
        // A limit that follows from a neighbour's is in the belief already, and so is the birth.
        bool hasEarliest = limits[i].from != -kNoLimit &&
                           (!life_.birth.date || limits[i].from != life_.birth.date->widest().from);
        bool hasLatest = limits[i].to != kNoLimit;
        for (int j = 0; j < count; ++j) {
            if ((window.knownOlder[i] >> j & 1) != 0 && limits[j].from >= limits[i].from) hasEarliest = false;
            if ((window.knownOlder[j] >> i & 1) != 0 && limits[j].to <= limits[i].to) hasLatest = false;
        }
        if (hasEarliest) window.belief.addNotBefore(i, fractionalYear(limits[i].from));
        if (hasLatest) window.belief.addNotAfter(i, fractionalYear(limits[i].to));
    }
}

std::vector<double> PersonModel::keysByLooks() const {
    const std::vector<int>& photos = graph_.photos();
    std::vector<double> keys(graph_.size(), NAN);
    if (photos.size() == 1) {
        keys[photos.front()] = 0;
    } else if (countOf(photos) <= kMostJoint && (!graph_.arrows().empty() || !life_.ages.empty())) {
        const Window all = window(photos, Ties::Ignored);
        for (int i = 0; i < countOf(photos); ++i)
            keys[photos[i]] = all.belief.of(LifeBelief::logAgeIn(i)).mean;
    } else {
        const bool anyDated =
            std::ranges::any_of(photos, [&](int node) { return graph_[node].date.has_value(); });
        for (const int node : photos) {
            const std::optional<int> age = life_.ageIn(graph_[node].faces);
            keys[node] =
                age ? logAge(*age)
                    : looksOf(node).mean - (anyDated && !graph_[node].date ? options_.years.undatedLag : 0);
        }
    }
    return keys;
}

std::vector<int> PersonModel::anchors() const {
    std::vector<int> dated = graph_.photos();
    std::erase_if(dated, [&](int node) {
        return !graph_[node].date && !hints_[node].isKnown() &&
               !(graph_[node].notBefore && graph_[node].notAfter);
    });
    return spreadOf(dated, options_.years.anchors);
}

Normal PersonModel::yearByLooks(int node, const LifeBelief& belief) const {
    const DateRange limits = limitsOf(node);
    if (isExact(node)) return {fractionalYear(limits.middle())};
    const std::optional<int> age = life_.ageIn(graph_[node].faces);
    Normal year = belief.yearByLooks(age ? Normal{logAge(middleOfAge(*age)), 0} : looksOf(node));
    if (const YearEstimate& hint = hints_[node]; hint.isKnown())
        year = year * Normal{hint.mean, hint.variance};
    const double slack = squared(options_.years.dateSlack);
    return year.givenAbove(fractionalYear(limits.from), slack).givenBelow(fractionalYear(limits.to), slack);
}

void PersonModel::refineInParts(std::vector<Normal>& years, const std::vector<int>& dated) const {
    const std::size_t partSize = kMostJoint - dated.size();
    std::vector<int> asked = graph_.photos();
    std::erase_if(asked, [&](int node) {
        return graph_[node].answers == 0 || isDatedNarrowly(node) || std::ranges::count(dated, node) > 0;
    });
    keepHighest(asked, static_cast<int>(partSize) * options_.years.mostParts,
                [&](int node) { return graph_[node].answers; });
    std::ranges::stable_sort(asked, {}, [&](int node) { return years[node].mean; });
    for (std::size_t first = 0; first < asked.size(); first += partSize) {
        const auto part = std::span(asked).subspan(first, std::min(partSize, asked.size() - first));
        std::vector<int> nodes(part.begin(), part.end());
        nodes.insert(nodes.end(), dated.begin(), dated.end());
        const Window joint = window(std::move(nodes), Ties::Ignored);
        for (int i = 0; i < countOf(part); ++i) years[part[i]] = joint.belief.bestYear(i);
    }
}

std::vector<double> PersonModel::estimateYears() {
    // A long timeline is placed by a sample of its dated photos, and each of the others by its own looks.
    const bool isLong = countOf(graph_.photos()) > kMostJoint;
    const Window joint = window(isLong ? anchors() : graph_.photos(), Ties::Ignored);
    std::vector<Normal> years(graph_.size());
    if (isLong)
        for (const int node : graph_.photos()) years[node] = yearByLooks(node, joint.belief);
    for (int i = 0; i < countOf(joint.nodes); ++i) years[joint.nodes[i]] = joint.belief.bestYear(i);
    if (isLong) refineInParts(years, joint.nodes);

    std::vector<double> keys(graph_.size(), NAN);
    for (const int node : graph_.photos()) {
        const DateRange limits = limitsOf(node);
        keys[node] = std::clamp(years[node].mean, fractionalYear(limits.from), fractionalYear(limits.to));
    }
    makeRising(keys, graph_.arrows());
    const double birthVariance = joint.belief.of(joint.belief.birth()).variance;
    const bool hasOwnDates = life_.birth.date || std::ranges::any_of(graph_.photos(), [&](int node) {
                                 return graph_[node].date.has_value();
                             });
    for (const int node : graph_.photos()) {
        if (isDatedNarrowly(node)) continue;
        years_[node].mean = static_cast<float>(keys[node]);
        years_[node].variance = static_cast<float>(years[node].variance);
        years_[node].shared = static_cast<float>(std::min(years[node].variance, birthVariance));
        years_[node].hasOwnDates = hasOwnDates;
    }
    return keys;
}

}  // namespace likeness::people
