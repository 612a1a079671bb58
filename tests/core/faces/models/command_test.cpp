#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include "core/faces/models/model_files.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::models {
namespace {

/// `--download` is left to InstallTest, which has a server of its own.
class ModelsCommandTest : public QObject {
    Q_OBJECT

    int run(const QStringList& arguments, const QString& folderInEnvironment) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LIKENESS_MODELS", folderInEnvironment);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(test::program(), QStringList("models") + arguments);
        process.waitForFinished();
        output_ = process.readAllStandardOutput();
        messages_ = process.readAllStandardError();
        return process.exitCode();
    }

    QString output_, messages_;

private Q_SLOTS:
    void listsEachModelsState() {
        const QTemporaryDir usual, other;
        test::writeFile(usual.filePath(detectorModel().name), "cut short");
        QCOMPARE(run({}, usual.path()), 0);
        QVERIFY(output_.contains(usual.path()) && output_.contains("damaged  " + detectorModel().name));
        QVERIFY(messages_.contains("--download"));
        QCOMPARE(run({"--models", other.path()}, usual.path()), 0);
        QCOMPARE(output_.count("missing"), 4);
    }

    void refusesWrongCalls() {
        const QTemporaryDir folder;
        QCOMPARE(run({"--from", folder.filePath("nowhere")}, folder.path()), 1);
        QVERIFY(messages_.contains("nowhere is not a folder"));
        QCOMPARE(run({"extra"}, folder.path()), 2);
    }

    void copiesTheRealModels() {
        if (test::modelsFolder().isEmpty()) QSKIP("needs the face models");
        const QTemporaryDir folder;
        QCOMPARE(run({"--from", test::modelsFolder()}, folder.path()), 0);
        QCOMPARE(output_.count("  ready "), 4);
        QVERIFY(looksComplete(folder.path()));
    }
};

LIKENESS_TEST(ModelsCommandTest)

}  // namespace
}  // namespace likeness::models

#include "command_test.moc"
