#include "core/album/library/draft.h"

#include <QDir>
#include <QStorageInfo>

#include <filesystem>

#include "core/album/library/format.h"
#include "core/album/library/library_file.h"
#include "core/common/io/failure.h"

namespace likeness::library {
namespace {

const QString kDraftEnding = "-unfinished";
const QString kDraftLockEnding = "-copying";

bool takeDraftLock(QLockFile& lock, int waitMilliseconds) {
    lock.setStaleLockTime(kStaleLockMilliseconds);
    // A library on a full or read-only disk has no lock, and can still be backed up to another.
    return lock.tryLock(waitMilliseconds) || lock.error() != QLockFile::LockFailedError;
}

void removeDraft(const QString& draft) {
    // A draft in another folder has a link that leads to it.
    const QString elsewhere = QFile::symLinkTarget(draft);
    for (const QString& file : {elsewhere, draft})
        if (file.endsWith(kDraftEnding))
            for (const QString& part : journalsOf(file) + QStringList{file}) QFile::remove(part);
}

}  // namespace

Draft::Draft(Database& source, const QString& library, const QString& target)
    : library_(realPathOf(library)),
      target_(target),
      file_(library_ + kDraftEnding),
      lock_(library_ + kDraftLockEnding) {
    constexpr int kMostMillisecondsToWait = 30'000;
    if (!takeDraftLock(lock_, kMostMillisecondsToWait))
        throw io::Failure(QObject::tr("Another Likeness is copying %1. Wait for it.").arg(library));
    removeDraft(file_);
    // A file can be renamed only within its own disk.
    if (!target.isEmpty() && QFileInfo(target).dir() != QFileInfo(file_).dir()) {
        file_ = QFileInfo(target).absoluteFilePath() + kDraftEnding;
        removeDraft(file_);
        QFile::link(file_, library_ + kDraftEnding);
    }
    try {
        copy(source);
    } catch (...) {
        for (const QString& file : {file_, library_ + kDraftEnding}) removeDraft(file);
        throw;
    }
}

Draft::~Draft() {
    database_.reset();
    for (const QString& file : {file_, library_ + kDraftEnding}) removeDraft(file);
}

void Draft::copy(Database& source) {
    const QString shown = target_.isEmpty() ? file_ : target_;
    if (QFile empty(file_); !empty.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        throw io::Failure(QObject::tr("Cannot write %1: %2").arg(shown, empty.errorString()));
    if (const QStorageInfo disk(file_);
        disk.bytesTotal() > 0 && disk.bytesAvailable() < QFileInfo(source.file()).size())
        throw io::Failure(
            QObject::tr("Cannot write %1: the disk is too full for a copy of the library.").arg(shown));
    source.run("VACUUM INTO ?", {file_});
}

Database& Draft::migrated() {
    if (database_) return *database_;
    database_ = std::make_unique<Database>(file_);
    database_->run("PRAGMA foreign_keys = ON");
    database_->write([&] { migrateTables(*database_); });
    return *database_;
}

void Draft::publish() {
    database_.reset();
    // SQLite would apply the replaced file's log to the new one.
    for (const QString& journal : journalsOf(target_)) QFile::remove(journal);
    std::error_code error;
    std::filesystem::rename(QFileInfo(file_).filesystemFilePath(), QFileInfo(target_).filesystemFilePath(),
                            error);
    if (error)
        throw io::Failure(
            QObject::tr("Cannot write %1: %2").arg(target_, QString::fromStdString(error.message())));
}

void Draft::clearLeftoversOf(const QString& library) {
    const QString real = realPathOf(library);
    if (!QFile::exists(real + kDraftLockEnding) && !QFile::exists(real + kDraftEnding)) return;
    if (QLockFile lock(real + kDraftLockEnding); takeDraftLock(lock, 0)) removeDraft(real + kDraftEnding);
}

}  // namespace likeness::library
