#include "tests/core/album/library/shelf.h"

#include <QBuffer>
#include <QDataStream>

#include "tests/support/paths.h"

namespace likeness::album {

void Shelf::putRaw(const QString& name, const QImage& image) const {
    constexpr int kPreviewAt = 256;
    struct Field {
        quint16 tag, type;
        qint64 value;
        quint32 count = 1;
    };
    enum : quint16 { Byte = 1, Short = 3, Long = 4 };
    QBuffer jpeg;
    image.save(&jpeg, "JPEG", 100);
    const std::vector<Field> fields{{254, Long, 1},
                                    {256, Long, image.width()},
                                    {257, Long, image.height()},
                                    {258, Short, 8},
                                    {259, Short, 7},
                                    {262, Short, 6},
                                    {273, Long, kPreviewAt},
                                    {277, Short, 3},
                                    {278, Long, image.height()},
                                    {279, Long, jpeg.data().size()},
                                    {50706, Byte, 0x401, 4}};
    QByteArray header;
    QDataStream stream(&header, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << quint32(0x2a4949) << quint32(8) << quint16(fields.size());
    for (const Field& field : fields)
        stream << field.tag << field.type << field.count << quint32(field.value);
    test::writeFile(path(name), header.leftJustified(kPreviewAt, '\0') + jpeg.data());
}

void Shelf::putSidecar(const QString& photo, const QByteArray& properties) const {
    test::writeFile(
        path(photo + ".xmp"),
        "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF "
        "xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
        "<rdf:Description rdf:about='' xmlns:tiff='http://ns.adobe.com/tiff/1.0/'"
        " xmlns:dc='http://purl.org/dc/elements/1.1/' xmlns:photoshop='http://ns.adobe.com/photoshop/1.0/'"
        " xmlns:mwg-rs='http://www.metadataworkinggroup.com/schemas/regions/'"
        " xmlns:stArea='http://ns.adobe.com/xmp/sType/Area#'>" +
            properties + "</rdf:Description></rdf:RDF></x:xmpmeta>");
    touch(photo + ".xmp");
}

QByteArray regionXmp(const QByteArray& name, const QRectF& box) {
    const QRectF area = QTransform::fromScale(1. / 120, 1. / 80).mapRect(box);
    return QString(
               "<mwg-rs:Regions rdf:parseType='Resource'><mwg-rs:RegionList><rdf:Bag><rdf:li>"
               "<rdf:Description mwg-rs:Type='Face' mwg-rs:Name='%5'>"
               "<mwg-rs:Area stArea:x='%1' stArea:y='%2' stArea:w='%3' stArea:h='%4'/>"
               "</rdf:Description></rdf:li></rdf:Bag></mwg-rs:RegionList></mwg-rs:Regions>")
        .arg(area.center().x())
        .arg(area.center().y())
        .arg(area.width())
        .arg(area.height())
        .arg(QString::fromUtf8(name))
        .toUtf8();
}

}  // namespace likeness::album
