#include <QApplication>
#include <QFileInfo>
#include <QLibraryInfo>
#include <QTranslator>

#include "app/commands.h"
#include "app/library_options.h"
#include "core/common/io/files.h"
#include "core/common/io/system.h"
#include "ui/people/people_workspace.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

namespace likeness::app {
namespace {

QString overview() {
    return QObject::tr(
        "Groups a photo folder by person with a few questions. Without a subcommand, opens the "
        "window.\n\n"
        "Subcommands, which need no display and each have --help:\n"
        "  scan     find and describe the faces in a folder\n"
        "  folders  add, remove or relocate a library's folders, or leave a subfolder out\n"
        "  tree     import a family tree from a GEDCOM file, or print it\n"
        "  ask      ask the questions over standard input and output\n"
        "  serve    let guests answer from their phones\n"
        "  letter   write a letter of questions for somebody far away, or import the reply\n"
        "  export   write a book, a web album, copies, a family tree, sidecars or data\n"
        "  models   show or get the face models\n"
        "  crowd    run a crowd algorithm: max, top-k or clustering\n"
        "  search   answer aggregate nearest-neighbour queries");
}

void loadTranslation(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(QLocale(), name, "_", folder)) QCoreApplication::installTranslator(translator);
}

}  // namespace

int runWindow(const QStringList& arguments, int& argc, char** argv) {
    CommandLine line({}, overview(), "likeness ~/Pictures");
    addLibraryOptions(line);
    addStrategyOption(line);
    line.addSeedOption();
    line.addOptions({
        {"demo", QObject::tr("Open the drawn demo album.")},
        {"workspace",
         QObject::tr("people, learn, explore or lecture. The last three take a file in place of FOLDER."),
         "NAME", "people"},
        {"theme", QObject::tr("system, light or dark, for this run."), "NAME"},
        {"version", QObject::tr("Show the version.")},
    });
    line.read(arguments, 0, 1);
    if (line.isSet("version")) {
        printLine("likeness " LIKENESS_VERSION);
        return 0;
    }
    const QString path = folderOf(line);
    const QStringList workspaces{"people", "learn", "explore", "lecture"};
    const auto workspace = static_cast<int>(workspaces.indexOf(line.choice("workspace", workspaces)));
    const QString theme = line.isSet("theme") ? line.choice("theme", ui::themeNames()) : QString();
    if (workspace == 0 && !path.isEmpty() && !io::isFolder(path) && !io::isFile(path) &&
        !QFileInfo::exists(libraryFileOf(line)))
        throw UsageError(
            QObject::tr("'%1' is neither a folder nor a subcommand. See `likeness --help`.").arg(path));
    if (line.isSet("library") && (workspace != 0 || path.isEmpty()))
        throw UsageError(QObject::tr("--library goes with a photo folder."));
    if (line.isSet("demo") && (workspace != 0 || !path.isEmpty()))
        throw UsageError(QObject::tr("--demo goes without a folder or another workspace."));
    const ui::PeopleOptions options{
        line.value("library"), line.value("models"), {}, line.seed(), strategyOf(line)};
    if (!io::hasDisplay())
        throw io::Failure(QObject::tr(
            "There is no display for the window. `likeness --help` lists what works without one."));

    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("org.likeness.Likeness");
    loadTranslation("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    loadTranslation("likeness", QCoreApplication::applicationDirPath() + "/../share/likeness/translations");
    ui::applyTheme(theme.isEmpty() ? ui::preferredTheme() : theme);
    ui::MainWindow window(options);
    window.show();
    ui::Workspace& shown = window.showWorkspace(workspace);
    if (!path.isEmpty())
        shown.open(path);
    else if (line.isSet("demo"))
        window.people().openDemo();
    else if (workspace == 0)
        window.people().reopenLast();
    return QApplication::exec();
}

}  // namespace likeness::app
