#include "core/photos/restore.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

// A print's three dyes fade each at its own pace, and its paper yellows. So each channel is stretched between
// its own darkest and lightest values, and bent until what is nearly grey is greyer.
namespace likeness::photos {
namespace {

/// Red, green and blue, from 0 to 1.
using Tones = std::array<double, 3>;

double lightnessOf(const Tones& tones) {
    return 0.299 * tones[0] + 0.587 * tones[1] + 0.114 * tones[2];
}

double spreadOf(const Tones& tones) {
    return std::ranges::max(tones) - std::ranges::min(tones);
}

/// An even sample without the rim, where a print's white border or the album's black page would be.
std::vector<Tones> sampledTones(const QImage& image) {
    constexpr int kSamplesAcross = 128, kRimsAcross = 16;
    const QSize rim(image.width() / kRimsAcross, image.height() / kRimsAcross);
    std::vector<Tones> samples;
    for (int y = rim.height(); y < image.height() - rim.height(); y += 1 + image.height() / kSamplesAcross) {
        for (int x = rim.width(); x < image.width() - rim.width(); x += 1 + image.width() / kSamplesAcross) {
            const QRgb pixel = image.pixel(x, y);
            samples.push_back({qRed(pixel) / 255.0, qGreen(pixel) / 255.0, qBlue(pixel) / 255.0});
        }
    }
    return samples;
}

template <class Measure>
double quantileOf(const std::vector<Tones>& samples, double share, Measure measure) {
    std::vector<double> values(samples.size());
    std::ranges::transform(samples, values.begin(), measure);
    const auto nth = values.begin() + std::lround(share * double(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

/// The values that become black and white.
struct Levels {
    Tones black;
    Tones white;

    double stretch(double value, int channel) const {
        return std::clamp((value - black[channel]) / (white[channel] - black[channel]), 0.0, 1.0);
    }
};

Levels levelsOf(const std::vector<Tones>& samples) {
    constexpr double kDust = 0.004;  // the share of specks and scratches at either end
    Levels levels{};
    auto& [black, white] = levels;
    for (int channel = 0; channel < 3; ++channel) {
        const auto value = [channel](const Tones& tones) { return tones[channel]; };
        black[channel] = quantileOf(samples, kDust, value);
        white[channel] = quantileOf(samples, 1 - kDust, value);
    }
    // The lightest thing in a portrait is often the face, which must become neither white nor grey. And a
    // sunset lacks blue without having faded.
    constexpr double kMostCast = 0.25, kShareCorrected = 0.7, kMostBlack = 0.45, kBlackCorrected = 0.9;
    const double darkest = std::ranges::min(black), lightest = std::ranges::max(white);
    for (int channel = 0; channel < 3; ++channel) {
        black[channel] = kBlackCorrected * std::min({black[channel], darkest + kMostCast, kMostBlack});
        white[channel] = std::lerp(1.0, std::max(white[channel], lightest - kMostCast), kShareCorrected);
    }
    // More than this would show mainly the grain.
    constexpr double kMostGain = 2.5;
    double widest = 0;
    for (int channel = 0; channel < 3; ++channel) widest = std::max(widest, white[channel] - black[channel]);
    for (double& value : white) value += std::max(0.0, 1 / kMostGain - widest);
    return levels;
}

/// The exponent that turns `from` into `to`, within what still looks natural.
double exponentFor(double from, double to) {
    constexpr double kLeast = 0.75, kNearEnd = 0.02;
    const auto logOf = [=](double value) { return std::log(std::clamp(value, kNearEnd, 1 - kNearEnd)); };
    return std::clamp(logOf(to) / logOf(from), kLeast, 1 / kLeast);
}

/// The mean colour of the middle tones that are nearly grey.
Tones greysOf(const std::vector<Tones>& samples) {
    constexpr double kNearlyGrey = 0.17, kPrior = 1e-3;
    Tones sum{kPrior / 2, kPrior / 2, kPrior / 2};
    double total = kPrior;
    for (const Tones& tones : samples) {
        const double lightness = lightnessOf(tones), colour = spreadOf(tones) / kNearlyGrey;
        const double weight = lightness * (1 - lightness) * std::exp(-colour * colour / 2);
        for (int channel = 0; channel < 3; ++channel) sum[channel] += weight * tones[channel];
        total += weight;
    }
    for (double& value : sum) value /= total;
    return sum;
}

Tones exponentsFor(std::vector<Tones> samples, const Levels& levels) {
    const double before = quantileOf(samples, 0.5, lightnessOf);
    for (Tones& tones : samples)
        for (int channel = 0; channel < 3; ++channel)
            tones[channel] = levels.stretch(tones[channel], channel);
    // The stretch may bring the picture's lightness towards the middle, but not take it further away.
    constexpr double kDarkMiddle = 0.42, kLightMiddle = 0.58;
    const double after = quantileOf(samples, 0.5, lightnessOf);
    const double lift =
        exponentFor(after, std::clamp(after, std::min(before, kDarkMiddle), std::max(before, kLightMiddle)));

    // Only where the ends show a cast is the colour of the greys taken for one, and skin looks like one too.
    constexpr double kClearCast = 0.2, kGreysCorrected = 0.35;
    const double cast = std::min(1.0, (spreadOf(levels.black) + spreadOf(levels.white)) / kClearCast);
    const Tones greys = greysOf(samples);
    Tones exponents{};
    for (int channel = 0; channel < 3; ++channel)
        exponents[channel] =
            lift * std::pow(exponentFor(greys[channel], lightnessOf(greys)), kGreysCorrected * cast);
    return exponents;
}

}  // namespace

QImage restored(QImage faded) {
    QImage image = std::move(faded).convertToFormat(QImage::Format_RGB32);
    if (image.isNull()) return image;
    const std::vector<Tones> samples = sampledTones(image);
    const Levels levels = levelsOf(samples);
    const Tones exponents = exponentsFor(samples, levels);
    std::array<std::array<int, 256>, 3> curves{};
    for (int channel = 0; channel < 3; ++channel)
        for (int value = 0; value < 256; ++value)
            curves[channel][value] =
                qRound(255 * std::pow(levels.stretch(value / 255.0, channel), exponents[channel]));
    for (int y = 0; y < image.height(); ++y)
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width()))
            pixel = qRgb(curves[0][qRed(pixel)], curves[1][qGreen(pixel)], curves[2][qBlue(pixel)]);
    return image;
}

}  // namespace likeness::photos
