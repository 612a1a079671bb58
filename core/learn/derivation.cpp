#include "core/learn/derivation.h"

#include <QLocale>

#include <cmath>

#include "core/crowd/theory.h"
#include "core/learn/wording.h"

namespace likeness::lessons {
namespace {

using crowd::CostTerm;
using crowd::Problem;

QString figure(double value) {
    return value >= 100 ? QLocale().toString(value, 'f', 0) : QLocale().toString(value, 'g', 3);
}

/// "12 × 1 + 3 × 5.57", with neighbours of one rule taken together.
QString sumText(const std::vector<CostTerm>& terms) {
    QStringList parts;
    double decisions = 0;
    for (auto term = terms.begin(); term != terms.end(); ++term) {
        decisions += term->decisions;
        if (term + 1 != terms.end() && term[1].answersEach() == term->answersEach()) continue;
        parts << QString("%1 × %2").arg(figure(decisions), figure(term->answersEach()));
        decisions = 0;
    }
    return parts.join(" + ");
}

class Deriver {
    Q_DECLARE_TR_FUNCTIONS(Deriver)

public:
    Deriver(const Recording& recording, const RunState& state)
        : recording_(recording),
          settings_(recording.settings()),
          types_(std::clamp(recording.items().typeCount, 1, settings_.n)),
          k_(settings_.wanted()),
          isTree_(crowd::isRanking(settings_.problem) && !settings_.rounds),
          planner_(settings_.budget ? static_cast<int>(state.bracket.front().size()) : settings_.n, k_,
                   settings_.error, settings_.stopping),
          plan_(isTree_ && !settings_.budget ? planner_.forDelta(settings_.delta) : state.plan) {
        if (!settings_.budget) terms_ = crowd::boundTerms(settings_, types_);
        for (int level = 0; settings_.budget && level < std::ssize(plan_.levels); ++level)
            terms_.push_back({crowd::QuestionKind::Greater, static_cast<double>(planner_.matchesAt(level)), 0,
                              plan_.levels[level], settings_.error.valueError(1)});
    }

    Derivation derive() const {
        Derivation derivation{{errors()}, table()};
        if (isTree_) derivation.steps.push_back(settings_.budget ? budgetPlan() : xTrees());
        if (!settings_.budget) derivation.steps.insert(derivation.steps.end(), {votes(), bound()});
        derivation.steps.insert(derivation.steps.end(), {naive(), lowerBound()});
        return derivation;
    }

private:
    double riskOfAskingOnce(int level) const { return planner_.riskAt(level, {}); }

    Derivation::Step errors() const {
        const crowd::ErrorModel& model = settings_.error;
        QStringList sentences;
        if (recording_.items().hasValues)
            sentences << tr("A comparison errs with chance %1, so at most p = %2.")
                             .arg(errorFormula(model), figure(model.valueError(1)));
        if (recording_.items().hasTypes)
            sentences << tr("A question on types errs with chance p = %1.").arg(figure(model.typeError()));
        return {tr("Errors"), tr("What is the most that one answer errs?"), sentences.join(' ')};
    }

    Derivation::Step xTrees() const {
        const double allowed = settings_.delta / 2 / k_;
        const int lower = static_cast<int>(std::ranges::count(plan_.allowedRisks, 0.0));
        QStringList risks;
        double sum = 0;
        for (int level = 0; level < lower; ++level) {
            risks << figure(riskOfAskingOnce(level));
            sum += riskOfAskingOnce(level);
        }
        QString working = tr("At level L the maximum meets the best of m = 2^(L−1) random items, at gap g "
                             "with chance C(n−1−g, m−1) / C(n−1, m). Asking once risks Σ chance × error(g). "
                             "The lowest levels may risk %1 = %2 together:\n")
                              .arg(k_ == 1 ? "δ/2" : "δ/2k", figure(allowed));
        if (lower == 0)
            working += tr("Level 1 alone would risk %1").arg(figure(riskOfAskingOnce(0)));
        else if (lower == std::ssize(plan_.levels))
            working += tr("All of them risk only %1").arg(figure(sum));
        else
            working += tr("%1 fits, and adding %2 does not")
                           .arg(lower == 1 ? figure(sum) : risks.join(" + ") + " = " + figure(sum),
                                figure(riskOfAskingOnce(lower)));
        if (plan_.lowerLevels() > lower)
            working += tr(", but the share of the next levels also allows one answer");
        const int x = std::min(settings_.n, 1 << plan_.lowerLevels());
        working += tr(", so X = %1.").arg(x);
        return {tr("X †"), tr("Show that X = %1.").arg(x), working};
    }

