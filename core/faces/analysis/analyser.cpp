#include "core/faces/analysis/analyser.h"

#include <opencv2/core/ocl.hpp>
#include <opencv2/core/utility.hpp>

#include <QBuffer>

#include <algorithm>
#include <cmath>

#include "core/common/io/failure.h"
#include "core/faces/models/model_files.h"
#include "core/faces/stages/boxes.h"
#include "core/faces/stages/describer.h"
#include "core/faces/stages/search.h"
#include "core/photos/crop.h"
#include "core/photos/decode.h"

namespace likeness::analysis {
namespace {

constexpr auto kYunet = "yunet-2023mar", kHaar = "haar-alt2";
constexpr auto kResnet = "dlib-resnet-v1-mirrored", kHog = "hog-288";

/// The network sees a face at about 110 pixels. Below this, it is worth decoding the photo again, larger.
constexpr float kLeastFaceSide = 64, kAmpleFaceSide = 110;
/// Nothing larger is asked for, so that a worker on each core fits in memory.
constexpr double kMostPixels = 20e6;
constexpr int kThumbnailSide = 160, kThumbnailQuality = 85;

std::string_view bytesOf(const QByteArray& content) {
    return {content.constData(), static_cast<std::size_t>(content.size())};
}

int longerSide(const QSize& size) {
    return std::max(size.width(), size.height());
}

/// The largest rendition of a photo that has been asked for so far.
class Renditions {
public:
    explicit Renditions(const QString& path) : path_(path), decoded_(photos::decode(path, kFirstSide)) {}

    const photos::Decoded& decoded() const { return decoded_; }
    cv::Size fullSize() const { return {decoded_.fullSize.width(), decoded_.fullSize.height()}; }

    /// Valid until a larger one is decoded.
    cv::Mat pixels() const {
        const QImage& image = decoded_.image;
        return {image.height(), image.width(), CV_8UC4, const_cast<uchar*>(image.constBits()),
                static_cast<std::size_t>(image.bytesPerLine())};
    }

    void enlarge(int leastSide) {
        const double pixels = double(decoded_.fullSize.width()) * decoded_.fullSize.height();
        const double mostScale = std::min(1.0, std::sqrt(kMostPixels / pixels));
        leastSide = std::min(leastSide, qRound(mostScale * longerSide(decoded_.fullSize)));
        if (leastSide <= std::max(asked_, longerSide(decoded_.image.size()))) return;
        decoded_ = photos::decode(path_, leastSide);
        asked_ = leastSide;
    }

