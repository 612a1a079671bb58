// Times the walk of a folder and then, for each SIDE, decoding its photos to at least that size (0: full
// size).
#include <sys/resource.h>

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

#include "core/photos/decode.h"
#include "core/photos/metadata.h"
#include "core/photos/walk.h"

using namespace likeness;

namespace {

template <typename Work>
void timeEach(const QString& label, const QString& folder, const photos::Walk& walk, Work work) {
    QElapsedTimer timer;
    timer.start();
    for (const photos::FoundFile& file : walk.files) work(folder + '/' + file.path);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%-16s %9.2f ms a photo, peak memory so far %ld MB\n", qPrintable(label),
                double(timer.nsecsElapsed()) / 1e6 / double(walk.files.size()), usage.ru_maxrss / 1024);
}

}  // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2) {
        std::fputs("Usage: bench_photos FOLDER [SIDE...]\n", stderr);
        return 2;
    }
    const QString& folder = arguments[1];
    QElapsedTimer timer;
    timer.start();
    const photos::Walk walk = photos::walk(folder);
    std::printf("walk             %9lld ms for %zu photos\n", timer.elapsed(), walk.files.size());
    if (arguments.size() > 2) timeEach("metadata", folder, walk, photos::readMetadata);
    for (const QString& side : arguments.mid(2))
        timeEach("decode to " + side, folder, walk,
                 [&](const QString& path) { photos::decode(path, side.toInt()); });
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
