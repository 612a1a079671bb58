#pragma once

#include <QJsonArray>

#include "core/explore/scene/scene.h"

/// The optional parts of a scene file. Reading throws io::Failure.
namespace likeness::explore {

QJsonArray columnsToJson(const OtherColumns& others, const Rows& rows);
OtherColumns columnsFromJson(const QJsonArray& list, std::size_t rowCount);

/// The filter, the pins, the backdrop, the figure's title and how far answers lie apart. `rows` are those
/// being saved, which the file numbers anew.
void writeChoices(const Scene& scene, const Rows& rows, QJsonObject& root);
void readChoices(const QJsonObject& root, Scene& scene);

/// A scene names its extract. Where that is gone, also from beside the scene's file at `path`, the scene
/// opens with straight lines and says so.
void writeRoads(const Scene& scene, QJsonObject& root);
void readRoads(const QJsonObject& root, const QString& path, Scene& scene, const std::stop_token& stop);

}  // namespace likeness::explore
