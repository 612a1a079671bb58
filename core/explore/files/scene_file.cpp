#include "core/explore/files/scene_file.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/common/tables/table.h"
#include "core/explore/files/scene_parts.h"

namespace likeness::explore {
namespace {

constexpr int kSceneVersion = 3;
constexpr std::size_t kMostValuesAsText = 100'000;
constexpr std::size_t kValuesInAChunk = 3 << 16;
/// Their base64 stays well within what tables::readText() opens.
constexpr std::size_t kMostSavedValues = 100'000'000;

const QStringList kLayerKeys{"ball", "median", "candidates", "lines", "heat", "boxes"};
const QStringList kMethodKeys{"exact", "single", "flexible", "sampled", "inverse-phi", "brute"};
const QStringList kAggregateKeys{"sum", "max"};
const QStringList kMetricKeys{"euclidean", "globe"};

QJsonObject setToJson(const search::PointSet& points, const QJsonArray& labels) {
    QJsonObject set;
    if (!labels.isEmpty()) set["labels"] = labels;
    const std::vector<double>& values = points.coordinates();
    QJsonArray list;
    if (values.size() <= kMostValuesAsText) {
        for (std::size_t row = 0; row < points.size(); ++row) {
            QJsonArray point;
            for (const double value : points[row]) point.append(value);
            list.append(point);
        }
        set["points"] = list;
        return set;
    }
    for (std::size_t at = 0; at < values.size(); at += kValuesInAChunk) {
        const auto count = static_cast<qsizetype>(std::min(kValuesInAChunk, values.size() - at));
        QByteArray bytes(count * qsizetype{sizeof(double)}, Qt::Uninitialized);
        qToLittleEndian<quint64>(values.data() + at, count, bytes.data());
        list.append(QLatin1String(bytes.toBase64()));
    }
    set["packed"] = list;
    return set;
}

[[noreturn]] void refuseField(const QString& key, const QString& expected) {
    throw std::invalid_argument(QObject::tr("“%1” must be %2.").arg(key, expected).toStdString());
}

int choiceIn(const QJsonObject& object, const QString& key, const QStringList& choices) {
    const auto choice = object.contains(key) ? choices.indexOf(object[key].toString()) : 0;
    if (choice < 0) refuseField(key, QObject::tr("one of: %1").arg(choices.join(", ")));
    return static_cast<int>(choice);
}

double numberIn(const QJsonObject& object, const QString& key, double most) {
    const double value = object.contains(key) ? object[key].toDouble(0) : 1;
    if (value < 1 || value > most) refuseField(key, QObject::tr("a number from 1 to %1").arg(most));
    return value;
}

double fractionIn(const QJsonObject& object, const QString& key, double otherwise) {
    const double value = object.contains(key) ? object[key].toDouble(0) : otherwise;
    if (value <= 0 || value >= 1) refuseField(key, QObject::tr("a number between 0 and 1"));
    return value;
}

search::PointSet setFromJson(const QJsonObject& root, const QString& key, std::size_t dimension) {
    const QJsonObject set = root[key].toObject();
    if (!set["points"].isArray() && !set["packed"].isArray())
        refuseField(key, QObject::tr("an object with “points”"));
    std::vector<double> values;
    for (const auto entry : set["points"].toArray()) {
        const QJsonArray point = entry.toArray();
        const bool numbers =
            std::all_of(point.begin(), point.end(), [](const auto& value) { return value.isDouble(); });
        if (!numbers || std::cmp_not_equal(point.size(), dimension))
            refuseField(QString("%1.points[%2]").arg(key).arg(values.size() / dimension),
                        QObject::tr("a list of %1 numbers").arg(dimension));
        for (const auto value : point) values.push_back(value.toDouble());
    }
    for (const auto chunk : set["packed"].toArray()) {
        const auto bytes = QByteArray::fromBase64Encoding(chunk.toString().toLatin1(),
                                                          QByteArray::AbortOnBase64DecodingErrors);
        const qsizetype count = bytes.decoded.size() / 8;
        if (!bytes || count == 0 || bytes.decoded.size() % 8 != 0)
            refuseField(key + ".packed", QObject::tr("8-byte floats in base64"));
        values.resize(values.size() + count);
        qFromLittleEndian<quint64>(bytes.decoded.constData(), count, values.data() + values.size() - count);
    }
    return search::PointSet(dimension, std::move(values));
}

}  // namespace

DisplayedScene sceneFromObject(const QJsonObject& root, const std::stop_token& stop, const QString& path) {
    if (root["format"].toString() != kSceneSuffix) refuseField("format", kSceneSuffix);
    if (numberIn(root, "version", 1e9) > kSceneVersion)
        throw std::invalid_argument(
            QObject::tr("It was saved by a newer version of Likeness.").toStdString());
    const auto dimension = static_cast<std::size_t>(numberIn(root, "dimension", 1 << 20));
    const auto metric = static_cast<search::Metric>(choiceIn(root, "metric", kMetricKeys));
    search::Query query{setFromJson(root, "q", dimension),
                        static_cast<search::Aggregate>(choiceIn(root, "aggregate", kAggregateKeys)),
                        root.contains("phi") ? root["phi"].toDouble(NAN) : 1};
    for (const auto weight : root["q"]["weights"].toArray()) query.weights.push_back(weight.toDouble(NAN));
    search::supportSize(query.phi, query.group.size());
    requireGroupSize(query.group.size(), QObject::tr("It"));
    if (!query.group.empty() || !query.weights.empty()) search::requireQuery(query, dimension, metric);

    auto data = std::make_shared<DataSet>(setFromJson(root, "p", dimension), metric, query.group, stop);
    for (const auto label : root["p"]["labels"].toArray())
        if (data->labels.size() < data->points->size()) data->labels.append(label.toString());
    data->others = columnsFromJson(root["columns"].toArray(), data->points->size());
    data->axes = root["axes"].toVariant().toStringList();

    DisplayedScene shown{Scene(data), {}};
    Scene& scene = shown.scene;
    scene.title = root["title"].toString();
    scene.about = root["about"].toString();
    scene.query = std::move(query);
    scene.queryLabels = root["q"]["labels"].toVariant().toStringList().mid(0, scene.query.group.size());
    scene.queryFromFile = true;
    scene.dataTitle = root["p"]["name"].toString();
    scene.queryTitle = root["q"]["name"].toString();
    readChoices(root, scene);
    readRoads(root, path, scene, stop);
    scene.answers = static_cast<int>(numberIn(root, "answers", kMostAnswers));
    scene.beta = numberIn(root, "beta", 10);
    scene.epsilon = fractionIn(root, "epsilon", scene.epsilon);
    scene.lambda = fractionIn(root, "lambda", scene.lambda);
    shown.display.method = kMethods[choiceIn(root, "method", kMethodKeys)];
    for (std::size_t layer = 0; root.contains("layers") && layer < kLayers.size(); ++layer)
        shown.display.layers.setFlag(kLayers[layer], root["layers"].toArray().contains(kLayerKeys[layer]));
    return shown;
}

bool isSceneFile(const QString& path) {
    if (QFileInfo(path).suffix().compare(kSceneSuffix, Qt::CaseInsensitive) == 0) return true;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) return false;
    const QByteArray start = file.read(1 << 16).trimmed();
    return start.startsWith('{') && start.contains('"' + QByteArray(kSceneSuffix) + '"');
}

