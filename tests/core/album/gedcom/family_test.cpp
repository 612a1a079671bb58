#include <QTest>

#include "core/album/session/family_chart.h"
#include "core/album/session/family_circles.h"
#include "core/album/session/family_search.h"
#include "core/album/session/tree_matching.h"
#include "tests/core/album/gedcom/invented_tree.h"
#include "tests/support/suite.h"

namespace likeness::album {
namespace {

using people::DateRange;

TreeEntries entriesOf(const QByteArray& records, const TreeEntries& earlier = {}) {
    TreeEntries entries = treeOf(records).people;
    inheritIdentities(entries, earlier);
    return entries;
}

Family familyOf(const TreeEntries& entries, const people::Result& result = {}) {
    return {std::make_shared<Tree>("tree.ged", people::FamilyTree(entries.begin(), entries.end())),
            std::make_shared<people::Result>(result)};
}

people::Person withFace(people::FaceId face, const TreeEntry& entry) {
    people::Person person;
    person.id = person.anchor = face;
    person.timeline = {{face, true}};
    person.name = entry.name;
    person.identity = person.inTree = entry.identity;
    return person;
}

enum Roe { Ada, Abe, Bo, Cy, YoungAda, OldAda };

TreeEntries theRoes() {
    return entriesOf(individual("0", "Ada /Roe/", "1927", "2 NICK Addie\n1 SEX F\n") +
                     individual("1", "Abe /Roe/", "ABT 1925", "1 DEAT\n2 DATE 1990\n") +
                     individual("2", "Bo /Roe/", "1955") + individual("3", "Cy /Roe/", "1950", "1 SEX M\n") +
                     individual("4", "Ada /Roe/", "2005") + individual("5", "Ada /Roe/", "1690") +
                     couple("1", "0", {"2", "3"}) + couple("2", "x", {"4"}));
}

}  // namespace

class FamilyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void describesByARelativeWhoHasAFace() {
        people::Result result;
        result.people = {withFace(7, theRoes()[Bo])};
        const Family family = familyOf(theRoes(), result);
        QCOMPARE(family.describe(Ada), "1927, Bo's mother");
        QCOMPARE(family.describe(Abe), "c. 1925–1990, Bo's parent");
        QCOMPARE(family.describe(Cy), "1950, Bo's brother");
        QCOMPARE(family.describe(OldAda), "1690");
        QCOMPARE(family.childrenOf(Ada), (MemberIds{Cy, Bo}));
        QCOMPARE(family.withFaces(), MemberIds{Bo});
        QCOMPARE(family[Bo].face, 7);
        QVERIFY(!family[Bo].isFaceGuessed);
    }

    void letsTheUserOutrankTheTree() {
        const TreeEntries roes = theRoes();
        people::Result result;
        result.facts = {
            {"gran", {"alias"}, roes[Ada].identity, "Gran", {"Nan"}, DateRange::ofYears(1929, 1929)},
            {"new", {}, {}, "Di Lind"}};
        using enum people::Kinship::Kind;
        result.kinships = {{Parent, roes[Cy].identity, "alias", false},
                           {Parent, roes[Cy].identity, "new"},
                           {Partner, "new", roes[Bo].identity},
                           {Partner, roes[Bo].identity, "new", false},
                           {Parent, "new", "withdrawn"}};
        const Family family = familyOf(roes, result);
        const MemberId di = family.find("new").value();
        QCOMPARE(family.size(), 7);
        QCOMPARE(family[Ada].name, "Gran");
        QCOMPARE(family[Ada].otherNames, (QStringList{"Nan", "Addie"}));
        QCOMPARE(family[Ada].years(), "1929");
        QCOMPARE(family.parentsOf(Cy), (MemberIds{Abe, di}));
        QCOMPARE(family.childrenOf(Ada), MemberIds{Bo});
        QVERIFY(family.partnersOf(di).empty() && family.parentsOf(di).empty());
        QCOMPARE(family.differences(Ada),
                 (QStringList{"The tree has the name as Ada Roe.", "The tree has the birth as 1927.",
                              "The tree has Cy Roe as a child."}));
        QVERIFY(family.differences(Bo).isEmpty());
        QVERIFY(family.descendsFrom(YoungAda, Ada) && !family.descendsFrom(Cy, Ada));
    }

    void offersNobodyWhereTheyCannotHaveBeen() {
        const Family family = familyOf(theRoes());
        const auto offered = [&](const QString& typed, int year, std::optional<float> age) {
            Sighting sighting{{}, age};
            if (year != 0) sighting.date = {people::DateSource::Said, DateRange::ofYears(year, year), year};
            MemberIds members;
            for (const NameMatch& match : searchFamily(family, typed, {sighting}))
                if (match.isPossible) members.push_back(match.member);
            return members;
        };
        QCOMPARE(offered("ada", 2016, 50), MemberIds{Ada});
        QCOMPARE(offered("ada", 2016, 9), MemberIds{YoungAda});
        QCOMPARE(offered("ada", 0, {}), (MemberIds{Ada, YoungAda}));
        QCOMPARE(offered("ro", 1952, {}), (MemberIds{Ada, Abe, Cy}));
        QCOMPARE(offered("abe", 1995, {}), MemberIds());
        QCOMPARE(offered("ADDIE r", 0, {}), MemberIds{Ada});
        QCOMPARE(offered("roe ada 200", 0, {}), MemberIds{YoungAda});
        QCOMPARE(offered("oe", 0, {}), MemberIds());
    }

