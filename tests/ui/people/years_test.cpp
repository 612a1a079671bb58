#include <QDialog>
#include <QDir>
#include <QTreeWidget>

#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"
#include "ui/people/years/photos_page.h"

namespace likeness::ui::people_workspace {

/// The Photos page, and what the user says about dates.
class YearsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> user_;

    const Overview& overview() { return user_->overview(); }
    people::PhotoDate dateOf(people::PhotoId photo) { return overview().dateOf(*overview().photo(photo)); }

    TileView& photos() {
        Driver::waitFor("the list", [this] { return !user_->visible<PhotosPage>()->isListing(); });
        return user_->view("Photos");
    }

    void enter(Qt::Key key, const QString& text, Qt::KeyboardModifiers modifiers = {}) {
        user_->press(key, modifiers);
        user_->press(Qt::Key_Backspace);
        user_->type(text);
        if (user_->visible<PhotosPage>() && !user_->visible<QDialog>()) photos();
        user_->press(Qt::Key_Return);
    }

    /// Returns the face of an undated photo of theirs.
    FaceId nameLargest(const std::string& name) {
        const FaceId anchor = user_->everybody().front().anchor;
        user_->document().name(anchor, {name});
        user_->settle();
        const Faces faces = facesOf(*overview().personOf(anchor));
        return *std::ranges::find_if(
            faces, [this](FaceId face) { return !overview().photoOf(face)->taken.isValid(); });
    }

private Q_SLOTS:
    void init() {
        user_ = std::make_unique<Driver>();
        user_->openFreshDemo();
    }

    void cleanup() { user_.reset(); }

    void photosAreListedInTimeOrderAndFiltered() {
        for (const auto& [id, face] : overview().catalog().faces) {
            const int person = truthOf(overview(), id).person;
            if (person < 2) user_->document().name(id, {drawings::nameInAlbum(person).toStdString()});
        }
        user_->press(Qt::Key_P);
        const Faces all = photos().ids();
        QCOMPARE(all.size(), drawnAlbum().size());
        QVERIFY(std::ranges::is_sorted(
            all, {}, [this](people::PhotoId id) { return dateOf(id).isKnown() ? dateOf(id).best : 9999; }));
        const auto those = [&](const std::function<bool(const library::Photo&)>& wanted) {
            Faces kept = all;
            std::erase_if(kept, [&](people::PhotoId id) { return !wanted(*overview().photo(id)); });
            return kept;
        };

        const Faces both = those([this](const library::Photo& photo) {
            const auto isAdaOrBen = [this](FaceId face) { return truthOf(overview(), face).person < 2; };
            return std::ranges::count_if(photo.faces, isAdaOrBen) == 2;
        });
        QCOMPARE(both.size(), 3);
        for (const char* typed : {"Ada and Ben", "ben, ada"}) {
            enter(Qt::Key_P, typed);
            QCOMPARE(photos().ids(), both);
        }
        enter(Qt::Key_P, "Ada and Nobody");
        QVERIFY(photos().ids().empty());
        enter(Qt::Key_P, "");
        enter(Qt::Key_Y, "2010s");
        QVERIFY(!photos().ids().empty());
        QCOMPARE(photos().ids(),
                 those([&](const library::Photo& photo) { return dateOf(photo.id).best / 10 == 201; }));
        enter(Qt::Key_Y, "");
        enter(Qt::Key_F, "img EVA", Qt::ControlModifier);
        QVERIFY(!photos().ids().empty());
        QCOMPARE(photos().ids(), those([](const library::Photo& photo) {
                     return photo.taken.isValid() && photo.paths[0].contains("Eva");
                 }));
    }

    void aSelectionIsDatedAndCaptioned() {
        user_->press(Qt::Key_P);
        const Faces chosen(photos().ids().end() - 2, photos().ids().end());
        user_->press(Qt::Key_End);
        user_->press(Qt::Key_Left, Qt::ShiftModifier);
        enter(Qt::Key_T, "3/4/1931");
        QVERIFY(user_->visible<QDialog>() && user_->log().empty());
        user_->press(Qt::Key_Escape);
        enter(Qt::Key_T, "June 1931");
        for (const people::PhotoId photo : chosen)
            QCOMPARE(dateOf(photo).range, people::DateRange::ofMonth(1931, 6));
        QVERIFY(std::ranges::is_permutation(photos().selected(), chosen));
        const int row =
            static_cast<int>(std::ranges::find(photos().ids(), chosen[0]) - photos().ids().begin());
        QVERIFY(photos().tile(row).title.endsWith("1931") && !photos().tile(row).quietTitle);
        QVERIFY(!user_->visible<QTreeWidget>()->findItems("1931", Qt::MatchRecursive).isEmpty());

        enter(Qt::Key_C, "At the <lake>");
        QCOMPARE(photos().tile(row).detail, "At the <lake>");
        user_->press(Qt::Key_T);
        user_->clickButton("Take back");
        QVERIFY(!dateOf(chosen[0]).isStated());
        enter(Qt::Key_F, "lake", Qt::ControlModifier);
        QVERIFY(std::ranges::is_permutation(photos().ids(), chosen));
    }

