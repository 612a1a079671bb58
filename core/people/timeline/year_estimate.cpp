#include "core/people/timeline/year_estimate.h"

#include <algorithm>
#include <array>
#include <ctime>
#include <iterator>
#include <utility>

namespace likeness::people {
namespace {

/// Where a birth lies for as long as nothing dates it.
constexpr Normal kAnyBirth{1960, 1e6};

/// Of a sample of the faces.
double guessedShareIn(const FamilyModel& family) {
    double faces = 0;
    double guessed = 0;
    for (Row row = 0; row < family.table.size(); row += 1 + family.table.size() / kTuning.facesAtOnce) {
        if (family.partition.groupOf(row) == kNone) continue;
        ++faces;
        guessed += family.isConfirmed(row) ? 0 : 1;
    }
    return guessed / std::max(faces, 1.0);
}

}  // namespace

/// The problem for some groups, and the way back from its unknowns.
class YearEstimate::Batch {
public:
    Batch(YearEstimate& estimate, const std::vector<int>& groups, int mostEach)
        : estimate_(estimate), family_(estimate.family_), partition_(family_.partition) {
        std::vector<int> wanted = groups;
        std::erase_if(wanted, [&](int group) { return !clear(group); });
        for (const int group : wanted) addPerson(group);
        for (const int group : wanted)
            for (const Row face : sampleOf(group, mostEach)) addPhoto(family_.pictureOf(face), face);
        addComparisons();
        problem_.solve();

        for (const int group : wanted)
            for (const Row face : partition_.faces(group))
                estimate.births_[face] = problem_.of({births_[group]});
        for (const auto& [photo, year] : years_) estimate.solvedYears_[photo] = problem_.of({year});
        for (const auto& [face, age] : ages_) estimate.solvedAges_[face] = problem_.of(age);
    }

private:
    /// Returns whether there is anything to estimate for the group.
    bool clear(int group) {
        bool isWanted = false;
        for (const Row face : partition_.faces(group)) {
            estimate_.births_[face] = kAnyBirth;
            estimate_.solvedAges_[face] = {};
            isWanted = isWanted || !estimate_.isDated(family_.pictureOf(face));
            if (family_.table.photoOf(face).faces.size() == 1)
                estimate_.solvedYears_[family_.pictureOf(face)] = {};
        }
        return isWanted;
    }

    /// Of a large group, the faces that tell most: those that were compared, are dated, or have company.
    Rows sampleOf(int group, int most) const {
        if (partition_.size(group) <= most) return partition_.faces(group);
        std::array<Rows, 3> sorts;
        for (const Row face : partition_.faces(group)) {
            const int photo = family_.pictureOf(face);
            if (estimate_.times_.arranged().limitsOf(photo) || family_.statedAgeOf(face))
                sorts[0].push_back(face);
            else if (estimate_.times_.dateOf(photo).isKnown() || estimate_.times_.captionDateOf(photo))
                sorts[1].push_back(face);
            else if (family_.table.photoOf(face).faces.size() > 1)
                sorts[2].push_back(face);
        }
        Rows sample;
        for (const Rows& sort : sorts)
            std::ranges::copy(spreadOf(sort, most / countOf(sorts)), std::back_inserter(sample));
        return sample;
    }

    void addDate(int unknown, const DateRange& date) {
        const DateRange widest = date.widest();
        if (!date.isOpen())
            problem_.addStated({unknown}, yearsOf(date));
        else if (date.hasStart())
            problem_.addBound({unknown}, {fractionalYear(widest.from), 1});
        else
            problem_.addBound({YearProblem::kYearZero, unknown}, {-fractionalYear(widest.to), 1});
    }

    int addPerson(int group) {
        const int birth = births_[group] = problem_.addUnknown(kAnyBirth.mean);
        if (const std::optional<DateRange> born = family_.likelyBirthOf(group)) addDate(birth, *born);
        return birth;
    }

    /// Somebody from outside the batch. An estimate passes only from larger groups to smaller ones, so that
    /// it never returns to its source as evidence. Otherwise they bring what their own dated photos say.
    int addCompanion(int group, int of) {
        const Normal solved = estimate_.birthOf(group);
        if (partition_.size(group) > partition_.size(of) && estimate_.isTelling(solved)) {
            const int birth = births_[group] = problem_.addUnknown(solved.mean);
            problem_.addReading({birth}, solved);
            return birth;
        }
        const int birth = addPerson(group);
        for (const Row face : spreadOf(partition_.faces(group), kTuning.patience))
            if (const int photo = family_.pictureOf(face); estimate_.isDated(photo))
                problem_.addReading({birth}, yearsOf(estimate_.times_.dateOf(photo).range) +
                                                 -estimate_.ages_.inYears(family_, face));
        return birth;
    }

