#include "core/explore/files/scene_parts.h"

#include <QDir>

#include <algorithm>

#include "core/common/io/failure.h"

namespace likeness::explore {
namespace {

const QStringList kVehicleKeys{"car", "bicycle", "foot"};
const QStringList kMeasureKeys{"time", "distance"};

Rows rowsIn(const QJsonValue& list, const QString& key, std::size_t rowCount) {
    Rows rows;
    for (const auto entry : list.toArray()) {
        const qint64 row = entry.toInteger(-1);
        if (row < 0 || std::cmp_greater_equal(row, rowCount))
            throw io::Failure(QObject::tr("“%1” must list rows of P.").arg(key));
        rows.push_back(row);
    }
    return rows;
}

}  // namespace

QJsonArray columnsToJson(const OtherColumns& others, const Rows& rows) {
    QJsonArray list;
    for (int at = 0; at < others.size(); ++at) {
        QJsonArray cells;
        for (const std::size_t row : rows) cells.append(others.text(row, at));
        list.append(
            QJsonObject{{"name", others.names()[at]}, {"numeric", others.isNumeric(at)}, {"cells", cells}});
    }
    return list;
}

OtherColumns columnsFromJson(const QJsonArray& list, std::size_t rowCount) {
    std::vector<OtherColumns::Stored> columns;
    for (const QJsonValue entry : list) {
        OtherColumns::Stored& column = columns.emplace_back(
            OtherColumns::Stored{entry["name"].toString(), entry["numeric"].toBool(), {}});
        for (const auto cell : entry["cells"].toArray()) column.cells.append(cell.toVariant().toString());
        if (column.cells.size() != rowCount)
            throw io::Failure(
                QObject::tr("The column “%1” must have one cell for each point of P.").arg(column.name));
    }
    return {std::move(columns), rowCount};
}

void writeChoices(const Scene& scene, const Rows& rows, QJsonObject& root) {
    QJsonArray pinned, conditions, excluded;
    for (const std::size_t row : scene.pinned)
        pinned.append(qint64{std::ranges::lower_bound(rows, row) - rows.begin()});
    root["pinned"] = pinned;
    root["apart"] = scene.apart ? QJsonValue(*scene.apart) : QJsonValue("auto");
    root["figureTitle"] = scene.figureTitle;
    if (scene.backdrop) root["backdrop"] = backdropToGeoJson(*scene.backdrop);
    if (!scene.filter) return;
    for (const auto& [column, relation, value] : scene.filter->conditions)
        conditions.append(QJsonArray{column, relation, value});
    for (std::size_t at = 0; at < rows.size(); ++at)
        if (!scene.filter->admits(rows[at])) excluded.append(static_cast<qint64>(at));
    root["filter"] = QJsonObject{{"conditions", conditions}, {"excluded", excluded}};
}

void readChoices(const QJsonObject& root, Scene& scene) {
    for (const std::size_t row : rowsIn(root["pinned"], "pinned", scene.size())) scene.togglePin(row);
    scene.figureTitle = root["figureTitle"].toString();
    if (root.contains("apart"))
        scene.apart = root["apart"] == "auto" ? std::nullopt : std::optional(root["apart"].toDouble(-1));
    if (scene.apart.value_or(0) < 0)
        throw io::Failure(QObject::tr("“apart” must be “auto” or a number of at least 0."));
    if (root.contains("backdrop") && scene.dimension() == 2)
        scene.backdrop = std::make_shared<Backdrop>(
            backdropFromGeoJson(root["backdrop"].toObject(), "“backdrop”", scene.isOnGlobe()));
    if (!root.contains("filter")) return;
    Filter filter{{}, std::vector(scene.size(), true)};
    for (const QJsonValue entry : root["filter"]["conditions"].toArray())
        filter.conditions.push_back({entry[0].toString(), entry[1].toString(), entry[2].toString()});
    for (const std::size_t row : rowsIn(root["filter"]["excluded"], "filter.excluded", scene.size()))
        filter.passes[row] = false;
    filter.passing = std::ranges::count(filter.passes, true);
    scene.filter = std::make_shared<Filter>(std::move(filter));
}

void writeRoads(const Scene& scene, QJsonObject& root) {
    if (!scene.roads) return;
    const roads::Travel travel = scene.roads->travel();
    root["roads"] = QJsonObject{{"file", scene.roads->extract()->path},
                                {"vehicle", kVehicleKeys[static_cast<int>(travel.vehicle)]},
                                {"by", kMeasureKeys[static_cast<int>(travel.measure)]}};
}

void readRoads(const QJsonObject& root, const QString& path, Scene& scene, const std::stop_token& stop) {
    if (!root.contains("roads")) return;
    const QJsonValue entry = root["roads"];
    const auto vehicle = kVehicleKeys.indexOf(entry["vehicle"].toString("car"));
    const auto measure = kMeasureKeys.indexOf(entry["by"].toString("time"));
    if (vehicle < 0 || measure < 0 || !scene.isOnGlobe())
        throw io::Failure(QObject::tr(
            "“roads” needs the globe, a “vehicle” that is car, bicycle or foot, and “by” time or distance."));
    const QDir folder = QFileInfo(path).dir();
    QString file = folder.absoluteFilePath(entry["file"].toString());
    if (!QFileInfo(file).isFile()) file = folder.absoluteFilePath(QFileInfo(file).fileName());
    try {
        scene.roads = std::make_shared<roads::Network>(
            std::make_shared<roads::Extract>(roads::readExtract(file, stop)),
            roads::Travel{static_cast<roads::Vehicle>(vehicle), static_cast<roads::Measure>(measure)}, stop);
    } catch (const io::Failure& failure) {
        scene.about = QObject::tr("These are straight lines until you open the roads again. %1")
                          .arg(QString::fromUtf8(failure.what()));
    }
}

}  // namespace likeness::explore
