#include "core/faces/resnet/yunet.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <stdexcept>

#include "core/faces/resnet/onnx_reader.h"

namespace likeness::resnet {
namespace {

constexpr int kFinestStride = 8, kCoarsestStride = 32;
constexpr int kPixelBytes = 4, kStemChannels = 16, kNeckChannels = 64;
constexpr std::array kBackboneChannels{16, 16, 32, 32, 64, 64, 64, 64, 64, 64, 64};
/// The channels of a head, in which the file's first three kinds of head lie side by side.
constexpr int kFaceness = 0, kBox = 1, kObjectness = 5, kHeadChannels = 6;
constexpr std::size_t kYunetConvolutions = 53;

void requireYunet(bool condition) {
    if (!condition) throw std::invalid_argument("This is not the expected YuNet.");
}

void requireShape(const Filters& filters, int inputs, int outputs, int size) {
    requireYunet(filters.inputs == inputs && filters.outputs == outputs && filters.size == size);
}

Yunet::Unit blankUnit(int inputs, int outputs) {
    using Values = std::vector<float>;
    return {inputs, outputs, Values(inputs * outputs), Values(outputs), Values(9 * outputs), Values(outputs)};
}

/// Fills the unit's outputs from `first` to `end` with the next two layers.
void takeLayers(const Filters*& layers, Yunet::Unit& unit, int first, int end) {
    const Filters& mixing = *layers++;
    const Filters& depthwise = *layers++;
    requireShape(mixing, unit.inputs, end - first, 1);
    requireShape(depthwise, 1, end - first, 3);
    for (int output = first, own = 0; output < end; ++output, ++own) {
        for (int input = 0; input < unit.inputs; ++input)
            unit.mixing[panelIndex(output, input, unit.inputs)] = mixing.weights[own * unit.inputs + input];
        for (int tap = 0; tap < 9; ++tap)
            unit.filters[tap * unit.outputs + output] = depthwise.weights[own * 9 + tap];
        unit.mixingBias[output] = mixing.bias[own];
        unit.bias[output] = depthwise.bias[own];
    }
}

Yunet::Unit takeUnit(const Filters*& layers, int inputs, int outputs) {
    Yunet::Unit unit = blankUnit(inputs, outputs);
    takeLayers(layers, unit, 0, outputs);
    return unit;
}

std::vector<int> multiplesOf(int step, int count) {
    std::vector<int> multiples(count);
    for (int i = 0; i < count; ++i) multiples[i] = i * step;
    return multiples;
}

/// Feature maps that are worked out as their rows are asked for: once each, from the top. A row is valid
/// until the next is asked for.
struct RowStream {
    int width, height;
    std::function<const float*(int y)> row;
};

/// The first convolution, which is 3x3 at stride 2.
RowStream stemOf(const Yunet::Picture& picture, const float* weights, const float* bias,
                 const Kernels& kernels) {
    const int width = Yunet::paddedSide(picture.width) / 2, pitch = (2 * width + 1) * kPixelBytes;
    return {width, Yunet::paddedSide(picture.height) / 2,
            [=, &kernels, input = std::vector<float>(3 * pitch),
             output = std::vector<float>(width * kStemChannels), from = multiplesOf(2 * kPixelBytes, width),
             to = multiplesOf(kStemChannels, width)](int y) mutable {
                for (int line = 0, source = 2 * y - 1; line < 3; ++line, ++source) {
                    float* values = &input[line * pitch + kPixelBytes];
                    if (source >= 0 && source < picture.height)
                        std::copy_n(picture.pixels + source * picture.pitch, picture.width * kPixelBytes,
                                    values);
                    else
                        std::fill_n(values, picture.width * kPixelBytes, 0.0f);
                }
                kernels.multiply({input.data(), from, 3, 3 * kPixelBytes, pitch, weights, bias, kStemChannels,
                                  output.data(), to});
                for (float& value : output) value = value > 0 ? value : 0;
                return output.data();
            }};
}

RowStream through(const Yunet::Unit& unit, RowStream input, const Kernels& kernels) {
    const int width = input.width, height = input.height, pitch = (width + 2) * unit.outputs;
    return {width, height,
            [=, &unit, &kernels, input = std::move(input), mixed = std::vector<float>(3 * pitch),
             output = std::vector<float>(width * unit.outputs), from = multiplesOf(unit.inputs, width),
             to = multiplesOf(unit.outputs, width)](int y) mutable {
                // Three mixed rows take turns, each with a pixel of zeros at both ends.
                const auto mixedRow = [&](int line) { return &mixed[(line + 1) % 3 * pitch]; };
                for (int line = y == 0 ? 0 : y + 1; line <= y + 1; ++line) {
                    if (line == height)
                        std::fill_n(mixedRow(line), pitch, 0.0f);
                    else
                        kernels.multiply({input.row(line), from, 1, unit.inputs, 0, unit.mixing.data(),
                                          unit.mixingBias.data(), unit.outputs, mixedRow(line) + unit.outputs,
                                          to});
                }
                kernels.filterDepthwise({{mixedRow(y - 1), mixedRow(y), mixedRow(y + 1)},
                                         unit.filters.data(),
                                         unit.bias.data(),
                                         unit.outputs,
                                         width,
                                         unit.rectifies ? 0 : std::numeric_limits<float>::lowest(),
                                         output.data()});
                return output.data();
            }};
}

/// The greatest of each 2x2 window.
RowStream pooled(RowStream input, int channels) {
    const int width = input.width / 2, height = input.height / 2;
    return {width, height,
            [=, input = std::move(input), output = std::vector<float>(width * channels)](int y) mutable {
                std::ranges::fill(output, 0.0f);  // the input is rectified
                for (const int line : {2 * y, 2 * y + 1}) {
                    const float* pair = input.row(line);
                    for (float* pixel = output.data(); pixel != output.data() + output.size();
                         pixel += channels, pair += 2 * channels)
                        for (int c = 0; c < channels; ++c)
                            pixel[c] = std::max(pixel[c], std::max(pair[c], pair[c + channels]));
                }
                return output.data();
            }};
}

/// The maps of one stride, which are needed twice.
struct KeptMaps {
    explicit KeptMaps(const RowStream& stream) : width(stream.width), height(stream.height) {
        values.reserve(std::size_t{kNeckChannels} * width * height);
        for (int y = 0; y < height; ++y) {
            const float* row = stream.row(y);
            values.insert(values.end(), row, row + width * kNeckChannels);
        }
    }

