#include <QTest>

#include "core/people/engine/edits.h"
#include "core/people/resemblance/neighbours.h"
#include "tests/core/people/invented_album.h"
#include "tests/core/people/statements.h"
#include "tests/support/suite.h"

namespace likeness::people {

/// The engine across restarts, undos and a running scan.
class StateTest : public QObject {
    Q_OBJECT

    static LabelledAlbum family() {
        return invent({.sizes = std::vector(7, 7), .drift = 0.35, .noise = 0.22, .dimension = 48});
    }

private Q_SLOTS:
    void aRestartChangesNothing() {
        Sitting sitting(family(), {}, 0.1);
        for (int total = 7; total <= 56; total += 7) {
            const Aim aim{.goal = total <= 35 ? Goal::People : Goal::Order};
            const std::string older = sitting.engine.cache();
            const int before = sitting.answers();
            sitting.answerUntil(total, aim);
            QVERIFY(sitting.answers() > before);
            for (const std::string& cache : {std::string(), older, sitting.engine.cache()}) {
                Engine fresh({}, sitting.album.faces, sitting.log, cache);
                QCOMPARE(fresh.next(aim), sitting.engine.next(aim));
                QCOMPARE(*fresh.result(), *sitting.engine.result());
            }
        }
    }

    void anUndoBringsBackTheQuestionAndTheResult() {
        Sitting sitting(family());
        std::vector<std::pair<std::optional<Question>, Result>> past;
        while (!sitting.answerUntil(sitting.answers()) && sitting.answers() < 20) {
            past.emplace_back(sitting.engine.next({}), *sitting.engine.result());
            sitting.answerUntil(sitting.answers() + 1);
        }
        QCOMPARE(past.size(), 20U);
        for (; !past.empty(); past.pop_back()) {
            sitting.log.pop_back();
            sitting.engine.setLog(sitting.log);
            QCOMPARE(sitting.engine.next({}), past.back().first);
            QCOMPARE(*sitting.engine.result(), past.back().second);
        }
    }

    void editsCanBeUndoneAfterARestart() {
        Sitting sitting(invent({.sizes = std::vector(6, 6)}));
        const auto before = sitting.engine.result();
        sitting.apply(merge(personWith(*before, 1), personWith(*before, 7)));
        sitting.apply(move({13}, personWith(*before, 19)));
        sitting.apply(splitOff({25, 26}, personWith(*before, 25)));
        sitting.record(saidSame(20, 31));
        sitting.apply(ignore({14}));
        Engine restarted({}, sitting.album.faces, sitting.log, sitting.engine.cache());
        while (!sitting.log.empty()) {
            sitting.log.pop_back();
            restarted.setLog(sitting.log);
        }
        QCOMPARE(scoresOf(sitting.album, *restarted.result()).f, 1.0);
    }

    void aBrokenOrStaleMemoIsIgnored() {
        Sitting sitting(family());
        sitting.answerUntil(10);
        const std::string cache = sitting.engine.cache();
        std::string damaged = cache;
        damaged[damaged.size() / 2] ^= 1;
        Sitting other(invent({.sizes = std::vector(7, 7), .dimension = 48, .seed = 5}));
        Sitting further(family(), {}, 0.5);
        further.answerUntil(15);
        for (const std::string& bad :
             {damaged, cache.substr(0, 100), std::string("x"), other.engine.cache(), further.engine.cache()})
            QCOMPARE(*Engine({}, sitting.album.faces, sitting.log, bad).result(), *sitting.engine.result());
    }

    void questionsComeBackWithAnUnpluggedDrive() {
        Sitting sitting(family());
        std::vector<Face> unplugged = sitting.album.faces;
        for (Face& face : unplugged) face.missing = true;
        Engine meanwhile({}, unplugged, {}, sitting.engine.cache());
        QVERIFY(!meanwhile.next({}));
        QCOMPARE(Engine({}, sitting.album.faces, {}, meanwhile.cache()).next({}), sitting.engine.next({}));
        meanwhile.addFaces(sitting.album.faces);
        QVERIFY(meanwhile.next({}));
    }

    void answersMayBeginWhileFacesArrive() {
        const LabelledAlbum album = family();
        Sitting sitting(album);
        sitting.engine = Engine({}, {}, {});
        QVERIFY(!sitting.engine.next({}) && sitting.engine.result()->people.empty());
        for (int batch = 0; batch < 7; ++batch) {
            std::vector<Face> faces = album.faces;
            std::erase_if(faces, [&](const Face& face) { return face.id % 7 != batch; });
            sitting.engine.addFaces(faces);
            sitting.answerUntil(sitting.answers() + 3);
        }
        QVERIFY(sitting.answerUntil(150));
        QVERIFY(sitting.scores().f > 0.95);
    }

    void facesWithoutAUsableEmbeddingKeepTheirAnswers() {
        LabelledAlbum album = invent({.sizes = {4, 4}});
        std::vector<Face> waiting = album.faces;
        for (Face& face : waiting) face.embedding.clear();
        Engine engine({}, waiting, {saidSame(1, 2)});
        QCOMPARE(engine.result()->people.size(), 7U);
        QVERIFY(!engine.next({}) && !engine.next({.focus = 1, .kinds = {"which"}}));
        QVERIFY(engine.next({.goal = Goal::Latest}));

        album.faces[7].embedding[0] = NAN;
        album.faces[6].embedding.resize(3);
        engine.addFaces(album.faces);
        QCOMPARE(personWith(*engine.result(), 1).timeline.size(), 4U);
        QCOMPARE(personWith(*engine.result(), 8).timeline.size(), 1U);
    }

    void aLargeLibraryIsGroupedAnsweredAndResumed() {
        std::vector sizes(200, 10);
        sizes.push_back(1100);
        const LabelledAlbum album = invent({.sizes = sizes, .drift = 0.15, .dimension = 48});
        Sitting sitting(album);
        QVERIFY(sitting.scores().f > 0.95);
        sitting.record(saidSame(1, 3000));
        sitting.answerUntil(12);
        QVERIFY(personWith(*sitting.engine.result(), 5).timeline.size() <= 10);
        QVERIFY(!sitting.answerUntil(sitting.answers() + 10, {.goal = Goal::Order}));

        std::vector<Face> more = album.faces;
        more.push_back(more[40]);
        more.back().id = more.back().photo = 5000;
        Engine resumed({}, more, sitting.log, sitting.engine.cache());
        QCOMPARE(personWith(*resumed.result(), 5000).id, 41);
    }

    void theForestFindsNeighboursOfTheSamePerson() {
        std::vector<Face> faces = invent({.sizes = std::vector(400, 8), .dimension = 32}).faces;
        FaceTable table;
        Neighbours neighbours;
        neighbours.add(table, table.add({faces.begin(), faces.begin() + 3100}), 1);
        neighbours.add(table, table.add({faces.begin() + 3100, faces.end()}), 1);
        int found = 0;
        int ofSamePerson = 0;
        for (Row row = 3000; row < 3200; ++row) {
            float highest = -1;
            for (Row other = 0; other < table.size(); ++other)
                if (other != row) highest = std::max(highest, dot(table.vector(row), table.vector(other)));
            found += neighbours.of(row)[0].cosine == highest ? 1 : 0;
            ofSamePerson += neighbours.of(row)[0].row / 8 == row / 8 ? 1 : 0;
        }
        QVERIFY(found > 150);
        QVERIFY2(ofSamePerson > 180, qPrintable(QString::number(ofSamePerson)));
    }
};
LIKENESS_TEST(StateTest)

}  // namespace likeness::people

#include "state_test.moc"
