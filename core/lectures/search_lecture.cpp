#include <QCoreApplication>

#include "core/explore/files/scene_file.h"
#include "core/explore/scene/presets.h"
#include "core/lectures/shipped.h"

namespace likeness::lectures {
namespace {

class SearchLecture {
    Q_DECLARE_TR_FUNCTIONS(SearchLecture)
    using enum teaching::Slide::View;

public:
    SearchLecture() {
        wholeGroup();
        partOfTheGroup();
        flexibleSum();
        flexibleMax();
        conclusion();
    }

    teaching::Lecture lecture{tr("The best point for a group, or for part of it")};

private:
    using Points = std::vector<teaching::Statement>;

    /// One of Explore's examples, by its name in English.
    static explore::DisplayedScene example(const char* name) {
        for (const explore::Preset& preset : explore::presets())
            if (preset.name == QCoreApplication::translate("Presets", name)) return preset.make({});
        throw std::logic_error(std::string("There is no example called ") + name);
    }

    void say(const QString& title, const QString& note, const Points& points) {
        lecture.slides.push_back({title, note, points});
    }

    void show(teaching::Slide::View view, const explore::DisplayedScene& scene, const QString& title,
              const QString& note = {}, const Points& points = {}) {
        lecture.slides.push_back(
            {title, note, points, teaching::Slide::Source::Explore, view, explore::sceneToObject(scene)});
    }

    void wholeGroup() {
        say(lecture.title,
            tr("After Li, Li, Yi, Yao and Wang, “Flexible Aggregate Similarity Search”. The words and the "
               "points are ours, and † marks what goes beyond theirs."),
            {{tr("For everybody"), tr("Theorems 1 and 2: a single search comes close to the best point")},
             {tr("For a part"), tr("Theorems 3 and 5: it takes one search for each member")},
             {tr("With less work"), tr("Theorems 4 and 6: a small sample of the members is enough")}});
        show(Picture, example("A meeting place"), tr("Aggregate nearest neighbours (ANN)"),
             tr("Six friends look for one café."),
             {{tr("Given"),
               tr("The data $P$, a group $Q$ of query points, a distance $d$, and an aggregate $σ$: "
                  "the sum or the maximum.")},
              {tr("A point's value"), tr("$r_p = σ(d(p, q_1), …, d(p, q_{|Q|}))$")},
              {tr("Wanted"),
               tr("The $p^* ∈ P$ with the least value, $r^*$. An answer $p$ has the ratio $r_p/r^*$.")}});
        show(Picture, example("ANN with max"), tr("With max, the farthest member decides"));
        show(Picture, example("ANN with sum"), tr("With sum, every member counts"));
        show(Run, example("AMAX1"), tr("AMAX1: one search, at the centre of the ball"));
        show(Why, example("AMAX1"), tr("AMAX1 is within √2 times the optimum"));
        show(Picture, example("AMAX1 near √2"), tr("AMAX1 can come as near to √2 as we like †"));
        show(Run, example("ASUM1"), tr("ASUM1: one search, at the median"));
        show(Why, example("ASUM1"), tr("ASUM1 is within 3 times the optimum"));
        show(Picture, example("ASUM1 near 3"), tr("ASUM1 can come as near to 3 as we like †"));
    }

    void partOfTheGroup() {
        explore::DisplayedScene withoutFinn = example("A meeting place");
        withoutFinn.scene.query.phi = 0.8;
        withoutFinn.display.layers.setFlag(explore::Layer::Ball, false);
        show(Picture, withoutFinn, tr("Flexible aggregates (FANN)"),
             tr("Finn lives far away. If five of the six are enough, the best café moves."),
             {{tr("The support"), tr("For $φ ∈ (0, 1]$, any $φ|Q|$ members of the group may count.")},
              {tr("Which ones"),
               tr("For a point $p$ the best choice is $Q_φ^p$, its $φ|Q|$ nearest members. So each "
                  "point has a subgroup of its own.")},
              {tr("ANN"), tr("That is the case $φ = 1$.")}});
        show(Picture, example("FANN with sum, φ = 0.4"), tr("The exact method: brute force"),
             tr("It works in every dimension, but measures all $|P| · |Q|$ distances. Here any two of the "
                "five members will do."));
    }

    void flexibleSum() {
        show(Run, example("ASUM"), tr("ASUM: one search from each member"));
        show(Why, example("ASUM"), tr("ASUM is within 3 times the optimum"));
        show(Picture, example("ASUM above 2"), tr("ASUM can cost over twice the optimum †"));
        show(Run, sampled_, tr("ASUM from a sample"),
             tr("With $|Q| = 1000$, $φ = 0.4$, $ε = 0.5$ and $λ = 0.1$, Theorem 4 asks for 33.4 searches. "
                "The authors say 33, and we round up."));
        show(Why, sampled_, tr("A sample is enough for ASUM"));
    }

    void flexibleMax() {
        show(Run, example("AMAX"), tr("AMAX: one ball around each member's neighbours"));
        show(Why, example("AMAX"), tr("AMAX is within 1 + 2√2 times the optimum"));
        show(Picture, example("AMAX near 1 + 2√2"), tr("AMAX can come as near to 1 + 2√2 as we like †"));
        explore::DisplayedScene sampled = sampled_;
        sampled.scene.query.aggregate = search::Aggregate::Max;
        sampled.scene.title = tr("AMAX, sampled, on 1,000 query points");
        show(Run, sampled, tr("AMAX from a sample"),
             tr("Any member that counts for the best point is a good source, so five searches are enough for "
                "the same group."));
        show(Why, sampled, tr("A sample is enough for AMAX"));
    }

    void conclusion() {
        say(tr("The authors' experiments"),
            tr("The next two slides repeat the experiment on generated points."),
            {{tr("Color"), tr("68,040 points in 32 dimensions")},
             {tr("MNIST"), tr("60,000 points in 50 dimensions")},
             {tr("Cortina"), tr("1,088,864 points in 74 dimensions")},
             {tr("OpenStreetMap"),
              tr("Far larger sets in few dimensions, which only their full paper reports")}});
        show(Experiment, example("ASUM"), tr("Measured with sum: far below the bound of 3"));
        show(Experiment, example("AMAX"), tr("Measured with max: far below the bound of 3.83"));
        say(tr("Conclusion"),
            tr("Each method needs only a nearest-neighbour search, and each bound holds in every dimension."),
            {{tr("ANN"), tr(R"(One search comes within $\sqrt{2}$ for max, and within 3 for sum.)")},
             {tr("FANN"), tr(R"($|Q|$ searches come within $1 + 2\sqrt{2}$ for max, and within 3 for sum.)")},
             {tr("Sampling"),
              tr(R"($O(\frac{log(1/λ)}{φ})$ searches keep the bound for max, and )"
                 R"($O(\frac{log(1/λ)}{φε})$ give $3 + ε$ for sum, with probability at least $1 − λ$.)")},
             {tr("In practice"),
              tr("The ratios are far lower than the bounds, and the authors find $1/φ$ searches enough.")}});
    }

    const explore::DisplayedScene sampled_ = example("ASUM, sampled, on 1,000 query points");
};

}  // namespace

teaching::Lecture searchLecture() {
    return SearchLecture().lecture;
}

}  // namespace likeness::lectures
