// bench_search_fashion < IMAGES > OUT.npy: a million points in 74 dimensions, made from Fashion-MNIST's
// training images (unpacked). Each is shifted by up to two pixels in 17 ways, and reduced to principal axes.

#include <Eigen/Core>

#include <cstdio>
#include <iostream>
#include <iterator>
#include <string>

#include "core/search/principal_axes.h"

namespace {

constexpr int kSide = 28;
constexpr int kPixels = kSide * kSide;
constexpr int kImages = 60'000;
constexpr int kHeaderBytes = 16;
constexpr int kPoints = 1'000'000;
constexpr int kDimensions = 74;
constexpr int kBlock = 1000;
constexpr int kShifts[][2] = {{0, 0}, {1, 0},  {-1, 0}, {0, 1},  {0, -1}, {1, 1},  {-1, 1}, {1, -1}, {-1, -1},
                              {2, 0}, {-2, 0}, {0, 2},  {0, -2}, {2, 2},  {-2, 2}, {2, -2}, {-2, -2}};

Eigen::VectorXf shiftedImage(const std::string& file, int point) {
    const auto [right, down] = kShifts[point / kImages];
    const char* pixels = &file[kHeaderBytes + point % kImages * kPixels];
    Eigen::VectorXf image = Eigen::VectorXf::Zero(kPixels);
    for (int y = std::max(down, 0); y < kSide + std::min(down, 0); ++y)
        for (int x = std::max(right, 0); x < kSide + std::min(right, 0); ++x)
            image[y * kSide + x] = static_cast<unsigned char>(pixels[(y - down) * kSide + x - right]);
    return image;
}

void writeNpyHeader() {
    std::string header = "{'descr': '<f4', 'fortran_order': False, 'shape': (" + std::to_string(kPoints) +
                         ", " + std::to_string(kDimensions) + "), }";
    header.resize(117, ' ');
    std::cout << "\x93NUMPY" << '\1' << '\0' << static_cast<char>(header.size() + 1) << '\0' << header
              << '\n';
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    const std::string file(std::istreambuf_iterator<char>(std::cin), {});
    if (file.size() != kHeaderBytes + kImages * kPixels) {
        std::cerr << "Expected the unpacked train-images-idx3-ubyte on standard input.\n";
        return 1;
    }
    likeness::search::PointSet sample;
    for (int point = 0; point < kPoints; point += 499) {
        const Eigen::VectorXd image = shiftedImage(file, point).cast<double>();
        sample.append(likeness::search::Point(image.data(), kPixels));
    }
    const auto principal = likeness::search::principalAxes(sample, kDimensions);
    const Eigen::MatrixXf axes =
        Eigen::Map<const Eigen::MatrixXd>(principal.axes.coordinates().data(), kPixels, kDimensions)
            .cast<float>()
            .transpose();

    writeNpyHeader();
    Eigen::MatrixXf images(kPixels, kBlock);
    for (int first = 0; first < kPoints; first += kBlock) {
        for (int at = 0; at < kBlock; ++at) images.col(at) = shiftedImage(file, first + at);
        const Eigen::MatrixXf reduced = axes * images;
        std::cout.write(reinterpret_cast<const char*>(reduced.data()), sizeof(float) * kDimensions * kBlock);
    }
    return std::cout.flush() ? 0 : 1;
}
