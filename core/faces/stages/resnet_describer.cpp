#include <algorithm>
#include <cmath>

#include "core/faces/stages/aligner.h"
#include "core/faces/stages/describer.h"

namespace likeness::faces {
namespace {

/// In a larger group, describing is the main cost of the scan.
constexpr std::size_t kMostMirrored = 3;

class ResnetDescriber : public Describer {
public:
    ResnetDescriber(std::string_view landmarks, std::string_view network, std::string_view ageNetwork)
        : align_(landmarks), network_(architectures_.front(), network) {
        if (!ageNetwork.empty())
            ageNetwork_.emplace(architectures_.emplace_back(resnet::ageArchitecture()), ageNetwork);
    }

    std::vector<Description> describe(std::span<const Cutout> faces) const override {
        const std::size_t views = faces.size() <= kMostMirrored ? 2 : 1;
        std::vector<Description> descriptions(faces.size());
        std::vector<resnet::Chip> chips, ageChips;
        for (const Cutout& face : faces) {
            const std::vector<resnet::Chip> aligned = align_(face, architectures_);
            chips.push_back(aligned.front());
            if (views == 2) chips.push_back(mirrored(aligned.front()));
            if (ageNetwork_) ageChips.push_back(aligned.back());  // its mirror image adds nothing to an age
        }
        const std::vector<resnet::Output> outputs = network_(chips);
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            Embedding& mean = descriptions[i / views].embedding;
            mean.resize(outputs[i].size());
            for (std::size_t d = 0; d < mean.size(); ++d)
                mean[d] += outputs[i][d] / static_cast<float>(views);
        }
        if (ageNetwork_) {
            const std::vector<resnet::Output> logits = (*ageNetwork_)(ageChips);
            for (std::size_t i = 0; i < logits.size(); ++i) descriptions[i].age = ageFromLogits(logits[i]);
        }
        return descriptions;
    }

private:
    std::vector<resnet::Architecture> architectures_{resnet::faceArchitecture()};
    Aligner align_;
    resnet::Network network_;
    std::optional<resnet::Network> ageNetwork_;
};

}  // namespace

std::unique_ptr<Describer> makeResnetDescriber(std::string_view landmarks, std::string_view network,
                                               std::string_view ageNetwork) {
    return std::make_unique<ResnetDescriber>(landmarks, network, ageNetwork);
}

float ageFromLogits(std::span<const float> logits) {
    constexpr double kOffset = 2;  // keeps the logarithm of a newborn's age finite
    const float greatest = std::ranges::max(logits);
    double total = 0, sumOfLogs = 0;
    for (std::size_t age = 0; age < logits.size(); ++age) {
        const double weight = std::exp(logits[age] - greatest);
        total += weight;
        sumOfLogs += weight * std::log(double(age) + kOffset);
    }
    return static_cast<float>(std::max(0.0, std::exp(sumOfLogs / total) - kOffset));
}

}  // namespace likeness::faces
