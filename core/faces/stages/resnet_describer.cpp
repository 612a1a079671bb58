#include "core/faces/stages/aligner.h"
#include "core/faces/stages/describer.h"

namespace likeness::faces {
namespace {

/// In a larger group, describing is the main cost of the scan.
constexpr std::size_t kMostMirrored = 3;

class ResnetDescriber : public Describer {
public:
    ResnetDescriber(std::string_view landmarks, std::string_view network)
        : align_(landmarks), network_(network) {}

    std::vector<Embedding> describe(std::span<const Cutout> faces) const override {
        const std::size_t views = faces.size() <= kMostMirrored ? 2 : 1;
        std::vector<resnet::Chip> chips;
        chips.reserve(views * faces.size());
        for (const Cutout& face : faces) {
            chips.push_back(align_(face));
            if (views == 2) chips.push_back(mirrored(chips.back()));
        }
        const std::vector<resnet::Embedding> outputs = network_(chips);
        std::vector<Embedding> means(faces.size(), Embedding(resnet::kDimensions));
        for (std::size_t i = 0; i < outputs.size(); ++i)
            for (int d = 0; d < resnet::kDimensions; ++d)
                means[i / views][d] += outputs[i][d] / static_cast<float>(views);
        return means;
    }

private:
    Aligner align_;
    resnet::Network network_;
};

}  // namespace

std::unique_ptr<Describer> makeResnetDescriber(std::string_view landmarks, std::string_view network) {
    return std::make_unique<ResnetDescriber>(landmarks, network);
}

}  // namespace likeness::faces
