#include "core/faces/models/model_files.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <stdexcept>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/common/io/home.h"
#include "core/common/io/sha256.h"
#include "core/faces/resnet/network.h"

namespace likeness::models {
namespace {

ModelFile dlibModel(const QString& path, const QString& purpose, qint64 size, const QByteArray& sha256,
                    bool (*loads)(const QByteArray&) = nullptr) {
    const QUrl address("https://github.com/davisking/dlib-models/raw/master/" + path + ".bz2");
    return {QFileInfo(path).fileName(), purpose, QObject::tr("public domain"), size, sha256, address, loads};
}

bool hasRightSize(const QString& folder, const ModelFile& file) {
    const qint64 difference = std::abs(QFileInfo(QDir(folder), file.name).size() - file.size);
    return difference <= (file.loads ? mostBytes(file) - file.size : 0);
}

bool loadsAsAgeNetwork(const QByteArray& content) {
    try {
        const resnet::Network network(resnet::ageArchitecture(), {content.begin(), content.end()});
        return true;
    } catch (const std::invalid_argument&) {
        return false;
    }
}

}  // namespace

const ModelFile& detectorModel() {
    static const QString name = "face_detection_yunet_2023mar.onnx";
    static const ModelFile file{
        name,
        QObject::tr("finds faces"),
        "MIT",
        232'589,
        "8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4",
        QUrl("https://huggingface.co/opencv/face_detection_yunet/resolve/main/" + name)};
    return file;
}

const ModelFile& landmarkModel() {
    static const ModelFile file =
        dlibModel("shape_predictor_5_face_landmarks.dat", QObject::tr("aligns faces"), 9'150'489,
                  "c4b1e9804792707d3a405c2c16a80a20269e6675021f64a41d30fffafbc41888");
    return file;
}

const ModelFile& describerModel() {
    static const ModelFile file =
        dlibModel("dlib_face_recognition_resnet_model_v1.dat", QObject::tr("tells faces apart"), 22'466'066,
                  "55533b28a95800a551ba546ba62fe69625c7e95a7061c338adffead08719da30");
    return file;
}

const ModelFile& ageModel() {
    static const ModelFile file =
        dlibModel("age-predictor/dnn_age_predictor_v1.dat", QObject::tr("estimates ages"), 10'790'013,
                  "4b78d4d7055e22620e362884b5551caa9379080277338aa2d4cdfc592f0e9fa3", loadsAsAgeNetwork);
    return file;
}

const Catalogue& catalogue() {
    static const Catalogue files{detectorModel(), landmarkModel(), describerModel(), ageModel()};
    return files;
}

QString defaultFolder() {
    QString chosen = qEnvironmentVariable("LIKENESS_MODELS");
    if (!chosen.isEmpty()) return chosen;
    return io::dataFolder() + "/models";
}

State stateOf(const QString& folder, const ModelFile& file) {
    if (!isPresent(folder, file)) return State::Missing;
    try {
        readModel(folder, file);
        return State::Ready;
    } catch (const io::Failure&) {
        return State::Damaged;
    }
}

std::vector<Status> status(const QString& folder, const Catalogue& files) {
    std::vector<Status> result;
    result.reserve(files.size());
    for (const ModelFile& file : files) result.push_back({file, stateOf(folder, file)});
    return result;
}

bool looksComplete(const QString& folder, const Catalogue& files) {
    return std::ranges::all_of(files, [&](const ModelFile& file) { return hasRightSize(folder, file); });
}

bool isPresent(const QString& folder, const ModelFile& file) {
    return !folder.isEmpty() && QDir(folder).exists(file.name);
}

bool isGenuine(const ModelFile& file, const QByteArray& content) {
    return content.size() == file.size && io::Sha256().add(content).hex() == file.sha256;
}

bool isUsable(const ModelFile& file, const QByteArray& content) {
    return isGenuine(file, content) || (file.loads && file.loads(content));
}

qint64 mostBytes(const ModelFile& file) {
    return file.size + file.size / 50 + 1024;
}

QByteArray readModel(const QString& folder, const ModelFile& file) {
    const QString path = QDir(folder).filePath(file.name);
    if (QFileInfo(path).size() <= mostBytes(file)) {
        QByteArray content = io::readFile(path, mostBytes(file));
        if (isUsable(file, content)) return content;
    }
    throw io::Failure(
        QObject::tr(
            "The face model %1 is damaged. Get it again with 'likeness models --download', or delete it.")
            .arg(path));
}

}  // namespace likeness::models
