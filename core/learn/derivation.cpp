#include "core/learn/derivation.h"

#include <QLocale>

#include <cmath>
#include <map>
#include <set>

#include "core/crowd/heats.h"
#include "core/crowd/theory.h"
#include "core/learn/wording.h"

namespace likeness::lessons {
namespace {

using crowd::CostTerm;
using crowd::Problem;

QString figure(double value) {
    return value >= 100 ? QLocale().toString(value, 'f', 0) : QLocale().toString(value, 'g', 3);
}

/// A figure inside a formula, with a power of ten where it is tiny.
QString number(double value) {
    const QStringList parts = figure(value).split('e');
    return parts.size() == 1 ? parts[0]
                             : QString("%1 · 10^{%2}").arg(parts[0]).arg(QLocale().toInt(parts[1]));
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
    return parts.isEmpty() ? "0" : parts.join(" + ");
}

/// A table for each error rate. The seed shifts the columns, so that the answer is not the middle one.
std::vector<teaching::Table> majorityTables(const std::vector<CostTerm>& terms, std::uint64_t seed) {
    constexpr int kColumns = 6;
    std::map<double, std::set<int>> leadsByError;
    for (const CostTerm& term : terms) {
        if (term.rule.stopping != crowd::Stopping::Majority || term.allowedRisk == 0 || term.error == 0)
            continue;
        const int first = std::max(1, term.rule.lead - 1 - static_cast<int>(seed % (kColumns - 2)));
        for (int lead = first; lead < first + kColumns; ++lead) leadsByError[term.error].insert(lead);
    }
    std::vector<teaching::Table> tables;
    for (const auto& [p, leads] : leadsByError) {
        int column = 0;
        for (const int lead : leads) {
            if (column++ % (kColumns + 2) == 0)
                tables.push_back({{QObject::tr("majority of")}, {QObject::tr("risk")}});
            const auto rule = crowd::VoteRule::withLead(crowd::Stopping::Majority, lead, p);
            tables.back()[0] << figure(rule.mostAnswers);
            tables.back()[1] << figure(rule.risk(p));
            if (leadsByError.size() > 1) tables.back()[1][0] = QObject::tr("risk, p = %1").arg(figure(p));
        }
    }
    return tables;
}

class Deriver {
    Q_DECLARE_TR_FUNCTIONS(Deriver)

public:
    Deriver(const Recording& recording, const RunState& start)
        : recording_(recording),
          settings_(recording.settings()),
          types_(std::clamp(recording.items().typeCount, 1, settings_.n)),
          k_(settings_.wanted()),
          isTree_(crowd::isRanking(settings_.problem) && !settings_.rounds),
          players_(settings_.budget ? static_cast<int>(start.bracket.front().size()) : settings_.n),
          planner_(players_, k_, settings_.error, settings_.stopping),
          plan_(start.plan) {
        if (!settings_.budget) terms_ = crowd::boundTerms(settings_, types_);
        for (int level = 0; settings_.budget && level < std::ssize(plan_.levels); ++level)
            terms_.push_back({crowd::QuestionKind::Greater, static_cast<double>(planner_.matchesAt(level)), 0,
                              plan_.levels[level], settings_.error.valueError(1)});
    }

    Derivation derive() const {
        std::vector steps{errors()};
        if (isTree_) steps.push_back(settings_.budget ? budgetPlan() : xTrees());
        if (!settings_.budget) steps.push_back(votes());
        if (!settings_.budget && settings_.problem != Problem::Correlated) steps.push_back(bound());
        steps.insert(steps.end(), {naive(), lowerBound()});
        return {steps, table()};
    }

private:
    double riskOfAskingOnce(int level) const {
        return crowd::Planner::riskOfAskingOnce(players_, level, settings_.error);
    }
    QString halfOfDelta() const { return k_ == 1 ? "δ/2" : "δ/(2k)"; }

    QString errorFormula() const {
        using enum crowd::ErrorModel::Kind;
        const crowd::ErrorModel& model = settings_.error;
        if (model.kind() == Linear) return R"($e(g) = \frac{1}{g + 2}$)";
        if (model.kind() == Exponential) return "$e(g) = 2^{−(g+1)}$";
        return tr("at most $e(g) = %1$ †, as the values lie at least $s = %2$ apart")
            .arg(model.kind() == Human
                     ? R"(0.089 + \frac{0.822}{1 + \exp(gs/6.9)})"
                     : QString(R"(\frac{1}{1 + \exp(gs/%1)})").arg(number(model.parameter())),
                 number(recording_.items().truth.spacing()));
    }

