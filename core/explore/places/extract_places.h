#pragma once

#include <memory>

#include "core/common/tables/point_source.h"
#include "core/roads/extract/extract.h"

namespace likeness::explore {

struct SpotKind {
    QString name;
    std::size_t count = 0;
};

/// The kinds of named place that an extract has, the commonest first.
std::vector<SpotKind> kindsIn(const roads::Extract& extract);

/// The places of some kinds, as a table to search among. A kind may be written "cafe" or "Cafés". Throws
/// io::Failure, which lists the kinds, for one that the extract lacks.
std::shared_ptr<const tables::PointSource> placesIn(const roads::Extract& extract, const QStringList& kinds);

/// "cafés" or "bars and pubs" for such a table; empty where its kinds make no plain title.
QString titleOfPlaces(const tables::PointSource& places);

}  // namespace likeness::explore
