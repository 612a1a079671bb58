#include "core/album/session/album.h"

#include "core/album/library/library_file.h"
#include "core/album/library/locate.h"
#include "core/album/library/merge.h"
#include "core/album/library/photo_store.h"
#include "core/album/scan/print_history.h"
#include "core/album/session/stored_statement.h"
#include "core/album/session/stored_tree.h"
#include "core/album/session/translation.h"
#include "core/album/session/writings.h"

namespace likeness::album {
namespace {

/// Changes when another connection commits.
qint64 dataVersionOf(library::Database& database) {
    return database.scalar("PRAGMA data_version").toLongLong();
}

int answersIn(people::Log log) {
    return static_cast<int>(std::ranges::count_if(
        log, [](const people::Statement& each) { return each.isAnswer() && !each.continuesStep; }));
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
        readTreeIfNew();
        options.tree = {tree_, &tree_->people()};
        if (!engine_) cache = database_->setting("engine cache").toByteArray();
    });
    if (engine_)
        cache = QByteArray::fromStdString(engine_->cache());
    else
        cacheHash_ = qHash(cache);
    engine_.reset();  // before the new one is made: both are large
    engine_.emplace(options, std::move(faces), log_, std::string_view(cache.constData(), cache.size()));
    engine_->setRolls(rollsOf(*catalog_));
}

std::vector<people::Face> Album::readNewFaces(const library::Catalog& from) {
    const library::PhotoId lastPhoto = from.photos.empty() ? 0 : from.photos.rbegin()->first;
    auto catalog = std::make_shared<library::Catalog>(from);
    library::readCatalog(*database_, lastPhoto, *catalog);

    std::vector<people::Face> faces;
    const auto isNews = [&](library::PhotoId photo) {
        return photo > lastPhoto || (catalog->yearsInPaths.contains(photo) &&
                                     from.photos.at(photo).dates != catalog->photos.at(photo).dates);
    };
    WritingsReader writings(*catalog);
    for (const auto& [id, face] : catalog->faces) {
        if (!isNews(face.photo)) continue;
        const library::Photo& photo = catalog->photos.at(face.photo);
        faces.push_back(engineFace(face, photo));
        if (id == photo.faces.front()) faces.back().writings = writings.of(photo);
    }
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
    const library::AnswerLog stored(*database_);
    // Tags go first, so that one that a scan finds late never overrides what the user has said.
    std::vector<people::Statement> log;
    for (const auto& [face, tag] : stored.tagsInForce()) log.push_back(statementOfTag(face, tag));
    std::vector<qint64> steps(log.size());
    for (const library::LogEntry& row : stored.entriesInForce()) {
        std::vector<people::Statement> statements = statementsIn(row);
        if (statements.empty()) database_->failAsDamaged();
        for (people::Statement& statement : statements) {
            statement.continuesStep = !steps.empty() && steps.back() == row.step;
            log.push_back(std::move(statement));
            steps.push_back(row.step);
        }
    }
    followParts(log, *catalog_);
    log_ = std::move(log);
    stepIds_ = std::move(steps);
    answers_ = answersIn(log_);
}

void Album::readTreeIfNew() {
    const QString stamp = library::treeStamp(*database_);
    if (tree_ && stamp == treeStamp_) return;
    tree_ = readTree(*database_);
    treeStamp_ = stamp;
}

void Album::logChanged() {
    readLog();
    engine_->setLog(log_);
}

