#include <QSlider>
#include <QSpinBox>

#include "tests/support/suite.h"
#include "tests/ui/explore/window.h"
#include "ui/common/plot_widget.h"
#include "ui/explore/panels/result_list.h"

namespace likeness::ui::explore {

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAnswerFollowsADragThatIsOneUndoStep() {
        Window window;
        QVERIFY(window.settle());
        const search::Answer before = window.best();
        const search::PointSet group = window.scene().query.group;
        const QPoint target = window.pixelOfQuery(4) - QPoint(40, 0);
        QTest::mousePress(&window.canvas(), Qt::LeftButton, {}, window.pixelOfQuery(5));
        window.moveTo(target + QPoint(50, 50), Qt::LeftButton);
        window.moveTo(target, Qt::LeftButton);
        QVERIFY(window.settle());
        QVERIFY(window.best().value < before.value * 0.7);
        QTest::mouseRelease(&window.canvas(), Qt::LeftButton, {}, target);
        QVERIFY((window.pixelOfQuery(5) - target).manhattanLength() <= 2);

        window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.scene().query.group, group);
        QVERIFY(window.settle());
        QCOMPARE(window.best(), before);
        QVERIFY(!buttonIn(window.workspace, "Undo")->isEnabled());
        window.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(window.scene().query.group != group);
    }

    void pointsOfPAreHoveredMovedAndDeleted() {
        Window window;
        QVERIFY(window.settle());
        const search::Answer best = window.best();
        const QPoint at = window.pixelOfData(best.row);
        window.moveTo(at);
        QCOMPARE(window.hoverText().value(0), window.scene().name(best.row));
        QCOMPARE(window.hoverText().value(1), "Value " + QLocale().toString(best.value, 'g', 4));

        window.drag({at, at + QPoint(200, 100)});
        QVERIFY(window.settle());
        QVERIFY(window.best().row != best.row);
        const std::size_t size = window.scene().size();
        window.key(Qt::Key_Delete);
        QCOMPARE(window.scene().size(), size - 1);
        QVERIFY(!window.scene().contains(best.row));
    }

    void aSceneIsBuiltFromNothing() {
        Window window;
        window.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(window.settle());
        QVERIFY(!window.findings().outcome(Method::Exact));
        window.drag({{200, 200}, {220, 200}, {240, 200}});
        QCOMPARE(window.scene().size(), 12U);
        window.key(Qt::Key_A);
        window.click({600, 400});
        window.key(Qt::Key_Q);
        for (const int x : {560, 640, 100}) window.click({x, 400});
        QVERIFY(window.settle());
        QCOMPARE(window.best().row, 12U);

        press(window.workspace, "Lasso");
        window.drag({{500, 350}, {700, 350}, {700, 450}, {500, 450}});
        QCOMPARE(window.canvas().editor().selection().query, (Rows{0, 1}));
        QVERIFY(window.canvas().editor().selection().data.empty());
        window.drag({{560, 400}, {180, 200}});
        QCOMPARE(window.pixelOfQuery(1), QPoint(260, 200));
        QVERIFY(window.settle());
        QVERIFY(window.best().row < 12);

        window.key(Qt::Key_X);
        window.key(Qt::Key_P);
        window.drag({{100, 200}, {400, 200}});
        QCOMPARE(window.scene().rows(), Rows{12});
        window.key(Qt::Key_Q);
        window.key(Qt::Key_A, Qt::ControlModifier);
        window.key(Qt::Key_Delete);
        QVERIFY(window.settle());
        QVERIFY(window.scene().query.group.empty() && !window.findings().outcome(Method::Exact));
    }

    void theKeyboardAloneEdits() {
        Window window;
        QVERIFY(window.settle());
        const QPoint before = window.pixelOfQuery(1);
        for (const Qt::Key key : {Qt::Key_J, Qt::Key_J, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up})
            window.key(key);
        QCOMPARE(window.pixelOfQuery(1), before + QPoint(20, -10));
        window.key(Qt::Key_Backspace);
        QCOMPARE(window.scene().queryName(1), "Cleo");
        window.key(Qt::Key_Return);
        QCOMPARE(window.scene().query.group.size(), 6U);
    }

    void panningAndZoomingLeaveTheSceneAlone() {
        Window window;
        QVERIFY(window.settle());
        const View fitted = window.canvas().view();
        const QPoint ada = window.pixelOfQuery(0);
        window.drag({ada, ada + QPoint(30, 20)}, Qt::RightButton);
        const QPoint anchor = window.pixelOfQuery(0);
        QCOMPARE(anchor, ada + QPoint(30, 20));
        QWheelEvent wheel(anchor, anchor, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&window.canvas(), &wheel);
        QVERIFY(window.canvas().view().scale > fitted.scale * 1.5);
        QVERIFY((window.pixelOfQuery(0) - anchor).manhattanLength() <= 2);
        window.key(Qt::Key_F);
        QCOMPARE(window.canvas().view(), fitted);
        QVERIFY(window.page().document().undoLabel().isEmpty());
    }

    void loweringPhiLeavesTheFarFriendOut() {
        Window window;
        window.key(Qt::Key_BracketLeft);
        QVERIFY(window.settle());
        QCOMPARE(window.best().support, (Rows{0, 1, 2, 3, 4}));
        QTest::keyClick(window.workspace.findChild<QSlider*>(), Qt::Key_End);
        press(window.workspace, "Sum");
        QVERIFY(window.settle());
        QStringList methods;
        for (const ResultRow& row : partOf<ResultList>(window.workspace, "Methods")->rows()) {
            QVERIFY(!row.value.isEmpty() && row.detail.startsWith("ratio") && row.time.endsWith("s"));
            methods << row.title;
        }
        QCOMPARE(methods.join(u'|'), "Exact|ASUM1|ASUM|ASUM, sampled|ASUM, 1/φ|Brute force");

        auto* plot = window.workspace.findChild<PlotWidget*>();
        QCOMPARE(plot->plot().series.back().points.back().y, window.best().value);
        QTest::mouseClick(plot, Qt::LeftButton);
        QCOMPARE(window.scene().query.phi, 0.5);
    }

    void cardsTellOfTripsAndRunnersUp() {
        Window window;
        QTest::keyClick(window.workspace.findChild<QSpinBox*>(), Qt::Key_Up);
        QVERIFY(window.settle());
        window.moveTo(window.pixelOfQuery(5));
        QCOMPARE(window.hoverText().value(1), QLocale().toString(window.best().value, 'g', 4) + " from " +
                                                  window.scene().name(window.best().row));

        window.drag({{800, 20}, {20, 20}}, Qt::RightButton);
        auto* answers = partOf<ResultList>(window.workspace, "Answers");
        QTest::mouseClick(answers->viewport(), Qt::LeftButton, {},
                          answers->visualItemRect(answers->item(1)).center());
        const std::size_t second = window.findings().outcome(Method::Exact)->answers.at(1).row;
        QCOMPARE(window.hoverText().value(0), window.scene().name(second));
        QVERIFY(window.canvas().rect().contains(window.pixelOfData(second)));
    }

    void shortcutsWorkAfterTypingInAField() {
        Window window;
        auto* count = window.workspace.findChild<QSpinBox*>();
        for (const auto& [typed, last] : {std::pair{"3", Qt::Key_U}, {"4", Qt::Key_Return}}) {
            count->setFocus();
            count->selectAll();
            QTest::keyClicks(count, typed);
            QTest::keyClick(count, last);
            QCOMPARE(window.scene().answers, QString(typed).toInt());
            QVERIFY(window.canvas().hasFocus());
        }
        QCOMPARE(window.scene().query.aggregate, search::Aggregate::Sum);
        QCOMPARE(window.scene().query.group.size(), 6U);
    }

    void theOverlaySuitsTheAggregate() {
        Window window;
        for (const Qt::Key key : {Qt::Key_U, Qt::Key_M}) {
            window.key(key);
            QVERIFY(window.settle());
            QCOMPARE(window.canvas().frame().shows(Layer::Median), key == Qt::Key_U);
            QCOMPARE(window.canvas().frame().shows(Layer::Ball), key == Qt::Key_M);
        }
    }

    void everyLayerDrawsSomething() {
        Window window;
        window.key(Qt::Key_BracketLeft);
        QVERIFY(window.settle());
        const QImage before = window.canvas().grab().toImage();
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
            window.key(key);
            QVERIFY(window.settle());
            QVERIFY(window.canvas().grab().toImage() != before);
            window.key(key);
            QVERIFY(window.settle());
            QCOMPARE(window.canvas().grab().toImage(), before);
        }
    }

    void stepsThroughTheChosenMethod() {
        Window window;
        QVERIFY(window.settle());
        const auto* sentence = window.workspace.findChild<QLabel*>("sentence");
        window.key(Qt::Key_T);
        QTRY_VERIFY(sentence->text().startsWith("AMAX1 finds the smallest ball"));
        window.key(Qt::Key_N);
        QVERIFY(sentence->text().contains("Finn"));
        window.key(Qt::Key_R);
        QVERIFY(sentence->text().contains("at most 1.414"));
        window.key(Qt::Key_D);
        window.key(Qt::Key_D);
        QVERIFY(sentence->text().startsWith("AMAX starts from each query point"));
        window.key(Qt::Key_R);
        window.key(Qt::Key_J);
        window.key(Qt::Key_Delete);
        QVERIFY(window.settle());
        QVERIFY(sentence->text().startsWith("AMAX answers"));
        window.key(Qt::Key_Escape);
        QVERIFY(sentence->text().startsWith("Six friends"));
    }

    void noTwoActionsShareAKey() {
        Window window;
        QSet<QKeySequence> keys;
        for (const QAction* action : window.workspace.actions() + window.page().findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys.insert(key);
            }
        }
        QVERIFY(keys.size() > 30);
    }
};
LIKENESS_TEST(EditingTest)

}  // namespace likeness::ui::explore

#include "editing_test.moc"
