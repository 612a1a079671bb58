#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <filesystem>
#include <random>

#include "core/album/session/album.h"
#include "core/album/session/demo.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"

namespace likeness::test {

/// The real program, on a copy of the demo's library.
class SurvivingTest : public QObject {
    Q_OBJECT

    album::Demo demo_;
    std::optional<QTemporaryDir> scratch_;

    QString libraryFile() const { return scratch_->filePath("copy.likeness"); }
    QStringList call(const QString& verb, const QStringList& options = {}) const {
        return QStringList{verb, demo_.folder, "--library", libraryFile()} + options;
    }
    int storedAnswers() const {
        return album::Album(libraryFile(), demo_.folder, 1, album::Album::Access::Read).answers();
    }

private Q_SLOTS:
    void initTestCase() { demo_ = album::prepareDemo(1); }

    void init() {
        scratch_.emplace();
        QVERIFY(QFile::copy(demo_.libraryFile, libraryFile()));
    }

    void aBadLineLeavesTheQuestionOpen() {
        Program ask(call("ask", {"--stdio"}));
        const QJsonObject question = ask.readObject();
        QCOMPARE(question["kind"], "same");
        for (const char* line :
             {"{not json\n", "{\"id\":99,\"answer\":\"yes\"}\n", "{\"id\":1,\"answer\":\"left\"}\n"}) {
            ask.write(line);
            QCOMPARE(ask.readObject()["type"], "error");
        }
        ask.answer(question, "Yes");
        const QJsonObject next = ask.readObject();
        QCOMPARE(ask.finish(), 0);
        QCOMPARE(storedAnswers(), 1);
        QCOMPARE(Program(call("ask", {"--stdio"})).readObject(), next);
    }

    void aSecondAskIsRefused() {
        Program first(call("ask", {"--stdio"}));
        QCOMPARE(first.readObject()["type"], "question");
        Program second(call("ask", {"--stdio"}));
        QCOMPARE(second.finish(), 1);
        QVERIFY(second.readAllStandardError().contains("another Likeness"));
    }

    void aDiskThatFillsUpLosesNoAcknowledgedAnswer() {
        Program ask(call("ask", {"--stdio", "--strategy", "paper"}), "trap '' XFSZ; ulimit -f 200; ");
        int asked = 0;
        for (QJsonObject question; (question = ask.readObject())["type"] == "question"; ++asked)
            ask.answer(question, "no");
        QCOMPARE(ask.finish(), 1);
        QVERIFY(ask.readAllStandardError().contains("Cannot use the library"));
        QVERIFY(asked > 1);
        QCOMPARE(storedAnswers(), asked - 1);
    }

    void aFullDiskDoesNotStopAnExportToStandardOutput() {
        Program exporting(call("export", {"--format", "json"}), "trap '' XFSZ; ulimit -f 0; ");
        QCOMPARE(exporting.finish(), 0);
        QVERIFY(!QJsonDocument::fromJson(exporting.readAll())["photos"].toArray().isEmpty());
    }

    void aFoldersNameMayBeAnyBytes() {
        const QString prefix =
            QString("cd '%1'; d=$(printf 'caf\\351'); mkdir -p $d more; echo > $d/a.jpg; set -- \"$@\" $d; ")
                .arg(scratch_->path());
        Program scan({"scan"}, prefix);
        QCOMPARE(scan.finish(), 0);
        QVERIFY(scan.readAllStandardError().contains("Skipped a.jpg"));
        Program folders({"folders", "--add", "more"}, prefix);
        QCOMPARE(folders.finish(), 0);
        const QByteArray here = QDir(scratch_->path()).canonicalPath().toUtf8();
        QCOMPARE(folders.readAll(), "present\t" + here + "/caf\351\npresent\t" + here + "/more\n");
        std::filesystem::remove_all(here.toStdString() + "/caf\351");  // QTemporaryDir cannot spell it
    }

    /// $LIKENESS_TEST_KILLS asks for more than the usual few.
    void killsLoseNoAcknowledgedAnswer() {
        const int kills = std::max(6, qEnvironmentVariableIntValue("LIKENESS_TEST_KILLS"));
        std::mt19937 random(5);
        const QDir folder(demo_.folder);
        const QByteArray photo = readFile(folder.entryInfoList(QDir::Files).first().filePath());
        const QString exported = scratch_->filePath("people.json");
        int acknowledged = 0;
        for (int kill = 0; kill < kills; ++kill) {
            int unacknowledged = 0;
            if (kill % 3 == 0) {
                for (int i = 0; i < 3; ++i) {
                    const QByteArray name = QString("new-%1-%2.jpg").arg(kill).arg(i).toUtf8();
                    writeFile(folder.filePath(name), photo + name);
                }
                Program(call("scan")).waitForFinished(static_cast<int>(random() % 900));
            } else if (kill % 3 == 1) {
                Program ask(call("ask", {"--stdio", "--strategy", "paper"}));
                for (auto left = 1 + random() % 4; left > 0; --left) {
                    const QJsonObject question = ask.readObject();
                    QCOMPARE(question["type"], "question");
                    acknowledged += std::exchange(unacknowledged, 1);
                    ask.answer(question, "no");
                }
                QThread::usleep(random() % 3000);
            } else {
                Program(call("export", {"--format", "json", "--out", exported}))
                    .waitForFinished(static_cast<int>(random() % 200));
                QVERIFY(!QFile::exists(exported) || QJsonDocument::fromJson(readFile(exported)).isObject());
            }
            const int stored = storedAnswers();
            QVERIFY(stored >= acknowledged && stored <= acknowledged + unacknowledged);
            acknowledged = stored;
        }
        QCOMPARE(Program(call("scan")).finish(), 0);
        const QJsonDocument result = [&] {
            Program last(call("export", {"--format", "json"}));
            last.finish();
            return QJsonDocument::fromJson(last.readAll());
        }();
        QCOMPARE(result["photos"].toArray().size(), folder.entryList(QDir::Files).size());
        QCOMPARE(result["skipped"].toArray().size(), 0);
        QCOMPARE(result["answers"].toInt(), acknowledged);
    }
};
LIKENESS_TEST(SurvivingTest)

}  // namespace likeness::test

#include "surviving_test.moc"
