#include "core/explore/scene/scene.h"

#include <QLocale>

#include <algorithm>

#include "core/common/io/failure.h"
#include "core/roads/network/trips.h"

namespace likeness::explore {
namespace {

bool holds(const Rows& rows, std::size_t row) {
    return std::binary_search(rows.begin(), rows.end(), row);
}

Rows unionOf(const Rows& a, const Rows& b) {
    Rows both;
    std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
    return both;
}

/// The scene's edits with `touched` hidden in the data set, and `rows` as the edited points.
Edits editsHiding(const Scene& scene, const Rows& touched, Rows rows) {
    const Rows original(touched.begin(),
                        std::lower_bound(touched.begin(), touched.end(), scene.data->points->size()));
    search::PointSet points = scene.gather(rows);
    return {unionOf(scene.edits->hidden, original), std::move(rows), std::move(points)};
}

void shiftRow(search::PointSet& points, std::size_t row, const Projection& projection, QPointF by,
              std::vector<double>& scratch) {
    scratch.assign(points[row].begin(), points[row].end());
    projection.shift(scratch, by);
    points.set(row, scratch);
}

void dropUselessWeights(search::Query& query) {
    if (search::totalWeight(query) == 0) query.weights.clear();
}

}  // namespace

Scene::Scene() : Scene(std::make_shared<DataSet>(search::PointSet(), search::Metric::Euclidean)) {}

Scene::Scene(std::shared_ptr<const DataSet> dataSet)
    : data(std::move(dataSet)), edits(std::make_shared<Edits>()) {}

bool Scene::contains(std::size_t row) const {
    return holds(edits->rows, row) || (row < data->points->size() && !holds(edits->hidden, row));
}

search::Point Scene::point(std::size_t row) const {
    const auto edited = std::lower_bound(edits->rows.begin(), edits->rows.end(), row);
    if (edited != edits->rows.end() && *edited == row) return edits->points[edited - edits->rows.begin()];
    return (*data->points)[row];
}

QString Scene::name(std::size_t row) const {
    const QString label = data->labels[row].simplified();
    return label.isEmpty() ? "p" + QString::number(row) : label;
}

QImage Scene::cachedPicture(std::size_t row) const {
    return data->pictures ? data->pictures->cached(row) : QImage();
}

Rows Scene::rows() const {
    Rows kept;
    kept.reserve(size());
    auto hidden = edits->hidden.begin();
    for (std::size_t row = 0, end = data->points->size(); row < end; ++row) {
        if (hidden != edits->hidden.end() && *hidden == row)
            ++hidden;
        else
            kept.push_back(row);
    }
    const auto edited = kept.insert(kept.end(), edits->rows.begin(), edits->rows.end());
    std::inplace_merge(kept.begin(), edited, kept.end());
    return kept;
}

std::size_t Scene::candidateCount() const {
    if (!filter) return size();
    const auto passing = [this](const Rows& among) {
        return std::ranges::count_if(among, [this](std::size_t row) { return filter->admits(row); });
    };
    return filter->passing - passing(edits->hidden) + passing(edits->rows);
}

Rows Scene::candidates() const {
    Rows kept = rows();
    if (filter) std::erase_if(kept, [this](std::size_t row) { return !filter->admits(row); });
    return kept;
}

std::vector<double> Scene::tripsTo(std::size_t row) const {
    return roads ? roads::tripsTo({roads->anchorOf(point(row))}, travellingGroup())[0]
                 : search::distancesToGroup(point(row), query, metric());
}

roads::TravellingGroup Scene::travellingGroup() const {
    return {*roads, query, [this](std::size_t row) { return queryName(row); }};
}

double Scene::apartDistance() const {
    if (apart || query.group.empty()) return apart.value_or(0);
    // The member farthest from any one, and the member farthest from that, nearly span the group.
    const auto from = [this](std::size_t row) {
        return search::distancesToGroup(query.group[row], query, metric());
    };
    const std::vector<double> first = from(0);
    const double width = std::ranges::max(from(std::ranges::max_element(first) - first.begin()));
    return width > 0 ? roundStep(width / 15) : 0;
}

search::PointSet Scene::gather(const Rows& rows) const {
    std::vector<double> coordinates;
    coordinates.reserve(rows.size() * dimension());
    for (const std::size_t row : rows)
        for (const double value : point(row)) coordinates.push_back(value);
    return search::PointSet(dimension(), std::move(coordinates));
}

QString Scene::queryName(std::size_t row) const {
    const QString label = queryLabels.value(static_cast<qsizetype>(row)).simplified();
    return label.isEmpty() ? "q" + QString::number(row) : label;
}

Extent Scene::extent() const {
    Extent all;
    if (roads) {
        for (const roads::Location corner : {roads->boxes().whole().low, roads->boxes().whole().high})
            all.include(data->projection.place(std::array{corner.longitude(), corner.latitude()}));
    } else if (edits->empty()) {
        all = data->extent;
    } else {
        forEachPlace([&](std::size_t, double x, double y) { all.include({x, y}); });
    }
    for (std::size_t row = 0; row < query.group.size(); ++row) all.include(queryPlace(row));
    return all;
}

void Scene::addData(const search::PointSet& points) {
    Edits more = *edits;
    std::size_t next = std::max(data->points->size(), more.rows.empty() ? 0 : more.rows.back() + 1);
    for (std::size_t at = 0; at < points.size(); ++at) {
        more.rows.push_back(next++);
        more.points.append(points[at]);
    }
    edits = std::make_shared<Edits>(std::move(more));
}

void Scene::addQuery(const search::PointSet& points) {
    if (query.group.empty()) query.group = search::PointSet(dimension());
    for (std::size_t at = 0; at < points.size() && query.group.size() < kMostQueryPoints; ++at)
        query.group.append(points[at]);
    if (!query.weights.empty()) query.weights.resize(query.group.size(), 1);
}

void Scene::move(const Selection& selection, QPointF by) {
    std::vector<double> scratch;
    for (const std::size_t row : selection.query) shiftRow(query.group, row, data->projection, by, scratch);
    if (selection.data.empty()) return;
    Edits moved = editsHiding(*this, selection.data, unionOf(edits->rows, selection.data));
    std::size_t at = 0;
    for (const std::size_t row : selection.data) {
        while (moved.rows[at] != row) ++at;
        shiftRow(moved.points, at, data->projection, by, scratch);
    }
    edits = std::make_shared<Edits>(std::move(moved));
}

void Scene::erase(const Selection& selection) {
    Rows kept;
    QStringList keptLabels;
    std::vector<double> keptWeights;
    for (std::size_t row = 0; row < query.group.size(); ++row) {
        if (holds(selection.query, row)) continue;
        kept.push_back(row);
        if (!query.weights.empty()) keptWeights.push_back(query.weights[row]);
        if (std::cmp_less(row, queryLabels.size())) keptLabels << queryLabels[static_cast<qsizetype>(row)];
    }
    if (!selection.query.empty()) query.group = query.group.subset(kept);
    queryLabels = keptLabels;
    query.weights = keptWeights;
    dropUselessWeights(query);
    std::erase_if(pinned, [&](std::size_t row) { return holds(selection.data, row); });
    if (selection.data.empty()) return;
    Rows edited = edits->rows;
    std::erase_if(edited, [&](std::size_t row) { return holds(selection.data, row); });
    edits = std::make_shared<Edits>(editsHiding(*this, selection.data, std::move(edited)));
}

void Scene::setWeight(const Rows& queryRows, double weight) {
    query.weights.resize(query.group.size(), 1);
    for (const std::size_t row : queryRows) query.weights[row] = weight;
    dropUselessWeights(query);
}

void Scene::togglePin(std::size_t row) {
    if (std::erase(pinned, row) == 0) pinned.push_back(row);
    if (pinned.size() > kMostPins) pinned.erase(pinned.begin());
}

double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= least) return factor * power;
    return 10 * power;
}

void requireGroupSize(std::size_t size, const QString& source) {
    if (size <= kMostQueryPoints) return;
    throw io::Failure(QObject::tr("%1 has %2 query points, and the limit is %3.")
                          .arg(source, QLocale().toString(qulonglong{size}),
                               QLocale().toString(qulonglong{kMostQueryPoints})));
}

}  // namespace likeness::explore