    Derivation::Step errors() const {
        const crowd::ErrorModel& model = settings_.error;
        Derivation::Step step{tr("Errors"), {}, {}, {}};
        if (recording_.items().hasValues && model.kind() == crowd::ErrorModel::Kind::Constant) {
            step.given = tr("At every gap $g$ in rank, a comparison errs with chance $e(g) = p = %1$. ")
                             .arg(number(model.parameter()));
        } else if (recording_.items().hasValues) {
            step.given =
                tr("At a gap $g ≥ 1$ in rank, a comparison errs with chance %1. ").arg(errorFormula());
            step.task = tr("What is $p$, the most that one comparison errs?");
            step.working = tr("At worst $p = e(1) = %1$.").arg(number(model.valueError(1)));
        }
        if (recording_.items().hasTypes)
            step.given += tr("A question on types errs with chance $p = %1$.").arg(number(model.typeError()));
        return step;
    }

    Derivation::Step xTrees() const {
        const double allowed = settings_.delta / 2 / k_;
        const int lower = static_cast<int>(std::ranges::count(plan_.allowedRisks, 0.0));
        Derivation::Step step{
            tr("X †"),
            tr(R"(At level $L$ the maximum meets the best of $m = 2^{L−1}$ random items, so asking once risks )"
               R"($∑_g e(g) · \binom{n−1−g}{m−1} / \binom{n−1}{m}$. The X-trees take as many of the lowest )"
               R"(levels as risk at most $%1$ together, and each level doubles $X$.)")
                .arg(halfOfDelta()),
            tr("How many levels do the X-trees take, and how many leaves $X$ has each?"),
            tr("They may risk $%1 = %2$. ").arg(halfOfDelta(), number(allowed))};
        QStringList risks;
        double sum = 0;
        for (int level = 0; level < lower; ++level) {
            risks << number(riskOfAskingOnce(level));
            sum += riskOfAskingOnce(level);
        }
        const double next = lower < std::ssize(plan_.levels) ? riskOfAskingOnce(lower) : INFINITY;
        const QString fitting = lower > 1 ? risks.join(" + ") + " = " + number(sum) : number(sum);
        if (sum + next <= allowed) {
            step.given += tr(" Level %1 only just fits, so leave it out.").arg(lower + 1);
            step.working += tr("The levels below it risk $%1$").arg(fitting);
        } else if (lower == 0) {
            step.working += tr("Level 1 alone would risk $%1$").arg(number(next));
        } else if (std::isinf(next)) {
            step.working += tr("All levels risk only $%1$").arg(fitting);
        } else {
            step.working += tr("$%1$ fits, and adding $%2$ does not").arg(fitting, number(next));
        }
        const auto leaves = [this](int levels) { return std::min(settings_.n, 1 << levels); };
        step.working += tr(", so $X = %1$.").arg(leaves(lower));
        if (plan_.lowerLevels() > lower)
            step.working += tr(" The next votes come out at one answer too, so the run shows $X = %1$.")
                                .arg(leaves(plan_.lowerLevels()));
        return step;
    }

    QString matchesOfLevels() const {
        return k_ == 1 ? tr("A level has a match for each two items that reach it.")
                       : tr("A level has a match for each two items that reach it, and every level but the "
                            "first has $k − 1$ replays, which count as matches.");
    }

    static QString sequentialCost() {
        return tr(R"(A lead of $ℓ$ risks $r = \frac{1}{1 + ((1−p)/p)^ℓ}$, and takes $ℓ · \frac{1−2r}{1−2p}$ )"
                  R"(answers on average.)");
    }

    Derivation::Step budgetPlan() const {
        QStringList rules;
        for (const crowd::VoteRule& rule : plan_.levels) rules << describe(rule);
        return {
            tr("The plan †"),
            tr("Questions go wherever they remove the most risk. The first plan has %1 items play, by these "
               "rules from the leaves up: %2. %3 %4")
                .arg(figure(players_), rules.isEmpty() ? tr("none") : rules.join("; "), matchesOfLevels(),
                     settings_.stopping == crowd::Stopping::Sequential ? sequentialCost() : QString()),
            tr("How many questions does this plan take on average? Does the budget cover it?"),
            tr("Matches × answers: $%1 = %2$, against a budget of %3. The plan risks at most $%4$.")
                .arg(sumText(terms_), figure(planner_.questionBound(plan_)),
                     figure(static_cast<double>(*settings_.budget)), number(planner_.risk(plan_)))};
    }

    QString heatSizes() const {
        QStringList rounds;
        for (const crowd::HeatStage& stage : crowd::planHeats(settings_.n, k_, *settings_.rounds))
            rounds << (stage.heats == 1 ? tr("the last %1 in one heat").arg(stage.players)
                                        : tr("%1 items in %2 heats").arg(stage.players).arg(stage.heats));
        return tr("The rounds have %1; where heats differ in size, the first have one item more.")
            .arg(rounds.join(tr(", then ")));
    }

