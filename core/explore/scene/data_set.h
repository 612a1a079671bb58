#pragma once

#include <QStringList>

#include <atomic>
#include <memory>
#include <mutex>

#include "core/common/tables/labels.h"
#include "core/explore/places/other_columns.h"
#include "core/explore/scene/pictures.h"
#include "core/explore/scene/projection.h"
#include "core/search/index.h"

namespace likeness::explore {

/// P as it was opened or generated, ready for searching and drawing. It is built off the GUI thread and then
/// shared unchanged; a scene keeps its edits beside it.
struct DataSet {
    /// Where `data` is empty, the drawing's plane is fitted to `group`, which then gives the dimension.
    DataSet(search::PointSet data, search::Metric distance, const search::PointSet& group = {},
            const std::stop_token& stop = {});

    /// Lays the points on the drawing's plane anew.
    void project(const Projection& onto, const std::stop_token& stop = {});
    /// Built on first use, since for millions of points that takes seconds. There must be points.
    search::Index index(const std::stop_token& stop) const;
    bool hasIndex() const { return index_->isReady; }

    std::shared_ptr<const search::PointSet> points;
    search::Metric metric;
    Projection projection;
    /// Each point's x and y on the plane.
    std::shared_ptr<const search::PointSet> places;
    Extent extent;

    tables::Labels labels;
    OtherColumns others;
    /// The coordinates' names, where the file gave them.
    QStringList axes;
    std::shared_ptr<const Pictures> pictures;
    /// Rows whose pictures are drawn in preference to their neighbours'.
    std::vector<std::size_t> featured;
    /// Whether it is one of the built-in examples, which the user's own files may push aside.
    bool example = false;

private:
    struct LateIndex {
        std::timed_mutex building;
        std::optional<search::Index> built;
        std::atomic<bool> isReady = false;
    };
    std::shared_ptr<LateIndex> index_ = std::make_shared<LateIndex>();
};

}  // namespace likeness::explore
