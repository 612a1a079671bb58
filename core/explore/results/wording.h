#pragma once

#include <QObject>

#include "core/explore/results/findings.h"

/// How Explore writes its numbers and names.
namespace likeness::explore {

/// About four significant digits.
QString numberText(double value);
QString countText(std::size_t count);
/// Of a trip: "km" or "min" on the globe, and else nothing.
QString unitText(const Scene& scene);
/// Of a sum of trips, which with weights is "weighted km".
QString totalUnitText(const Scene& scene);
/// One trip, with its unit.
QString distanceText(double value, const Scene& scene);
/// A value of the scene's aggregate, with its unit.
QString valueText(double value, const Scene& scene);
/// The same as a traveller would put it: a sum on the globe becomes "mean 512 km".
QString headlineText(double value, const Scene& scene);
/// "London", or with its weight "London ×14".
QString memberText(const Scene& scene, std::size_t row);
/// "distance", "time by car" and so on.
QString measureText(const Scene& scene);
/// Whose data the scene shows, where its licence asks for that; else empty.
QString creditText(const Scene& scene);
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
/// The user's own, or else the best place by name, or else the question.
QString figureTitle(const Findings& findings);
/// "+3.2%", for a value's ratio to the best.
QString excessText(double ratio);

}  // namespace likeness::explore
