#include <QDir>
#include <QTest>

#include "core/common/io/failure.h"
#include "core/learn/measured_errors.h"
#include "core/learn/narration.h"
#include "core/learn/presets.h"
#include "core/learn/run_tables.h"
#include "core/learn/scene_document.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

using namespace likeness;

class ClassTest : public QObject {
    Q_OBJECT

    /// How many answers each file of the archive holds, in rising order.
    static QList<qsizetype> savedAnswers() {
        QList<qsizetype> counts;
        for (const QFileInfo& file : QDir(lessons::ClassArchive::folder()).entryInfoList(QDir::Files))
            counts << std::ssize(*lessons::readScene(file.filePath()).answers);
        std::ranges::sort(counts);
        return counts;
    }
    static QString endingOf(const lessons::Recording& recording) {
        return lessons::narrate(recording, recording.lastStep(), recording.stateAt(recording.lastStep()),
                                false);
    }

private Q_SLOTS:
    void cleanup() {
        QFile::remove(lessons::ClassArchive::folder());
        QDir(lessons::ClassArchive::folder()).removeRecursively();
    }

    void answersComeBackHoweverTheRunWasLeft() {
        lessons::SceneDocument document([] {});
        document.letClassAnswer(true);
        for (int count = 0; count < 3; ++count) document.addAnswer({1, 0});
        const lessons::Scene answered = document.scene();

        document.letClassAnswer(false);
        document.letClassAnswer(true);
        QVERIFY(document.scene() == answered);

        lessons::Scene larger = answered;
        larger.settings.n = 20;
        document.changeSettings(larger);
        QVERIFY(document.scene().answers->empty());
        document.chooseLesson(lessons::Lesson::Max);
        QVERIFY(document.scene() == answered);

        document.replace(lessons::presets().front().scene());
        document.chooseLesson(lessons::Lesson::Max);
        document.letClassAnswer(true);
        QVERIFY(document.scene() == answered);
    }

    void everyAnswerReachesTheDisk() {
        {
            lessons::SceneDocument document([] {});
            document.letClassAnswer(true);
            for (int count = 0; count < 6; ++count) document.addAnswer({38, 22});
            document.undo();
            document.startClassAgain();
            for (int count = 0; count < 2; ++count) document.addAnswer({0, 1});
            document.chooseLesson(lessons::Lesson::Cluster);
            document.addAnswer({0, 0, 1});
        }
        QCOMPARE(savedAnswers(), (QList<qsizetype>{1, 2, 5}));
    }

    void saysWhenAnswersCannotBeSaved() {
        test::writeFile(lessons::ClassArchive::folder(), "a file in the folder's place");
        lessons::SceneDocument document([] {});
        document.letClassAnswer(true);
        document.addAnswer({1, 0});
        document.archive().waitUntilSaved();
        QVERIFY(document.archive().problem().contains("could not be saved"));
    }

    void cannotTellElectsNobody() {
        for (int lesson = 0; lesson < lessons::kLessonCount; ++lesson) {
            lessons::Scene scene = lessons::openingScene(static_cast<lessons::Lesson>(lesson));
            scene.settings.n = 5;
            scene.answers = std::vector<lessons::Reply>(500, {0, 0, 1});
            const lessons::Recording recording(scene);
            QVERIFY(endingOf(recording).endsWith("there is no result.") && !recording.isRight());
            QVERIFY_THROWS_EXCEPTION(io::Failure, lessons::resultCsv(recording));
        }
    }

    void aPlaceWonByDefaultSaysSo() {
        const lessons::Recording recording({.items = lessons::ItemStyle::Rows,
                                            .rows = {{"=Alien", "Brazil", "Heat"}},
                                            .answers = std::vector<lessons::Reply>{{1, 0}, {30, 30}}});
        QVERIFY2(endingOf(recording).contains("No majority decided between"),
                 qPrintable(endingOf(recording)));
        const QByteArray row = lessons::resultCsv(recording).trimmed().split('\n').last();
        QVERIFY2(row.startsWith(",1,") && !row.endsWith(',') && !row.contains(",="), row);
    }

    void measuresErrorsAgainstTheGap() {
        // In one round every pair is asked once. A third of the hands err on neighbours, a tenth on the rest.
        lessons::Scene scene{.settings = {.n = 6, .rounds = 1}, .answers = std::vector<lessons::Reply>{}};
        while (true) {
            const lessons::Recording recording(scene);
            if (!recording.openQuestion()) break;
            const crowd::Truth& truth = recording.items().truth;
            const int gap =
                truth.rank(recording.openQuestion()->left) - truth.rank(recording.openQuestion()->right);
            const int wrong = std::abs(gap) == 1 ? 20 : 6;
            scene.answers->push_back(gap > 0 ? lessons::Reply{60 - wrong, wrong}
                                             : lessons::Reply{wrong, 60 - wrong});
        }
        const auto byGap = lessons::measureErrors(lessons::Recording(scene)).byGap;
        QCOMPARE(byGap.size(), 4U);
        QCOMPARE(byGap[0].answers, 5 * 60);
        QCOMPARE(byGap[0].error().value, 1.0 / 3);
        QCOMPARE(byGap[2].meanGap(), (3 * 3 + 2 * 4) / 5.0);
        QCOMPARE(byGap[2].error().value, 0.1);
    }
};

LIKENESS_TEST(ClassTest)
#include "class_test.moc"
