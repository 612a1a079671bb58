#include <QComboBox>
#include <QMessageBox>

#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"
#include "ui/people/document/names.h"
#include "ui/people/family/chart_view.h"
#include "ui/people/family/member_list.h"

namespace likeness::ui::people_workspace {

class FamilyWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> user_;

    const album::Family& family() { return user_->overview().family(); }

    album::Member member(const QString& name, const QString& years = {}) {
        for (album::MemberId id = 0; id < family().size(); ++id)
            if (family()[id].name == name && family()[id].years().startsWith(years)) return family()[id];
        return {.id = -1};
    }

    /// The face of somebody of the drawn family in their last photo.
    FaceId lastFaceOf(int drawn) {
        std::pair<double, FaceId> oldest;
        for (const auto& [id, face] : user_->overview().catalog().faces)
            if (const drawings::DrawnFace& truth = truthOf(user_->overview(), id); truth.person == drawn)
                oldest = std::max(oldest, {truth.age, id});
        return oldest.second;
    }

    void go(const Place& place) {
        user_->visible<PageStack>()->go(place);
        user_->settle();
    }

    void clickFor(const QString& purpose) {
        for (QAbstractButton* button : user_->window().findChildren<QAbstractButton*>())
            if (button->isVisible() && button->accessibleName() == purpose) {
                QTest::mouseClick(button, Qt::LeftButton);
                return user_->settle();
            }
        QFAIL(qPrintable("No button to " + purpose));
    }

    void enter(const QString& text) {
        user_->type(text);
        user_->press(Qt::Key_Return);
    }

private Q_SLOTS:
    void init() { user_ = std::make_unique<Driver>(); }
    void cleanup() { user_.reset(); }

    void theViewShowsEverybodyAndWhoHasNoFace() {
        user_->openFreshDemo(true);
        user_->press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        ChartView& chart = *user_->visible<ChartView>();
        QCOMPARE(chart.chart().boxes.size(), 11U);
        const auto box =
            std::ranges::find(chart.chart().boxes, member("Hugo Lind").id, &album::FamilyChart::Box::member);
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.mapFromScene(box->area.center()));
        user_->settle();
        QVERIFY(user_->shows("Died 1979"));
        user_->press(Qt::Key_Down);
        QVERIFY(user_->shows("also Nana, Ada Roe"));

