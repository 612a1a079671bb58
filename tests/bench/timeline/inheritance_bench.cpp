// How well a shoebox of group photos is named and dated after how many minutes of a simulated relative.
//
//   bench_inheritance ALBUM LIBRARY [written]
//
// ALBUM and LIBRARY are as for bench_years. The people live in invented households, and up to four faces of
// one year make a photo. `written` adds a family tree, and names beside a third of the photos.
#include <QCoreApplication>

#include <cstdio>

#include "core/crowd/random.h"
#include "tests/bench/timeline/mean_table.h"
#include "tests/core/album/session/scanned_album.h"
#include "tests/core/timeline/shoebox.h"

namespace likeness::people {
namespace {

constexpr int kHousehold = 6;
constexpr int kGivenNames = 36;  ///< fewer than people, so that there are namesakes
constexpr int kAncestorsForEach = 2;

/// Moves the births so that a household's photos are of one time, ten years after the previous household's.
void settleInHouseholds(Births& births, const LabelledAlbum& album) {
    std::map<int, std::vector<int>> ages;
    for (const auto& [face, label] : album.labels) ages[label.person].push_back(label.age);
    for (auto& [person, theirs] : ages) {
        std::ranges::sort(theirs);
        int& born = births.byPerson[person];
        born = 1925 + 10 * (person / kHousehold) - theirs[theirs.size() / 2] + born % 5;
    }
}

std::string wordOf(const char* stem, int number) {
    return stem + std::string{static_cast<char>('a' + number / 26), static_cast<char>('a' + number % 26)};
}
std::string givenNameOf(int person) {
    return wordOf("given", person % kGivenNames);
}
std::string fullNameOf(int person) {
    return givenNameOf(person) + wordOf(" house", person / kHousehold);
}

/// Everybody in the photos, and ancestors of the same given names, of whom there is no photo.
FamilyTree treeOf(const Births& births) {
    const int photographed = static_cast<int>(births.byPerson.size());
    FamilyTree tree;
    for (int person = 0; person < photographed * (1 + kAncestorsForEach); ++person) {
        const int born = births.byPerson.at(person % photographed) - 45 * (person / photographed);
        const std::string name = Relative::nameOf(person);
        tree.push_back({.identity = name,
                        .treeId = name,
                        .name = name,
                        .foldedNames = {fullNameOf(person)},
                        .callNames = {givenNameOf(person)},
                        .born = DateRange::ofYears(born, born)});
        if (person >= photographed) tree.back().died = DateRange::ofYears(born + 70, born + 70);
    }
    return tree;
}

/// One name in six is left out, and one text in twenty names somebody who is not there.
void writeOnSomePhotos(LabelledAlbum& album, int people, std::uint64_t seed) {
    std::map<PhotoId, std::vector<int>> shown;
    for (const Face& face : album.faces)
        if (album.labels.contains(face.id)) shown[face.photo].push_back(album.labels.at(face.id).person);
    std::map<PhotoId, Writings> written;
    crowd::Random random(seed, 2);
    for (auto& [photo, named] : shown) {
        if (!random.chance(1.0 / 3)) continue;
        std::erase_if(named, [&](int) { return random.chance(1.0 / 6); });
        if (random.chance(0.05)) named.push_back(random.below(people));
        const bool isInFull = random.chance(0.4);
        std::string words;
        for (const int person : named) words += (isInFull ? fullNameOf(person) : givenNameOf(person)) + " / ";
        written[photo] = {{isInFull ? WrittenIn::Keyword : WrittenIn::FileName, words + "at home"}};
    }
    for (Face& face : album.faces) face.writings = written[face.photo];
}

void measure(const LabelledAlbum& portraits, bool isWritten) {
    constexpr int kSeeds = 5;
    const std::vector<double> marks{0, 5, 10, 60};
    const std::vector<const char*> columns{"minutes", "F", "rightly", "wrongly", "confirmed", "years"};
    MeanTable means(columns, marks.size(), kSeeds);
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
        LabelledAlbum album = portraits;
        Births births(album, seed);
        settleInHouseholds(births, album);
        dateSomePaths(album, births, 0.1, seed);
        shareSomePhotos(album, births, 1, seed);
        Options options{.seed = seed};
        if (isWritten) {
            writeOnSomePhotos(album, static_cast<int>(births.byPerson.size()), seed);
            options.tree = std::make_shared<const FamilyTree>(treeOf(births));
        }
        Sitting sitting(album, options);
        Archivist archivist(sitting, births, isWritten ? kEverything : kEveryKind);
        for (std::size_t i = 0; i < marks.size(); ++i) {
            archivist.sitUntil(marks[i]);
            const auto result = sitting.engine.result();
            const NameScores names = nameScoresOf(album, *result);
            const std::vector row{archivist.minutes, sitting.scores().f,
                                  names.right,       names.wrong,
                                  names.confirmed,   yearScoresOf(album, births, *result).error};
            means.add(i, row);
        }
    }
    std::printf("the mean of %d seeds\n", kSeeds);
    means.print(10);
}

}  // namespace
}  // namespace likeness::people

int main(int argc, char** argv) {
    using namespace likeness;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (argc != 3 && arguments.mid(3) != QStringList{"written"}) {
        std::fputs("Usage: bench_inheritance ALBUM LIBRARY [written]\n", stderr);
        return 2;
    }
    try {
        album::Album library(arguments[2], arguments[1] + "/photos", 1, album::Album::Access::Read);
        people::measure(people::readAlbum(arguments[1], library), argc == 4);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
