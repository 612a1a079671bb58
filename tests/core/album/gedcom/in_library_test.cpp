#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include "core/album/exports/exports.h"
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
        QVERIFY2(report.count("No errors detected") == 3, report);
        const QByteArray back = test::readFile(shelf_->outside("back.ged"));
        QCOMPARE(back.count("1 NAME Zoë /Roe/"), 3);
        QCOMPARE(back.count("1 OBJE"), 3);
        QVERIFY2(back.contains("home 1961.png"), back);
    }
};

LIKENESS_TEST(TreeInLibraryTest)

}  // namespace likeness::album

#include "in_library_test.moc"
