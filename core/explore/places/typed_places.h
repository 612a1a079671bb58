#pragma once

#include <memory>

#include "core/common/tables/point_source.h"

namespace likeness::explore {

/// A table with a column `place`, and `weight` where any is given, from text such as "London 14, Bruges,
/// Belgium, Rome". Commas, semicolons, tabs and line breaks part the places. A country or state belongs to
/// the place before it, and so does a number, as its weight. Throws io::Failure where it names no place, or
/// can be read in two ways.
std::shared_ptr<const tables::PointSource> typedPlaces(const QString& text);

}  // namespace likeness::explore
