#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/photos/decode.h"
#include "core/photos/metadata.h"
#include "core/photos/tags/dates.h"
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

bool showOnePicture(const QString& rawPath, const QString& developedPath) {
    const auto small = [](const QString& path) {
        return decode(path, 4 * kComparedSide)
            .image.scaled(kComparedSide, kComparedSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage raw = small(rawPath);
    const std::vector<double> developed = brightnessPattern(small(developedPath));
    const std::vector<double> pattern = brightnessPattern(raw);
    return std::inner_product(pattern.begin(), pattern.end(), developed.begin(), 0.0) >= kLeastCorrelation;
}

}  // namespace

bool isSameShot(const QString& rawPath, const QString& developedPath) try {
    // A sidecar that corrects the date of one of them says nothing about the exposure.
    const TagSources raw{readEmbedded(rawPath), {}, {}, {}};
    const TagSources developed{readEmbedded(developedPath), {}, {}, {}};
    const bool haveCameras = !raw.camera().isEmpty() && !developed.camera().isEmpty();
    if (haveCameras && raw.camera().compare(developed.camera(), Qt::CaseInsensitive) == 0) {
        const QDateTime one = captureDate(raw, QDateTime());
        const QDateTime other = captureDate(developed, QDateTime());
        if (one.isValid() && other.isValid()) return std::abs(one.secsTo(other)) <= kMostSecondsBetweenFiles;
    } else if (haveCameras) {
        return false;
    }
    return showOnePicture(rawPath, developedPath);
} catch (const std::exception&) {
    return false;
}

}  // namespace likeness::photos
