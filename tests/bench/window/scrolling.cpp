// Scrolls the People workspace over 100,000 photos and 200,000 faces, and reports what each frame costs.
// Usage: bench_window LIBRARY. The library is made on the first run (about 1 GB). Its faces have no
// embeddings, so nearly every face is a person of its own: the longest grid that the window can meet.

#include <QApplication>
#include <QBuffer>
#include <QElapsedTimer>
#include <QFile>
#include <QScrollBar>
#include <QTimer>

#include <cstdio>
#include <numeric>

#include "core/album/library/file_store.h"
#include "core/album/library/library_file.h"
#include "core/album/library/photo_store.h"
#include "core/common/drawings/portrait.h"
#include "core/common/io/system.h"
#include "ui/common/theme.h"
#include "ui/people/library_screen.h"
#include "ui/people/pages/page_stack.h"
#include "ui/people/widgets/tile_view.h"
#include "ui/people/years/photos_page.h"

namespace {

using namespace likeness;
using namespace likeness::ui::people_workspace;

constexpr int kPhotos = 100'000;
constexpr int kLargestPerson = 20'000;
constexpr int kFrames = 300;
constexpr double kFrameMs = 1000.0 / 60;

void makeLibrary(const QString& file) {
    std::vector<QByteArray> thumbnails;
    for (int i = 0; i < 500; ++i) {
        QBuffer buffer;
        drawings::portrait(1, i, i % 90, 160).save(&buffer, "JPEG");
        thumbnails.push_back(buffer.data());
    }
    {
        const auto database = library::openLibrary(file, library::IfAbsent::Create);
        library::PhotoStore store(*database, {});
        database->write([&] {
            for (int i = 0; i < kPhotos; ++i) {
                const library::PhotoId photo = store.addPhoto(QByteArray::number(i), {4000, 3000});
                library::FileStore(*database).setFile(
                    {QString("%1/IMG_%2.jpg").arg(i / 500).arg(i), 1, 1, 0, {}}, photo);
                for (const int j : {0, 1})
                    store.addFace(photo,
                                  {{1000 + 1000 * j, 900, 700, 700}, 1, {}, thumbnails[(2 * i + j) % 500]});
            }
        });
    }
    people::Regrouping move{people::Regrouping::Kind::Move, {}, {1}};
    for (int i = 1; i < kLargestPerson; ++i) move.faces.push_back(2 * i + 1);
    album::Album(file, "synthetic").apply({{move}}, "Move");
}

/// Moves the view sixty times a second. A frame is its scrolling and painting, to the screen. A gap is the
/// time from one frame to the next, and so includes all else that the window's thread does.
void scroll(const char* what, TileView& view, int pixelsAFrame) {
    std::vector<double> frames;
    std::vector<double> gaps;
    QElapsedTimer clock;
    QEventLoop loop;
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    const auto elapsed = [&] { return static_cast<double>(clock.nsecsElapsed()) / 1e6; };
    QObject::connect(&timer, &QTimer::timeout, [&] {
        if (clock.isValid()) gaps.push_back(elapsed());
        clock.start();
        QScrollBar& bar = *view.verticalScrollBar();
        bar.setValue((bar.value() + pixelsAFrame) % bar.maximum());
        view.viewport()->repaint();
        frames.push_back(elapsed());
        if (frames.size() == kFrames) loop.quit();
    });
    timer.start(static_cast<int>(kFrameMs));
    loop.exec();
    std::ranges::sort(frames);
    std::printf("%-22s %6zu tiles  frame median %.1f ms, 99%% %.1f ms  %.0f frames a second\n", what,
                view.ids().size(), frames[kFrames / 2], frames[kFrames * 99 / 100],
                1000.0 * (kFrames - 1) / std::accumulate(gaps.begin(), gaps.end(), 0.0));
}

void measure(const char* what, LibraryScreen& screen, const Place& place, const QString& viewName) {
    QElapsedTimer clock;
    clock.start();
    screen.pages().go(place);
    screen.pages().refresh();
    do QCoreApplication::processEvents();
    while (screen.findChild<PhotosPage*>()->isListing());
    std::printf("%s: shown in %lld ms\n", what, clock.elapsed());
    for (TileView* view : screen.findChildren<TileView*>())
        if (view->isVisible() && view->accessibleName() == viewName) {
            scroll("  wheel", *view, 40);
            scroll("  a new screen a frame", *view, 5003);
        }
}

void run(const QString& file) {
    QAction idle;
    const WorkspaceContext around{.options = {},
                                  .undo = &idle,
                                  .redo = &idle,
                                  .exportAlbum = &idle,
                                  .handOver = &idle,
                                  .invite = &idle,
                                  .writeLetter = &idle};
    QThreadPool scanThread;
    AlbumThread albumThread;
    Document::Opened opened;
    QEventLoop loop;
    albumThread.run(
        &loop,
        [&](auto& album) {
            return Document::open(album, {"synthetic", file}, 1);
        },
        [&](Document::Opened result) {
            opened = std::move(result);
            loop.quit();
        },
        [](const QString& message) { qFatal("%s", qPrintable(message)); });
    loop.exec();
    opened.source.isDemo = true;  // there are no files to scan
    opened.place = {Screen::Ignored};
    LibraryScreen screen(albumThread, scanThread, opened, around);
    screen.resize(1280, 720);
    screen.show();
    measure("Everybody", screen, {Screen::People}, "People");
    measure("The largest person", screen, {Screen::Person, 1}, "Timeline");
    measure("Photos", screen, {Screen::Photos}, "Photos");
    std::printf("Peak memory: %lld MB\n", io::peakMemoryBytes() >> 20);
}

}  // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    ui::applyAppearance(ui::Appearance::Light);
    try {
        if (argc != 2) throw std::invalid_argument("Usage: bench_window LIBRARY");
        const QString file = QCoreApplication::arguments().at(1);
        if (!QFile::exists(file)) makeLibrary(file);
        run(file);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
