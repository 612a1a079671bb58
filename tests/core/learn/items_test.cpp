#include <QImage>
#include <QTemporaryDir>
#include <QTest>

#include "core/common/io/failure.h"
#include "core/learn/item_file.h"
#include "core/learn/picture_folder.h"
#include "core/learn/scene.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

using namespace likeness;

class ItemsTest : public QObject {
    Q_OBJECT

    static lessons::ItemRows guessedRows(const QByteArray& text, const QString& path = "items.csv") {
        const lessons::ItemFile file(text, path);
        if (!file.doubtfulLine().isEmpty()) throw io::Failure("doubt: " + file.doubtfulLine());
        return file.rows(file.table() ? lessons::guessItemColumns(*file.table()) : lessons::ItemColumns{});
    }
    static QString messageOf(const std::function<void()>& work) try {
        work();
        return {};
    } catch (const io::Failure& failure) {
        return failure.what();
    }

private Q_SLOTS:
    void findsTheColumnsOfItems() {
        const lessons::ItemRows expected{
            {"Ritz", "Ibis", "Astor"}, {220.5, 55, 240}, {"Luxury", "plain", "luxury"}};
        lessons::ItemRows priced = expected;
        priced.valueName = "price";
        QVERIFY(guessedRows("hotel,rating,price\nRitz,Luxury,220.5\nIbis,plain,55\nAstor,luxury,240\n") ==
                priced);
        QVERIFY(
            guessedRows(
                "ID;VALUE;Type;Name\r\n1;220,5;Luxury;Ritz\r\n\r\n2;55;plain;Ibis\r\n3;240;luxury;Astor") ==
            expected);
        QCOMPARE(expected.truthFor(crowd::Problem::Cluster).groups(),
                 (std::vector<crowd::Items>{{2, 0}, {1}}));
    }

    void overlooksHowATypeIsSpelled() {
        const lessons::ItemRows rows = guessedRows("name,,class\nA,,3-Star\nB,,3 -star.\nC,,4-Star\n");
        QCOMPARE(rows.truthFor(crowd::Problem::Cluster).groups(), (std::vector<crowd::Items>{{0, 1}, {2}}));
    }

    void refusesItemsThatDoNotFit() {
        const lessons::ItemRows twoNumbers = guessedRows("name,stars,price\nA,3,50\nB,4,100\n");
        QVERIFY(messageOf([&] { twoNumbers.truthFor(crowd::Problem::Max); }).contains("values"));
        QVERIFY(messageOf([&] { twoNumbers.truthFor(crowd::Problem::Cluster); }).contains("types"));
        QVERIFY(messageOf([] { guessedRows("name,type,value\nA,x,1\nB,,2\n"); }).contains("line 3"));
        QVERIFY(messageOf([] { guessedRows("name,value\nA,1\nB,tall\nC,3\n"); }).contains("line 3"));
    }

    void aPlainListKeepsEveryLine() {
        const QStringList films{"Alien",    "Crouching Tiger, Hidden Dragon", "1917", "Apollo 13", "Total",
                                "10,000 BC"};
        for (const char* lineEnd : {"\n", "\r\n", "\r", " \n\n"})
            QCOMPARE(guessedRows(films.join(lineEnd).toUtf8(), "films.txt").names, films);
        QCOMPARE(guessedRows("Title\nAlien\n\"Monsters, Inc.\"\nHeat\n").names,
                 (QStringList{"Alien", "Monsters, Inc.", "Heat"}));
        QCOMPARE(guessedRows("name height\nAneto 3404\nK2 8611\n", "peaks.txt").values,
                 (std::vector<double>{3404, 8611}));
    }

    void asksWhereTheFirstLineMayBeEither() {
        for (const auto& [text, path] : {std::pair{"Film\nAlien\nBrazil\n", "a.csv"},
                                         {"Film\n\nAlien\nBrazil\n", "a.txt"},
                                         {"Film:\nAlien\nBrazil\n", "a.txt"},
                                         {"Film,genre\nAlien,horror\nBrazil,satire\n", "a.csv"}}) {
            lessons::ItemFile file(text, path);
            QVERIFY2(file.doubtfulLine().startsWith("Film"), text);
            file.setHeader(false);
            QCOMPARE(file.size(), 3);
            file.setHeader(true);
            QCOMPARE(file.rows({.name = 0, .value = {}, .type = {}}).names, (QStringList{"Alien", "Brazil"}));
        }
    }

    void idsAreNeverTheTruth() {
        for (const char* text :
             {"film_id,title\n104,Alien\n7,Brazil\n", "movieId,title\n104,Alien\n7,Brazil\n",
              "Student No.;title\n104;Alien\n7;Brazil\n", "104,Alien\n7,Brazil\n", "1 Alien\n2 Brazil\n",
              "lfd,title\n3,Alien\n1,Brazil\n2,Heat\n"}) {
            const lessons::ItemRows rows = guessedRows(text);
            QVERIFY2(rows.values.empty() && rows.names.first() == "Alien", text);
        }
        QCOMPARE(guessedRows("filmId,title,Number of Oscars\n1,Alien,1\n2,Gravity,7\n").values,
                 (std::vector<double>{1, 7}));
        QCOMPARE(guessedRows("name,value\nA,1\nB,2\nC,3\n").values, (std::vector<double>{1, 2, 3}));
    }

    void aFolderOfPicturesTravelsWithItsScene() {
        const QTemporaryDir folder;
        QVERIFY(messageOf([&] { lessons::readPictureFolder(folder.path()); }).contains("no pictures"));
        QImage wide(1600, 400, QImage::Format_RGB32);
        wide.fill(Qt::red);
        for (const char* name : {"b.PNG", "a.png", "a.jpg"}) QVERIFY(wide.save(folder.filePath(name)));
        test::writeFile(folder.filePath("notes.txt"), "not a picture");
        const lessons::Scene scene{.items = lessons::ItemStyle::Rows,
                                   .rows = lessons::readPictureFolder(folder.path()),
                                   .answers = std::vector<lessons::Reply>{{38, 22}, {0, 1}}};
        QCOMPARE(scene.rows.names, (QStringList{"a.jpg", "a.png", "b"}));
        QCOMPARE(QImage::fromData(scene.rows.pictures[2]).size(), QSize(800, 200));
        QVERIFY(lessons::sceneFromJson(lessons::sceneToJson(scene), "a") == scene);
        test::writeFile(folder.filePath("torn.png"), "torn");
        QVERIFY(messageOf([&] { lessons::readPictureFolder(folder.path()); }).contains("torn.png"));
    }
};

LIKENESS_TEST(ItemsTest)
#include "items_test.moc"
