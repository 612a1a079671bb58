#include <sys/resource.h>

#include <QTemporaryDir>
#include <QTest>

#include <csignal>

#include "core/common/io/csv_writer.h"
#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "tests/support/suite.h"

namespace likeness::io {

class WritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
};
LIKENESS_TEST(WritingTest)

}  // namespace likeness::io

#include "writing_test.moc"
