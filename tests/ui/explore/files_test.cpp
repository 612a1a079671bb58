
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QSpinBox>
#include <QSvgRenderer>
#include <QTemporaryDir>

#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/explore/window.h"
#include "ui/explore/dialogs/column_dialog.h"
#include "ui/explore/dialogs/generator_dialog.h"

namespace likeness::ui::explore {

class FilesTest : public QObject {
    Q_OBJECT

    QString file(const QString& name, const QByteArray& content) {
        return test::writeFile(folder_.filePath(name), content);
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void findsAMeetingPlaceAcrossTheDateLine() {
        Window window;
        window.key(Qt::Key_O, Qt::ControlModifier);
        typePath(window, file("ports.csv", "Name;Lat;Lon\nFar;0;0\nNear;0,5;179,9\nEast;0;-170\n"));
        acceptColumns(window);
        QCOMPARE(window.scene().metric(), search::Metric::Globe);
        QVERIFY(window.scene().query.group.empty());

        window.activate();
        window.key(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        typePath(window, file("crew.csv", "longitude,who,latitude\n179,Ann,0\n-179,Bob,0\n"));
        acceptColumns(window);
        QCOMPARE(window.scene().name(window.best().row), "Near");
        QVERIFY(std::abs(window.best().value - (114.5 + 134.4)) < 0.2);
        QCOMPARE(window.scene().queryName(1), "Bob");

        window.activate();
        for (int opened = 0; opened < 2; ++opened) window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.scene().title, "A meeting place");
    }

    void aDroppedWorldMapKeepsItsShapesWhenZoomed() {
        Window window;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(file("world.csv", "lon,lat\n0,-60\n-90,0\n10,60\n"))});
        QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &dropped, {}, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &dropped, {}, {});
        QApplication::sendEvent(&window.workspace, &enter);
        QApplication::sendEvent(&window.workspace, &drop);
        acceptColumns(window);
        QCOMPARE(window.canvas().view().stretch, 1);
        const QPointF north = window.canvas().view().toScreen({10, 60});
        QWheelEvent wheel(north, north, {}, {0, 3000}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&window.canvas(), &wheel);
        QVERIFY(std::abs(window.canvas().view().stretch - 0.5) < 0.01);
        QVERIFY((window.pixelOfData(2) - north.toPoint()).manhattanLength() <= 2);
    }

    void aQueryOpenedFirstIsKept() {
        Window window;
        window.page().opener().openFile(file("q.txt", "1 2 3\n"), PointRole::Query);
        acceptColumns(window);
        QCOMPARE(window.scene().size(), 0U);
        window.workspace.open(file("p.csv", "x,y,z\n1,2,9\n2,2,3\n"));
        acceptColumns(window);
        QCOMPARE(window.best(), (search::Answer{1, 1, {0}}));
    }

    void placesFollowTheQueryThatCameFirst() {
        Window window;
        window.page().opener().openFile(file("q.csv", "b,a\n1.5,2.5\n"), PointRole::Query);
        acceptColumns(window);
        window.workspace.open(file("p.csv", "a,b\n2.5,1.5\n"));
        acceptColumns(window);
        QCOMPARE(window.best().value, 0);

        Window map;
        map.page().opener().openFile(file("q.csv", "lat,lon\n52,13\n"), PointRole::Query);
        acceptColumns(map);
        map.workspace.open(file("p.csv", "X,Y\n13,53\n"));
        acceptColumns(map);
        QCOMPARE(qRound(map.best().value), 111);
    }

    void openingQLeavesEditsOfPUnsaved() {
        Window window;
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Return}) window.key(key);
        window.page().opener().openFile(file("q.csv", "x,y\n5,5\n"), PointRole::Query);
        acceptColumns(window);
        QVERIFY(!window.workspace.unsavedWork().isEmpty());
    }

    void theChooserWarnsOfSwappedCoordinates() {
        Window window;
        window.workspace.open(file("p.csv", "name,X,Y\nMill,13.4,52.5\nPark,7.1,48.2\n"));
        acceptColumns(window);
        window.workspace.open(file("q.csv", "48.2,7.1\n"));
        auto* dialog = window.dialog<ColumnDialog>();
        const auto* warning = dialog->findChild<QLabel*>("warning");
        QVERIFY(warning->isVisible() && warning->text().contains("Swap them"));
        press(*dialog, "Swap");
        QVERIFY(!warning->isVisible());
        acceptColumns(window);
        QCOMPARE(window.best(), (search::Answer{1, 0, {0}}));
    }

    void theChooserExplainsWhatItCannotOpen() {
        Window window;
        window.workspace.open(file("p.txt", "71 0.5 1.5\n12 2.5 3.5\n"));
        auto* dialog = window.dialog<ColumnDialog>();
        const auto* warning = dialog->findChild<QLabel*>("warning");
        auto* columns = dialog->findChild<QLineEdit*>();
        QVERIFY(warning->text().contains("may be ids"));
        QCOMPARE(columns->text(), "2, 3");
        columns->selectAll();
        QTest::keyClicks(columns, "2,7");
        QVERIFY(warning->text().contains("no column “7”") && !buttonIn(*dialog, "Open")->isEnabled());
        columns->selectAll();
        QTest::keyClicks(columns, "2-3");
        press(*dialog, "Swap");
        acceptColumns(window);
        QCOMPARE(window.scene().place(0), QPointF(1.5, 0.5));

        window.workspace.open(file("q.csv", "1,2,3\n"));
        dialog = window.dialog<ColumnDialog>();
        QVERIFY(dialog->findChild<QLabel*>("warning")->text().startsWith("Mismatched dimensions"));
    }

    void aBadFileIsNamedAndChangesNothing() {
        Window window;
        for (const auto& [content, choosesColumns, message] :
             {std::tuple{"", false, "empty"},
              {"x,y\n1,2\n3\n", false, "line 3: ragged"},
              {"x,y\n1,2\n3,NaN\n", true, "line 3: “NaN”"},
              {"lon,lat\n1,2\n52,113\n", true, "line 3: the latitude"}}) {
            window.workspace.open(file("bad.csv", content));
            if (choosesColumns) press(*window.dialog<ColumnDialog>(), "Open");
            auto* box = window.dialog<QMessageBox>();
            QVERIFY2(box->text().contains(message), message);
            box->accept();
            QVERIFY(window.page().document().undoLabel().isEmpty());
        }
    }

    void savesAndExportsByKey() {
        Window window;
        QVERIFY(window.settle());
        const search::Answer best = window.best();
        QSignalSpy saved(&window.page().saver(), &Saver::finished);
        const Qt::KeyboardModifiers control = Qt::ControlModifier;
        for (const auto& [key, modifiers, name] : {std::tuple{Qt::Key_S, control, "a"},
                                                   {Qt::Key_E, control, "a"},
                                                   {Qt::Key_E, control, "a.svg"},
                                                   {Qt::Key_E, control | Qt::ShiftModifier, "report"},
                                                   {Qt::Key_M, control | Qt::ShiftModifier, "a"}}) {
            window.activate();
            window.key(key, modifiers);
            typePath(window, folder_.filePath(name));
            QVERIFY(saved.wait(30'000));
        }
        QCOMPARE(QImage(folder_.filePath("a.png")).width(), (window.canvas().width() + 32) * 2);
        QVERIFY(QSvgRenderer(folder_.filePath("a.svg")).isValid());
        QVERIFY(test::readFile(folder_.filePath("a.svg")).contains(">Finn<"));
        QVERIFY(test::readFile(folder_.filePath("a.svg")).contains(", sans-serif\""));
        QVERIFY(test::readFile(folder_.filePath("report.csv"))
                    .contains("\n1," + window.scene().name(best.row).toUtf8()));
        QVERIFY(test::readFile(folder_.filePath("a.csv"))
                    .contains("Exact,max,1,1," + QByteArray::number(qulonglong{best.row})));

        window.activate();
        window.key(Qt::Key_N, control);
        window.workspace.open(folder_.filePath("a.likeness-scene"));
        QVERIFY(window.settle());
        QCOMPARE(window.best(), best);
    }

    void opensExamplesAndGeneratedPoints() {
        Window window;
        window.key(Qt::Key_E);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}) QTest::keyClick(menu, key);
        QVERIFY(window.settle());
        QCOMPARE(window.scene().title, "ANN with max");

        window.activate();
        window.key(Qt::Key_G);
        auto* dialog = window.dialog<GeneratorDialog>();
        dialog->findChild<QSpinBox*>()->setValue(8000);
        QTest::keyClick(dialog->findChild<QSpinBox*>(), Qt::Key_Return);
        QVERIFY(window.settle());
        QCOMPARE(window.scene().size(), 8000U);
        const QPoint dense = window.pixelOfData(0);
        window.drag({dense, dense + QPoint(20, 0)});
        QVERIFY(window.scene().edits->empty());
    }

    void picturesAreDrawnAndSearchedInFull() {
        QRandomGenerator chance(5);
        PicturePoints pictures{"Faces", 24, {}, {}, {0, 1, 2}, [](int) {
                                   QImage image(30, 40, QImage::Format_RGB32);
                                   image.fill(Qt::magenta);
                                   return image;
                               }};
        for (int value = 0; value < 24 * 200; ++value)
            pictures.coordinates.push_back(static_cast<float>(chance.generateDouble()));
        Window window;
        window.workspace.showPictures(pictures);
        QVERIFY(window.settle());
        QCOMPARE(window.scene().dimension(), 24U);
        QCOMPARE(window.best(), window.findings().outcome(Method::Brute)->answers[0]);
        const QImage shown = window.canvas().grab().toImage();
        int magenta = 0;
        for (int y = 0; y < shown.height(); ++y)
            for (int x = 0; x < shown.width(); ++x) magenta += shown.pixel(x, y) == QColor(Qt::magenta).rgb();
        QVERIFY(magenta > 20 * 40 * 40);

        const QPoint at = window.pixelOfQuery(0);
        window.drag({at, at + QPoint(50, 30)});
        QVERIFY((window.pixelOfQuery(0) - at - QPoint(50, 30)).manhattanLength() <= 2);
    }

    void survivesOddScenes_data() {
        QTest::addColumn<QByteArray>("scene");
        const auto add = [](const char* name, const QByteArray& settings, const QByteArray& p,
                            const QByteArray& q) {
            QTest::newRow(name)
                << R"({"format": "likeness-scene", "layers": ["ball", "median", "candidates", "lines", "heat", "boxes"], )" +
                       settings + R"(, "p": {"points": )" + p + R"(}, "q": {"points": )" + q + "}}";
        };
        add("one place", R"("dimension": 2)", "[[1, 1], [1, 1]]", "[[1, 1]]");
        add("a line", R"("dimension": 1)", "[[1], [5]]", "[[2], [3]]");
        add("huge", R"("dimension": 2)", "[[1e290, -1e290], [0, 1]]", "[[-1e290, 1e290], [3, 3]]");
        add("tiny", R"("dimension": 2)", "[[1e-320, 0], [0, 2e-320]]", "[[0, 0], [1e-320, 1e-320]]");
        add("one point in 3D", R"("dimension": 3)", "[[1, 2, 3]]", "[[1, 2, 3], [0, 0, 0]]");
        add("poles", R"("dimension": 2, "metric": "globe")", "[[0, 90], [350, -90]]", "[[0, 0], [180, 0]]");
    }

    void survivesOddScenes() {
        QFETCH(QByteArray, scene);
        Window window;
        window.workspace.open(file("odd.likeness-scene", scene));
        QVERIFY(window.settle());
        for (int zooms = 0; zooms < 120; ++zooms) {
            window.canvas().zoom(zooms < 40 ? 3 : 1.0 / 3);
            if (zooms % 20 == 0) window.canvas().repaint();
        }
        window.key(Qt::Key_A);
        window.click({30, 200});
        QVERIFY(window.settle());
        QCOMPARE(window.best().value, window.findings().outcome(Method::Brute)->answers[0].value);
    }
};
LIKENESS_TEST(FilesTest)

}  // namespace likeness::ui::explore

#include "files_test.moc"