    void aBirthAndAnAgeDateAPhoto() {
        const FaceId face = nameLargest("Ada");
        user_->visible<PageStack>()->go({Screen::Person, face});
        user_->press(Qt::Key_B);
        user_->type("1938");
        user_->press(Qt::Key_Tab);
        user_->type("1930");
        user_->press(Qt::Key_Return);
        QVERIFY(user_->shows("The death is before the birth"));
        user_->press(Qt::Key_Escape);
        enter(Qt::Key_B, "1938");
        QVERIFY(user_->shows("born 1938"));

        user_->visible<PageStack>()->go({Screen::Photo, face});
        const std::size_t entries = user_->log().size();
        user_->press(Qt::Key_T);
        user_->press(Qt::Key_Return);  // the estimate is not offered
        user_->type("Bo is 6 here");
        user_->press(Qt::Key_Return);
        QVERIFY(user_->shows("Nobody in this photo is called"));
        QCOMPARE(user_->log().size(), entries);
        user_->press(Qt::Key_Escape);
        enter(Qt::Key_T, "ada is 6 here");
        QCOMPARE(overview().momentOf(face)->statedAge, 6);
        QVERIFY(user_->shows("about 194") && user_->shows("The year is estimated from the age given for"));
        const TileView& faces = user_->view("Faces in this photo");
        QCOMPARE(faces.tile(faces.currentIndex().row()).detail, "aged 6");
    }

    void relativesWhoDisagreeOnADateAreNamed() {
        const FaceId face = user_->everybody().front().anchor;
        user_->visible<LibraryScreen>()->document().edit([face](album::Album& album) {
            const people::Question question{people::WhenQuestion{face}};
            album.session().answerRemotely({{question, people::DateRange::ofYears(1975, 1975), "Ada"},
                                            {question, people::DateRange::ofYears(1990, 1990), "Bo"}});
            return QString();
        });
        QTRY_VERIFY(user_->shows("Some dates contradict each other"));
        user_->press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(user_->shows("Ada said: taken 1975. Bo said: taken 1990."));
        user_->press(Qt::Key_1);
        QVERIFY(overview().result().contradictions.empty());
        QCOMPARE(overview().dateOf(*overview().photoOf(face)).best, 1990);
    }

    void aPhotoBeforeABirthIsShownAndMended() {
        nameLargest("Ada");
        const FaceId face = user_->everybody().front().anchor;
        user_->visible<PageStack>()->go({Screen::Person, face});
        enter(Qt::Key_B, "1983");
        user_->visible<PageStack>()->go({Screen::Photo, face});
        enter(Qt::Key_T, "1960");
        QVERIFY(user_->shows("Some dates contradict each other"));
        user_->press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(user_->shows("before the birth of Ada (born 1983)"));
        enter(Qt::Key_B, "1938");
        QVERIFY(overview().result().contradictions.empty());
        QCOMPARE(user_->screen(), Screen::Photo);
    }

    void aGuestsOrderAgainstTwoDatesIsSettledThoughAFaceIsIgnored() {
        const Faces faces = facesOf(user_->everybody().front());
        const auto photoOf = [&](FaceId face) { return overview().catalog().faces.at(face).photo; };
        user_->document().edit([faces](album::Album& album) {
            album.session().answerRemotely(
                {{{people::GreaterQuestion{{faces[0], faces[1]}}}, people::Choice::Left, "Bo"}});
            return QString();
        });
        user_->document().apply(
            {{people::Dating{{photoOf(faces[0])}, people::DateRange::ofYears(1960, 1960)}},
             {people::Dating{{photoOf(faces[1])}, people::DateRange::ofYears(1970, 1970)}},
             {people::Ignoring{{faces[0]}}}},
            "Three edits", {});
        user_->settle();
        user_->press(Qt::Key_K, Qt::ControlModifier);

        QVERIFY(user_->shows("Bo gave the order"));
        user_->restart();
        if (!user_->shows("Bo gave the order")) user_->press(Qt::Key_K, Qt::ControlModifier);
        user_->press(Qt::Key_Delete);
        QVERIFY(overview().result().contradictions.empty());
        QCOMPARE(user_->log().size(), 3U);
    }

    void aFolderOfPhotosWithoutFacesIsDatedAndBrowsed() {
        const QTemporaryDir home;
        QImage plain(200, 150, QImage::Format_RGB32);
        int shade = 0;
        for (const char* path : {"box/a.png", "box/b.png", "other/c.png"}) {
            plain.fill(QColor(shade += 60, 0, 0));
            QDir().mkpath(QFileInfo(home.filePath(path)).path());
            QVERIFY(plain.save(home.filePath(path)));
        }
        user_->window().open(home.path());
        user_->waitUntilScanned();
        user_->press(Qt::Key_P);
        const Faces all = photos().ids();
        user_->press(Qt::Key_Home);
        user_->press(Qt::Key_F);
        enter(Qt::Key_T, "1970s");
        QVERIFY(dateOf(all[0]).isStated() && dateOf(all[1]).isStated() && !dateOf(all[2]).isKnown());

        photos();
        user_->press(Qt::Key_Return);
        QVERIFY(user_->shows("box/a.png") && user_->shows("1970s"));
        user_->press(Qt::Key_Right);
        user_->restart();
        QVERIFY(user_->shows("box/b.png"));
        user_->press(Qt::Key_Escape);
        QCOMPARE(user_->screen(), Screen::Photos);
        user_->press(Qt::Key_W, Qt::ControlModifier);
    }
};

LIKENESS_TEST(YearsTest)

}  // namespace likeness::ui::people_workspace

#include "years_test.moc"
