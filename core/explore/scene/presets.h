#pragma once

#include <functional>

#include "core/explore/scene/display.h"

namespace likeness::explore {

struct Preset {
    /// The heading that it stands under in the menu.
    QString group;
    QString name;
    std::function<DisplayedScene(const std::stop_token&)> make;
};

/// The first is the one that Explore opens on.
std::vector<Preset> presets();

}  // namespace likeness::explore
