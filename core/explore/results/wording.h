#pragma once

#include <QObject>

#include "core/explore/scene/display.h"

/// How Explore writes its numbers and names.
namespace likeness::explore {

/// About four significant digits.
QString numberText(double value);
QString countText(std::size_t count);
/// With its unit on the globe.
QString distanceText(double value, const Scene& scene);
QString ratioText(double ratio);
QString timeText(double milliseconds);
/// "(13.405, 52.52)", shortened past three dimensions.
QString pointText(search::Point point);

/// "ASUM1" and so on.
QString methodName(Method method, search::Aggregate aggregate);
/// "sum of distances" or "greatest distance".
QString aggregateName(search::Aggregate aggregate);
/// "all 5 query points", "the nearest 2 of 5 query points" or "the offices, by weight".
QString supportText(const Scene& scene);
/// "Which of 120 cafés has the least total distance to all 6 friends?", with the filter where there is
/// one.
QString questionText(const Scene& scene);
/// "+3.2%", for a value's ratio to the best.
QString excessText(double ratio);

}  // namespace likeness::explore
