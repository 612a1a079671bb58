#pragma once

#include <vector>

namespace likeness::resnet {

/// The square feature maps of a batch of images, with a pixel's channels adjacent. Around each lies a border
/// of zeros that reaches one pixel past a whole number of tiles, so that no convolution tests for an edge.
class Maps {
public:
    Maps(int count, int side, int channels);

    int count() const { return count_; }
    int side() const { return side_; }
    int channels() const { return channels_; }
    int pitch() const { return padded_ * channels_; }

    /// `y` and `x` start at -1, in the border.
    int offset(int image, int y, int x) const {
        return ((image * padded_ + y + 1) * padded_ + x + 1) * channels_;
    }
    float* at(int image, int y, int x) { return data() + offset(image, y, x); }
    const float* at(int image, int y, int x) const { return data() + offset(image, y, x); }
    float* data() { return values_.data(); }
    const float* data() const { return values_.data(); }

    /// Sets what is negative to zero.
    void rectify();
    /// Adds maps with the same channels that may have fewer pixels, from the top left, as dlib's add_prev
    /// does.
    void add(const Maps& other);

private:
    int count_, side_, channels_, padded_;
    std::vector<float> values_;
};

/// The greatest of each 3x3 window at stride 2, from the one image of `from` into an image of `to`.
void poolGreatest(const Maps& from, Maps& to, int image);

/// The mean of each 2x2 window, widened with zeros to `channels`.
Maps poolMean(const Maps& from, int channels);

}  // namespace likeness::resnet
