// How soon the Explore workspace is repainted after the pointer moves, at 60 moves a second.
// Usage: bench_explore [POINTS|EXTRACT...]

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QWheelEvent>

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "core/explore/places/extract_places.h"
#include "ui/common/theme.h"
#include "ui/explore/explore_workspace.h"
#include "ui/explore/page.h"

namespace likeness::ui::explore {
namespace {

constexpr int kMoves = 120;
constexpr double kMillisecondsBetweenMoves = 1000.0 / 60;

double quantile(std::vector<double> values, double share) {
    std::sort(values.begin(), values.end());
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// This thread's processor time, which other programs do not inflate.
double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

class Driver : public QObject {
public:
    explicit Driver(Page& page) : page_(page), canvas_(page.canvas()) {
        canvas_.installEventFilter(this);
        startTimer(1, Qt::PreciseTimer);  // wakes the waits below
    }

    void open(const Recipe& recipe) {
        page_.opener().openRecipe(recipe);
        waitFor([&] { return !page_.opener().isBusy(); });
        // As a user would, start once the approximations are in, without waiting for brute force.
        waitFor([&] { return page_.solver().findings().outcome(Method::Flexible) && canvas_.isSharp(); });
    }

    /// The extract's restaurants and cafés, for members who live at its bus stops.
    void openRoads(const QString& path, std::size_t members) {
        const auto extract = std::make_shared<const roads::Extract>(roads::readExtract(path));
        Scene scene = withRoads({}, extract, {"restaurant", "cafe"});
        const auto stops = placesIn(*extract, {"bus stop"});
        const search::PointSet homes(2, stops->numbers(stops->coordinates, {}));
        for (std::size_t member = 0; member < members; ++member) {
            const search::Point home = homes[member * 7919 % homes.size()];
            const auto anchor = scene.roads->anchorOf(home, HUGE_VAL);
            scene.query.group.append(anchor->position);
        }
        page_.opener().rework({}, [scene](const Scene&, const std::stop_token&) { return scene; });
        waitFor([&] { return !page_.opener().isBusy() && page_.solver().isSettled() && canvas_.isSharp(); });
    }

    void dragQueryPoint(const char* name, double radius = 80) {
        const QPointF start = canvas_.view().toScreen(page_.document().scene().queryPlace(0));
        drag(name, start, Qt::LeftButton, radius);
    }

    void pan() { drag("pan", canvas_.view().rect().center(), Qt::RightButton, 80); }

    void zoom() {
        measure("zoom", [&](int move) {
            const QPointF at = canvas_.view().rect().center();
            QWheelEvent event(at, at, {}, {0, move < kMoves / 2 ? 30 : -30}, {}, {}, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(&canvas_, &event);
        });
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            painted_ = true;
            paintedAnswer_ = page_.solver().isCurrent();
        }
        return false;
    }

private:
    template <class Condition>
    void waitFor(Condition holds) {
        while (!holds()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void send(QEvent::Type type, QPointF at, Qt::MouseButton button, Qt::MouseButtons held) {
        QMouseEvent event(type, at, canvas_.mapToGlobal(at), button, held, {});
        QApplication::sendEvent(&canvas_, &event);
    }

    void drag(const char* name, QPointF start, Qt::MouseButton button, double radius) {
        send(QEvent::MouseButtonPress, start, button, button);
        measure(name, [&](int move) {
            const QPointF offset = QLineF::fromPolar(radius, 3.0 * (move + 1)).p2() - QPointF(radius, 0);
            send(QEvent::MouseMove, start + offset, Qt::NoButton, button);
        });
        send(QEvent::MouseButtonRelease, start, button, {});
    }

    template <class Move>
    void measure(const char* name, Move makeMove) {
        std::vector<double> redraws, answers, work;
        QElapsedTimer timer;
        const auto elapsed = [&] { return static_cast<double>(timer.nsecsElapsed()) / 1e6; };
        for (int move = 0; move < kMoves; ++move) {
            painted_ = paintedAnswer_ = false;
            timer.start();
            const double workBefore = threadMilliseconds();
            makeMove(move);
            waitFor([&] { return painted_; });
            work.push_back(threadMilliseconds() - workBefore);
            redraws.push_back(elapsed());
            waitFor([&] { return paintedAnswer_; });
            answers.push_back(elapsed());
            waitFor([&] { return elapsed() >= kMillisecondsBetweenMoves; });
        }
        timer.start();
        waitFor([&] { return canvas_.isSharp(); });
        const Scene& scene = page_.document().scene();
        std::printf("%9zu %5zu  %-10s %6.1f %6.1f %8.1f %6.1f %8.0f %8.1f %6.1f\n", scene.size(),
                    scene.query.group.size(), name, quantile(redraws, 0.5), quantile(redraws, 0.95),
                    quantile(answers, 0.5), quantile(answers, 0.95), elapsed(), quantile(work, 0.5),
                    quantile(work, 0.95));
    }

    Page& page_;
    Canvas& canvas_;
    bool painted_ = false;
    bool paintedAnswer_ = false;
};

}  // namespace
}  // namespace likeness::ui::explore

int main(int argc, char** argv) {
    using namespace likeness::ui::explore;
    const QApplication application(argc, argv);
    likeness::ui::applyAppearance(likeness::ui::Appearance::Light);
    likeness::ui::ExploreWorkspace workspace;
    workspace.resize(1280, 680);
    workspace.show();
    Driver driver(workspace.page());

    QStringList sizes = QApplication::arguments().mid(1);
    if (sizes.isEmpty()) sizes = {"1000000", "10000000"};
    std::puts(
        "milliseconds                    redraw     with answer    sharp    redraw's CPU\n"
        "      |P|   |Q|  action     median    95%   median    95%    after   median    95%");
    for (const QString& size : std::as_const(sizes)) {
        if (likeness::roads::isExtractFile(size)) {
            for (const std::size_t members : {20, 200}) {
                driver.openRoads(size, members);
                driver.dragQueryPoint("drag, roads", 4);  // a wider circle would leave the roads
            }
            continue;
        }
        const int points = std::clamp(size.toInt(), 1, kMostGenerated);
        driver.open({Spread::Clustered, points, Spread::Clustered, 200});
        driver.dragQueryPoint("drag");
        driver.pan();
        driver.zoom();
        driver.open({Spread::Uniform, points, Spread::Clustered, 1000});
        driver.dragQueryPoint("drag");
        driver.open({Spread::Ring, points, Spread::Ring, 200});
        driver.dragQueryPoint("drag, ring");
    }
}
