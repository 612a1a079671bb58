// bench_ages MODELS FOLDER
// How well the analyser's ages fit FOLDER/truth.csv (photo,person,age), for the photos in FOLDER/photos.
#include <QCoreApplication>
#include <QDir>

#include <cmath>
#include <cstdio>
#include <map>

#include "core/common/io/files.h"
#include "core/faces/analysis/analyser.h"

namespace likeness::bench {
namespace {

struct Aged {
    double truth, estimate;
};

void measureAges(const QString& models, const QDir& folder) {
    analysis::Analyser analyser(models);
    if (!analyser.pipeline().ages) throw std::invalid_argument("The age model is missing.");
    std::map<QByteArray, std::vector<Aged>> people;
    for (const QByteArray& row :
         io::readFile(folder.filePath("truth.csv"), 1 << 24).trimmed().split('\n').mid(1)) {
        const QByteArrayList cells = row.trimmed().split(',');
        const auto faces = analyser.analyse(folder.filePath("photos/" + cells.value(0))).faces;
        const auto largest =
            std::ranges::max_element(faces, {}, [](const auto& face) { return face.box.width(); });
        if (largest != faces.end())
            people[cells.value(1)].push_back({cells.value(2).toDouble(), largest->age.value_or(0)});
    }
    double faces = 0, error = 0, pairs = 0, inOrder = 0, newestRight = 0;
    for (const auto& [person, ages] : people) {
        newestRight += std::ranges::max(ages, {}, &Aged::estimate).truth ==
                       std::ranges::max(ages, {}, &Aged::truth).truth;
        for (const Aged& a : ages) {
            ++faces;
            error += std::abs(a.estimate - a.truth);
            for (const Aged& b : ages) {
                pairs += a.truth < b.truth;
                inOrder += a.truth < b.truth && a.estimate < b.estimate;
            }
        }
    }
    std::printf(
        "%.0f faces: mean error %.2f years; %.1f%% of a person's pairs in order; newest right for %.0f of "
        "%zu\n",
        faces, error / faces, 100 * inOrder / pairs, newestRight, people.size());
}

}  // namespace
}  // namespace likeness::bench

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc != 3) throw std::invalid_argument("usage: bench_ages MODELS FOLDER");
    likeness::bench::measureAges(argv[1], QDir(argv[2]));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
