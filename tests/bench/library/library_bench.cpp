// Times the library on photos of coloured blocks, two faces each, so that the networks' cost is left out.
// Usage: bench_library SCRATCH_FOLDER PHOTOS MODELS. The models only mark the embeddings as trusted.
// The first run makes and scans the photos; a second run on that folder times opening and rescanning.
#include <sys/resource.h>

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>

#include <cmath>
#include <random>

#include "core/album/scan/scan.h"
#include "core/album/session/album.h"
#include "tests/blocks/blocks.h"

namespace {

using namespace likeness;

void timed(const char* what, const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%-22s %9.3f s   peak memory %ld MB\n", what, double(clock.nsecsElapsed()) / 1e9,
                usage.ru_maxrss / 1024);
}

/// A few people are in most photos, and most people in few.
void makePhotos(const QDir& folder, int count) {
    std::mt19937 random(1);
    const auto someone = [&] { return int(std::pow(count / 5.0, std::uniform_real_distribution()(random))); };
    for (int i = 1; i <= count; ++i) {
        const int first = someone();
        const int second = someone();
        folder.mkpath(QString::number(i / 500));
        test::blockPhoto(i, {first, second == first ? 0 : second})
            .save(folder.filePath(QString("%1/%2.png").arg(i / 500).arg(i)));
    }
}

void measure(const QDir& scratch, int count, const QString& models) {
    const library::ScanOptions options{scratch.filePath("library.likeness"), scratch.filePath("photos"),
                                       models, test::blockWorker()};
    std::optional<album::Album> album;
    const auto open = [&] { album.emplace(options.libraryFile, options.folder).snapshot(); };
    if (!QFile::exists(options.libraryFile)) {
        if (!QFile::exists(options.folder)) makePhotos(options.folder, count);
        timed("first scan", [&] { library::scan(options); });
        timed("first grouping", open);
        return;
    }
    timed("open", open);
    timed("first question", [&] { album->session().next({}); });
    timed("rescan, nothing new", [&] { library::scan(options); });
    timed("10 answers", [&] {
        for (int i = 0; i < 10; ++i) {
            if (const auto question = album->session().next({}))
                album->session().answer(question->id, people::Choice::No);
            album->snapshot();
        }
    });
    timed("undo", [&] {
        album->undo();
        album->snapshot();
    });
    std::printf("%zu photos, %zu faces\n", album->catalog().photos.size(), album->catalog().faces.size());
}

}  // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc != 4) throw std::invalid_argument("Usage: bench_library SCRATCH_FOLDER PHOTOS MODELS");
    measure(QDir(QFileInfo(argv[1]).absoluteFilePath()), QByteArray(argv[2]).toInt(), argv[3]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
