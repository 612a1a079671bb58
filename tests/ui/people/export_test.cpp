#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>

#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"

namespace likeness::ui::people_workspace {

class ExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> user_;

    void exportTo(const QString& path, const QStringList& choices) {
        user_->press(Qt::Key_E, Qt::ControlModifier);
        for (const QString& choice : choices) user_->clickButton(choice);
        user_->clickButton("Choose where");
        user_->chooseFile(path);
        Driver::waitFor("the export", [&] { return !user_->shows("Exporting"); });
    }

private Q_SLOTS:
    void initTestCase() {
        user_ = std::make_unique<Driver>();
        user_->openFreshDemo();
        const FaceId anchor = user_->everybody().front().anchor;
        user_->document().apply({{people::Naming{anchor, "Ada"}}}, "Name", {});
        user_->settle();
    }

    void cleanupTestCase() { user_.reset(); }

    void filesAreExported_data() {
        QTest::addColumn<QStringList>("choices");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("result");
        QTest::newRow("html") << QStringList{"Web album", "Only people with a name"} << "album"
                              << "album.html";
        QTest::newRow("book") << QStringList{"Book", "A small file"} << "book"
                              << "book.pdf";
        QTest::newRow("csv") << QStringList{"CSV"} << "table"
                             << "table.csv";
        QTest::newRow("json") << QStringList{"JSON"} << "all.json"
                              << "all.json";
        QTest::newRow("xmp") << QStringList{"XMP", "Write the sidecars beside"} << ""
                             << "*.xmp";
    }

    void filesAreExported() {
        QFETCH(QStringList, choices);
        QFETCH(QString, name);
        QFETCH(QString, result);
        const QTemporaryDir out;
        exportTo(out.filePath(name), choices);
        const QFileInfoList written = QDir(out.path()).entryInfoList({result});
        QVERIFY(!written.isEmpty());
        QVERIFY(test::readFile(written[0].filePath()).contains(name == "book" ? "/DCTDecode" : "Ada"));
        QVERIFY(!user_->shows("passed over"));
    }

    void foldersStayTogetherAndKeepToWhatWasTicked() {
        const auto exportedPhotos = [&](const QStringList& choices) {
            const QTemporaryDir out;
            exportTo(out.path(), QStringList{"Folders"} + choices);
            return QDir(out.filePath("People in Demo album/Ada")).entryList(QDir::Files).size();
        };
        const qsizetype all = exportedPhotos({});
        QCOMPARE(all, std::ssize(user_->everybody().front().timeline));
        const qsizetype alone = exportedPhotos({"Leave out group photos"});
        QVERIFY(alone > 0 && alone < all);
        QCOMPARE(exportedPhotos({"Only confirmed faces"}), 1);
    }

    void copiesKeepToThePeopleAndYearsThatWereChosen() {
        user_->press(Qt::Key_E, Qt::ControlModifier);
        user_->clickButton("Copies");
        user_->clickButton("Only some people");
        user_->clickButton("Choose where");
        QVERIFY(user_->shows("Tick the people"));
        auto* people = user_->visible<QDialog>()->findChild<QListWidget*>();
        people->setCurrentItem(people->findItems("Ada", Qt::MatchStartsWith).at(0));
        QTest::keyClick(people, Qt::Key_Space);
        auto* years = people->window()->findChild<QLineEdit*>("years");
        QTest::keyClicks(years, "long ago");
        user_->clickButton("Choose where");
        QVERIFY(years->isVisible());
        years->clear();
        user_->clickButton("Choose where");
        const QTemporaryDir out;
        user_->chooseFile(out.path());
        Driver::waitFor("the copies", [&] { return user_->shows("Copies written"); });
        const QStringList copies = QDir(out.filePath("Copies of Demo album")).entryList(QDir::Files);
        QCOMPARE(copies.size(), std::ssize(user_->everybody().front().timeline));
        const auto namesAda = [&](const QString& name) {
            return test::readFile(out.filePath("Copies of Demo album/" + name)).contains("Name>Ada<");
        };
        QCOMPARE(std::ranges::count_if(copies, namesAda), 1);
    }

    void theBooksTitleIsOfferedForTheAlbum() {
        const auto title = [&] { return user_->visible<QDialog>()->findChild<QLineEdit*>("title"); };
        user_->press(Qt::Key_E, Qt::ControlModifier);
        user_->clickButton("Book");
        user_->clickButton("A small file");
        QTest::keyClicks(title(), "The Holts");
        user_->clickButton("Choose where");
        const QTemporaryDir out;
        user_->chooseFile(out.filePath("book"));
        Driver::waitFor("the export", [&] { return !user_->shows("Exporting"); });
        user_->press(Qt::Key_E, Qt::ControlModifier);
        user_->clickButton("Web album");
        QCOMPARE(title()->text(), "The Holts");
        user_->press(Qt::Key_Escape);
    }

    void theDialogNamesTheSwitchesThatOtherProgramsNeed() {
        user_->press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(!user_->shows("Read from sidecar files"));
        user_->clickButton("XMP");
        QVERIFY(user_->shows("Read from sidecar files") && user_->shows("Enable face import"));
        user_->press(Qt::Key_Escape);
    }
};

LIKENESS_TEST(ExportTest)

}  // namespace likeness::ui::people_workspace

#include "export_test.moc"
