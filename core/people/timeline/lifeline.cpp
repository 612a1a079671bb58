#include "core/people/timeline/lifeline.h"

#include <ranges>
#include <tuple>

namespace likeness::people {
namespace {

/// Among dated photos, one without a date is more often an old scan than a new picture.
constexpr float kUndatedLag = 0.3F;

}  // namespace

Lifeline::Lifeline(const Knowledge& known, const Precedence& precedence, const AgeModel& ages,
                   const Rows& faces)
    : known_(known), precedence_(precedence), ages_(ages) {
    collect(faces);
    const std::size_t answered = arrows_.size();
    std::vector<float> keys(stops_.size());
    chainDates(true);
    std::vector<int> order = topologicalOrder(arrows_, keys);
    if (order.size() < stops_.size()) {
        arrows_.resize(answered);
        chainDates(false);
        order = topologicalOrder(arrows_, keys);
    }
    sortAlong(arrows_, order);
    std::ranges::copy_if(order, std::back_inserter(order_),
                         [&](int index) { return !stops_[index].faces.empty(); });
    if (isCertain()) return;

    const bool anyDated = std::ranges::any_of(stops_, [](const Stop& each) { return each.date.has_value(); });
    std::ranges::fill(keys, NAN);
    for (const int index : order_) {
        Stop& own = stops_[index];
        own.score = ages.score(known.table, own.faces.front()) - (anyDated && !own.date ? kUndatedLag : 0);
        keys[index] = own.score;
    }
    if (answered > 0 && countOf(order_) <= kMostJoint) {
        const Joint all = joint(order_);
        for (int i = 0; i < countOf(order_); ++i) keys[order_[i]] = static_cast<float>(all.ranking.mean(i));
    }
    arrange(std::move(keys));
}

void Lifeline::collect(const Rows& faces) {
    const FaceTable& table = known_.table;
    // Instants first, by their index; then the other photos, by theirs.
    std::vector<std::tuple<bool, int, std::int64_t, Row>> keyed;
    keyed.reserve(faces.size());
    std::vector<int> clusters;
    for (const Row row : faces) {
        int photo = table[row].photo;
        if (const Row first = known_.originals[row]; first != kNone &&
                                                     precedence_.instantOf(photo) == kNone &&
                                                     precedence_.standing(photo) != Clocks::Standing::Right)
            photo = table[first].photo;
        const int instant = precedence_.instantOf(photo);
        keyed.emplace_back(instant == kNone, instant == kNone ? photo : instant, table[row].id, row);
        if (instant != kNone) clusters.push_back(precedence_.instant(instant).cluster);
    }
    std::ranges::sort(keyed);
    std::ranges::sort(clusters);
    clusters.erase(std::unique(clusters.begin(), clusters.end()), clusters.end());

    std::unordered_map<int, int> stopOfInstant;
    for (const int index : clusters) {
        const Precedence::Cluster& cluster = precedence_.cluster(index);
        for (const int instant : cluster.instants) {
            stopOfInstant[instant] = countOf(stops_);
            stops_.push_back({{}, precedence_.instant(instant).date, precedence_.instant(instant).answers});
        }
        for (const Arrow& arrow : cluster.arrows)
            arrows_.push_back({stopOfInstant[arrow.older], stopOfInstant[arrow.newer]});
    }
    int lastPhoto = kNone;
    for (const auto& [isPhoto, index, id, row] : keyed) {
        if (isPhoto && index != lastPhoto) {
            lastPhoto = index;
            const bool dated = precedence_.standing(index) == Clocks::Standing::Right;
            stops_.push_back({{}, dated ? table.photo(index).taken : std::nullopt});
        }
        (isPhoto ? stops_.back() : stops_[stopOfInstant[index]]).faces.push_back(row);
    }
}

void Lifeline::chainDates(bool withShiftedClocks) {
    // One chain for all the right clocks, and one for each shifted one.
    std::vector<std::tuple<bool, std::uint64_t, std::int64_t, int>> dated;
    for (int index = 0; index < countOf(stops_); ++index) {
        const Stop& own = stops_[index];
        if (own.date) dated.emplace_back(false, 0, *own.date, index);
        if (!withShiftedClocks || own.faces.empty()) continue;
        const int photo = known_.table[own.faces.front()].photo;
        if (precedence_.standing(photo) == Clocks::Standing::Shifted)
            dated.emplace_back(true, known_.table.photo(photo).camera, *known_.table.photo(photo).taken,
                               index);
    }
    std::ranges::sort(dated);
    for (std::size_t i = 1; i < dated.size(); ++i) {
        const auto& [wasShifted, lastCamera, lastDate, older] = dated[i - 1];
        const auto& [isShifted, camera, date, newer] = dated[i];
        if (wasShifted == isShifted && lastCamera == camera) arrows_.push_back({older, newer});
    }
}

void Lifeline::arrange(std::vector<float> keys) {
    // Halfway between the highest key behind a stop and the lowest ahead of it: rising along every arrow, and
    // unchanged where the keys already do. fmax and fmin pass over the stops without a key.
    std::vector<float> highestBehind = keys;
    std::vector<float> lowestAhead = keys;
    for (const Arrow& arrow : arrows_)
        highestBehind[arrow.newer] = std::fmax(highestBehind[arrow.newer], highestBehind[arrow.older]);
    for (const Arrow& arrow : arrows_ | std::views::reverse)
        lowestAhead[arrow.older] = std::fmin(lowestAhead[arrow.older], lowestAhead[arrow.newer]);
    for (std::size_t i = 0; i < keys.size(); ++i)
        keys[i] = stops_[i].faces.empty() ? -INFINITY : (highestBehind[i] + lowestAhead[i]) / 2;
    order_ = topologicalOrder(arrows_, keys);
    std::erase_if(order_, [&](int index) { return stops_[index].faces.empty(); });
}

std::vector<int> Lifeline::knownPredecessors() const {
    std::vector<int> place(stops_.size(), -1);
    for (int i = 0; i < countOf(order_); ++i) place[order_[i]] = i;
    std::vector<int> before(stops_.size(), -1);
    for (const Arrow& arrow : arrows_)
        before[arrow.newer] = std::max({before[arrow.newer], before[arrow.older], place[arrow.older]});
    return before;
}

bool Lifeline::isCertain() const {
    const std::vector<int> before = knownPredecessors();
    for (int i = 0; i < countOf(order_); ++i)
        if (before[order_[i]] != i - 1) return false;
    return true;
}

std::vector<int> Lifeline::contenders() const {
    std::vector<bool> isFollowed(stops_.size());
    for (const Arrow& arrow : arrows_ | std::views::reverse)
        if (isFollowed[arrow.newer] || !stops_[arrow.newer].faces.empty()) isFollowed[arrow.older] = true;
    std::vector<int> found;
    std::ranges::copy_if(order_, std::back_inserter(found), [&](int index) { return !isFollowed[index]; });
    return found;
}

std::vector<int> Lifeline::spine() const {
    std::vector<int> length(stops_.size());
    std::vector<int> previous(stops_.size(), kNone);
    for (const Arrow& arrow : arrows_) {
        if (length[arrow.older] < length[arrow.newer]) continue;
        length[arrow.newer] = length[arrow.older] + 1;
        previous[arrow.newer] = arrow.older;
    }
    std::vector<int> chain;
    for (int at = static_cast<int>(std::ranges::max_element(length) - length.begin()); at != kNone;
         at = previous[at])
        if (!stops_[at].faces.empty()) chain.push_back(at);
    std::ranges::reverse(chain);
    return chain;
}

Lifeline::Joint Lifeline::joint(std::vector<int> stops) const {
    const int count = countOf(stops);
    std::vector<std::uint64_t> own(stops_.size());
    std::vector<std::uint64_t> behind(stops_.size());
    for (int i = 0; i < count; ++i) own[stops[i]] = std::uint64_t{1} << i;
    for (const Arrow& arrow : arrows_) behind[arrow.newer] |= behind[arrow.older] | own[arrow.older];

    std::vector<std::uint64_t> knownOlder;
    std::vector<Rows> items;
    std::vector<Arrow> direct;
    for (int i = 0; i < count; ++i) {
        const std::uint64_t older = behind[stops[i]];
        knownOlder.push_back(older);
        items.push_back(stops_[stops[i]].faces);
        std::uint64_t implied = 0;
        for (int j = 0; j < count; ++j)
            if ((older >> j & 1) != 0) implied |= behind[stops[j]];
        for (int j = 0; j < count; ++j)
            if (((older & ~implied) >> j & 1) != 0) direct.push_back({j, i});
    }
    AgeModel::Belief prior = ages_.belief(known_.table, items);
    const bool anyDated =
        std::ranges::any_of(stops, [&](int index) { return stops_[index].date.has_value(); });
    for (int i = 0; anyDated && i < count; ++i)
        if (!stops_[stops[i]].date) prior.mean[i] -= kUndatedLag;
    return {std::move(stops), std::move(knownOlder), Ranking(std::move(prior), direct)};
}

std::vector<Moment> Lifeline::timeline() const {
    std::vector<Moment> ranges(stops_.size());
    for (std::size_t i = 0; i < stops_.size(); ++i) ranges[i].notBefore = ranges[i].notAfter = stops_[i].date;
    for (const auto [older, newer] : arrows_)
        if (!stops_[newer].date)
            ranges[newer].notBefore = std::max(ranges[newer].notBefore, ranges[older].notBefore);
    for (const auto [older, newer] : arrows_ | std::views::reverse) {
        std::optional<std::int64_t>& limit = ranges[older].notAfter;
        if (!stops_[older].date && ranges[newer].notAfter && (!limit || ranges[newer].notAfter < limit))
            limit = ranges[newer].notAfter;
    }

    const std::vector<int> before = knownPredecessors();
    std::vector<Moment> moments;
    moments.reserve(order_.size());
    for (int i = 0; i < countOf(order_); ++i) {
        Moment moment = ranges[order_[i]];
        moment.confirmedAfterPrevious = i > 0 && before[order_[i]] == i - 1;
        for (const Row row : stops_[order_[i]].faces) {
            moment.face = known_.table[row].id;
            moments.push_back(moment);
            moment.confirmedAfterPrevious = true;
        }
    }
    return moments;
}

}  // namespace likeness::people