QJsonObject sceneToObject(const DisplayedScene& shown) {
    const Scene& scene = shown.scene;
    const Rows rows = scene.rows();
    QJsonArray labels, layers;
    if (!scene.data->labels.empty())
        for (const std::size_t row : rows) labels.append(scene.data->labels[row]);
    for (std::size_t layer = 0; layer < kLayers.size(); ++layer)
        if (shown.display.layers.testFlag(kLayers[layer])) layers.append(kLayerKeys[layer]);
    QJsonObject data = setToJson(scene.gather(rows), labels);
    QJsonObject query = setToJson(scene.query.group, QJsonArray::fromStringList(scene.queryLabels));
    data["name"] = scene.dataTitle;
    query["name"] = scene.queryTitle;
    if (const std::vector<double>& weights = scene.query.weights; !weights.empty())
        query["weights"] = QJsonArray::fromVariantList({weights.begin(), weights.end()});
    QJsonObject root{{"version", kSceneVersion},
                     {"title", scene.title},
                     {"about", scene.about},
                     {"dimension", static_cast<int>(scene.dimension())},
                     {"axes", QJsonArray::fromStringList(scene.data->axes)},
                     {"metric", kMetricKeys[static_cast<int>(scene.metric())]},
                     {"aggregate", kAggregateKeys[static_cast<int>(scene.query.aggregate)]},
                     {"phi", scene.query.phi},
                     {"answers", scene.answers},
                     {"beta", scene.beta},
                     {"epsilon", scene.epsilon},
                     {"lambda", scene.lambda},
                     {"method", kMethodKeys[static_cast<int>(shown.display.method)]},
                     {"layers", layers},
                     {"columns", columnsToJson(scene.data->others, rows)},
                     {"p", data},
                     {"q", query}};
    writeChoices(scene, rows, root);
    writeRoads(scene, root);
    root["format"] = kSceneSuffix;
    return root;
}

void saveScene(const QString& path, const DisplayedScene& shown) {
    const Scene& scene = shown.scene;
    if (scene.size() * scene.dimension() > kMostSavedValues)
        throw io::Failure(
            QObject::tr("Cannot write %1: a scene holds at most 100 million coordinates.").arg(path));
    QJsonObject root = sceneToObject(shown);
    root.remove("format");
    // Qt sorts the keys, but isSceneFile() reads only the start, which a large backdrop or column would fill.
    const QByteArray start = QByteArray(R"({"format":")") + kSceneSuffix + R"(",)";
    io::saveFile(path, QJsonDocument(root).toJson(QJsonDocument::Compact).replace(0, 1, start) + '\n');
}

DisplayedScene loadScene(const QString& path, const std::stop_token& stop) {
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(tables::readText(path), &error).object();
    try {
        if (error.error != QJsonParseError::NoError)
            throw std::invalid_argument(QObject::tr("It is not valid JSON (%1 at byte %2).")
                                            .arg(error.errorString(), QString::number(error.offset))
                                            .toStdString());
        return sceneFromObject(root, stop, path);
    } catch (const std::exception& cause) {
        throw io::Failure(
            QObject::tr("Cannot open the scene %1. %2").arg(path, QString::fromUtf8(cause.what())));
    }
}

}  // namespace likeness::explore
