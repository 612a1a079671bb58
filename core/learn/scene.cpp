#include "core/learn/scene.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/crowd/detail/forgetful_run.h"
#include "core/learn/item_set.h"

namespace likeness::lessons {
namespace {

constexpr int kSceneVersion = 2;
constexpr qint64 kLargestScene = 512 << 20;
constexpr QLatin1StringView kSceneFormat("likeness-scene");
/// In the order of crowd::Answer.
constexpr QLatin1StringView kAnswerLetters("ny?");

QStringList styleNames() {
    return {"faces", "hotels", "bars", "rows"};
}

QStringList stoppingNames() {
    return {"sequential", "majority"};
}

/// Reads the fields of a JSON object, and refuses one of the wrong kind.
class SceneFields {
public:
    explicit SceneFields(QJsonObject object) : object_(std::move(object)) {}

    bool has(const char* key) const { return !object_[key].isUndefined() && !object_[key].isNull(); }

    int whole(const char* key, int otherwise, int least = 0, int most = Scene::kFinished) const {
        const qint64 value = has(key) ? object_[key].toInteger(-1) : otherwise;
        if (value < least || value > most)
            refuse(key, QObject::tr("a whole number from %1 to %2").arg(least).arg(most));
        return static_cast<int>(value);
    }
    double number(const char* key, double otherwise) const {
        return field(key, QJsonValue::Double, QObject::tr("a number")).toDouble(otherwise);
    }
    QString text(const char* key, const QString& otherwise = {}) const {
        return field(key, QJsonValue::String, QObject::tr("text in quotes")).toString(otherwise);
    }
    bool flag(const char* key, bool otherwise) const {
        return field(key, QJsonValue::Bool, QObject::tr("true or false")).toBool(otherwise);
    }
    QJsonArray list(const char* key) const {
        return field(key, QJsonValue::Array, QObject::tr("a list")).toArray();
    }
    /// The first name is the default.
    int choice(const char* key, const QStringList& names) const {
        const auto index = names.indexOf(text(key, names.first()).trimmed().toLower());
        if (index < 0) refuse(key, QObject::tr("one of %1").arg(names.join(", ")));
        return static_cast<int>(index);
    }

    [[noreturn]] static void refuse(const char* key, const QString& expected) {
        throw io::Failure(QObject::tr("\"%1\" must be %2.").arg(key, expected));
    }

private:
    QJsonValue field(const char* key, QJsonValue::Type type, const QString& expected) const {
        if (has(key) && object_[key].type() != type) refuse(key, expected);
        return object_[key];
    }

