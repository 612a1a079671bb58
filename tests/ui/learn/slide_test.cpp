#include "ui/learn/slide.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTest>

#include "core/learn/presets.h"
#include "tests/support/suite.h"
#include "ui/common/plot_layout.h"
#include "ui/common/plot_widget.h"
#include "ui/learn/theory_slide.h"
#include "ui/learn/worksheet.h"

using namespace likeness;

namespace {

struct PaintedSlide {
    PaintedSlide(const ui::learn::SharedRecording& recording, int step, bool truthShown,
                 ui::learn::Frame::Page page = ui::learn::Frame::Page::Lesson) {
        ui::learn::ItemPainter art(recording->items());
        QPainter painter(&image);
        places = ui::learn::paintSlide(painter, image.rect(), {recording, step, truthShown, page}, art,
                                       QApplication::palette());
    }

    QImage image{1000, 560, QImage::Format_RGB32};
    std::vector<QRectF> places;
};

}  // namespace

class SlideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itemsStayOnTheSlide() {
        for (int lesson = 0; lesson < lessons::kLessonCount; ++lesson) {
            for (const int n : {0, 1, 2, 13, 300}) {
                lessons::Scene scene = lessons::openingScene(static_cast<lessons::Lesson>(lesson));
                scene.settings.n = n;
                scene.settings.k = n == 2 ? 5 : 2;
                scene.items = lessons::ItemStyle::Bars;
                const auto recording = std::make_shared<const lessons::Recording>(scene);
                const int last = recording->lastStep();
                QVERIFY(PaintedSlide(recording, last, true, ui::learn::Frame::Page::Theory).image !=
                        PaintedSlide(recording, last, true).image);
                for (const int step : {0, last / 2, std::max(0, last - 2), last}) {
                    const PaintedSlide slide(recording, step, true);
                    int placed = 0;
                    for (const QRectF& tile : slide.places) {
                        QVERIFY(tile.isNull() || QRectF(slide.image.rect()).contains(tile));
                        placed += tile.isNull() ? 0 : 1;
                    }
                    QVERIFY(n == 0 || placed > 0);
                }
            }
        }
    }

    void aHiddenTruthLeavesNoTrace() {
        // Two different truths, and the same answers from the class.
        const auto paint = [](const std::vector<double>& values, const QStringList& types,
                              crowd::Problem problem, bool shown) {
            const auto recording = std::make_shared<const lessons::Recording>(
                lessons::Scene{.settings = {.problem = problem},
                               .items = lessons::ItemStyle::Rows,
                               .rows = {{"a", "b", "c", "d"}, values, types},
                               .answers = std::vector(40, lessons::replyOf(crowd::Answer::Yes))});
            return PaintedSlide(recording, recording->lastStep(), shown).image;
        };
        for (const crowd::Problem problem :
             {crowd::Problem::Max, crowd::Problem::Correlated, crowd::Problem::GroupTopK})
            for (const bool shown : {false, true})
                QCOMPARE(paint({1, 2, 3, 4}, {"x", "x", "y", "y"}, problem, shown) !=
                             paint({9, 7, 5, 3}, {"x", "y", "x", "y"}, problem, shown),
                         shown);
    }

    void aPhotosColourDoesNotTellWhoItShows() {
        lessons::Scene scene = lessons::openingScene(lessons::Lesson::Cluster);
        const auto backgrounds = [&](int types) {
            scene.population.types = types;
            const lessons::ItemSet items(scene);
            ui::learn::ItemPainter art(items);
            QList<QRgb> colours;
            QImage tile(72, 72, QImage::Format_RGB32);
            for (crowd::Item item = 0; item < items.size(); ++item) {
                QPainter painter(&tile);
                art.paint(painter, tile.rect(), item, false, {});
                colours << tile.pixel(68, 8);
            }
            return colours;
        };
        const QList<QRgb> ofOnePerson = backgrounds(1);
        QCOMPARE(backgrounds(5), ofOnePerson);
        QVERIFY(QSet(ofOnePerson.begin(), ofOnePerson.end()).size() > 10);
    }

    void theClassSeesItsErrorsOnlyAfterwards() {
        lessons::Scene scene{.settings = {.n = 4}, .answers = std::vector<lessons::Reply>(2, {38, 22})};
        const auto lastCurve = [&] {
            const auto recording = std::make_shared<const lessons::Recording>(scene);
            return ui::learn::errorPlot({recording, recording->lastStep(), false}).series.back();
        };
        QVERIFY(lastCurve().reference);
        scene.answers->push_back({38, 22});
        QVERIFY(lastCurve().name.startsWith("the class") && !lastCurve().reference);
    }

    void aWorksheetKeepsTheAnswersForItsKey() {
        const QStringList parts =
            ui::learn::worksheetHtml(lessons::Recording(lessons::openingScene(lessons::Lesson::Max)))
                .split("Answer key");
        for (const char* answer : {"= 28.7", "= 255", "the result is Cleo"})
            QVERIFY2(!parts[0].contains(answer) && parts[1].contains(answer), answer);
        QCOMPARE(parts[0].count("Cleo"), 1);
        const lessons::Recording odd(
            {.items = lessons::ItemStyle::Rows, .rows = {{"<b>A & B", "C"}, {1, 2}}});
        QVERIFY(!ui::learn::worksheetHtml(odd).contains("<b>A"));
    }

    void plotScalesChooseRoundTicks() {
        QCOMPARE(ui::PlotScale({.least = 0}, {3, 97}).ticks(6),
                 (std::vector<double>{0, 20, 40, 60, 80, 100}));
        const ui::PlotScale logarithmic({.logarithmic = true}, {0, 1, 1000});
        QCOMPARE(logarithmic.ticks(4), (std::vector<double>{1, 10, 100, 1000}));
        QCOMPARE(logarithmic.valueAt(logarithmic.share(30)), 30.0);
        QCOMPARE(ui::PlotScale({}, {7, 7}).share(7), 0.5);
    }

    void aClickOnAPlotGivesItsX() {
        ui::PlotWidget widget;
        widget.setPlot({.series = {{"a", {{0, 1}, {10, 2}}}}});
        widget.resize(400, 200);
        const QSignalSpy clicks(&widget, &ui::PlotWidget::clicked);
        const ui::PlotLayout parts(widget.plot(), widget.rect(), QFontMetricsF(widget.font()));
        QTest::mouseClick(&widget, Qt::LeftButton, {}, parts.position(7, 1.5).toPoint());
        QCOMPARE(clicks.size(), 1);
        QVERIFY(std::abs(clicks[0][0].toDouble() - 7) < 0.1);
    }
};

LIKENESS_TEST(SlideTest)
#include "slide_test.moc"
