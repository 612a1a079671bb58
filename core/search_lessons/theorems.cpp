#include "core/search_lessons/theorems.h"

#include <QCoreApplication>

#include "core/explore/results/wording.h"

namespace likeness::explore {
namespace {

using teaching::Statement;

class Theorems {
    Q_DECLARE_TR_FUNCTIONS(Theorems)

public:
    static Statement claim(Method method, bool sums, bool flexible) {
        switch (method) {
            case Method::Single:
                return sums ? Statement{tr("Theorem 2"), "$r_p ≤ 3r^*$"}
                            : Statement{tr("Theorem 1"), R"($r_p ≤ \sqrt{2} r^*$)"};
            case Method::Flexible:
                return sums ? Statement{tr("Theorem 3"), "$r_p ≤ 3r^*$"}
                            : Statement{tr("Theorem 5"), R"($r_p ≤ (1 + 2\sqrt{2}) r^*$)"};
            case Method::Sampled:
                return {sums ? tr("Theorem 4") : tr("Theorem 6"),
                        tr("%1 with probability at least $1 − λ$")
                            .arg(sums ? "$r_p ≤ (3 + ε) r^*$" : R"($r_p ≤ (1 + 2\sqrt{2}) r^*$)")};
            case Method::InversePhi:
                return {tr("Published as a rule of thumb"), tr("$1/φ$ sources are enough in practice")};
            default:
                return {tr("The problem"), tr("Find the $p ∈ P$ with the least $r_p = %1_{q ∈ %2} d(p, q)$")
                                               .arg(sums ? "∑" : "max", flexible ? "Q_φ^p" : "Q")};
        }
    }

    static Statement ofSingle(bool sums) {
        if (sums)
            return {tr("Theorem 2"),
                    tr("With the exact median and neighbour, ASUM1 is within 3 times the optimum "
                       "in every dimension. With a $β$-approximate neighbour it is within $3β$.")};
        return {
            tr("Theorem 1"),
            tr(R"(With the exact ball and neighbour, AMAX1 is within $\sqrt{2}$ times the optimum in every )"
               R"(dimension. With an $α$-approximate ball and a $β$-approximate neighbour it is within )"
               R"($\sqrt{α^2 + β^2}$.)")};
    }

    static Statement ofFlexible(bool sums) {
        if (sums)
            return {tr("Theorem 3"), tr("With exact neighbours, ASUM is within 3 times the optimum in every "
                                        "dimension. With $β$-approximate ones it is within $β + 2$.")};
        return {
            tr("Theorem 5"),
            tr(R"(With exact balls and neighbours, AMAX is within $1 + 2\sqrt{2}$ times the optimum in every )"
               R"(dimension. With $β$-approximate neighbours it is within $(1 + 2\sqrt{2})β$.)")};
    }

    static Statement ofSampled(bool sums) {
        if (sums)
            return {
                tr("Theorem 4"),
                tr(R"(For $0 < ε, λ < 1$, ASUM from $\frac{log λ}{log(1 − φε/3)} = O(\frac{log(1/λ)}{φε})$ random )"
                   R"(points of $Q$ is within $3 + ε$ times the optimum, with probability at least $1 − λ$. )"
                   R"(That number is the same for every $|P|$, $|Q|$ and dimension.)")};
        return {tr("Theorem 6"),
                tr(R"(AMAX from $O(\frac{log(1/λ)}{φ})$ random points of $Q$ keeps the bound of )"
                   R"(Theorem 5, with probability at least $1 − λ$.)")};
    }

    static Statement ruleOfThumb() {
        return {tr("In practice"),
                tr("The authors find $1/φ$ random points enough. No theorem covers that.")};
    }

    static std::vector<Statement> forSingle(bool sums) {
        if (sums)
            return {{tr("The median"),
                     tr("No place has a smaller sum than the median $g$, so $∑_q d(g, q) ≤ r^*$.")},
                    {tr("The neighbour"), tr("The answer $p$ is no farther from $g$ than $p^*$ is, so "
                                             "$|Q| · d(p, g) ≤ ∑_q d(p^*, q) + ∑_q d(q, g) ≤ 2r^*$.")},
                    {tr("Together"), tr("By way of $g$, $r_p ≤ |Q| · d(p, g) + ∑_q d(g, q) ≤ 3r^*$.")}};
        return {{tr("The ball"),
                 tr(R"(Let it have centre $c$ and radius $ρ$, and let $x = d(p^*, c)$. Some query )"
                    R"(point lies on the half of its surface that faces away from $p^*$, so )"
                    R"($r^* ≥ \sqrt{x^2 + ρ^2}$.)")},
                {tr("The neighbour"), tr(R"(The answer $p$ is no farther from $c$ than $p^*$ is, so )"
                                         R"($r_p ≤ x + ρ ≤ \sqrt{2} \sqrt{x^2 + ρ^2} ≤ \sqrt{2} r^*$.)")},
                {tr("A caution"),
                 tr(R"($\sqrt{α^2 + β^2}$ can fail if $α$ bounds only the ball's radius. The ball )"
                    R"(here is exact.)")}};
    }

