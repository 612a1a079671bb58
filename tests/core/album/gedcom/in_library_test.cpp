#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include "core/album/exports/exports.h"
#include "core/album/gedcom/corrections.h"
#include "core/album/gedcom/writer.h"
#include "core/album/library/library_file.h"
#include "core/album/library/merge.h"
#include "tests/core/album/gedcom/invented_tree.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

class TreeInLibraryTest : public QObject {
    Q_OBJECT

    const QByteArray kRoes = individual("I1", "Zoë /Roe/", "1918", "1 _OWN kept as it is\n") +
                             individual("M1", "Bo /Roe/", "ABT 1945") + couple("x", "I1", {"M1"});
    std::unique_ptr<Shelf> shelf_;
    std::unique_ptr<Album> album_;

    void reopen() {
        album_.reset();
        album_ = std::make_unique<Album>(shelf_->file, shelf_->folder);
    }

    QByteArray exported() {
        const QString out = shelf_->outside("out.ged");
        exports::write(album_->snapshot(), exports::formatNamed("gedcom"), out);
        return test::readFile(out);
    }

    std::string treeIdOf(const std::string& name) {
        const Snapshot snapshot = album_->snapshot();
        const auto person = std::ranges::find(snapshot.result->people, name, &people::Person::name);
        const people::TreePerson* inTree = (*snapshot.family)[snapshot.family->find(*person).value()].inTree;
        return inTree ? inTree->treeId : "";
    }

    void importAndCorrect() {
        album_->importTree(treeOf(individual("I1", "Zoë /Roe/", {},
                                             "1 SEX F\n1 BIRT\n2 DATE 1918\n2 PLAC Leeds\n1 FAMS @FI3I1@\n") +
                                  individual("I2", "Bo /van Roe/", "3 FEB 1945", "1 FAMC @FI3I1@\n") +
                                  individual("I3", "Ed /Roe/", {}, "1 FAMS @FI3I1@\n") +
                                  couple("I3", "I1", {"I2"}) + "1 MARR Y\n"));
        const Snapshot snapshot = album_->snapshot();
        const auto identityOf = [&](MemberId member) { return (*snapshot.family)[member].identity; };
        using people::DateRange;
        using people::Kinship;
        using people::LifeEvent;
        album_->apply({{LifeEvent{LifeEvent::Kind::Birth, 0, identityOf(0), DateRange::ofDay(1917, 3, 14)}},
                       {people::Naming{0, "Bo Peter van Roe", identityOf(1)}},
                       {LifeEvent{LifeEvent::Kind::Birth, 0, identityOf(1), DateRange::ofYears(1945, 1945)}},
                       {LifeEvent{LifeEvent::Kind::Death, 0, identityOf(1), DateRange::ofYears(2001, 2001)}},
                       {Kinship{Kinship::Kind::Parent, identityOf(1), identityOf(2), false}},
                       {people::Naming{0, "Anne Roe", "anne"}},
                       {Kinship{Kinship::Kind::Parent, "anne", identityOf(0)}}},
                      "Correct");
    }

private Q_SLOTS:
    void init() {
        shelf_ = std::make_unique<Shelf>();
        shelf_->put("a@home 1961.png", 1, {1});
        shelf_->put("b.png", 2, {1});
        shelf_->put("c.png", 3, {2});
        shelf_->scan();
        reopen();
        giveName(*album_, "a@home 1961.png", "Zoë Roe");
    }

    void cleanup() { album_.reset(); }

    void survivesReopeningBackupAndMerge() {
        album_->importTree(treeOf(kRoes + InventedTree(30, 1).records().replace("@I", "@J")));
        const people::FamilyTree tree = album_->tree().people();
        QCOMPARE(tree.size(), 32U);
        QCOMPARE(tree[1].born->text(), "about 1945");
        reopen();
        QVERIFY(album_->tree().people() == tree);
        QCOMPARE(album_->tree().fileName(), "tree.ged");

        album_->backUp(shelf_->outside("backup.likeness"));
        Shelf other;
        const auto ours = library::openLibrary(other.file, library::IfAbsent::Create);
        const auto merge = [&] {
            const auto theirs =
                library::openLibrary(shelf_->outside("backup.likeness"), library::IfAbsent::Refuse);
            ours->write(
                [&] { library::mergeLibrary(*ours, library::readFolders(*ours, other.folder), *theirs); });
        };
        merge();
        QVERIFY(other.snapshot().family->tree().people() == tree);
        Album(other.file, other.folder).removeTree();
        merge();
        QCOMPARE(other.snapshot().family->tree().size(), 0);
    }

