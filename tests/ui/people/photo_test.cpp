#include <QDialog>
#include <QDir>
#include <QPainter>
#include <QPlainTextEdit>

#include "core/album/library/database.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"
#include "ui/people/widgets/photo_canvas.h"
#include "ui/people/years/photos_page.h"

namespace likeness::ui::people_workspace {

/// Looking at a photo from all sides, and what is said of it in words.
class PhotoTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> home_;
    std::unique_ptr<Driver> user_;

    const Overview& overview() { return user_->overview(); }
    QString fileOf(const QString& name) const { return home_->filePath("photos/" + name); }
    QString libraryFile() const { return home_->filePath("library.likeness"); }

    /// Of one colour on the left, and another on the right.
    void put(const QString& name, const QColor& left, const QColor& right) const {
        QImage image(400, 300, QImage::Format_RGB32);
        image.fill(left);
        QPainter(&image).fillRect(200, 0, 200, 300, right);
        QVERIFY(image.save(fileOf(name)));
    }

    void scan() {
        user_->window().open(home_->filePath("photos"));
        user_->waitUntilScanned();
    }

    TileView& photos() {
        if (user_->screen() != Screen::Photos) user_->press(Qt::Key_T, Qt::ControlModifier);
        Driver::waitFor("the list", [this] { return !user_->visible<PhotosPage>()->isListing(); });
        return user_->view("Photos");
    }

    PhotoCanvas& openFirst() {
        user_->clickTile(photos(), 0);
        user_->clickButton("Open");
        return *user_->visible<PhotoCanvas>();
    }

    /// `across` is from 0 to 1 of the picture.
    static QColor colourAt(PhotoView& view, double across) {
        const QRectF area = view.photoArea();
        return view.grab().toImage().pixelColor(qRound(area.left() + across * area.width()),
                                                view.height() / 2);
    }

    static void waitForColour(PhotoView& view, double across, const QColor& colour) {
        Driver::waitFor(qPrintable(colour.name()), [&] { return colourAt(view, across) == colour; });
    }

    static QPolygonF leftPrint() { return {{{0.05, 0.1}, {0.45, 0.1}, {0.45, 0.9}, {0.05, 0.9}}}; }

private Q_SLOTS:
    void init() {
        home_ = std::make_unique<QTemporaryDir>();
        QDir().mkpath(home_->filePath("photos"));
        user_ = std::make_unique<Driver>(PeopleOptions{.libraryFile = libraryFile()});
    }

    void cleanup() {
        user_.reset();
        history::noteClosed();
    }

    void aPhotoIsZoomedAndMovedAbout() {
        put("a.png", Qt::red, Qt::blue);
        scan();
        PhotoCanvas& canvas = openFirst();
        const QRectF whole = canvas.photoArea();
        for (int step = 0; step < 3; ++step) user_->clickButton("Zoom in");
        QVERIFY(canvas.photoArea().width() > 3 * whole.width());
        for (int times = 0; times < 4; ++times) user_->drag(canvas, {20, 100}, {canvas.width() - 20, 100});
        QVERIFY(std::abs(canvas.photoArea().left()) < 1);
        waitForColour(canvas, 0.2, Qt::red);
        for (int step = 0; step < 3; ++step) user_->press(Qt::Key_Minus);
        QCOMPARE(canvas.photoArea(), whole);

        const QPointF point(whole.center().x() + 50, whole.center().y() + 40);
        const auto acrossAtPoint = [&] {
            return (point.x() - canvas.photoArea().left()) / canvas.photoArea().width();
        };
        const double before = acrossAtPoint();
        QWheelEvent wheel(point, point, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.isZoomed() && std::abs(acrossAtPoint() - before) < 0.002);
    }

    void aFadedPrintIsShownRestoredAndItsFileStays() {
        const QColor dark(130, 110, 100);
        put("a.png", dark, {210, 190, 170});
        const QByteArray file = test::readFile(fileOf("a.png"));
        scan();
        PhotoCanvas& canvas = openFirst();
        waitForColour(canvas, 0.25, dark);
        user_->clickButton("Restore colours");
        Driver::waitFor("more contrast", [&] {
            return colourAt(canvas, 0.75).lightness() - colourAt(canvas, 0.25).lightness() > 110;
        });
        user_->press(Qt::Key_F6);
        waitForColour(canvas, 0.25, dark);
        QCOMPARE(test::readFile(fileOf("a.png")), file);
    }

    void aBackIsNoPhotoButIsTurnedUpAndTypedIn() {
        put("print.png", Qt::red, Qt::blue);
        put("print_b.png", Qt::white, Qt::white);
        scan();
        QVERIFY(user_->shows("0 of 1 photo dated"));
        QCOMPARE(photos().ids().size(), 1U);
        user_->clickTile(photos(), 0);
        user_->clickButton("Turn over");
        waitForColour(*user_->visible<QDialog>()->findChild<PhotoView*>(), 0.25, Qt::white);
        user_->type("Margaret at Whitby");
        user_->press(Qt::Key_Return);
        QCOMPARE(photos().tile(0).detail, "Margaret at Whitby");

        PhotoCanvas& canvas = openFirst();
        for (const QColor colour : {Qt::red, Qt::white, Qt::red}) {
            waitForColour(canvas, 0.25, colour);
            user_->press(Qt::Key_F4);
        }
    }

