#pragma once

#include "core/common/tables/point_source.h"
#include "ui/common/picture_points.h"
#include "ui/explore/model/display.h"

/// Turns files and pictures into scenes. These throw, and do not belong on the GUI thread.
namespace likeness::ui::explore {

enum class PointRole { Data, Query };

struct ImportChoice {
    PointRole role = PointRole::Data;
    std::vector<int> columns;
    /// -1 for none.
    int labelColumn = -1;
    search::Metric metric = search::Metric::Euclidean;
};

/// Whether a new Q has to fit the scene's P. An example or an empty P gives way instead.
bool dataIsBinding(const Scene& scene);

/// A new P keeps a Q that came from a file, where that fits.
bool keepsQuery(const Scene& scene, std::size_t dimension, search::Metric metric);

/// The scene with P or Q replaced.
Scene importPoints(const Scene& current, const tables::PointSource& source, const ImportChoice& choice,
                   const std::stop_token& stop = {});

DisplayedScene sceneOfPictures(const PicturePoints& pictures, const std::stop_token& stop = {});

}  // namespace likeness::ui::explore
