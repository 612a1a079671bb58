#pragma once

#include <QByteArray>

#include <optional>

namespace likeness::analysis {

/// How much detail a face really has, whatever its size in pixels: the logarithm of its fine contrast
/// (eyelids, lips) over its coarse contrast (eyes against cheeks). A sharp face has about −1, and one with 16
/// pixels of real detail about −2.4. Fading changes both alike, and grain is finer than either.
///
/// It takes FoundFace::thumbnail, so that the faces of an older library are measured without their photos.
std::optional<float> sharpnessOf(const QByteArray& thumbnail);

}  // namespace likeness::analysis
