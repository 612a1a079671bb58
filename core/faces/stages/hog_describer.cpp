#include <opencv2/imgproc.hpp>

#include "core/faces/stages/describer.h"
#include "core/faces/stages/objdetect.h"

namespace likeness::faces {
namespace {

constexpr int kCropSide = 64, kCellSide = 8, kCells = kCropSide / kCellSide, kBins = 9;

cv::Mat greyCrop(const Cutout& face) {
    const cv::Rect area =
        cv::Rect(face.box.tl(), face.box.br() + cv::Point2f(0.5f, 0.5f)) & cv::Rect({}, face.image.size());
    cv::Mat grey, crop;
    cv::cvtColor(area.empty() ? face.image : face.image(area), grey, cv::COLOR_BGRA2GRAY);
    cv::resize(grey, crop, {kCropSide, kCropSide}, 0, 0, cv::INTER_AREA);
    return crop;
}

class HogDescriber : public Describer {
public:
    std::vector<Description> describe(std::span<const Cutout> faces) const override {
        std::vector<Description> descriptions;
        for (const Cutout& face : faces) {
            // With the mirror image added the two halves are alike, so the left one says it all.
            Embedding cells(kCells / 2 * kCells * kBins);
            cv::Mat crop = greyCrop(face);
            addLeftHalf(crop, cells);
            cv::flip(crop, crop, 1);
            addLeftHalf(crop, cells);
            if (cv::norm(cells) == 0) cells.assign(cells.size(), 1);  // a blank still needs a direction
            cv::normalize(cells, cells);
            descriptions.push_back({std::move(cells), std::nullopt});
        }
        return descriptions;
    }

private:
    /// OpenCV gives a cell once for each block of 2x2 that it is in, column by column. This adds their mean.
    void addLeftHalf(const cv::Mat& crop, Embedding& cells) const {
        constexpr int kBlocks = kCells - 1;
        const auto blocksAround = [](int cell) { return cell == 0 || cell == kCells - 1 ? 1 : 2; };
        std::vector<float> values;
        hog_.compute(crop, values);
        for (int block = 0; block < kBlocks * kBlocks; ++block) {
            for (int corner = 0; corner < 4; ++corner) {
                const int x = block / kBlocks + corner / 2, y = block % kBlocks + corner % 2;
                if (x >= kCells / 2) continue;
                const auto copies = static_cast<float>(blocksAround(x) * blocksAround(y));
                for (int bin = 0; bin < kBins; ++bin)
                    cells[(x * kCells + y) * kBins + bin] +=
                        values[(block * 4 + corner) * kBins + bin] / copies;
            }
        }
    }

    cv::HOGDescriptor hog_{{kCropSide, kCropSide},
                           {2 * kCellSide, 2 * kCellSide},
                           {kCellSide, kCellSide},
                           {kCellSide, kCellSide},
                           kBins};
};

}  // namespace

std::unique_ptr<Describer> makeHogDescriber() {
    return std::make_unique<HogDescriber>();
}

}  // namespace likeness::faces
