#include "ui/people/document/place.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace likeness::ui::people_workspace {
namespace {

const QStringList kScreenNames{"people", "questions",      "person",  "family",    "more",
                               "photo",  "ignored",        "unknown", "conflicts", "files",
                               "photos", "contradictions", "prints"};
const QStringList kGoalNames{"people", "latest", "order", "years", "everything"};

}  // namespace

QString Place::toText() const {
    QJsonObject object{{"screen", kScreenNames.at(static_cast<int>(screen))},
                       {"goal", kGoalNames.at(static_cast<int>(goal))}};
    if (face) object["face"] = static_cast<qint64>(*face);
    if (photo) object["photo"] = static_cast<qint64>(*photo);
    if (!member.empty()) object["member"] = QString::fromStdString(member);
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Place Place::fromText(const QString& text) {
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    const qsizetype screen = kScreenNames.indexOf(object["screen"].toString());
    const qsizetype goal = kGoalNames.indexOf(object["goal"].toString());
    if (screen < 0 || goal < 0) return {};
    Place place{static_cast<Screen>(screen), {}, static_cast<people::Goal>(goal)};
    if (object.contains("face")) place.face = object["face"].toInteger();
    if (object.contains("photo")) place.photo = object["photo"].toInteger();
    place.member = object["member"].toString().toStdString();
    return place;
}

}  // namespace likeness::ui::people_workspace