    Derivation::Step budgetPlan() const {
        return {tr("The plan †"), tr("What do the levels' rules cost on average, and what do they risk?"),
                tr("Before each level, the lead is raised wherever a question removes the most risk, for as "
                   "long as the questions left pay for it. Played in full, these rules take on average:\n%1 "
                   "= %2 questions, against a budget of %3.\nThey risk at most k × Σ risk = %4.")
                    .arg(terms_.empty() ? "0" : sumText(terms_), figure(planner_.questionBound(plan_)),
                         figure(static_cast<double>(*settings_.budget)), figure(planner_.risk(plan_)))};
    }

    /// Where the allowed risk of the first vote comes from.
    QString allowance(const CostTerm& term) const {
        const double delta = settings_.delta;
        if (isTree_) {
            double upperMatches = 0;
            for (const CostTerm& level : terms_) upperMatches += level.allowedRisk > 0 ? level.decisions : 0;
            return tr("The levels above share the other %1 by their matches, and pass on what they leave. "
                      "The first may risk d = %1 × %2/%3")
                .arg(figure(delta / 2 / k_), figure(term.decisions), figure(upperMatches));
        }
        return settings_.rounds ? tr("The top k must win so many matches that each may risk d = δ/%1")
                                      .arg(figure(delta / term.allowedRisk))
               : settings_.problem == Problem::Correlated
                   ? tr("A comparison may risk δ/n, and a type vote d = δ / (2n⌈log n⌉ + n + n(n−1)/2)")
               : settings_.problem == Problem::Cluster
                   ? tr("Any pair might be asked, so each may risk d = δ / (n(n−1)/2)")
                   : tr("The tournaments share δ/2 as in Max, and each pair of the sweeps may risk d = (δ/2) "
                        "/ (n(n−1)/2)");
    }

    Derivation::Step votes() const {
        const bool sequential = settings_.stopping == crowd::Stopping::Sequential && !settings_.rounds;
        Derivation::Step step{sequential ? tr("Votes †") : tr("Votes"),
                              tr("What may a vote risk, and how many answers does it take?"),
                              tr("No level needs a vote.")};
        const auto term =
            settings_.problem == Problem::Correlated
                ? terms_.end() - 1
                : std::ranges::find_if(terms_, [](const CostTerm& each) { return each.allowedRisk > 0; });
        if (term == terms_.end()) return step;
        const double d = term->allowedRisk;
        const double p = term->error;
        step.working = QString("%1 = %2.\n").arg(allowance(*term), figure(d));
        if (term->rule.lead == 1)
            step.working += tr("As p ≤ d, one answer is enough.");
        else if (sequential)
            step.working +=
                tr("lead = ⌈ln((1−d)/d) / ln((1−p)/p)⌉ = ⌈%1⌉ = %2\nrisk r = 1 / (1 + ((1−p)/p)^lead) = "
                   "%3\nanswers on average = lead × (1−2r)/(1−2p) = %4")
                    .arg(figure(std::log((1 - d) / d) / std::log((1 - p) / p)), figure(term->rule.lead),
                         figure(term->rule.risk(p)), figure(term->answersEach()));
        else
            step.working += tr("The least odd N whose majority errs no more often is %1:\nΣ C(N, i) p^i "
                               "(1−p)^(N−i) over i > N/2 is %2.")
                                .arg(figure(term->rule.mostAnswers), figure(term->rule.risk(p)));
        return step;
    }

    Derivation::Step bound() const {
        const bool estimate = settings_.problem == Problem::Correlated;
        const QString decisions =
            settings_.rounds ? tr("A heat of h items has h(h−1)/2 pairs.")
            : isTree_
                ? (k_ == 1 ? tr("There are n − 1 matches.")
                           : tr("There are n − 1 matches, and k − 1 replays at each level but the first."))
            : estimate ? tr("About log 2J halvings each take up to 2.5n comparisons and 0.5n type votes, and "
                            "the last step takes J(J−1)/2. This is no proven bound.")
            : settings_.problem == Problem::Cluster
                ? tr("J types of equal size take n(J+1)/2 − J decisions.")
                : tr("The sweeps take n(J+1)/2 − J decisions, and J tournaments of n/J items follow.");
        return {estimate ? tr("Estimate †") : tr("Bound"),
                tr("How many questions does the run take on average, at most?"),
                tr("%1\nDecisions × answers: %2 = %3")
                    .arg(decisions, sumText(terms_), figure(recording_.bounds().bound))};
    }

