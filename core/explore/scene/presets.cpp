#include "core/explore/scene/presets.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include "core/explore/scene/generators.h"

namespace likeness::explore {
namespace {

using search::Aggregate;
using search::PointSet;

/// A small scene, written out.
struct Sketch {
    PointSet data;
    search::Query query;
    Display display;
    QString about;
    /// Labels P's points with this and a number from 1.
    QString dataPrefix{};
    QStringList queryLabels{};
    QString dataTitle{};
    QString queryTitle{};
};

Preset presetOf(const QString& group, const QString& name, const Sketch& sketch) {
    return {group, name, [name, sketch](const std::stop_token&) {
                auto data = std::make_shared<DataSet>(sketch.data, search::Metric::Euclidean);
                data->example = true;
                for (std::size_t row = 0; !sketch.dataPrefix.isEmpty() && row < sketch.data.size(); ++row)
                    data->labels.append(sketch.dataPrefix + QString::number(row + 1));
                Scene scene(data);
                scene.title = name;
                scene.about = sketch.about;
                scene.query = sketch.query;
                scene.queryLabels = sketch.queryLabels;
                scene.dataTitle = sketch.dataTitle;
                scene.queryTitle = sketch.queryTitle;
                return DisplayedScene{scene, sketch.display};
            }};
}

class Presets {
    Q_DECLARE_TR_FUNCTIONS(Presets)

public:
    static void addMeetingPlace(std::vector<Preset>& all) {
        QRandomGenerator chance(7);
        const auto jitter = [&] { return chance.bounded(1.0) - 0.5 + chance.bounded(1.0) - 0.5; };
        PointSet cafes;
        const PointSet towns{{4, 5, 3.2}, {4.5, 4.5, 1.5}, {10.2, 3.8, 1.3}, {14.6, 7.4, 1.6}, {9, 5.5, 7}};
        for (std::size_t town = 0; town < towns.size(); ++town) {
            const double reach = towns[town][2];
            for (int made = 0; made < reach * 16; ++made) {
                const double x = towns[town][0] + jitter() * reach * 1.3;
                const double y = towns[town][1] + jitter() * std::min(reach, 5.5);
                cafes.append({std::round(x * 100) / 100, std::round(y * 100) / 100});
            }
        }
        all.push_back(presetOf(
            {}, tr("A meeting place"),
            {cafes,
             {{{2.4, 6.6}, {3, 2.4}, {4.8, 8.6}, {6.3, 1.8}, {6.6, 4.9}, {14.4, 8.4}}, Aggregate::Max, 1},
             {{Layer::Lines, Layer::Heat, Layer::Ball}},
             tr("Six friends look for the café with the shortest longest trip, and Finn lives far away. Drag "
                "anyone, or lower φ to let the others meet without him."),
             tr("Café "),
             {"Ada", "Ben", "Cleo", "Dev", "Eva", "Finn"},
             tr("cafés"),
             tr("friends")}));
    }

    static void addPublishedFigures(std::vector<Preset>& all) {
        const auto add = [&](const QString& name, Aggregate aggregate, double phi, Display display,
                             const QString& about) {
            all.push_back(presetOf(tr("Figures of Li, Li, Yi, Yao and Wang"), name,
                                   {{{0.8, 7.4}, {2, 1.6}, {4.4, 4.2}, {6.6, 4.4}, {6.4, 8.2}, {9.6, 1.2}},
                                    {{{0, 5}, {3, 8}, {7.5, 3.5}, {8, 5.5}, {6, 0.5}}, aggregate, phi},
                                    display,
                                    about,
                                    "p",
                                    {"q1", "q2", "q3", "q4", "q5"}}));
        };
        add(tr("ANN with max"), Aggregate::Max, 1, {Layer::Lines},
            tr("The best point is p3, and its value is the distance to q1, the query point farthest from "
               "it."));
        add(tr("ANN with sum"), Aggregate::Sum, 1, {Layer::Lines},
            tr("The best point is p4, and its value is the sum of all five distances."));
        add("AMAX1", Aggregate::Max, 1, {{Layer::Ball, Layer::Candidates}, Method::Single},
            tr("AMAX1 answers with the point nearest to the centre of Q's enclosing ball."));
        add("ASUM1", Aggregate::Sum, 1, {{Layer::Median, Layer::Candidates}, Method::Single},
            tr("ASUM1 answers with the point nearest to Q's geometric median."));
        add(tr("FANN with sum, φ = 0.4"), Aggregate::Sum, 0.4, {{Layer::Lines, Layer::Heat}},
            tr("Any two of the five query points will do. The best point is p4, for q3 and q4."));
        add("ASUM", Aggregate::Sum, 0.4, {Layer::Candidates, Method::Flexible},
            tr("ASUM tries the nearest neighbour of each query point, and keeps the best."));
        add("AMAX", Aggregate::Max, 0.4, {Layer::Candidates, Method::Flexible},
            tr("AMAX puts a ball around each query point's nearest two, and tries the point nearest to its "
               "centre."));
    }

