// bench_prints MODELS pages COUNT FIRST_SEED PHOTO...   lays the photos on pages, and counts the prints found
// bench_prints MODELS whole FOLDER                      counts the ordinary photos that are cut up
// bench_prints MODELS albums FOLDER                     compares real pages with their truth.csv
// With "outlines" for "pages", no faces are looked for, and a print may come out any way round.
#include <QCoreApplication>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/faces/analysis/analyser.h"
#include "core/photos/decode.h"
#include "core/photos/prints/find_prints.h"
#include "core/photos/walk.h"
#include "tests/core/faces/analysis/pages.h"

namespace likeness::bench {
namespace {

constexpr int kPageHeight = 1754;  // A4 at 150 dots an inch, as a scan at 300 is first decoded

void measurePages(analysis::Analyser* analyser, int count, int firstSeed, const QStringList& paths) {
    std::vector<QImage> pictures;
    for (const QString& path : paths) pictures.push_back(photos::decode(path, 0).image);
    const QTemporaryDir folder;
    const QString path = folder.filePath("page.jpg");
    int prints = 0, outlined = 0, upright = 0, extra = 0;
    for (int seed = firstSeed; seed < firstSeed + count; ++seed) {
        const test::Page page = test::layPage(pictures, seed, kPageHeight);
        page.image.save(path, nullptr, 85);
        std::vector<QPolygonF> found;
        if (!analyser)
            found = photos::findPrints(photos::decode(path, 0).image).prints;
        else
            for (const analysis::Analysis& photo : analyser->analysePage(path, 0))
                if (!photo.part.corners.isEmpty()) found.push_back(photo.part.corners);
        const auto countAt = [&](int turns) {
            return int(std::ranges::count_if(page.prints, [&](const QPolygonF& truth) {
                return std::ranges::any_of(found, [&](const QPolygonF& corners) {
                    return test::isSamePrint(photos::turned({0, corners}, turns).corners, truth,
                                             page.image.size());
                });
            }));
        };
        const int standing = countAt(0), anyWay = standing + countAt(1) + countAt(2) + countAt(3);
        prints += int(page.prints.size());
        outlined += anyWay;
        upright += standing;
        extra += int(found.size()) - anyWay;
        if ((analyser ? standing : anyWay) < std::ssize(page.prints))
            std::printf("seed %d, %s: %zu prints, %zu outlines, %d right, %d upright\n", seed,
                        qPrintable(page.description), page.prints.size(), found.size(), anyWay, standing);
    }
    std::printf("%d pages, %d prints: %d found, %d found and upright; %d other outlines\n", count, prints,
                outlined, upright, extra);
}

void measureAlbums(const QString& folder) {
    const QStringList rows =
        QString(io::readFile(folder + "/truth.csv", 1 << 20)).trimmed().split('\n').mid(1);
    int right = 0, unsure = 0;
    std::clock_t searching = 0;
    for (const QString& row : rows) {
        const QImage page =
            photos::decode(folder + "/photos/" + row.section(',', 0, 0), analysis::kFirstSide).image;
        const std::clock_t start = std::clock();
        const photos::FoundPrints found = photos::findPrints(page);
        searching += std::clock() - start;
        unsure += found.unsure;
        if (std::ssize(found.prints) == row.section(',', 1).toInt())
            ++right;
        else
            std::printf("%s: %zu found\n", qPrintable(row.trimmed()), found.prints.size());
    }
    std::printf("%d pages: %d with the right number of prints, %d unsure; %.0f ms a page\n", int(rows.size()),
                right, unsure, 1000.0 * double(searching) / CLOCKS_PER_SEC / double(rows.size()));
}

/// Small photos are enlarged, since their size alone would keep them whole. Their tags are not used either.
void measureWholePhotos(analysis::Analyser& analyser, const QString& folder) {
    constexpr int kLeastSide = 800;
    int count = 0, byShape = 0, cropped = 0, cut = 0;
    const QTemporaryDir scratch;
    const QString path = scratch.filePath("photo.jpg");
    std::clock_t searching = 0;
    for (const photos::FoundFile& file : photos::walk(folder).files) try {
            QImage image = photos::decode(folder + '/' + file.path, analysis::kFirstSide).image;
            if (std::max(image.width(), image.height()) < kLeastSide)
                image = image.scaled(kLeastSide, kLeastSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            ++count;
            const std::clock_t start = std::clock();
            const bool hasShapes = !photos::findPrints(image).prints.empty();
            searching += std::clock() - start;
            if (!hasShapes) continue;
            image.save(path, nullptr, 90);
            const std::vector<analysis::Analysis> parts = analyser.analysePage(path, 0);
            const bool isCut = parts.size() > 1, isCropped = !isCut && !parts[0].part.corners.isEmpty();
            std::printf("%s: %s\n", qPrintable(file.path),
                        isCut       ? "cut up"
                        : isCropped ? "cropped"
                                    : "kept whole");
            cropped += isCropped;
            ++byShape;
            cut += isCut;
        } catch (const io::Failure& failure) {
            std::printf("%s: %s\n", qPrintable(file.path), failure.what());
        }
    std::printf("%d photos: %d with the shapes of prints, %d cropped, %d cut up; %.1f ms a photo to look\n",
                count, byShape, cropped, cut, 1000.0 * double(searching) / CLOCKS_PER_SEC / count);
}

}  // namespace
}  // namespace likeness::bench

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString mode = arguments.value(2);
    if (arguments.size() < (mode == "whole" || mode == "albums" ? 4 : 6))
        throw std::invalid_argument(
            "usage: bench_prints MODELS (pages|outlines COUNT FIRST_SEED PHOTO... | whole|albums FOLDER)");
    likeness::analysis::Analyser analyser(arguments[1]);
    if (mode == "whole")
        likeness::bench::measureWholePhotos(analyser, arguments[3]);
    else if (mode == "albums")
        likeness::bench::measureAlbums(arguments[3]);
    else
        likeness::bench::measurePages(mode == "pages" ? &analyser : nullptr, arguments[3].toInt(),
                                      arguments[4].toInt(), arguments.mid(5));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
