// How long guests wait for their next question, and how late the window's frames are meanwhile. The window,
// the server and the guests share this process.

#include <QAction>
#include <QApplication>
#include <QCommandLineParser>
#include <QLabel>
#include <QMainWindow>
#include <QSettings>
#include <QTemporaryDir>

#include <cstdio>

#include "core/common/io/files.h"
#include "core/common/io/home.h"
#include "tests/bench/guests/hall.h"
#include "tests/bench/guests/relatives.h"
#include "tests/core/album/session/scanned_album.h"
#include "ui/learn/learn_workspace.h"
#include "ui/people/library_screen.h"
#include "ui/people/people_workspace.h"

namespace likeness::test {
namespace {

void show(QMainWindow& window, ui::Workspace* workspace, const QString& path) {
    window.setCentralWidget(workspace);
    window.resize(1280, 720);
    window.show();
    workspace->open(path);
}

/// Returns the invitation's address.
QString invite(QMainWindow& window, const QKeySequence& key) {
    QSettings().setValue("guests/address", "127.0.0.1");
    QSettings().setValue("guests/port", 0);
    for (QAction* action : window.findChildren<QAction*>())
        if (action->shortcut() == key) action->trigger();
    return window.findChild<QLabel*>("address")->text();
}

void measureAlbum(Hall hall, const QString& photos, const QString& library,
                  const people::LabelledAlbum& truth) {
    QMainWindow window;
    show(window, new ui::PeopleWorkspace({.libraryFile = library, .workerProgram = LIKENESS_PROGRAM}),
         photos);
    const auto screen = [&] { return window.findChild<ui::people_workspace::LibraryScreen*>(); };
    runUntil([&] { return screen() && !screen()->document().isScanning(); });
    const auto score = [&] { return people::scoresOf(truth, screen()->document().overview()->result()).f; };
    const double before = score();
    hall.url = invite(window, Qt::CTRL | Qt::Key_J);
    hall.replyTo = [&](const QJsonObject& question, int guest) {
        return relativesReply(truth, question, guest);
    };
    hall.measure();
    std::printf("%zu faces; F %.3f before and %.3f after\n", truth.faces.size(), before, score());
}

void measureClass(Hall hall, int items, const QString& sceneFile) {
    lessons::Scene scene{.items = lessons::ItemStyle::Bars};
    scene.settings.n = items;
    io::saveFile(sceneFile, lessons::sceneToJson(scene));
    QMainWindow window;
    auto* learn = new ui::learn::LearnWorkspace;
    show(window, learn, sceneFile);
    runUntil([&] { return learn->recording() && learn->recording()->scene().settings.n == items; });
    hall.url = invite(window, Qt::Key_I);
    hall.replyTo = [](const QJsonObject& question, int) {
        const bool isLeft = question["left"]["label"].toString() > question["right"]["label"].toString();
        return QJsonObject{{"answer", isLeft ? "left" : "right"}};
    };
    hall.measure();
}

}  // namespace
}  // namespace likeness::test

int main(int argc, char** argv) {
    using namespace likeness;
    const QTemporaryDir home;
    qputenv("LIKENESS_HOME", home.path().toLocal8Bit());
    qunsetenv("LIKENESS_MODELS");  // or the window would describe invented faces anew
    const QApplication application(argc, argv);
    io::setUpHome();
    QCommandLineParser line;
    line.addHelpOption();
    line.addOptions({{"album", "A folder with photos/ and truth.csv.", "DIR"},
                     {"library", "A scan of those photos, which is copied.", "FILE"},
                     {"invented", "Or a library of this many invented faces.", "N"},
                     {"class", "Or Learn's first lesson, with this many items.", "N"},
                     {"guests", "How many answer.", "N", "200"},
                     {"seconds", "For how long.", "N", "60"}});
    line.process(application);
    const test::Hall hall{{}, line.value("guests").toInt(), line.value("seconds").toInt(), {}};
    const QString library = home.filePath("copy.likeness");
    if (line.isSet("class")) {
        test::measureClass(hall, line.value("class").toInt(), home.filePath("scene.json"));
    } else if (line.isSet("invented")) {
        const auto truth =
            test::inventLibrary(line.value("invented").toInt(), home.filePath("photos"), library);
        test::measureAlbum(hall, home.filePath("photos"), library, truth);
    } else if (line.isSet("album") && line.isSet("library")) {
        const QString photos = line.value("album") + "/photos";
        people::LabelledAlbum truth;
        {
            album::Album scanned(line.value("library"), photos);
            scanned.backUp(library);
            truth = people::readAlbum(line.value("album"), scanned);
        }
        test::measureAlbum(hall, photos, library, truth);
    } else {
        line.showHelp(2);
    }
}
