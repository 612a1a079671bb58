#pragma once

#include <unordered_map>

#include "core/people/timeline/apparent_ages.h"
#include "core/people/timeline/year_problem.h"

namespace likeness::people {

/// The years of all photos and the births of all people, as one estimate. Every timeline is read from it, so
/// none can run backwards.
///
/// A photo's year is a birth plus an age, so a photo with several people ties their births together. A small
/// library is solved whole after each change. In a large one the groups that have changed wait in a queue,
/// and are solved in batches, with those who share their photos.
class YearEstimate {
public:
    /// Both must outlive it.
    YearEstimate(const FamilyModel& family, const StatedTimes& times) : family_(family), times_(times) {}

    /// Something was said, or taken back, about the time of these faces' photos or people.
    void markStale(const Rows& faces) { stale_.addFirst(faces); }
    void markAllStale() {
        queuedRevisions_.clear();
        isFirstUpdate_ = true;
    }
    /// To be called when faces come or go.
    void facesChanged();
    /// Works off up to this many faces. To be called after any change, and before anything below.
    void update(int faces);

    const ApparentAges& ages() const { return ages_; }
    /// Where nothing dates them, these two are vague, yet right against each other.
    Normal yearOf(int photo) const;
    Normal birthOf(int group) const { return births_[family_.partition.faces(group).front()]; }
    /// Whether something was said about the group that the estimate has yet to take in.
    bool isBehind(int group) const {
        return family_.lifeOf(group) && !isTelling(birthOf(group)) && !stale_.isEmpty();
    }
    Normal ageOf(Row face) const;
    /// Least squares takes errors to cancel, but wrong guesses all pull births towards each other. This is
    /// the factor on a birth's variance that allows for that, and 1 once every face is confirmed.
    double spread() const { return spread_; }

    /// Whether real ages and some date make it worth showing.
    bool isTelling(const Normal& year) const {
        return ages_.areReal() && year.deviation() < kTuning.vaguestYears;
    }
    /// Whether the photo's stated date leaves nothing to estimate.
    bool isDated(int photo) const;
    /// Whether all else speaks against the birth or date, which must have been stated.
    bool isBirthOutvoted(int group) const {
        return isOutvoted(family_.lifeOf(group)->birth.date, birthOf(group));
    }
    bool isDateOutvoted(int photo) const {
        return isOutvoted(times_.dateOf(photo).range, solvedYears_[photo]);
    }

    /// A date that is not stated and that the ages and known limits bear out: the caption's, or the one side
    /// of a dispute that fits.
    std::optional<DateRange> writtenDateOf(int photo) const;

    /// Whether the rest of its photo gives the face an age that it cannot have, so that it may be somebody
    /// else.
    bool isOutOfItsTime(Row face) const;
    /// When the photo can have been taken, by what is stated of it and of the people in it.
    DateRange limitsOf(int photo) const { return limitsWithin(times_.limitsOf(photo), photo); }
    /// The photo's place in time, in seconds. It breaks no known order and no stated date.
    double momentOf(int photo) const;

private:
    class Batch;

    bool isOutvoted(const std::optional<DateRange>& said, const Normal& solved) const;
    void queueChangedGroups();
    DateRange limitsWithin(const Precedence::Limits& byOrder, int photo) const;
    double momentAlone(int photo) const;

    const FamilyModel& family_;
    const StatedTimes& times_;
    ApparentAges ages_;
    double spread_ = 1;

    bool isFirstUpdate_ = true;
    DateRange ageOfPhotography_;
    WorkQueue stale_;
    // By face, since groups are renumbered. A variance of 0 is a face or photo that was left out of its
    // batch.
    std::vector<int> queuedRevisions_;
    std::vector<Normal> births_;
    std::vector<Normal> solvedAges_;
    std::vector<Normal> solvedYears_;
    std::unordered_map<int, double> arrangedMoments_;
};

}  // namespace likeness::people
