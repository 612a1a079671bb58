#include "core/faces/analysis/analyser.h"

#include <opencv2/core/ocl.hpp>
#include <opencv2/core/utility.hpp>

#include <QDir>
#include <QLineF>

#include <algorithm>

#include "core/common/io/files.h"
#include "core/faces/analysis/photo_analyser.h"
#include "core/faces/models/model_files.h"
#include "core/photos/prints/find_prints.h"

namespace likeness::analysis {
namespace {

constexpr auto kYunet = "yunet-2023mar", kHaar = "haar-alt2";
constexpr auto kResnet = "dlib-resnet-v1-mirrored", kHog = "hog-288";

std::string_view bytesOf(const QByteArray& content) {
    return {content.constData(), static_cast<std::size_t>(content.size())};
}

std::unique_ptr<PhotoAnalyser> loadPipeline(const Pipeline& pipeline, const QString& modelsFolder) {
    const auto read = [&](const models::ModelFile& file) { return models::readModel(modelsFolder, file); };
    auto detector = pipeline.detector == kYunet
                        ? faces::makeYunetDetector(bytesOf(read(models::detectorModel())))
                        : faces::makeHaarDetector();
    // pipelineFor() has checked this one.
    const QByteArray ageNetwork = pipeline.ages
                                      ? io::readFile(QDir(modelsFolder).filePath(models::ageModel().name),
                                                     models::mostBytes(models::ageModel()))
                                      : QByteArray();
    auto describer =
        pipeline.describer == kResnet
            ? faces::makeResnetDescriber(bytesOf(read(models::landmarkModel())),
                                         bytesOf(read(models::describerModel())), bytesOf(ageNetwork))
            : faces::makeHogDescriber();
    return std::make_unique<PhotoAnalyser>(std::move(detector), std::move(describer));
}

bool liesOn(const QPolygonF& print, const QPointF& place) {
    return print.isEmpty() || print.containsPoint(place, Qt::OddEvenFill);
}

/// The print that holds the place, or else the nearest.
std::size_t indexOfPrintAt(const std::vector<QPolygonF>& prints, const QPointF& place) {
    return std::ranges::min_element(prints, {},
                                    [&](const QPolygonF& print) {
                                        return std::pair(
                                            !liesOn(print, place),
                                            QLineF(print.boundingRect().center(), place).length());
                                    }) -
           prints.begin();
}

/// Someone who stands beside the pictures on a wall makes it a photo of a room. This also keeps a page whole
/// where one of its prints was missed, so that no face is lost.
bool hasFaceOffThePrints(const std::vector<QPolygonF>& prints, const faces::Detections& found, cv::Size size,
                         const std::vector<QRectF>& knownBoxes) {
    const auto isOff = [&](const QPointF& place) {
        return !liesOn(prints[indexOfPrintAt(prints, place)], place);
    };
    return std::ranges::any_of(knownBoxes, isOff, &QRectF::center) ||
           std::ranges::any_of(found, [&](const faces::Detection& face) {
               const cv::Point2f centre = (face.box.tl() + face.box.br()) / 2;
               return face.score >= faces::kSureScore &&
                      isOff({centre.x / float(size.width), centre.y / float(size.height)});
           });
}

/// Some of a page's known boxes, and their indices among all of them.
struct KnownBoxes {
    std::vector<QRectF> boxes;
    std::vector<int> indices;

    Analysis renumbered(Analysis analysis) const {
        for (FoundFace& face : analysis.faces)
            if (face.known >= 0) face.known = indices[face.known];
        return analysis;
    }
};

std::vector<Analysis> analysePrints(PhotoAnalyser& analyser, PageRenditions& page,
                                    const std::vector<QPolygonF>& prints,
                                    const std::vector<QRectF>& knownBoxes, bool standUp) {
    std::vector<KnownBoxes> on(prints.size()), beside(prints.size());
    for (int i = 0; i < std::ssize(knownBoxes); ++i) {
        const std::size_t print = indexOfPrintAt(prints, knownBoxes[i].center());
        KnownBoxes& known = (liesOn(prints[print], knownBoxes[i].center()) ? on : beside)[print];
        known.boxes.push_back(knownBoxes[i]);
        known.indices.push_back(i);
    }
    std::vector<Analysis> analyses;
    for (std::size_t i = 0; i < prints.size(); ++i) {
        Renditions print(page, prints[i]);
        analyses.push_back(
            on[i].renumbered(analyser.describe(print, analyser.detect(print), on[i].boxes, standUp)));
        if (beside[i].boxes.empty()) continue;
        Renditions whole(page, {});
        Analysis leftOut = beside[i].renumbered(analyser.describe(whole, {}, beside[i].boxes));
        std::ranges::move(leftOut.faces, std::back_inserter(analyses.back().faces));
    }
    return analyses;
}

}  // namespace

Pipeline pipelineFor(const QString& modelsFolder) {
    const bool yunet = models::isPresent(modelsFolder, models::detectorModel());
    const bool resnet = models::isPresent(modelsFolder, models::landmarkModel()) &&
                        models::isPresent(modelsFolder, models::describerModel());
    const bool ages = resnet && models::stateOf(modelsFolder, models::ageModel()) == models::State::Ready;
    return {yunet ? kYunet : kHaar, resnet ? kResnet : kHog, resnet, int{yunet} + int{resnet}, ages};
}

Analyser::Analyser(const QString& modelsFolder) : pipeline_(pipelineFor(modelsFolder)) {
    cv::setNumThreads(0);
    cv::ocl::setUseOpenCL(false);
    analyser_ = loadPipeline(pipeline_, modelsFolder);
}

Analyser::~Analyser() = default;

Analysis Analyser::analyse(const QString& path, const std::vector<QRectF>& knownBoxes,
                           const photos::Part& part) {
    return std::move(analysePage(path, part.page, knownBoxes, {part.corners}).front());
}

std::vector<Analysis> Analyser::analysePage(const QString& path, int page,
                                            const std::vector<QRectF>& knownBoxes,
                                            const std::vector<QPolygonF>& prints) {
    PageRenditions renditions(path, page);
    if (!prints.empty()) return analysePrints(*analyser_, renditions, prints, knownBoxes, false);

    const auto [seen, unsure] = photos::findPrints(renditions.decoded().image, photos::originOf(path));
    Renditions whole(renditions, {});
    const faces::Detections found = analyser_->detect(whole);
    if (!seen.empty() && !hasFaceOffThePrints(seen, found, whole.fullSize(), knownBoxes)) {
        std::vector<Analysis> analyses = analysePrints(*analyser_, renditions, seen, knownBoxes, true);
        if (!unsure) return analyses;
        std::vector<QPolygonF> doubtful(analyses.size());
        std::ranges::transform(analyses, doubtful.begin(),
                               [](const Analysis& print) { return print.part.corners; });
        // A face shows that doubtful rectangles are prints, and not windows or tiles.
        if (std::ranges::all_of(analyses, [](const Analysis& print) { return print.faces.empty(); }))
            analyses = {analyser_->describe(whole, found, knownBoxes)};
        for (Analysis& each : analyses) each.doubtfulPrints = doubtful;
        return analyses;
    }
    return {analyser_->describe(whole, found, knownBoxes)};
}

}  // namespace likeness::analysis
