#include "core/teaching/lecture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"

namespace likeness::teaching {
namespace {

constexpr int kLectureVersion = 1;
constexpr qint64 kLargestLecture = 512 << 20;

QStringList viewNames() {
    return {"run", "picture", "why", "experiment"};
}

/// A field that may be missing, but not of another type.
QJsonValue fieldOf(const QJsonObject& object, const char* key, QJsonValue::Type type) {
    const QJsonValue value = object[key];
    if (value.isUndefined() || value.isNull() || value.type() == type) return value;
    throw io::Failure(QObject::tr("\"%1\" must be %2.")
                          .arg(key, type == QJsonValue::String  ? QObject::tr("text in quotes")
                                    : type == QJsonValue::Array ? QObject::tr("a list")
                                                                : QObject::tr("an object")));
}

QString textOf(const QJsonObject& object, const char* key) {
    return fieldOf(object, key, QJsonValue::String).toString();
}

Slide slideFromJson(const QJsonValue& entry) {
    if (!entry.isObject()) throw io::Failure(QObject::tr("It must be an object."));
    const QJsonObject object = entry.toObject();
    Slide slide{textOf(object, "title"), textOf(object, "note")};
    for (const auto point : fieldOf(object, "points", QJsonValue::Array).toArray())
        slide.points.push_back(point.isString() ? Statement{{}, point.toString()}
                                                : Statement{textOf(point.toObject(), "heading"),
                                                            textOf(point.toObject(), "text")});
    const QString view = textOf(object, "view").trimmed().toLower();
    if (!view.isEmpty() && !viewNames().contains(view))
        throw io::Failure(QObject::tr("\"view\" must be one of %1.").arg(viewNames().join(", ")));
    slide.view = static_cast<Slide::View>(std::max<qsizetype>(0, viewNames().indexOf(view)));
    for (const auto& [key, source] :
         {std::pair("learn", Slide::Source::Learn), std::pair("explore", Slide::Source::Explore)}) {
        const QJsonValue scene = fieldOf(object, key, QJsonValue::Object);
        if (!scene.isObject()) continue;
        if (slide.source != Slide::Source::Words)
            throw io::Failure(QObject::tr("Give \"learn\" or \"explore\", not both."));
        slide.source = source;
        slide.scene = scene.toObject();
    }
    return slide;
}

Lecture lectureFromJson(const QByteArray& json) {
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw io::Failure(QObject::tr("Line %1 is not valid JSON: %2.")
                              .arg(json.left(error.offset).count('\n') + 1)
                              .arg(error.errorString()));
    if (root["format"].toString() != kLectureSuffix)
        throw io::Failure(
            QObject::tr("It has no \"format\": \"%1\". A single scene opens in Learn or Explore.")
                .arg(kLectureSuffix));
    if (root["version"].toDouble() > kLectureVersion)
        throw io::Failure(QObject::tr("It was saved by a newer Likeness. Update Likeness to open it."));
    const QJsonArray slides = fieldOf(root, "slides", QJsonValue::Array).toArray();
    if (slides.size() > Lecture::kMostSlides)
        throw io::Failure(QObject::tr("It has more than %1 slides.").arg(Lecture::kMostSlides));
    Lecture lecture{textOf(root, "title")};
    for (const auto entry : slides) {
        try {
            lecture.slides.push_back(slideFromJson(entry));
        } catch (const io::Failure& failure) {
            throw io::Failure(QObject::tr("Slide %1: %2").arg(lecture.slides.size() + 1).arg(failure.what()));
        }
    }
    return lecture;
}

}  // namespace

QByteArray lectureToJson(const Lecture& lecture) {
    QJsonArray slides;
    for (const Slide& slide : lecture.slides) {
        QJsonObject object{{"title", slide.title}, {"note", slide.note}};
        QJsonArray points;
        for (const Statement& point : slide.points)
            points << QJsonObject{{"heading", point.heading}, {"text", point.text}};
        if (!points.isEmpty()) object["points"] = points;
        if (slide.source != Slide::Source::Words) {
            object["view"] = viewNames()[static_cast<int>(slide.view)];
            object[slide.source == Slide::Source::Learn ? "learn" : "explore"] = slide.scene;
        }
        slides << object;
    }
    return QJsonDocument({{"format", kLectureSuffix},
                          {"version", kLectureVersion},
                          {"title", lecture.title},
                          {"slides", slides}})
        .toJson();
}

Lecture readLecture(const QString& path) {
    const QByteArray json = io::readFile(path, kLargestLecture);
    try {
        return lectureFromJson(json);
    } catch (const io::Failure& failure) {
        throw io::Failure(QObject::tr("%1 cannot be opened as a lecture. %2").arg(path, failure.what()));
    }
}

std::vector<Statement> pointsFromText(const QString& text) {
    static const QRegularExpression emptyLine(R"(\n\s*\n)");
    static const QRegularExpression headed(R"(^([^\n]*?)::)");
    std::vector<Statement> points;
    for (const QString& point : text.trimmed().split(emptyLine, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch heading = headed.match(point);
        points.push_back({heading.captured(1).trimmed(), point.mid(heading.capturedLength()).trimmed()});
    }
    return points;
}

QString pointsToText(const std::vector<Statement>& points) {
    QStringList parts;
    for (const Statement& point : points)
        parts << (point.heading.isEmpty() ? point.text : point.heading + ":: " + point.text);
    return parts.join("\n\n");
}

}  // namespace likeness::teaching
