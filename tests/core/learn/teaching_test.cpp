#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include "core/common/io/failure.h"
#include "core/teaching/formula.h"
#include "core/teaching/lecture.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

using namespace likeness;

class TeachingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString refusalOf(const QByteArray& json) const {
        try {
            teaching::readLecture(test::writeFile(folder_.filePath("a.likeness-lecture"), json));
        } catch (const io::Failure& failure) {
            return failure.what();
        }
        return {};
    }

private Q_SLOTS:
    void readsFormulas() {
        QCOMPARE(teaching::markedToPlain(R"(So $O(n \log \frac{1}{\delta})$, or $\sqrt{x^2+y_i}\le-1$.)"),
                 "So O(n log 1/δ), or √(x^2 + y_i) ≤ −1.");
        QVERIFY(teaching::markedToHtml(R"($\frac{1}{2}$)").contains("<mfrac>"));
        QCOMPARE(teaching::markedToPlain(R"(\(\mathbb{E}[X]\), $$x \notin A$$, \[ \dfrac{a}{b} \].)"),
                 "E[X], x ∉ A, a/b.");
    }

    void wrapsOnlyBetweenTerms() {
        QCOMPARE(teaching::parseMarked("$(a + b) × c + f(x = y + z)$,")[0].size(), 2U);
        QCOMPARE(teaching::parseMarked("$1 − δ$")[0].size(), 1U);
    }

    void pricesAndMarkupStayText() {
        for (const char* text : {"From $50 to $60, or 5 $ and 7 $", "US$5 or US$6", "one ` tick"})
            QCOMPARE(teaching::markedToPlain(text), text);
        const QString html = teaching::markedToHtml(R"(<b> `<i>` $a<b \text{<u>}$)");
        for (const char* tag : {"<b>", "<i>", "<u>"}) QVERIFY2(!html.contains(tag), qPrintable(html));
    }

    void anyFormulaGivesBalancedMarkup() {
        const QStringList parts{"\\frac", "\\sqrt", "\\binom", "\\text", "{", "}", "(",
                                "]",      "^",      "_",       "x",      "1", "+", "\\"};
        QRandomGenerator chance(1);
        for (int trial = 0; trial < 500; ++trial) {
            QString formula = trial == 0 ? QString(5000, '(') : QString();
            for (int count = chance.bounded(1, 12); count > 0; --count)
                formula += parts[chance.bounded(parts.size())];
            const QString html = teaching::markedToHtml('$' + formula + '$');
            QVERIFY2(html.contains("<math>") && html.count("<mrow>") == html.count("</mrow>"),
                     qPrintable(formula));
        }
    }

    void readsStepsAsTheyAreTyped() {
        const std::vector<int> steps{0, 1, 2, 5, 8, 9};
        for (const char* text : {"0-2, 5, 8-9", " 8– ;5 0 – 2,", "0..2 2 5 8,9"})
            QCOMPARE(teaching::stepsFromText(text, 9), steps);
        QCOMPARE(teaching::stepsToText(steps), "0-2, 5, 8-9");
        for (const char* text : {"", "10", "5-3", "a", "99999999999"})
            QVERIFY_THROWS_EXCEPTION(io::Failure, teaching::stepsFromText(text, 9));
    }

    void readsALectureOfVersion1() {
        const teaching::Lecture lecture =
            teaching::readLecture(test::sourcePath("docs/examples/short.likeness-lecture"));
        QCOMPARE(lecture.slides.size(), 3U);
        QCOMPARE(lecture.slides[0].points[0].heading, "Ask");
        QCOMPARE(lecture.slides[1].scene["algorithm"].toString(), "max");
        QCOMPARE(lecture.slides[2].view, teaching::Slide::View::Why);
        QVERIFY(teaching::readLecture(
                    test::writeFile(folder_.filePath("b"), teaching::lectureToJson(lecture))) == lecture);
        QVERIFY(teaching::pointsFromText(teaching::pointsToText(lecture.slides[0].points)) ==
                lecture.slides[0].points);
    }

    void namesWhatIsWrongWithALecture() {
        const QByteArray start = R"({"format": "likeness-lecture", )";
        QVERIFY(refusalOf(start).contains("not valid JSON"));
        QVERIFY(refusalOf(R"({"format": "likeness-scene"})").contains("opens in Learn or Explore"));
        QVERIFY(refusalOf(start + R"("version": 2})").contains("newer"));
        QVERIFY(refusalOf(start + R"("slides": [{}, {"view": "x"}]})").contains("Slide 2: \"view\""));
        QVERIFY(refusalOf(start + R"("slides": [{"note": 3}]})").contains("\"note\" must be text"));
    }
};

LIKENESS_TEST(TeachingTest)
#include "teaching_test.moc"
