#include "core/faces/analysis/sharpness.h"

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include <QImage>

#include <cmath>

namespace likeness::analysis {

std::optional<float> sharpnessOf(const QByteArray& thumbnail) {
    constexpr int kPortraitSide = 160, kFaceSide = 96, kMargin = (kPortraitSide - kFaceSide) / 2;
    const QImage portrait = QImage::fromData(thumbnail, "JPEG");
    if (portrait.isNull()) return std::nullopt;
    QImage grey = portrait.scaled(kPortraitSide, kPortraitSide).convertToFormat(QImage::Format_Grayscale8);
    cv::Mat face;
    cv::Mat(kPortraitSide, kPortraitSide, CV_8U, grey.bits(),
            grey.bytesPerLine())(cv::Rect(kMargin, kMargin, kFaceSide, kFaceSide))
        .convertTo(face, CV_32F);
    cv::Mat window;
    cv::createHanningWindow(window, face.size(), CV_32F);
    cv::Mat spectrum;
    cv::dct((face - cv::mean(face)).mul(window), spectrum);

    // The mean log amplitude of half octaves, from the first one's cycles across the face.
    const auto contrastOf = [&](double cycles, int bands) {
        double sum = 0;
        for (int band = 0; band < bands; ++band, cycles *= std::sqrt(2)) {
            double energy = 1;
            const int reach = std::min(kFaceSide, static_cast<int>(3 * cycles));
            for (int y = 0; y < reach; ++y)
                for (int x = 0; x < reach; ++x)
                    if (const double square = (x * x + y * y) / (4 * cycles * cycles);
                        square >= 1 && square < 2)
                        energy += std::pow(spectrum.at<float>(y, x), 2);
            sum += std::log(energy) / 2;
        }
        return sum / bands;
    };
    return static_cast<float>(contrastOf(8 * std::sqrt(2), 2) - contrastOf(2, 3));
}

}  // namespace likeness::analysis
