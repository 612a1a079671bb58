#pragma once

#include "ui/explore/canvas/workings.h"

namespace likeness::ui::explore {

/// Where a set has more points in view, they go without names.
inline constexpr std::size_t kMostNamedPoints = 30;

/// Q, with its weights. Points outside `support`, unless that is null, are smaller and grey.
void paintGroup(QPainter& painter, const Frame& frame, const Rows* support, std::vector<Caption>& captions);

}  // namespace likeness::ui::explore
