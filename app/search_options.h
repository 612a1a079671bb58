#pragma once

#include <QStringList>

#include "core/search/approximation.h"
#include "core/search/brute_force.h"
#include "core/search/exact_search.h"

namespace likeness::app {

enum class SearchMethod { Exact, Approximate, Brute };

struct SearchOptions {
    QString dataPath;
    QString columns;
    QStringList queryPaths;
    QString queryColumns;
    search::Metric metric = search::Metric::Euclidean;
    search::Aggregate aggregate = search::Aggregate::Sum;
    double phi = 1;
    SearchMethod method = SearchMethod::Exact;
    search::ExactOptions exact;
    search::ApproximationOptions approximation;
    search::BruteForceOptions brute;
    bool json = false;
    bool listsTop = false;
};

/// The arguments of `likeness search`. Throws UsageError.
SearchOptions readSearchOptions(const QStringList& arguments);

}  // namespace likeness::app
