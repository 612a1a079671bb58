#include "core/album/session/album.h"

#include "core/album/library/library_file.h"
#include "core/album/library/locate.h"
#include "core/album/library/photo_store.h"
#include "core/album/scan/by_hand.h"
#include "core/album/session/translation.h"

namespace likeness::album {
namespace {

/// Changes when another connection commits.
qint64 dataVersionOf(library::Database& database) {
    return database.scalar("PRAGMA data_version").toLongLong();
}

}  // namespace

Album::Album(const QString& libraryFile, const QString& folder, quint64 seed, Access access)
    : folder_(library::absoluteFolder(folder)), seed_(seed) {
    const bool answering = access == Access::Answer;
    if (answering) lock_ = library::lockLibrary(libraryFile, library::Activity::Answering);
    database_ = answering ? library::openLibrary(libraryFile, library::IfAbsent::Create)
                          : library::openLibrary(libraryFile, library::IfAbsent::Refuse,
                                                 library::Database::Access::Read);
    reload();
}

Album::~Album() {
    try {
        if (lock_) saveCache();
    } catch (const std::exception& error) {
        qWarning("%s", error.what());  // only a cache is lost
    }
}

void Album::reload() {
    std::vector<people::Face> faces;
    QByteArray cache;
    people::Options options{seed_};
    database_->read([&] {
        dataVersion_ = dataVersionOf(*database_);
        revision_ = library::catalogRevision(*database_);
        options.trustEmbeddings = trusted_ = library::trustsEmbeddings(*database_);
        if (const QVariant describer = database_->setting("describer"); describer.isValid())
            options.describer = describer.toString().toStdString();
        faces = readNewFaces({folder_, {}, {}, {}});
        readLog();
        if (!engine_) cache = database_->setting("engine cache").toByteArray();
    });
    if (engine_)
        cache = QByteArray::fromStdString(engine_->cache());
    else
        cacheHash_ = qHash(cache);
    engine_.reset();  // before the new one is made: both are large
    engine_.emplace(options, std::move(faces), log_, std::string_view(cache.constData(), cache.size()));
}

std::vector<people::Face> Album::readNewFaces(const library::Catalog& from) {
    const library::PhotoId lastPhoto = from.photos.empty() ? 0 : from.photos.rbegin()->first;
    auto catalog = std::make_shared<library::Catalog>(from);
    library::readCatalog(*database_, lastPhoto, *catalog);

    std::vector<people::Face> faces;
    for (const auto& [id, face] : catalog->faces)
        if (face.photo > lastPhoto) faces.push_back(engineFace(face, catalog->photos.at(face.photo)));
    if (!faces.empty())
        library::readEmbeddings(
            *database_, faces.front().id, faces.back().id, [&](people::FaceId id, std::vector<float> vector) {
                const auto face = std::ranges::lower_bound(faces, id, {}, &people::Face::id);
                if (face != faces.end() && face->id == id) face->embedding = std::move(vector);
            });
    catalog_ = std::move(catalog);
    return faces;
}

void Album::readLog() {
    const std::vector<library::LogEntry> stored = library::AnswerLog(*database_).entriesInForce();
    std::map<people::FaceId, library::Tag> tags = library::readTags(*database_);
    std::vector<people::Entry> log;
    std::vector<qint64> ids;
    qint64 stepBefore = 0;
    for (const library::LogEntry& row : stored) {
        std::optional<people::Entry> entry = engineEntry(row, std::exchange(stepBefore, row.step));
        if (!entry) database_->failAsDamaged();
        if (entry->kind == people::EntryKind::Tag) {  // stored only to withdraw the photo's tag
            for (const people::FaceId face : row.faces)
                if (tags.contains(face) && (row.text.isEmpty() || row.text == tags[face].name))
                    tags.erase(face);
            continue;
        }
        log.push_back(std::move(*entry));
        ids.push_back(row.id);
    }
    // Tags go first, so that one that a scan finds late never overrides what the user has said.
    log_.clear();
    for (const auto& [face, tag] : tags)
        log_.push_back(
            {people::EntryKind::Tag, {face}, {}, tag.name.toStdString(), false, tag.contact.toStdString()});
    entryIds_.assign(log_.size(), 0);
    extendToParts(log, *catalog_);
    std::ranges::move(log, std::back_inserter(log_));
    entryIds_.insert(entryIds_.end(), ids.begin(), ids.end());
}

bool Album::refresh() {
    if (dataVersionOf(*database_) == dataVersion_) return false;
    const std::vector<people::Entry> logBefore = log_;
    std::optional<std::vector<people::Face>> faces;
    database_->read([&] {
        if (library::catalogRevision(*database_) != revision_) return;
        dataVersion_ = dataVersionOf(*database_);
        faces = readNewFaces(*catalog_);
        readLog();
    });
    if (!faces) {
        reload();
        return true;
    }
    if (!faces->empty()) engine_->addFaces(std::move(*faces));
    if (log_ != logBefore) engine_->setLog(log_);
    return true;
}

Snapshot Album::snapshot() {
    const library::AnswerLog log(*database_);
    const auto labelOf = [](const auto& step) { return step ? step->label : QString(); };
    return {catalog_, engine_->result(), answers(), labelOf(log.nextToUndo()), labelOf(log.nextToRedo()),
            trusted_, database_->file()};
}

int Album::answers() const {
    int steps = 0;
    bool counted = false;
    for (const people::Entry& entry : log_) {
        counted &= entry.continuesStep;
        if (entry.asked && !std::exchange(counted, true)) ++steps;
    }
    return steps;
}

void Album::apply(people::Step step, const QString& label) {
    if (!step.empty()) record({std::move(step)}, [&](library::AnswerLog& log) { return log.addStep(label); });
}

std::vector<qint64> Album::applyRemote(std::vector<people::Step> steps) {
    return record(std::move(steps), &library::AnswerLog::addRemoteStep);
}

std::vector<qint64> Album::record(std::vector<people::Step> steps, const StartStep& startStep) {
    library::AnswerLog log(*database_);
    std::vector<qint64> entryIds;
    std::vector<qint64> stepIds;
    database_->write([&] {
        for (people::Step& step : steps) {
            stepIds.push_back(startStep(log));
            qint64 stepBefore = 0;
            for (people::Entry& entry : step) {
                library::LogEntry row = storedEntry(entry);
                row.step = stepIds.back();
                row.id = entryIds.emplace_back(log.addEntry(row.step, row));
                // As every later read gives it.
                entry = engineEntry(row, std::exchange(stepBefore, row.step)).value_or(entry);
            }
        }
    });
    entryIds_.insert(entryIds_.end(), entryIds.begin(), entryIds.end());
    for (const people::Step& step : steps) {
        log_.insert(log_.end(), step.begin(), step.end());
        engine_->append(step);
    }
    return stepIds;
}

void Album::dropRemote(qint64 step) {
    database_->write([&] { library::AnswerLog(*database_).dropRemoteStep(step); });
    readLog();
    engine_->setLog(log_);
}

void Album::withdrawAll(const std::vector<std::size_t>& logPositions, const StartStep& startStep) {
    if (logPositions.empty()) return;
    std::vector<qint64> entries(logPositions.size());
    std::ranges::transform(logPositions, entries.begin(),
                           [this](std::size_t at) { return entryIds_.at(at); });
    library::AnswerLog log(*database_);
    database_->write([&] { log.addWithdrawal(startStep(log), entries); });
    readLog();
    engine_->setLog(log_);
}

void Album::withdrawRemote(const std::vector<std::size_t>& logPositions) {
    withdrawAll(logPositions, &library::AnswerLog::addRemoteStep);
}

std::vector<people::Entry> Album::withdrawnEntries() const {
    std::vector<people::Entry> entries;
    for (const library::LogEntry& row : library::AnswerLog(*database_).withdrawnEntries())
        if (auto entry = engineEntry(row, 0)) entries.push_back(std::move(*entry));
    return entries;
}

void Album::withdrawAnswersOf(const std::string& answerer) {
    std::vector<std::size_t> positions;
    for (std::size_t i = 0; i < log_.size(); ++i)
        if (log_[i].asked && log_[i].answerer == answerer) positions.push_back(i);
    const QString label = QObject::tr("Withdraw the answers of %1").arg(QString::fromStdString(answerer));
    withdrawAll(positions, [&](library::AnswerLog& log) { return log.addStep(label); });
}

void Album::withdraw(std::size_t logPosition) {
    library::AnswerLog log(*database_);
    const qint64 entry = entryIds_.at(logPosition);
    database_->write([&] {
        if (entry != 0) {
            log.addStep(QObject::tr("Withdraw an answer"), entry);
        } else {
            log.addEntry(
                log.addStep(QObject::tr("Withdraw a tag")),
                storedEntry({people::EntryKind::Tag, log_[logPosition].faces, {}, log_[logPosition].text}));
        }
    });
    readLog();
    engine_->setLog(log_);
}

void Album::undo() {
    setUndone(true);
}

void Album::redo() {
    setUndone(false);
}

void Album::setUndone(bool undone) {
    library::AnswerLog log(*database_);
    const auto step = undone ? log.nextToUndo() : log.nextToRedo();
    if (!step) return;
    database_->write([&] { log.setUndone(step->id, undone); });
    if (log.drewFace(step->id)) {
        reload();
    } else {
        readLog();
        engine_->setLog(log_);
    }
}

people::FaceId Album::addFace(people::PhotoId photo, const QRect& box, const QString& modelsFolder,
                              const QString& workerProgram) {
    const people::FaceId face =
        library::drawFace({*database_, *catalog_, modelsFolder, workerProgram}, photo, box);
    if (!catalog_->faces.contains(face)) reload();
    return face;
}

void Album::setPrints(people::PhotoId photo, const std::vector<photos::Part>& prints,
                      const QString& modelsFolder, const QString& workerProgram) {
    library::setPrints({*database_, *catalog_, modelsFolder, workerProgram}, photo, prints);
    reload();
}

void Album::changeFolders(const std::function<void(library::FolderEditor&)>& change) {
    const auto noScan = library::lockLibrary(database_->file(), library::Activity::Scanning);
    library::FolderEditor editor(*database_, library::readFolders(*database_, folder_));
    const library::Folders before = editor.folders();
    database_->write([&] {
        change(editor);
        library::mergeLibrariesOfNewFolders(*database_, before, editor.folders());
    });
    folder_ = editor.folders().first;
    reload();
}

QString Album::note(const QString& key) {
    return database_->setting("note/" + key).toString();
}

void Album::setNote(const QString& key, const QString& value) {
    database_->write([&] { database_->setSetting("note/" + key, value); });
}

std::vector<std::vector<float>> Album::embeddings(const std::vector<people::FaceId>& faces) {
    std::vector<std::vector<float>> vectors(faces.size());
    database_->read([&] {
        for (std::size_t i = 0; i < faces.size(); ++i)
            library::readEmbeddings(
                *database_, faces[i], faces[i],
                [&](people::FaceId, std::vector<float> vector) { vectors[i] = std::move(vector); });
    });
    return vectors;
}

void Album::saveCache() {
    if (!engine_) return;
    const QByteArray cache = QByteArray::fromStdString(engine_->cache());
    if (qHash(cache) == cacheHash_) return;
    database_->write([&] { database_->setSetting("engine cache", cache); });
    cacheHash_ = qHash(cache);
}

void Album::backUp(const QString& file) {
    library::backUpLibrary(*database_, file);
}

void Album::erase(const QString& libraryFile) {
    library::eraseLibrary(libraryFile);
    library::forgetDeletedLibraries();
}

}  // namespace likeness::album
