#include "core/learn/presets.h"
#include "core/learn/published.h"
#include "core/lectures/shipped.h"

namespace likeness::lectures {
namespace {

using crowd::ErrorModel;
using crowd::Problem;
using lessons::Lesson;

class CrowdLecture {
    Q_DECLARE_TR_FUNCTIONS(CrowdLecture)
    using enum teaching::Slide::View;

public:
    CrowdLecture() {
        problem();
        maximum();
        topK();
        clustering();
        correlation();
        conclusion();
    }

    teaching::Lecture lecture{tr("Asking a crowd for the top k and for groups")};

private:
    using Points = std::vector<teaching::Statement>;

    void say(const QString& title, const QString& note, const Points& points) {
        lecture.slides.push_back({title, note, points});
    }

    void show(teaching::Slide::View view, const lessons::Scene& scene, const QString& title,
              const QString& note = {}, const Points& points = {}) {
        lecture.slides.push_back(
            {title, note, points, teaching::Slide::Source::Learn, view, lessons::sceneToObject(scene)});
    }

    /// With the published fixed majorities, on a seed that shows them overrule some wrong answers.
    static lessons::Scene asPublished(crowd::Settings settings, int types = 3) {
        settings.stopping = crowd::Stopping::Majority;
        return lessons::survivingWrongAnswers({.settings = settings, .population = {types, 0}});
    }

    void problem() {
        say(lecture.title,
            tr("After Davidson, Khanna, Milo and Roy, “Using the Crowd for Top-k and Group-by Queries”. The "
               "words and the runs are ours, and † marks what goes beyond theirs."),
            {{tr("The problem"), tr("A query that only people can evaluate, and how people err")},
             {tr("Max and top-k"), tr("A tournament that repeats a question only where it must")},
             {tr("Clustering"), tr("Sweeps, and a faster way where types follow values")},
             {tr("Both at once"), tr("The greatest of each group, and what is still open")}});
        show(Picture, groupTop_, tr("The latest photo of each person"), {},
             {{tr("The query"), lessons::publishedQuery()},
              {tr("Group by"), tr("Sort the photos into people.")},
              {tr("Max or top-k"),
               tr("Find each person's latest photo, the one in which they look oldest.")}});
        say(tr("Why ask people?"), {},
            {{tr("Software"), tr("It finds the faces, and groups those that somebody has tagged.")},
             {tr("But"), tr("Most faces have no tag, a face changes over twenty years, and a photo's date "
                            "may be wrong.")},
             {tr("People"),
              tr("They judge a pair at a glance. Each answer costs money and may be wrong, so we count "
                 "the questions.")},
             {tr("Earlier work"),
              tr("It guesses the likeliest maximum, picks the next comparison, tunes heuristics for "
                 "time, cost and quality, and sorts by batches and ratings. This work proves bounds.")}});
        show(
            Picture, {.settings = {.problem = Problem::GroupTopK, .n = 10, .k = 4}, .population = {3, 0}},
            tr("Items have a type and a value"), {},
            {{tr("Both are hidden"), tr(R"(Each of $x_1, …, x_n$ has a $\type(x_i)$, here the person, and a )"
                                        R"($\value(x_i)$, here the age.)")},
             {tr("Clusters"), tr("There are $J$ types. They are balanced if each has $n/J$ items. An album's "
                                 "are not, since some people are photographed more often.")}});
        say(tr("Two kinds of question"),
            tr("A stranger can compare two photos, but knows neither a name nor an age."),
            {{tr("Type"),
              tr(R"($\type(x) = \type(y)$?  We ask “Is this the same person?”, and never “Who is this?”)")},
             {tr("Value"),
              tr(R"($\value(x) > \value(y)$?  We ask “Which photo is later?”, and never “How old is she?”)")},
             {tr("The goal"),
              tr("The exact result with probability at least $1 − δ$, from as few questions as possible")}});
        show(Why, xTrees_, tr("Two models of error"), {},
             {{tr("Constant"),
               tr(R"(Every answer is right with probability at least $\frac{1}{2} + ε$: a little better )"
                  R"(than a coin.)")},
              {tr("Variable"),
               tr(R"(Two items $g$ ranks apart are confused with probability at most )"
                  R"($\frac{1}{f(g)} − ε$, where $f$ grows from $f(1) > 2$, and $ε > 0$. )"
                  R"(Photos from decades apart are easy to order, and two from one holiday are hard.)")},
              {tr("The link"), tr("An $f$ that stayed at 2 would give the constant model.")}});
    }

