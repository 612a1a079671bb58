#include <QComboBox>
#include <QListWidget>
#include <QMessageBox>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

#include "core/explore/files/scene_file.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/explore/window.h"
#include "ui/common/plot_widget.h"
#include "ui/explore/dialogs/candidates_dialog.h"
#include "ui/explore/dialogs/namesakes_dialog.h"
#include "ui/explore/dialogs/typing_dialog.h"
#include "ui/explore/panels/answers_panel.h"
#include "ui/explore/panels/side_panel.h"

namespace likeness::ui::explore {

class MeetingTest : public QObject {
    Q_OBJECT

    static void typeGroup(Window& window, const QString& text, const QString& firstMeaning) {
        window.key(Qt::Key_T, Qt::ControlModifier);
        auto* dialog = window.dialog<TypingDialog>();
        QTest::keyClicks(partOf<QPlainTextEdit>(*dialog, "Places"), text);
        const auto* meanings = partOf<QListWidget>(*dialog, "What the names mean");
        QTRY_VERIFY_WITH_TIMEOUT(meanings->count() > 1 && meanings->item(0)->text().contains(firstMeaning),
                                 60'000);
        press(*dialog, "Find");
    }
    static void finish(Window& window) {
        QVERIFY(window.settle());
        window.activate();
    }
    static QString tripRow(Window& window, int row) {
        const QAbstractItemModel* model = partOf<QTableView>(window.workspace, "Trips")->model();
        QStringList cells{model->headerData(row, Qt::Vertical).toString()};
        for (int column = 0; column < model->columnCount(); ++column)
            cells << model->index(row, column).data().toString();
        return cells.join(u'|');
    }
    QByteArray saved(Window& window, Saver::Product product, const QString& name) {
        QSignalSpy finished(&window.page().saver(), &Saver::finished);
        window.page().saver().save(product, window.canvas().frame(), folder_.filePath(name));
        return finished.wait(60'000) ? test::readFile(folder_.filePath(name)) : QByteArray();
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void typedCitiesGiveAlternativesThatLieApart() {
        Window window;
        typeGroup(window, "Bruges, Belgium 3, Lodnon, Rome", "Brugge, Flanders, Belgium");
        auto* asking = window.dialog<NamesakesDialog>();
        QTest::keyClick(partOf<QComboBox>(*asking, "Lodnon"), Qt::Key_Down);
        press(*asking, "Open");
        finish(window);
        QCOMPARE(window.scene().queryLabels, (QStringList{"Brugge", "London", "Rome"}));
        QVERIFY(tripRow(window, 0).startsWith("1. Brugge|"));
        const auto gapBetweenTheFirstTwo = [&] {
            const auto& answers = window.findings().outcome(Method::Exact)->answers;
            return search::distance(window.scene().point(answers[0].row),
                                    window.scene().point(answers[1].row), search::Metric::Globe);
        };
        auto* apart = partOf<QDoubleSpinBox>(window.workspace, "Distance between answers");
        QCOMPARE(apart->value(), 100);
        QVERIFY(gapBetweenTheFirstTwo() >= 100);
        apart->selectAll();
        QTest::keyClicks(apart, "0\r");
        finish(window);
        QVERIFY(gapBetweenTheFirstTwo() < 30);

        window.key(Qt::Key_BracketLeft);
        window.key(Qt::Key_F2);
        QTest::keyClicks(partOf<QLineEdit>(*window.dialog<QDialog>(), "Title"), "Offsite <2027>\r");
        finish(window);
        const QByteArray figure = saved(window, Saver::Product::Picture, "f.svg");
        for (const char* text : {"Offsite &lt;2027&gt;", "2 served", "1 not served", "Brugge ×3", "GeoNames"})
            QVERIFY2(figure.contains(text), text);
    }

    void aMapOfSomewhereElseStillLeadsToAnAnswer() {
        Window window;
        window.key(Qt::Key_O, Qt::ControlModifier);
        typePath(window, test::sourcePath("docs/examples/venues.csv"));
        acceptColumns(window);
        window.activate();
        window.key(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        typePath(window, test::sourcePath("docs/examples/offices.csv"));
        acceptColumns(window);
        press(*window.dialog<NamesakesDialog>(), "Open");
        finish(window);
        const auto openMap = [&] {
            window.key(Qt::Key_R, Qt::ControlModifier);
            typePath(window, test::sourcePath("docs/examples/river-town.osm"));
            return window.dialog<CandidatesDialog>();
        };
        auto* dialog = openMap();
        QCOMPARE(partOf<QListWidget>(*dialog, "Kinds of place")->item(0)->text(),
                 "Keep the 38 venues, of which none is on this map");
        press(*dialog, "Start a new group");
        press(*dialog, "OK");
        finish(window);
        QCOMPARE(window.workspace.findChild<SidePanel*>()->findChild<PlotWidget*>()->plot().emptyText,
                 "see the note on the map");
        window.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(window.dialog<QMessageBox>()->text().contains("Madrid"));
        press(*window.dialog<QMessageBox>(), "OK");
        finish(window);

        window.key(Qt::Key_Z, Qt::ControlModifier);
        finish(window);
        QTest::keyClick(openMap(), Qt::Key_Return);
        finish(window);
        QVERIFY(window.scene().query.group.empty());
        typeGroup(window, "Westend, Eastend", "Westend (town");
        finish(window);
        QVERIFY(window.scene().name(window.best().row).endsWith("Café"));
    }

    void anAnswerShowsWholeColumnsAndOneNumber() {
        Window window;
        finish(window);
        const ResultRow& row =
            window.workspace.findChild<AnswersPanel*>()->findChild<ResultList*>()->rows().at(0);
        QVERIFY(row.title == "Café 154" && row.detail.startsWith("at (") &&
                row.help.contains("Row 153 (from 0)"));
        const QFontMetricsF metrics(window.workspace.font());
        const QString detail = "country: Italy · population: 2318895";
        QCOMPARE(fittingParts(detail, metrics, metrics.horizontalAdvance(detail)), detail);
        QCOMPARE(fittingParts(detail, metrics, metrics.horizontalAdvance(detail) - 1), "country: Italy");
    }

    void roadsChangeTheAnswerAndAStrayMemberIsTold() {
        const QString map = test::writeFile(folder_.filePath("town.osm"),
                                            test::readFile(test::sourcePath("docs/examples/river-town.osm")));
        Window window;
        window.key(Qt::Key_R, Qt::ControlModifier);
        typePath(window, map);
        press(*window.dialog<CandidatesDialog>(), "OK");
        finish(window);
        typeGroup(window, "Westend, Eastend", "Westend (town");
        finish(window);
        window.key(Qt::Key_M);
        finish(window);
        QCOMPARE(tripRow(window, 0), "1. Bridge Café|7.29|7.42|7.16|7.42");
        QCOMPARE(window.findings().outcome(Method::Exact)->routes.at(1).front(),
                 (roads::Position{9.024, 47}));
        QVERIFY(window.findings().leftOut.contains("1 of the 3 candidates"));
        QVERIFY(questionText(window.scene()).contains("the shortest longest trip by car"));

        QTest::keyClick(partOf<QComboBox>(window.workspace, "Vehicle"), Qt::Key_End);
        finish(window);
        QCOMPARE(tripRow(window, 0), "1. Ferry Café|10.9|12.7|9.1|12.7");
        QVERIFY(saved(window, Saver::Product::Report, "r.csv")
                    .contains("\n1,Ferry Café,10.9,12.7,21.8,0,9.1,12.7,9.01,47,cafe\r"));

        saved(window, Saver::Product::Scene, "s.likeness-scene");
        QCOMPARE(loadScene(folder_.filePath("s.likeness-scene")).scene.answerAt(window.best().row),
                 window.best());
        QVERIFY(QFile::remove(map));
        const Scene without = loadScene(folder_.filePath("s.likeness-scene")).scene;
        QVERIFY(!without.roads && without.about.contains("straight lines") && without.size() == 3);

        const QPoint start = window.pixelOfQuery(0);
        window.drag({start, start - QPoint(0, 10), window.canvas().view().toScreen({9, 47.012}).toPoint()});
        finish(window);
        QVERIFY(!window.findings().outcome(Method::Exact));
        QVERIFY(window.findings().obstacle.contains("on foot: Westend (0.7"));
        window.key(Qt::Key_Z, Qt::ControlModifier);
        finish(window);
        QCOMPARE(window.scene().name(window.best().row), "Ferry Café");
    }
};
LIKENESS_TEST(MeetingTest)

}  // namespace likeness::ui::explore

#include "meeting_test.moc"
