#include "ui/people/tasks/models_bar.h"

#include <QAbstractButton>
#include <QCryptographicHash>
#include <QSignalSpy>

#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"

namespace likeness::ui::people_workspace {

class ModelsBarTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void downloadingEndsTheNotice() {
        const QTemporaryDir home;
        const QByteArray weights = "not really weights";
        const QUrl publisher =
            QUrl::fromLocalFile(test::writeFile(home.filePath("publisher/tiny.onnx"), weights));
        const QByteArray hash = QCryptographicHash::hash(weights, QCryptographicHash::Sha256).toHex();
        ModelsBar bar(home.filePath("models"),
                      {{"tiny.onnx", "tests", "MIT", weights.size(), hash, publisher}});
        QSignalSpy installed(&bar, &ModelsBar::installed);
        bar.check();
        QTRY_VERIFY(bar.isVisible() && bar.text().contains("missing"));
        QTest::mouseClick(bar.findChild<QAbstractButton*>(), Qt::LeftButton);
        QTRY_COMPARE(installed.size(), 1);
        QVERIFY(bar.isHidden());

        test::writeFile(home.filePath("models/tiny.onnx"), "scratched");
        bar.check();
        QTRY_VERIFY(bar.isVisible() && bar.text().contains("damaged"));
    }

    void aFolderWithoutModelsIsRefused() {
        const QTemporaryDir empty;
        Driver user;
        QTRY_VERIFY(user.shows("Face models are missing"));
        user.clickButton("From a folder");
        user.chooseFile(empty.path());
        QTRY_VERIFY(user.shows(empty.path()) && user.shows("Face models are missing"));
    }

    void addingTheModelsScansAgain() {
        if (test::modelsFolder().isEmpty()) QSKIP("LIKENESS_TEST_MODELS is not set.");
        const QTemporaryDir folder;
        drawnAlbum().front().image.scaledToHeight(240).save(folder.filePath("one.jpg"));
        Driver user;
        user.window().open(folder.path());
        user.waitUntilScanned();
        QVERIFY(!user.overview().snapshot().trustsEmbeddings);
        user.clickButton("From a folder");
        user.chooseFile(test::modelsFolder());
        Driver::waitFor("the new describer", [&] { return user.overview().snapshot().trustsEmbeddings; });
        QVERIFY(!user.shows("Face models are missing"));
    }
};

LIKENESS_TEST(ModelsBarTest)

}  // namespace likeness::ui::people_workspace

#include "models_bar_test.moc"
