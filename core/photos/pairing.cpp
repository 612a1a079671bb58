#include <QFile>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/common/io/system.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/metadata.h"
#include "core/photos/orientation.h"
#include "core/photos/tags/clocks.h"
#include "core/photos/tags/sources.h"

namespace likeness::photos {
namespace {

constexpr int kComparedSide = 16;
/// Developing changes the tones and keeps the layout.
constexpr double kLeastCorrelation = 0.9;
constexpr int kMostSecondsBetweenFiles = 2;

/// The picture's coarse brightness, with mean 0 and length 1.
std::vector<double> brightnessPattern(const QImage& small) {
    std::vector<double> values;
    values.reserve(std::size_t(kComparedSide) * kComparedSide);
    for (int y = 0; y < kComparedSide; ++y)
        for (int x = 0; x < kComparedSide; ++x) values.push_back(qGray(small.pixel(x, y)));
    const double mean = std::reduce(values.begin(), values.end()) / double(values.size());
    for (double& value : values) value -= mean;
    const double length = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
    for (double& value : values) value /= std::max(length, 1.0);
    return values;
}

/// As it is stored. decode() would ask which sidecar is the photo's, and that may be the question here.
QImage smallPicture(const QString& path) {
    const auto file = io::openFile(path);
    const bool isRaw = kindOf(fileNameOf(path)) == FileKind::Raw && containerOf(*file) != Container::Jpeg;
    const Stored stored =
        isRaw ? decodeRaw(path, *file, 4 * kComparedSide) : decodeByContent(*file, 4 * kComparedSide, 0);
    return stored.image.scaled(kComparedSide, kComparedSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

bool showOnePicture(const QString& rawPath, const QString& developedPath, bool mayBeTurned) {
    const QImage raw = smallPicture(rawPath);
    const std::vector<double> developed = brightnessPattern(smallPicture(developedPath));
    // Developing stands the pixels up.
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int quarterTurns) {
        if (quarterTurns > 0 && !mayBeTurned) return false;
        const std::vector<double> turned =
            brightnessPattern(orientedImage(raw, orientationOf(quarterTurns, false)));
        return std::inner_product(turned.begin(), turned.end(), developed.begin(), 0.0) >= kLeastCorrelation;
    });
}

/// A companion's own tags are never read, so one that somebody has named or captioned stays a photo.
bool addsNothingTo(const Metadata& copy, const Metadata& original) {
    const auto addsNothing = [&](auto field) {
        return copy.*field == Metadata().*field || copy.*field == original.*field;
    };
    return addsNothing(&Metadata::regions) && addsNothing(&Metadata::caption) &&
           addsNothing(&Metadata::personTags) && addsNothing(&Metadata::keywords) &&
           addsNothing(&Metadata::place) && addsNothing(&Metadata::taken);
}

}  // namespace

bool isSameShot(const QString& rawPath, const QString& developedPath) try {
    // A sidecar that corrects the date of one of them says nothing about the exposure.
    const TagSources raw = readOwnTags(rawPath);
    const TagSources developed = readOwnTags(developedPath);
    const QString rawModel = raw.embedded.tags.value("Model");
    const QString developedModel = developed.embedded.tags.value("Model");
    if (!rawModel.isEmpty() && !developedModel.isEmpty()) {
        if (rawModel.compare(developedModel, Qt::CaseInsensitive) != 0) return false;
        const QDateTime one = captureOf(raw).taken.first;
        const QDateTime other = captureOf(developed).taken.first;
        if (one.isValid() && other.isValid()) {
            const qint64 apart = std::abs(one.secsTo(other));
            // Within a day, somebody may have mended the zone in one of the two.
            if (apart > kWidestZoneSeconds) return false;
            const bool shareAStem = stemOf(rawPath).compare(stemOf(developedPath), Qt::CaseInsensitive) == 0;
            if (apart <= kMostSecondsBetweenFiles && shareAStem) return true;
        }
    }
    return showOnePicture(rawPath, developedPath, true);
} catch (const std::exception&) {
    return false;
}

bool isCorrectedCopy(const QString& path, const QString& originalPath) try {
    return addsNothingTo(readMetadata(path), readMetadata(originalPath)) &&
           showOnePicture(path, originalPath, false);
} catch (const std::exception&) {
    return false;
}

}  // namespace likeness::photos
