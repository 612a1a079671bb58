#include "core/faces/models/install.h"

#include <bzlib.h>

#include <QDir>
#include <QEventLoop>
#include <QFileInfo>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <memory>
#include <optional>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"

namespace likeness::models {
namespace {

/// Empty where `packed` is not bzip2, or holds more than `size` bytes.
QByteArray unpack(QByteArray packed, qint64 size) {
    QByteArray content(size, Qt::Uninitialized);
    auto length = static_cast<unsigned>(size);
    const int result = BZ2_bzBuffToBuffDecompress(content.data(), &length, packed.data(),
                                                  static_cast<unsigned>(packed.size()), 0, 0);
    content.truncate(result == BZ_OK ? length : 0);
    return content;
}

void install(const ModelFile& file, const QByteArray& bytes, const QString& origin, const QString& folder,
             bool (*accepts)(const ModelFile&, const QByteArray&)) {
    const QByteArray content = origin.endsWith(".bz2") ? unpack(bytes, mostBytes(file)) : bytes;
    if (!accepts(file, content))
        throw io::Failure(
            QObject::tr("%1 is not the published model: its SHA-256 differs. It was not kept.").arg(origin));
    io::saveFile(QDir(folder).filePath(file.name), content);
}

/// The files that the folder lacks; makes the folder where there are any.
Catalogue prepareFolder(const QString& folder, const Catalogue& files) {
    Catalogue needed;
    for (const auto& [file, state] : status(folder, files))
        if (state != State::Ready) needed.push_back(file);
    if (!needed.empty() && !QDir().mkpath(folder))
        throw io::Failure(QObject::tr("Cannot make the folder %1 for the face models.").arg(folder));
    return needed;
}

/// The body at the file's address, or nothing where it was stopped.
std::optional<QByteArray> fetch(const ModelFile& file, const std::function<void(double)>& progress,
                                const std::stop_token& stop, std::chrono::milliseconds patience) {
    QEventLoop loop;
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(network.get(QNetworkRequest(file.address)));
    QString cause;
    const auto giveUp = [&](const QString& why) {
        cause = why;
        loop.quit();
    };

    QTimer silence;
    silence.callOnTimeout(&loop, [&] { giveUp(QObject::tr("the server does not answer")); });
    silence.start(patience);
    QObject::connect(
        reply.get(), &QNetworkReply::downloadProgress, &loop, [&](qint64 received, qint64 total) {
            silence.start();
            if (std::max(received, total) > mostBytes(file))
                giveUp(QObject::tr("the server sends more than the model's size"));
            else
                progress(std::min(1.0, double(received) / double(total > 0 ? total : file.size)));
        });
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    const std::stop_callback onStop(
        stop, [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    loop.exec();
    reply->disconnect(&loop);

    if (stop.stop_requested()) return std::nullopt;
    // HTTP/2 has no reason phrase, so Qt's own text would end in a colon.
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (cause.isEmpty() && status >= 400)
        cause = QObject::tr("the server answered with error %1.").arg(status);
    if (cause.isEmpty() && reply->error() != QNetworkReply::NoError) cause = reply->errorString();
    if (!cause.isEmpty())
        throw io::Failure(QObject::tr("Cannot download %1: %2").arg(file.address.toString(), cause));
    return reply->readAll();
}

}  // namespace

bool download(const QString& folder, const std::function<void(const Progress&)>& progress,
              const std::stop_token& stop, const DownloadOptions& options) {
    const Catalogue needed = prepareFolder(folder, options.files);
    double total = 0, done = 0;
    for (const ModelFile& file : needed) total += double(file.size);

    QStringList failures;
    for (const ModelFile& file : needed) {
        if (stop.stop_requested()) return false;
        const auto report = [&](double share) {
            if (progress) progress({file.name, (done + share * double(file.size)) / total});
        };
        report(0);
        try {
            const std::optional<QByteArray> body = fetch(file, report, stop, options.patience);
            if (!body) return false;
            install(file, *body, file.address.toString(), folder, isGenuine);
            report(1);
        } catch (const io::Failure& failure) {
            failures << QString::fromUtf8(failure.what());
        }
        done += double(file.size);
    }
    if (!failures.isEmpty()) throw io::Failure(failures.join('\n'));
    return true;
}

QStringList copyFrom(const QString& source, const QString& folder, const Catalogue& files) {
    const QDir from(source);
    if (source.isEmpty() || !from.exists()) throw io::Failure(QObject::tr("%1 is not a folder.").arg(source));

    QStringList copied, absent, failures;
    for (const ModelFile& file : prepareFolder(folder, files)) {
        // A download that was cut short often lies beside a sound archive.
        QString path = from.filePath(file.name);
        if (QFileInfo(path).size() != file.size && QFileInfo::exists(path + ".bz2")) path += ".bz2";
        if (!QFileInfo::exists(path)) {
            absent << file.name;
            continue;
        }
        try {
            install(file, io::readFile(path, mostBytes(file)), path, folder, isUsable);
            copied << file.name;
        } catch (const io::Failure& failure) {
            failures << QString::fromUtf8(failure.what());
        }
    }
    if (!failures.isEmpty()) throw io::Failure(failures.join('\n'));
    if (copied.isEmpty() && !absent.isEmpty())
        throw io::Failure(
            QObject::tr("%1 holds none of the models that are needed: %2").arg(source, absent.join(", ")));
    return copied;
}

}  // namespace likeness::models
