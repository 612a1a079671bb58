#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QSettings>

#include "core/people/engine/edits.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"

namespace likeness::ui::people_workspace {

class EditingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> user_;

    const Person* personOf(FaceId face) { return user_->overview().personOf(face); }

    void name(int row, const QString& name) {
        user_->clickTile(user_->view("People"), row);
        user_->press(Qt::Key_F2);
        user_->type(name);
        user_->press(Qt::Key_Return);
    }

    /// Returns the person's faces, oldest first.
    Faces openLargest() {
        user_->clickTile(user_->view("People"), 0);
        user_->press(Qt::Key_Return);
        return user_->view("Timeline").ids();
    }

private Q_SLOTS:
    void init() {
        user_ = std::make_unique<Driver>();
        user_->openFreshDemo();
    }

    void cleanup() { user_.reset(); }

    void keysActOnTheTileThatHasTheFocus() {
        const FaceId first = user_->view("People").ids().front();
        user_->press(Qt::Key_F2);
        user_->type("Ann");
        user_->press(Qt::Key_Return);
        QCOMPARE(personOf(first)->name, "Ann");
        user_->press(Qt::Key_Escape);
        QVERIFY(user_->view("People").selected().empty());
        user_->press(Qt::Key_Home);
        QCOMPARE(user_->view("People").selected(), Faces{first});
    }