        QTest::keyClick(user_->visible<QComboBox>(), Qt::Key_End);
        const album::MemberIds& listed = user_->visible<MemberList>()->members();
        QCOMPARE(listed.size() + family().withFaces().size(), 11U);
        QCOMPARE(std::ranges::count(listed, member("Hugo Lind").id), 1);
        user_->restart();
        QVERIFY(user_->shows("also Nana, Ada Roe"));
    }

    void theDemoOffersANameThatAFileGives() {
        user_->openFreshDemo(true);
        user_->press(Qt::Key_Q);
        const auto who = user_->goOnTo<people::WhoQuestion>(
            [](const people::WhoQuestion& each) { return each.writtenIn != people::WrittenIn::Nowhere; });
        user_->press(Qt::Key_1);
        QCOMPARE(family().find(*user_->overview().personOf(who.face)),
                 truthOf(user_->overview(), who.face).person);
    }

    void twoNewNamesAreTwoPeople() {
        user_->openFreshDemo();
        for (int drawn = 0; const char* name : {"Una", "Walt"})
            user_->document().name(lastFaceOf(drawn++), answerFor({name, {}}));
        user_->settle();
        QVERIFY(member("Una").hasStatedFace() && member("Walt").hasStatedFace());
    }

    void aTypedNameIsCompletedToSomebodyWhoCanHaveBeenThere() {
        user_->openFreshDemo(true);
        const FaceId eva = lastFaceOf(drawings::kYoungerSister);
        QVERIFY(user_->overview().dateOf(*user_->overview().photoOf(eva)).isStated());
        go({Screen::Photo, eva});
        user_->press(Qt::Key_F2);
        user_->type("ev");
        TileView& offered = user_->view("Named people");
        QCOMPARE(offered.ids().size(), 2U);  // somebody new, and not the grandmother who died in 1955
        QCOMPARE(offered.tile(1).title, "Eva Roe");
        QVERIFY(offered.tile(1).detail.startsWith("1963\n") &&
                offered.tile(1).detail.endsWith("'s daughter"));
        user_->press(Qt::Key_Down);
        user_->press(Qt::Key_Return);
        QVERIFY(user_->overview().momentOf(eva)->confirmedMember);
        QCOMPARE(family().find(*user_->overview().personOf(eva)), member("Eva Roe", "1963").id);
    }

    void aGivenNameMeansItsOnlyBearerAndSomebodyNewIsOneStepAway() {
        user_->openFreshDemo(true);
        const FaceId eva = lastFaceOf(drawings::kYoungerSister);
        user_->press(Qt::Key_Q);
        user_->ask(people::WhoQuestion{eva});
        user_->type("Eva");
        QVERIFY(user_->primaryButtons().join(' ').contains("This is Eva Roe"));
        user_->press(Qt::Key_Down);
        QVERIFY(user_->primaryButtons().join(' ').contains("Add Eva"));
        user_->press(Qt::Key_Up);
        user_->press(Qt::Key_Return);
        QCOMPARE(family().find(*user_->overview().personOf(eva)), member("Eva Roe", "1963").id);
        QVERIFY(user_->overview().momentOf(eva)->confirmedMember);
        QCOMPARE(family().size(), 11);
    }

    void ofSeveralBearersNoneIsTakenByEnter() {
        user_->openFreshDemo();
        for (int drawn = 0; const char* name : {"Una Roe", "Una Lind"})
            user_->document().name(lastFaceOf(drawn++), answerFor({name, {}}));
        go({Screen::Photo, lastFaceOf(drawings::kYoungerSister)});
        user_->press(Qt::Key_F2);
        enter("Una");
        QCOMPARE(user_->view("Named people").ids().size(), 3U);
        QVERIFY(user_->view("Named people").selected().empty());
        QCOMPARE(user_->log().size(), 2U);
    }

    void whoeverIsConfirmedInAPhotoIsNotOfferedForItsOtherFaces() {
        user_->openFreshDemo();
        const auto& photos = user_->overview().catalog().photos;
        const Faces faces = std::ranges::find_if(photos, [](const auto& each) {
                                return each.second.faces.size() > 1;
                            })->second.faces;
        user_->document().name(faces[0], answerFor({"Una", {}}));
        go({Screen::Photo, faces[1]});
        QVERIFY(member("Una").hasStatedFace());
        user_->press(Qt::Key_F2);
        TileView& offered = user_->view("Named people");
        for (int row = 0; row < std::ssize(offered.ids()); ++row) QVERIFY(offered.tile(row).title != "Una");
    }

    void aPersonGetsNamesAndRelativesWithoutATree() {
        user_->openFreshDemo();
        go({Screen::Person, lastFaceOf(0)});
        user_->press(Qt::Key_F2);
        enter("Una Roe");
        clickFor("Edit the names");
        user_->press(Qt::Key_Tab);
        enter("Oonagh, Una Lind");
        QVERIFY(user_->shows("also Oonagh, Una Lind"));
        clickFor("Add to: Parents");
        enter("Walt Lind");
        QCOMPARE(family().parentsOf(member("Una Roe").id), album::MemberIds{member("Walt Lind").id});

        user_->clickButton("Walt Lind");
        QCOMPARE(user_->screen(), Screen::Family);
        clickFor("Edit the dates");
        enter("1908");
        QCOMPARE(family().describe(member("Walt Lind").id), "1908, Una Roe's parent");
        clickFor("Add to: Parents");
        user_->type("Una");
        QVERIFY(QApplication::activeModalWidget()->findChild<MemberList*>()->members().empty());
        user_->press(Qt::Key_Escape);

        user_->clickButton("Choose their face");
        TileView& people = *QApplication::activeModalWidget()->findChild<TileView*>();
        const auto unnamed = std::ranges::find_if(
            people.ids(), [this](FaceId face) { return user_->overview().personOf(face)->name.empty(); });
        const FaceId walt = *unnamed;
        user_->clickTile(people, static_cast<int>(unnamed - people.ids().begin()));
        user_->clickButton("OK");
        QCOMPARE(user_->overview().personOf(walt)->name, "Walt Lind");
        QCOMPARE(user_->overview().personOf(walt)->born.value().text(), "1908");
        clickFor("Remove Una Roe");
        QVERIFY(family().childrenOf(member("Walt Lind").id).empty());
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(family().childrenOf(member("Walt Lind").id).size(), 1U);
    }

    void aNamedPersonKeepsWhatWasSaidOfTheMemberWhoTheyTurnOutToBe() {
        user_->openFreshDemo(true);
        const FaceId face = user_->overview().personOf(lastFaceOf(0))->anchor;
        go({Screen::Person, face});
        user_->press(Qt::Key_F2);
        enter("Granny");
        go({.screen = Screen::Family, .member = member("Ada Lind").identity});
        clickFor("Edit the dates");
        enter("1937");
        go({Screen::Person, face});
        clickFor("Say who this is in the tree");
        enter("nana");
        QCOMPARE(family().size(), 11);
        QCOMPARE(member("Granny").id, 0);
        QVERIFY(user_->shows("Born 1937") && user_->shows("The tree has the name as Ada Lind."));
    }

    void whatWasSaidOutranksTheTreeAndTheDifferenceShows() {
        user_->openFreshDemo(true);
        go({.screen = Screen::Family, .member = member("Hugo Lind").identity});
        clickFor("Edit the dates");
        enter("1906");
        clickFor("Remove Ida Novak");
        QVERIFY(user_->shows("Born 1906"));
        QVERIFY(user_->shows("The tree has the birth as 1908."));
        QVERIFY(user_->shows("The tree has Ida Novak as a partner."));
        QCOMPARE(family().size(), 11);
    }

    void theUserSaysWhoSomebodyIsInTheTree() {
        user_->openFreshDemo(true);
        const FaceId face = user_->overview().personOf(lastFaceOf(drawings::kElderSister))->anchor;
        const auto placeInTree = [&] {
            return family().find(*user_->overview().personOf(face)).value_or(-1);
        };
        go({Screen::Person, face});
        for (const char* typed : {"eva 1963", "cleo"}) {
            clickFor("Say who this is in the tree");
            enter(typed);
        }
        QCOMPARE(placeInTree(), member("Cleo Roe").id);
        QVERIFY(!member("Eva Roe", "1963").hasStatedFace());
        clickFor("Say who this is in the tree");
        user_->clickButton("Nobody in the tree");
        QCOMPARE(placeInTree(), 11);
        QCOMPARE(user_->overview().personOf(face)->name, "Cleo Roe");
        clickFor("Say who this is in the tree");
        enter("eva 1963");
        QCOMPARE(placeInTree(), drawings::kYoungerSister);
        QVERIFY(user_->shows("The tree has the name as Eva Roe."));
    }

    void aTreeInTheFolderIsOfferedAndABrokenOneChangesNothing() {
        const QTemporaryDir folder;
        const QString tree = test::writeFile(folder.filePath("papers/roe.GED"), drawings::familyTree());
        user_->window().open(folder.path());
        user_->waitUntilScanned();
        QTRY_VERIFY(user_->shows("family tree among the photos, roe.GED"));
        user_->clickButton("Import it");
        QTRY_COMPARE(family().size(), 11);

        test::writeFile(folder.filePath("cut.txt"), drawings::familyTree().left(200));
        go({Screen::Family});
        user_->clickButton("Import a tree");
        user_->chooseFile(folder.filePath("cut.txt"));
        QTRY_VERIFY(user_->visible<QMessageBox>());
        QVERIFY(user_->visible<QMessageBox>()->text().contains("Line "));
        user_->press(Qt::Key_Return);
        QCOMPARE(family().size(), 11);

        user_->clickButton("Remove the tree");
        user_->clickButton("Remove the tree");
        QTRY_COMPARE(family().size(), 0);
        QVERIFY(user_->shows("Do you have a family tree?"));
    }
};

LIKENESS_TEST(FamilyWindowTest)

}  // namespace likeness::ui::people_workspace

#include "family_test.moc"
