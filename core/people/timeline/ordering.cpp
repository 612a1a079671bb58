#include "core/people/timeline/ordering.h"

namespace likeness::people {
namespace {

constexpr int kMostAnswersLearned = 900;
constexpr int kMostDatesLearned = 300;

/// How many statements the age model is fitted to: all at first, and then in ever longer strides.
std::size_t learnedOf(std::size_t statements) {
    std::size_t count = 0;
    for (std::size_t next = 0; next <= statements; next += std::min<std::size_t>(1 + next / 8, 16))
        count = next;
    return count;
}

/// Pairs of one person's photos whose dates are years apart.
std::vector<AgeModel::Comparison> datedComparisons(const Knowledge& known, const Precedence& precedence) {
    constexpr std::int64_t kTwoYears = std::int64_t{2} * 365 * 24 * 3600;
    std::vector<AgeModel::Comparison> comparisons;
    for (const int group : known.largestGroups) {
        Rows dated = known.faceSet(group).sample;
        std::erase_if(dated, [&](Row row) {
            return precedence.standing(known.table[row].photo) != Clocks::Standing::Right;
        });
        for (std::size_t i = 1; i < dated.size(); ++i) {
            const std::int64_t gap =
                *known.table.photoOf(dated[i]).taken - *known.table.photoOf(dated[i - 1]).taken;
            if (std::abs(gap) >= kTwoYears)
                comparisons.push_back({dated[gap > 0 ? i - 1 : i], dated[gap > 0 ? i : i - 1], false});
        }
    }
    return spreadOf(comparisons, kMostDatesLearned);
}

}  // namespace

Ordering::Ordering(const Knowledge& known, std::vector<Statement> log)
    : known_(known), log_(std::move(log)) {}

void Ordering::append(Statement statement) {
    log_.push_back(std::move(statement));
    precedence_.reset();
}

void Ordering::setLog(std::vector<Statement> log) {
    log_ = std::move(log);
    precedence_.reset();
    for (auto& [first, kept] : kept_) kept.candidate.reset();
}

void Ordering::facesChanged() {
    precedence_.reset();
    if (known_.isSmall() || surveyed_ != known_.metric.surveyed()) surveyed_ = -1;
}

Chronology Ordering::chronology() {
    return {};
}

const std::vector<Conflict>& Ordering::conflicts() {
    update();
    return precedence_->conflicts();
}

void Ordering::update() {
    if (precedence_) return;
    precedence_.emplace(known_.table, log_);
    if (surveyed_ < 0) {
        surveyed_ = known_.metric.surveyed();
        ages_.survey(known_.table);
        fittedTo_.reset();
        scoredFrom_ = 0;
        kept_.clear();
    }
    refit();
}

void Ordering::refit() {
    const std::span<const Statement> learned = std::span(log_).first(learnedOf(log_.size()));
    std::uint64_t hash = precedence_->clocks().fingerprint();
    for (const Statement& statement : learned) hash = hashed(hash, statement.hash);
    if (fittedTo_ == hash) return;
    fittedTo_ = hash;
    ++fits_;

    std::vector<AgeModel::Comparison> comparisons;
    for (auto statement = learned.rbegin();
         statement != learned.rend() && countOf(comparisons) < kMostAnswersLearned; ++statement) {
        const Entry& entry = statement->entry;
        for (const FaceId newer : spreadOf(entry.faces, 3)) {
            for (const FaceId older : spreadOf(entry.others, 3)) {
                const AgeModel::Comparison comparison{known_.table.find(older), known_.table.find(newer),
                                                      entry.kind == EntryKind::Tie};
                if (comparison.older != kNone && comparison.newer != kNone) comparisons.push_back(comparison);
            }
        }
    }
    const auto dated = datedComparisons(known_, *precedence_);
    comparisons.insert(comparisons.end(), dated.begin(), dated.end());
    // Scoring a large library's faces again waits until there is twice as much to go on.
    const bool rescore = known_.isSmall() || comparisons.size() >= 2 * scoredFrom_;
    if (rescore) scoredFrom_ = comparisons.size();
    ages_.fit(known_.table, comparisons, rescore);
}

Ordering::Kept& Ordering::keptFor(int group) {
    update();
    const Rows& faces = known_.partition.faces(group);
    std::uint64_t fingerprint = 1;
    for (const Row row : faces) {
        const int photo = known_.table[row].photo;
        const int instant = precedence_->instantOf(photo);
        const std::uint64_t answers =
            instant == kNone ? 0 : precedence_->cluster(precedence_->instant(instant).cluster).fingerprint;
        const auto state = 4 * static_cast<std::uint64_t>(precedence_->standing(photo)) +
                           (known_.isAlone(row) ? 2 : 0) + (known_.table[row].missing ? 1 : 0);
        fingerprint += hashed(answers + known_.table.photo(photo).taken.value_or(0),
                              16 * static_cast<std::uint64_t>(row) + state);
    }
    Kept& kept = kept_[faces.front()];
    if (kept.fingerprint != fingerprint) {
        kept = {};
        kept.fingerprint = fingerprint;
    }
    return kept;
}

const Ordering::Line& Ordering::line(int group) {
    Kept& kept = keptFor(group);
    // In a large library a better age model reaches a person's guesses when they are next asked about.
    if (kept.line && (kept.lineFit == fits_ || !known_.isSmall())) return *kept.line;
    const Lifeline lifeline(known_, *precedence_, ages_, known_.partition.faces(group));
    kept.line =
        Line{{.timeline = lifeline.timeline(), .latestConfirmed = lifeline.contenders().size() == 1}, {}};
    kept.lineFit = fits_;
    for (const int stop : lifeline.order())
        kept.line->rows.insert(kept.line->rows.end(), lifeline.stop(stop).faces.begin(),
                               lifeline.stop(stop).faces.end());
    Line& made = *kept.line;
    made.latest = made.timeline.back().face;
    const Rows solos = known_.solos(made.rows);
    made.latestSolo = known_.table[solos.back()].id;
    made.latestSoloConfirmed =
        (made.latestConfirmed && solos.back() == made.rows.back()) ||
        (solos.size() < made.rows.size() &&
         (lifeline.isCertain() || Lifeline(known_, *precedence_, ages_, solos).contenders().size() == 1));
    return made;
}

const OrderCandidate& Ordering::candidateOf(int group, int top) {
    Kept& kept = keptFor(group);
    // Another person's answer may have tested the clock already.
    const bool isStale = kept.candidate && kept.candidate->isCheck
                             ? kept.askedAt != log_.size()
                             : known_.isSmall() && kept.candidateFit != fits_;
    if (!kept.candidate || kept.top != top || isStale) {
        const Lifeline lifeline(known_, *precedence_, ages_, known_.partition.faces(group));
        kept.candidate = bestOrderCandidate(known_, *precedence_, ages_, lifeline, top);
        // The newest photo of the person alone may lie far behind the newest of all.
        if (top > 0 && kept.candidate->gain <= 0 && !lifeline.isCertain()) {
            if (const Rows solos = known_.solos(known_.partition.faces(group));
                countOf(solos) < known_.partition.size(group))
                kept.candidate = bestOrderCandidate(known_, *precedence_, ages_,
                                                    Lifeline(known_, *precedence_, ages_, solos), top);
        }
        kept.candidateFit = fits_;
        kept.top = top;
        kept.askedAt = log_.size();
    }
    return *kept.candidate;
}

int Ordering::roughlyOpen(int group, int top) const {
    const auto undated = static_cast<int>(std::ranges::count_if(known_.partition.faces(group), [&](Row row) {
        return precedence_->standing(known_.table[row].photo) != Clocks::Standing::Right;
    }));
    return top == 0 ? 2 * std::min(undated, known_.partition.size(group) - 1)
                    : std::min(undated / 2, 4 * top);
}

std::vector<Question> Ordering::questions(const std::vector<int>& groups, const Aim& aim, int most) {
    const int top = aim.goal == Goal::Latest ? std::max(aim.top, 1) : 0;
    update();
    struct Found {
        OrderCandidate candidate;
        int group;
    };
    std::vector<Found> found;
    int remaining = 0;
    // A large library is worked through a few people at a time, largestGroups first.
    int facesLeft = 3000;
    for (const int group : groups) {
        if (known_.partition.size(group) < 2) continue;
        if (!known_.isSmall() && (facesLeft <= 0 || countOf(found) >= 16)) {
            remaining += roughlyOpen(group, top);
            continue;
        }
        const OrderCandidate& candidate = candidateOf(group, top);
        if (candidate.gain <= 0) continue;
        found.push_back({candidate, group});
        remaining += std::max(candidate.open, 1);
        facesLeft -= known_.partition.size(group);
    }
    keepHighest(found, most, [&](const Found& each) {
        return each.candidate.gain * std::log(2.F + static_cast<float>(known_.partition.size(each.group)));
    });

    std::vector<Question> questions;
    questions.reserve(found.size());
    for (const auto& [candidate, group] : found) {
        GreaterQuestion pair{
            {known_.table[candidate.left].id, known_.table[candidate.right].id, candidate.isCheck}};
        // The expected answer must not sit on one side, or the hand learns it.
        if (hashed(known_.options.seed, hashed(pair.left, pair.right)) % 2 == 0)
            std::swap(pair.left, pair.right);
        questions.push_back({pair, remaining * pair.seconds()});
    }
    return questions;
}

}  // namespace likeness::people
