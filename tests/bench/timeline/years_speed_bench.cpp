// The processor time from an answer about time to the next question, in a large invented library.
//
//   bench_years_speed [FACES]
//
// The people's sizes follow Zipf's law, with a tenth of the faces in the largest. One photo in ten is dated
// by its path, and a third of the faces share their photo with somebody else.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "core/crowd/random.h"
#include "tests/core/people/invented_album.h"
#include "tests/core/timeline/shoebox.h"

namespace likeness::people {
namespace {

template <class Work>
double millisecondsFor(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report(const char* what, std::vector<double> times) {
    std::ranges::sort(times);
    std::printf("%-22s median %6.1f ms, 95th percentile %6.1f, worst %6.1f\n", what, times[times.size() / 2],
                times[times.size() * 95 / 100], times.back());
}

void measure(int faces) {
    Invention invention{.sizes = {}, .drift = 0.2};
    for (int left = faces, rank = 1; left > 0; left -= invention.sizes.back(), ++rank)
        invention.sizes.push_back(std::clamp(faces / 10 / rank, 1, left));
    LabelledAlbum album = invent(invention);
    const Births births(album, 1);
    crowd::Random random(1);
    for (Face& face : album.faces) {
        LabelledAlbum::Label& label = album.labels[face.id];
        label.age = 70 * label.age / invention.sizes[label.person];
        face.age = static_cast<float>(label.age * (0.7 + 0.6 * random.unit()));
    }
    dateSomePaths(album, births, 0.1, 1);
    shareSomePhotos(album, births, 0.2, 1);

    Sitting sitting(std::move(album));
    std::printf("%d faces\nthe first result       %.0f ms\n", faces,
                millisecondsFor([&] { sitting.engine.result(); }));
    for (const auto& [title, aim] : {std::pair("latest", Aim{.goal = Goal::Latest}),
                                     {"order", {.goal = Goal::Order}},
                                     {"years", kYears},
                                     {"everything", kEverything}}) {
        Archivist archivist(sitting, births, aim);
        std::vector<double> turns;
        std::vector<double> results;
        std::optional<Question> question = sitting.engine.next(aim);
        for (int turn = 0; turn < 60 && question; ++turn) {
            const Step step = question->stepFor(archivist.replyTo(*question));
            turns.push_back(millisecondsFor([&, &wanted = aim] {
                sitting.apply(step);
                question = sitting.engine.next(wanted);
            }));
            if (turn % 10 == 0) results.push_back(millisecondsFor([&] { sitting.engine.result(); }));
        }
        if (turns.empty()) continue;
        report(title, turns);
        report("  the result after it", results);
    }
}

}  // namespace
}  // namespace likeness::people

int main(int argc, char** argv) {
    const int faces = argc > 1 ? std::atoi(argv[1]) : 100'000;
    if (faces < 1) {
        std::fputs("Usage: bench_years_speed [FACES]\n", stderr);
        return 2;
    }
    likeness::people::measure(faces);
}