    /// With everybody in it. Its copies add nothing, since they err alike.
    void addPhoto(int photo, Row face) {
        const auto [found, isNew] = years_.try_emplace(photo);
        if (!isNew) return;
        const int year = found->second =
            problem_.addUnknown(kAnyBirth.mean + estimate_.ages_.inYears(family_, face).mean);
        if (const PhotoDate& date = estimate_.times_.dateOf(photo); date.isKnown()) addDate(year, date.range);
        if (const auto written = estimate_.times_.captionDateOf(photo);
            written && !estimate_.isDated(photo) && !isBeforeABirth(*written, face))
            addDate(year, *written);
        for (const Row each : family_.table.photoOf(face).faces) {
            const int group = partition_.groupOf(each);
            if (group == kNone) continue;
            const YearProblem::Difference age{year, births_.contains(group)
                                                        ? births_[group]
                                                        : addCompanion(group, partition_.groupOf(face))};
            ages_.emplace_back(each, age);
            // Somebody is 6 until the day that they are 7.
            if (const std::optional<int> said = family_.statedAgeOf(each))
                problem_.addStated(age, {*said + 0.5, 1.0 / 12});
            else
                problem_.addLooks(age, estimate_.ages_.of(family_, each), chanceOfBeingThem(each));
        }
    }

    /// A caption may speak of any year, so it is not weighed against the birth of somebody who is in the
    /// photo.
    bool isBeforeABirth(const DateRange& date, Row face) const {
        return std::ranges::any_of(family_.table.photoOf(face).faces, [&](Row each) {
            const Life* life = family_.constraints.life(each);
            return life && life->birth.date && date.widest().to < life->birth.date->widest().from;
        });
    }

    double chanceOfBeingThem(Row face) const {
        if (partition_.size(partition_.groupOf(face)) == 1 || family_.isConfirmed(face)) return 1;
        return kTuning.guessIsRight * std::lerp(1.0, 1.0 / 3, family_.table.infancy(face));
    }

    void addComparisons() {
        for (const StatedTimes::Compared& pair : estimate_.times_.comparisons()) {
            const auto older = years_.find(pair.older);
            const auto newer = years_.find(pair.newer);
            if (older == years_.end() || newer == years_.end()) continue;
            const double age =
                pair.olderFace == kNone ? 0 : estimate_.ages_.inYears(family_, pair.olderFace).mean;
            const double slack = squared(kTuning.perception * (age + 2));
            // Of two faces that differ plainly in age, "can't tell" shows only that the answerer did not try.
            const auto looks = [&](Row face) { return estimate_.ages_.of(family_, face).mean; };
            if (!pair.isTie)
                problem_.addBound({newer->second, older->second}, {0, slack});
            else if (std::min(pair.olderFace, pair.newerFace) != kNone &&
                     std::abs(looks(pair.olderFace) - looks(pair.newerFace)) < 2 * kTuning.ageDeviation)
                problem_.addReading({newer->second, older->second}, {0, 4 * slack});
        }
    }