bool Album::refresh() {
    if (dataVersionOf(*database_) == dataVersion_) return false;
    const std::vector<people::Statement> logBefore = log_;
    std::optional<std::vector<people::Face>> faces;
    database_->read([&] {
        if (library::catalogRevision(*database_) != revision_ || library::treeStamp(*database_) != treeStamp_)
            return;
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
    engine_->setRolls(rollsOf(*catalog_));
    return true;
}

Snapshot Album::snapshot() {
    const library::AnswerLog log(*database_);
    const auto labelOf = [](const auto& step) { return step ? step->label : QString(); };
    return {catalog_,
            engine_->result(),
            answers(),
            labelOf(log.nextToUndo()),
            labelOf(log.nextToRedo()),
            trusted_,
            database_->file(),
            std::make_shared<const Family>(tree_, engine_->result())};
}

void Album::apply(people::Step step, const QString& label) {
    if (!step.empty()) record({std::move(step)}, [&](library::AnswerLog& log) { return log.addStep(label); });
}

void Album::replace(qint64 statement, people::Step step, const QString& label) {
    qint64 id = 0;
    record({std::move(step)}, [&](library::AnswerLog& log) { return id != 0 ? id : id = log.addStep(label); },
           {statement});
}

std::vector<qint64> Album::applyRemote(std::vector<people::Step> steps, const std::vector<qint64>& replaced) {
    return record(std::move(steps), &library::AnswerLog::addRemoteStep, replaced);
}

std::vector<qint64> Album::record(std::vector<people::Step> steps, const StartStep& startStep,
                                  const std::vector<qint64>& replaced) {
    for (people::Step& step : steps) step = engine_->prepared(std::move(step));
    library::AnswerLog log(*database_);
    std::vector<qint64> stepIds;
    database_->write([&] {
        for (const qint64 entry : replaced) log.withdrawEntry(startStep(log), entry);
        for (people::Step& step : steps) {
            stepIds.push_back(startStep(log));
            for (people::Statement& statement : step) {
                library::LogEntry row = storedEntry(statement);
                row.id = log.addEntry(stepIds.back(), row);
                row.time = log.timeOf(stepIds.back());
                statement = statementsIn(row).at(0);  // as every later read gives it
                statement.continuesStep = &statement != &step.front();
            }
        }
    });
    if (!replaced.empty()) {
        logChanged();
        return stepIds;
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
        log_.insert(log_.end(), steps[i].begin(), steps[i].end());
        stepIds_.resize(log_.size(), stepIds[i]);
        answers_ += answersIn(steps[i]);
        engine_->append(steps[i]);
    }
    return stepIds;
}

void Album::dropRemote(qint64 step) {
    database_->write([&] { library::AnswerLog(*database_).dropRemoteStep(step); });
    // Reading a long log again would keep the other guests waiting.
    const auto first = std::ranges::find(stepIds_, step) - stepIds_.begin();
    const auto count = static_cast<std::ptrdiff_t>(std::erase(stepIds_, step));
    log_.erase(log_.begin() + first, log_.begin() + first + count);
    answers_ = answersIn(log_);
    engine_->setLog(log_);
}

std::vector<people::Statement> Album::withdrawnStatements() const {
    std::vector<people::Statement> statements;
    for (const library::LogEntry& row : library::AnswerLog(*database_).withdrawnEntries())
        std::ranges::move(statementsIn(row), std::back_inserter(statements));
    return statements;
}

void Album::withdrawAnswersOf(const std::string& answerer) {
    std::vector<qint64> ids;
    for (const people::Statement& statement : log_) {
        // A story is still its teller's once the owner has edited it.
        const auto* story = statement.as<people::Story>();
        if ((statement.isAnswer() && statement.answerer == answerer) ||
            (story && !answerer.empty() && story->teller == answerer))
            ids.push_back(statement.id);
    }
    withdraw(ids, QObject::tr("Withdraw the answers of %1").arg(QString::fromStdString(answerer)));
}

bool Album::withdraw(const std::vector<qint64>& statements, const QString& label) {
    const std::unordered_set<qint64> wanted(statements.begin(), statements.end());
    const auto isWanted = [&](const people::Statement& statement) { return wanted.contains(statement.id); };
    if (std::ranges::none_of(log_, isWanted)) return false;
    library::AnswerLog log(*database_);
    database_->write([&] {
        const qint64 step = log.addStep(label);
        for (const people::Statement& statement : log_) {
            if (!isWanted(statement)) continue;
            if (const auto* tag = statement.as<people::Naming>(); statement.origin == people::Origin::Tag)
                log.withdrawTag(step, tag->face, QString::fromStdString(tag->name));
            else
                log.withdrawEntry(step, statement.id);
        }
    });
    logChanged();
    return true;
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
    bool changedPrints = false;
    database_->write([&] {
        log.setUndone(step->id, undone);
        changedPrints = library::exchangePrints(*database_, step->id);
    });
    if (changedPrints || log.drewFace(step->id))
        reload();
    else
        logChanged();
}

people::FaceId Album::addFace(people::PhotoId photo, const QRect& box, const QString& modelsFolder,
                              const QString& workerProgram) {
    const people::FaceId face =
        library::drawFace({*database_, *catalog_, modelsFolder, workerProgram}, photo, box);
    if (!catalog_->faces.contains(face)) reload();
    return face;
}

void Album::setPrints(const std::vector<library::PagePrints>& pages, const QString& modelsFolder,
                      const QString& workerProgram) {
    library::setPrints({*database_, *catalog_, modelsFolder, workerProgram}, pages);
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

void Album::importTree(TreeFile file) {
    const std::shared_ptr<const people::Result> before = tree_->size() > 0 ? engine_->result() : nullptr;
    database_->write([&] { writeTree(*database_, std::move(file)); });
    database_->read([&] { readTreeIfNew(); });
    engine_->setTree({tree_, &tree_->people()});
    if (!before) return;
    // A link that rested on a name alone would be lost where the new tree has a namesake, or other dates.
    std::unordered_map<people::Identity, people::Identity> links;
    for (const people::PersonFacts& facts : engine_->result()->facts) links[facts.identity] = facts.inTree;
    people::Step kept;
    for (const people::PersonFacts& facts : before->facts)
        if (tree_->find(facts.inTree) && links[facts.identity] != facts.inTree)
            kept.push_back({people::TreeLink{facts.identity, facts.inTree}});
    if (!kept.empty()) applyRemote({std::move(kept)});
}

std::optional<people::FaceId> Album::faceInLetter(const QString& libraryId, people::FaceId face,
                                                  int checkNumber) {
    std::optional<library::MergedFace> found = library::findMergedFace(*database_, libraryId, face);
    if (catalog_->ids.contains(libraryId) && catalog_->faces.contains(face))
        found = {face, catalog_->faces.at(face).firstBox()};
    if (!found || !catalog_->faces.contains(found->id) || qChecksum(found->firstBox) != checkNumber)
        return std::nullopt;
    return found->id;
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