    float* at(int y, int x) { return &values[(std::size_t{1} * y * width + x) * kNeckChannels]; }
    RowStream stream() {
        return {width, height, [this](int y) { return at(y, 0); }};
    }

    void addEnlarged(KeptMaps& coarser) {
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                std::transform(at(y, x), at(y, x) + kNeckChannels, coarser.at(y / 2, x / 2), at(y, x),
                               std::plus());
    }

    int width, height;
    std::vector<float> values;
};

/// Each cell proposes one box: its centre from the cell's corner, and its log size, in strides.
void propose(const RowStream& head, float stride, float leastScore, std::vector<Yunet::Proposal>& proposals) {
    const auto chance = [](float logit) { return 1 / (1 + std::exp(-logit)); };
    for (int y = 0; y < head.height; ++y) {
        const float* cell = head.row(y);
        for (int x = 0; x < head.width; ++x, cell += kPanel) {
            const float score = std::sqrt(chance(cell[kFaceness]) * chance(cell[kObjectness]));
            const float* box = cell + kBox;
            if (score >= leastScore)
                proposals.push_back({(float(x) + box[0]) * stride, (float(y) + box[1]) * stride,
                                     std::exp(box[2]) * stride, std::exp(box[3]) * stride, score});
        }
    }
}

}  // namespace

Yunet::Yunet(std::string_view file, const Kernels& kernels)
    : kernels_(kernels), stem_(kStemChannels * 9 * kPixelBytes) {
    const std::vector<Filters> all = readOnnxFilters(file);
    requireYunet(all.size() == kYunetConvolutions);
    const Filters& stem = all.front();
    requireShape(stem, 3, kStemChannels, 3);
    const float* weight = stem.weights.data();
    for (int output = 0; output < kStemChannels; ++output)
        for (int colour = 0; colour < 3; ++colour)
            for (int tap = 0; tap < 9; ++tap)
                stem_[panelIndex(output, tap * kPixelBytes + colour, 9 * kPixelBytes)] = *weight++;
    stemBias_ = stem.bias;

    const Filters* layers = &all[1];
    for (int inputs = kStemChannels; const int outputs : kBackboneChannels) {
        backbone_.push_back(takeUnit(layers, inputs, outputs));
        inputs = outputs;
    }
    for (auto unit = neck_.rbegin(); unit != neck_.rend(); ++unit)
        *unit = takeUnit(layers, kNeckChannels, kNeckChannels);
    heads_.fill(blankUnit(kNeckChannels, kPanel));
    for (const auto& [first, end] :
         {std::pair(kFaceness, kBox), {kBox, kObjectness}, {kObjectness, kHeadChannels}})
        for (Unit& head : heads_) takeLayers(layers, head, first, end);
    for (Unit& head : heads_) head.rectifies = false;
}

int Yunet::paddedSide(int side) {
    return std::max(2, (side + kCoarsestStride - 1) / kCoarsestStride) * kCoarsestStride;
}

std::vector<Yunet::Proposal> Yunet::operator()(const Picture& picture, float leastScore) const {
    auto unit = backbone_.begin();
    const auto stage = [&](RowStream stream, int units) {
        stream = pooled(std::move(stream), unit->inputs);
        while (units-- > 0) stream = through(*unit++, std::move(stream), kernels_);
        return stream;
    };
    RowStream first = through(*unit++, stemOf(picture, stem_.data(), stemBias_.data(), kernels_), kernels_);
    std::vector<KeptMaps> levels;
    levels.reserve(neck_.size());
    levels.emplace_back(stage(stage(std::move(first), 4), 2));
    while (levels.size() < neck_.size()) levels.emplace_back(stage(levels.back().stream(), 2));

    for (std::size_t level = levels.size(); level-- > 0;) {
        if (level + 1 < levels.size()) levels[level].addEnlarged(levels[level + 1]);
        levels[level] = KeptMaps(through(neck_[level], levels[level].stream(), kernels_));
    }
    std::vector<Proposal> proposals;
    for (std::size_t level = 0; level < levels.size(); ++level)
        propose(through(heads_[level], levels[level].stream(), kernels_), float(kFinestStride << level),
                leastScore, proposals);
    return proposals;
}

}  // namespace likeness::resnet
