#include <QDir>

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
        QVERIFY(test::readFile(written[0].filePath()).contains("Ada"));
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
