#include <QInputDialog>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/explore/window.h"
#include "ui/explore/canvas/legend.h"
#include "ui/explore/dialogs/filter_dialog.h"
#include "ui/explore/dialogs/find_dialog.h"
#include "ui/explore/dialogs/namesakes_dialog.h"
#include "ui/explore/panels/result_list.h"

namespace likeness::ui::explore {

class DecisionTest : public QObject {
    Q_OBJECT

    QString file(const QString& name, const QByteArray& content) {
        return test::writeFile(folder_.filePath(name), content);
    }

    void openTowns(Window& window) {
        window.workspace.open(file(
            "towns.csv",
            "name,lat,lon,country\nLondon,51.5,-0.1,GB\nParis,48.9,2.4,FR\nParis,33.7,-95.6,US\nFrankfurt,50."
            "1,8.7,DE\nBonn,50.7,7.1,DE\nTokyo,35.7,139.7,JP\nHonolulu,21.3,-157.9,US\n"));
        acceptColumns(window);
        window.activate();
    }
    void openTeam(Window& window) {
        openTowns(window);
        window.workspace.open(file("team.csv", "lat,lon,weight\n51.5,-0.1,14\n48.9,2.4,3\n"));
        acceptColumns(window);
        window.activate();
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void withOwnDataTheAnswersComeFirst() {
        Window window;
        openTeam(window);
        const auto* answers = partOf<ResultList>(window.workspace, "Answers");
        const auto* methods = partOf<ResultList>(window.workspace, "Methods");
        QCOMPARE(answers->rows().at(0).title + answers->rows().at(0).detail, "1. Londoncountry: GB");
        QVERIFY(answers->mapToGlobal(QPoint()).y() <
                buttonIn(window.workspace, "Sum")->mapToGlobal(QPoint()).y());
        QVERIFY(!methods->isVisible());
        window.key(Qt::Key_C);
        QVERIFY(methods->isVisible());
    }

    void weightsAreShownSteppedAndEdited() {
        Window window;
        openTeam(window);
        window.key(Qt::Key_BracketLeft);
        QCOMPARE(search::countedWeight(window.scene().query), 16);
        window.moveTo(window.pixelOfQuery(1));
        QCOMPARE(window.hoverText().value(1), "Weight 3");
        window.key(Qt::Key_W);
        auto* weight = window.dialog<QInputDialog>()->findChild<QDoubleSpinBox*>();
        weight->selectAll();
        QTest::keyClicks(weight, "40");
        QTest::keyClick(weight, Qt::Key_Return);
        QVERIFY(window.settle());
        QCOMPARE(window.best().row, 1U);
        QVERIFY(!window.workspace.unsavedWork().isEmpty());
    }

    void theChooserAsksWhichIsTheLatitude() {
        Window window;
        openTowns(window);
        window.workspace.open(file("q.csv", "Ada,50.1,8.7\n"));
        auto* dialog = window.dialog<ColumnDialog>();
        QVERIFY(!buttonIn(*dialog, "Open")->isEnabled());
        QTest::keyClick(partOf<QComboBox>(*dialog, "Latitude"), Qt::Key_Down);
        acceptColumns(window);
        QCOMPARE(window.best(), (search::Answer{3, 0, {0}}));

        window.page().opener().openFile(file("q.csv", "Team,Headcount,Budget\nAccounts,14,52\n"),
                                        PointRole::Query);
        QVERIFY(!buttonIn(*window.dialog<ColumnDialog>(), "Open")->isEnabled());
    }

    void decimalCommasRaiseNoAlarm() {
        Window window;
        window.workspace.open(file("orte.csv", "Ort;lat;lon\nMünchen;48,137;11,582\n"));
        QVERIFY(!window.dialog<ColumnDialog>()->findChild<QLabel*>("warning")->isVisible());
        acceptColumns(window);
        QCOMPARE(window.scene().place(0), QPointF(11.582, 48.137));
    }

    void namesakesAreAskedAbout() {
        Window window;
        openTowns(window);
        window.workspace.open(
            file("q.csv", "who,city,weight\nAda,london,2\nBo,Qqqqq,5\nCy,\"Paris, Spain\",1\n"));
        press(*window.dialog<ColumnDialog>(), "Open");
        auto* dialog = window.dialog<NamesakesDialog>();
        for (const char* name : {"Qqqqq", "Paris, Spain", "Paris, Spain"})
            QTest::keyClick(partOf<QComboBox>(*dialog, name), Qt::Key_Down);
        press(*dialog, "Open");
        QVERIFY(window.settle());
        QCOMPARE(window.scene().query.group, (search::PointSet{{-0.1, 51.5}, {-95.6, 33.7}}));
        QCOMPARE(window.scene().query.weights, (std::vector{2.0, 1.0}));
        QCOMPARE(window.scene().queryName(1), "Cy, Paris");
    }

    void openingQFitsTheViewAcrossTheDateLine() {
        Window window;
        window.workspace.open(file("world.csv", "lon,lat\n-175,0\n-90,0\n-5,0\n5,0\n90,0\n"));
        acceptColumns(window);
        window.workspace.open(file("q.csv", "lon,lat\n178,-18\n-172,-14\n"));
        acceptColumns(window);
        QVERIFY(window.pixelOfQuery(0).x() < window.pixelOfQuery(1).x());
        for (const std::size_t row : {0, 1})
            QVERIFY(window.canvas().rect().contains(window.pixelOfQuery(row)));
        QVERIFY(window.canvas().rect().contains(window.pixelOfData(window.best().row)));
        QVERIFY(window.workspace.unsavedWork().isEmpty());
    }

    void filtersFindsPinsAndDrawsTheFigure() {
        Window window;
        openTeam(window);
        window.key(Qt::Key_I);
        auto* filter = window.dialog<FilterDialog>();
        QTest::keyClicks(partOf<QComboBox>(*filter, "Value")->lineEdit(), "de");
        press(*filter, "OK");
        QTRY_VERIFY(window.scene().filter);
        QVERIFY(window.settle());
        QCOMPARE(window.scene().name(window.best().row), "Bonn");

        window.activate();
        window.key(Qt::Key_F, Qt::ControlModifier);
        auto* find = window.dialog<FindDialog>();
        QTest::keyClicks(partOf<QLineEdit>(*find, "Name"), "frankf");
        QTRY_VERIFY(buttonIn(*find, "Pin")->isEnabled());
        QTest::keyClick(partOf<QLineEdit>(*find, "Name"), Qt::Key_Return);
        QVERIFY(window.settle());
        const ResultRow pinned = partOf<ResultList>(window.workspace, "Pinned")->rows().at(0);
        QCOMPARE(pinned.title + pinned.time, "Frankfurt+24%");

        window.activate();
        window.key(Qt::Key_B, Qt::ControlModifier);
        typePath(window, file("road.geojson",
                              R"({"type": "LineString", "coordinates": [[1, 50], [4, 51], [170, 0]]})"));
        QTRY_VERIFY(window.scene().backdrop);
        QVERIFY(window.settle());
        QSignalSpy saved(&window.page().saver(), &Saver::finished);
        window.page().saver().save(Saver::Product::Picture, window.canvas().frame(),
                                   folder_.filePath("f.svg"));
        QVERIFY(saved.wait(30'000));
        const QByteArray figure = test::readFile(folder_.filePath("f.svg"));
        for (const char* text : {"Which of 2 towns with country = de", "towns: 2 of 7", "team: 2",
                                 "For comparison: Frankfurt", "°<"})
            QVERIFY2(figure.contains(text), text);

        const Frame frame = window.canvas().frame();
        const ScaleBar bar = scaleBarFor(frame);
        const QPointF middle = frame.view.rect().center();
        const auto placeAt = [&](QPointF pixel) {
            return frame.scene.data->projection.lift(frame.view.toPlane(pixel));
        };
        QVERIFY(std::abs(search::distance(placeAt(middle), placeAt(middle + QPointF(bar.pixels, 0)),
                                          search::Metric::Globe) /
                             bar.length -
                         1) < 0.02);

        window.activate();
        window.moveTo(window.pixelOfData(3));
        window.key(Qt::Key_K);
        QVERIFY(window.scene().pinned.empty());
    }
};
LIKENESS_TEST(DecisionTest)

}  // namespace likeness::ui::explore

#include "decision_test.moc"