    void aNameIsBorneInFullOrElseInPart() {
        const Family family = familyOf(
            entriesOf(individual("0", "Ada /Roe/", "1927", "2 NICK Addie\n") +
                      individual("1", "Tomas /Roe/", "1925") + individual("2", "Tom /Hale/", "1938") +
                      individual("3", "Ada /Hale/", "1990") + individual("4", "Addie /Lind/", "1950")));
        const auto bearersOf = [&](const QString& typed) {
            return bearersAmong(family, searchFamily(family, typed));
        };
        QCOMPARE(bearersOf("ADDIE"), MemberIds{0});
        QCOMPARE(bearersOf("tom"), MemberIds{2});
        QCOMPARE(searchFamily(family, "tom").at(0).member, 2);
        QCOMPARE(bearersOf("Ada"), (MemberIds{0, 3}));
        QCOMPARE(bearersOf("Ada 1990"), MemberIds{3});
        for (const char* nobody : {"", "To", "Tom Roe"}) QCOMPARE(bearersOf(nobody), MemberIds());
    }

    void yearsAreInTheFamilysWords() {
        QCOMPARE(Member{.born = DateRange::ofYears(1970, 1979)}.years(), "1970s");
        QCOMPARE(Member{.born = DateRange::ofYears(1972, 1976)}.years(), "1972 to 1976");
        QCOMPARE(Member{.born = DateRange::ofDay(1927, 5, 3)}.years(), "1927");
        QCOMPARE(Member{.died = DateRange::until(DateRange::ofYears(1974, 1974).to)}.years(),
                 "died before 1975");
    }

    void knowsPeopleAgainAfterCorrections() {
        const TreeEntries first = theRoes();
        const TreeEntries second =
            entriesOf(individual("a", "Ada /Roe/", "2005") + individual("b", "Adah /Rowe/", "3 MAY 1928") +
                          individual("c", "Robert /Roe/", "1955") + individual("d", "Abe /Roe/", "1925") +
                          individual("e", "Eve /Roe/", "1961") + individual("5", "Ada /Roe/", "1968") +
                          couple("d", "b", {"c", "e"}) + couple("c", "x", {"a"}),
                      first);
        QCOMPARE(second[0].identity, first[YoungAda].identity);
        QCOMPARE(second[1].identity, first[Ada].identity);
        QCOMPARE(second[2].identity, first[Bo].identity);
        QCOMPARE(second[3].identity, first[Abe].identity);
        QCOMPARE(second[2].foldedNames, (std::vector<std::string>{"robert roe", "bo roe"}));
        for (const int stranger : {4, 5})
            QCOMPARE(std::ranges::count(first, second[stranger].identity, &TreeEntry::identity), 0);
    }

    void knowsALargeTreeAgain() {
        InventedTree tree(1500, 2);
        const TreeEntries first = entriesOf(tree.records());
        QVERIFY(entriesOf(tree.records(), first) == first);
        std::ranges::shuffle(tree.order, tree.random);
        for (InventedTree::Person& person : tree.people) {
            if (tree.random() % 20 == 0) person.given += " Maria";
            if (tree.random() % 20 == 0 && person.born != 0) ++person.born;
        }
        const TreeEntries second = entriesOf(tree.records(), first);
        int wrong = 0;
        for (std::size_t place = 0; place < second.size(); ++place)
            wrong += second[place].identity != first[tree.order[place]].identity;
        // Only two undated, childless siblings of one name cannot be told apart.
        QVERIFY2(wrong <= 6, qPrintable(QString::number(wrong)));
    }

    void chartsGenerationsWithoutOverlap() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Family family = familyOf(entriesOf(InventedTree(120, seed).records()));
            const MemberIds circle = circleAround(family, static_cast<int>(9 * seed), 40);
            QCOMPARE(circle.size(), 40U);
            const FamilyChart chart = FamilyChart::of(family, circle, {{100, 80}, 10, 40});
            for (const FamilyChart::Box& box : chart.boxes) {
                QVERIFY(QRectF({0, 0}, chart.size).adjusted(-0.1, 0, 0.1, 0).contains(box.area));
                for (const QLineF& line : chart.lines)
                    QVERIFY(
                        !box.area.adjusted(1, 1, -1, -1)
                             .intersects(
                                 QRectF(line.p1(), line.p2()).normalized().adjusted(-0.1, -0.1, 0.1, 0.1)));
                for (const FamilyChart::Box& other : chart.boxes) {
                    QVERIFY(&box == &other || !box.area.intersects(other.area));
                    if (std::ranges::count(family.parentsOf(box.member), other.member) > 0)
                        QCOMPARE(box.generation, other.generation + 1);
                    if (std::ranges::count(family.partnersOf(box.member), other.member) > 0)
                        QCOMPARE(qRound(QLineF(box.area.center(), other.area.center()).length()), 110);
                }
            }
        }
    }

    void linksUpThoseWhoAreRelated() {
        const Family family = familyOf(theRoes());
        const auto sorted = [](MemberIds members) { return std::ranges::sort(members), members; };
        QCOMPARE(sorted(linkingUp(family, {Cy, YoungAda, OldAda})), (MemberIds{Ada, Abe, Bo, Cy, YoungAda}));
        QCOMPARE(sorted(linkingUp(family, {Ada, Abe})), (MemberIds{Ada, Abe}));
        QCOMPARE(linkingUp(family, {Cy, YoungAda}, 2), MemberIds());
    }
};

LIKENESS_TEST(FamilyTest)

}  // namespace likeness::album

#include "family_test.moc"