    /// Where the allowed risk of a vote comes from.
    QString allowance() const {
        if (isTree_)
            return tr("The levels above share the other $%1$. From the lowest up, each may risk $d = Rc/C$. "
                      "Here $R$ is the risk that is left, $c$ counts the level's matches, and $C$ those of "
                      "it and all higher levels. Its rule's risk $r$ is then taken off $R$. %2")
                .arg(halfOfDelta(), matchesOfLevels());
        if (settings_.rounds)
            return tr("%1 In a round whose largest heat has $h$ items, the top $k$ must win $k(h − 1)$ "
                      "matches, or all if there are fewer. With $M$ such matches in all, each may risk $d = "
                      "δ/M$.")
                .arg(heatSizes());
        if (settings_.problem == Problem::Correlated)
            return tr(R"(A vote on types may risk $d = \frac{δ}{2n⌈log_2 n⌉ + n + n(n−1)/2}$.)");
        return settings_.problem == Problem::Cluster
                   ? tr(R"(Any pair might be asked, so each may risk $d = \frac{δ}{n(n−1)/2}$.)")
                   : tr(R"(The tournaments get half of $δ$, so a vote on types may risk $d = \frac{δ/2}{n(n−1)/2}$.)");
    }

    static QString ruleOf(const CostTerm& term) {
        const double d = term.allowedRisk;
        const double p = term.error;
        const QString allowed = QString("$d = %1$").arg(number(d));
        if (term.rule.lead == 1) return tr("%1, so one answer is enough.").arg(allowed);
        if (term.rule.stopping == crowd::Stopping::Majority)
            return tr("%1, so $N = %2$ and $r = %3$.")
                .arg(allowed, figure(term.rule.mostAnswers), number(term.rule.risk(p)));
        return tr("%1, $ℓ = ⌈%2⌉ = %3$, $r = %4$, and %5 answers.")
            .arg(allowed, figure(std::log((1 - d) / d) / std::log((1 - p) / p)), figure(term.rule.lead),
                 number(term.rule.risk(p)), figure(term.answersEach()));
    }

    Derivation::Step votes() const {
        if (terms_.back().error == 0)
            return {
                tr("Votes"),
                tr("Without errors, one answer decides. %1").arg(settings_.rounds ? heatSizes() : QString()),
                {},
                {}};
        const bool sequential = settings_.stopping == crowd::Stopping::Sequential && !settings_.rounds;
        std::vector<CostTerm> voted = terms_;
        if (!isTree_) voted = {settings_.problem == Problem::Correlated ? terms_.back() : terms_.front()};
        QStringList lines;
        for (int index = 0; index < std::ssize(voted); ++index)
            if (voted[index].allowedRisk > 0)
                lines << (isTree_ ? partName(index) + ": " : "") + ruleOf(voted[index]);
        const QString rule =
            sequential
                ? tr(R"(A vote ends once one side leads by $ℓ = ⌈\frac{ln((1−d)/d)}{ln((1−p)/p)}⌉$, or )"
                     R"(by 1 if that is less. %1)")
                      .arg(sequentialCost())
                : tr(R"(A vote is the majority of the least odd $N$ whose risk )"
                     R"($r = ∑_{i>N/2} \binom{N}{i} p^i (1−p)^{N−i}$ is at most $d$.)");
        return {tr("Votes †"), allowance() + ' ' + rule,
                isTree_ ? tr("Find $d$, the rule and the average number of answers for each level above the "
                             "X-trees, if there is one.")
                        : tr("Find $d$, the rule of the vote and its average number of answers."),
                lines.isEmpty() ? tr("No level needs a vote.") : lines.join('\n'),
                majorityTables(voted, settings_.seed)};
    }

    Derivation::Step bound() const {
        const QString sweeps =
            tr(R"($J$ types of equal size take $\frac{n(J+1)}{2} − J$ decisions in sweeps.)");
        QString decisions = sweeps;
        if (settings_.rounds) decisions = tr("In a heat every pair gets a vote.");
        if (isTree_) decisions = tr("Each match takes the answers of its level's rule.");
        if (settings_.problem == Problem::GroupTopK)
            decisions += tr(" The tournaments, planned as for Max, add $%1$ questions.")
                             .arg(sumText({terms_.begin() + 1, terms_.end()}));
        return {tr("Bound †"), decisions, tr("How many questions does the run take on average, at most?"),
                tr("Decisions × answers: $%1 = %2$").arg(sumText(terms_), figure(recording_.bounds().bound))};
    }

