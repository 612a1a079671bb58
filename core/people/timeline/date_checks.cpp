#include "core/people/timeline/date_checks.h"

namespace likeness::people {
namespace {

class DateChecker {
public:
    explicit DateChecker(const PersonModel& model)
        : model_(model),
          evidence_(model.evidence()),
          table_(evidence_.table()),
          options_(evidence_.options().clocks) {
        for (const int node : model.order()) {
            const int photo = evidence_.dates().datedCopy(model.graph()[node].photo);
            const BelievedDate& date = evidence_.dates().own(photo);
            if ((!date.isFromFiles() || date.range.years() > 1) && !date.isShifted) continue;
            if (const Row face = faceToShow(model, node); face != kNone)
                dated_.push_back({node, face, BelievedDates::readingOf(table_.photo(photo)),
                                  date.source == DateSource::Path, date.isShifted});
        }
        std::ranges::stable_sort(dated_, {}, [](const Dated& each) { return each.reading.time; });
    }

    std::optional<Proposal> run() {
        testClocks();
        if (!best_) findPhotosOfPhotos();
        return best_;
    }

private:
    struct Dated {
        int node;
        Row face;
        Clocks::Reading reading;
        bool isByPath;
        bool isShifted;
    };

    double looksOf(const Dated& photo) const { return model_.looksOf(photo.node).mean; }
    bool isUnasked(const Dated& photo) const { return evidence_.nodeOf(photo.face) == kNone; }

    void offer(const Dated& a, const Dated& b, double gain) {
        if ((!best_ || gain > best_->gain) && isFreshPair(evidence_, a.face, b.face))
            best_ = {pairOf(evidence_, a.face, b.face, true), gain};
    }

    void testClocks() {
        std::vector<Dated> sample = spreadOf(dated_, options_.photosSampled);
        std::unordered_set<Clocks::Id> clocks;
        for (const Dated& photo : dated_)
            if (clocks.insert(photo.reading.clock).second && countOf(sample) < 2 * options_.photosSampled)
                sample.push_back(photo);
        for (const Dated& older : sample)
            for (const Dated& newer : sample)
                if (std::pair(older.reading.time, older.node) < std::pair(newer.reading.time, newer.node) &&
                    evidence_.dates().clocks().wantsTest(older.reading.clock, newer.reading.clock))
                    offerClockTest(older, newer);
    }

    /// The best test of a clock is a pair that looks years apart, and the wrong way round, of photos not yet
    /// asked about.
    void offerClockTest(const Dated& older, const Dated& newer) {
        constexpr double kMostUnlike = 2;
        constexpr double kPerYear = 0.1;
        constexpr double kMostYears = 5;
        const double years = fractionalYear(newer.reading.time) - fractionalYear(older.reading.time);
        const double reversal = looksOf(older) - looksOf(newer);
        const bool differPlainly = model_.hasRealAges() && std::abs(reversal) > options_.plainAgeGap;
        // Somebody chose a date in a path, so it is doubted only where it may be the day of scanning.
        if ((older.isByPath || newer.isByPath) &&
            (older.reading.clock != newer.reading.clock || !differPlainly))
            return;
        const double unlikeness = std::clamp<double>(
            1 - evidence_.known().metric.closeness(dot(table_.vector(older.face), table_.vector(newer.face))),
            0, kMostUnlike);
        // Photos that are near in time and alike can only be answered with "can't tell".
        if (years < 1 && unlikeness < options_.leastUnlikeness && !differPlainly) return;
        const double looksReversed = Normal{reversal, 2 * model_.looksOf(older.node).variance}.chanceAbove(0);
        offer(older, newer,
              unlikeness + 2 * looksReversed + kPerYear * std::min(years, kMostYears) +
                  (isUnasked(older) && isUnasked(newer) ? kMostUnlike : 0));
    }

    /// Such a photo has a right clock's date, but looks much older than the photos dated before it.
    void findPhotosOfPhotos() {
        std::erase_if(dated_,
                      [&](const Dated& photo) { return photo.isShifted || !table_[photo.face].described; });
        for (int i = options_.neighboursCompared / 2; i < countOf(dated_); ++i) {
            if (!isUnasked(dated_[i])) continue;
            std::vector<Dated> before(dated_.begin() + std::max(0, i - options_.neighboursCompared),
                                      dated_.begin() + i);
            const auto middle = before.begin() + countOf(before) / 2;
            std::ranges::nth_element(before, middle, {}, [&](const Dated& photo) { return looksOf(photo); });
            const Normal own = model_.looksOf(dated_[i].node);
            const double lag = looksOf(*middle) - own.mean;
            if (lag > std::max(options_.leastLag, evidence_.options().years.outlier * own.deviation()))
                offer(*middle, dated_[i], lag);
        }
    }

    const PersonModel& model_;
    const TimeEvidence& evidence_;
    const FaceTable& table_;
    const TimelineOptions::ClockTests& options_;
    std::vector<Dated> dated_;  ///< by the files' dates
    std::optional<Proposal> best_;
};

}  // namespace

std::optional<Proposal> proposeDateCheck(const PersonModel& model) {
    return DateChecker(model).run();
}

}  // namespace likeness::people
