#include "core/people/timeline/year_problem.h"

#include <Eigen/SparseCholesky>

#include <cmath>
#include <numeric>

namespace likeness::people {
namespace {

using Sparse = Eigen::SparseMatrix<double>;

/// The entries of the inverse of L·D·Lᵀ on its diagonal and where L has any, by Takahashi's recurrence.
void invertSparsely(const Sparse& lower, const Eigen::VectorXd& diagonal, std::vector<double>& offDiagonal,
                    std::vector<double>& onDiagonal) {
    const int* starts = lower.outerIndexPtr();
    const int* rows = lower.innerIndexPtr();
    const double* values = lower.valuePtr();
    offDiagonal.assign(lower.nonZeros(), 0);
    onDiagonal.assign(lower.cols(), 0);
    std::vector<int> placeInColumn(lower.cols(), -1);
    for (int column = static_cast<int>(lower.cols()) - 1; column >= 0; --column) {
        for (int at = starts[column]; at < starts[column + 1]; ++at) placeInColumn[rows[at]] = at;
        for (int at = starts[column]; at < starts[column + 1]; ++at) {
            const int row = rows[at];
            offDiagonal[at] -= values[at] * onDiagonal[row];
            for (int below = starts[row]; below < starts[row + 1]; ++below) {
                const int other = placeInColumn[rows[below]];
                if (other < 0) continue;
                offDiagonal[other] -= values[at] * offDiagonal[below];
                offDiagonal[at] -= values[other] * offDiagonal[below];
            }
        }
        onDiagonal[column] = 1 / diagonal[column];
        for (int at = starts[column]; at < starts[column + 1]; ++at) {
            onDiagonal[column] -= values[at] * offDiagonal[at];
            placeInColumn[rows[at]] = -1;
        }
    }
}

}  // namespace

int YearProblem::addUnknown(double start) {
    starts_.push_back(start);
    return countOf(starts_) - 1;
}

void YearProblem::Term::revise(const std::optional<Normal>& now, double blur) {
    if (kind == Kind::Bound) {
        // What the other terms say. A bound on a number that they leave open would only push it far away.
        const double others = now ? 1 / now->variance - precision : 0;
        if (others * squared(2 * kTuning.vaguestYears) < 1) return;
        const Normal before{(now->mean / now->variance - pull) / others, 1 / others};
        // Like every other word, a bound counts less where all else speaks against it.
        const double miss =
            std::max(0.0, value.mean - before.mean) / std::sqrt(before.variance + value.variance + blur);
        const Normal after =
            before.givenAbove(value.mean, (value.variance + blur) / std::min(1.0, robustWeight(miss / 2)));
        // All bounds are revised at once, so each goes only half the way.
        precision = std::midpoint(precision, 1 / after.variance - others);
        pull = std::midpoint(pull, after.mean / after.variance - before.mean * others);
        return;
    }
    Normal target = value;
    if (kind == Kind::Looks) {
        // The secant from the apparent age to the present one turns an error in log age into years.
        target.mean = ageAt(value.mean);
        const double logError = now ? logAge(now->mean) - value.mean : 0;
        const double slope =
            std::exp(value.mean) * (std::abs(logError) < 1e-6 ? 1 : std::expm1(logError) / logError);
        target.variance *= squared(slope);
    }
    target.variance += blur;
    const double z = now ? (now->mean - target.mean) / target.deviation() : 0;
    precision = robustWeight(z) / target.variance;
    if (isThem < 1) {
        const double asThem = isThem * robustDensity(z) / target.deviation();
        precision *= asThem / (asThem + (1 - isThem) / (2 * kTuning.vaguestYears));
    }
    pull = precision * target.mean;
}

void YearProblem::solve() {
    constexpr int kRounds = 12;
    const int count = countOf(starts_);
    if (count == 0) return;
    Eigen::SimplicialLDLT<Sparse> factors;
    std::vector<Eigen::Triplet<double>> entries;
    for (int round = 0; round < kRounds; ++round) {
        // The blur halves in each round, from years to nothing.
        const double blur = squared(kTuning.vaguestYears / (4 << round));
        Eigen::VectorXd pulls(count);
        entries.clear();
        for (int i = 0; i < count; ++i) {
            const double precision = 1e-6;  // only keeps the problem solvable
            entries.emplace_back(i, i, precision);
            pulls[i] = precision * starts_[i];
        }
        for (Term& term : terms_) {
            term.revise(round == 0 ? std::nullopt : std::optional(of(term.of)), blur);
            const auto [later, earlier] = term.of;
            for (const auto& [unknown, sign] : {std::pair(later, 1), std::pair(earlier, -1)}) {
                if (unknown == kYearZero) continue;
                entries.emplace_back(unknown, unknown, term.precision);
                pulls[unknown] += sign * term.pull;
            }
            if (std::min(later, earlier) != kYearZero)
                entries.emplace_back(std::max(later, earlier), std::min(later, earlier), -term.precision);
        }
        Sparse information(count, count);
        information.setFromTriplets(entries.begin(), entries.end());
        if (round == 0) factors.analyzePattern(information);
        factors.factorize(information);

        const Eigen::VectorXd means = factors.solve(pulls);
        means_.assign(means.begin(), means.end());
        const Sparse& lower = factors.matrixL().nestedExpression();
        invertSparsely(lower, factors.vectorD(), covariances_, variances_);
        if (round > 0) continue;
        placeOf_.assign(factors.permutationP().indices().begin(), factors.permutationP().indices().end());
        columnStarts_.assign(lower.outerIndexPtr(), lower.outerIndexPtr() + count + 1);
        rows_.assign(lower.innerIndexPtr(), lower.innerIndexPtr() + lower.nonZeros());
    }
}

Normal YearProblem::of(Difference difference) const {
    const auto single = [&](int unknown) {
        return unknown == kYearZero ? Normal() : Normal{means_[unknown], variances_[placeOf_[unknown]]};
    };
    Normal found = single(difference.later) + -single(difference.earlier);
    if (std::min(difference.later, difference.earlier) == kYearZero) return found;
    const auto [column, row] = std::minmax(placeOf_[difference.later], placeOf_[difference.earlier]);
    const auto place = std::lower_bound(rows_.begin() + columnStarts_[column],
                                        rows_.begin() + columnStarts_[column + 1], row);
    found.variance = std::max(found.variance - 2 * covariances_[place - rows_.begin()], 1e-6);
    return found;
}

}  // namespace likeness::people
