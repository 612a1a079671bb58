#include "app/library_options.h"

#include <QFileInfo>

#include "core/album/library/locate.h"
#include "core/faces/models/model_files.h"

namespace likeness::app {

void addLibraryOptions(CommandLine& line) {
    line.addPositionalArgument("FOLDER", QObject::tr("The photo folder."));
    line.addOption(
        {"library", QObject::tr("The library file (default: one in your data directory)."), "FILE"});
    line.addOption(
        {"models",
         QObject::tr("The face models' folder (default: $LIKENESS_MODELS, else one in your data directory)."),
         "DIR"});
}

void addStrategyOption(CommandLine& line) {
    line.addOption({"strategy",
                    QObject::tr("guided (default), or paper: the published algorithms as they stand."),
                    "NAME", "guided"});
}

people::Strategy strategyOf(const CommandLine& line) {
    return line.choice("strategy", {"guided", "paper"}) == "paper" ? people::Strategy::Paper
                                                                   : people::Strategy::Guided;
}

QString folderOf(const CommandLine& line) {
    return line.positionalArguments().value(0);
}

QString libraryFileOf(const CommandLine& line) {
    return line.isSet("library") ? line.value("library") : library::libraryFileFor(folderOf(line));
}

QString modelsFolderOf(const CommandLine& line) {
    return line.isSet("models") ? line.value("models") : models::defaultFolder();
}

std::unique_ptr<album::Album> openAlbum(const CommandLine& line, album::Album::Access access, quint64 seed) {
    const QString file = libraryFileOf(line);
    if (!QFileInfo::exists(file))
        throw io::Failure(QObject::tr("%1 has no library at %2. Run `likeness scan` on it first.")
                              .arg(folderOf(line), file));
    return std::make_unique<album::Album>(file, folderOf(line), seed, access);
}

}  // namespace likeness::app
