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
    /// With a `placeColumn`, which replaces `columns`: the place that each row names, or none to leave it
    /// out.
    std::vector<std::optional<Place>> places{};
};

/// Whether P is the user's own, which a new Q has to fit. An example or an empty P is replaced instead.
bool hasOwnData(const Scene& scene);

/// A new P keeps a Q that came from a file, where that fits.
bool keepsQuery(const Scene& scene, std::size_t dimension, search::Metric metric);

/// Where a new Q's names are looked up: without the user's own P, among the world's towns. It refers to
/// `scene`.
Gazetteer gazetteerForQuery(const Scene& scene);

/// The scene with P replaced by the world's towns or an extract's places, which are called `title`.
Scene withCandidates(const Scene& current, const std::shared_ptr<const tables::PointSource>& places,
                     const QString& title, const std::stop_token& stop = {});

/// The scene on the extract's roads, with its places of these `kinds` as P. Without kinds P stays, if it is
/// the user's own on the globe, and is otherwise empty.
Scene withRoads(const Scene& current, const std::shared_ptr<const roads::Extract>& extract,
                const QStringList& kinds, const std::stop_token& stop = {});

/// Empties Q, and keeps the aggregate and φ.
void clearQuery(Scene& scene, std::size_t dimension);

/// Moves the map's edge away from a Q that it would cut in two.
void keepQueryTogether(Scene& scene, const std::stop_token& stop = {});

/// The scene with P or Q replaced. A Q of names brings the world's towns, unless P is the user's own.
Scene importPoints(const Scene& current, const std::shared_ptr<const tables::PointSource>& source,
                   const ImportChoice& choice, const std::stop_token& stop = {});

}  // namespace likeness::explore
