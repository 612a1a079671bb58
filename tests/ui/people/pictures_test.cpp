#include <QDir>
#include <QPainter>

#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"
#include "ui/people/widgets/photo_canvas.h"

namespace likeness::ui::people_workspace {

/// How a file becomes the photo that the window shows. The photo is a portrait with a black mark at its top
/// left.
class PicturesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> home_;
    QImage portrait_;

    QString libraryFile() const { return home_->filePath("library.likeness"); }
    QString folder() const { return home_->filePath("photos"); }

    void scan(Driver& user, const QImage& image) const {
        QDir().mkpath(folder());
        image.save(folder() + "/scan.png");
        user.window().open(folder());
        user.waitUntilScanned();
    }

    static PhotoCanvas& openPhoto(Driver& user) {
        user.visible<PageStack>()->go({Screen::Photo, user.everybody().at(0).anchor});
        return *user.visible<PhotoCanvas>();
    }

    static bool showsMark(PhotoCanvas& canvas) {
        return canvas.grab()
                   .toImage()
                   .pixelColor(canvas.photoArea().topLeft().toPoint() + QPoint(30, 30))
                   .value() < 30;
    }

    /// Draws a box into the photo's top left corner, and returns it as it is stored.
    static QRect drawBox(Driver& user, PhotoCanvas& canvas) {
        const QRect area = canvas.photoArea().toRect();
        user.press(Qt::Key_D);
        user.drag(canvas, area.topLeft() + QPoint(1, 1) * area.height() / 5, area.topLeft() - QPoint(5, 5));
        return user.overview().catalog().faces.rbegin()->second.box;
    }

private Q_SLOTS:
    void init() {
        home_ = std::make_unique<QTemporaryDir>();
        const auto photo = std::ranges::find_if(drawnAlbum(), [](const drawings::DrawnPhoto& each) {
            return each.faces.size() == 1 && each.faces[0].age > 12;
        });
        portrait_ = photo->image.scaledToHeight(240, Qt::SmoothTransformation);
        QPainter(&portrait_).fillRect(0, 0, 40, 40, Qt::black);
    }

    void aScanOnItsSideIsStoodUp() {
        Driver user({.libraryFile = libraryFile()});
        scan(user, portrait_.transformed(QTransform().rotate(90)));
        PhotoCanvas& canvas = openPhoto(user);
        QCOMPARE(canvas.photoArea().width() < canvas.photoArea().height(),
                 portrait_.width() < portrait_.height());
        Driver::waitFor("the mark", [&] { return showsMark(canvas); });
        QVERIFY((drawBox(user, canvas).topRight() - QPoint(portrait_.height(), 0)).manhattanLength() <= 4);
    }

    void aPrintShowsWithoutItsPage() {
        QImage page(600, 500, QImage::Format_RGB32);
        page.fill(Qt::white);
        const QRectF print(QPointF(250, 100), portrait_.size().transposed());
        QPainter(&page).drawImage(print, portrait_.transformed(QTransform().rotate(90)));
        Driver user({.libraryFile = libraryFile()});
        scan(user, page);
        const QPolygonF corners({print.topRight(), print.bottomRight(), print.bottomLeft(), print.topLeft()});
        const photos::Part part{0,
                                QTransform::fromScale(1.0 / page.width(), 1.0 / page.height()).map(corners)};
        const auto split = [&](album::Album& album) {
            album.setPrints({{album.catalog().photos.begin()->first, {part}}}, home_->path(),
                            test::program());
            return true;
        };
        user.document().query(this, split, [](bool) {});
        user.restart();
        user.waitUntilScanned();

        PhotoCanvas& canvas = openPhoto(user);
        QVERIFY(std::abs(canvas.photoArea().width() / canvas.photoArea().height() -
                         1.0 * portrait_.width() / portrait_.height()) < 0.02);
        Driver::waitFor("the mark", [&] { return showsMark(canvas); });
        QVERIFY((drawBox(user, canvas).topRight() - print.topRight()).manhattanLength() <= 4);
    }

    void aCrashingDecoderLeavesTheWindowStanding() {
        const QString worker = home_->filePath("worker");
        const QString crash = home_->filePath("crash");
        test::writeFile(
            worker,
            QString("#!/bin/sh\nif [ -e '%1' ]; then touch '%1ed'; kill -KILL $$; fi\nexec '%2' \"$@\"\n")
                .arg(crash, test::program())
                .toUtf8());
        QVERIFY(QFile::setPermissions(worker, QFile::ReadOwner | QFile::ExeOwner));
        Driver user({.libraryFile = libraryFile(), .workerProgram = worker});
        scan(user, portrait_);
        test::writeFile(crash, {});
        user.restart();
        user.waitUntilScanned();
        PhotoCanvas& canvas = openPhoto(user);
        Driver::waitFor("the crash", [&] { return !showsMark(canvas) && QFile::exists(crash + "ed"); });

        QVERIFY(QFile::remove(crash));
        Driver::waitFor("the mark", [&] {
            user.press(Qt::Key_F5);  // it tries again what failed
            user.waitUntilScanned();
            return showsMark(canvas);
        });
    }
};

LIKENESS_TEST(PicturesTest)

}  // namespace likeness::ui::people_workspace

#include "pictures_test.moc"
