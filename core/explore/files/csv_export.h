#pragma once

#include "core/explore/results/findings.h"

/// Tables for a spreadsheet or a map. These throw io::Failure.
namespace likeness::explore {

/// A row for each answer of each method, and for each pinned point. Methods that have not finished are run
/// first.
void exportResults(const QString& path, Findings findings);

/// Throws io::Failure unless the scene is on the globe.
void requirePlaces(const Scene& scene);

/// The exact answers, the pinned points and Q as GeoJSON, which needs the globe.
void exportPlaces(const QString& path, Findings findings);

/// Every point of P, with its aggregate distance where there is a query.
void exportData(const QString& path, const Scene& scene);

/// Every point of Q, with its distance to the best point and whether that counts.
void exportQuery(const QString& path, Findings findings);

}  // namespace likeness::explore
