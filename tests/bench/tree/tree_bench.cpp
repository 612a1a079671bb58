// bench_tree [PEOPLE]: the processor time of everything that grows with a family tree.
#include <QCoreApplication>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

#include "core/album/session/album.h"
#include "core/album/session/family_chart.h"
#include "core/album/session/family_circles.h"
#include "core/album/session/family_search.h"
#include "tests/core/album/gedcom/invented_tree.h"

namespace {

void measure(const char* what, const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    std::printf("%-34s %8.1f ms\n", what,
                1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

}  // namespace

int main(int argc, char** argv) {
    using namespace likeness;
    using namespace likeness::album;
    const QCoreApplication application(argc, argv);
    InventedTree tree(QCoreApplication::arguments().value(1, "50000").toInt(), 1);
    const QTemporaryDir home;
    std::optional<Album> album;
    const auto open = [&] { album.emplace(home.filePath("library.likeness"), home.filePath("photos")); };
    open();
    QByteArray records = tree.records();
    measure("import", [&] { album->importTree(treeOf(records)); });
    const people::FamilyTree first = album->tree().people();

    std::ranges::shuffle(tree.order, tree.random);
    for (InventedTree::Person& person : tree.people) {
        if (tree.random() % 20 == 0) person.given += " Maria";
        if (tree.random() % 20 == 0 && person.born != 0) ++person.born;
    }
    records = tree.records();
    measure("import a later export", [&] { album->importTree(treeOf(records)); });
    int kept = 0;
    for (int place = 0; place < album->tree().size(); ++place)
        kept += album->tree().people()[place].identity == first[tree.order[place]].identity;
    std::printf("  %d of %d kept their identity\n", kept, album->tree().size());

    album.reset();
    measure("open the library", open);
    Snapshot snapshot = album->snapshot();
    measure("snapshot", [&] { snapshot = album->snapshot(); });
    const Family& family = *snapshot.family;
    measure("complete \"a\"", [&] { searchFamily(family, "a", {Sighting()}); });
    measure("complete \"ada r\"", [&] { searchFamily(family, "ada r", {Sighting()}); });
    measure("list everybody", [&] { searchFamily(family, {}); });
    measure("chart 40 relatives", [&] {
        FamilyChart::of(family, circleAround(family, 0, 40), {{100, 100}, 10, 40});
    });
}