    void aPrintShowsTheAlbumPageAroundIt() {
        put("page.png", Qt::red, Qt::blue);
        scan();
        user_->document().edit([](album::Album& album) {
            album.setPrints({{1, {{0, leftPrint()}}}}, {}, test::program());
            return QString();
        });
        user_->settle();
        PhotoCanvas& canvas = openFirst();
        waitForColour(canvas, 0.75, Qt::red);
        user_->clickButton("Album page");
        waitForColour(canvas, 0.75, Qt::blue);
        user_->clickButton("Caption");
        QVERIFY(user_->visible<QDialog>()->findChild<PhotoView*>()->isTurned());
    }

    void doubtfulPagesAreAcceptedOnOneSheetAsOneStep() {
        put("a.png", Qt::red, Qt::blue);
        put("b.png", Qt::green, Qt::black);
        scan();
        QVERIFY(!user_->shows("unsure where the prints are"));
        library::Database(libraryFile())
            .run("UPDATE photos SET doubtful_prints = ?",
                 {photos::cornersToText(leftPrint()) + '\n' +
                  photos::cornersToText(leftPrint().translated(0.5, 0))});
        user_->restart();
        user_->waitUntilScanned();
        QVERIFY(user_->shows("unsure where the prints are on 2 pages"));
        user_->clickButton("Check them");
        const TileView& sheet = user_->view("Pages to check");
        user_->press(Qt::Key_Space);
        QCOMPARE(sheet.tile(0).title, "One photo");
        QCOMPARE(sheet.tile(1).title, "2 prints");
        user_->press(Qt::Key_Return);
        QCOMPARE(user_->screen(), Screen::People);
        QCOMPARE(overview().totals().photos, 3);
        QVERIFY(overview().doubtfulPages().empty());

        user_->clickButton("Undo");
        QCOMPARE(overview().totals().photos, 2);
        QVERIFY(user_->shows("unsure where the prints are on 2 pages"));
    }

    void aFileThatWasCroppedIsNotMissing() {
        const auto drawn = std::ranges::find_if(drawnAlbum(), [](const drawings::DrawnPhoto& each) {
            return each.faces.size() == 1 && each.faces[0].age > 12;
        });
        const QImage portrait = drawn->image.scaledToHeight(240, Qt::SmoothTransformation);
        QVERIFY(portrait.save(fileOf("a.png")));
        scan();
        QCOMPARE(user_->everybody().size(), 1U);
        QVERIFY(portrait.copy(0, 0, 80, 40).save(fileOf("a.png")));
        user_->press(Qt::Key_F5);
        user_->waitUntilScanned();
        QCOMPARE(overview().catalog().photos.size(), 2U);  // the library keeps what was cut off
        QVERIFY(user_->view("People").ids().empty());
        QCOMPARE(overview().totals().missingPhotos, 0);
        QCOMPARE(photos().ids().size(), 1U);
    }

    void aSelectionIsGivenAPlaceAndFoundByIt() {
        put("a.png", Qt::red, Qt::blue);
        put("b.png", Qt::green, Qt::black);
        put("c.png", Qt::yellow, Qt::gray);
        scan();
        user_->clickTile(photos(), 0);
        user_->clickTile(photos(), 1, Qt::ControlModifier);
        const Faces chosen = photos().selected();
        user_->clickButton("Place");
        QCOMPARE(user_->view("Photos concerned").ids(), chosen);
        user_->type("Whitby");
        user_->clickButton("Save");
        user_->press(Qt::Key_F, Qt::ControlModifier);
        user_->type("whitby");
        QCOMPARE(photos().ids(), chosen);
        openFirst();
        QVERIFY(user_->shows("Whitby"));
    }

    void aGuestsStoryIsEditedAndRemovedEachInOneStep() {
        put("a.png", Qt::red, Qt::blue);
        scan();
        const people::Story told{1, people::Story::Topic::Occasion, "Our <i>wedding", "Aunt May"};
        user_->document().edit([told](album::Album& album) {
            album.applyRemote({{{told, people::Origin::Answer, told.teller}}});
            return QString();
        });
        openFirst();
        QVERIFY(user_->shows("Aunt May · the occasion") && user_->shows("Our <i>wedding"));
        user_->clickButton("Edit");
        user_->press(Qt::Key_Return);
        user_->type("in May");
        user_->clickButton("Save");
        const auto stories = [this] { return overview().result().stories.at(1); };
        QCOMPARE(stories().size(), 1U);
        QCOMPARE(*stories()[0].as<people::Story>(),
                 (people::Story{1, told.topic, "Our <i>wedding\nin May", told.teller, true}));
        QVERIFY(user_->shows("the occasion · edited"));
        user_->clickButton("Undo");
        QCOMPARE(stories().size(), 1U);
        QCOMPARE(*stories()[0].as<people::Story>(), told);

        user_->clickButton("Remove");
        QVERIFY(!user_->shows("wedding"));
        user_->clickButton("Add a story");
        user_->type("It rained");
        user_->press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(*stories()[0].as<people::Story>(), (people::Story{.photo = 1, .text = "It rained"}));
    }
};

LIKENESS_TEST(PhotoTest)

}  // namespace likeness::ui::people_workspace

#include "photo_test.moc"