    static void addNearWorstCases(std::vector<Preset>& all) {
        const QString group = tr("Near the worst case");
        all.push_back(
            presetOf(group, tr("AMAX1 near √2"),
                     {{{0, 1}, {0.999, 0}},
                      {{{-1, 0}, {1, 0}}, Aggregate::Max, 1},
                      {{Layer::Ball, Layer::Lines, Layer::Candidates}, Method::Single},
                      tr("p1 is a hair nearer to the centre than p0, but twice the radius from q0.")}));
        PointSet camps;
        for (int row = 0; row < 101; ++row) camps.append({row < 51 ? 0.0 : 1.0, 0});
        all.push_back(
            presetOf(group, tr("ASUM1 near 3"),
                     {{{1, 0}, {-0.999, 0}},
                      {camps, Aggregate::Sum, 1},
                      {{Layer::Median, Layer::Candidates}, Method::Single},
                      tr("The median sits on the camp of 51, and its nearest neighbour lies on the side "
                         "away from the other 50.")}));
        all.push_back(
            presetOf(group, tr("ASUM above 2"),
                     {{{0, 0}, {1.999, 0}, {-1.999, 0}, {0, 1.999}, {0, -1.999}},
                      {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}, Aggregate::Sum, 1},
                      {Layer::Candidates, Method::Flexible},
                      tr("The best point is in the middle, but it is nobody's nearest neighbour.")}));
        const PointSet wings{{1, 0},         {1, 0},          {-1, 0},         {-1, 0},
                             {2.413, 1.414}, {2.413, -1.414}, {-2.413, 1.414}, {-2.413, -1.414}};
        all.push_back(
            presetOf(group, tr("AMAX near 1 + 2√2"),
                     {{{0, 0}, {2.413, -2.412}, {-2.413, -2.412}},
                      {wings, Aggregate::Max, 0.5},
                      {Layer::Candidates, Method::Flexible},
                      tr("The four inner query points are close to p0, but every ball is drawn around a "
                         "wing, whose centre is nearer to an outer point.")}));
    }

    static void addSample(std::vector<Preset>& all) {
        const QString name = tr("ASUM, sampled, on 1,000 query points");
        all.push_back(
            {all.back().group, name, [name](const std::stop_token& stop) {
                 Scene scene = generate({Spread::Uniform, 200, Spread::Clustered, 1000}, stop).scene;
                 scene.title = name;
                 scene.about = tr("Theorem 4's example. Change ε, λ or φ, and watch the sample's size.");
                 scene.query.phi = 0.4;
                 return DisplayedScene{scene, {Layer::Candidates, Method::Sampled}};
             }});
    }

    static void addGenerated(std::vector<Preset>& all) {
        const auto add = [&](const QString& name, Recipe recipe) {
            all.push_back({tr("Generated"), name,
                           [recipe](const std::stop_token& stop) { return generate(recipe, stop); }});
        };
        add(tr("Uniform, 100,000 points"), {Spread::Uniform, 100'000});
        add(tr("Clustered, 1 million points"), {Spread::Clustered, 1'000'000});
        add(tr("Clustered, 10 million points"), {Spread::Clustered, kMostGenerated, Spread::Clustered, 200});
        add(tr("Ring, 1 million points"), {Spread::Ring, 1'000'000, Spread::Ring, 200});
    }
};

}  // namespace

std::vector<Preset> presets() {
    std::vector<Preset> all;
    Presets::addMeetingPlace(all);
    Presets::addPublishedFigures(all);
    Presets::addSample(all);
    Presets::addNearWorstCases(all);
    Presets::addGenerated(all);
    return all;
}

}  // namespace likeness::explore
