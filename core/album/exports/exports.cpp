#include "core/album/exports/exports.h"

#include <QFileInfo>

#include "core/album/exports/job.h"
#include "core/album/library/library_file.h"
#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/photos/file_kinds.h"

namespace likeness::exports {
namespace {

/// Saving replaces whatever has that name, so a slip of the keyboard must not cost a photo or the answers.
void requireReplaceable(const Job& job, const QString& out) {
    job.requireOutsidePhotos(out);
    const auto refuse = [&](const QString& reason) {
        throw io::Failure(QObject::tr("Cannot write %1: %2").arg(out, reason));
    };
    const std::filesystem::path target = resolved(out);
    const QString libraryFile = QString::fromStdString(resolved(job.album.libraryFile));
    if ((QStringList{libraryFile} + library::journalsOf(libraryFile))
            .contains(QString::fromStdString(target)))
        refuse(QObject::tr("it is the library, which holds your answers."));
    const QFileInfo file(out);
    if (file.exists() && !file.isFile()) refuse(QObject::tr("it is a folder or a device, not a file."));
    const photos::FileKind kind = photos::kindOf(QString::fromStdString(target.filename()));
    if (file.exists() && (kind == photos::FileKind::Photo || kind == photos::FileKind::Raw))
        refuse(QObject::tr("it is a photo."));
}

void writeOneFile(Job& job, Format format, const QString& out) {
    requireReplaceable(job, out);
    io::saveFile(out, [&](QIODevice& file) {
        if (format == Format::Html) return writeHtml(job, file);
        file.write(format == Format::Json ? toJson(job.album, job.options) : toCsv(job.album, job.options));
        job.advance(1, 1);
    });
    job.summary.written = 1;
}

QString describeOutcome(const Summary& summary, Format format, const QString& out) {
    const bool nothing =
        summary.written == 0 && summary.unchanged == 0 && summary.refused.empty() && summary.missing == 0;
    if (summary.stopped && summary.written == 0)
        return QObject::tr("The export was stopped; nothing was written.");
    if (format == Format::Folders)
        return nothing ? QObject::tr("There is nobody to export yet.")
                       : QObject::tr("Folders written in %1: %2.").arg(out, QString::number(summary.written));
    if (format != Format::Xmp) return QObject::tr("Wrote %1.").arg(out);
    if (nothing) return QObject::tr("No sidecar was written, because nobody has a name yet.");
    const QString written =
        out.isEmpty() ? QObject::tr("Sidecars written beside the photos: %1.").arg(summary.written)
                      : QObject::tr("Sidecars written in %1: %2.").arg(out, QString::number(summary.written));
    return summary.stopped ? QObject::tr("The export was stopped. %1").arg(written) : written;
}

}  // namespace

Summary write(const album::Snapshot& album, Format format, const QString& out, const Options& options,
              const Progress& progress, const std::stop_token& stop) {
    if (out.isEmpty() && format != Format::Xmp)
        throw io::Failure(QObject::tr("The export needs a place to go."));
    Job job{album, options, progress, stop, {}};
    try {
        if (format == Format::Xmp)
            writeSidecars(job, out);
        else if (format == Format::Folders)
            writeFolders(job, out);
        else
            writeOneFile(job, format, out);
    } catch (const Stopped&) {
        job.summary.stopped = true;
    }
    return job.summary;
}

QString describe(const Summary& summary, Format format, const QString& out) {
    QStringList sentences{describeOutcome(summary, format, out)};
    if (summary.unchanged > 0) sentences << QObject::tr("Already up to date: %1.").arg(summary.unchanged);
    if (summary.missing > 0) sentences << QObject::tr("Missing photos left out: %1.").arg(summary.missing);
    if (!summary.refused.empty())
        sentences << QObject::tr("Unreadable sidecars left as they are: %1.").arg(summary.refused.size());
    return sentences.join(' ');
}

}  // namespace likeness::exports
