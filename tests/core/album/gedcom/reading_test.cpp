#include <QDir>
#include <QStringEncoder>
#include <QTest>

#include "core/album/gedcom/date_values.h"
#include "core/album/gedcom/encodings.h"
#include "core/album/gedcom/writer.h"
#include "core/album/session/family_chart.h"
#include "core/album/session/tree_matching.h"
#include "core/common/io/failure.h"
#include "tests/core/album/gedcom/invented_tree.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {
namespace {

QString listed(const std::vector<std::string>& names) {
    QStringList list;
    for (const std::string& name : names) list << QString::fromStdString(name);
    return list.join(';');
}

QString refusalOf(const QByteArray& file) try {
    TreeFile::parse("tree.ged", file);
    return {};
} catch (const io::Failure& failure) {
    return failure.what();
}

bool hasLoop(const TreeEntries& people) {
    std::vector<bool> isPlaced(people.size());
    for (std::size_t round = 0; round < people.size(); ++round)
        for (std::size_t each = 0; each < people.size(); ++each)
            isPlaced[each] =
                std::ranges::all_of(people[each].parents, [&](int parent) { return bool(isPlaced[parent]); });
    return std::count(isPlaced.begin(), isPlaced.end(), false) > 0;
}

}  // namespace

class GedcomReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsDates() {
        const std::vector<std::pair<QString, QString>> cases{{"15 MAR 1920", "1920-03-15"},
                                                             {"2 Oct 1622", "1622-10-02"},
                                                             {"MAR 1920", "1920-03"},
                                                             {"15 March 1620", "1620-03-15"},
                                                             {"March 15, 1920", "1920-03-15"},
                                                             {"1920-03-15", "1920-03-15"},
                                                             {"3 Mai 1920", "1920-05-03"},
                                                             {"Abt. 1947", "about 1947"},
                                                             {"cal 1947", "about 1947"},
                                                             {"EST JUN 1947", "about 1947-06"},
                                                             {"BEF 1945", "before 1945"},
                                                             {"Aft 3 JAN 2000", "after 2000-01-03"},
                                                             {"BET 1920 AND 1925", "1920-1925"},
                                                             {"from 1900 to 1905", "1900-1905"},
                                                             {"FROM 1900", "after 1899"},
                                                             {"TO 1900", "before 1901"},
                                                             {"INT 1920 (the year of the flood)", "1920"},
                                                             {"(about 1920)", "about 1920"},
                                                             {"11 FEB 1699/00", "1700-02-11"},
                                                             {"1699/1700", "1699-1700"},
                                                             {"@#DJULIAN@ 25 OCT 1917", "1917-11-07"},
                                                             {"ABT JULIAN 29 FEB 1700", "about 1700-03-11"},
                                                             {"@#DFRENCH R@ 18 BRUM 8", "1799-11-09"},
                                                             {"FRENCH_R 6 COMP 3", "1795-09-22"},
                                                             {"@#DHEBREW@ 1 TSH 5780", "2019-09-30"},
                                                             {"HEBREW 5 IYR 5708", "1948-05-14"},
                                                             {"HEBREW 14 ADR 5783", "2023-03-07"},
                                                             {"HEBREW 14 ADS 5784", "2024-03-24"},
                                                             {"31 FEB 1920", ""},
                                                             {"44 B.C.", ""},
                                                             {"1800 BCE", ""},
                                                             {"12 MAR 20", ""},
                                                             {"@#DROMAN@ 1900", ""},
                                                             {"HEBREW 1920", ""},
                                                             {"9000", ""},
                                                             {"unknown", ""}};
        for (const auto& [value, wanted] : cases) {
            const auto date = gedcom::readDate(value);
            QCOMPARE(value + " is " + QString::fromStdString(date ? date->text() : ""),
                     value + " is " + wanted);
            if (date) QVERIFY2(gedcom::readDate(gedcom::dateValue(*date)) == date, qPrintable(value));
        }
    }

    void readsNames() {
        struct Case {
            QByteArray lines;
            QString name, others, folded, calls;
        };
        const std::vector<Case> cases{
            {"John William /Smith/\n1 NAME Jack //", "John William Smith", "Jack",
             "john william smith;john smith;jack smith", "john;jack"},
            {"Margaret \"Peggy\" /Roe/\n2 _MARNM Lind", "Margaret Roe", "Peggy;Margaret Lind",
             "margaret roe;margaret lind;peggy roe;peggy lind", "margaret;peggy"},
            {"Ada /Roe/\n1 NAME /O&apos;Hara/\n2 TYPE married", "Ada Roe", "Ada O'Hara", "ada roe;ada ohara",
             "ada"},
            {"Ada /Roe/\n2 NICK Addie, Gran", "Ada Roe", "Addie;Gran", "ada roe;addie roe;gran roe",
             "ada;addie;gran"},
            {"Dr. Karl Heinz* /Weiß/ Jr.", "Dr. Karl Heinz Weiß Jr.", "",
             "dr karl heinz weiss jr;karl weiss;heinz weiss", "karl;heinz"},
            {"/Li/ Wei", "Li Wei", "", "li wei;wei li", "wei"},
            {"\n2 GIVN Zoë\n2 SURN Roe", "Zoë Roe", "", "zoe roe", "zoe"},
            {"Living /Roe/", "Living Roe", "", "living roe", ""},
            {"//", "?", "", "?", ""}};
        for (const Case& each : cases) {
            const TreeEntry person = treeOf(individual("I1", each.lines)).people.at(0);
            QCOMPARE(QString::fromStdString(person.name), each.name);
            QCOMPARE(listed(person.otherNames), each.others);
            QCOMPARE(listed(person.foldedNames), each.folded);
            QCOMPARE(listed(person.callNames), each.calls);
        }
    }

    void findsAWifeUnderHerHusbandsNameUnlessSomebodyHasIt() {
        const QByteArray married = individual("1", "Bo /Roe/", {}, "1 SEX M\n") +
                                   individual("2", "Ada /Lind/", {}, "1 SEX F\n") + couple("1", "2") +
                                   "1 MARR\n";
        QCOMPARE(listed(treeOf(married).people[1].foldedNames), "ada lind;ada roe");
        QVERIFY(treeOf(married).people[1].otherNames.empty());
        QCOMPARE(listed(treeOf(married + individual("3", "Ada /Roe/")).people[1].foldedNames), "ada lind");
    }

    void readsEveryEncodingAlike() {
        const auto in = [](const QByteArray& encoding, const QByteArray& name) {
            return gedcomOf(individual("I1", name), encoding);
        };
        const QByteArray utf8 = in("UTF-8", "Zoë /Müller/");
        const auto wide = [&](QStringEncoder::Encoding encoding, QStringEncoder::Flags flags) {
            return QByteArray(QStringEncoder(encoding, flags)(QString(utf8).replace("UTF-8", "UNICODE")));
        };
        const QByteArrayList files{utf8,
                                   "\xef\xbb\xbf" + utf8,
                                   QByteArray(utf8).replace("\n", "\r\n") + '\x1a',
                                   QByteArray(utf8).replace("\n", "\r"),
                                   QByteArray(utf8).replace("\n", "\n\n  "),
                                   wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom),
                                   wide(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom),
                                   wide(QStringEncoder::Utf16LE, {}),
                                   wide(QStringEncoder::Utf16BE, {}),
                                   in("ANSEL", "Zo\350e /M\350uller/"),
                                   in("ANSEL", "Zo\350\n2 CONC e /M\350uller/"),
                                   in("ANSEL", "Zoë /Müller/"),
                                   in("ANSI", "Zo\353 /M\374ller/"),
                                   in("ISO-8859-2", "Zo\353 /M\374ller/"),
                                   in("UTF-8", "Zo\353 /M\374ller/"),
                                   in("IBMPC", "Zo\211 /M\201ller/"),
                                   in("MACINTOSH", "Zo\221 /M\237ller/"),
                                   in("UTF-8", "Zo\303\n2 CONC \253 /Müller/")};
        for (const QByteArray& file : files)
            QVERIFY2(TreeFile::parse({}, file).people.at(0).name == "Zoë Müller",
                     file.toPercentEncoding(" "));
        QCOMPARE(TreeFile::parse({}, in("ANSEL", "S\262ren /\241\342od\342z Wei\317/")).people[0].name,
                 "Søren Łódź Weiß");
        QCOMPARE(TreeFile::parse({}, in("ANSI", "\212ime /O\222Hara/")).people[0].name, "Šime O’Hara");
    }

    void toleratesWhatProgramsWrite() {
        const TreeFile file =
            treeOf(individual("1", "Ada /Roe/", "31 FEB 1900",
                              "1 NOTE She lived at\n12 OAK Street\n\n1 May 1920 was her day\n1 FAMS @F@\n1 "
                              "CHR\n2 DATE 1901\n") +
                   individual("2", "Bo /Roe/", "1930", "1 FAMC @F@\n1 FAMC @VOID@\n1 FAMC @Gone@\n") +
                   individual("3", "Cy /Roe/", {}, "1 FAMS @VOID@\n1 FAMC @F@\n2 STAT disproven\n") +
                   "0 @F@ FAM\n1 HUSB @Gone@\n1 CHIL @3@\n");
        QCOMPARE(file.people[0].born->text(), "before 1902");
        QCOMPARE(file.people[1].parents, std::vector{0});
        QVERIFY(file.people[2].parents.empty());
        QCOMPARE(file.leftOut, QStringList{"Line 15: “31 FEB 1900” is no date that can be read."});
    }

    void namesTheLineOfAFault() {
        const QByteArray ada = individual("I1", "Ada /Roe/");
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"", "Line 1: This is no GEDCOM file"},
            {"\xff\xd8\xff\xe0 a photo", "Line 1: This is no GEDCOM file"},
            {"PK\3\4", "Line 1: This is a zip archive"},
            {gedcomOf(ada + "Bo Roe\n"), "Line 7: This line does not begin"},
            {gedcomOf(ada + "Bo Roe\n").replace("\n", "\r\n"), "Line 7: This line does not begin"},
            {gedcomOf(ada + "1 BIRT\n3 DATE 1920\n"), "Line 8: This line skips a level"},
            {gedcomOf(ada + ada), "Line 7: This person has the same id as the one in line 5"},
            {gedcomOf(ada).chopped(7), "Line 6: The file ends here"},
            {gedcomOf(individual("I1", "\xe9"), "RUNES"), "Line 4: The encoding “RUNES” is unknown"},
            {gedcomOf({}), "There is nobody"},
            {gedcomOf(ada + QByteArray("1 _X\n").repeated(100'001)), "Line 5: This record has more than"},
            {gedcomOf(QByteArray("0 INDI\n").repeated(gedcom::kMostPeople + 1)), "The tree has more than"}};
        for (const auto& [file, message] : cases)
            QVERIFY2(refusalOf(file).contains(message), qPrintable(message + " in: " + refusalOf(file)));
    }

    void opensALoopWhereTheDatesSay() {
        const TreeFile file = treeOf(individual("1", "Cy", "1960") + individual("2", "Bo", "1930") +
                                     individual("3", "Ada", "1900") + couple("3", "x", {"2"}) +
                                     couple("2", "x", {"1"}) + couple("1", "x", {"3"}));
        QCOMPARE(file.people[0].parents, std::vector{1});
        QCOMPARE(file.people[1].parents, std::vector{2});
        QCOMPARE(file.leftOut, QStringList{"Line 13: Cy cannot be a parent of Ada, who was born first."});
    }

    void leavesNoLoopInARandomGraph() {
        std::mt19937 random(1);
        const auto anybody = [&] { return QByteArray::number(int(random() % 12)); };
        int opened = 0;
        for (int trial = 0; trial < 100; ++trial) {
            QByteArray records;
            for (int each = 0; each < 12; ++each) records += individual(QByteArray::number(each), "Ada");
            for (int each = 0; each <= trial % 8; ++each)
                records += couple(anybody(), anybody(), {anybody(), anybody()});
            const TreeFile file = treeOf(records);
            QVERIFY(!hasLoop(file.people));
            opened += !file.leftOut.isEmpty();
        }
        QVERIFY(opened > 20 && opened < 100);
    }

    void survivesMutatedFiles() {
        const QByteArray sound = gedcomOf(
            InventedTree(12, 1).records() +
                individual("X", "Zo\350e \"Z\" /Roe/", "BET @#DHEBREW@ 1 TSH 5680 AND 11 FEB 1999/00",
                           "2 _MARNM Lind\n1 NOTE a\n2 CONC b\n1 FAMC @FI1I2@\n1 OBJE @M1@\n"),
            "ANSEL");
        TreeEntries earlier = TreeFile::parse({}, sound).people;
        inheritIdentities(earlier, {});
        std::mt19937 random(1);
        const auto below = [&](qsizetype end) { return static_cast<qsizetype>(random() % end); };
        int accepted = 0;
        const int trials = std::max(1500, qEnvironmentVariableIntValue("LIKENESS_MUTATIONS"));
        for (int trial = 0; trial < trials; ++trial) {
            QByteArray file = sound;
            for (qsizetype edits = 1 + below(4); edits > 0; --edits) {
                const qsizetype at = below(file.size());
                switch (below(5)) {
                    case 0:
                        file[at] = static_cast<char>(random());
                        break;
                    case 1:
                        file[at] = "0123456789@/\n\r \t"[below(16)];
                        break;
                    case 2:
                        file.remove(at, below(12));
                        break;
                    case 3:
                        file.insert(at, sound.mid(below(sound.size()), below(40)));
                        break;
                    default:
                        file.replace("CHIL @I" + QByteArray::number(below(12)),
                                     "CHIL @I" + QByteArray::number(below(12)));
                }
            }
            if (const QString refusal = refusalOf(file); !refusal.isEmpty()) {
                QVERIFY2(refusal.contains("Line ") || refusal.contains("nobody"), qPrintable(refusal));
                continue;
            }
            ++accepted;
            TreeFile tree = TreeFile::parse({}, file);
            QVERIFY(!hasLoop(tree.people));
            const QByteArray linked = gedcom::withPhotos(tree.utf8, {{0, {{"/a.jpg", "A"}}}});
            QCOMPARE(TreeFile::parse({}, linked).people.size(), tree.people.size());
            inheritIdentities(tree.people, earlier);
            const Family family(
                std::make_shared<Tree>("", people::FamilyTree(tree.people.begin(), tree.people.end())),
                std::make_shared<people::Result>());
            MemberIds everybody(family.size());
            std::iota(everybody.begin(), everybody.end(), 0);
            for (const MemberId each : everybody) QCOMPARE(family.find(family[each].identity), each);
            if (trial % 10 == 0)
                QCOMPARE(FamilyChart::of(family, everybody, {{10, 10}, 2, 4}).boxes.size(), everybody.size());
        }
        QVERIFY(accepted > trials / 10 && accepted < trials);
    }

    void readsRealExports() {
        const QDir folder(test::dataPath("trees"));
        if (test::dataPath("trees").isEmpty()) QSKIP("No real exports are at hand.");
        TreeEntries earlier;
        for (const char* program : {"ancestry", "familysearch", "myheritage"}) {
            TreeFile file = TreeFile::read(folder.filePath(program + QString("-2025-export.ged")));
            QCOMPARE(file.people[0].name, "John William Smith");
            QCOMPARE(listed(file.people[0].otherNames), "Jack");
            QCOMPARE(file.people[0].born->text(), "1920-03-15");
            QCOMPARE(file.people[2].parents, (std::vector{0, 1}));
            QCOMPARE(file.leftOut, QStringList());
            QVERIFY(inheritIdentities(file.people, earlier).empty());
            earlier = file.people;
        }
    }
};

LIKENESS_TEST(GedcomReadingTest)

}  // namespace likeness::album

#include "reading_test.moc"
