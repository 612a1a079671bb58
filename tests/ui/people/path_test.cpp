#include <QAbstractButton>
#include <QDialog>
#include <QProgressBar>

#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"
#include "ui/people/document/captions.h"
#include "ui/people/photo/photo_view.h"
#include "ui/people/years/photos_page.h"

namespace likeness::ui::people_workspace {

/// The way from a folder to a book, for somebody who uses the mouse.
class PathTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> user_;

    const Overview& overview() { return user_->overview(); }
    int whoIs(FaceId face) { return truthOf(overview(), face).person; }
    int yearOf(FaceId face) { return drawnPhotoOf(overview(), face).year; }

    void startWithTheTree() {
        user_.reset();
        user_ = std::make_unique<Driver>();
        user_->openFreshDemo(true);
    }

    void clickTheName(const people::WhoQuestion& who) {
        if (whoIs(who.face) >= drawings::kFamilySize) return user_->clickButton("Not a face");
        const auto right = std::ranges::find_if(who.likeliest, [&](const people::NamedPerson& offered) {
            return offered.name.starts_with(drawings::nameInAlbum(whoIs(who.face)).toStdString());
        });
        if (right == who.likeliest.end()) return user_->clickButton("Don't know");
        if (right == who.likeliest.begin() && who.writtenIn != people::WrittenIn::Nowhere)
            return user_->clickButton("Yes, this is");
        user_->clickTile(user_->view("Named people"), static_cast<int>(right - who.likeliest.begin()));
    }

    void clickTheAnswer(const people::Question& question) {
        const FaceId face = question.faces().front();
        if (const auto* who = question.as<people::WhoQuestion>()) return clickTheName(*who);
        if (const auto* same = question.as<people::SameQuestion>())
            return user_->clickButton(whoIs(same->left) == whoIs(same->right) ? "Yes" : "No");
        if (const auto* pair = question.as<people::GreaterQuestion>())
            return user_->clickButton(yearOf(pair->left) > yearOf(pair->right) ? "The left" : "The right");
        if (const auto* which = question.as<people::WhichQuestion>()) {
            user_->clickButton("No to all");
            for (int row = 0; row < std::ssize(which->items); ++row)
                if (whoIs(which->items[row].face) == whoIs(face))
                    user_->clickTile(user_->view("Faces that may be this person"), row);
            return user_->clickButton("Done");
        }
        const bool isBirth = question.as<people::BornQuestion>() != nullptr;
        user_->clickYear(yearOf(face) - (isBirth ? qRound(truthOf(overview(), face).age) : 0));
        user_->clickButton("Take this date");
    }

    /// Two faces of the most photographed person, in photos that no camera has dated.
    Faces undatedFaces() {
        Faces faces = facesOf(user_->everybody().front());
        std::erase_if(
            faces, [this](FaceId face) { return overview().dateOf(*overview().photoOf(face)).isStated(); });
        return {faces.at(0), faces.at(1)};
    }

private Q_SLOTS:
    void init() {
        user_ = std::make_unique<Driver>();
        user_->openFreshDemo();
    }

    void cleanup() { user_.reset(); }

    void clicksAloneLeadFromAnEmptyStartToABook() {
        startWithTheTree();
        QCOMPARE(user_->primaryButtons(), QStringList{"Name the people"});
        user_->clickButton("Name the people");
        while (const auto question = user_->question()) clickTheAnswer(*question);
        QCOMPARE(overview().totals().named, drawings::kFamilySize);
        user_->clickButton("Go on to the dates");
        while (const auto question = user_->question()) clickTheAnswer(*question);
        QCOMPARE(user_->primaryButtons(), QStringList{"Make the book…"});

        const QTemporaryDir out;
        user_->clickButton("Make the book");
        user_->clickButton("Choose where");
        user_->chooseFile(out.filePath("family.pdf"));
        Driver::waitFor("the book", [&] { return !user_->shows("Exporting"); });
        QVERIFY(test::readFile(out.filePath("family.pdf")).startsWith("%PDF"));

        user_->clickButton("See the result");
        QCOMPARE(user_->primaryButtons(), QStringList{"Make the book…"});
        user_->restart();
        QVERIFY(user_->shows("Last made on"));
    }

    void onceThePeopleAreNamedTheDatesAreNext() {
        user_->press(Qt::Key_Q);
        user_->clickButton("Who is who");
        while (const auto question = user_->question()) user_->answerRightly(*question);
        user_->clickButton("See the result");
        QVERIFY(user_->shows("Done"));
        QCOMPARE(user_->primaryButtons().size(), 1);
        QVERIFY(user_->primaryButtons().first() != "Name the people");
    }

