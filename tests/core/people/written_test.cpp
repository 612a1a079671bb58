#include <QTest>

#include <algorithm>
#include <numeric>

#include "core/crowd/random.h"
#include "core/people/engine/edits.h"
#include "tests/core/people/invented_album.h"
#include "tests/support/suite.h"

namespace likeness::people {

/// Names beside the photos, and the family tree.
class WrittenTest : public QObject {
    Q_OBJECT

    static std::string lower(const std::string& name) {
        return QString::fromStdString(name).toLower().toStdString();
    }
    static Writing fileName(const std::string& words) { return {WrittenIn::FileName, words}; }
    static Writing personTag(const std::string& name) {
        return {.source = WrittenIn::PersonTag, .words = lower(name), .name = name};
    }
    static TreePerson relative(const Identity& identity, const std::string& name, int born) {
        return {.identity = identity,
                .treeId = identity,
                .name = name,
                .foldedNames = {lower(name)},
                .callNames = {lower(name.substr(0, name.find(' ')))},
                .born = yearRange(born)};
    }
    static Options withTree(FamilyTree tree) {
        return {.tree = std::make_shared<const FamilyTree>(std::move(tree))};
    }
    static Statement typed(FaceId face, const std::string& name) {
        return answered(Naming{face, name, name, {}, lower(name)}).front();
    }

    /// Four people with six photos each. Two of the first one's files say "Ada".
    static LabelledAlbum withAda() {
        LabelledAlbum album = invent({.sizes = {6, 6, 6, 6}});
        for (const int face : {1, 4}) album.faces[face].writings = {fileName("ada at the lake")};
        return album;
    }

private Q_SLOTS:
    void aWordIsNoNameUntilSomethingMakesItOne() {
        Sitting plain(withAda());
        QVERIFY(person(plain, 1).name.empty());

        Sitting sitting(withAda(), withTree({relative("1", "Ada Roe", 1927)}));
        const Person ada = person(sitting, 1);
        QCOMPARE(ada.name, "Ada Roe");
        QVERIFY(ada.isNameGuessed && ada.inTree == "1" && !ada.born);
        QVERIFY(sitting.engine.result()->facts.empty());
        QVERIFY(person(sitting, 7).name.empty());

        sitting.engine.setTree({});
        QVERIFY(person(sitting, 1).name.empty());
    }

    void aGuessedNameConfirmsNoFace() {
        Sitting sitting(withAda(), withTree({relative("1", "Ada Roe", 1927)}));
        sitting.record(saidSame(1, 2));
        QVERIFY(person(sitting, 1).isNameGuessed && confirmedFaces(*sitting.engine.result()).empty());

        sitting.apply(rename(person(sitting, 1), "Ada Roe"));
        QVERIFY(!person(sitting, 1).isNameGuessed);
        QVERIFY(confirmedFaces(*sitting.engine.result()) == std::set<FaceId>({1, 2}));
        QVERIFY(person(sitting, 1).born == yearRange(1927));
    }

    void anotherNameForAGuessRenamesNobody() {
        for (const std::string name : {"Bo", ""}) {
            Sitting sitting(withAda(), withTree({relative("1", "Ada Roe", 1927)}));
            sitting.apply(rename(person(sitting, 1), name));
            QCOMPARE(person(sitting, 1).name, name);
            QVERIFY(person(sitting, 1).inTree.empty() && !person(sitting, 1).born);
        }
    }

    void theQuestionSaysWhereTheNameIsWritten() {
        Sitting sitting(withAda(), withTree({relative("1", "Ada Roe", 1927)}));
        const auto question = sitting.engine.next({.focus = 1, .kinds = {"who"}});
        const WhoQuestion& who = *question.value().as<WhoQuestion>();
        QVERIFY(who.face == 2 || who.face == 5);
        QVERIFY(who.writtenIn == WrittenIn::FileName && who.likeliest.at(0).identity == "1");
    }

    void aNameThatIsTypedOnceFindsItsFiles() {
        LabelledAlbum album = invent({.sizes = {6, 6, 6, 6}});
        // The first two people are in two photos together, and the second looks like nobody in a third.
        for (const int face : {0, 1}) {
            album.faces[face + 6].photo = album.faces[face].photo;
            album.faces[face].writings = {fileName("ada and bo")};
        }
        Sitting sitting(album);
        sitting.apply({{Naming{0, "Bo Roe", "bo", {}, "bo roe"}}});
        sitting.record(typed(3, "Ada Roe"));
        QCOMPARE(person(sitting, 9).name, "Bo Roe");
        QVERIFY(person(sitting, 9).isNameGuessed);
    }

