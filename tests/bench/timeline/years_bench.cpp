// How good order and years are after how many answers, on a scanned and labelled album whose faces are truly
// grouped.
//
//   bench_years ALBUM LIBRARY [order | years]
//
// ALBUM is as in scanned_album.h. LIBRARY is from `likeness scan ALBUM/photos --library LIBRARY`, and is only
// read.
#include <QCoreApplication>

#include <cstdio>

#include "tests/core/album/session/scanned_album.h"
#include "tests/core/timeline/shoebox.h"

namespace likeness::people {
namespace {

void measureOrder(const char* title, const LabelledAlbum& album, const Aim& aim) {
    std::printf("%s\n  answers  newest right  pairs in order\n", title);
    Sitting sitting(album);
    sitting.apply(trueGroupsOf(album));
    for (const int answers : {0, 100, 220, 400, 850, 20'000}) {
        const bool done = sitting.answerUntil(answers, aim);
        const Scores scores = sitting.scores();
        std::printf("  %7d  %12.3f  %14.3f%s\n", sitting.answers(), scores.newestRight, scores.pairsInOrder,
                    done ? "  done" : "");
        if (done) break;
    }
}

void measureYears(const LabelledAlbum& undated) {
    constexpr int kSeeds = 3;
    const std::vector<double> marks{0, 5, 10, 15, 60};
    struct Sums {
        double minutes, dated, error, held, width, pairs, born, when, greater;
    };
    std::vector<Sums> sums(marks.size());
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
        LabelledAlbum album = undated;
        const Births births(album, seed);
        dateSomePaths(album, births, 0.1, seed);
        Sitting sitting(album, {.seed = seed});
        sitting.apply(trueGroupsOf(album));
        Archivist archivist(sitting, births, kYears);
        for (std::size_t i = 0; i < marks.size(); ++i) {
            archivist.sitUntil(marks[i]);
            const YearScores years = yearScoresOf(album, births, *sitting.engine.result());
            const Sums& was = sums[i];
            sums[i] = {was.minutes + archivist.minutes,
                       was.dated + years.dated,
                       was.error + years.error,
                       was.held + years.held,
                       was.width + years.width,
                       was.pairs + sitting.scores().pairsInOrder,
                       was.born + archivist.asked["born"],
                       was.when + archivist.asked["when"],
                       was.greater + archivist.asked["greater"]};
        }
    }
    std::printf(
        "years, with one photo in ten dated by its path; the mean of %d seeds\n"
        "  minutes  dated  error  ranges that hold  width  pairs in order  born  when  greater\n",
        kSeeds);
    for (const Sums& sum : sums)
        std::printf("  %7.0f  %.3f  %5.2f  %16.3f  %5.1f  %14.3f  %4.0f  %4.0f  %7.0f\n",
                    sum.minutes / kSeeds, sum.dated / kSeeds, sum.error / kSeeds, sum.held / kSeeds,
                    sum.width / kSeeds, sum.pairs / kSeeds, sum.born / kSeeds, sum.when / kSeeds,
                    sum.greater / kSeeds);
}

void measure(const QStringList& arguments) {
    album::Album library(arguments[2], arguments[1] + "/photos", 1, album::Album::Access::Read);
    LabelledAlbum album = readAlbum(arguments[1], library);
    if (arguments.value(3) != "order") measureYears(album);
    if (arguments.value(3) == "years") return;
    measureOrder("latest", album, {.goal = Goal::Latest});
    measureOrder("order", album, {.goal = Goal::Order});
    measureOrder("latest, paper", album, {.goal = Goal::Latest, .strategy = Strategy::Paper});
    for (Face& face : album.faces) face.age.reset();
    measureOrder("latest, without ages", album, {.goal = Goal::Latest});
    measureOrder("order, without ages", album, {.goal = Goal::Order});
}

}  // namespace
}  // namespace likeness::people

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc != 3 && argc != 4) {
        std::fputs("Usage: bench_years ALBUM LIBRARY [order | years]\n", stderr);
        return 2;
    }
    try {
        likeness::people::measure(QCoreApplication::arguments());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
