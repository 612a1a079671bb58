// How good order and years are after how many answers, on a scanned and labelled album whose faces are truly
// grouped. `everything` starts from no answers, with the faces of one year put into group photos.
//
//   bench_years ALBUM LIBRARY [order | years | everything]
//
// ALBUM is as in scanned_album.h. LIBRARY is from `likeness scan ALBUM/photos --library LIBRARY`, and is only
// read.
#include <QCoreApplication>

#include <cstdio>

#include "tests/bench/timeline/mean_table.h"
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

/// Means over some seeds, at each of `marks` minutes.
void measureYears(const LabelledAlbum& undated, const Aim& aim, const std::vector<double>& marks) {
    constexpr int kSeeds = 3;
    const std::vector<const char*> columns{"minutes", "F",        "named", "dated", "error",  "held",
                                           "width",   "in order", "born",  "when",  "greater"};
    MeanTable means(columns, marks.size(), kSeeds);
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
        LabelledAlbum album = undated;
        const Births births(album, seed);
        dateSomePaths(album, births, 0.1, seed);
        if (aim.goal == Goal::Everything) shareSomePhotos(album, births, 1, seed);
        Sitting sitting(album, {.seed = seed});
        if (aim.goal == Goal::Years) sitting.apply(trueGroupsOf(album));
        Archivist archivist(sitting, births, aim);
        const auto asked = [&](const char* kind) -> double { return archivist.asked[kind]; };
        for (std::size_t i = 0; i < marks.size(); ++i) {
            archivist.sitUntil(marks[i]);
            const YearScores years = yearScoresOf(album, births, *sitting.engine.result());
            const std::vector row{archivist.minutes,
                                  sitting.scores().f,
                                  nameScoresOf(album, *sitting.engine.result()).right,
                                  years.dated,
                                  years.error,
                                  years.held,
                                  years.width,
                                  sitting.scores().pairsInOrder,
                                  asked("born"),
                                  asked("when"),
                                  asked("greater")};
            means.add(i, row);
        }
    }
    std::printf("with one photo in ten dated by its path; the mean of %d seeds\n", kSeeds);
    means.print(9);
}

void measure(const QStringList& arguments) {
    album::Album library(arguments[2], arguments[1] + "/photos", 1, album::Album::Access::Read);
    LabelledAlbum album = readAlbum(arguments[1], library);
    if (arguments.value(3) == "everything") return measureYears(album, kEverything, {0, 5, 10, 15, 60});
    if (arguments.value(3) != "order") measureYears(album, kYears, {0, 5, 10, 15, 60});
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
        std::fputs("Usage: bench_years ALBUM LIBRARY [order | years | everything]\n", stderr);
        return 2;
    }
    try {
        likeness::people::measure(QCoreApplication::arguments());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
