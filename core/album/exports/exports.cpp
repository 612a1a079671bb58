#include "core/album/exports/exports.h"

#include <QIODevice>

#include "core/album/exports/job.h"
#include "core/common/io/failure.h"

namespace likeness::exports {
namespace {

QString describeOutcome(const Summary& summary, const Format& format, const QString& out) {
    if (summary.stopped && summary.written == 0)
        return QObject::tr("The export was stopped; nothing was written.");
    if (!summary.folderOfFile.isEmpty())
        return QObject::tr(
                   "Wrote %1. It is too large for an e-mail, and opens only on a computer, together with "
                   "the folder %2. To send it to a phone, make the book or choose fewer photos.")
            .arg(summary.file, summary.folderOfFile.section('/', -1));
    if (!summary.file.isEmpty()) return QObject::tr("Wrote %1.").arg(summary.file);
    if (summary.written + summary.unchanged + summary.missing == 0 && summary.refused.empty())
        return format.nothing;
    const QString place = out.isEmpty() ? QObject::tr("beside the photos") : QObject::tr("in %1").arg(out);
    const QString written = format.written.arg(place, QString::number(summary.written));
    return summary.stopped ? QObject::tr("The export was stopped. %1").arg(written) : written;
}

}  // namespace

Paper usualPaper() {
    const QLocale::Territory country = QLocale::system().territory();
    const bool hasLetter = country == QLocale::UnitedStates || country == QLocale::Canada ||
                           country == QLocale::Mexico || country == QLocale::Philippines;
    return hasLetter ? Paper::Letter : Paper::A4;
}

Summary write(const album::Snapshot& album, const Format& format, const QString& out, const Options& options,
              const Progress& progress, const std::stop_token& stop) {
    if (out.isEmpty() && !format.besidePhotos)
        throw io::Failure(QObject::tr("The export needs a place to go."));
    Job job{album, options, progress, stop};
    job.selection.requireSomePhoto();
    try {
        if (format.write)
            format.write(job, out);
        else
            job.saveFile(out, [&](QIODevice& file) { file.write(format.text(album, options)); });
    } catch (const Stopped&) {
        job.summary.stopped = true;
    } catch (const std::filesystem::filesystem_error& error) {
        throw io::Failure(
            QObject::tr("Cannot write %1: %2").arg(out, QString::fromStdString(error.code().message())));
    }
    return job.summary;
}

QString describe(const Summary& summary, const Format& format, const QString& out) {
    QStringList sentences{describeOutcome(summary, format, out)};
    if (summary.unchanged > 0) sentences << QObject::tr("Already up to date: %1.").arg(summary.unchanged);
    if (summary.missing > 0) sentences << QObject::tr("Photos that are missing: %1.").arg(summary.missing);
    if (!summary.refused.empty())
        sentences << QObject::tr("Files passed over: %1.").arg(summary.refused.size());
    return sentences.join(' ');
}

QStringList describeRefusals(const Summary& summary, std::size_t most) {
    QStringList lines;
    for (std::size_t index = 0; index < std::min(most, summary.refused.size()); ++index)
        lines << QObject::tr("Passed over %1: %2")
                     .arg(summary.refused[index].path, summary.refused[index].reason);
    return lines;
}

}  // namespace likeness::exports
