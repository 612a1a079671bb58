#include "app/commands.h"
#include "app/library_options.h"
#include "core/common/io/file_names.h"
#include "core/common/io/files.h"

namespace likeness::app {

int runFolders(const QStringList& arguments) {
    CommandLine line("folders",
                     QObject::tr("Lists or changes the folders of FOLDER's library. No answer is lost by any "
                                 "change. Scan afterwards."),
                     "likeness folders ~/Pictures --add /media/archive/Scans");
    addLibraryOptions(line);
    line.addOptions({
        {"add", QObject::tr("Take another folder into the library."), "DIR"},
        {"remove", QObject::tr("Take a folder out of it."), "DIR"},
        {"relocate", QObject::tr("One of its folders that has moved; --to says where."), "DIR"},
        {"to", QObject::tr("Where that folder is now."), "DIR"},
        {"leave-out", QObject::tr("Stop scanning and showing a subfolder."), "DIR"},
        {"take-in", QObject::tr("Undo --leave-out."), "DIR"},
    });
    line.read(arguments, 1, 1);
    if (line.values("relocate").size() != line.values("to").size())
        throw UsageError(QObject::tr("--relocate and --to go together."));
    const QStringList given = line.values("add") + line.values("remove") + line.values("relocate") +
                              line.values("to") + line.values("leave-out") + line.values("take-in");
    if (given.contains("")) throw UsageError(QObject::tr("A folder's name is empty."));

    const auto album =
        openAlbum(line, given.isEmpty() ? album::Album::Access::Read : album::Album::Access::Answer);
    if (!given.isEmpty()) {
        album->changeFolders([&](library::FolderEditor& editor) {
            for (qsizetype i = 0; i < line.values("to").size(); ++i)
                editor.relocate(line.values("relocate").at(i), line.values("to").at(i));
            for (const QString& folder : line.values("add")) editor.add(folder);
            for (const QString& folder : line.values("remove")) editor.remove(folder);
            for (const QString& folder : line.values("take-in")) editor.takeIn(folder);
            for (const QString& folder : line.values("leave-out")) editor.leaveOut(folder);
        });
    }
    for (const QString& folder : album->catalog().folders())
        printLine(QByteArray((io::isFolder(folder) ? "present\t" : "missing\t") + io::nativePath(folder)));
    for (const QString& folder : album->catalog().leftOut)
        printLine(QByteArray("left-out\t" + io::nativePath(folder)));
    return 0;
}

}  // namespace likeness::app
