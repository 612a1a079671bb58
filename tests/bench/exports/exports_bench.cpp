// Times the copies against cp, and the book, for a family with COUNT photos of 12 megapixels.
#include <sys/resource.h>
#include <unistd.h>

#include <QDir>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QThread>

#include <cmath>
#include <cstdio>
#include <span>

#include "core/album/exports/exports.h"
#include "core/common/io/files.h"
#include "core/common/io/home.h"
#include "core/common/io/system.h"
#include "core/photos/bare_jpeg.h"

using namespace likeness;

namespace {

constexpr QSize kPhotoSize(4000, 3000);

/// Noise at several scales, which makes a file as long as a camera's.
QByteArray cameraJpeg() {
    QRandomGenerator random(1);
    QImage image(kPhotoSize / 125, QImage::Format_RGB32);
    image.fill(Qt::gray);
    for (const auto& [divisor, strength] : {std::pair{125, 90}, {25, 30}, {5, 16}, {1, 9}}) {
        image = image.scaled(kPhotoSize / divisor, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        for (uchar& value : std::span(image.bits(), image.sizeInBytes()))
            value = uchar(std::clamp(value + random.bounded(-strength, strength + 1), 0, 255));
    }
    return photos::bareJpeg(image, 92);
}

/// One to four of `count` / 20 named people in each photo, which has a year and a caption.
album::Snapshot familyIn(const QString& folder, int count) {
    const QByteArray jpeg = cameraJpeg();
    std::printf("%d photos of %.1f MB\n", count, double(jpeg.size()) / 1e6);
    const auto catalog = std::make_shared<library::Catalog>();
    const auto result = std::make_shared<people::Result>();
    catalog->folder = folder;
    result->people.resize(std::max(4, count / 20));
    for (qint64 id = 1, face = 1; id <= count; ++id) {
        library::Photo& photo = catalog->photos[id];
        photo.id = photo.whole = id;
        photo.paths << QString("%1.jpg").arg(id);
        photo.size = kPhotoSize;
        io::saveFile(catalog->pathOf(photo.paths.front()), jpeg);
        const int year = 1930 + int(70 * id / (count + 1));
        result->dates.push_back(
            {id, {people::DateSource::Said, people::DateRange::ofYears(year, year), year}});
        result->captions[id] = QString("Picnic number %1").arg(id).toStdString();
        for (int place = 0; place <= id % 4; ++place, ++face) {
            catalog->faces[face] = {face, id, {300 + 900 * place, 700, 450, 450}};
            photo.faces.push_back(face);
            people::Person& person = result->people[face % std::ssize(result->people)];
            if (person.timeline.empty()) person.id = person.anchor = face;
            person.identity = person.name = "Relative " + std::to_string(person.id);
            person.timeline.push_back({face, true});
        }
    }
    album::Snapshot snapshot;
    snapshot.catalog = catalog;
    snapshot.result = result;
    snapshot.family = std::make_shared<album::Family>(std::make_shared<album::Tree>(), result);
    return snapshot;
}

/// Of this process and those that it has waited for.
double processorSeconds() {
    double seconds = 0;
    for (const int who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime})
            seconds += double(time.tv_sec) + double(time.tv_usec) / 1e6;
    }
    return seconds;
}

double timed(const char* label, const std::function<void()>& work) {
    sync();  // so that nothing pays for writing back what came before it
    const double before = processorSeconds();
    QElapsedTimer timer;
    timer.start();
    work();
    const double seconds = double(timer.nsecsElapsed()) / 1e9;
    std::printf("%-7s %7.2f s, %7.2f s of processor time\n", label, seconds, processorSeconds() - before);
    return seconds;
}

}  // namespace

int main(int argc, char** argv) try {
    const int count = argc == 2 ? std::atoi(argv[1]) : 0;
    if (count < 4) {
        std::fputs(
            "Usage: bench_exports COUNT\nIt needs 8 MB for each photo in the folder for temporary files.\n",
            stderr);
        return 2;
    }
    const QTemporaryDir scratch;
    qputenv("LIKENESS_HOME", scratch.filePath("home").toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    io::setUpHome();
    QDir().mkpath(scratch.filePath("photos"));
    const album::Snapshot family = familyIn(scratch.filePath("photos"), count);
    const auto write = [&](const char* format, const QString& out) {
        const exports::Options options{.workerProgram = QCoreApplication::applicationDirPath() + "/likeness"};
        if (!exports::write(family, exports::formatNamed(format), out, options).refused.empty())
            throw std::runtime_error("A photo was passed over.");
    };

    const QString out = scratch.filePath("out");
    // The first to write also pays for the system's finding memory, so they take turns.
    double byCp = INFINITY;
    double byCopies = INFINITY;
    for (int turn = 0; turn < 3; ++turn) {
        byCp = std::min(byCp, timed("cp", [&] {
                            QProcess::execute("cp", {"-r", "--reflink=never", family.catalog->folder, out});
                        }));
        QDir(out).removeRecursively();
        byCopies = std::min(byCopies, timed("copies", [&] { write("copies", out); }));
        QDir(out).removeRecursively();
    }
    std::printf("The copies take %.2f times as long as cp.\n", byCopies / byCp);

    timed("book", [&] { write("book", out + ".pdf"); });
    rusage workers{};
    getrusage(RUSAGE_CHILDREN, &workers);
    std::printf("The book has %lld MB. Memory: at most %lld MB here, and %ld MB in each of %d workers.\n",
                QFileInfo(out + ".pdf").size() >> 20, io::peakMemoryBytes() >> 20, workers.ru_maxrss >> 10,
                QThread::idealThreadCount());
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
