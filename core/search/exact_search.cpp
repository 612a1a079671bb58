#include "core/search/exact_search.h"

#include <queue>

#include "core/search/detail/index_parts.h"
#include "core/search/detail/scaling.h"
#include "core/search/detail/scanner.h"
#include "core/search/detail/sweep.h"

namespace likeness::search {
namespace {

using detail::kBatch;

class BranchAndBound {
public:
    BranchAndBound(const detail::IndexParts& index, const Query& query, const ExactOptions& options,
                   const detail::Exclusion& exclusion)
        : index_(index),
          tree_(index.tree),
          options_(options),
          exclusion_(exclusion),
          scanner_(*index.points, query, index.metric, options.top, exclusion) {
        if (!index.space.isProjected()) return;
        const std::vector<double> keys = index.space.keysOf(query.group);
        const Point first(keys.data(), tree_.dimension());
        projected_.emplace(keys, query, index.metric, index.space.error());
        projected_->focus(
            first, std::max(detail::reachFrom(first, tree_.low(0)), detail::reachFrom(first, tree_.high(0))));
    }

    ExactResult run() {
        if (options_.start && *options_.start < index_.points->size()) scanner_.scan({&*options_.start, 1});
        waiting_.push(bounded(0, 0));
        // By then the limit is near its final value, and little is lost if the tree turns out not to help.
        const unsigned threads = detail::threadsFor(index_.points->size(), options_.threads);
        const std::size_t trial = index_.points->size() / 40 / threads + 1000;
        for (bool judged = options_.leafBudget.has_value(); hasPromise() && !mustEnd();) {
            if (!judged && result_.pointsScanned > trial && scanner_.ranking().isFull()) {
                judged = true;
                if (costAgainstSweep() * threads > 1) {
                    sweep();
                    break;
                }
            }
            const Box box = waiting_.top();
            waiting_.pop();
            dive(box);
        }
        return finish();
    }

private:
    struct Box {
        double bound;
        std::uint32_t node;

        bool operator>(const Box& other) const { return bound > other.bound; }
    };
    using Clock = std::chrono::steady_clock;

    double limit() { return scanner_.ranking().limit(); }
    // A box whose bound equals the limit may hold a tie with an earlier row.
    bool isOpen() { return !waiting_.empty() && waiting_.top().bound <= limit(); }
    bool hasPromise() { return !swept_ && isOpen(); }

    bool mustEnd() {
        if (!scanner_.ranking().isFull()) return false;
        return options_.stop.stop_requested() ||
               (options_.leafBudget && result_.leavesScanned >= *options_.leafBudget) ||
               (options_.timeBudget && Clock::now() - began_ >= *options_.timeBudget);
    }

    Box bounded(std::uint32_t node, double parentBound) {
        ++result_.boxesBounded;
        detail::Screen& screen = projected_ ? *projected_ : scanner_.screen();
        double bound = screen.boundBox(tree_.low(node), tree_.high(node), limit());
        // With a query point a million times farther than the data is wide, all boxes look alike to a float.
        if (index_.space.isPlain() && bound <= limit() && bound > limit() * (1 - screen.precision()))
            bound = std::max(bound, scanner_.ranking().boundBox(tree_.low(node), tree_.high(node)));
        return {std::max(parentBound, bound), node};
    }

    // Follows the better half down to a leaf. Best-first alone would reach its first leaf late, and so have
    // nothing good to prune by or to return early.
    void dive(Box box) {
        while (box.bound <= limit() &&
               (projected_ || !exclusion_.coversBox(tree_.low(box.node), tree_.high(box.node)))) {
            const detail::BoxTree::Node& node = tree_.nodes()[box.node];
            if (node.firstChild == 0) {
                record(box, TracedBox::Fate::Scanned);
                scanLeaf(node);
                return;
            }
            record(box, TracedBox::Fate::Split);
            Box other = bounded(node.firstChild + 1, box.bound);
            box = bounded(node.firstChild, box.bound);
            if (box > other) std::swap(box, other);
            if (other.bound <= limit())
                waiting_.push(other);
            else
                record(other, TracedBox::Fate::Pruned);
        }
        record(box, TracedBox::Fate::Pruned);
    }

    void scanLeaf(const detail::BoxTree::Node& leaf) {
        std::size_t size = leaf.end - leaf.begin;
        // An oversized leaf repeats one point, and ties go to the earlier rows.
        if (size > tree_.leafSize()) size = std::min(size, options_.top);
        ++result_.leavesScanned;
        result_.pointsScanned += size;
        scanned_.push_back(leaf);
        rows_.clear();
        if (projected_ && scanner_.ranking().isFull()) {
            keepPromisingKeys(leaf.begin, leaf.begin + size);
        } else {
            for (std::size_t at = leaf.begin; at < leaf.begin + size; ++at) keep(tree_.rows()[at]);
        }
        scanner_.scan(rows_);
    }

    void keepPromisingKeys(std::size_t begin, std::size_t end) {
        const double worst = limit();
        for (std::size_t first = begin; first < end; first += kBatch) {
            const std::size_t count = std::min(kBatch, end - first);
            const double* keys[kBatch];
            for (std::size_t at = 0; at < count; ++at)
                keys[at] = &index_.keys[(first + at) * tree_.dimension()];
            double bounds[kBatch];
            projected_->boundPoints({keys, count}, worst, bounds);
            for (std::size_t at = 0; at < count; ++at)
                if (bounds[at] <= worst) keep(tree_.rows()[first + at]);
        }
    }

