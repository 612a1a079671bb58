#include "core/album/exports/book/binding.h"

#define POINTERHOLDER_TRANSITION 4  // qpdf 11 warns until a program says that it uses std::shared_ptr
#include <qpdf/Pipeline.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include <QBuffer>
#include <QImageReader>

namespace likeness::exports::book {
namespace {

using Object = QPDFObjectHandle;

class ToDevice : public Pipeline {
public:
    explicit ToDevice(QIODevice& file) : Pipeline("file", nullptr), file_(file) {}

    void write(const unsigned char* bytes, std::size_t count) override {
        file_.write(reinterpret_cast<const char*>(bytes), qint64(count));
    }
    void finish() override {}

private:
    QIODevice& file_;
};

void replaceStandIn(Object image, const Binding& binding) {
    const auto pixel = image.getStreamData();
    if (pixel->getSize() != 3) throw std::logic_error("A picture in the book is no stand-in.");
    const unsigned char* rgb = pixel->getBuffer();
    const int picture = rgb[0] << 16 | rgb[1] << 8 | rgb[2];
    QByteArray jpeg = binding.jpegOf(picture);
    QBuffer buffer(&jpeg);
    const QSize size = QImageReader(&buffer, "jpeg").size();
    image.getDict().replaceKey("/Width", Object::newInteger(size.width()));
    image.getDict().replaceKey("/Height", Object::newInteger(size.height()));
    image.getDict().replaceKey("/Interpolate", Object::newBool(true));
    const auto provide = [&binding, picture](Pipeline* stream) {
        const QByteArray bytes = binding.jpegOf(picture);
        stream->write(reinterpret_cast<const unsigned char*>(bytes.constData()), bytes.size());
        stream->finish();
    };
    image.replaceStreamData(std::function<void(Pipeline*)>(provide), Object::newName("/DCTDecode"),
                            Object::newNull());
}

void addBookmarks(QPDF& pdf, const std::vector<Bookmark>& bookmarks) {
    Object outline = pdf.makeIndirectObject(Object::parse("<< /Type /Outlines >>"));
    for (const Bookmark& bookmark : bookmarks) {
        Object item = pdf.makeIndirectObject(Object::newDictionary(
            {{"/Title", Object::newUnicodeString(bookmark.title.toStdString())},
             {"/Parent", outline},
             {"/Dest",
              Object::newArray({pdf.getAllPages().at(bookmark.page - 1), Object::newName("/Fit")})}}));
        if (outline.hasKey("/Last")) {
            outline.getKey("/Last").replaceKey("/Next", item);
            item.replaceKey("/Prev", outline.getKey("/Last"));
        } else {
            outline.replaceKey("/First", item);
        }
        outline.replaceKey("/Last", item);
    }
    outline.replaceKey("/Count", Object::newInteger(qint64(bookmarks.size())));
    pdf.getRoot().replaceKey("/Outlines", outline);
}

}  // namespace

QImage standInFor(int picture) {
    QImage pixel(1, 1, QImage::Format_RGB32);
    pixel.fill(0xFF000000U | uint(picture));
    return pixel;
}

void bind(const Binding& binding, QIODevice& file) {
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processMemoryFile("book", binding.pages.constData(), binding.pages.size());
    for (Object& object : pdf.getAllObjects())
        if (object.isImage()) replaceStandIn(object, binding);
    addBookmarks(pdf, binding.bookmarks);
    pdf.getRoot().replaceKey("/Lang", Object::newUnicodeString(binding.language.toStdString()));
    ToDevice device(file);
    QPDFWriter writer(pdf);
    writer.setOutputPipeline(&device);
    writer.setStreamDataMode(qpdf_s_preserve);
    writer.write();
}

}  // namespace likeness::exports::book
