#include "ui/learn/slide.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTest>

#include "core/learn/presets.h"
#include "tests/support/suite.h"
#include "ui/common/plot_layout.h"
#include "ui/common/plot_widget.h"
#include "ui/learn/shows.h"

using namespace likeness;

namespace {

struct PaintedSlide {
    PaintedSlide(const ui::learn::SharedRecording& recording, int step, bool truthShown) {
        const auto art = std::make_shared<ui::learn::ItemPainter>(recording->items());
        QPainter painter(&image);
        places = ui::learn::paintSlide(painter, image.rect(), {recording, step, truthShown}, art,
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
                const ui::slides::Show why = ui::learn::whyShow(recording, true);
                QCOMPARE(why.lastStep > 0, n >= 2);
                for (const int page : why.keySteps) {
                    QImage image(1000, 560, QImage::Format_RGB32);
                    QPainter painter(&image);
                    ui::slides::paintPage(painter, image.rect(), why.pageAt(page), QApplication::palette());
                    QVERIFY(!why.pageAt(page).spoken().contains(QRegularExpression(R"([$\\{%]|\bnan\b)")));
                }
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

    void aShortLastBranchStaysOverItsLeaves() {
        lessons::Scene scene;
        scene.settings.n = 30;
        const auto recording = std::make_shared<const lessons::Recording>(scene);
        double lastLeaf = 0;
        for (const QRectF& tile : PaintedSlide(recording, 0, false).places)
            lastLeaf = std::max(lastLeaf, tile.right());
        for (int step = 1; step <= recording->lastStep(); ++step)
            for (const QRectF& tile : PaintedSlide(recording, step, false).places)
                QVERIFY(tile.right() <= lastLeaf + 1);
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

    void aFormulaWrapsOnlyBetweenItsTerms() {
        const auto set = [](const char* text, double width) {
            return ui::slides::typeset(text, QFont(), width);
        };
        const ui::slides::TypeBox term = set(R"($O(\frac{n}{δ} log \frac{1}{δ})$)", 1);
        QCOMPARE(term.below, set(R"($O(\frac{n}{δ} log \frac{1}{δ})$)", 1000).below);
        QVERIFY(term.below > 1.3 * set("$n$", 1).below);
        QCOMPARE(set("$1000 × 1000 + 2000 × 1000 = 3000 × 1000$", 1).below, 3 * set("$a$", 1).below);
    }

    void theCountersHoldNoUnprovenBound() {
        const auto recording =
            std::make_shared<const lessons::Recording>(lessons::openingScene(lessons::Lesson::Correlated));
        const ui::slides::Page page = ui::learn::stepPage({recording, 0, true}, {});
        QCOMPARE(page.counters.size(), 3U);
        QVERIFY(page.claim.text.contains("O(n log J)"));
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