    void peopleMergeByDraggingAndByKeyboard() {
        TileView& grid = user_->view("People");
        const QAbstractItemModelTester tester(grid.model());
        const Faces before = grid.ids();
        user_->drag(*grid.viewport(), Driver::centreOf(grid, 2), Driver::centreOf(grid, 2) + QPoint(30, 0));
        QCOMPARE(grid.ids(), before);
        user_->drag(*grid.viewport(), Driver::centreOf(grid, 2), Driver::centreOf(grid, 0));
        QCOMPARE(personOf(before[2]), personOf(before[0]));
        QCOMPARE(grid.selected(), Faces{personOf(before[0])->id});
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(grid.ids(), before);

        user_->clickTile(grid, 1);
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        user_->press(Qt::Key_M);
        QCOMPARE(personOf(before[1]), personOf(before[2]));
        QCOMPARE(personOf(before[1]), personOf(before[3]));
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(grid.ids(), before);

        user_->clickTile(grid, 3);
        for (const Qt::Key key : {Qt::Key_M, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) user_->press(key);
        QCOMPARE(personOf(before[3]), personOf(before[1]));
    }

    void namesAreSearchedAndATakenOneMerges() {
        TileView& grid = user_->view("People");
        const Faces before = grid.ids();
        user_->document().apply(people::rename(*personOf(before[0]), "Zoë"), "Name", {});
        name(1, "Ben");
        user_->press(Qt::Key_F, Qt::ControlModifier);
        user_->type("ZOE");
        QCOMPARE(grid.ids(), Faces{before[0]});
        user_->press(Qt::Key_Escape);
        QCOMPARE(grid.ids().size(), user_->everybody().size());
        const FaceId other = grid.ids()[3];
        name(3, "ben");
        QCOMPARE(personOf(other), personOf(before[1]));
        QCOMPARE(personOf(other)->name, std::string("Ben"));
    }

    void facesAreSplitOffMovedIgnoredAndRestored() {
        const Faces faces = openLargest();
        TileView& timeline = user_->view("Timeline");
        user_->clickTile(timeline, 0);
        user_->clickTile(timeline, 2, Qt::ControlModifier);
        user_->press(Qt::Key_S);
        QCOMPARE(personOf(faces[0]), personOf(faces[2]));
        QVERIFY(personOf(faces[0]) != personOf(faces[1]));
        QCOMPARE(timeline.ids(), facesOf(*personOf(faces[1])));
        user_->press(Qt::Key_Z, Qt::ControlModifier);

        user_->clickTile(timeline, 1);
        user_->press(Qt::Key_M);
        const FaceId target = user_->view("People").ids()[0];
        user_->press(Qt::Key_Down);
        user_->press(Qt::Key_Return);
        QCOMPARE(personOf(faces[1]), personOf(target));
        QVERIFY(personOf(faces[1]) != personOf(faces[0]));
        user_->press(Qt::Key_Z, Qt::ControlModifier);

        user_->press(Qt::Key_A, Qt::ControlModifier);
        user_->press(Qt::Key_Delete);
        QCOMPARE(user_->screen(), Screen::People);
        QCOMPARE(user_->overview().result().ignored.size(), faces.size());
        user_->press(Qt::Key_I);
        user_->clickTile(user_->view("Ignored faces"), 0);
        user_->press(Qt::Key_R);
        QCOMPARE(user_->overview().result().ignored.size(), faces.size() - 1);
        user_->press(Qt::Key_R, Qt::ShiftModifier);
        QVERIFY(user_->overview().result().ignored.empty());
    }

    void aRightClickActsOnTheTileOrItsSelection() {
        TileView& grid = user_->view("People");
        const Faces before = grid.ids();
        user_->clickTile(grid, 0);
        user_->chooseFromMenu(grid, 1, "Name");
        user_->type("Ben");
        user_->press(Qt::Key_Return);
        QCOMPARE(personOf(before[1])->name, std::string("Ben"));

        const Faces faces = openLargest();
        TileView& timeline = user_->view("Timeline");
        user_->clickTile(timeline, 0);
        user_->clickTile(timeline, 1, Qt::ControlModifier);
        user_->chooseFromMenu(timeline, 0, "Ignore");
        QVERIFY(std::ranges::is_permutation(user_->overview().result().ignored, Faces{faces[0], faces[1]}));
    }

    void facesAreNamedAndIgnoredInTheirPhoto() {
        const FaceId face = openLargest().front();
        user_->clickTile(user_->view("Timeline"), 0);
        user_->press(Qt::Key_Return);
        user_->press(Qt::Key_F2);
        user_->type("Ada");
        user_->press(Qt::Key_Return);
        QCOMPARE(personOf(face)->name, std::string("Ada"));
        user_->press(Qt::Key_Delete);
        QCOMPARE(user_->overview().result().ignored, Faces{face});
        QCOMPARE(user_->screen(), Screen::Photo);
    }

    void tabReachesEveryControlAndEachHasAName() {
        for (const Qt::Key toNextPage : {Qt::Key_Right, Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape,
                                         Qt::Key_R, Qt::Key_Escape, Qt::Key_Q}) {
            user_->press(toNextPage);
            QSet<QWidget*> reached;
            for (int presses = 0; presses < 30; ++presses) {
                user_->press(Qt::Key_Tab);
                reached << user_->window().focusWidget();
            }
            for (QWidget* control : user_->window().findChildren<QWidget*>()) {
                if (!control->isVisible() || !control->isEnabled() || control->focusProxy() ||
                    !(control->focusPolicy() & Qt::TabFocus))
                    continue;
                const QString name = QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
                QVERIFY2(!name.isEmpty(), control->metaObject()->className());
                QVERIFY2(reached.contains(control), qPrintable(name));
            }
            user_->window().setFocus();
        }
        QCOMPARE(user_->screen(), Screen::Questions);
    }

    void bystandersGoInOneStep() {
        const int bystanders = user_->overview().totals().bystanders;
        QVERIFY(bystanders > 0);
        user_->press(Qt::Key_B);
        QCOMPARE(user_->overview().totals().bystanders, 0);
        for (const FaceId face : user_->overview().result().ignored)
            QVERIFY(truthOf(user_->overview(), face).person >= drawings::kFamilySize);
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user_->overview().totals().bystanders, bystanders);
    }

    void theTimelineIsCorrectedByDraggingAndByKeyboard() {
        const Faces faces = openLargest();
        TileView& timeline = user_->view("Timeline");
        QCOMPARE(timeline.tile(1).before, Tile::Link::Guessed);
        user_->drag(*timeline.viewport(), Driver::centreOf(timeline, 0),
                    Driver::centreOf(timeline, 2) + QPoint(20, 0));
        const auto rowOf = [&](FaceId face) {
            return std::ranges::find(timeline.ids(), face) - timeline.ids().begin();
        };
        QCOMPARE(rowOf(faces[0]), 2);
        QCOMPARE(timeline.tile(2).before, Tile::Link::Confirmed);
        user_->press(Qt::Key_E);
        QCOMPARE(rowOf(faces[0]), 1);

        const Faces corrected = timeline.ids();
        user_->restart();
        QCOMPARE(user_->view("Timeline").ids(), corrected);
    }

