#include "core/learn/published.h"

namespace likeness::lessons {
namespace {

constexpr char kMaxAtConstantError[] = R"($O(n log \frac{1}{δ})$)";
constexpr char kMaxAtVariableError[] = R"($n + O(\frac{n}{δ} log \frac{1}{δ})$)";
constexpr char kTopK[] = R"($n + O(\frac{nk}{δ} log \frac{k}{δ}) + O(\frac{k^2}{δ} log \frac{k}{δ})$)";
constexpr char kVote[] = R"($O(\frac{1}{ε^2} log \frac{n}{δ})$)";
constexpr char kSweeps[] = R"($O(nJ log \frac{n}{δ})$)";
constexpr char kHalvings[] = R"($O(n log J · log \frac{n}{δ})$)";

class Published {
    Q_DECLARE_TR_FUNCTIONS(Published)

public:
    static teaching::Statement claim(const Scene& scene) {
        const crowd::ErrorModel& error = scene.settings.error;
        const bool errs = error != crowd::ErrorModel();
        const auto questions = [](const char* count) { return tr("%1 questions").arg(count); };
        switch (scene.lesson()) {
            case Lesson::Max:
                if (!errs) return {tr("Published, without errors"), questions("$n − 1$")};
                if (error.kind() == crowd::ErrorModel::Kind::Constant)
                    return {tr("Published, constant error"), questions(kMaxAtConstantError)};
                if (error.kind() == crowd::ErrorModel::Kind::ValueGap ||
                    error.kind() == crowd::ErrorModel::Kind::Human)
                    return {tr("Published as future work"), tr("Errors by the gap in value")};
                return {tr("Published, variable error"), questions(kMaxAtVariableError)};
            case Lesson::TopK:
                return {tr("Published, variable error"), questions(kTopK)};
            case Lesson::Cluster:
                return {tr("Published"), questions(kSweeps)};
            case Lesson::Correlated:
                return {tr("Published, full correlation"), questions(errs ? kHalvings : "$O(n log J)$")};
            case Lesson::GroupTopK:
                return {tr("The published query"), publishedQuery()};
            case Lesson::Budget:
                return {tr("Published as future work"), tr("The least error for a given budget")};
            case Lesson::FewRounds:
                break;
        }
        return {tr("Published as future work"), tr("The fewest rounds with the crowd")};
    }

    static std::vector<teaching::Statement> results(Lesson lesson) {
        switch (lesson) {
            case Lesson::Max:
                return {{tr("No errors"), tr("$n − 1$ questions find the maximum.")},
                        constantMax(),
                        variableMax(),
                        variableGain()};
            case Lesson::TopK:
                return {
                    {tr("Top-k, variable error"),
                     tr("If $k < n/2$, then %1 questions find the top $k$ with probability at least $1 − δ$.")
                         .arg(kTopK)},
                    {tr("The idea"), tr("Keep the X-trees so small that each of the top $k$ wins its own.")},
                    {tr("Here †"), tr("Each winner's path is replayed, so two of the top $k$ may share an "
                                      "X-tree.")}};
            case Lesson::Cluster:
                return {oneVote(), sweeps()};
            case Lesson::Correlated:
                return {
                    {tr("Without errors"),
                     tr("A pass halves the list with $O(n log J)$ questions. So the total is "
                        "$Q(n) = Q(n/2) + O(n log J)$, which is $O(n log J)$.")},
                    {tr("With errors"),
                     tr("Each question becomes a majority of %1, which makes %2.").arg(kVote, kHalvings)}};
            case Lesson::GroupTopK:
                return {{tr("The query"), publishedQuery()},
                        {tr("The method"), tr("Cluster with %1 type questions, and keep the greater of two "
                                              "items of a type by value questions.")
                                               .arg(kSweeps)}};
            case Lesson::Budget:
                return {{tr("Future work"),
                         tr("The authors leave open how to err least when the number of "
                            "comparisons is fixed in advance. This lesson's method is ours †.")},
                        constantMax()};
            case Lesson::FewRounds:
                break;
        }
        return {
            {tr("Future work"), tr("The authors leave open how to keep the rounds with the crowd few. Their "
                                   "tournament takes $⌈log_2 n⌉$ rounds, and the heats are ours †.")},
            constantMax()};
    }

private:
    static teaching::Statement constantMax() {
        return {
            tr("Max, constant error"),
            tr(R"(If each answer is right with probability $\frac{1}{2} + ε$, then %1 questions find the )"
               R"(maximum with probability at least $1 − δ$.)")
                .arg(kMaxAtConstantError)};
    }

    static teaching::Statement variableMax() {
        return {
            tr("Max, variable error"),
            tr(R"(If the error at a gap $g$ in rank is at most $\frac{1}{f(g)} − ε$, where $f$ grows from )"
               R"($f(1) > 2$, then %1 are enough.)")
                .arg(kMaxAtVariableError)};
    }

    /// Read alone, the variable model's bound looks worse than the constant model's.
    static teaching::Statement variableGain() {
        return {tr("The gain"),
                tr(R"(Only $\frac{n}{X} = o(\frac{n}{δ})$ items need votes, so the second term grows more )"
                   R"(slowly than $n$.)")};
    }

    static teaching::Statement oneVote() {
        return {tr("One decision"),
                tr(R"(If each answer is right with probability $\frac{1}{2} + ε$, take the )"
                   R"(majority of %1 answers.)")
                    .arg(kVote)};
    }

    static teaching::Statement sweeps() {
        return {tr("Clustering"),
                tr("There are $J$ sweeps of at most $n$ decisions, so %1 questions find all "
                   "clusters with probability at least $1 − δ$.")
                    .arg(kSweeps)};
    }
};

}  // namespace

teaching::Statement publishedClaim(const Scene& scene) {
    return Published::claim(scene);
}

std::vector<teaching::Statement> publishedResults(Lesson lesson) {
    return Published::results(lesson);
}

QString publishedQuery() {
    return "`SELECT most-recent(photo)`\n`FROM photoDB`\n`WHERE singlePerson(photo)`\n`GROUP BY "
           "Person(photo)`";
}

}  // namespace likeness::lessons