    void mentionsFollowTheLogAsIfReadAfresh() {
        LabelledAlbum album = invent({.sizes = {6, 6, 6, 6}});
        album.faces[1].writings = {fileName("ada at the lake")};
        album.faces[7].writings = {fileName("bo")};
        // More Adas than years could tell apart, of whom only one with a photo can be meant.
        FamilyTree tree;
        for (int each = 0; each < 60; ++each)
            tree.push_back(relative(std::to_string(each), "Ada Roe" + std::string(each, 'e'), 1927));
        Sitting sitting(album, withTree(tree));
        QVERIFY(person(sitting, 2).name.empty());
        const auto writtenOn = [&](FaceId face) {
            return sitting.engine.next({.focus = face, .kinds = {"who"}})
                .value()
                .as<WhoQuestion>()
                ->writtenIn;
        };
        QVERIFY(writtenOn(2) == WrittenIn::Nowhere && writtenOn(8) == WrittenIn::Nowhere);
        sitting.record(typed(13, "Ada Roe"));
        sitting.record(typed(19, "Bo"));
        QVERIFY(writtenOn(2) == WrittenIn::FileName && writtenOn(8) == WrittenIn::FileName);
        sitting.engine.setLog({});
        QVERIFY(writtenOn(2) == WrittenIn::Nowhere && writtenOn(8) == WrittenIn::Nowhere);
    }

    void aTypedCaptionReplacesThatOfTheFile() {
        LabelledAlbum album = invent({.sizes = {6, 6}});
        album.faces[0].writings = {{WrittenIn::Caption, "ada"}};
        Sitting sitting(album, withTree({relative("1", "Ada Roe", 1927), relative("2", "Bo Roe", 1930)}));
        sitting.apply({{Caption{{1}, "Bo", {WrittenIn::Caption, "bo"}}}});
        QCOMPARE(person(sitting, 1).name, "Bo Roe");
        sitting.engine.setLog({});
        QCOMPARE(person(sitting, 1).name, "Ada Roe");
    }

    void aGivenNameWithAnotherSurnameIsSomebodyElse() {
        LabelledAlbum album = invent({.sizes = {6, 6}});
        album.faces[0].writings = {fileName("ada marsh")};
        album.faces[6].writings = {{WrittenIn::Caption, "by the rose bed", 1}};
        Sitting sitting(album, withTree({relative("1", "Ada Roe", 1927), relative("2", "Rose Marsh", 1930)}));
        QVERIFY(person(sitting, 1).name.empty() && person(sitting, 7).name.empty());
    }

    /// Of all ways to give the names to the people, the engine's explains the most tags, as brute force
    /// finds.
    void namesInAnyOrderGoToTheRightFaces() {
        const std::vector<std::string> names{"Ada", "Bo", "Cy", "Di", "Eli", "Fay"};
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            crowd::Random random(seed);
            LabelledAlbum album = invent({.sizes = std::vector(6, 8), .seed = seed});
            std::vector<std::array<int, 3>>
                photos;  // two people, and one whose name is written beside the first's
            for (int round = 0; round < 5; ++round) {
                std::vector<int> order(6);
                std::iota(order.begin(), order.end(), 0);
                for (int i = 5; i > 0; --i)
                    std::swap(order[i], order[static_cast<int>(random.unit() * (i + 1))]);
                for (int i = 0; i < 6; i += 2) {
                    Face& first = album.faces[8 * order[i] + round];
                    album.faces[8 * order[i + 1] + round].photo = first.photo;
                    const int other =
                        photos.size() == 7 ? order[(i + 2) % 6] : order[i + 1];  // one is a mistake
                    first.writings = {personTag(names[other]), personTag(names[order[i]])};
                    photos.push_back({order[i], order[i + 1], other});
                }
            }
            const auto explainedBy = [&](const std::vector<std::string>& given) {
                int count = 0;
                for (const auto& [a, b, other] : photos)
                    for (const int each : {a, b})
                        count += given[each] == names[a] || given[each] == names[other] ? 1 : 0;
                return count;
            };
            int most = 0;
            for (std::vector<std::string> given = names;
                 most = std::max(most, explainedBy(given)), std::ranges::next_permutation(given).found;) {
            }

            Sitting sitting(album);
            std::vector<std::string> guessed(6);
            for (int each = 0; each < 6; ++each) guessed[each] = person(sitting, 8 * each + 8).name;
            QCOMPARE(explainedBy(guessed), most);
        }
    }

