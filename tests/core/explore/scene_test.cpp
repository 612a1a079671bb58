#include <QRandomGenerator>
#include <QTest>

#include <map>

#include "core/explore/results/findings.h"
#include "core/explore/scene/generators.h"
#include "tests/support/suite.h"

namespace likeness::explore {

class SceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editedScenesAnswerLikeAPlainList() {
        QRandomGenerator chance(3);
        Scene scene = generate({Spread::Uniform, 60, Spread::Uniform, 7}).scene;
        scene.answers = 3;
        std::map<std::size_t, std::vector<double>> plain;
        for (const std::size_t row : scene.rows()) plain[row] = {scene.point(row)[0], scene.point(row)[1]};
        for (int round = 0; round < 90; ++round) {
            Selection some;
            for (const auto& [row, point] : plain)
                if (chance.bounded(25) == 0) some.data.push_back(row);
            if (round % 3 == 0) {
                scene.erase(some);
                for (const std::size_t row : some.data) plain.erase(row);
            } else if (round % 3 == 1) {
                scene.move(some, {0.125, -0.0625});
                for (const std::size_t row : some.data)
                    plain[row] = {plain[row][0] + 0.125, plain[row][1] - 0.0625};
            } else {
                const double x = chance.generateDouble();
                scene.addData({{x, 0.5}});
                QVERIFY(plain.emplace(scene.edits->rows.back(), std::vector{x, 0.5}).second);
            }
            std::map<std::size_t, std::vector<double>> drawn;
            scene.forEachPlace([&](std::size_t row, double x, double y) { drawn[row] = {x, y}; });
            QCOMPARE(drawn, plain);
            QCOMPARE(scene.size(), plain.size());

            std::multimap<double, std::size_t> ranked;
            for (const auto& [row, point] : plain)
                ranked.emplace(search::aggregateDistance(point, scene.query), row);
            Findings indexed{scene, {}}, beside{scene, {}};
            if (round == 45) scene.data->index({});
            finishMethods(indexed, {});
            runExactBeforeIndex(beside, {}, {});
            for (const Outcome* outcome : {indexed.outcome(Method::Exact), indexed.outcome(Method::Brute),
                                           beside.outcome(Method::Exact)})
                for (int rank = 0; rank < 3; ++rank)
                    QCOMPARE(outcome->answers.at(rank).row, std::next(ranked.begin(), rank)->second);
            const search::Answer& approximate = indexed.outcome(Method::Flexible)->answers[0];
            QCOMPARE(approximate.value, search::aggregateDistance(plain.at(approximate.row), scene.query));
        }
    }
};
LIKENESS_TEST(SceneTest)

}  // namespace likeness::explore

#include "scene_test.moc"
