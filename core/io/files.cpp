#include "core/io/files.h"

#include <QFile>
#include <QLocale>
#include <QSaveFile>

#include "core/io/failure.h"

namespace likeness::io {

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
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // A full disk often shows only when the buffer is flushed.
        if (file.flush() && file.commit()) return;
    }
    throw Failure(QObject::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

void saveFile(const QString& path, const QByteArray& content) {
    saveFile(path, [&](QIODevice& file) { file.write(content); });
}

}  // namespace likeness::io
