#include "core/album/session/writings.h"

#include <QTest>

#include "core/album/session/names.h"
#include "tests/support/suite.h"

namespace likeness::album {

class WritingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheWordsThatMayBeNames_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("nameLike");
        QTest::newRow("file name") << "Margaret at Whitby 1963"
                                   << "margaret whitby";
        QTest::newRow("no capitals") << "ada_and_bo-1961"
                                     << "ada and bo";
        QTest::newRow("run together") << "AdaRoe1961"
                                      << "ada roe";
        QTest::newRow("accents") << "Zoë, Søren & JOSÉ"
                                 << "zoe søren jose";
        QTest::newRow("apostrophes") << "Ada O’Hara's birthday"
                                     << "ada oharas";
        QTest::newRow("a flower") << "Ada by the rose bed"
                                  << "ada";
        QTest::newRow("a month") << "Bo, June 1963"
                                 << "bo";
        QTest::newRow("not a month") << "Bo and June 1963"
                                     << "bo june";
    }
    void findsTheWordsThatMayBeNames() {
        QFETCH(QString, text);
        QFETCH(QString, nameLike);
        const people::Writing writing = writingOf(text, people::WrittenIn::FileName);
        const QStringList words = QString::fromStdString(writing.words).split(' ');
        QStringList found;
        for (int i = 0; i < words.size(); ++i)
            if ((writing.nameLike >> i & 1) != 0) found << words[i];
        QCOMPARE(found.join(' '), nameLike);
    }

    void readsTheBackButNoFolderAboveTheLibrary() {
        library::Catalog catalog;
        catalog.otherFolders = {"/photos/ada/Bo"};
        catalog.photos[1].paths = {"/photos/ada/Bo/Cy/1.jpg"};
        catalog.photos[1].back = 2;
        catalog.photos[2].caption = "Di";
        QStringList texts;
        for (const people::Writing& each : WritingsReader(catalog).of(catalog.photos[1]))
            texts << QString::fromStdString(each.words);
        QCOMPARE(texts, QStringList({"bo / cy /", "di"}));
    }

    void aMarriedNameOrAPlaceInTheTreeMeansTheSamePerson() {
        const std::vector<people::NamedPerson> named{
            {"Ada Roe", "typed", 1, "ada roe", {"in tree", "ada marsh"}}};
        QCOMPARE(personMeantBy({"Ada Marsh"}, named).identity, "typed");
        QCOMPARE(personMeantBy({"Ada Roe", "in tree"}, named).identity, "typed");
        QCOMPARE(personMeantBy({"Ada Roe", "her namesake"}, named).identity, "her namesake");
    }
};

LIKENESS_TEST(WritingsTest)

}  // namespace likeness::album

#include "writings_test.moc"