    void keep(std::size_t row) {
        if (row == options_.start) return;
        rows_.push_back(row);
        const Point point = (*index_.points)[row];
        for (std::size_t axis = 0; axis < point.size(); axis += 8) __builtin_prefetch(&point[axis]);
    }

    // What finishing in the tree would cost, as a share of reading every point in memory order, judged on a
    // sample. A point read out of order costs two to three times as much, and a key about half as much.
    double costAgainstSweep() {
        constexpr std::size_t kSamples = 100;
        double cost = 0;
        for (std::size_t sample = 0; sample < kSamples; ++sample) {
            const std::size_t at = (2 * sample + 1) * tree_.rows().size() / (2 * kSamples);
            if (bounded(tree_.leafAt(at), 0).bound > limit()) continue;
            rows_.clear();
            if (projected_) keepPromisingKeys(at, at + 1);
            cost += !projected_ ? 2 : rows_.empty() ? 0.5 : 3;
        }
        return cost / kSamples;
    }

    void sweep() {
        std::vector<bool> done(index_.points->size());
        if (options_.start && *options_.start < done.size()) done[*options_.start] = true;
        for (const detail::BoxTree::Node& leaf : scanned_)
            for (std::size_t at = leaf.begin; at < leaf.end; ++at) done[tree_.rows()[at]] = true;
        struct Share {
            detail::Scanner scanner;
            std::size_t points = 0;
            bool ended = false;
        };
        std::vector<Share> shares = detail::sweep(
            done.size(), options_.threads, Share{scanner_}, [&](Share& share, std::span<std::size_t> rows) {
                share.ended = mustEnd();
                if (share.ended) return false;
                const auto end =
                    std::ranges::remove_if(rows, [&](std::size_t row) { return done[row]; }).begin();
                share.points += end - rows.begin();
                share.scanner.scan({rows.begin(), end});
                return true;
            });
        swept_ = std::ranges::none_of(shares, &Share::ended);
        for (Share& share : shares) {
            scanner_.ranking().merge(share.scanner.ranking());
            result_.pointsScanned += share.points;
        }
    }

    bool isTracing() const { return result_.boxes.size() < options_.tracedBoxes; }

    void record(const Box& box, TracedBox::Fate fate) {
        if (!isTracing()) return;
        Point low = tree_.low(box.node);
        Point high = tree_.high(box.node);
        if (index_.metric == Metric::Globe) {
            low = Point(index_.regions[box.node]).first(2);
            high = Point(index_.regions[box.node]).last(2);
        }
        const std::size_t axes = low.size() - (projected_ ? 1 : 0);
        result_.boxes.push_back(
            {{low.data(), low.data() + axes}, {high.data(), high.data() + axes}, box.bound, fate});
    }

    ExactResult finish() {
        result_.answers = scanner_.ranking().answers();
        if (result_.answers.empty()) return std::move(result_);  // every point is excluded
        result_.complete = !hasPromise();
        result_.lowerBound = result_.answers.front().value;
        if (!result_.complete) {
            const double unexplored = waiting_.top().bound;
            result_.lowerBound = std::min(result_.lowerBound, unexplored);
            if (limit() > 0) result_.provenRatio = unexplored > 0 ? limit() / unexplored : detail::kUnbounded;
        }
        const TracedBox::Fate unpruned = swept_ ? TracedBox::Fate::Scanned : TracedBox::Fate::Open;
        for (; isTracing() && !waiting_.empty(); waiting_.pop())
            record(waiting_.top(), isOpen() ? unpruned : TracedBox::Fate::Pruned);
        return std::move(result_);
    }

    const Clock::time_point began_ = Clock::now();
    const detail::IndexParts& index_;
    const detail::BoxTree& tree_;
    const ExactOptions& options_;
    const detail::Exclusion& exclusion_;
    detail::Scanner scanner_;
    /// In many dimensions, the screen for keys, which boxes and points meet first.
    std::optional<detail::Screen> projected_;
    std::priority_queue<Box, std::vector<Box>, std::greater<>> waiting_;
    std::vector<std::size_t> rows_;
    std::vector<detail::BoxTree::Node> scanned_;
    bool swept_ = false;
    ExactResult result_;
};

}  // namespace

ExactResult exactSearch(const Index& index, const Query& query, const ExactOptions& options) {
    requireQuery(query, index.points().dimension(), index.metric());
    const auto began = std::chrono::steady_clock::now();
    std::optional<ExactResult> all;
    ExactOptions rank = options;
    const auto findBest = [&](std::size_t top, const detail::Exclusion& exclusion) {
        rank.top = top;
        ExactResult one = BranchAndBound(index.parts(), query, rank, exclusion).run();
        std::vector<Answer> answers = std::move(one.answers);
        if (all) {
            all->complete &= one.complete;
            if (!all->complete) all->provenRatio = detail::kUnbounded;
            all->boxesBounded += one.boxesBounded;
            all->leavesScanned += one.leavesScanned;
            all->pointsScanned += one.pointsScanned;
        } else {
            all = std::move(one);
        }
        // The ranks share the budgets, and only the first is traced.
        if (rank.timeBudget)
            rank.timeBudget = *options.timeBudget - (std::chrono::steady_clock::now() - began);
        if (rank.leafBudget)
            rank.leafBudget = *options.leafBudget - std::min(*options.leafBudget, all->leavesScanned);
        rank.tracedBoxes = 0;
        return answers;
    };
    std::vector<Answer> answers =
        detail::answersApart(index.points(), index.metric(), options.top, options.apart, findBest);
    all->answers = std::move(answers);
    return std::move(*all);
}

}  // namespace likeness::search