    Derivation::Step naive() const {
        const std::vector<CostTerm> terms = crowd::naiveTerms(settings_, types_);
        const QString method =
            settings_.problem == Problem::Correlated ? tr("Its sweeps take n(J+1)/2 − J decisions")
            : !crowd::isRanking(settings_.problem) ? tr("Every pair, n(n−1)/2 of them, gets a fixed majority")
            : k_ == 1                              ? tr("A scan has n − 1 fixed majorities")
                                                   : tr("k scans have kn − k(k+1)/2 fixed majorities");
        return {settings_.problem == Problem::Correlated ? tr("Algorithm 2") : tr("Naive"),
                settings_.problem == Problem::Correlated
                    ? tr("How many would Algorithm 2 take?")
                    : tr("How many would the naive method take, for δ = %1?").arg(figure(settings_.delta)),
                tr("%1, each risking %2%3:\n%4 = %5")
                    .arg(method, figure(terms.front().allowedRisk),
                         terms.size() > 1 ? tr(", and scans follow") : QString(), sumText(terms),
                         figure(recording_.bounds().naive))};
    }

    Derivation::Step lowerBound() const {
        const QString n = figure(settings_.n);
        QString formula = k_ == 1 ? tr("Every item but one must lose once: n − 1 =")
                                  : tr("The greater of n − 1 and ⌈log₂(n!/(n−k)!)⌉ = ⌈log₂(%1!/%2!)⌉:")
                                        .arg(n, figure(settings_.n - k_));
        if (!crowd::isRanking(settings_.problem))
            formula = tr("To join each type and tell every two apart:\nn − J + J(J−1)/2 = %1 − %2 + %3 =")
                          .arg(n, figure(types_), figure(types_ * (types_ - 1.0) / 2));
        if (crowd::lowerBoundIsAsymptotic(settings_)) {
            const double p = settings_.error.parameter();
            const QString divergence = figure((1 - 2 * p) * std::log2((1 - p) / p));
            formula = tr("Let D = (1−2p) log₂((1−p)/p) = %1. ").arg(divergence);
            formula += k_ == settings_.n ? tr("As n grows (Gu and Xu):\n(1/(1 − H₂(p)) + 1/D) × n log₂ n =")
                                         : tr("As δ shrinks (Zhu et al.), the greater of the count without "
                                              "errors and n log₂(1/δ)/D = %1 × %2/%3:")
                                               .arg(n, figure(std::log2(1 / settings_.delta)), divergence);
        }
        return {tr("Lower bound"), tr("How many does any method need?"),
                formula + ' ' + figure(recording_.bounds().least)};
    }

    QString partName(int index) const {
        if (settings_.rounds) return tr("Round %1").arg(index + 1);
        if (terms_[index].kind == crowd::QuestionKind::Same) return tr("Types");
        if (settings_.problem == Problem::Correlated) return tr("Values");
        return tr("Level %1").arg(isTree_ ? index + 1 : index);
    }

    std::vector<QStringList> table() const {
        std::vector<QStringList> rows{
            {"", tr("decisions"), settings_.budget ? tr("risk") : tr("may risk"), tr("rule"), tr("answers")}};
        if (isTree_) rows[0].insert(2, tr("once risks"));
        for (int index = 0; index < std::ssize(terms_); ++index) {
            const CostTerm& term = terms_[index];
            const QString risk = settings_.budget       ? figure(planner_.riskAt(index, term.rule))
                                 : term.allowedRisk > 0 ? figure(term.allowedRisk)
                                                        : "–";
            rows.push_back({partName(index), figure(term.decisions), risk, describe(term.rule),
                            figure(term.answersEach())});
            if (isTree_) rows.back().insert(2, figure(riskOfAskingOnce(index)));
        }
        return rows;
    }

    const Recording& recording_;
    const crowd::Settings& settings_;
    int types_;
    int k_;
    bool isTree_;
    crowd::Planner planner_;
    crowd::Plan plan_;
    std::vector<CostTerm> terms_;
};

}  // namespace

Derivation derive(const Recording& recording, const RunState& state) {
    return recording.items().size() < 2 ? Derivation{} : Deriver(recording, state).derive();
}

}  // namespace likeness::lessons
