// How good the result is after how many answers, on a scanned and labelled album.
//
//   bench_people ALBUM LIBRARY [PLOT.svg]
//
// ALBUM holds photos/ and truth.csv, with the columns photo, person and age; a photo's label is about the
// face at its centre. LIBRARY is from `likeness scan ALBUM/photos --library LIBRARY`, and is only read.
#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

#include <cmath>
#include <cstdio>
#include <numeric>

#include "core/album/session/album.h"
#include "core/album/session/translation.h"
#include "core/common/tables/table.h"
#include "core/people/resemblance/face_table.h"
#include "tests/core/people/sitting.h"
#include "ui/common/figure_export.h"
#include "ui/common/plot.h"

namespace likeness::people {
namespace {

std::map<QString, LabelledAlbum::Label> readTruth(const QString& path) {
    const tables::Table table = tables::readTable(path);
    std::map<QString, int> people;
    std::map<QString, LabelledAlbum::Label> truth;
    for (int row = 0; row < table.rowCount(); ++row) {
        const auto cell = [&](const char* name) { return table.text(row, table.findColumn(name).value()); };
        truth[cell("photo")] = {people.try_emplace(cell("person"), countOf(people)).first->second,
                                cell("age").toInt()};
    }
    return truth;
}

LabelledAlbum readAlbum(const QString& folder, album::Album& library) {
    const auto truth = readTruth(folder + "/truth.csv");
    LabelledAlbum labelled;
    for (const auto& [id, photo] : library.catalog().photos) {
        auto embeddings = library.embeddings(photo.faces);
        float nearest = 1;  // in widths of the face
        std::optional<FaceId> central;
        for (std::size_t i = 0; i < photo.faces.size(); ++i) {
            Face face = album::engineFace(library.catalog().faces.at(photo.faces[i]), photo);
            face.embedding = std::move(embeddings[i]);
            if (const float distance = face.offCentre / face.prominence; distance < nearest) {
                nearest = distance;
                central = face.id;
            }
            labelled.faces.push_back(std::move(face));
        }
        if (const auto label = truth.find(photo.paths.first()); central && label != truth.end())
            labelled.labels[*central] = label->second;
    }
    return labelled;
}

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

/// Prints the scores at each of `marks` more answers, and at the end.
std::vector<ui::PlotPoint> follow(const char* title, Sitting& sitting, const Aim& aim,
                                  const std::vector<int>& marks) {
    std::printf("%s\n  answers      F  precision  newest right  pairs in order\n", title);
    const int start = sitting.answers();
    std::vector<ui::PlotPoint> points;
    for (const int mark : marks) {
        const bool done = sitting.answerUntil(start + mark, aim);
        const Scores scores = sitting.scores();
        std::printf("  %7d  %.3f  %9.3f  %12.3f  %14.3f%s\n", sitting.answers() - start, scores.f,
                    scores.precision, scores.newestRight, scores.pairsInOrder, done ? "  done" : "");
        points.push_back({static_cast<double>(sitting.answers() - start), scores.f});
        if (done) break;
    }
    return points;
}

void savePlot(const QString& path, std::vector<ui::PlotSeries> series) {
    const ui::Plot plot{.title = "Grouping against answers given",
                        .x = {.label = "Answers", .logarithmic = true},
                        .y = {.label = "BCubed F", .most = 1},
                        .series = std::move(series)};
    const QRect area(0, 0, 720, 400);
    ui::saveFigure(path, area.size(), [&](QPainter& painter) {
        painter.fillRect(area, Qt::whitened);
        ui::paintPlot(painter, area.adjusted(12, 12, -12, -12), plot, QPalette(Qt::whitened, Qt::whitened));
    });
}

void measure(const QStringList& arguments) {
    album::Album library(arguments[2], arguments[1] + "/photos", 1, album::Album::Access::Read);
    const LabelledAlbum album = readAlbum(arguments[1], library);
    const Options options{.trustEmbeddings = library.snapshot().trustsEmbeddings};
    const double baseline = bestDbscan(album);
    std::printf("%zu faces, %zu of them labelled\nDBSCAN at its best settings: F %.3f\n", album.faces.size(),
                album.labels.size(), baseline);

    Sitting guided(album, options);
    const auto guidedPoints = follow("guided", guided, {}, {0, 10, 25, 50, 100, 150, 250, 450, 20'000});
    Sitting slipping(album, options, 0.05);
    follow("guided, with 5% of pairs answered wrongly", slipping, {}, {250, 450, 900});

    if (std::ranges::any_of(album.labels, [](const auto& each) { return each.second.age > 0; })) {
        for (const auto& [title, aim] :
             {std::pair("latest", Aim{.goal = Goal::Latest}),
              {"order", {.goal = Goal::Order}},
              {"latest, paper", {.goal = Goal::Latest, .strategy = Strategy::Paper}}}) {
            Sitting grouped(album, options);
            grouped.engine = Engine(options, album.faces, guided.log, guided.engine.cache());
            follow(title, grouped, aim, {0, 100, 220, 400, 850, 20'000});
        }
    }
    if (arguments.size() < 4) return;
    Sitting paper(album, options);
    const auto paperPoints = follow("paper", paper, {.strategy = Strategy::Paper},
                                    {10, 25, 50, 100, 250, 500, 1000, 2000, 4000, 7000, 20'000});
    savePlot(arguments[3],
             {{"guided", guidedPoints, 0},
              {"paper", paperPoints, 1},
              {"DBSCAN, no questions", {{10, baseline}, {paperPoints.back().x, baseline}}, 2, true}});
}

}  // namespace
}  // namespace likeness::people

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const QGuiApplication application(argc, argv);
    if (argc != 3 && argc != 4) {
        std::fputs("Usage: bench_people ALBUM LIBRARY [PLOT.svg]\n", stderr);
        return 2;
    }
    try {
        likeness::people::measure(QGuiApplication::arguments());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
