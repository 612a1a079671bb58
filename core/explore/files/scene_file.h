#pragma once

#include <QJsonObject>

#include "core/explore/scene/display.h"

/// A scene as one JSON file, which holds all but the roads; docs/reference/explore.md has the format. These
/// throw io::Failure.
namespace likeness::explore {

inline constexpr char kSceneSuffix[] = "likeness-scene";

/// By its suffix, or by how it begins.
bool isSceneFile(const QString& path);

/// The same as a JSON object, which a lecture holds. Reading one throws with the field at fault, and
/// looks for its roads beside `path` too.
QJsonObject sceneToObject(const DisplayedScene& shown);
DisplayedScene sceneFromObject(const QJsonObject& root, const std::stop_token& stop = {},
                               const QString& path = {});

void saveScene(const QString& path, const DisplayedScene& shown);
DisplayedScene loadScene(const QString& path, const std::stop_token& stop = {});

}  // namespace likeness::explore
