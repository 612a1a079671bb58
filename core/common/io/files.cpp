#include "core/common/io/files.h"

#include <QBuffer>
#include <QFile>
#include <QLocale>
#include <QSaveFile>
#include <QScopeGuard>
#include <QUuid>

#include <fstream>

#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"
#include "core/common/io/system.h"

namespace likeness::io {
namespace {

/// On a disk that is nearly full, QSaveFile writes what fits, notes no error, and would commit half a file.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 length) override {
        for (qint64 done = 0; done < length;) {
            const qint64 written = QSaveFile::writeData(data + done, length - done);
            if (written <= 0) return -1;
            done += written;
        }
        return length;
    }
};

Failure cannotWrite(const QString& path, const QString& reason) {
    return Failure(QObject::tr("Cannot write %1: %2").arg(path, reason));
}

/// QSaveFile cannot spell a name that is not UTF-8, and its temporary name is longer than the file's.
bool suitsQt(const QString& path) {
    constexpr qsizetype kLongestName = 255 - 7;
    return nativePath(path) == path.toUtf8() && path.section('/', -1).toUtf8().size() <= kLongestName;
}

void saveWithoutQt(const QString& path, const QByteArray& content) try {
    namespace fs = std::filesystem;
    const fs::path target = resolved(path);
    const fs::path unfinished =
        target.parent_path() / toPath('.' + QUuid::createUuid().toString(QUuid::Id128));
    std::error_code ignored;
    const auto clearAway = qScopeGuard([&] { fs::remove(unfinished, ignored); });
    std::ofstream file(unfinished, std::ios::binary);
    if (!file.write(content.constData(), content.size()).flush())
        throw cannotWrite(path, qt_error_string(errno));
    if (fs::exists(target)) fs::permissions(unfinished, fs::status(target).permissions(), ignored);
    flushToDisk(unfinished);
    fs::rename(unfinished, target);
} catch (const std::filesystem::filesystem_error& error) {
    throw cannotWrite(path, QString::fromStdString(error.code().message()));
}

}  // namespace

QByteArray readFile(const QString& path, qint64 mostBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(QObject::tr("Cannot read %1: %2").arg(path, file.errorString()));
    if (file.size() > mostBytes)
        throw Failure(QObject::tr("Cannot read %1: it is larger than the limit of %2")
                          .arg(path, QLocale().formattedDataSize(mostBytes)));
    return file.readAll();
}

bool isFolder(const QString& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(toPath(path), ignored);
}

bool isFile(const QString& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(toPath(path), ignored);
}

void saveFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    if (!suitsQt(path)) {
        QBuffer content;
        content.open(QIODevice::WriteOnly);
        write(content);
        return saveWithoutQt(path, content.data());
    }
    WholeFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // A full disk often shows only when the buffer is flushed, and commit() forgets an earlier error's
        // text.
        if (file.error() == QFile::NoError && file.flush() && file.commit()) return;
    }
    throw cannotWrite(path, file.errorString());
}

void saveFile(const QString& path, const QByteArray& content) {
    saveFile(path, [&](QIODevice& file) { file.write(content); });
}

void makeFoldersAbove(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(resolved(path).parent_path(), error);
    if (error) throw cannotWrite(path, QString::fromStdString(error.message()));
}

}  // namespace likeness::io