    Derivation::Step naive() const {
        const std::vector<CostTerm> terms = crowd::naiveTerms(settings_, types_);
        const bool correlated = settings_.problem == Problem::Correlated;
        const QString delta = number(settings_.delta);
        QString method = tr(R"(Finding each of the top $k$ by a scan takes $kn − \frac{k(k+1)}{2}$ fixed )"
                            R"(majorities, which share $δ = %1$ equally.)")
                             .arg(delta);
        if (k_ == 1)
            method = tr("A scan takes $n − 1$ fixed majorities, which share $δ = %1$ equally.").arg(delta);
        if (settings_.problem == Problem::Cluster)
            method = tr("Every pair gets a fixed majority, and they share $δ$ equally.");
        if (settings_.problem == Problem::GroupTopK)
            method = tr(
                R"(Every pair gets a fixed majority on its types, and they share $δ/2$ equally. Each type )"
                R"(of $s = ⌈n/J⌉$ items is then scanned for its top $t = min(k, s)$, by )"
                R"($ts − \frac{t(t+1)}{2}$ majorities that share $δ/(2J)$.)");
        if (correlated)
            method =
                tr(R"(Its sweeps take $\frac{n(J+1)}{2} − J$ votes of the same kind, each of which may risk )"
                   R"($d = \frac{δ}{n(n−1)/2}$.)");
        return {
            correlated ? tr("Algorithm 2") : tr("Naive"), method,
            correlated ? tr("How many questions would Algorithm 2 take on average?")
                       : tr("How many questions would this naive method take?"),
            tr("A vote may risk $%1$. Decisions × answers: $%2 = %3$")
                .arg(number(terms.front().allowedRisk), sumText(terms), figure(recording_.bounds().naive)),
            majorityTables(terms, settings_.seed)};
    }

    Derivation::Step lowerBound() const {
        const QString least = figure(recording_.bounds().least);
        Derivation::Step step{tr("Lower bound"), tr("Every item but the greatest must lose at least once."),
                              tr("How many questions does any method need?"),
                              QString("$n − 1 = %1$").arg(least)};
        if (k_ > 1) {
            step.given +=
                tr(R"( And $q$ answers tell at most $2^q$ of the $\frac{n!}{(n−k)!}$ results apart.)");
            step.working = QString(R"($max(n − 1, ⌈log_2 \frac{n!}{(n−k)!}⌉) = %1$)").arg(least);
        }
        if (!crowd::isRanking(settings_.problem)) {
            step.given =
                tr("Even without errors, each item but one of each type must be joined to another, and "
                   "every two types must be told apart.");
            step.working =
                QString(R"($n − J + \frac{J(J−1)}{2} = %1 − %2 + %3 = %4$)")
                    .arg(figure(settings_.n), figure(types_), figure(types_ * (types_ - 1.0) / 2), least);
        }
        if (!crowd::lowerBoundIsAsymptotic(settings_)) return step;
        const double p = settings_.error.parameter();
        const QString divergence = R"($D = (1−2p) log_2 \frac{1−p}{p}$)";
        if (k_ == settings_.n)
            step.given =
                tr(R"(As $n$ grows, sorting needs $(\frac{1}{1 − H} + \frac{1}{D}) n log_2 n$ questions )"
                   R"((Gu and Xu), with $H = −p log_2 p − (1−p) log_2(1−p)$ and %1.)")
                    .arg(divergence);
        else
            step.given += tr(R"( With errors, as $δ$ shrinks, it also takes $\frac{n}{D} log_2 \frac{1}{δ}$ )"
                             R"(questions (Zhu et al.), with %1. The greatest of these counts holds.)")
                              .arg(divergence);
        step.working =
            tr("$D = %1$, which gives %2.").arg(number((1 - 2 * p) * std::log2((1 - p) / p)), least);
        return step;
    }

    QString partName(int index) const {
        if (settings_.rounds) return tr("Round %1").arg(index + 1);
        if (terms_[index].kind == crowd::QuestionKind::Same) return tr("Types");
        if (settings_.problem == Problem::Correlated) return tr("Values");
        return tr("Level %1").arg(isTree_ ? index + 1 : index);
    }

    teaching::Table table() const {
        teaching::Table rows{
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
        if (settings_.problem == Problem::Correlated)  // how many decisions it takes has no proven count
            for (QStringList& row : rows) row.removeAt(1);
        return rows;
    }

    const Recording& recording_;
    const crowd::Settings& settings_;
    int types_;
    int k_;
    bool isTree_;
    int players_;
    crowd::Planner planner_;
    crowd::Plan plan_;
    std::vector<CostTerm> terms_;
};

}  // namespace

Derivation derive(const Recording& recording) {
    return recording.items().size() < 2 ? Derivation{} : Deriver(recording, recording.stateAt(0)).derive();
}

}  // namespace likeness::lessons