    void theBarOutlastsTabsAndRestartsAndTheCountsAgree() {
        user_->press(Qt::Key_Q);
        for (int answers = 0; answers < 4; ++answers) user_->answerRightly(user_->question().value());
        const auto bar = [this] {
            user_->question();
            return user_->visible<QProgressBar>()->value();
        };
        const int before = bar();
        QVERIFY(before > 0);
        user_->clickButton("Years");
        QVERIFY(bar() > 0);
        user_->clickButton("Everything");
        QCOMPARE(bar(), before);
        user_->restart();
        QVERIFY(bar() > 0);

        const Overview::Totals totals = overview().totals();
        for (const bool atHome : {false, true}) {
            if (atHome) user_->clickButton("Back");
            QVERIFY(user_->shows(Captions::named(totals)) && user_->shows(Captions::dated(totals)));
        }
        user_->clickButton("Photos");
        Driver::waitFor("the list", [this] { return !user_->visible<PhotosPage>()->isListing(); });
        QCOMPARE(std::ssize(user_->view("Photos").ids()), totals.photos);
        user_->clickButton("Family");
        QCOMPARE(user_->screen(), Screen::Family);
        user_->clickButton("People");
        QCOMPARE(user_->screen(), Screen::People);
    }

    void minutesAreWorded() {
        QCOMPARE(Captions::minutesLeft(20), "Less than a minute left");
        QCOMPARE(Captions::minutesLeft(65), "About a minute left");
        QCOMPARE(Captions::minutesLeft(275), "About 4½ minutes left");
        QCOMPARE(Captions::minutesLeft(300), "About 5 minutes left");
        QCOMPARE(Captions::minutesLeft(745), "About 12 minutes left");
    }

    void everyQuestionShowsTheCaptionAndTheFileName() {
        const Faces faces = undatedFaces();
        const library::Photo photo = *overview().photoOf(faces[0]);
        user_->document().apply({{people::Caption{{photo.id}, "At <b>Whitby"}}}, "Caption", {});
        user_->press(Qt::Key_Q);
        for (const people::Prompt& prompt : std::vector<people::Prompt>{
                 people::WhoQuestion{faces[0]}, people::WhenQuestion{faces[0]}, people::BornQuestion{faces},
                 people::SameQuestion{{faces[0], faces[1]}}, people::GreaterQuestion{{faces[1], faces[0]}}}) {
            user_->ask(prompt);
            QVERIFY(user_->shows("At <b>Whitby") && user_->shows(photo.paths.first()));
            QVERIFY(user_->visible<PhotoView>()->height() > user_->window().height() / 2);
        }
        user_->ask(people::WhichQuestion{{faces[1]}, {}, {{faces[0]}}});
        const Tile tile = user_->view("Faces that may be this person").tile(0);
        QCOMPARE(tile.title, "At <b>Whitby");
        QCOMPARE(tile.detail, photo.paths.first());
    }

    void aWrittenNameIsTakenWithOneKeyOrClickButNotWithEnter() {
        const FaceId face = undatedFaces().front();
        user_->press(Qt::Key_Q);
        for (const bool byKey : {true, false}) {
            user_->ask(people::WhoQuestion{face, {{"Margaret", "margaret"}}, people::WrittenIn::FileName});
            QVERIFY(user_->shows("Margaret?") && user_->shows("The file name says so"));
            QCOMPARE(user_->primaryButtons(), QStringList{"Yes, this is Margaret"});
            user_->press(Qt::Key_Return);
            QVERIFY(user_->log().empty());
            byKey ? user_->press(Qt::Key_1) : user_->clickButton("Yes, this is");
            QCOMPARE(overview().personOf(face)->name, "Margaret");
            QVERIFY(!overview().isGuessed(face));
            user_->press(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    void aGuessedNameIsMarkedUncountedAndConfirmedByTheFaceThatIsShown() {
        startWithTheTree();
        const Person guessed = user_->everybody().front();
        QVERIFY(guessed.isNameGuessed && user_->shows("0 people named"));
        QCOMPARE(user_->view("People").tile(0).title, QString::fromStdString(guessed.name) + '?');
        user_->clickTile(user_->view("People"), 0);
        user_->clickButton("Confirm the name");
        QCOMPARE(user_->view("Faces concerned").ids(), Faces{guessed.anchor});
        user_->clickButton("Yes");
        const Person& person = *overview().personOf(guessed.anchor);
        QVERIFY(hasStatedName(person) && person.identity == guessed.identity &&
                user_->shows("1 person named"));
        for (const people::Moment& moment : person.timeline)
            QCOMPARE(moment.confirmedMember, moment.face == guessed.anchor);
    }

    void theBirthCardCanBeToldWhoItIs() {
        const FaceId face = undatedFaces().front();
        user_->press(Qt::Key_Q);
        user_->ask(people::BornQuestion{{face}});
        user_->clickButton("Say who this is");
        user_->type("Margaret");
        user_->press(Qt::Key_Return);
        QCOMPARE(overview().personOf(face)->name, "Margaret");
    }

    void aKnownYearIsGivenInPlaceOfAnOrder() {
        const Faces faces = undatedFaces();
        user_->press(Qt::Key_Q);
        user_->ask(people::GreaterQuestion{{faces[0], faces[1]}});
        user_->press(Qt::Key_T, Qt::ShiftModifier);
        QCOMPARE(user_->visible<QDialog>()->findChild<PhotoView*>()->face(), faces[1]);
        user_->clickYear(1961);
        user_->clickButton("Save");
        QCOMPARE(overview().dateOf(*overview().photoOf(faces[1])).range,
                 people::DateRange::ofYears(1961, 1961));
        QCOMPARE(user_->log().size(), 1U);
    }
};

LIKENESS_TEST(PathTest)

}  // namespace likeness::ui::people_workspace

#include "path_test.moc"
