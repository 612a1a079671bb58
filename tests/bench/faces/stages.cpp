// bench_faces MODELS PHOTO...
// Times the analyser and its stages on one thread, beside the floor and the plain pipeline.
#include <opencv2/imgproc.hpp>

#include <QCoreApplication>
#include <QDir>

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "core/faces/analysis/analyser.h"
#include "core/faces/models/model_files.h"
#include "core/faces/stages/aligner.h"
#include "core/faces/stages/boxes.h"
#include "core/faces/stages/search.h"
#include "core/photos/decode.h"
#include "tests/bench/faces/dlib_network.h"
#include "tests/core/faces/resnet/test_chip.h"
#include "tests/core/faces/stages/opencv_yunet.h"

namespace likeness::bench {
namespace {

/// Processor time, added up under names in the order of their first use.
class Clocks {
public:
    template <class Work>
    auto operator()(const std::string& name, Work work) {
        const std::clock_t start = std::clock();
        auto result = work();
        auto row = std::ranges::find(rows_, name, &Row::name);
        if (row == rows_.end()) row = rows_.insert(row, {name});
        row->ms += 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
        return result;
    }

    void print(const char* title, qsizetype count) const {
        double total = 0;
        for (const Row& row : rows_) total += row.ms;
        std::printf("%-28s %7.1f ms\n", title, total / double(count));
        if (rows_.size() > 1)
            for (const Row& row : rows_)
                std::printf("  %-26s %7.1f\n", row.name.c_str(), row.ms / double(count));
    }

private:
    struct Row {
        std::string name;
        double ms = 0;
    };
    std::vector<Row> rows_;
};

cv::Mat pixelsOf(QImage& image) {
    return {image.height(), image.width(), CV_8UC4, image.bits(),
            static_cast<std::size_t>(image.bytesPerLine())};
}

class Stages {
public:
    explicit Stages(const QString& folder)
        : detector_(faces::makeYunetDetector(read(folder, models::detectorModel()))),
          opencv_(read(folder, models::detectorModel())),
          align_(read(folder, models::landmarkModel())),
          network_(resnet::faceArchitecture(), read(folder, models::describerModel())),
          dlib_(loadDlibNetwork(QDir(folder).filePath(models::describerModel().name).toStdString())) {}

    /// A full-size decode, one pass at 640 pixels, and dlib's own network; then the two networks alone.
    void runPlain(const QString& path) {
        QImage image = plain_("decode at full size", [&] { return photos::decode(path, 0).image; });
        const cv::Mat pixels = pixelsOf(image);
        const double scale = std::min(1.0, 640.0 / std::max(pixels.cols, pixels.rows));
        const cv::Mat small = plain_("shrink", [&] {
            cv::Mat result;
            cv::resize(pixels, result, {}, scale, scale, cv::INTER_AREA);
            return result;
        });
        std::vector<resnet::Chip> chips;
        std::vector<resnet::Output> reference;
        plain_("detect with OpenCV", [&] { return opencv_(small); });
        for (const faces::Detection& face :
             floor_("YuNet, one pass", [&] { return detector_->detect(small); })) {
            if (face.score < faces::kFaceScore) continue;
            const faces::Cutout whole =
                faces::cutOut(pixels, faces::scaled(face.box, small.size(), pixels.size()), 0);
            chips.push_back(plain_("align", [&] { return align(whole); }));
            reference.push_back(plain_("describe with dlib", [&] { return dlib_(chips.back()); }));
        }

        const auto ours = floor_("ResNet, once a face", [&] { return network_(chips); });
        for (std::size_t i = 0; i < ours.size(); ++i)
            for (std::size_t d = 0; d < ours[i].size(); ++d)
                difference_ = std::max(difference_, std::abs(ours[i][d] - reference[i][d]));
    }

    /// The analyser's main steps, each by itself.
    void runParts(const QString& path) {
        QImage image =
            parts_("decode reduced", [&] { return photos::decode(path, analysis::kFirstSide).image; });
        const cv::Mat pixels = pixelsOf(image);
        const faces::Photo photo{pixels.size(), [&](int) { return cv::Mat(pixels); }};
        for (const faces::Detection& face :
             parts_("search", [&] { return faces::findFaces(*detector_, photo); }))
            parts_("align", [&] { return align(faces::cutOut(pixels, face.box, face.quarterTurns)); });
    }

    void print(qsizetype photos) const {
        parts_.print("of which, before the ResNet", photos);
        floor_.print("floor", photos);
        plain_.print("plain pipeline", photos);
        std::printf("largest difference from dlib's values: %.1e\n", difference_);
        std::printf("dlib's first values for the tests' chip:");
        const resnet::Output reference = dlib_(test::ringsChip());
        for (int d = 0; d < 12; ++d) std::printf(" %.6f", reference[d]);
        std::printf("\n");
    }

private:
    resnet::Chip align(const faces::Cutout& face) const {
        return align_(face, {&resnet::faceArchitecture(), 1}).front();
    }

    static std::string read(const QString& folder, const models::ModelFile& file) {
        return models::readModel(folder, file).toStdString();
    }

    std::unique_ptr<faces::Detector> detector_;
    test::OpencvYunet opencv_;
    faces::Aligner align_;
    resnet::Network network_;
    std::function<resnet::Output(const resnet::Chip&)> dlib_;
    Clocks parts_, floor_, plain_;
    float difference_ = 0;
};

void timeStages(const QString& folder, const QStringList& paths) {
    Clocks loading, analysing;
    const auto analyser = loading("", [&] { return std::make_unique<analysis::Analyser>(folder); });
    Stages stages(folder);
    std::size_t found = 0;
    for (const QString& path : paths) {
        found += analysing("", [&] { return analyser->analyse(path); }).faces.size();
        stages.runParts(path);
        stages.runPlain(path);
    }
    loading.print("loading the models", 1);
    std::printf("%d photos, %zu faces; for one photo:\n", int(paths.size()), found);
    analysing.print("analyser", paths.size());
    stages.print(paths.size());
}

}  // namespace
}  // namespace likeness::bench

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3) throw std::invalid_argument("usage: bench_faces MODELS PHOTO...");
    likeness::bench::timeStages(arguments[1], arguments.mid(2));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
