#include "ui/explore/solver.h"

#include <QTest>

#include "core/explore/scene/generators.h"
#include "tests/support/suite.h"

namespace likeness::ui::explore {

class SolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstAnswerComesBeforeTheTree() {
        const Scene scene = generate({Spread::Clustered, 60'000}).scene;
        Solver solver;
        std::optional<Outcome> first;
        bool hadIndex = true;
        connect(&solver, &Solver::updated, this, [&] {
            if (first || !solver.findings().outcome(Method::Exact)) return;
            first = *solver.findings().outcome(Method::Exact);
            hadIndex = scene.data->hasIndex();
        });
        solver.solve(scene, {.boxes = true});
        QTRY_VERIFY_WITH_TIMEOUT(solver.isSettled(), 60'000);
        QVERIFY(first && first->complete && !hadIndex);
        QCOMPARE(first->answers, solver.findings().outcome(Method::Brute)->answers);
        QCOMPARE(first->answers, solver.findings().outcome(Method::Exact)->answers);
        QVERIFY(!solver.findings().outcome(Method::Exact)->boxes.empty());
    }

    void theSolverEndsOnTheLastOfManyChanges() {
        Scene scene = generate({Spread::Ring, 25'000, Spread::Ring, 40}).scene;
        Solver solver;
        for (std::size_t change = 0; change < 30; ++change) {
            scene.move(change % 4 == 0 ? Selection{{change}, {}} : Selection{{}, {change}}, {0.01, 0.02});
            solver.solve(scene, {});
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY_WITH_TIMEOUT(solver.isSettled(), 60'000);
        const Findings& findings = solver.findings();
        QVERIFY(findings.scene.hasSameData(scene) && findings.scene.query.group == scene.query.group);
        QCOMPARE(findings.outcome(Method::Exact)->answers, findings.outcome(Method::Brute)->answers);
        QCOMPARE(findings.curve->exact.size(), 20U);
    }
};
LIKENESS_TEST(SolverTest)

}  // namespace likeness::ui::explore

#include "solver_test.moc"
