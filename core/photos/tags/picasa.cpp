#include "core/photos/tags/picasa.h"

#include <QCache>
#include <QRegularExpression>
#include <QTextStream>
#include <QXmlStreamReader>

#include "core/common/io/failure.h"
#include "core/photos/tags/regions.h"

namespace likeness::photos {
namespace {

// Picasa ran on systems that ignore letter case, and macOS decomposes the accents in a file name.
QString picasaKey(const QString& text) {
    return text.trimmed().normalized(QString::NormalizationForm_C).toLower();
}

/// Picasa leaves out an id's leading zeros in some places.
QString contactOf(const QString& id) {
    return "picasa:" + picasaKey(id).rightJustified(16, '0');
}

const QRegularExpression& picasaFace() {
    static const QRegularExpression face(R"(rect64\(([0-9a-f]{1,16})\)\s*,\s*([0-9a-f]+))");
    return face;
}

/// One file serves every photo of a folder, and a scan takes those one after another. The result holds until
/// the next call.
const PicasaFile& parsedPicasa(const QString& path) {
    thread_local QCache<QByteArray, PicasaFile> parsed(kMostSidecarMegabytes * qsizetype(1'000'000) + 1);
    const QByteArray bytes = readSidecar(path);
    if (!parsed.contains(bytes)) parsed.insert(bytes, new PicasaFile(bytes), bytes.size() + 1);
    return *parsed[bytes];
}

}  // namespace

PicasaFile::PicasaFile(const QByteArray& bytes) {
    if (bytes.left(200).contains("<contacts"))
        readContacts(bytes);
    else
        readIni(bytes);
    nameOfContact_.remove(contactOf("ffffffffffffffff"));
}

// QSettings reads only from a file, and takes ';' for a comment and ',' for a list.
void PicasaFile::readIni(const QByteArray& bytes) {
    const QString text = QTextStream(bytes).readAll().replace('\r', '\n');
    QString section;
    for (const QStringView written : text.tokenize(u'\n', Qt::SkipEmptyParts)) {
        const QString line = written.trimmed().toString();
        if (line.isEmpty() || line.startsWith(';') || line.startsWith('#')) continue;
        if (line.startsWith('[') && line.endsWith(']')) {
            section = picasaKey(line.mid(1, line.size() - 2));
            continue;
        }
        const QString key = picasaKey(line.section('=', 0, 0));
        const QString value = line.section('=', 1);
        // The faces after a broken heading must not go to the photo before it.
        if (line.startsWith('[') || line.contains(QChar::Null)) section.clear();
        damaged_ |= section.isEmpty() || !line.contains('=');
        if (section == u"contacts2") nameOfContact_[contactOf(key)] = value.section(';', 0, 0).trimmed();
        if (key == u"caption") captionOfPhoto_[section] = value;
        if (key != u"faces") continue;
        facesOfPhoto_[section] = value.toLower();
        for (const QString& face : value.toLower().split(';', Qt::SkipEmptyParts))
            damaged_ |= !face.contains(picasaFace());
    }
}

void PicasaFile::readContacts(const QByteArray& xml) {
    for (QXmlStreamReader reader(xml); !reader.atEnd();) {
        if (reader.readNext() != QXmlStreamReader::StartElement || reader.name() != u"contact") continue;
        const QXmlStreamAttributes attributes = reader.attributes();
        nameOfContact_[contactOf(attributes.value("id").toString())] =
            attributes.value("name").trimmed().toString();
    }
}

PicasaPhoto PicasaFile::photo(const QString& name) const {
    PicasaPhoto photo{{}, captionOfPhoto_.value(picasaKey(name))};
    for (auto matches = picasaFace().globalMatch(facesOfPhoto_.value(picasaKey(name)));
         matches.hasNext() && photo.regions.size() < kMostRegions;) {
        const QRegularExpressionMatch match = matches.next();
        const quint64 edges = match.captured(1).toULongLong(nullptr, 16);
        const auto edge = [&](int index) { return double(edges >> (48 - 16 * index) & 0xFFFF) / 65536; };
        const QRectF area = plausibleArea({QPointF(edge(0), edge(1)), QPointF(edge(2), edge(3))});
        if (!area.isEmpty()) photo.regions.push_back({{}, area, contactOf(match.captured(2))});
    }
    return photo;
}

PicasaPhoto readPicasa(const QString& photoPath, UnreadSidecars& unread) {
    PicasaPhoto photo;
    const auto takeNames = [&](const PicasaFile& file) {
        for (Region& region : photo.regions)
            if (region.name.isEmpty())
                region.name = file.nameOf(region.contact).normalized(QString::NormalizationForm_C);
    };
    for (const QString& path : sidecarsBeside(photoPath, FileKind::PicasaSidecar)) {
        try {
            const PicasaFile& file = parsedPicasa(path);
            if (photo.regions.empty() && photo.caption.isEmpty()) photo = file.photo(fileNameOf(photoPath));
            takeNames(file);
            if (file.isDamaged())
                unread[fileNameOf(path)] =
                    QObject::tr("This Picasa file is damaged, so some of its faces may be missing.");
        } catch (const io::Failure& failure) {
            unread[fileNameOf(path)] = failure.what();
        }
    }
    if (std::ranges::count(photo.regions, QString(), &Region::name) == 0) return photo;
    for (const QString& path : picasaContactFiles(photoPath)) {
        try {
            takeNames(parsedPicasa(path));
        } catch (const io::Failure&) {
            continue;  // It is listed with the photos of its own folder.
        }
    }
    for (Region& region : photo.regions)
        if (region.name.isEmpty()) region.contact.clear();
    return photo;
}

}  // namespace likeness::photos
