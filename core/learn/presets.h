#pragma once

#include "core/learn/scene.h"

namespace likeness::lessons {

/// The finished example on which a lesson opens.
Scene openingScene(Lesson lesson);

struct Preset {
    QString name;
    Scene (*scene)();
};

/// Scenes that each make one point, failures among them. Where the point depends on chance, the preset has
/// the first seed whose run shows it.
std::vector<Preset> presets();

// Those of them that a lecture shows.
Scene earlyKnockout();
Scene persistentCrowd();
Scene valueGaps();

/// With the first seed on which the crowd errs at least twice, and the result is still right. The crowd must
/// be one that errs.
Scene survivingWrongAnswers(Scene scene);

}  // namespace likeness::lessons
