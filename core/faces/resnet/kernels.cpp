#include "core/faces/resnet/kernels.h"

#include <algorithm>
#include <cstring>

// Everything is inlined into the entry points at the end, whose instruction set it then takes on. Vectors are
// passed by reference, as their calling convention differs between instruction sets.
namespace likeness::resnet {
namespace {

using Four = float __attribute__((vector_size(16)));

template <class Vector>
constexpr int kWidth = sizeof(Vector) / sizeof(float);

template <class Vector>
[[gnu::always_inline]] inline void load(Vector& vector, const float* from) {
    Vector loaded;
    std::memcpy(&loaded, from, sizeof loaded);
    vector = loaded;
}

template <class Vector>
[[gnu::always_inline]] inline void store(const Vector& vector, float* to) {
    const Vector stored = vector;
    std::memcpy(to, &stored, sizeof stored);
}

/// Rows by two vectors of sums, which stay in registers. Past the last row, that row is repeated.
template <class Vector, int Rows>
[[gnu::always_inline]] inline void multiplyBlock(const Product& product, int firstRow, int column) {
    constexpr int width = kWidth<Vector>;
    const int lastRow = static_cast<int>(product.inputRows.size()) - 1;
    Vector leftBias{}, rightBias{};
    if (product.bias) {
        load(leftBias, product.bias + column);
        load(rightBias, product.bias + column + width);
    }
    Vector left[Rows], right[Rows];
    const float* rows[Rows];
    for (int r = 0; r < Rows; ++r) {
        left[r] = leftBias;
        right[r] = rightBias;
        rows[r] = product.input + product.inputRows[std::min(firstRow + r, lastRow)];
    }

    const long terms = product.runs * product.runLength;
    const float* weights = product.weights + column / kPanel * terms * kPanel + column % kPanel;
    const long toRight = width < kPanel ? width : terms * kPanel;  // in this panel, or in the next
    for (long run = 0; run < product.runs; ++run) {
        const long begin = run * product.runStride, end = begin + product.runLength;
        for (long i = begin; i < end; ++i, weights += kPanel) {
            Vector leftWeights, rightWeights;
            load(leftWeights, weights);
            load(rightWeights, weights + toRight);
            for (int r = 0; r < Rows; ++r) {
                left[r] += leftWeights * rows[r][i];
                right[r] += rightWeights * rows[r][i];
            }
        }
    }

    for (int r = 0; r < Rows; ++r) {
        float* sums = product.output + product.outputRows[std::min(firstRow + r, lastRow)] + column;
        store(left[r], sums);
        store(right[r], sums + width);
    }
}

template <class Vector>
[[gnu::always_inline]] inline void multiplyWith(const Product& product) {
    const int rows = static_cast<int>(product.inputRows.size());
    for (int column = 0; column < product.outputs; column += 2 * kWidth<Vector>) {
        // Six rows fill the registers; four at a time waste less on what is left over.
        int row = 0;
        for (; rows - row > 8 || rows - row == 6; row += 6) multiplyBlock<Vector, 6>(product, row, column);
        for (; row < rows; row += 4) multiplyBlock<Vector, 4>(product, row, column);
    }
}

/// The paper's B^T, in place.
template <class Vector>
[[gnu::always_inline]] inline void transformLine(Vector (&d)[kPatch]) {
    const Vector a = d[4] - 4.0f * d[2], b = d[3] - 4.0f * d[1];
    const Vector c = d[4] - d[2], e = 2.0f * (d[3] - d[1]);
    d[0] = 4.0f * d[0] - 5.0f * d[2] + d[4];
    d[5] = 4.0f * d[1] - 5.0f * d[3] + d[5];
    d[1] = a + b;
    d[2] = a - b;
    d[3] = c + e;
    d[4] = c - e;
}

/// The paper's A^T; the first four values are the result.
template <class Vector>
[[gnu::always_inline]] inline void untransformLine(Vector (&m)[kPatch]) {
    const Vector a = m[1] + m[2], b = m[1] - m[2], c = m[3] + m[4], e = m[3] - m[4];
    m[0] += a + c;
    m[1] = b + 2.0f * e;
    m[2] = a + 4.0f * c;
    m[3] = b + 8.0f * e + m[5];
}

template <class Vector>
[[gnu::always_inline]] inline void transformPatchWith(const float* pixels, long pitch, long channels,
                                                      float* cells) {
    for (int channel = 0; channel < channels; channel += kWidth<Vector>) {
        Vector halfway[kPatch][kPatch], line[kPatch];
        for (int x = 0; x < kPatch; ++x) {
            for (int y = 0; y < kPatch; ++y) load(line[y], pixels + y * pitch + x * channels + channel);
            transformLine(line);
            for (int y = 0; y < kPatch; ++y) halfway[y][x] = line[y];
        }
        for (int y = 0; y < kPatch; ++y) {
            for (int x = 0; x < kPatch; ++x) line[x] = halfway[y][x];
            transformLine(line);
            for (int x = 0; x < kPatch; ++x) store(line[x], cells + (y * kPatch + x) * channels + channel);
        }
    }
}

template <class Vector>
[[gnu::always_inline]] inline void untransformTileWith(const float* cells, const float* bias, long channels,
                                                       float* pixels, long pitch, int rows, int columns) {
    for (int channel = 0; channel < channels; channel += kWidth<Vector>) {
        Vector halfway[kTile][kPatch], line[kPatch], offset;
        load(offset, bias + channel);
        for (int x = 0; x < kPatch; ++x) {
            for (int y = 0; y < kPatch; ++y) load(line[y], cells + (y * kPatch + x) * channels + channel);
            untransformLine(line);
            for (int y = 0; y < kTile; ++y) halfway[y][x] = line[y];
        }
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < kPatch; ++x) line[x] = halfway[y][x];
            untransformLine(line);
            for (int x = 0; x < kTile; ++x)
                if (x < columns) store<Vector>(line[x] + offset, pixels + y * pitch + x * channels + channel);
        }
    }
}

