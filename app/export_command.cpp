#include <unistd.h>

#include <QMap>

#include <cstdio>

#include "app/commands.h"
#include "app/library_options.h"
#include "core/album/exports/exports.h"

namespace likeness::app {
namespace {

void showExportProgress(int done, int total) {
    std::fprintf(stderr, "\r\033[K%s\r", qUtf8Printable(QObject::tr("%1 of %2").arg(done).arg(total)));
}

void addExportOptions(CommandLine& line) {
    line.addOption(
        {"format", QObject::tr("json (default), csv, xmp (sidecars), folders (one for each person) or html."),
         "FORMAT", "json"});
    line.addOption(
        {"out",
         QObject::tr("The file, or for xmp and folders the folder. Without it, json and csv are printed, and "
                     "sidecars go beside the photos."),
         "PATH"});
    line.addOption({"solo", QObject::tr("Keep to the photos of a person alone, where there are any.")});
    line.addOption({"named", QObject::tr("With folders and html: only the people who have a name.")});
    line.addOption({"links", QObject::tr("With folders: symbolic links instead of copies.")});
    line.addOption(
        {"guessed-names",
         QObject::tr("With xmp: also the faces that only resemble a named person, marked as guesses.")});
    line.addOption({"estimated-years",
                    QObject::tr("With xmp: also the years that were worked out, marked as estimates.")});
}

}  // namespace

int runExport(const QStringList& arguments) {
    using exports::Format;
    CommandLine line("export", QObject::tr("Writes out who is in which photo, from oldest to newest."),
                     "likeness export ~/Pictures --format html --out album.html");
    addLibraryOptions(line);
    addExportOptions(line);
    line.read(arguments, 1, 1);

    const QMap<QString, Format> formats{{"json", Format::Json},
                                        {"csv", Format::Csv},
                                        {"xmp", Format::Xmp},
                                        {"folders", Format::Folders},
                                        {"html", Format::Html}};
    const QString name = line.choice("format", formats.keys());
    const Format format = formats[name];
    const exports::Options options{.solo = line.isSet("solo"),
                                   .namedOnly = line.isSet("named"),
                                   .links = line.isSet("links"),
                                   .guessedNames = line.isSet("guessed-names"),
                                   .estimatedYears = line.isSet("estimated-years")};
    const QString out = line.value("out");
    const bool isListing = format == Format::Json || format == Format::Csv;
    const bool byPerson = format == Format::Folders || format == Format::Html;
    // An unset shell variable must not send sidecars into the photo folder.
    if ((line.isSet("out") || byPerson) && (out.isEmpty() || (out == "-" && !isListing)))
        throw UsageError(QObject::tr("--format %1 needs a path after --out.").arg(name));
    for (const auto& [option, applies] : {std::pair("links", format == Format::Folders),
                                          {"named", byPerson},
                                          {"guessed-names", format == Format::Xmp},
                                          {"estimated-years", format == Format::Xmp},
                                          {"solo", format != Format::Xmp}})
        if (line.isSet(option) && !applies)
            throw UsageError(QObject::tr("--%1 does not apply to --format %2.").arg(option, name));

    const album::Snapshot album = openAlbum(line, album::Album::Access::Read)->snapshot();
    if (isListing && (out.isEmpty() || out == "-")) {
        const QByteArray text =
            format == Format::Json ? exports::toJson(album, options) : exports::toCsv(album, options);
        printLine(text.chopped(1));
        return 0;
    }
    const exports::Summary summary =
        exports::write(album, format, out, options, isatty(STDERR_FILENO) ? showExportProgress : nullptr);
    for (const library::Skipped& sidecar : summary.refused)
        printMessage(QObject::tr("Left %1 as it is: %2").arg(sidecar.path, sidecar.reason));
    printMessage(exports::describe(summary, format, out));
    return summary.refused.empty() ? 0 : 1;
}

}  // namespace likeness::app
