// bench_face_search MODELS PORTRAIT...
// Counts the faces found in photos of one person each, and in hard scenes made from twenty of them.
#include <QCoreApplication>

#include <algorithm>
#include <cstdio>

#include "core/photos/decode.h"
#include "tests/core/faces/analysis/scenes.h"

namespace likeness::bench {
namespace {

class Tally {
public:
    explicit Tally(analysis::Analyser& analyser) : analyser_(analyser) {}

    /// A face that is not stood up rightly counts as missed.
    void add(const test::Scene& scene, int quarterTurns = 0) {
        analysis::Analysis result = test::analyseImage(analyser_, scene.image);
        others_ += static_cast<int>(result.faces.size()) - test::countFound(scene.faces, result);
        std::erase_if(result.faces, [&](const auto& face) { return face.quarterTurns != quarterTurns; });
        found_ += test::countFound(scene.faces, result);
        wanted_ += static_cast<int>(scene.faces.size());
    }

    void print(const QString& title) {
        std::printf("%-36s %3d of %3d, %d other boxes\n", qPrintable(title), found_, wanted_, others_);
        found_ = wanted_ = others_ = 0;
    }

private:
    analysis::Analyser& analyser_;
    int found_ = 0, wanted_ = 0, others_ = 0;
};

/// Analyses every photo, and returns an even sample of those with one face.
std::vector<test::Portrait> readPortraits(analysis::Analyser& analyser, const QStringList& paths) {
    constexpr int kSample = 20;
    std::vector<test::Portrait> sample;
    int withFace = 0, others = 0, turned = 0;
    for (int i = 0; i < paths.size(); ++i) {
        const std::vector<analysis::FoundFace> faces = analyser.analyse(paths[i]).faces;
        if (faces.empty()) continue;
        ++withFace;
        others += static_cast<int>(faces.size()) - 1;
        turned += faces.front().quarterTurns != 0 ? 1 : 0;
        if (faces.size() == 1 && std::ssize(sample) * paths.size() <= i * kSample)
            sample.push_back({photos::decode(paths[i], 0).image, faces.front().box});
    }
    std::printf("%-36s %3d of %3d, %d other boxes, %d turned\n", "as they are", withFace, int(paths.size()),
                others, turned);
    if (sample.empty()) throw std::invalid_argument("No photo has exactly one face.");
    return sample;
}

void countScenes(const QString& modelsFolder, const QStringList& paths) {
    analysis::Analyser analyser(modelsFolder);
    const std::vector<test::Portrait> portraits = readPortraits(analyser, paths);
    Tally tally(analyser);
    for (const test::Portrait& portrait : portraits)
        for (int turns = 1; turns < 4; ++turns) tally.add(test::lying(portrait, turns), turns);
    tally.print("on a side or upside down");
    for (const test::Portrait& portrait : portraits) tally.add(test::filledFrame(portrait, 2000));
    tally.print("filling the frame");
    for (const int height : {100, 60, 40, 30}) {
        tally.add(test::crowd(portraits, {4000, 3000}, {12, 9}, height));
        tally.print(QString("12 MP crowd, faces of %1 px").arg(height));
    }
    tally.add(test::crowd(portraits, {16320, 12240}, {12, 9}, 200));
    tally.print("200 MP crowd, faces of 200 px");
}

}  // namespace
}  // namespace likeness::bench

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3) throw std::invalid_argument("usage: bench_face_search MODELS PORTRAIT...");
    likeness::bench::countScenes(arguments[1], arguments.mid(2));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
