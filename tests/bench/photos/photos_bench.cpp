// Times reading a photo, or a folder of them, at each SIDE: the least length of the longer side (0: full
// size).
#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

#include "core/common/io/files.h"
#include "core/common/io/system.h"
#include "core/photos/decode.h"
#include "core/photos/metadata.h"
#include "core/photos/walk.h"

using namespace likeness;

namespace {

template <typename Work>
void timeEach(const QString& label, const QStringList& paths, Work work) {
    const std::clock_t start = std::clock();
    for (const QString& path : paths) work(path);
    const double milliseconds = 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
    std::printf("%-16s %9.2f ms of processor time a photo, peak memory so far %lld MB\n", qPrintable(label),
                milliseconds / double(paths.size()), io::peakMemoryBytes() >> 20);
}

QStringList timedWalk(const QString& folder) {
    QElapsedTimer timer;
    timer.start();
    const photos::Walk walk = photos::walk(folder);
    std::printf("walk             %9lld ms for %zu photos\n", timer.elapsed(), walk.files.size());
    QStringList paths;
    for (const photos::FoundFile& file : walk.files) paths << folder + '/' + file.path;
    return paths;
}

}  // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2) {
        std::fputs("Usage: bench_photos PHOTO|FOLDER [SIDE...]\n", stderr);
        return 2;
    }
    const QStringList paths =
        io::isFile(arguments[1]) ? QStringList(5, arguments[1]) : timedWalk(arguments[1]);
    if (arguments.size() > 2)
        timeEach("metadata", paths, [](const QString& path) { return photos::readMetadata(path); });
    for (const QString& side : arguments.mid(2))
        timeEach("decode to " + side, paths,
                 [&](const QString& path) { photos::decode(path, side.toInt()); });
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