    void keepsALinkThroughLaterExportsAndRemoval() {
        album_->importTree(treeOf(kRoes));
        QCOMPARE(treeIdOf("Zoë Roe"), "I1");
        album_->importTree(
            treeOf(individual("P1", "Zoë /Roe/", "1990") + individual("P2", "Zoë /Roe/", "1918")));
        QCOMPARE(treeIdOf("Zoë Roe"), "P2");
        album_->removeTree();
        QCOMPARE(treeIdOf("Zoë Roe"), "");
        reopen();
        album_->importTree(
            treeOf(individual("Q1", "Zoe /Roe/", "1919") + individual("Q2", "Zoë /Roe/", "1990")));
        QCOMPARE(treeIdOf("Zoë Roe"), "Q1");
        QCOMPARE(album_->snapshot().undoLabel, "Name");
    }

    void exportsEveryLineWithConfirmedPhotos() {
        const QByteArray file = gedcomOf(kRoes).replace("\n", "\r\n");
        album_->importTree(TreeFile::parse("tree.ged", file));
        const QByteArray out = exported();
        const QByteArray media = "0 @M2@ OBJE\r\n1 FILE " + shelf_->path("a@@home 1961.png").toUtf8() +
                                 "\r\n2 FORM png\r\n2 TITL a@@home 1961\r\n";
        QCOMPARE(
            out,
            QByteArray(file).replace("0 @M1@", "1 OBJE @M2@\r\n0 @M1@").replace("0 TRLR", media + "0 TRLR"));
        album_->importTree(TreeFile::parse("out.ged", out));
        QCOMPARE(exported(), out);
    }

    void linksInTheFormOfEachVersion() {
        const auto linked = [](const QByteArray& version) {
            const QByteArray file = gedcomOf(individual("I1", "Ada"), "ANSEL").replace("5.5.1", version);
            return gedcom::withPhotos(file, {{0, {{"/a b/ë.jpeg", "@Ada@\n0 TRLR", {1, 2, 3, 4}}}}});
        };
        QVERIFY(linked("7.0").endsWith(
            "1 NAME Ada\n1 OBJE @M1@\n2 CROP\n3 TOP 2\n3 LEFT 1\n3 HEIGHT 4\n3 WIDTH 3\n0 @M1@ OBJE\n"
            "1 FILE file:///a%20b/%C3%AB.jpeg\n2 FORM image/jpeg\n2 TITL @@Ada@ 0 TRLR\n0 TRLR\n"));
        QVERIFY(
            linked("5.5").endsWith("1 CHAR UTF-8\n0 @I1@ INDI\n1 NAME Ada\n1 OBJE\n2 FORM jpg\n"
                                   "2 TITL @@Ada@@ 0 TRLR\n2 FILE /a b/ë.jpeg\n0 TRLR\n"));
    }

    void exportsTheLibrarysPeopleWithoutATree() {
        const people::Identity zoe = album_->snapshot().result->facts.at(0).identity;
        album_->apply({{people::Naming{0, "Bo van Roe", "bo"}},
                       {people::Kinship{people::Kinship::Kind::Parent, zoe, "bo"}},
                       {people::LifeEvent{people::LifeEvent::Kind::Birth, 0, "bo",
                                          people::DateRange::ofDay(1890, 3, 4)}}},
                      "Add");
        const TreeFile file = TreeFile::parse({}, exported());
        QCOMPARE(file.people.size(), 2U);
        QCOMPARE(file.people[0].name, "Zoë Roe");
        QCOMPARE(file.people[0].parents, std::vector{1});
        QCOMPARE(file.people[1].born->text(), "1890-03-04");
        QCOMPARE(file.utf8.count("1 OBJE"), 1);
    }

