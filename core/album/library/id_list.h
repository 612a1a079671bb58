#pragma once

#include <QJsonArray>
#include <QJsonDocument>

#include "core/album/library/database.h"

// A column that holds several ids has them as a JSON list.
namespace likeness::library {

inline QString idsToJson(const std::vector<std::int64_t>& ids) {
    QJsonArray array;
    for (const std::int64_t id : ids) array << qint64(id);
    return QJsonDocument(array).toJson(QJsonDocument::Compact);
}

inline std::vector<std::int64_t> idsFromJson(const Database& database, const QByteArray& json) {
    const QJsonDocument document = QJsonDocument::fromJson(json);
    if (!document.isArray()) database.failAsDamaged();
    std::vector<std::int64_t> ids;
    for (const auto id : document.array()) ids.push_back(id.toInteger());
    return ids;
}

}  // namespace likeness::library
