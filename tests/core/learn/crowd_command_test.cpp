#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include "tests/support/paths.h"
#include "tests/support/suite.h"

using namespace likeness;

namespace {

struct CrowdCall {
    explicit CrowdCall(const QString& arguments, const QStringList& more = {}, const QByteArray& input = {}) {
        QProcess process;
        process.start(test::program(), QStringList("crowd") + arguments.split(' ') + more);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        status = process.exitCode();
        output = process.readAllStandardOutput();
        message = process.readAllStandardError();
    }

    int status;
    QByteArray output;
    QByteArray message;
};

}  // namespace

class CrowdCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void talksToAnOutsideCrowd() {
        QProcess process;
        process.start(test::program(),
                      QString("crowd top-k --n 6 --k 9 --error constant:0 --stdio").split(' '));
        int asked = 0;
        QJsonObject line;
        while (process.canReadLine() || process.waitForReadyRead()) {
            line = QJsonDocument::fromJson(process.readLine()).object();
            if (line["type"] != "question") break;
            const auto item = [&](const char* side) { return line[side].toObject()["item"].toInt(); };
            const QJsonObject reply{{"id", line["id"]},
                                    {"answer", item("left") > item("right") ? "left" : "right"}};
            process.write(QJsonDocument(reply).toJson(QJsonDocument::Compact) + '\n');
            ++asked;
        }
        process.waitForFinished();
        QCOMPARE(line["result"].toArray(), (QJsonArray{5, 4, 3, 2, 1, 0}));
        QCOMPARE(line["questions"].toInt(), asked);
    }

    void simulatesTrials() {
        const QJsonDocument summary =
            QJsonDocument::fromJson(CrowdCall("max --n 50 --crowd constant:0 --trials 7 --json").output);
        QCOMPARE(summary["right"].toInt(), 7);
        QCOMPARE(summary["mean_questions"].toInt(), 49);
    }

    void runsOnTheRowsOfATable() {
        const CrowdCall call("group-top-k --error constant:0 --items",
                             {test::sourcePath("docs/examples/mountains.csv")});
        QVERIFY2(call.output.startsWith("Mont Blanc\nEverest\nAneto\nAconcagua\nRight."),
                 call.output + call.message);
    }

    void ranksAPlainListByName() {
        const QTemporaryDir folder;
        const auto call = [&](const char* file, const QByteArray& text, const QStringList& more = {}) {
            return CrowdCall("max --error constant:0 --stdio --items",
                             QStringList(test::writeFile(folder.filePath(file), text)) + more,
                             R"({"id":1,"answer":"left"})"
                             "\n");
        };
        QVERIFY(call("a.txt", "Alien\nBrazil\n").output.contains(R"("names":"Alien")"));
        QVERIFY(call("a.csv", "Film\nAlien\nBrazil\n").message.contains("--header"));
        QVERIFY(call("a.csv", "Film\nAlien\nBrazil\n", {"--header", "yes"})
                    .output.contains(R"("names":"Alien")"));
        const CrowdCall ids("max --items", {test::writeFile(folder.filePath("ids.csv"),
                                                            "film_id,title\n4,Alien\n9,Brazil\n")});
        QVERIFY(ids.status == 1 && ids.message.contains("--value"));
    }

    void saysWhatNobodyCouldTell() {
        const QByteArray unsure = R"({"id":1,"answer":"unsure"})"
                                  "\n";
        const CrowdCall blind("max --n 2 --error constant:0 --stdio", {}, unsure);
        QVERIFY(blind.status == 1 && blind.message.contains("no result") && !blind.output.contains("done"));
        const CrowdCall partly("max --n 3 --error constant:0 --stdio", {},
                               unsure + R"({"id":2,"answer":"left"})"
                                        "\n");
        QVERIFY2(partly.status == 0 && partly.output.contains(R"("undecided":[[)"), partly.output);
    }

    void refusesWrongCalls() {
        for (const auto& [arguments, cause] : {std::pair{"max --n 0", "no maximum"},
                                               {"max --n 5 --delta 1", "between 0 and 1"},
                                               {"max --n 5 --error constant:0.5", "coin"},
                                               {"min --n 5", "no algorithm"},
                                               {"max --n 5 --stdio --trials 3", "--trials"}}) {
            const CrowdCall call(arguments);
            QCOMPARE(call.status, 2);
            QVERIFY2(call.message.contains(cause), call.message);
        }
        QCOMPARE(CrowdCall("max --n 5 --stdio").status, 1);
    }
};

LIKENESS_TEST(CrowdCommandTest)
#include "crowd_command_test.moc"
