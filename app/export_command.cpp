#include <atomic>
#include <csignal>
#include <cstdio>

#include "app/commands.h"
#include "app/library_options.h"
#include "core/album/exports/exports.h"
#include "core/common/dates/date_parser.h"
#include "core/common/io/system.h"

namespace likeness::app {
namespace {

void showExportProgress(int done, int total) {
    std::fprintf(stderr, "\r\033[K%s\r", qUtf8Printable(QObject::tr("%1 of %2").arg(done).arg(total)));
}

/// Ctrl+C stops it as Cancel does in the window, so that it clears up after itself.
exports::Summary writeUntilInterrupted(const album::Snapshot& album, const exports::Format& format,
                                       const QString& out, const exports::Options& options) {
    static std::atomic<bool> interrupted = false;
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int again) {
            interrupted = true;
            std::signal(again, SIG_DFL);
        });
    std::stop_source stop;
    const auto report = [&, isWatched = io::errorsGoToTerminal()](int done, int total) {
        if (interrupted) stop.request_stop();
        if (isWatched && total > 1) showExportProgress(done, total);
    };
    return exports::write(album, format, out, options, report, stop.get_token());
}

/// Of the formats that take the option, or of all.
QStringList formatNames(bool exports::Options::*option = nullptr) {
    QStringList names;
    for (const exports::Format& format : exports::formats())
        if (!option || format.takes(option)) names << format.name;
    return names;
}

void addExportOptions(CommandLine& line) {
    line.addOption(
        {"format", QObject::tr("One of %1 (default json).").arg(formatNames().join(", ")), "FORMAT", "json"});
    line.addOption({"out",
                    QObject::tr("The file or folder to write. Without it, json and csv are printed, and "
                                "sidecars go beside the photos."),
                    "PATH"});
    line.addOption(
        {"replace", QObject::tr("Replace the file, although it is not an export as Likeness left it.")});
    line.addOption(
        {"person", QObject::tr("Only this person's photos, by name or id. It can be given again."), "NAME"});
    line.addOption(
        {"years", QObject::tr("Only the photos of these years, such as 1960s or 1950-1975."), "YEARS"});
    line.addOption({"title", QObject::tr("With book, html: the title."), "TEXT"});
    line.addOption({"language",
                    QObject::tr("With book, html, copies: en, de, fr or es (default: the system's)."),
                    "CODE"});
    line.addOption(
        {"paper", QObject::tr("With book: a4 or letter (default: the one that is usual here)."), "SIZE"});
    for (const exports::Switch& each : exports::switches())
        line.addOption(
            {each.name, QObject::tr("With %1: %2").arg(formatNames(each.option).join(", "), each.help)});
}

exports::Options readExportOptions(const CommandLine& line, const exports::Format& format) {
    const auto isSet = [&](const QString& name, bool applies) {
        if (line.isSet(name) && !applies)
            throw UsageError(QObject::tr("--%1 does not apply to --format %2.").arg(name, format.name));
        return line.isSet(name);
    };
    exports::Options options{.replace = isSet("replace", !format.suffix.isEmpty()),
                             .workerProgram = QCoreApplication::applicationFilePath(),
                             .language = languages::Language::ofSystem(),
                             .paper = exports::usualPaper()};
    if (isSet("title", format.hasTitle)) options.title = line.value("title");
    if (isSet("paper", format.hasPaper))
        options.paper =
            line.choice("paper", {"a4", "letter"}) == u"a4" ? exports::Paper::A4 : exports::Paper::Letter;
    if (isSet("language", format.hasLanguage)) {
        const auto language = languages::Language::named(line.value("language"));
        if (!language) throw UsageError(QObject::tr("--language must be en, de, fr or es."));
        options.language = *language;
    }
    try {
        if (line.isSet("years")) options.years = dates::parseDate(line.value("years").toStdString());
    } catch (const dates::UnreadableDate& unreadable) {
        throw UsageError(QString("--years: ") + unreadable.what());
    }
    for (const exports::Switch& each : exports::switches())
        options.*each.option = isSet(each.name, format.takes(each.option));
    return options;
}

std::vector<people::PersonId> chosenPeople(const CommandLine& line, const album::Snapshot& album) {
    std::vector<people::PersonId> chosen;
    for (const QString& name : line.values("person")) {
        const std::vector<people::PersonId> called = exports::peopleCalled(album, name);
        if (called.empty())
            throw io::Failure(
                QObject::tr("Nobody in the photos is called “%1”. Give the whole name.").arg(name));
        chosen.insert(chosen.end(), called.begin(), called.end());
    }
    return chosen;
}

}  // namespace

int runExport(const QStringList& arguments) {
    CommandLine line(
        "export",
        QObject::tr("Makes a book, a web album, copies with the names inside, or data for other programs."),
        "likeness export ~/Pictures --format book --title 'The Roes' --out book.pdf");
    addLibraryOptions(line);
    addExportOptions(line);
    line.read(arguments, 1, 1);

    const exports::Format& format = exports::formatNamed(line.choice("format", formatNames()));
    exports::Options options = readExportOptions(line, format);
    const QString out = line.value("out");
    const bool printed = format.text && (!line.isSet("out") || out == "-");
    const bool beside = format.besidePhotos && !line.isSet("out");
    // An unset shell variable must not send sidecars into the photo folder.
    if (!printed && !beside && (out.isEmpty() || out == "-"))
        throw UsageError(QObject::tr("--format %1 needs a path after --out.").arg(format.name));

    const album::Snapshot album = openAlbum(line, album::Album::Access::Read)->snapshot();
    options.people = chosenPeople(line, album);
    if (printed) {
        printLine(format.text(album, options).chopped(1));
        return 0;
    }
    const exports::Summary summary = writeUntilInterrupted(album, format, out, options);
    for (const QString& refusal : exports::describeRefusals(summary, summary.refused.size()))
        printMessage(refusal);
    printMessage(exports::describe(summary, format, out));
    if (summary.written > 0 && !format.advice.isEmpty()) printMessage(format.advice);
    return summary.refused.empty() && !summary.stopped ? 0 : 1;
}

}  // namespace likeness::app