    void thePreferredNumberOfRecentPhotosShows() {
        const Faces faces = openLargest();
        QSettings().setValue("people/recentCount", 2);
        QSettings().setValue("people/soloLatest", false);
        user_->window().readPreferences();
        QSettings().remove("people");
        QCOMPARE(user_->view("Most recent photos").ids(), Faces(faces.rbegin(), faces.rbegin() + 2));

        user_->clickTile(user_->view("Most recent photos"), 0);
        user_->press(Qt::Key_Return);
        QVERIFY(user_->shows(user_->overview().photoOf(faces.back())->paths.first()));
        user_->press(Qt::Key_Left);
        QVERIFY(user_->shows(user_->overview().photoOf(faces.rbegin()[1])->paths.first()));
        user_->press(Qt::Key_Escape);
        QCOMPARE(user_->screen(), Screen::Person);
    }

    void aReviewSheetConfirmsWhatIsTicked() {
        const FaceId anchor = personOf(openLargest().front())->anchor;
        user_->press(Qt::Key_R);
        TileView& sheet = user_->view("Faces that may be this person");
        const Faces offered = sheet.ids();
        QVERIFY(offered.size() >= 3);
        user_->clickTile(sheet, 1);
        user_->press(Qt::Key_Return);
        QCOMPARE(personOf(offered[0]), personOf(anchor));
        QVERIFY(personOf(offered[1]) != personOf(anchor));
        QCOMPARE(std::ranges::count(sheet.ids(), offered[0]), 0);

        user_->press(Qt::Key_Escape);
        user_->press(Qt::Key_F);
        QVERIFY(!sheet.ids().empty());
        for (const FaceId face : sheet.ids())
            QVERIFY(face != offered[1] && personOf(face) != personOf(anchor));
    }

    void aPersonGoesToExploreAsTheQuery() {
        const Faces faces = openLargest();
        PicturePoints points;
        connect(&user_->window(), &PeopleWorkspace::exploreRequested, this,
                [&](const PicturePoints& given) { points = given; });
        user_->press(Qt::Key_X);
        QCOMPARE(points.labels.size(), user_->overview().totals().faces);
        QCOMPARE(points.query.size(), faces.size());
        const auto row = points.coordinates.begin() + points.query[1] * points.dimensions;
        const std::vector<float>& drawn = truthOf(user_->overview(), faces[1]).embedding;
        QVERIFY(std::equal(row, row + points.dimensions, drawn.begin(), drawn.end(),
                           [](float a, float b) { return std::abs(a - b) < 0.01; }));
        QVERIFY(!points.picture(points.query[1]).isNull());
    }

    void filesAreExported_data() {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("result");
        QTest::newRow("html") << "Web album"
                              << "album"
                              << "album.html";
        QTest::newRow("csv") << "CSV"
                             << "table"
                             << "table.csv";
        QTest::newRow("json") << "JSON"
                              << "all.json"
                              << "all.json";
        QTest::newRow("xmp") << "XMP"
                             << ""
                             << "*.xmp";
    }

    void filesAreExported() {
        QFETCH(QString, choice);
        QFETCH(QString, name);
        QFETCH(QString, result);
        const QTemporaryDir out;
        this->name(0, "Ada");
        user_->press(Qt::Key_E, Qt::ControlModifier);
        user_->clickButton(choice);
        user_->clickButton(choice == "XMP" ? "Write the sidecars beside" : "Only people with a name");
        user_->clickButton("Choose where");
        user_->chooseFile(out.filePath(name));
        Driver::waitFor("the export", [&] { return !user_->shows("Exporting"); });
        const QFileInfoList written = QDir(out.path()).entryInfoList({result});
        QVERIFY(!written.isEmpty());
        QVERIFY(test::readFile(written[0].filePath()).contains("Ada"));
    }

    void foldersStayTogetherAndKeepGroupPhotosUnlessTold() {
        name(0, "Ada");
        const auto exportedPhotos = [&](const QStringList& choices) {
            const QTemporaryDir out;
            user_->press(Qt::Key_E, Qt::ControlModifier);
            for (const QString& choice : choices) user_->clickButton(choice);
            user_->chooseFile(out.path());
            Driver::waitFor("the export", [&] { return !user_->shows("Exporting"); });
            return QDir(out.filePath("People in Demo album/Ada")).entryList(QDir::Files).size();
        };
        const qsizetype all = std::ssize(user_->everybody().front().timeline);
        QCOMPARE(exportedPhotos({"Folders", "Choose where"}), all);
        const qsizetype alone = exportedPhotos({"Folders", "Leave out group photos", "Choose where"});
        QVERIFY(alone > 0 && alone < all);
    }
};

LIKENESS_TEST(EditingTest)

}  // namespace likeness::ui::people_workspace

#include "editing_test.moc"