    static std::vector<Statement> forFlexible(bool sums) {
        if (sums)
            return {
                {tr("A good source"),
                 tr("Of the $k$ query points that count for $p^*$, the nearest one $q$ has "
                    "$d(q, p^*) ≤ r^*/k$.")},
                {tr("Its neighbour"), tr("That $p$ is no farther from $q$, so $d(p, p^*) ≤ 2r^*/k$.")},
                {tr("Together"), tr("Summed over the same $k$ points, $r_p ≤ r^* + k · 2r^*/k = 3r^*$.")}};
        return {
            {tr("A good source"), tr("Take any $q$ of the $k$ query points that count for $p^*$. All $k$ lie "
                                     "within $2r^*$ of it, and so do its own $k$ nearest.")},
            {tr("Their ball"), tr(R"(With centre $c$ and radius $ρ$, Theorem 1's argument gives )"
                                  R"($d(q, c) + ρ ≤ \sqrt{2} · 2r^*$.)")},
            {tr("Together"), tr(R"(The neighbour $p$ of $c$ has $r_p ≤ d(p^*, c) + ρ ≤ r^* + d(q, c) + ρ ≤ )"
                                R"((1 + 2\sqrt{2}) r^*$.)")}};
    }

    static std::vector<Statement> forSampled(const Scene& scene, bool sums) {
        const double chance = sums ? scene.query.phi * scene.epsilon / 3 : scene.query.phi;
        const QString draws =
            chance == 1
                ? tr("At $φ = 1$ every draw is good, so the sample is %1.").arg(sampleText(scene))
                : tr(R"(All of $s$ draws miss with chance $(1 − %1)^s$. That is at most $λ$ from )"
                     R"($s = \frac{log %2}{log(1 − %1)} = %3$ on, so the sample is %4.)")
                      .arg(numberText(chance), numberText(scene.lambda),
                           numberText(std::log(scene.lambda) / std::log1p(-chance)), sampleText(scene));
        return {
            {tr("Good sources"),
             sums ? tr("Of the $k$ query points that count for $p^*$, a share of at least $ε/3$ lie within "
                       "$(1 + ε/2) r^*/k$ of it, by Markov's inequality. From any of them, Theorem 3's "
                       "argument gives $(3 + ε) r^*$.")
                  : tr("Theorem 5's argument works from any of the $k$ query points that count for $p^*$.")},
            {tr("One draw"),
             tr("It finds one with chance at least $%1 = %2$.").arg(sums ? "φε/3" : "φ", numberText(chance))},
            {tr("The sample"), draws}};
    }

    static Statement forInversePhi(const Scene& scene) {
        const double phi = scene.query.phi;
        const double draws = std::ceil(1 / phi - 1e-9);
        return {tr("With fewer"),
                tr("All of $⌈1/φ⌉ = %1$ draws miss the points that count for $p^*$ with a chance of "
                   "up to $(1 − φ)^{%1} = %2$. Then nothing bounds the ratio.")
                    .arg(numberText(draws), numberText(std::pow(1 - phi, draws)))};
    }
};

}  // namespace

Statement publishedClaim(Method method, const search::Query& query) {
    return Theorems::claim(method, query.aggregate == search::Aggregate::Sum, query.phi < 1);
}

std::vector<Statement> publishedTheorems(Method method, search::Aggregate aggregate) {
    const bool sums = aggregate == search::Aggregate::Sum;
    if (method == Method::Single) return {Theorems::ofSingle(sums)};
    if (method == Method::Flexible) return {Theorems::ofFlexible(sums)};
    return {Theorems::ofSampled(sums), Theorems::ruleOfThumb()};
}

std::vector<Statement> argumentFor(Method method, const Scene& scene) {
    const bool sums = scene.query.aggregate == search::Aggregate::Sum;
    if (method == Method::Single) return Theorems::forSingle(sums);
    if (method == Method::Flexible) return Theorems::forFlexible(sums);
    std::vector<Statement> argument = Theorems::forSampled(scene, sums);
    if (method == Method::InversePhi) argument.push_back(Theorems::forInversePhi(scene));
    return argument;
}

QString sampleText(const Scene& scene) {
    const std::size_t size = search::weightedRows(scene.query).size();
    const std::size_t sample = search::sampleSize(
        scene.query,
        {.sampling = search::Sampling::Theorem, .epsilon = scene.epsilon, .lambda = scene.lambda});
    return sample == size ? QObject::tr("all %1").arg(countText(size))
                          : QObject::tr("%1 of %2").arg(countText(sample), countText(size));
}

}  // namespace likeness::explore
