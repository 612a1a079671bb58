#include "core/photos/tags/picasa.h"

#include <QHash>
#include <QRegularExpression>
#include <QTextStream>

#include "core/photos/tags/regions.h"

namespace likeness::photos {
namespace {

// QSettings reads only from a file, and takes ';' for a comment and ',' for a list.
struct PicasaIni {
    QByteArray bytes;
    QHash<QString, QString> facesOfPhoto;
    QHash<QString, QString> nameOfContact;
};

// Picasa ran on systems that ignore letter case, and macOS decomposes the accents in a file name.
QString picasaKey(const QString& text) {
    return text.trimmed().normalized(QString::NormalizationForm_C).toLower();
}

PicasaIni parsePicasa(const QByteArray& bytes) {
    PicasaIni ini{bytes, {}, {}};
    QString section;
    for (const QString& written : QTextStream(bytes).readAll().replace('\r', '\n').split('\n')) {
        const QString line = written.trimmed();
        if (line.startsWith('[') && line.endsWith(']')) {
            section = picasaKey(line.mid(1, line.size() - 2));
            continue;
        }
        const QString key = picasaKey(line.section('=', 0, 0));
        const QString value = line.section('=', 1);
        if (section == u"contacts2") ini.nameOfContact[key] = value.section(';', 0, 0).trimmed();
        if (key == u"faces") ini.facesOfPhoto[section] = value;
    }
    ini.nameOfContact.remove("ffffffffffffffff");
    return ini;
}

}  // namespace

std::vector<Region> picasaRegions(const QByteArray& ini, const QString& photoName) {
    // One file serves every photo of a folder, and a scan takes those one after another.
    thread_local PicasaIni parsed;
    if (parsed.bytes != ini) parsed = parsePicasa(ini);

    static const QRegularExpression face(R"(rect64\(([0-9a-f]{1,16})\)\s*,\s*([0-9a-f]+))");
    std::vector<Region> regions;
    const QString faces = parsed.facesOfPhoto.value(picasaKey(photoName)).toLower();
    for (auto matches = face.globalMatch(faces); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const quint64 edges = match.captured(1).toULongLong(nullptr, 16);
        const auto edge = [&](int index) { return double(edges >> (48 - 16 * index) & 0xFFFF) / 65536; };
        const QRectF area = plausibleArea({QPointF(edge(0), edge(1)), QPointF(edge(2), edge(3))});
        if (!area.isEmpty()) regions.push_back({parsed.nameOfContact.value(match.captured(2)), area});
    }
    return regions;
}

}  // namespace likeness::photos
