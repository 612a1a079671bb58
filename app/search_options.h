#pragma once

#include <QStringList>

#include "core/explore/places/filter.h"
#include "core/roads/network/network.h"
#include "core/search/approximation.h"
#include "core/search/brute_force.h"
#include "core/search/exact_search.h"

namespace likeness::app {

enum class SearchMethod { Exact, Approximate, Brute };
enum class SearchFormat { Text, Json, Csv, GeoJson };

struct SearchOptions {
    /// Where both are empty, the candidates are the world's towns.
    QString dataPath;
    QStringList placeKinds;
    QString columns;
    QStringList queryPaths;
    /// Each the text of one group.
    QStringList typedGroups;
    QString queryColumns;
    QString weights;
    std::vector<explore::Condition> conditions;
    QStringList pins;
    /// None where the columns' names decide.
    std::optional<search::Metric> metric;
    /// Empty for straight lines.
    QString roadsPath;
    roads::Travel travel;
    search::Aggregate aggregate = search::Aggregate::Sum;
    double phi = 1;
    SearchMethod method = SearchMethod::Exact;
    search::ExactOptions exact;
    search::ApproximationOptions approximation;
    search::BruteForceOptions brute;
    SearchFormat format = SearchFormat::Text;
    bool listsTop = false;
    /// Each is empty unless asked for.
    QString reportPath, figurePath, title;
};

/// The arguments of `likeness search`. Throws UsageError.
SearchOptions readSearchOptions(const QStringList& arguments);

}  // namespace likeness::app
