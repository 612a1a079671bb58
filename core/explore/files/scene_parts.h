#pragma once

#include <QJsonArray>

#include "core/explore/scene/scene.h"

/// The optional parts of a scene file. Reading throws io::Failure.
namespace likeness::explore {

QJsonArray columnsToJson(const OtherColumns& others, const Rows& rows);
OtherColumns columnsFromJson(const QJsonArray& list, std::size_t rowCount);

/// The filter, the pins and the backdrop. `rows` are those being saved, which the file numbers anew.
void writeChoices(const Scene& scene, const Rows& rows, QJsonObject& root);
void readChoices(const QJsonObject& root, Scene& scene);

}  // namespace likeness::explore
