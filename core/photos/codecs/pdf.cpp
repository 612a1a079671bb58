#define POINTERHOLDER_TRANSITION 4  // qpdf 11 warns until a program says that it uses std::shared_ptr
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFMatrix.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>

#include <QBuffer>
#include <QFile>

#include <cmath>

#include "core/common/io/failure.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/orientation.h"

// A scanner wraps each picture in a page. Taking the picture out keeps its own pixels, and is as quick as
// reading a JPEG, whereas drawing the page would have to guess a resolution.
namespace likeness::photos {
namespace {

using PdfObject = QPDFObjectHandle;

struct DrawnImage {
    PdfObject stream;
    QPDFMatrix placing;  ///< from the unit square to the page, on which y goes up

    double area() const { return std::abs(placing.a * placing.d - placing.b * placing.c); }
};

/// Follows a page's drawing commands, as far as they place images. A program that joins or resizes PDFs may
/// wrap a page in a "form", which has commands of its own.
class ImageCollector : public PdfObject::ParserCallbacks {
public:
    static std::vector<DrawnImage> imagesOn(QPDFPageObjectHelper& pageOrForm, const QPDFMatrix& placing = {},
                                            int depth = 0) {
        ImageCollector collector(pageOrForm, placing, depth);
        pageOrForm.parseContents(&collector);
        return std::move(collector.drawn_);
    }

    void handleObject(PdfObject object) override {
        if (!object.isOperator()) return operands_.push_back(object);
        const std::string command = object.getOperatorValue();
        if (command == "q") {
            states_.push_back(states_.back());
        } else if (command == "Q" && states_.size() > 1) {
            states_.pop_back();
        } else if (command == "cm") {
            states_.back().concat(QPDFMatrix(PdfObject::newArray(operands_).getArrayAsMatrix()));
        } else if (command == "Do" && operands_.size() == 1 && operands_[0].isName()) {
            draw(operands_[0].getName());
        }
        operands_.clear();
    }
    void handleEOF() override {}

private:
    ImageCollector(QPDFPageObjectHelper& pageOrForm, const QPDFMatrix& placing, int depth)
        : images_(pageOrForm.getImages()),
          forms_(pageOrForm.getFormXObjects()),
          states_{placing},
          depth_(depth) {}

    void draw(const std::string& name) {
        constexpr int kDeepestForm = 4;  // a form may draw itself
        if (const auto image = images_.find(name); image != images_.end())
            drawn_.push_back({image->second, states_.back()});
        // One that is drawn again and again is a pattern, so each is followed once.
        auto entry = forms_.extract(name);
        if (!entry || depth_ == kDeepestForm) return;
        QPDFMatrix placing = states_.back();
        if (PdfObject own = entry.mapped().getDict().getKey("/Matrix"); own.isMatrix())
            placing.concat(QPDFMatrix(own.getArrayAsMatrix()));
        QPDFPageObjectHelper form(entry.mapped());
        for (const DrawnImage& image : imagesOn(form, placing, depth_ + 1)) drawn_.push_back(image);
    }

