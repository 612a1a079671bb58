#include "core/common/tables/table.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include "tests/core/common/tables/fixtures.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::tables {

class TableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsATableHoweverItIsSaved_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        add("plain", "name,x,y\nAnn Lee,1234.5,-2\nBob,0.25,7\n");
        add("old Mac, no last line end", "name,x,y\rAnn Lee,1234.5,-2\rBob,0.25,7");
        add("Windows, blank rows", "name,x,y\r\nAnn Lee,1234.5,-2\r\n  \r\n,,\r\nBob,0.25,7\r\n\r\n");
        add("semicolons", "sep=;\nName;X;Y\nAnn Lee;1.234,5;-2\nBob;0,25;7\n");
        add("tabs", "name\tx\ty\nAnn Lee\t1,234.5\t(2)\nBob\t.25\t+7\n");
        add("spaces", "name  x y\n\"Ann Lee\"\t1234.5   -2\n  Bob 2.5e-1 7  \n");
        add("quoted",
            "\"name\", \"x\", \"y\"\n\"Ann Lee\", \"1 234,5\", \"−2\"\n\"Bob\", \"0,25\", \"７\"\n");
        add("title", "Report 2024,,\nRows,2,\n,,\nname,x,y\nAnn Lee,1234.5,2-\nBob,0.25,7\n");
        add("groups and units", "Who,Where,\nname,x,y\n,km,[km]\nAnn Lee,1234.5,-2\nBob,0.25,7\n");
        add("comments", "```\n# made today\n# name,x,y\nAnn Lee,1234.5,-2\n# gone\nBob,0.25,7\n```\n");
        add("prices", "name;x;y\nAnn Lee;$1,234.50;-$2\nBob;0.25 €;£7\n");
        add("trailing separator", "name,x,y\nAnn Lee,1234.5,-2,\nBob,0.25,7,\n");
    }

    void readsATableHoweverItIsSaved() {
        QFETCH(QByteArray, text);
        const Table table(text, "t");
        QCOMPARE(table.header().join(u'|').toLower(), "name|x|y");
        QCOMPARE(table.findColumn("Y"), 2);
        QCOMPARE(table.text(0, 0), "Ann Lee");
        QVERIFY(!table.isNumeric(0) && table.isNumeric(1));
        QCOMPARE(table.numbers({1, 2}), (std::vector<double>{1234.5, -2, 0.25, 7}));
    }

    void countsLinesThroughQuotedLineBreaks() {
        const Table table("name,x\n\"a\r\n\"\"b\"\", c\",1\n\n\"Old\" Town,2\n", "t");
        QCOMPARE(table.text(0, 0), "a\r\n\"b\", c");
        QCOMPARE(table.text(1, 0), "\"Old\" Town");
        QCOMPARE(table.line(1), 5);
    }

    void keepsAListOfNamesInOneColumn() {
        const Table table("Team\nRed Fox 1\nOwls, United\nBlue 2\n", "t");
        QCOMPARE(table.header(), QStringList{"Team"});
        QCOMPARE(table.text(1, 0), "Owls, United");
        QCOMPARE(Table("Ann\nBob\n", "t", TextHeader::None).rowCount(), 2);
    }

    void takesTheDecimalMarkFromTheRestOfTheTable() {
        QCOMPARE(Table("1,234;2,5\n", "t").numbers({0, 1}), (std::vector{1.234, 2.5}));
        QCOMPARE(Table("1.234;1\n2,5;1\n", "t").numbers(0), (std::vector{1234.0, 2.5}));
        QCOMPARE(Table("1.234,2.345\n", "t").numbers({0, 1}), (std::vector{1.234, 2.345}));
        QCOMPARE(Table("1,5 2,5\n3,5 4,5\n", "t").numbers({0, 1}), (std::vector{1.5, 2.5, 3.5, 4.5}));
    }

    void readsWhatAByteOrderMarkAnnounces() {
        const QTemporaryDir folder;
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            const Table table =
                readTable(test::writeFile(folder.filePath("t"), encode(u"x\tname\n1\tZoë\n")));
            QCOMPARE(table.findColumn("x"), 0);
            QCOMPARE(table.text(0, 1), "Zoë");
        }
    }

    void readsAnglesAndPercentages() {
        const Table table("name;lat;share\nZoë;52,5° S;71%\nAl;1,25°;2,5 %\n", "t");
        QCOMPARE(table.numbers(1), (std::vector{-52.5, 1.25}));
        QCOMPARE(table.numbers(2), (std::vector{71.0, 2.5}));
    }

    void namesTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& text, const char* message) {
            QTest::newRow(text.toPercentEncoding(" ,;")) << text << QString::fromUtf8(message);
        };
        add("\n \n", "line 1: the file is empty");
        add("x,y\n", "line 1: the table is empty");
        add("1,2\n3\n5,6\n", "line 2: ragged row: it has 1 value where the table has 2");
        add("1,2\n3,4,5\n", "line 2: ragged row: it has 3 values");
        add("1\n3,4\n5,6\n", "line 1: ragged");
        add("x,y\n1,5,2,5\n3,5,4,5\n", "line 1: ragged");
        add("x,y\n1,2\n\nNaN,4\n", "line 4: “NaN” in column “x” is not a number");
        add("n/a,n/a\n1,2\n", "line 1: “n/a” in column 1 is not a number");
        add("x,y\n#N/A,2\n1,2\n", "line 2: “#N/A”");
        add("x,y\nabout,so\n1,2\n", "line 2: “about”");
        add("1,2\n3,1e999\n", "line 2: “1e999” in column 2 is not a finite");
        add("x,y\n1,2\n,4\n", "line 3: column “x” is empty");
        add("1,234;5\n7;8\n", "line 1: “1,234” in column 1 is ambiguous");
        add("987\t5\n1.234\t8\n", "Write 1234 or 1.2340");
        add("1.5;2\n2,5;3\n", "line 2: “2,5” in column 1 has another decimal mark than line 1");
        add("1,2,a\n3,4,\"b\n5,6,c\n", "line 2: a quotation mark is never closed");
        add("1,2\n3,4\nTotal,6\n", "line 3: “Total” looks like a row of totals");
        add("x,y\n1,2\n-3° S,4\n", "line 3: “-3° S”");
        add("x,y\n1,2\n3°75',4\n", "line 3: “3°75'”");
        add("name,x\nZo\xeb,1\n", "is not UTF-8");
        add("PK\3\4...", "Save a spreadsheet as CSV");
    }

    void namesTheLineAndTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const QString said = refusal([&] { Table(text, "t").numbers({0, 1}); });
        QVERIFY2(said.contains(message), qPrintable(said));
    }
};
LIKENESS_TEST(TableTest)

}  // namespace likeness::tables

#include "table_test.moc"
