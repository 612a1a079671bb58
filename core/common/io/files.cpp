#include "core/common/io/files.h"

#include <QFile>
#include <QLocale>
#include <QSaveFile>

#include "core/common/io/failure.h"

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

void saveFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    WholeFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // A full disk often shows only when the buffer is flushed, and commit() forgets an earlier error's
        // text.
        if (file.error() == QFile::NoError && file.flush() && file.commit()) return;
    }
    throw Failure(QObject::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

void saveFile(const QString& path, const QByteArray& content) {
    saveFile(path, [&](QIODevice& file) { file.write(content); });
}

}  // namespace likeness::io
