#include "core/people/timeline/age_calibrator.h"

#include <bit>

namespace likeness::people {
namespace {

using AgePairs = std::vector<ApparentAges::Examples::Pair>;

/// How many comparisons are learned from: all at first, and then in ever longer strides, since a fit is
/// costly.
std::size_t learnedOf(std::size_t comparisons) {
    constexpr std::size_t kGrowth = 8;
    constexpr std::size_t kLongestStride = 16;
    std::size_t count = 0;
    for (std::size_t next = 0; next <= comparisons; next += std::min(1 + next / kGrowth, kLongestStride))
        count = next;
    return count;
}

AgePairs answeredPairs(const TimeEvidence& evidence) {
    const auto isOnePerson = [&](const Comparison& each) {
        return evidence.known().partition.groupOf(each.olderFace) ==
               evidence.known().partition.groupOf(each.newerFace);
    };
    AgePairs pairs;
    for (const Comparison& each : evidence.order().comparisons)
        if (each.confirms() && isOnePerson(each)) pairs.push_back({each.olderFace, each.newerFace});
    pairs.resize(learnedOf(pairs.size()));
    return spreadOf(pairs, evidence.options().appearance.mostAnswersLearned);
}

/// Pairs of one person's photos whose dates are years apart.
AgePairs datedPairs(const TimeEvidence& evidence) {
    const TimelineOptions& options = evidence.options();
    AgePairs pairs;
    for (const int group : evidence.known().largestGroups) {
        Rows dated = spreadOf(evidence.known().partition.faces(group), options.clocks.photosSampled);
        std::erase_if(dated, [&](Row row) { return !evidence.dateOf(row).ordersPhotos(); });
        for (std::size_t i = 1; i < dated.size(); ++i) {
            for (const auto& [older, newer] :
                 {std::pair(dated[i - 1], dated[i]), std::pair(dated[i], dated[i - 1])}) {
                const double gap = fractionalYear(evidence.dateOf(newer).range.from) -
                                   fractionalYear(evidence.dateOf(older).range.to);
                if (gap >= options.appearance.leastYearsApart) pairs.push_back({older, newer});
            }
        }
    }
    return spreadOf(pairs, options.appearance.mostDatesLearned);
}

}  // namespace

KnownAges knownAgesOf(const LifeFacts& life, const Rows& faces, const TimeEvidence& evidence) {
    const auto isToTheYear = [](const DateRange& date) { return date.widest().years() <= 1; };
    KnownAges known;
    for (const auto& [face, years] : life.ages) known.push_back({face, middleOfAge(years)});
    if (!life.birth.date || !isToTheYear(*life.birth.date)) return known;
    for (const Row face : faces) {
        const BelievedDate& date = evidence.dateOf(face);
        if (!date.isKnown() || !isToTheYear(date.range) || life.ages.contains(face)) continue;
        const double years = fractionalYear(date.range.middle()) - fractionalYear(life.birth.date->middle());
        if (years > -1) known.push_back({face, std::max(years, 0.0)});
    }
    return spreadOf(known, evidence.options().appearance.mostDatesLearned);
}

void AgeCalibrator::update(const TimeEvidence& evidence, const KnownAges& known) {
    const TimelineOptions& options = evidence.options();
    const FaceTable& table = evidence.table();
    // In a large library a new fit means looking at every face again, so it waits for twice as much to go on.
    const auto hasDoubled = [&](std::size_t now, std::size_t before) {
        return options.exhaustive || now >= 2 * before || before >= 2 * now;
    };
    if (facesChanged_ &&
        (hasDoubled(table.size(), facesSurveyed_) || ApparentAges::hasAges(table) != ages_.areReal())) {
        ages_ = ApparentAges(table, options.appearance);
        facesSurveyed_ = table.size();
        fittedTo_ = examplesFitted_ = 0;
        ++version_;
    }
    facesChanged_ = false;

    ApparentAges::Examples examples{answeredPairs(evidence), {}};
    std::ranges::copy(datedPairs(evidence), std::back_inserter(examples.pairs));
    std::ranges::copy_if(known, std::back_inserter(examples.ages),
                         [&](const auto& each) { return ages_.areReal() && table[each.face].age; });
    examples.ages = spreadOf(examples.ages, options.appearance.mostDatesLearned);
    std::uint64_t hash = 0;
    for (const auto [older, newer] : examples.pairs) hash += hashed(hashed(1, older), newer);
    for (const auto [face, years] : examples.ages)
        hash += hashed(hashed(2, face), std::bit_cast<std::uint64_t>(years));
    const std::size_t count = examples.pairs.size() + examples.ages.size();
    if (hash == fittedTo_ || !hasDoubled(count, examplesFitted_)) return;
    ages_.fit(table, examples);
    fittedTo_ = hash;
    examplesFitted_ = count;
    ++version_;
}

}  // namespace likeness::people
