#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

#include "core/people/questions/time_offers.h"

namespace likeness::people {
namespace {

/// Rates pairs of one person's photos by the years that an answer would win, and by the chance that it mends
/// the order.
class PairFinder {
public:
    explicit PairFinder(const PersonPhotos& photos)
        : photos_(photos),
          all_(photos.all),
          goal_(photos.context.aim.goal),
          isForOrder_(goal_ == Goal::Latest || goal_ == Goal::Order),
          // Where looks are a poor guide, or it costs few questions, every step is confirmed.
          leavesNoGuess_(isForOrder_ && (!photos.family.options.trustEmbeddings ||
                                         photos.family.table.size() <= kTuning.comparedGroups)) {}

    /// Each of the least sure photos against its neighbours.
    void findInTimeline() {
        std::vector<int> places(all_.size());
        std::iota(places.begin(), places.end(), 0);
        keepHighest(places, 2 * FaceSet::kMostFaces,
                    [&](int place) { return all_[place].isDated ? 0 : all_[place].age.variance; });
        for (const int place : places)
            for (int other = std::max(0, place - kTuning.patience);
                 other <= std::min(countOf(all_) - 1, place + kTuning.patience); ++other)
                if (other < place || (other > place && (countOf(places) < countOf(all_))))
                    consider(std::min(place, other), std::max(place, other), 1);
    }

    /// Every challenger against the newest few of `places`. To miss the newest is worse than any other upset.
    void findAmongNewest(const std::vector<int>& places, int top) {
        for (int leader = countOf(places) - 1; leader >= std::max(countOf(places) - top, 0); --leader)
            for (int challenger = leader - 1; challenger >= 0; --challenger)
                consider(places[challenger], places[leader], kTuning.mostNearest);
    }

    std::optional<Offer> finish() {
        // An answer settles about one photo that is in doubt.
        if (best_) best_->question.secondsLeft = static_cast<double>(inDoubt_.size()) * Pair().seconds();
        return std::move(best_);
    }

private:
    void consider(int olderPlace, int newerPlace, double weightOfUpset) {
        const PersonPhotos::Photo& older = all_[olderPlace];
        const PersonPhotos::Photo& newer = all_[newerPlace];
        if (older.isDated && newer.isDated) return;
        // Their years are less sure than their ages while the birth is open, and their ages once they are
        // dated.
        const bool byAges =
            older.age.variance + newer.age.variance < older.year.variance + newer.year.variance;
        const double olderVariance = byAges ? older.age.variance : older.year.variance;
        const double newerVariance = byAges ? newer.age.variance : newer.year.variance;
        const Normal gap{newer.year.mean - older.year.mean, olderVariance + newerVariance};
        const double upset = (-gap).chanceAbove(0);
        const double forOrder = photos_.worth * kTuning.orderGain * weightOfUpset * upset;
        if (isForOrder_ && !leavesNoGuess_ && !photos_.isWorth(forOrder, Pair().seconds())) return;

        const double blur = kTuning.perception * (std::max(older.age.mean, 0.0) + 2);
        const double left = upset * gap.givenBelow(0, squared(blur)).variance +
                            (1 - upset) * gap.givenAbove(0, squared(blur)).variance;
        const double learned = std::max(0.0, 1 - left / gap.variance);
        double years = 0;
        for (const double own : {olderVariance, newerVariance})
            years += std::sqrt(own) * (1 - std::sqrt(1 - learned * own / gap.variance));
        // The nearer the two may be in age, the likelier is "can't tell".
        const double canTell = 1 - (gap.chanceAbove(-blur) - gap.chanceAbove(blur));
        const double gain =
            (forOrder + (isForOrder_ || photos_.estimate.ages().areReal() ? photos_.gainOfYears(years) : 0)) *
            canTell * photos_.context.picker.answerer.knowledgeOf(AnswererModel::PhotoOrder);
        if (!isForOrder_ && !photos_.isWorth(gain, Pair().seconds())) return;

        const bool isBest = !best_ || gain > best_->gain;
        if ((!isBest && inDoubt_.contains(olderPlace)) || !photos_.isFreshPair(older, newer) ||
            photos_.times.isKnownBefore(older.photo, newer.photo))
            return;
        inDoubt_.insert(olderPlace);
        if (isBest) best_ = {{photos_.pairOf(older, newer)}, static_cast<float>(gain)};
    }

    const PersonPhotos& photos_;
    const std::vector<PersonPhotos::Photo>& all_;
    Goal goal_;
    bool isForOrder_;
    bool leavesNoGuess_;
    std::unordered_set<int> inDoubt_;
    std::optional<Offer> best_;
};

}  // namespace

std::optional<Offer> offerOrder(const PersonPhotos& photos) {
    const Aim& aim = photos.context.aim;
    PairFinder finder(photos);
    if (aim.goal != Goal::Latest || aim.top > FaceSet::kMostFaces) finder.findInTimeline();
    if (aim.isAbout(Goal::Latest) && photos.sampled == 1) {
        const int top = std::min(aim.top, FaceSet::kMostFaces);
        std::vector<int> places(photos.all.size());
        std::iota(places.begin(), places.end(), 0);
        finder.findAmongNewest(places, top);
        // The newest photo of the person alone is wanted too.
        Rows faces(photos.all.size());
        std::ranges::transform(photos.all, faces.begin(), &PersonPhotos::Photo::face);
        const Rows solos = photos.family.solos(faces);
        const std::unordered_set<Row> isSolo(solos.begin(),
                                             solos.size() < faces.size() ? solos.end() : solos.begin());
        std::erase_if(places, [&](int place) { return !isSolo.contains(faces[place]); });
        finder.findAmongNewest(places, top);
    }
    return finder.finish();
}

}  // namespace likeness::people