template <class Vector>
[[gnu::always_inline]] inline void filterDepthwiseWith(const DepthwiseRow& given) {
    const DepthwiseRow row = given;  // which no store can change
    const long channels = row.channels;
    const Vector least = row.least - Vector{};
    for (long channel = 0; channel < channels; channel += kWidth<Vector>) {
        Vector weights[9], bias;
        for (int tap = 0; tap < 9; ++tap) load(weights[tap], row.weights + tap * channels + channel);
        load(bias, row.bias + channel);
        for (long at = channel; at < row.width * channels; at += channels) {
            Vector sum = bias, value;
            for (int tap = 0; tap < 9; ++tap) {
                load(value, row.input[tap / 3] + at + tap % 3 * channels);
                sum += weights[tap] * value;
            }
            store<Vector>(sum > least ? sum : least, row.output + at);
        }
    }
}

void filterDepthwisePortably(const DepthwiseRow& row) {
    filterDepthwiseWith<Four>(row);
}

void multiplyPortably(const Product& product) {
    multiplyWith<Four>(product);
}

void transformPatchPortably(const float* pixels, int pitch, int channels, float* cells) {
    transformPatchWith<Four>(pixels, pitch, channels, cells);
}

void untransformTilePortably(const float* cells, const float* bias, int channels, float* pixels, int pitch,
                             int rows, int columns) {
    untransformTileWith<Four>(cells, bias, channels, pixels, pitch, rows, columns);
}

#ifdef __x86_64__
using Eight = float __attribute__((vector_size(32)));

[[gnu::target("avx2,fma")]] void multiplyAvx2(const Product& product) {
    multiplyWith<Eight>(product);
}

[[gnu::target("avx2,fma")]] void filterDepthwiseAvx2(const DepthwiseRow& row) {
    filterDepthwiseWith<Eight>(row);
}

[[gnu::target("avx512f")]] void multiplyAvx512(const Product& product) {
    using Sixteen = float __attribute__((vector_size(64)));
    if (product.outputs % (2 * kPanel) == 0)
        multiplyWith<Sixteen>(product);
    else
        multiplyAvx2(product);
}

[[gnu::target("avx2,fma")]] void transformPatchAvx2(const float* pixels, int pitch, int channels,
                                                    float* cells) {
    transformPatchWith<Eight>(pixels, pitch, channels, cells);
}

[[gnu::target("avx2,fma")]] void untransformTileAvx2(const float* cells, const float* bias, int channels,
                                                     float* pixels, int pitch, int rows, int columns) {
    untransformTileWith<Eight>(cells, bias, channels, pixels, pitch, rows, columns);
}
#endif

}  // namespace

std::vector<Kernels> availableKernels() {
    std::vector<Kernels> kernels{
        {multiplyPortably, transformPatchPortably, untransformTilePortably, filterDepthwisePortably}};
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return kernels;
    kernels.push_back({multiplyAvx2, transformPatchAvx2, untransformTileAvx2, filterDepthwiseAvx2});
    if (__builtin_cpu_supports("avx512f"))
        kernels.push_back({multiplyAvx512, transformPatchAvx2, untransformTileAvx2, filterDepthwiseAvx2});
#endif
    return kernels;
}

}  // namespace likeness::resnet