    std::map<std::string, PdfObject> images_, forms_;
    std::vector<PdfObject> operands_;
    std::vector<QPDFMatrix> states_;
    int depth_;
    std::vector<DrawnImage> drawn_;
};

struct ScannedPage {
    std::vector<DrawnImage> images;  ///< without a logo or a stamp
    int degrees = 0;                 ///< clockwise
};

/// Nothing for a page of text. A scan without any greys, of one bit a pixel, is taken for that too.
std::optional<ScannedPage> scanOn(QPDFPageObjectHelper& page) {
    constexpr double kLeastCovered = 0.4, kLeastImage = 0.03;
    const PdfObject::Rectangle box = page.getMediaBox().getArrayAsRectangle();
    const double pageArea = std::abs((box.urx - box.llx) * (box.ury - box.lly));
    ScannedPage scan;
    double covered = 0;
    for (DrawnImage& image : ImageCollector::imagesOn(page)) {
        PdfObject bits = image.stream.getDict().getKey("/BitsPerComponent");
        if (image.area() < kLeastImage * pageArea || (bits.isInteger() && bits.getIntValue() == 1)) continue;
        covered += image.area();
        scan.images.push_back(image);
    }
    if (PdfObject turn = page.getAttribute("/Rotate", false); turn.isInteger())
        scan.degrees = turn.getIntValueAsInt();
    return covered > kLeastCovered * pageArea ? std::optional(scan) : std::nullopt;
}

/// Calls `use` with the file's scanned pages, and turns what qpdf throws into an io::Failure.
template <class Use>
auto withScannedPages(QIODevice& file, std::size_t mostPages, Use use) try {
    auto* onDisk = qobject_cast<QFile*>(&file);
    const uchar* bytes = onDisk ? onDisk->map(0, file.size()) : nullptr;
    if (!bytes) refuseForMemory();
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processMemoryFile("PDF", reinterpret_cast<const char*>(bytes), std::size_t(file.size()));
    // A page of a book or a letter can be mostly photo, but those photos are in the library already.
    if (PdfObject info = pdf.getTrailer().getKey("/Info");
        info.isDictionary() && info.getKey("/Creator").isString() &&
        info.getKey("/Creator").getUTF8Value() == "Likeness")
        throw io::Failure(QObject::tr("Likeness made this PDF, so its pictures are not read as photos."));
    std::vector<ScannedPage> scans;
    for (QPDFPageObjectHelper& page : QPDFPageDocumentHelper(pdf).getAllPages())
        if (const auto scan = scans.size() < mostPages ? scanOn(page) : std::nullopt) scans.push_back(*scan);
    if (scans.empty()) throw io::Failure(QObject::tr("The PDF has no page that is a scanned photo."));
    return use(scans);
} catch (const io::Failure&) {
    throw;
} catch (const std::exception& error) {
    throw io::Failure(QObject::tr("The PDF cannot be read (%1).").arg(error.what()));
}

int orientationOnPage(const QPDFMatrix& placing, int degrees) {
    const bool mirrored = placing.a * placing.d < placing.b * placing.c;
    // The picture's own "up" shows how it is turned, whether or not it is mirrored.
    const int turns = int(std::lround(std::atan2(placing.c, placing.d) / (M_PI / 2))) + degrees / 90;
    return orientationOf((mirrored ? -turns : turns) & 3, mirrored);
}

[[noreturn]] void refusePdfImage() {
    throw io::Failure(
        QObject::tr("The PDF keeps its picture in layers, in strips or in a form that Likeness "
                    "does not read. Save the page as a JPEG or TIFF."));
}

/// 0 for colours that are not plain grey or RGB.
int channelsOf(PdfObject colours) {
    if (colours.isArray() && colours.getArrayNItems() == 2 && colours.getArrayItem(1).isStream()) {
        PdfObject count = colours.getArrayItem(1).getDict().getKey("/N");  // of an ICC profile
        return count.isInteger() ? count.getIntValueAsInt() : 0;
    }
    const std::string name = colours.unparseResolved();
    return name == "/DeviceRGB" ? 3 : name == "/DeviceGray" ? 1 : 0;
}

Stored decodePdfImage(PdfObject stream, int leastSide) {
    PdfObject fields = stream.getDict(), filter = fields.getKey("/Filter");
    if (filter.isArray() && filter.getArrayNItems() == 1) filter = filter.getArrayItem(0);
    if (filter.unparseResolved() == "/DCTDecode") {
        const auto data = stream.getRawStreamData();
        QByteArray jpeg = QByteArray::fromRawData(reinterpret_cast<const char*>(data->getBuffer()),
                                                  qsizetype(data->getSize()));
        QBuffer buffer(&jpeg);
        buffer.open(QIODevice::ReadOnly);
        return decodeJpeg(buffer, leastSide);
    }
    const QSize size(fields.getKey("/Width").getIntValueAsInt(), fields.getKey("/Height").getIntValueAsInt());
    requireAllowedSize(size.width(), size.height());
    const int channels = channelsOf(fields.getKey("/ColorSpace"));
    if ((channels != 1 && channels != 3) || fields.getKey("/BitsPerComponent").unparseResolved() != "8" ||
        filter.unparseResolved() == "/JPXDecode")
        refusePdfImage();
    const auto data = stream.getStreamData(qpdf_dl_all);
    const qsizetype row = qsizetype(channels) * size.width();
    if (qsizetype(data->getSize()) < row * size.height())
        refuseDamaged(QObject::tr("its PDF data ends early"));
    const QImage image(data->getBuffer(), size.width(), size.height(), row,
                       channels == 3 ? QImage::Format_RGB888 : QImage::Format_Grayscale8);
    return {reducedImage(image, reductionFor(size, leastSide)), size};
}

}  // namespace

int pdfPageCount(QIODevice& file) {
    return withScannedPages(file, kMostPages,
                            [](const std::vector<ScannedPage>& pages) { return int(pages.size()); });
}

Stored decodePdfPage(QIODevice& file, int leastSide, int page) {
    return withScannedPages(file, std::size_t(page) + 1, [&](const std::vector<ScannedPage>& pages) {
        if (page < 0 || page >= int(pages.size())) refuseMissingPage(page);
        const auto& [images, degrees] = pages[page];
        if (images.size() != 1) refusePdfImage();
        Stored stored = decodePdfImage(images[0].stream, leastSide);
        // As the file has no tags, the upright page is its stored frame.
        const int orientation = orientationOnPage(images[0].placing, degrees);
        return Stored{orientedImage(stored.image, orientation), orientedSize(stored.fullSize, orientation)};
    });
}

}  // namespace likeness::photos
