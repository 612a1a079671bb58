#include <sys/resource.h>

#include <QBuffer>
#include <QCryptographicHash>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

#include "core/common/io/csv_writer.h"
#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"
#include "core/common/io/files.h"
#include "core/common/io/home.h"
#include "core/common/io/sha256.h"
#include "core/common/io/system.h"
#include "tests/support/suite.h"

namespace likeness::io {

class WritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Earlier releases recorded their exports with Qt's digest.
    void theDigestIsQts() {
        QByteArray content = QByteArray("0123456").repeated(100'000);
        QBuffer file(&content);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(Sha256().add("name").add(file).hex(),
                 QCryptographicHash::hash(QByteArray("name") + content, QCryptographicHash::Sha256).toHex());
    }

    void textStaysTextInASpreadsheet() {
        CsvWriter csv({"name", "value"});
        csv.addRow({QString("=1+1"), -2.5});
        csv.addRow({QString("Ann \"Nan\", Sr"), QVariant()});
        csv.addRow({QString("a;=b"), 3});
        QCOMPARE(CsvWriter({"name"}, CsvWriter::Reader::Script).bytes(), "name\r\n");
        QCOMPARE(csv.bytes(), "\uFEFFname,value\r\n'=1+1,-2.5\r\n\"Ann \"\"Nan\"\", Sr\",\r\n\"a;=b\",3\r\n");
    }

    void aSaveThatRunsOutOfRoomNamesTheCause() {
        const QTemporaryDir folder;
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{1 << 20, usual.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        setrlimit(RLIMIT_FSIZE, &tight);
        QString message;
        try {
            saveFile(folder.filePath("a"), QByteArray(2 << 20, 'a'));
        } catch (const Failure& failure) {
            message = failure.what();
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY2(message.endsWith(qt_error_string(EFBIG)), qPrintable(message));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void anInterruptedSaveKeepsTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.txt");
        saveFile(path, "old");
        const auto interrupted = [](QIODevice& file) {
            file.write("new");
            throw Failure("stopped");
        };
        QVERIFY_THROWS_EXCEPTION(Failure, saveFile(path, interrupted));
        QCOMPARE(readFile(path, 10), "old");
        QVERIFY_THROWS_EXCEPTION(Failure, readFile(path, 2));
    }

    void anyNameThatTheDriveTakesCanBeSaved() {
        namespace fs = std::filesystem;
        for (const QString& name : {pathFromNative("caf\xE9/caf\xE9.xmp"), QString(255, 'a')}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath(name);
            makeFoldersAbove(path);
            saveFile(path, "old");
            fs::permissions(toPath(path), fs::perms::owner_all);
            saveFile(path, "new");
            QCOMPARE(openFile(path)->readAll(), "new");
            QVERIFY(fs::status(toPath(path)).permissions() == fs::perms::owner_all);
            QVERIFY_THROWS_EXCEPTION(Failure, saveFile(path + QString(255, 'b'), "too long"));
            QCOMPARE(std::distance(fs::directory_iterator(toPath(path).parent_path()), {}), 1);
            fs::remove_all(toPath(folder.path()));  // QTemporaryDir cannot spell the name
        }
    }

    void everyLinkOnAPathIsFollowed() {
        const QTemporaryDir folder;
        const QString home = QFileInfo(folder.path()).canonicalFilePath();
        QVERIFY(QDir(home).mkpath("real/deep"));
        QVERIFY(QFile::link("real/deep", home + "/door") &&
                QFile::link(home + "/door/new", home + "/dangling") && QFile::link("loop", home + "/loop"));
        const QList<std::pair<QString, QString>> cases{{"door/a", "real/deep/a"},
                                                       {"door/../a/", "real/a"},
                                                       {"absent/../door/./a", "real/deep/a"},
                                                       {"dangling/a", "real/deep/new/a"},
                                                       {"loop", "loop"}};
        for (const auto& [given, real] : cases)
            QCOMPARE(fromPath(resolved(home + '/' + given)), home + '/' + real);
    }

    void testsKeepAwayFromTheUsersFiles() {
        QVERIFY(dataFolder().startsWith(QDir::tempPath()));
        QVERIFY(QSettings().fileName().startsWith(dataFolder()));
    }
};
LIKENESS_TEST(WritingTest)

}  // namespace likeness::io

#include "writing_test.moc"