    void maximum() {
        show(Run, {.settings = {.n = 8}}, tr("The maximum, if nobody errs"),
             tr("Play a knockout tournament. Every item but one must lose once, so no method does better."));
        show(Run, asPublished({.n = 8, .delta = 0.1, .error = ErrorModel::constant(0.2)}),
             tr("The maximum, under a constant error"),
             tr("One wrong answer could knock the maximum out, so every match is a vote. The few high "
                "matches can afford the longest."));
        show(Run, xTrees_, tr("Algorithm 1: the maximum, under a variable error"),
             tr("In random order, the maximum's first rivals are far weaker. So the lower $log X$ levels ask "
                "once, and only those above vote."));
        show(
            Picture,
            {.settings = {.n = 1024,
                          .error = ErrorModel::exponential(),
                          .stopping = crowd::Stopping::Majority},
             .items = lessons::ItemStyle::Bars},
            tr("Counting the questions of Algorithm 1"), {},
            {{tr("Lower levels"),
              tr("The $n/X$ X-trees ask fewer than $n$ questions. Only the maximum's own path "
                 "has to be free of errors.")},
             {tr("Upper levels"), tr(R"(Their $n/X$ winners play under the constant model: )"
                                     R"($O(\frac{n}{X} log \frac{1}{δ})$ questions.)")},
             {tr("Together"),
              tr(R"($X$ can grow with $n$, so $\frac{n}{X} = o(\frac{n}{δ})$, and the total is within )"
                 R"($n + O(\frac{n}{δ} log \frac{1}{δ})$. The faster $f$ grows, the less is added to $n$.)")}});
        show(Why, xTrees_, tr("The bounds for the maximum"));
        show(Run, lessons::earlyKnockout(), tr("What δ allows"));
        show(Experiment, xTrees_, tr("Measured: a variable error nears one question an item"));
    }

    void topK() {
        const lessons::Scene scene = asPublished(
            {.problem = Problem::TopK, .n = 16, .k = 2, .delta = 0.25, .error = ErrorModel::exponential()});
        show(Run, scene, tr("The top k"),
             tr("The same tree, with smaller X-trees, since $k$ items now have to get through them."));
        show(Picture, scene, tr("The bound for the top k"), {}, lessons::publishedResults(Lesson::TopK));
    }

    void clustering() {
        show(Run, clusters_, tr("Algorithm 2: clustering"),
             tr("This is GROUP BY. Questions on types have no gap, so the constant model holds and every "
                "decision is a vote."));
        show(Why, clusters_, tr("The bound for clustering"));
    }

    void correlation() {
        const lessons::Scene hotels{.settings = {.problem = Problem::Correlated, .n = 9},
                                    .items = lessons::ItemStyle::Hotels};
        const lessons::Scene many = lessons::openingScene(Lesson::Correlated);
        lessons::Scene byPrice = hotels;
        byPrice.settings = {.problem = Problem::GroupTopK, .n = 9, .k = 3};
        show(Picture, byPrice, tr("Where types follow values"), {},
             {{tr("Hotels"), tr("Every five-star hotel costs more than every four-star one, and so on. In "
                                "order of price, each type is one run.")},
              {tr("The gain"), tr("Questions on values can then separate the types.")},
              {tr("Not for photos"), tr("Many people share an age, so it says little about who is shown.")}});
        show(Run, hotels, tr("Algorithm 3: halve, and collapse"),
             tr("Split each interval at its median price. An interval of one class shrinks to one hotel. "
                "Nine hotels are too few for that to pay."));
        show(Picture, many, tr("Counting the questions of Algorithm 3"), {},
             {{tr("One pass"), tr("A halving of $s$ items takes $O(s)$ questions. At most $J$ intervals mix "
                                  "types, so $O(log J)$ halvings halve the list.")},
              {tr("All passes"), tr("$Q(n) = Q(n/2) + O(n log J) = O(n log J)$")},
              {tr("With errors"),
               tr(R"(Each question becomes a vote, which makes $O(n log J · log \frac{n}{δ})$.)")}});
        show(Experiment, many, tr("Measured: halving wins where there are many types"));
    }

    void conclusion() {
        show(Run, groupTop_, tr("The query, answered"),
             tr("Type questions form each cluster, and value questions keep only its greatest item."));
        say(tr("Conclusion"), {},
            {{tr("Max and top-k"),
              tr(R"(A constant error costs a factor of $log \frac{1}{δ}$. If the error falls with )"
                 R"(the gap, little more than $n$ questions are enough.)")},
             {tr("Clustering"), tr(R"($O(nJ log \frac{n}{δ})$ questions find $J$ clusters.)")},
             {tr("Correlation"), tr("Where types follow values, $J$ becomes $log J$.")},
             {tr("Left open"),
              tr("Errors that depend on the values, a fixed budget, and few rounds. The next slides "
                 "try each †.")}});
        show(Picture, lessons::valueGaps(), tr("Open: errors by the gap in value †"));
        show(Picture, lessons::openingScene(Lesson::Budget), tr("Open: the best answer within a budget †"));
        show(Picture, lessons::openingScene(Lesson::FewRounds), tr("Open: few rounds †"));
        show(Picture, lessons::persistentCrowd(), tr("Where the guarantees stop †"));
    }

    const lessons::Scene xTrees_ = asPublished({.n = 16, .delta = 0.25, .error = ErrorModel::exponential()});
    const lessons::Scene clusters_ =
        asPublished({.problem = Problem::Cluster, .n = 10, .delta = 0.4, .error = ErrorModel::constant(0.1)});
    const lessons::Scene groupTop_ = asPublished(
        {.problem = Problem::GroupTopK, .n = 9, .delta = 0.4, .error = ErrorModel::constant(0.05)});
};

}  // namespace

teaching::Lecture crowdLecture() {
    return CrowdLecture().lecture;
}

}  // namespace likeness::lectures
