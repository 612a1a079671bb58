#include "core/photos/codecs/colour.h"

#include <QColorSpace>

#include <algorithm>
#include <array>
#include <span>

namespace likeness::photos {
namespace {

/// A curve for each channel, a matrix, and sRGB's curve, as table look-ups. Every iPhone photo needs
/// converting, and this takes a fraction of the time of Qt's floating-point path. The tables are sampled from
/// Qt's transforms.
class ColourTables {
public:
    explicit ColourTables(const QColorSpace& colours) {
        const QColorSpace linear = colours.withTransferFunction(QColorSpace::TransferFunction::Linear);
        const QColorTransform toLinear = colours.transformationToColorSpace(linear);
        const QColorTransform matrix = linear.transformationToColorSpace(QColorSpace::SRgbLinear);
        // Qt clips its results, so the matrix is measured by small steps away from grey.
        constexpr quint16 kGrey = 0x8000;
        constexpr quint16 kStep = 0x2000;
        const Channels grey = channelsOf(matrix.map(QRgba64::fromRgba64(kGrey, kGrey, kGrey, 0xFFFF)));
        for (int from = 0; from < 3; ++from) {
            const auto level = [&](int channel) { return quint16(channel == from ? kGrey + kStep : kGrey); };
            const Channels stepped =
                channelsOf(matrix.map(QRgba64::fromRgba64(level(0), level(1), level(2), 0xFFFF)));
            for (int value = 0; value < 256; ++value) {
                const int light = channelsOf(toLinear.map(QRgba64::fromRgba(value, value, value, 255)))[from];
                for (int to = 0; to < 3; ++to)
                    shares_[from][value][to] = int(qint64(light) * (stepped[to] - grey[to]) / kStep);
            }
        }
    }

    QRgb map(QRgb pixel) const {
        const Channels& red = shares_[0][qRed(pixel)];
        const Channels& green = shares_[1][qGreen(pixel)];
        const Channels& blue = shares_[2][qBlue(pixel)];
        const auto channel = [&](int to) {
            return curve_[std::clamp(red[to] + green[to] + blue[to], 0, 0xFFFF) >> kCoarse];
        };
        return qRgb(channel(0), channel(1), channel(2));
    }

private:
    static constexpr int kCoarse = 4;
    using Channels = std::array<int, 4>;
    using Curve = std::array<uchar, (0x10000 >> kCoarse)>;

    static Channels channelsOf(QRgba64 colour) { return {colour.red(), colour.green(), colour.blue(), 0}; }

    static Curve srgbCurve() {
        const QColorTransform encode =
            QColorSpace(QColorSpace::SRgbLinear).transformationToColorSpace(QColorSpace::SRgb);
        Curve curve{};
        for (std::size_t index = 0; index < curve.size(); ++index) {
            const auto light = quint16((2 * index + 1) << (kCoarse - 1));
            curve[index] = encode.map(QRgba64::fromRgba64(light, light, light, 0xFFFF)).green8();
        }
        return curve;
    }

    std::array<std::array<Channels, 256>, 3> shares_{};  // of each channel's value in the linear result
    Curve curve_ = srgbCurve();
};

template <typename Map>
bool agreesWith(const QColorTransform& exact, Map map) {
    constexpr std::array kProbes{0xFFC85050U, 0xFF78C878U, 0xFF5050C8U, 0xFF808080U, 0xFF202020U};
    return std::ranges::all_of(kProbes, [&](QRgb probe) {
        const QRgb one = exact.map(probe);
        const QRgb other = map(probe);
        return std::abs(qRed(one) - qRed(other)) <= 2 && std::abs(qGreen(one) - qGreen(other)) <= 2 &&
               std::abs(qBlue(one) - qBlue(other)) <= 2;
    });
}

}  // namespace

void convertToSrgb(QImage& image, const QColorSpace& colours) {
    if (!colours.isValid()) return;
    const QColorTransform exact = colours.transformationToColorSpace(QColorSpace::SRgb);
    // Files describe sRGB itself in many ways.
    if (agreesWith(exact, std::identity())) return;

    const ColourTables tables(colours);
    const auto map = [&](QRgb pixel) { return tables.map(pixel); };
    if (!agreesWith(exact, map)) return image.applyColorTransform(exact);  // not a matrix profile
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4);
    std::ranges::transform(pixels, pixels.begin(), map);
}

}  // namespace likeness::photos