    QJsonObject object_;
};

crowd::Settings settingsFromFields(const SceneFields& fields) {
    const auto problem = crowd::problemNamed(fields.text("algorithm").trimmed().toLower().toStdString());
    if (!problem) SceneFields::refuse("algorithm", "max, top-k, cluster, correlated or group-top-k");
    crowd::Settings settings{.problem = *problem};
    settings.n = fields.whole("n", 16, 0, Scene::kMostItems);
    settings.k = fields.whole("k", 1, 1);
    settings.delta = fields.number("delta", settings.delta);
    settings.error = crowd::ErrorModel::parse(fields.text("error", "constant:0").toStdString());
    settings.stopping = static_cast<crowd::Stopping>(fields.choice("stopping", stoppingNames()));
    if (fields.has("budget")) settings.budget = fields.whole("budget", 0);
    if (fields.has("rounds")) settings.rounds = fields.whole("rounds", 1, 1);
    settings.seed = fields.whole("seed", 1);
    return settings;
}

QByteArray pictureFromText(const QString& base64) {
    QBuffer picture;
    picture.setData(QByteArray::fromBase64(base64.toLatin1()));
    const QByteArray format = QImageReader(&picture).format();
    if (format != "png" && format != "jpeg")
        SceneFields::refuse("picture", QObject::tr("a PNG or JPEG in Base64"));
    return picture.data();
}

ItemRows rowsFromJson(const QJsonArray& list) {
    if (list.isEmpty() || list.size() > Scene::kMostItems)
        SceneFields::refuse("rows", QObject::tr("a list of 1 to %1 items").arg(Scene::kMostItems));
    ItemRows rows;
    for (const auto& entry : list) {
        const SceneFields row(entry.toObject());
        if (!row.has("name")) SceneFields::refuse("rows", QObject::tr("a list of objects with a \"name\""));
        rows.names << row.text("name");
        if (row.has("value")) rows.values.push_back(row.number("value", 0));
        if (row.has("type")) rows.types << row.text("type");
        if (row.has("picture")) rows.pictures << pictureFromText(row.text("picture"));
    }
    for (const auto& [key, count] : {std::pair<const char*, qsizetype>{"value", std::ssize(rows.values)},
                                     {"type", rows.types.size()},
                                     {"picture", rows.pictures.size()}})
        if (count != 0 && count != rows.size())
            SceneFields::refuse(key, QObject::tr("given for every row or for none"));
    return rows;
}

std::vector<Reply> answersFromText(const QString& text) {
    std::vector<Reply> answers;
    for (qsizetype at = 0; at < text.size(); ++at) {
        std::optional<Reply> reply;
        if (const qsizetype index = kAnswerLetters.indexOf(text[at].toLower()); index >= 0) {
            reply = replyOf(static_cast<crowd::Answer>(index));
        } else if (const qsizetype end = text.indexOf(')', at); text[at] == '(' && end > 0) {
            reply = handsFromText(text.mid(at + 1, end - at - 1));
            at = end;
        }
        if (!reply)
            SceneFields::refuse("answers",
                                QObject::tr("made of the signs y, n and ?, and of hands such as (38:22)"));
        answers.push_back(*reply);
    }
    return answers;
}

QString answersToText(const std::vector<Reply>& answers) {
    QString text;
    for (const Reply& reply : answers)
        text += reply.total() > 1 ? QString("(%1:%2)").arg(reply.yes).arg(reply.no)
                                  : QString(kAnswerLetters[reply.yes + 2 * reply.unsure]);
    return text;
}

Scene sceneFromFields(const SceneFields& fields) {
    if (fields.text("format") != kSceneFormat)
        throw io::Failure(QObject::tr("It has no \"format\": \"%1\".").arg(kSceneFormat));
    if (fields.whole("version", 0, 1) > kSceneVersion)
        throw io::Failure(QObject::tr("It was saved by a newer Likeness. Update Likeness to open it."));
    Scene scene{settingsFromFields(fields)};
    if (fields.has("crowd")) scene.crowd = crowd::ErrorModel::parse(fields.text("crowd").toStdString());
    scene.items = static_cast<ItemStyle>(fields.choice("items", styleNames()));
    scene.population = {fields.whole("types", 4, 1, Scene::kMostItems), fields.number("correlation", 0)};
    if (scene.population.correlation < 0 || scene.population.correlation > 1)
        SceneFields::refuse("correlation", QObject::tr("a number from 0 to 1"));
    if (scene.items == ItemStyle::Rows) {
        scene.rows = rowsFromJson(fields.list("rows"));
        scene.rows.valueName = fields.text("value_name");
    }
    if (fields.has("answers")) scene.answers = answersFromText(fields.text("answers"));
    scene.note = fields.text("note");
    scene.truthShown = fields.flag("truth", true);
    scene.step = fields.whole("step", Scene::kFinished);

    const crowd::Settings settings = ItemSet(scene).adapt(scene.settings);
    settings.validate();
    scene.forgetsVotes = !fields.flag("remember", fields.whole("version", 0) > 1) &&
                         crowd::detail::ForgetfulRun::differs(settings);
    return scene;
}

}  // namespace

std::optional<Reply> handsFromText(const QString& text) {
    static const QRegularExpression pattern(R"(^\s*(\d{1,4})\s*[-:/,;\s]\s*(\d{1,4})\s*$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const Reply hands{match.captured(1).toInt(), match.captured(2).toInt()};
    return hands.total() > 0 ? std::optional(hands) : std::nullopt;
}

Lesson Scene::lesson() const {
    if (settings.budget) return Lesson::Budget;
    if (settings.rounds) return Lesson::FewRounds;
    return static_cast<Lesson>(settings.problem);
}

QJsonObject sceneToObject(const Scene& scene) {
    const crowd::Settings& settings = scene.settings;
    QJsonObject object{{"format", kSceneFormat},
                       {"version", kSceneVersion},
                       {"algorithm", QString::fromStdString(std::string(crowd::nameOf(settings.problem)))},
                       {"n", settings.n},
                       {"k", settings.k},
                       {"delta", settings.delta},
                       {"error", QString::fromStdString(settings.error.name())},
                       {"stopping", stoppingNames()[static_cast<int>(settings.stopping)]},
                       {"seed", static_cast<qint64>(settings.seed)},
                       {"items", styleNames()[static_cast<int>(scene.items)]},
                       {"types", scene.population.types},
                       {"correlation", scene.population.correlation},
                       {"truth", scene.truthShown}};
    if (settings.budget) object["budget"] = static_cast<qint64>(*settings.budget);
    if (settings.rounds) object["rounds"] = *settings.rounds;
    if (scene.crowd) object["crowd"] = QString::fromStdString(scene.crowd->name());
    if (!scene.note.isEmpty()) object["note"] = scene.note;
    if (scene.step != Scene::kFinished) object["step"] = scene.step;
    if (scene.answers) object["answers"] = answersToText(*scene.answers);
    if (scene.forgetsVotes) object["remember"] = false;
    QJsonArray rows;
    for (int index = 0; index < scene.rows.size(); ++index) {
        QJsonObject row{{"name", scene.rows.names[index]}};
        if (!scene.rows.values.empty()) row["value"] = scene.rows.values[index];
        if (!scene.rows.types.isEmpty()) row["type"] = scene.rows.types[index];
        if (!scene.rows.pictures.isEmpty())
            row["picture"] = QString::fromLatin1(scene.rows.pictures[index].toBase64());
        rows << row;
    }
    if (scene.items == ItemStyle::Rows) object["rows"] = rows;
    if (!scene.rows.valueName.isEmpty()) object["value_name"] = scene.rows.valueName;
    return object;
}

Scene sceneFromObject(const QJsonObject& object) {
    return sceneFromFields(SceneFields(object));
}

QByteArray sceneToJson(const Scene& scene) {
    return QJsonDocument(sceneToObject(scene)).toJson();
}

Scene sceneFromJson(const QByteArray& json, const QString& file) try {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        throw io::Failure(QObject::tr("Line %1 is not valid JSON: %2.")
                              .arg(json.left(error.offset).count('\n') + 1)
                              .arg(error.errorString()));
    return sceneFromObject(document.object());
} catch (const std::exception& error) {
    throw io::Failure(QObject::tr("%1 cannot be opened as a scene. %2").arg(file, error.what()));
}

Scene readScene(const QString& path) {
    return sceneFromJson(io::readFile(path, kLargestScene), path);
}

}  // namespace likeness::lessons