    YearEstimate& estimate_;
    const FamilyModel& family_;
    const Partition& partition_;
    YearProblem problem_;
    std::unordered_map<int, int> births_;  ///< the unknown of each group
    std::unordered_map<int, int> years_;   ///< and of each photo
    std::vector<std::pair<Row, YearProblem::Difference>> ages_;
};

void YearEstimate::facesChanged() {
    const FaceTable& table = family_.table;
    const bool wereReal = ages_.areReal();
    ages_.readFaces(family_);
    if (wereReal != ages_.areReal()) markAllStale();
    queuedRevisions_.resize(table.size(), kNone);
    births_.resize(table.size(), kAnyBirth);
    solvedAges_.resize(table.size());
    solvedYears_.resize(table.photoCount());
    constexpr int kFirstPhotograph = 1826;
    ageOfPhotography_ = DateRange::ofYears(kFirstPhotograph, dates::yearOf(std::time(nullptr)));
}

void YearEstimate::queueChangedGroups() {
    const Partition& partition = family_.partition;
    std::vector<int> changed;
    for (int group = 0; group < partition.slots(); ++group) {
        if (partition.size(group) == 0) continue;
        const int before =
            std::exchange(queuedRevisions_[partition.faces(group).front()], partition.revision(group));
        if (family_.budget.drains || before != partition.revision(group)) changed.push_back(group);
    }
    std::ranges::sort(changed, {}, [&](int group) {
        return std::pair(-partition.size(group), partition.faces(group).front());
    });
    if (family_.budget.drains) stale_.clear();
    for (const int group : changed) stale_.addLast(partition.faces(group).front());
}

void YearEstimate::update(int faces) {
    ages_.fit(family_, times_);
    spread_ = 1 + kTuning.guessSpread * guessedShareIn(family_);
    queueChangedGroups();
    if (std::exchange(isFirstUpdate_, false) || family_.budget.drains) faces = INT_MAX;
    const int mostEach = family_.budget.drains ? INT_MAX : kTuning.facesPerAnswer / 2;
    for (; !stale_.isEmpty() && faces > 0; faces -= kTuning.facesAtOnce)
        Batch(*this, stale_.take(family_.partition, std::min(faces, kTuning.facesAtOnce), mostEach),
              mostEach);

    arrangedMoments_.clear();
    for (const int photo : times_.arranged().photos()) arrangedMoments_[photo] = momentAlone(photo);
    times_.arranged().makeRising(arrangedMoments_);
}

bool YearEstimate::isDated(int photo) const {
    const PhotoDate& date = times_.dateOf(photo);
    return date.isKnown() && !date.range.approximate && date.range.years() <= 1;
}

Normal YearEstimate::yearOf(int photo) const {
    if (isDated(photo)) return yearsOf(times_.dateOf(photo).range);
    if (solvedYears_[photo].variance > 0) return solvedYears_[photo];
    std::optional<Normal> year;
    for (const Row face : family_.table.photo(photo).faces) {
        if (family_.partition.groupOf(face) == kNone) continue;
        const Normal byLooks = births_[face] + ages_.inYears(family_, face);
        year = year ? *year * byLooks : byLooks;
    }
    return year.value_or(kAnyBirth);
}

Normal YearEstimate::ageOf(Row face) const {
    return solvedAges_[face].variance > 0 ? solvedAges_[face] : ages_.inYears(family_, face);
}

bool YearEstimate::isOutvoted(const std::optional<DateRange>& said, const Normal& solved) const {
    if (!said || said->isOpen() || solved.variance == 0 || !isTelling(solved)) return false;
    const Normal gap = solved + -yearsOf(*said);
    return std::abs(gap.mean) > kTuning.tailDegrees * std::max(gap.deviation(), 1.0);
}

std::optional<DateRange> YearEstimate::writtenDateOf(int photo) const {
    const auto fits = [&](const DateRange& date) {
        return !isOutvoted(date, solvedYears_[photo]) && date.widest().overlaps(limitsOf(photo));
    };
    if (const std::optional<DateRange> caption = times_.captionDateOf(photo); caption && fits(*caption))
        return caption;
    if (!family_.table.photo(photo).dates.dispute) return std::nullopt;
    const FileDates files = times_.filesOf(photo);
    if (!files.dispute || fits(files.dispute->named) == fits(files.rival())) return std::nullopt;
    return fits(files.rival()) ? files.rival() : files.dispute->named;
}

bool YearEstimate::isOutOfItsTime(Row face) const {
    if (!ages_.areReal() || solvedAges_[face].variance == 0 || family_.statedAgeOf(face)) return false;
    const Normal gap = solvedAges_[face] + -ages_.inYears(family_, face) + Normal{0, 1};
    return std::abs(gap.mean) > kTuning.tailDegrees * gap.deviation();
}

DateRange YearEstimate::limitsWithin(const Precedence::Limits& byOrder, int photo) const {
    DateRange limits{byOrder.from, byOrder.to};
    const auto narrow = [&](Seconds from, Seconds to) {
        if (from <= limits.to && to >= limits.from)
            limits = {std::max(limits.from, from), std::min(limits.to, to)};
    };
    narrow(ageOfPhotography_.from, ageOfPhotography_.to);
    if (!family_.constraints.hasLives()) return limits;
    for (const Row face : family_.table.photo(photo).faces) {
        const int group = family_.partition.groupOf(face);
        const Life* life = group == kNone ? nullptr : family_.lifeOf(group);
        if (!life || isOutOfItsTime(face)) continue;
        const StatedYears years = family_.yearsOf(group);
        if (years.died != INT_MAX) narrow(limits.from, life->death.date->widest().to);
        if (years.born == INT_MIN || isBirthOutvoted(group)) continue;
        const DateRange birth = life->birth.date->widest();
        narrow(birth.from, limits.to);
        if (const std::optional<int> age = family_.statedAgeOf(face); age && !birth.isOpen())
            narrow(yearsAfter(birth.from, *age), yearsAfter(birth.to, *age + 1));
    }
    return limits;
}

double YearEstimate::momentAlone(int photo) const {
    const PhotoDate& date = times_.dateOf(photo);
    if (date.isKnown() && date.range.isWithinDay() && !times_.arranged().limitsOf(photo))
        return static_cast<double>(date.range.middle());
    // Within a stated year, the looks still tell the order.
    const Normal year = solvedYears_[photo].variance > 0 ? solvedYears_[photo] : yearOf(photo);
    double moment = secondsAt(year.mean);
    const auto keepWithin = [&](const DateRange& range) {
        // A second inside, so that rounding and order never tip it into the next year.
        const double margin = range.isWithinDay() ? 0 : 1;
        moment = std::clamp(moment, static_cast<double>(range.from) + margin,
                            static_cast<double>(range.to) - margin);
    };
    if (const std::optional<DateRange> written = writtenDateOf(photo)) keepWithin(written->widest());
    if (date.isKnown()) keepWithin(date.range);
    keepWithin(limitsWithin(times_.arrangedLimitsOf(photo), photo));
    return moment;
}

double YearEstimate::momentOf(int photo) const {
    const auto arranged = arrangedMoments_.find(photo);
    return arranged == arrangedMoments_.end() ? momentAlone(photo) : arranged->second;
}

}  // namespace likeness::people
