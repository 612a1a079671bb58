// How good the result is after how many answers and minutes, on a scanned and labelled album.
//
//   bench_people ALBUM LIBRARY [PLOT.svg [paper]]
//
// ALBUM holds photos/ and truth.csv, with the columns photo, person and age; a photo's label is about the
// face at its centre. LIBRARY is from `likeness scan ALBUM/photos --library LIBRARY`, and is only read.
// The simulated relatives need true ages, and run only for a plot. The published algorithm takes minutes.
#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

#include <cmath>
#include <cstdio>
#include <numeric>

#include "core/people/resemblance/face_table.h"
#include "tests/core/album/session/scanned_album.h"
#include "tests/core/people/relative.h"
#include "ui/common/figure_export.h"
#include "ui/common/plot.h"

namespace likeness::people {
namespace {

/// DBSCAN by cosine (Ester, Kriegel, Sander and Xu, 1996). A noise point is a group of its own.
Result dbscan(const FaceTable& table, const std::vector<Rows>& near, int leastPoints) {
    const auto isCore = [&](Row row) { return countOf(near[row]) >= leastPoints; };
    Sets sets(table.size());
    for (Row row = 0; row < table.size(); ++row) {
        for (const Row other : near[row]) {
            if (!isCore(other)) continue;
            sets.join(row, other);
            if (!isCore(row)) break;
        }
    }
    Result result;
    result.people.resize(table.size());
    for (Row row = 0; row < table.size(); ++row)
        result.people[sets.find(row)].timeline.push_back({table[row].id});
    return result;
}

/// With its two settings chosen by the truth, which no user could do.
double bestDbscan(const LabelledAlbum& album) {
    FaceTable table;
    table.add(album.faces);
    double best = 0;
    for (int thousandths = 900; thousandths < 990; thousandths += 2) {
        std::vector<Rows> near(table.size());
        for (Row row = 0; row < table.size(); ++row)
            for (Row other = 0; other < table.size(); ++other)
                if (1000 * dot(table.vector(row), table.vector(other)) >= static_cast<float>(thousandths))
                    near[row].push_back(other);
        for (const int leastPoints : {2, 3, 4, 5})
            best = std::max(best, scoresOf(album, dbscan(table, near, leastPoints)).f);
    }
    return best;
}

/// Prints the scores at each of `marks` answers, and at the end.
void follow(const char* title, Sitting sitting, const Aim& aim, const std::vector<int>& marks) {
    std::printf("%s\n  answers      F  precision\n", title);
    for (const int mark : marks) {
        const bool done = sitting.answerUntil(mark, aim);
        const Scores scores = sitting.scores();
        std::printf("  %7d  %.3f  %9.3f%s\n", sitting.answers(), scores.f, scores.precision,
                    done ? "  done" : "");
        if (done) break;
    }
}

/// The mean over several simulated relatives, each of whom knows different faces.
ui::PlotSeries followRelatives(const char* title, const LabelledAlbum& album, Options options, const Aim& aim,
                               int style) {
    constexpr int kRelatives = 5;
    ui::PlotSeries series{title, {{0}, {2.5}, {5}, {7.5}, {10}, {15}, {20}, {25}}, style};
    double minutes = 0;
    NameScores names;
    for (options.seed = 1; options.seed <= kRelatives; ++options.seed) {
        Sitting sitting(album, options);
        Relative relative(sitting, aim);
        for (ui::PlotPoint& point : series.points) {
            relative.sitUntil(point.x);
            point.y += sitting.scores().f / kRelatives;
        }
        relative.sitUntil(INFINITY);
        minutes += relative.minutes / kRelatives;
        const NameScores own = nameScoresOf(album, *sitting.engine.result());
        names = {names.right + own.right / kRelatives, names.wrong + own.wrong / kRelatives,
                 names.confirmed + own.confirmed / kRelatives,
                 names.rightOfConfirmed + own.rightOfConfirmed / kRelatives};
    }
    std::printf("a relative: %s\n  minutes      F\n", title);
    for (const ui::PlotPoint& point : series.points) std::printf("  %7.1f  %.3f\n", point.x, point.y);
    std::printf("  done after %.1f; rightly named %.3f, confirmed %.3f, right of those %.3f\n", minutes,
                names.right, names.confirmed, names.rightOfConfirmed);
    return series;
}

void savePlot(const QString& path, std::vector<ui::PlotSeries> series) {
    const ui::Plot plot{.title = "Grouping against the minutes of a simulated relative",
                        .x = {.label = "Minutes"},
                        .y = {.label = "BCubed F", .most = 1},
                        .series = std::move(series)};
    const QRect area(0, 0, 720, 400);
    ui::saveFigure(path, area.size(), [&](QPainter& painter) {
        painter.fillRect(area, Qt::white);
        ui::paintPlot(painter, area.adjusted(12, 12, -12, -12), plot, QPalette(Qt::white, Qt::white));
    });
}

void measure(const QStringList& arguments) {
    album::Album library(arguments[2], arguments[1] + "/photos", 1, album::Album::Access::Read);
    const LabelledAlbum album = readAlbum(arguments[1], library);
    const Options options{.trustEmbeddings = library.snapshot().trustsEmbeddings};
    const double baseline = bestDbscan(album);
    std::printf("%zu faces, %zu of them labelled\nDBSCAN at its best settings: F %.3f\n", album.faces.size(),
                album.labels.size(), baseline);

    follow("guided", Sitting(album, options), {}, {0, 100, 150, 250, 450, 20'000});
    follow("guided, with 5% of pairs answered wrongly", Sitting(album, options, 0.05), {},
           {250, 450, 20'000});
    if (arguments.size() > 4)
        follow("paper", Sitting(album, options), {.strategy = Strategy::Paper}, {20'000});

    if (arguments.size() < 4) return;

    const ui::PlotSeries everyKind =
        followRelatives("names, sheets and pairs", album, options, kEveryKind, 0);
    const ui::PlotSeries pairs = followRelatives("pairs alone", album, options, {}, 1);
    LabelledAlbum ageless = album;
    for (Face& face : ageless.faces) face.age.reset();
    savePlot(arguments[3],
             {everyKind, pairs, followRelatives("pairs alone, without ages", ageless, options, {}, 2)});

    Sitting together(album, options);
    std::vector<Relative> party;
    for (const char* name : {"1", "2", "3", "4"})
        party.emplace_back(together, Aim{.kinds = allKinds(), .answerer = name});
    party.emplace_back(together, Aim{.kinds = allKinds(), .answerer = "toddler"}, kToddler);
    sitTogether(together, party, 7.5);
    std::printf("four relatives and a toddler for 7.5 minutes: F %.3f\n", together.scores().f);
}

}  // namespace
}  // namespace likeness::people

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const QGuiApplication application(argc, argv);
    if (argc < 3 || argc > 5) {
        std::fputs("Usage: bench_people ALBUM LIBRARY [PLOT.svg [paper]]\n", stderr);
        return 2;
    }
    try {
        likeness::people::measure(QGuiApplication::arguments());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
