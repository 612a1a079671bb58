#pragma once

#include "core/common/tables/point_source.h"
#include "core/explore/scene/display.h"

/// Turns files into scenes. These throw, and do not belong on the GUI thread.
namespace likeness::explore {

enum class PointRole { Data, Query };

struct ImportChoice {
    PointRole role = PointRole::Data;
    std::vector<int> columns;
    /// -1 for none.
    int labelColumn = -1;
    search::Metric metric = search::Metric::Euclidean;
    /// These are for Q, and -1 for none.
    int weightColumn = -1;
    int placeColumn = -1;
    /// With a `placeColumn`, which replaces `columns`: the row of P that each row names, or none to leave it
    /// out.
    std::vector<std::optional<std::size_t>> places{};
};

/// Whether P is the user's own, which a new Q has to fit. An example or an empty P is replaced instead.
bool hasOwnData(const Scene& scene);

/// A new P keeps a Q that came from a file, where that fits.
bool keepsQuery(const Scene& scene, std::size_t dimension, search::Metric metric);

/// The scene with P or Q replaced.
Scene importPoints(const Scene& current, const std::shared_ptr<const tables::PointSource>& source,
                   const ImportChoice& choice, const std::stop_token& stop = {});

}  // namespace likeness::explore
