#pragma once

#include <QStringList>

#include "core/explore/places/filter.h"
#include "core/search/approximation.h"
#include "core/search/brute_force.h"
#include "core/search/exact_search.h"

namespace likeness::app {

enum class SearchMethod { Exact, Approximate, Brute };
enum class SearchFormat { Text, Json, Csv, GeoJson };

struct SearchOptions {
    QString dataPath;
    QString columns;
    QStringList queryPaths;
    QString queryColumns;
    QString weights;
    std::vector<explore::Condition> conditions;
    QStringList pins;
    /// None where the columns' names decide.
    std::optional<search::Metric> metric;
    search::Aggregate aggregate = search::Aggregate::Sum;
    double phi = 1;
    SearchMethod method = SearchMethod::Exact;
    search::ExactOptions exact;
    search::ApproximationOptions approximation;
    search::BruteForceOptions brute;
    SearchFormat format = SearchFormat::Text;
    bool listsTop = false;
};

/// The arguments of `likeness search`. Throws UsageError.
SearchOptions readSearchOptions(const QStringList& arguments);

}  // namespace likeness::app
