#pragma once

#include <QFlags>

#include <array>

#include "core/explore/scene/scene.h"

namespace likeness::explore {

enum class Method {
    Exact,
    /// ASUM1 or AMAX1, which need φ = 1.
    Single,
    /// ASUM or AMAX from every point of Q, from as many as the theorem asks for, and from 1/φ.
    Flexible,
    Sampled,
    InversePhi,
    Brute,
};
inline constexpr std::array kMethods{Method::Exact,   Method::Single,     Method::Flexible,
                                     Method::Sampled, Method::InversePhi, Method::Brute};

inline bool isApproximation(Method method) {
    return method != Method::Exact && method != Method::Brute;
}

enum class Layer { Ball = 1, Median = 2, Candidates = 4, Lines = 8, Heat = 16, Boxes = 32 };
Q_DECLARE_FLAGS(Layers, Layer)
inline constexpr std::array kLayers{Layer::Ball,  Layer::Median, Layer::Candidates,
                                    Layer::Lines, Layer::Heat,   Layer::Boxes};

/// Roads have no balls, medians or boxes.
inline bool applies(Layer layer, const Scene& scene) {
    return !scene.roads || layer == Layer::Lines || layer == Layer::Heat;
}

/// How a scene is shown. It is saved with the scene, but changing it is not an edit.
struct Display {
    Layers layers{Layer::Lines, Layer::Heat};
    /// Whose answer the lines and the candidates belong to.
    Method method = Method::Exact;
    /// Whether the other methods' answers are marked too. It is not saved.
    bool comparesMethods = true;
};

struct DisplayedScene {
    Scene scene;
    Display display;
};

}  // namespace likeness::explore
