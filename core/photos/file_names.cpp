#include "core/photos/file_names.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QFile>
#include <QScopeGuard>
#include <QUuid>

#include <algorithm>
#include <filesystem>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"

namespace likeness::photos {
namespace {

constexpr char16_t kEscapedBytes = 0xEF00;

bool isEscapedByte(QChar character) {
    return character.unicode() >= kEscapedBytes + 0x80 && character.unicode() <= kEscapedBytes + 0xFF;
}

}  // namespace

QString pathFromNative(const QByteArray& native) {
    QString path = QString::fromUtf8(native);
    if (nativePath(path) == native) return path;
    path.clear();
    for (const uchar byte : native) path += QChar(byte < 0x80 ? byte : kEscapedBytes + byte);
    return path;
}

QByteArray nativePath(const QString& path) {
    QByteArray native;
    for (auto start = path.begin();;) {
        const auto escape = std::find_if(start, path.end(), isEscapedByte);
        native += QStringView(start, escape).toUtf8();
        if (escape == path.end()) return native;
        native += char(escape->unicode() - kEscapedBytes);
        start = escape + 1;
    }
}

std::unique_ptr<QFile> openFile(const QString& path) {
    // Without O_NONBLOCK, a named pipe called photo.jpg would wait for ever.
    const int handle = ::open(nativePath(path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (handle < 0)
        throw io::Failure(QObject::tr("The file cannot be opened: %1.").arg(qt_error_string(errno)));
    auto file = std::make_unique<QFile>();
    struct stat status {};
    if (::fstat(handle, &status) == 0 && S_ISREG(status.st_mode) &&
        file->open(handle, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle))
        return file;
    ::close(handle);
    throw io::Failure(QObject::tr("It is not an ordinary file."));
}

bool isFile(const QString& path) {
    struct stat status {};
    return ::stat(nativePath(path).constData(), &status) == 0 && S_ISREG(status.st_mode);
}

bool isFolder(const QString& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(nativePath(path).toStdString(), ignored);
}

QString canonicalPath(const QString& path) {
    std::error_code ignored;
    return pathFromNative(
        std::filesystem::canonical(nativePath(path).toStdString(), ignored).string().c_str());
}

void replaceFile(const QString& path, const QByteArray& content) {
    const std::filesystem::path target = std::filesystem::absolute(nativePath(path).toStdString());
    const auto refuse = [&](int error) {
        throw io::Failure(QObject::tr("Cannot write %1: %2").arg(path, qt_error_string(error)));
    };
    std::error_code error;
    std::filesystem::create_directories(target.parent_path(), error);
    if (error) refuse(error.value());
    if (std::ranges::none_of(path, isEscapedByte)) return io::saveFile(path, content);

    // Qt can spell neither the folder nor the name, so it saves through the folder's handle under a plain
    // name.
    const int folder = ::open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) refuse(errno);
    const QString plain =
        QString("/proc/self/fd/%1/.%2").arg(folder).arg(QUuid::createUuid().toString(QUuid::Id128));
    const auto cleanUp = qScopeGuard([&] {
        QFile::remove(plain);
        ::close(folder);
    });
    io::saveFile(plain, content);
    if (::rename(qPrintable(plain), target.c_str()) != 0) refuse(errno);
}

}  // namespace likeness::photos
