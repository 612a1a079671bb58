#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QDialog>
#include <QSettings>

#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"
#include "ui/people/years/date_words.h"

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

    int rowOf(FaceId face) {
        const Faces& ids = user_->view("People").ids();
        return static_cast<int>(std::ranges::find(ids, personOf(face)->id) - ids.begin());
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

    void theOpenButtonOpensWhomEnterWould() {
        TileView& grid = user_->view("People");
        const FaceId second = grid.ids().at(1);
        user_->clickTile(grid, 1);
        user_->press(Qt::Key_Escape);
        QVERIFY(grid.selected().empty());
        user_->clickButton("Open");
        QCOMPARE(personOf(user_->view("Timeline").ids().front()), personOf(second));
    }

    void theRecentPhotosHaveALineForTheirYear() {
        openLargest();
        const Tile latest = user_->view("Most recent photos").tile(0);
        const Overview& overview = user_->overview();
        QCOMPARE(latest.title, DateWords::brief(overview.dateOf(*overview.photoOf(latest.face))));
        QVERIFY(latest.detail.startsWith("Latest"));
    }

    void peopleMergeByDraggingAndByKeyboard() {
        TileView& grid = user_->view("People");
        const QAbstractItemModelTester tester(grid.model());
        const Faces before = grid.ids();
        user_->drag(*grid.viewport(), Driver::centreOf(grid, 2), Driver::centreOf(grid, 2) + QPoint(30, 0));
        QCOMPARE(grid.ids(), before);
        user_->drag(*grid.viewport(), Driver::centreOf(grid, 2), Driver::centreOf(grid, 0));
        user_->press(Qt::Key_Return);
        QCOMPARE(personOf(before[2]), personOf(before[0]));
        QCOMPARE(grid.selected(), Faces{personOf(before[0])->id});
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(grid.ids(), before);

        user_->clickTile(grid, 1);
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        user_->press(Qt::Key_Right, Qt::ShiftModifier);
        user_->press(Qt::Key_M);
        user_->press(Qt::Key_Return);
        QCOMPARE(personOf(before[1]), personOf(before[2]));
        QCOMPARE(personOf(before[1]), personOf(before[3]));
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(grid.ids(), before);

        user_->clickTile(grid, 3);
        for (const Qt::Key key : {Qt::Key_M, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) user_->press(key);
        QCOMPARE(personOf(before[3]), personOf(before[1]));
    }

    void namesAreComposedAndSearched() {
        TileView& grid = user_->view("People");
        const Faces before = grid.ids();
        name(0, " Zoe\u0308  Smith ");
        QCOMPARE(personOf(before[0])->name, "Zo\u00eb Smith");
        user_->press(Qt::Key_F, Qt::ControlModifier);
        user_->type("ZOE");
        QCOMPARE(grid.ids(), Faces{before[0]});
        user_->press(Qt::Key_Escape);
        QCOMPARE(grid.ids().size(), user_->everybody().size());
    }

    void namesakesStayApartUnlessTheOtherIsChosen() {
        const FaceId first = user_->everybody()[0].anchor;
        const FaceId second = user_->everybody()[1].anchor;
        name(0, "Ben");
        name(rowOf(second), "Ben");
        QVERIFY(personOf(first) != personOf(second));
        QCOMPARE(personOf(second)->name, "Ben");
        user_->press(Qt::Key_Z, Qt::ControlModifier);

        user_->clickTile(user_->view("People"), rowOf(second));
        user_->press(Qt::Key_F2);
        user_->type("ben");
        QCOMPARE(user_->view("Named people").tile(1).face, personOf(first)->anchor);
        user_->press(Qt::Key_Down);
        user_->press(Qt::Key_Return);
        QCOMPARE(personOf(first), personOf(second));
        QCOMPARE(personOf(second)->name, "Ben");
    }

    void aMergeConfirmsOnlyTheFacesThatItShowed() {
        TileView& grid = user_->view("People");
        user_->drag(*grid.viewport(), Driver::centreOf(grid, 1), Driver::centreOf(grid, 0));
        const Faces shown = user_->view("Faces concerned").ids();
        QCOMPARE(shown, Faces({user_->everybody()[0].anchor, user_->everybody()[1].anchor}));
        user_->press(Qt::Key_Return);
        QCOMPARE(personOf(shown[0]), personOf(shown[1]));
        for (const people::Moment& moment : personOf(shown[0])->timeline)
            QCOMPARE(moment.confirmedMember, std::ranges::count(shown, moment.face) > 0);
    }

    void ignoringAPersonFirstShowsEveryFace() {
        const Faces faces = facesOf(user_->everybody().front());
        user_->clickTile(user_->view("People"), 0);
        user_->press(Qt::Key_Delete);
        QCOMPARE(user_->view("Faces concerned").ids(), faces);
        QVERIFY(user_->log().empty());
        user_->press(Qt::Key_Return);
        QVERIFY(std::ranges::is_permutation(user_->overview().result().ignored, faces));
    }

    void namingAFaceInItsPhotoMovesThatFaceAlone() {
        const FaceId ada = user_->everybody()[0].anchor;
        const FaceId ben = user_->everybody()[1].anchor;
        name(0, "Ada");
        name(rowOf(ben), "Ben");
        const Faces bens = facesOf(*personOf(ben));
        const auto face = std::ranges::find_if(bens, [&](FaceId each) {
            return each != ben && user_->overview().photoOf(each)->faces.size() == 1;
        });
        QVERIFY(face != bens.end());
        user_->visible<PageStack>()->go({Screen::Photo, *face});
        QCOMPARE(user_->view("Faces in this photo").tile(0).title, "Ben?");
        user_->press(Qt::Key_F2);
        user_->type("ada");
        user_->press(Qt::Key_Return);
        QCOMPARE(personOf(*face), personOf(ada));
        QCOMPARE(personOf(ben)->name, "Ben");
        QCOMPARE(user_->view("Faces in this photo").tile(0).title, "Ada");
    }

    void theQuestionMarkMeansAGuessedIdentityOnEveryPage() {
        name(0, "Ada");
        int marked = 0;
        const auto check = [&](const TileView& view) {
            for (int row = 0; row < std::ssize(view.ids()); ++row) {
                const Tile tile = view.tile(row);
                const bool guessed = !user_->overview().momentOf(tile.face)->confirmedMember &&
                                     personOf(tile.face)->timeline.size() > 1;
                QCOMPARE(tile.badge, guessed ? Badge::Guessed : Badge::None);
                marked += guessed;
            }
        };
        check(user_->view("People"));
        user_->press(Qt::Key_Return);
        check(user_->view("Timeline"));
        check(user_->view("Most recent photos"));
        QVERIFY(marked > 0);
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
        for (const Qt::Key toNextPage :
             {Qt::Key_Right, Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_R, Qt::Key_Escape,
              Qt::Key_Escape, Qt::Key_P, Qt::Key_Escape, Qt::Key_Q}) {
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
        const auto placeOf = [&](FaceId face) {
            return std::ranges::find(timeline.ids(), face) - timeline.ids().begin();
        };
        QCOMPARE(placeOf(faces[0]), 2);
        QCOMPARE(timeline.tile(2).before, Tile::Link::Confirmed);
        user_->press(Qt::Key_E);
        QCOMPARE(placeOf(faces[0]), 1);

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

    void aCoverPhotoCanBeChosen() {
        const Faces faces = openLargest();
        user_->clickTile(user_->view("Timeline"), 1);
        user_->press(Qt::Key_C);
        QCOMPARE(user_->view("Timeline").tile(1).chip, "Cover");
        user_->press(Qt::Key_Escape);
        QCOMPARE(user_->view("People").tile(0).face, faces[1]);
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user_->view("People").tile(0).face != faces[1]);
    }

    void aHeldKeyEditsOnce() {
        openLargest();
        user_->clickTile(user_->view("Timeline"), 0);
        user_->press(Qt::Key_L);
        const std::size_t entries = user_->log().size();
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_S, Qt::Key_Delete, Qt::Key_C}) user_->repeat(key);
        user_->press(Qt::Key_M);
        user_->press(Qt::Key_Down);
        user_->repeat(Qt::Key_Right);
        QCOMPARE(user_->view("People").currentIndex().row(), 3);
        user_->repeat(Qt::Key_Return);
        QVERIFY(user_->visible<QDialog>());
        QCOMPARE(user_->log().size(), entries);
    }

    void copiesShowOnceAndKeepTheOrderHonest() {
        Person person;
        // 2 is a copy of 1, and 3 of 4. The step from 2 to 3 is confirmed, and that from 4 to 5 is not.
        person.timeline = {{.face = 1},
                           {.face = 2, .copyOf = 1},
                           {.face = 3, .confirmedAfterPrevious = true, .copyOf = 4},
                           {.face = 4},
                           {.face = 5}};
        const std::vector<people::Moment> shown{
            {.face = 1}, {.face = 4, .confirmedAfterPrevious = true}, {.face = 5}};
        QCOMPARE(withoutCopies(person), shown);
        QCOMPARE(countPhotos(person), 3);
        QCOMPARE(withCopies(person, {4, 5}), Faces({4, 5, 3}));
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
};

LIKENESS_TEST(EditingTest)

}  // namespace likeness::ui::people_workspace

#include "editing_test.moc"
