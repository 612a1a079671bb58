#pragma once

#include "core/explore/places/filter.h"
#include "core/explore/places/place_names.h"
#include "core/explore/scene/backdrop.h"
#include "core/explore/scene/data_set.h"
#include "core/roads/network/travelling_group.h"
#include "core/search/aggregate.h"

namespace likeness::explore {

using Rows = std::vector<std::size_t>;

/// ASUM and AMAX take time in the square of Q's size.
inline constexpr std::size_t kMostQueryPoints = 10'000;
inline constexpr int kMostAnswers = 20;
inline constexpr std::size_t kMostPins = 12;

/// Rows of P and of Q, ascending.
struct Selection {
    Rows data;
    Rows query;

    bool empty() const { return data.empty() && query.empty(); }
};

/// What the user has done to a DataSet. An edit costs memory only for the points that it touches, and every
/// point keeps the row number that it has in its file.
struct Edits {
    /// Rows of the data set that were deleted or moved, ascending.
    Rows hidden;
    /// The moved and the new points, by ascending row. New rows count on from the data set's last.
    Rows rows;
    search::PointSet points;

    bool empty() const { return hidden.empty() && rows.empty(); }
};

/// P, Q and the question asked of them. Copies share P, so they are cheap and can go to any thread.
struct Scene {
    /// An empty plane.
    Scene();
    explicit Scene(std::shared_ptr<const DataSet> dataSet);

    QString title;
    /// A sentence or two on what to look at.
    QString about;
    std::shared_ptr<const DataSet> data;
    std::shared_ptr<const Edits> edits;
    /// Null where every point of P is a candidate.
    std::shared_ptr<const Filter> filter;
    /// Rows of P to compare with the answer, in the order of pinning.
    Rows pinned;
    /// May be null.
    std::shared_ptr<const Backdrop> backdrop;
    /// Null where trips are straight lines. Only on the globe.
    std::shared_ptr<const roads::Network> roads;
    /// What the user calls P, Q and the figure. They may be empty.
    QString dataTitle, queryTitle, figureTitle;
    search::Query query;
    /// One for each point of Q, or fewer.
    QStringList queryLabels;
    /// Whether Q came from the user's own file, so that opening another P keeps it.
    bool queryFromFile = false;
    /// What that file called its coordinates.
    QStringList queryAxes;
    int answers = 1;
    /// How far each answer must lie from the better ones. None lets the size of Q decide.
    std::optional<double> apart = 0;
    double beta = 1;
    /// These size the sampled method's sample; see search::ApproximationOptions.
    double epsilon = 0.5;
    double lambda = 0.1;

    std::size_t dimension() const { return data->points->dimension(); }
    search::Metric metric() const { return data->metric; }
    bool isOnGlobe() const { return metric() == search::Metric::Globe; }
    bool isSearchable() const { return candidateCount() > 0 && !query.group.empty(); }
    bool hasSameData(const Scene& other) const {
        return data == other.data && edits == other.edits && filter == other.filter && roads == other.roads;
    }
    /// Whether the data set's own index holds exactly the candidates.
    bool isAsOpened() const { return edits->empty() && !filter; }

    /// These are about P as edited.
    std::size_t size() const { return data->points->size() - edits->hidden.size() + edits->rows.size(); }
    bool contains(std::size_t row) const;
    search::Point point(std::size_t row) const;
    QPointF place(std::size_t row) const { return data->projection.place(point(row)); }
    /// Its label, or else "p12".
    QString name(std::size_t row) const;
    QImage cachedPicture(std::size_t row) const;
    Rows rows() const;
    /// The points that pass the filter.
    std::size_t candidateCount() const;
    Rows candidates() const;
    /// From each member of Q, which must not be empty. On roads this is a search, and may throw
    /// roads::NoRoute.
    std::vector<double> tripsTo(std::size_t row) const;
    search::Answer answerAt(std::size_t row) const { return search::answerFrom(row, tripsTo(row), query); }
    search::PointSet gather(const Rows& rows) const;
    /// Calls `visit(row, x, y)` for every point.
    template <class Visit>
    void forEachPlace(Visit visit) const;

    QPointF queryPlace(std::size_t row) const { return data->projection.place(query.group[row]); }
    QString queryName(std::size_t row) const;
    /// Q on the scene's roads. It refers to this scene. Throws roads::NoRoute.
    roads::TravellingGroup travellingGroup() const;
    /// `apart`, or else a round tenth of Q's width.
    double apartDistance() const;
    /// It refers to this scene.
    Gazetteer gazetteer() const {
        return {*data->points, data->labels, data->others, isOnGlobe(),
                roads ? roads->extract().get() : nullptr};
    }
    /// Around Q and P, or Q and the roads where there are any.
    Extent extent() const;

    void addData(const search::PointSet& points);
    /// Adds as many as fit within kMostQueryPoints.
    void addQuery(const search::PointSet& points);
    void move(const Selection& selection, QPointF by);
    void erase(const Selection& selection);
    /// Where no weight above 0 would be left, Q loses its weights.
    void setWeight(const Rows& queryRows, double weight);
    /// Beyond kMostPins, the oldest pin goes.
    void togglePin(std::size_t row);
};

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
double roundStep(double least);

/// Throws io::Failure for a group of more than kMostQueryPoints.
void requireGroupSize(std::size_t size, const QString& source);

template <class Visit>
void Scene::forEachPlace(Visit visit) const {
    const double* xy = data->places->coordinates().data();
    std::size_t row = 0;
    const auto visitUpTo = [&](std::size_t end) {
        for (; row < end; ++row) visit(row, xy[2 * row], xy[2 * row + 1]);
        ++row;
    };
    for (const std::size_t hidden : edits->hidden) visitUpTo(hidden);
    visitUpTo(data->points->size());
    for (std::size_t at = 0; at < edits->rows.size(); ++at) {
        const QPointF where = data->projection.place(edits->points[at]);
        visit(edits->rows[at], where.x(), where.y());
    }
}

}  // namespace likeness::explore
