// How long the engine takes in a large library of invented embeddings.
//
//   bench_people_speed [FACES [PEOPLE_IN_TREE]]
//
// The people's sizes follow Zipf's law, with a tenth of the faces in the largest. Four photos in five are
// dated. With a tree, every photo has a caption that names its person, in full or by a given name that many
// share.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "core/common/io/system.h"
#include "tests/core/people/invented_album.h"
#include "tests/core/people/relative.h"

namespace likeness::people {
namespace {

template <class Work>
double millisecondsFor(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void report(const char* what, std::vector<double> times) {
    if (times.empty()) return;
    std::ranges::sort(times);
    std::printf("%-34s median %6.1f ms, 99th percentile %6.1f, worst %6.1f, of %zu\n", what,
                times[times.size() / 2], times[(times.size() - 1) * 99 / 100], times.back(), times.size());
}

LabelledAlbum largeAlbum(int faces) {
    Invention invention{.sizes = {}, .drift = 0.2};
    for (int left = faces, rank = 1; left > 0; left -= invention.sizes.back(), ++rank)
        invention.sizes.push_back(std::clamp(faces / 10 / rank, 1, left));
    LabelledAlbum album = invent(invention);
    for (Face& face : album.faces) {
        const LabelledAlbum::Label label = album.labels[face.id];
        constexpr std::int64_t kTwentyYears = 631'152'000;
        if (face.id % 5 != 0)
            face.dates.captured =
                DateRange::at(kTwentyYears + kTwentyYears * label.age / invention.sizes[label.person]);
        face.camera = 1 + face.id % 3;
    }
    return album;
}

/// A word of letters for each number.
std::string wordFor(int number) {
    std::string word = "k";
    for (; number > 0; number /= 26) word += static_cast<char>('a' + number % 26);
    return word;
}

Options withTreeAndCaptions(LabelledAlbum& album, int people) {
    constexpr int kGivenNames = 1500;
    FamilyTree tree;
    for (int person = 0; person < people; ++person) {
        const std::string given = wordFor(person % kGivenNames);
        const std::string name = given + " s" + wordFor(person / 7);
        const int born = person < people / 4 ? 1980 : 1700 + person % 250;
        tree.push_back({.identity = name,
                        .treeId = name,
                        .name = name,
                        .foldedNames = {name},
                        .callNames = {given},
                        .born = DateRange::ofYears(born, born)});
    }
    for (Face& face : album.faces) {
        const TreePerson& person = tree[album.labels[face.id].person % people];
        face.writings = {{WrittenIn::FileName, "img"},
                         {WrittenIn::Caption, (face.id % 3 == 0 ? person.name : person.callNames[0]) +
                                                  " on the porch after church"}};
    }
    return {.tree = std::make_shared<const FamilyTree>(std::move(tree))};
}

void measureQuestions(const char* what, Sitting& sitting, const Aim& aim) {
    std::vector<double> turns;
    std::vector<double> results;
    std::optional<Question> question = sitting.engine.next(aim);
    for (int turn = 0; turn < 300 && question; ++turn) {
        const Step step = question->stepFor(sitting.replyTo(*question));
        turns.push_back(millisecondsFor([&] {
            sitting.apply(step);
            question = sitting.engine.next(aim);
        }));
        if (turn % 10 == 0) results.push_back(millisecondsFor([&] { sitting.engine.result(); }));
    }
    report(what, turns);
    report("  the result after it", results);
}

void measureEveryKind(Sitting& sitting) {
    Relative relative(sitting, kEveryKind, {1, 1, 1, 0, 0, 0});
    std::vector<double> turns;
    std::optional<Question> question = sitting.engine.next(kEveryKind);
    while (turns.size() < 300 && question) {
        const Step step = question->stepFor(relative.replyTo(*question));
        turns.push_back(millisecondsFor([&] {
            sitting.apply(step);
            question = sitting.engine.next(kEveryKind);
        }));
    }
    report("the same with names and sheets", turns);
}

void measure(int count, int peopleInTree) {
    std::optional<Sitting> sitting;
    LabelledAlbum album = largeAlbum(count);
    const Options options = peopleInTree > 0 ? withTreeAndCaptions(album, peopleInTree) : Options();
    std::printf("%d faces\nfirst start                        %.0f ms\n", count, millisecondsFor([&] {
                    sitting.emplace(std::move(album), options);
                    sitting->engine.result();
                }));
    std::printf("F with no answers                  %.3f\n", sitting->scores().f);
    measureQuestions("answer and next question: people", *sitting, {});
    measureEveryKind(*sitting);
    std::printf("F after these                      %.3f\n", sitting->scores().f);
    measureQuestions("answer and next question: latest", *sitting, {.goal = Goal::Latest});
    measureQuestions("answer and next question: order", *sitting, {.goal = Goal::Order});

    std::vector<Face> more(sitting->album.faces.begin(),
                           sitting->album.faces.begin() + std::min(count, 2000));
    const std::string cache = sitting->engine.cache();
    Engine& engine = sitting->engine = Engine({}, {}, {});
    std::printf("start with the cache                %.0f ms\n", millisecondsFor([&] {
                    engine = Engine(options, std::move(sitting->album.faces), sitting->log, cache);
                    engine.result();
                }));
    std::vector<double> batches;
    for (Face& face : more) {
        face.photo = face.id += count;
        face.embedding[face.id % face.embedding.size()] += 0.1F;
    }
    for (auto first = more.begin(); more.end() - first >= 100; first += 100)
        batches.push_back(millisecondsFor([&] { engine.addFaces({first, first + 100}); }));
    report("adding 100 faces", batches);

    std::printf("peak memory, the album's included  %lld MB\n", io::peakMemoryBytes() >> 20);
}

}  // namespace
}  // namespace likeness::people

int main(int argc, char** argv) {
    const int faces = argc > 1 ? std::atoi(argv[1]) : 100'000;
    if (faces < 1) {
        std::fputs("Usage: bench_people_speed [FACES [PEOPLE_IN_TREE]]\n", stderr);
        return 2;
    }
    likeness::people::measure(faces, argc > 2 ? std::atoi(argv[2]) : 0);
}