    void sharpen(const faces::Detections& found) {
        const auto fullSide = static_cast<float>(longerSide(decoded_.fullSize));
        float smallest = fullSide;
        for (const faces::Detection& face : found) {
            const bool faint = face.score > 0 && face.score < faces::kSureScore;  // blurred, or turned away
            if (!faint) smallest = std::min(smallest, faces::longerSide(face.box));
        }
        const float share = smallest / fullSide;
        if (share * static_cast<float>(longerSide(decoded_.image.size())) < kLeastFaceSide)
            enlarge(static_cast<int>(std::min(fullSide, kAmpleFaceSide / share)));
    }

private:
    QString path_;
    photos::Decoded decoded_;
    int asked_ = kFirstSide;
};

/// Whole pixels inside the photo, and at least one, whatever the box.
cv::Rect inside(const cv::Rect2f& box, cv::Size size) {
    const auto place = [](float value, int least, int most) {
        return std::isnan(value) ? least : cvRound(std::clamp<double>(value, least, most));
    };
    const int left = place(box.x, 0, size.width - 1), top = place(box.y, 0, size.height - 1);
    return {cv::Point(left, top), cv::Point(place(box.x + box.width, left + 1, size.width),
                                            place(box.y + box.height, top + 1, size.height))};
}

/// Adds the known boxes that no detection overlaps, and returns each face's index among the known ones, or
/// -1.
std::vector<int> addKnown(faces::Detections& found, const std::vector<QRectF>& knownBoxes, cv::Size size) {
    std::vector<cv::Rect2f> known;
    for (const QRectF& given : knownBoxes) {
        const QRectF box = given.normalized();
        const cv::Rect2f unit(cv::Rect2d(box.x(), box.y(), box.width(), box.height()));
        known.emplace_back(inside(faces::scaled(unit, {1, 1}, size), size));
    }
    const int quarterTurns = found.empty() ? 0 : found.front().quarterTurns;
    const std::vector<int> matches = faces::match(known, found);
    std::vector<int> indices(found.size(), -1);
    for (int i = 0; i < std::ssize(known); ++i) {
        if (matches[i] >= 0) {
            indices[matches[i]] = i;
        } else {
            found.push_back({known[i], 0, quarterTurns});
            indices.push_back(i);
        }
    }
    return indices;
}

QByteArray thumbnailOf(const photos::Decoded& photo, const QRect& box, int quarterTurns) {
    QByteArray jpeg;
    QBuffer buffer(&jpeg);
    if (!photos::cutPortrait(photo, box, kThumbnailSide, quarterTurns)
             .save(&buffer, "JPEG", kThumbnailQuality))
        throw io::Failure(QObject::tr("Qt's JPEG plug-in is not installed."));
    return jpeg;
}

}  // namespace

Pipeline pipelineFor(const QString& modelsFolder) {
    const bool yunet = models::isPresent(modelsFolder, models::detectorModel());
    const bool resnet = models::isPresent(modelsFolder, models::landmarkModel()) &&
                        models::isPresent(modelsFolder, models::describerModel());
    const bool ages = resnet && models::stateOf(modelsFolder, models::ageModel()) == models::State::Ready;
    return {yunet ? kYunet : kHaar, resnet ? kResnet : kHog, resnet, int{yunet} + int{resnet}, ages};
}

struct Analyser::Parts {
    Pipeline pipeline;
    std::unique_ptr<faces::Detector> detector;
    std::unique_ptr<faces::Describer> describer;
};

Analyser::Analyser(const QString& modelsFolder) : parts_(std::make_unique<Parts>()) {
    cv::setNumThreads(0);
    cv::ocl::setUseOpenCL(false);
    const auto read = [&](const models::ModelFile& file) { return models::readModel(modelsFolder, file); };
    parts_->pipeline = pipelineFor(modelsFolder);
    parts_->detector = parts_->pipeline.detector == kYunet
                           ? faces::makeYunetDetector(bytesOf(read(models::detectorModel())))
                           : faces::makeHaarDetector();
    const QByteArray ageNetwork = parts_->pipeline.ages ? read(models::ageModel()) : QByteArray();
    parts_->describer =
        parts_->pipeline.describer == kResnet
            ? faces::makeResnetDescriber(bytesOf(read(models::landmarkModel())),
                                         bytesOf(read(models::describerModel())), bytesOf(ageNetwork))
            : faces::makeHogDescriber();
}

Analyser::~Analyser() = default;

const Pipeline& Analyser::pipeline() const {
    return parts_->pipeline;
}

Analysis Analyser::analyse(const QString& path, const std::vector<QRectF>& knownBoxes) {
    Renditions photo(path);
    const cv::Size size = photo.fullSize();
    Analysis analysis{photo.decoded().fullSize, faces::differenceHash(photo.pixels()), {}};

    const auto rendition = [&](int leastSide) {
        photo.enlarge(leastSide);
        return photo.pixels();
    };
    faces::Detections found = faces::findFaces(*parts_->detector, {size, rendition});
    const std::vector<int> known = addKnown(found, knownBoxes, size);

    photo.sharpen(found);
    const cv::Mat pixels = photo.pixels();
    std::vector<faces::Cutout> cutouts;
    cutouts.reserve(found.size());
    for (const faces::Detection& face : found)
        cutouts.push_back(
            faces::cutOut(pixels, faces::scaled(face.box, size, pixels.size()), face.quarterTurns));
    std::vector<faces::Description> descriptions = parts_->describer->describe(cutouts);

    for (std::size_t i = 0; i < found.size(); ++i) {
        const cv::Rect whole = inside(found[i].box, size);
        const QRect box(whole.x, whole.y, whole.width, whole.height);
        analysis.faces.push_back({box, found[i].score, std::move(descriptions[i].embedding),
                                  thumbnailOf(photo.decoded(), box, found[i].quarterTurns),
                                  found[i].quarterTurns, known[i], descriptions[i].age});
    }
    std::ranges::stable_sort(analysis.faces, {}, [](const FoundFace& face) { return face.box.center().x(); });
    return analysis;
}

}  // namespace likeness::analysis
