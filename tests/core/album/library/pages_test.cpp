#include <QTest>

#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

class PagesTest : public QObject {
    Q_OBJECT

    static constexpr int kPages = 9;

    /// An uncompressed TIFF whose page `n` shows block person `n + 1`.
    static QByteArray albumOf(int pages, int scene) {
        QByteArray file;
        QDataStream out(&file, QIODevice::WriteOnly);
        out.writeRawData("MM\0*", 4);
        for (int page = 0; page < pages; ++page) {
            const QImage image =
                test::blockPhoto(scene + page, {page + 1}).convertToFormat(QImage::Format_RGB888);
            const int start = int(file.size()) + 4, length = int(image.sizeInBytes());
            out << start + length;
            out.writeRawData(reinterpret_cast<const char*>(image.constBits()), length);
            const std::map<quint16, int> tags{{256, image.width()},
                                              {257, image.height()},
                                              {258, 8},
                                              {259, 1},
                                              {262, 2},
                                              {273, start},
                                              {277, 3},
                                              {279, length}};
            out << quint16(tags.size());
            for (const auto& [tag, value] : tags) out << tag << quint16(4) << 1 << value;
        }
        out << 0;
        return file;
    }

    /// The page of each face, in the order of their ids.
    static std::vector<int> pagesOfFaces(const Shelf& shelf) {
        const Snapshot snapshot = shelf.snapshot();
        std::vector<int> pages;
        for (const auto& [id, face] : snapshot.catalog->faces)
            pages.push_back(snapshot.catalog->photos.at(face.photo).part.page);
        return pages;
    }

private Q_SLOTS:
    void pagesKeepTheirOrderWhoeverReadsThem() {
        const Shelf shelf;
        test::writeFile(shelf.path("a.tif"), albumOf(kPages, 1));
        test::writeFile(shelf.path("b.tif"), albumOf(2, 20));
        QCOMPARE(shelf.scan().photos, kPages + 2);
        QCOMPARE(pagesOfFaces(shelf), (std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1}));
    }

    void aNameStaysOnItsPageWhenTheFileIsAnalysedAgain() {
        const Shelf shelf;
        test::writeFile(shelf.path("a.tif"), albumOf(kPages, 1));
        shelf.scan();
        Album(shelf.file, shelf.folder).apply({{people::Naming{5, "Bo"}}}, "Name");
        library::Database(shelf.file).run("UPDATE photos SET detector = 'earlier'");
        const library::ScanSummary again = shelf.scan();
        QCOMPARE(again.analysed, 1);
        QCOMPARE(again.faces, 0);
        const Snapshot snapshot = shelf.snapshot();
        const auto bo = std::ranges::find(snapshot.result->people, "Bo", &people::Person::name);
        QVERIFY(bo != snapshot.result->people.end());
        QCOMPARE(pagesOfFaces(shelf).at(bo->timeline.at(0).face - 1), 4);
    }

    void aPageThatCrashesTheDecoderCostsOnlyItself() {
        const Shelf shelf;
        test::writeFile(shelf.path("torn.tif"), albumOf(4, 1));
        const library::ScanSummary summary = shelf.scan();
        QCOMPARE(pagesOfFaces(shelf), (std::vector{0, 1, 3}));
        QCOMPARE(summary.skipped.size(), 1U);
        QCOMPARE(summary.skipped[0].reason, "Page 3: Reading it crashed the decoder.");
    }
};
LIKENESS_TEST(PagesTest)

}  // namespace likeness::album

#include "pages_test.moc"