    void exportsWhatTheUserCorrected() {
        importAndCorrect();
        const QByteArray out = exported();
        const TreeFile file = TreeFile::parse("out.ged", out);
        QCOMPARE(file.people.size(), 4U);
        QCOMPARE(file.people[0].born->text(), "1917-03-14");
        QVERIFY2(out.contains("2 DATE 14 MAR 1917\n2 NOTE Corrected in Likeness from 1918\n2 PLAC Leeds\n"),
                 out);
        QVERIFY2(out.contains("1 NAME Bo Peter /van Roe/\n1 NAME Bo /van Roe/\n"), out);
        QCOMPARE(file.people[1].born->text(), "1945-02-03");
        QCOMPARE(file.people[1].died->text(), "2001");
        QCOMPARE(file.people[1].parents, std::vector{0});
        QCOMPARE(file.people[3].name, "Anne Roe");
        QCOMPARE(file.people[3].parents, std::vector{0});
        QCOMPARE(file.people[0].spouses, std::vector{2});
        album_->importTree(file);
        QCOMPARE(exported(), out);
    }

    void anyRelativesComeBackAsTheyWereCorrected() {
        const QByteArray file = gedcomOf(InventedTree(40, 1).records());
        const std::vector<gedcom::Individual> before = gedcom::read(file).individuals;
        const auto setOf = [](const std::vector<int>& places) {
            return std::set(places.begin(), places.end());
        };
        for (int child = 0; child < std::ssize(before); ++child) {
            const std::vector<int>& parents = before[child].parents;
            if (parents.size() != 2) continue;
            const int added = int(before.size());
            auto after = gedcom::read(gedcom::withCorrections(
                                          file, {{child, {.parents = {{parents[0], false}, {added, true}}}},
                                                 {added, {"New"}}}))
                             .individuals;
            for (int each = 0; each < added; ++each)
                QCOMPARE(setOf(after[each].parents),
                         setOf(each == child ? std::vector{parents[1], added} : before[each].parents));
            after = gedcom::read(
                        gedcom::withCorrections(file, {{parents[0], {.partners = {{parents[1], false}}}}}))
                        .individuals;
            QCOMPARE(std::ranges::count(after[parents[0]].partners, parents[1]), 0);
            for (int each = 0; each < added; ++each) QCOMPARE(after[each].parents, before[each].parents);
        }
    }

    void aSecondParentJoinsTheFamilyThatIsThere() {
        const QByteArray family = "0 @F1@ FAM\n1 WIFE @I1@\n1 CHIL @I2@\n1 NOTE kept\n";
        const QByteArray out =
            gedcom::withCorrections(gedcomOf(individual("I1", "Ada") + individual("I2", "Bo") + family),
                                    {{1, {.parents = {{2, true}}}}, {2, {"Cy"}}});
        QVERIFY2(out.endsWith(family + "1 HUSB @I3@\n0 @I3@ INDI\n1 NAME Cy\n1 SEX U\n1 FAMS @F1@\n0 TRLR\n"),
                 out);
    }

    void isReadByGramps() {
        if (QStandardPaths::findExecutable("gramps").isEmpty()) QSKIP("Gramps is not installed.");
        QStringList arguments;
        for (const QByteArray version : {"", "5.5", "5.5.1"}) {
            if (!version.isEmpty())
                album_->importTree(TreeFile::parse(
                    "tree.ged",
                    gedcomOf(individual("I1", "Zo\350e /Roe/", "1918"), "ANSEL").replace("5.5.1", version)));
            arguments << "-i" << test::writeFile(shelf_->outside(version + "tree.ged"), exported());
        }
        importAndCorrect();
        arguments << "-i" << test::writeFile(shelf_->outside("corrected.ged"), exported());
        QProcess gramps;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("GRAMPSHOME", shelf_->outside(""));
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("PATH", "/usr/bin:" + environment.value("PATH"));
        gramps.setProcessEnvironment(environment);
        gramps.setProcessChannelMode(QProcess::MergedChannels);
        gramps.start("gramps", arguments << "-e" << shelf_->outside("back.ged"));
        QVERIFY(gramps.waitForFinished(300'000));
        const QByteArray report = gramps.readAll();
        QVERIFY2(report.count("No errors detected") == 4, report);
        const QByteArray back = test::readFile(shelf_->outside("back.ged"));
        QCOMPARE(back.count("1 NAME Zoë /Roe/"), 4);
        QCOMPARE(back.count("1 OBJE"), 4);
        QVERIFY2(back.contains("1 NAME Anne /Roe/") && back.contains("14 MAR 1917"), back);
        QVERIFY2(back.contains("home 1961.png"), back);
    }
};

LIKENESS_TEST(TreeInLibraryTest)

}  // namespace likeness::album

#include "in_library_test.moc"
