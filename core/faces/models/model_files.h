#pragma once

#include <QString>
#include <QUrl>

#include <vector>

namespace likeness::models {

/// One model, pinned to the bytes that its publisher released.
struct ModelFile {
    QString name;
    QString purpose;  ///< for the user: "finds faces"
    QString licence;
    qint64 size = 0;
    QByteArray sha256;  ///< lower-case hexadecimal
    QUrl address;       ///< one that ends in .bz2 is unpacked
    /// Where set, a file on this computer may have other bytes, if they pass this test. A download may not.
    bool (*loads)(const QByteArray& content) = nullptr;
};
using Catalogue = std::vector<ModelFile>;

const ModelFile& detectorModel();
const ModelFile& landmarkModel();
const ModelFile& describerModel();
/// Without it, or with a damaged one, only the ages are lost.
const ModelFile& ageModel();
const Catalogue& catalogue();

/// `$LIKENESS_MODELS`, else `models` in the user's data directory.
QString defaultFolder();

enum class State { Missing, Damaged, Ready };
struct Status {
    ModelFile file;
    State state = State::Missing;
};

State stateOf(const QString& folder, const ModelFile& file);

/// Reads and hashes every file, so a window calls it from a background job.
std::vector<Status> status(const QString& folder, const Catalogue& files = catalogue());

/// Whether every model is there at its right size. Reads nothing.
bool looksComplete(const QString& folder, const Catalogue& files = catalogue());

/// Whether the folder has a file of that name, sound or not.
bool isPresent(const QString& folder, const ModelFile& file);

/// Whether these are the publisher's bytes.
bool isGenuine(const ModelFile& file, const QByteArray& content);
bool isUsable(const ModelFile& file, const QByteArray& content);

/// Nothing larger is the model, even packed or saved by another version of dlib.
qint64 mostBytes(const ModelFile& file);

/// The model's bytes. Throws io::Failure, naming the file, unless they are usable.
QByteArray readModel(const QString& folder, const ModelFile& file);

}  // namespace likeness::models
