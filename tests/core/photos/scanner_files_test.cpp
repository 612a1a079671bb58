#include <QTest>

#include "core/common/io/failure.h"
#include "core/photos/decode.h"
#include "tests/core/photos/fixtures.h"
#include "tests/support/suite.h"

namespace likeness::photos {

using namespace fixtures;

class ScannerFilesTest : public QObject {
    Q_OBJECT

    static QByteArray stream(const QByteArray& fields, const QByteArray& data) {
        return "<<" + fields + "/Length " + QByteArray::number(data.size()) + ">>\nstream\n" + data +
               "\nendstream";
    }

    static QByteArray pixelsOf(const QImage& image) {
        return {reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()};
    }

    /// Each page is its own fields and its drawing commands, which may draw quadrants() as /Jpeg or /Plain.
    /// /Form draws it over the whole page, and /Loop draws itself.
    static QByteArray pdfWith(const QList<std::pair<QByteArray, QByteArray>>& pages) {
        const QByteArray image = "/Subtype/Image/Width 96/Height 64/ColorSpace/DeviceRGB/BitsPerComponent 8";
        QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>", "",
                               stream(image + "/Filter/DCTDecode", jpegWith({})),
                               stream(image, pixelsOf(quadrants().convertToFormat(QImage::Format_RGB888)))};
        const QByteArray resources =
                             "/Resources<</XObject<</Jpeg 3 0 R/Plain 4 0 R/Form 5 0 R/Loop 6 0 R>>>>",
                         form = "/Type/XObject/Subtype/Form" + resources;
        objects << stream(form + "/Matrix[10 0 0 10 0 0]", "10 0 0 10 0 0 cm /Jpeg Do")
                << stream(form, "/Loop Do /Loop Do");
        QByteArray kids;
        for (const auto& [fields, commands] : pages) {
            objects << stream("", commands);
            objects << "<</Type/Page/Parent 2 0 R/MediaBox[0 0 100 100]/Contents " +
                           QByteArray::number(objects.size()) + " 0 R" + resources + fields + ">>";
            kids += QByteArray::number(objects.size()) + " 0 R ";
        }
        objects[1] = "<</Type/Pages/Count " + QByteArray::number(pages.size()) + "/Kids[" + kids + "]>>";
        QByteArray file = "%PDF-1.4\n";
        for (int i = 0; i < objects.size(); ++i)
            file += QByteArray::number(i + 1) + " 0 obj\n" + objects[i] + "\nendobj\n";
        return file + "trailer\n<</Root 1 0 R/Size 99>>\n%%EOF\n";
    }

    static QString shown(const QString& path, int page = 0) try {
        return quadrantColours(decode(path, 0, {page}).image);
    } catch (const io::Failure& failure) {
        return failure.what();
    }

    Folder folder_;

private Q_SLOTS:
    void eachScannedPageOfAPdfIsAPhotoAsThePageShowsIt() {
        const QString path =
            folder_.put("a.pdf", pdfWith({{"", "BT ET 10 0 0 10 0 0 cm /Jpeg Do"},
                                          {"", "q 100 0 0 100 0 0 cm /Jpeg Do Q 9 0 0 9 0 0 cm /Plain Do"},
                                          {"/Rotate 90", "100 0 0 100 0 0 cm /Plain Do"},
                                          {"", "0 -100 100 0 0 100 cm /Jpeg Do"},
                                          {"", "1 0 0 -1 0 100 cm 100 0 0 100 0 0 cm /Jpeg Do"}}));
        QCOMPARE(pageCount(path), 4);
        QCOMPARE(decode(path, 0).fullSize, QSize(96, 64));
        QCOMPARE(decode(path, 0, {1}).fullSize, QSize(64, 96));
        QCOMPARE(
            QStringList({shown(path, 0), shown(path, 1), shown(path, 2), shown(path, 3), shown(path, 4)}),
            QStringList({"RGBY", "BRYG", "BRYG", "BYRG", "The file has no page 5."}));
    }

    void aPageThatAnotherProgramWrappedIsStillAPhoto() {
        const QString path =
            folder_.put("a.pdf", pdfWith({{"", "/Loop Do"}, {"", "0 -1 1 0 0 100 cm /Form Do"}}));
        QCOMPARE(pageCount(path), 1);
        QCOMPARE(shown(path), "BRYG");
    }

    void anyOtherPdfSaysWhyItIsNotRead() {
        QVERIFY(shown(folder_.put("a.pdf", pdfWith({{"", "BT ET"}})))
                    .contains("no page that is a scanned photo"));
        QVERIFY(shown(folder_.put("a.pdf", pdfWith({{"", "99 0 0 99 0 0 cm /Jpeg Do /Plain Do"}})))
                    .contains("layers"));
        QVERIFY(shown(folder_.put("a.pdf", "%PDF-1.4\ncut short")).contains("cannot be read"));
    }

    void aFilmScansInfraredIsNoTransparency() {
        QImage scan(8, 8, QImage::Format_RGBA8888);
        scan.fill(QColor(200, 100, 50, 170));
        const auto colourWith = [&](int extraSample) {
            const QByteArray pixels = pixelsOf(scan);
            const Tags tags{{256, 8},          {257, 8}, {258, 8},
                            {259, 1},          {262, 2}, {273, 8},
                            {277, 4},          {278, 8}, {279, int(pixels.size())},
                            {338, extraSample}};
            return decode(folder_.put("a.tif", tiffWith(tags, pixels)), 0).image.pixelColor(4, 4);
        };
        QCOMPARE(colourWith(0), QColor(200, 100, 50));
        QVERIFY(colourWith(2).blue() > 100);
    }
};

LIKENESS_TEST(ScannerFilesTest)

}  // namespace likeness::photos

#include "scanner_files_test.moc"
