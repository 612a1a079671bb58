#include <cstdio>

#include "app/commands.h"
#include "app/library_options.h"
#include "core/album/exports/exports.h"
#include "core/common/io/system.h"

namespace likeness::app {
namespace {

void showExportProgress(int done, int total) {
    std::fprintf(stderr, "\r\033[K%s\r", qUtf8Printable(QObject::tr("%1 of %2").arg(done).arg(total)));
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
                             .workerProgram = QCoreApplication::applicationFilePath()};
    for (const exports::Switch& each : exports::switches())
        options.*each.option = isSet(each.name, format.takes(each.option));
    return options;
}

}  // namespace

int runExport(const QStringList& arguments) {
    CommandLine line("export", QObject::tr("Writes out who is in which photo, from oldest to newest."),
                     "likeness export ~/Pictures --format html --out album.html");
    addLibraryOptions(line);
    addExportOptions(line);
    line.read(arguments, 1, 1);

    const exports::Format& format = exports::formatNamed(line.choice("format", formatNames()));
    const exports::Options options = readExportOptions(line, format);
    const QString out = line.value("out");
    const bool printed = format.text && (!line.isSet("out") || out == "-");
    const bool beside = format.besidePhotos && !line.isSet("out");
    // An unset shell variable must not send sidecars into the photo folder.
    if (!printed && !beside && (out.isEmpty() || out == "-"))
        throw UsageError(QObject::tr("--format %1 needs a path after --out.").arg(format.name));

    const album::Snapshot album = openAlbum(line, album::Album::Access::Read)->snapshot();
    if (printed) {
        printLine(format.text(album, options).chopped(1));
        return 0;
    }
    const exports::Summary summary =
        exports::write(album, format, out, options, io::errorsGoToTerminal() ? showExportProgress : nullptr);
    for (const QString& refusal : exports::describeRefusals(summary, summary.refused.size()))
        printMessage(refusal);
    printMessage(exports::describe(summary, format, out));
    if (summary.written > 0 && !format.advice.isEmpty()) printMessage(format.advice);
    return summary.refused.empty() ? 0 : 1;
}

}  // namespace likeness::app
