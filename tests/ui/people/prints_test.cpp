#include <QRandomGenerator>

#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"
#include "ui/people/prints/print_canvas.h"

namespace likeness::ui::people_workspace {

class PrintsEditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> home_;
    std::unique_ptr<Driver> user_;
    FaceId left_ = 0;
    FaceId right_ = 0;

    QString pageFile() const { return home_->filePath("scans/page.png"); }
    const library::Photo& photoOf(FaceId face) { return *user_->overview().photoOf(face); }

    PrintCanvas& openEditor() {
        user_->visible<PageStack>()->go({Screen::Photo, left_});
        user_->press(Qt::Key_S);
        Driver::waitFor("the page", [&] { return user_->shows("Drag a"); });
        return *user_->visible<PrintCanvas>();
    }

    void drag(PrintCanvas& canvas, QPointF from, QPointF to) {
        user_->drag(canvas, canvas.toWidget().map(from).toPoint(), canvas.toWidget().map(to).toPoint());
    }

    void openPage() {
        QImage page(400, 240, QImage::Format_RGB32);
        page.fill(Qt::gray);
        home_ = std::make_unique<QTemporaryDir>();
        QVERIFY(page.save(test::writeFile(pageFile(), {})));
        user_ = std::make_unique<Driver>(PeopleOptions{.libraryFile = home_->filePath("library.likeness")});
        user_->window().open(home_->filePath("scans"));
        user_->waitUntilScanned();
        for (FaceId* face : {&left_, &right_})
            user_->document().addFace(user_->overview().catalog().photos.begin()->first,
                                      {face == &left_ ? 60 : 260, 70, 80, 80}, home_->filePath("no models"),
                                      test::program(), [face](FaceId added) { *face = added; });
        user_->settle();
        QCOMPARE(user_->overview().catalog().faces.size(), 2U);
        QCOMPARE(photoOf(left_).id, photoOf(right_).id);
    }

private Q_SLOTS:
    void cleanup() {
        user_.reset();
        history::noteClosed();
    }

    void aPageIsSplitTurnedAndJoinedAgainByKeys() {
        openPage();
        const QByteArray original = test::readFile(pageFile());
        user_->document().apply({{people::Naming{right_, "Ada"}}}, "Name", {});
        openEditor();
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_N, Qt::Key_T, Qt::Key_Return}) user_->press(key);
        QCOMPARE(photos::sizeOf(photoOf(left_).part, {400, 240}), QSize(200, 240));
        QCOMPARE(photos::sizeOf(photoOf(right_).part, {400, 240}), QSize(240, 200));
        QCOMPARE(user_->overview().personOf(right_)->name, "Ada");

        openEditor();
        for (const Qt::Key key : {Qt::Key_O, Qt::Key_Escape}) user_->press(key);
        QVERIFY(photoOf(left_).id != photoOf(right_).id);
        openEditor();
        for (const Qt::Key key : {Qt::Key_O, Qt::Key_Return}) user_->press(key);
        QCOMPARE(photoOf(left_).id, photoOf(right_).id);
        QCOMPARE(user_->overview().personOf(right_)->name, "Ada");
        QCOMPARE(test::readFile(pageFile()), original);
    }

    void printsAreDrawnAndAdjustedWithTheMouse() {
        openPage();
        PrintCanvas& canvas = openEditor();
        drag(canvas, {0.45, 0.9}, {0.05, 0.1});
        drag(canvas, {0.55, 0.1}, {0.9, 0.9});
        drag(canvas, {0.7, 0.5}, {0.75, 0.5});
        drag(canvas, {0.05, 0.1}, {0.02, 0.04});
        drag(canvas, {0.5, 0.5}, {0.5, 0.5});
        user_->clickButton("Save");
        QCOMPARE(user_->overview().catalog().photos.size(), 2U);
        const auto isAt = [](QPointF corner, QPointF wanted) {
            return QLineF(corner, wanted).length() < 0.01;
        };
        QVERIFY(isAt(photoOf(left_).part.corners.at(0), {0.02, 0.04}));
        QVERIFY(isAt(photoOf(left_).part.corners.at(2), {0.45, 0.9}));
        QVERIFY(isAt(photoOf(right_).part.corners.at(0), {0.6, 0.1}));
    }

    void noEditsGiveAnOutlineThatCannotBeCutOut() {
        user_ = std::make_unique<Driver>();
        QImage page(60, 40, QImage::Format_RGB32);
        page.fill(Qt::white);
        PrintCanvas canvas({}, -1);
        canvas.resize(400, 300);
        canvas.setPage(page);
        QRandomGenerator dice(1);
        const auto anywhere = [&] { return QPointF(dice.bounded(1.2) - 0.1, dice.bounded(1.2) - 0.1); };
        const std::vector<std::function<void()>> edits{
            [&] { canvas.split(); },
            [&] { canvas.turn(); },
            [&] { canvas.tilt(dice.bounded(90.0)); },
            [&] { canvas.chooseNext(); },
            [&] { canvas.remove(); },
            [&] { QTest::keyClick(&canvas, Qt::Key_Left, Qt::ShiftModifier); },
            [&] {
                const QPointF from =
                    canvas.prints().empty() ? anywhere() : canvas.prints().back()[dice.bounded(4)];
                drag(canvas, from, anywhere());
            }};
        int checked = 0;
        for (int step = 0; step < 1000; ++step) {
            edits[dice.bounded(int(edits.size()))]();
            for (const QPolygonF& print : canvas.prints()) QVERIFY(++checked && photos::isValid({0, print}));
            QVERIFY(!canvas.preview({20, 20}).isNull());
        }
        QVERIFY(checked > 1000);
    }
};

LIKENESS_TEST(PrintsEditorTest)

}  // namespace likeness::ui::people_workspace

#include "prints_test.moc"