    void namesakesAreToldApartByTheirYears() {
        LabelledAlbum album = invent({.sizes = {4, 4}});
        for (Face& face : album.faces) {
            face.age = face.id <= 4 ? 43 : 7;
            face.dates.inPath = yearRange(face.id <= 4 ? 1950 : 1975);
            face.writings = {fileName("ada roe")};
        }
        Sitting sitting(album,
                        withTree({relative("young", "Ada Roe", 1968), relative("old", "Ada Roe", 1907)}));
        QVERIFY(person(sitting, 1).inTree == "old" && person(sitting, 5).inTree == "young");
    }

    void aMotherAndHerDaughterAtOneAgeAreKeptApartByTheYears() {
        LabelledAlbum album = invent({.sizes = {8, 8, 8, 8, 8, 8, 8}});
        for (Face& face : album.faces) {
            face.age = 5;
            face.dates.inPath = yearRange(face.id <= 8 ? 1950 : 1980);
        }
        // Half way between the two, and a little nearer the mother.
        Face child = album.faces[8];
        child.id = child.photo = 100;
        for (std::size_t i = 0; i < child.embedding.size(); ++i)
            child.embedding[i] = std::lerp(album.faces[11].embedding[i], album.faces[3].embedding[i], 0.52F);
        album.faces.push_back(child);
        Sitting sitting(album);
        QVERIFY(together(sitting, 100, 12));
        album.faces.back().dates.inPath = yearRange(1950);
        Sitting earlier(album);
        QVERIFY(together(earlier, 100, 4));
    }

    void aScannersDatesPartNobody() {
        LabelledAlbum album = invent({.sizes = {8, 8, 8, 8}, .drift = 0.2});
        for (Face& face : album.faces) face.age = 2 + 9 * album.labels[face.id].age;
        const double undated = Sitting(album).scores().f;
        for (Face& face : album.faces) face.dates.captured = yearRange(2015);
        QCOMPARE(Sitting(album).scores().f, undated);
    }

    void aStatedNameMeansItsOneBearerWithNoDateAgainstIt() {
        LabelledAlbum album = invent({.sizes = {4, 4, 4}});
        for (Face& face : album.faces) face.dates.inPath = yearRange(1950);
        Sitting sitting(album, withTree({relative("old", "Ada Roe", 1907), relative("young", "Ada Roe", 1968),
                                         relative("bo", "Bo Roe", 1920), relative("cy", "Cy Roe", 1921),
                                         relative("cy 2", "Cy Roe", 1930)}));
        sitting.record(typed(1, "Ada Roe"));
        sitting.record(typed(5, "Bo Roe"));
        sitting.record(typed(9, "Cy Roe"));
        QVERIFY(person(sitting, 1).inTree == "old" && person(sitting, 5).inTree == "bo" &&
                person(sitting, 9).inTree.empty());

        sitting.apply(stateBirth(person(sitting, 5), yearRange(1922)));
        QVERIFY(person(sitting, 5).inTree == "bo" && person(sitting, 5).born == yearRange(1922));
        sitting.apply({{TreeLink{"Cy Roe", "cy 2"}}, {TreeLink{"Ada Roe"}}});
        QVERIFY(person(sitting, 9).born == yearRange(1930) && person(sitting, 1).inTree.empty());
    }

    void nobodyIsOfferedWhereTheyCannotHaveBeen() {
        LabelledAlbum album = invent({.sizes = {5, 5, 5}});
        for (Face& face : album.faces) {
            face.age = face.id <= 5 ? 11 : 50;
            face.dates.captured = yearRange(2016);
        }
        Sitting sitting(album, withTree({relative("1", "Ada Roe", 2005), relative("2", "Bo Roe", 1965),
                                         relative("3", "Cy Roe", 1966)}));
        sitting.record(typed(1, "Ada Roe"));
        sitting.record(typed(6, "Bo Roe"));
        const auto question = sitting.engine.next({.focus = 11, .kinds = {"who"}});
        const std::vector<NamedPerson>& offered = question.value().as<WhoQuestion>()->likeliest;
        QVERIFY(offered.size() == 1 && offered[0].name == "Bo Roe");
    }

    void aCacheKeepsNoGuessWhoseTextHasGone() {
        LabelledAlbum album = invent({.sizes = {6, 6}});
        album.faces[0].writings = {personTag("Ada")};
        Sitting sitting(album);
        const std::string cache = sitting.engine.cache();
        QVERIFY(*Engine({}, album.faces, {}, cache).result() == *sitting.engine.result());
        album.faces[0].writings.clear();
        QVERIFY(personWith(*Engine({}, album.faces, {}, cache).result(), 1).name.empty());
    }
};

LIKENESS_TEST(WrittenTest)

}  // namespace likeness::people

#include "written_test.moc"
