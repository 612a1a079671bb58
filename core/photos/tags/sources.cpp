#include "core/photos/tags/sources.h"

#include <QFile>

#include "core/common/io/failure.h"
#include "core/photos/file_names.h"

namespace likeness::photos {
namespace {

std::optional<int> orientationIn(const QString& text) {
    const int number = text.toInt();
    return number >= 1 && number <= 8 ? std::optional(number) : std::nullopt;
}

QStringList sidecarsOf(const QString& photoPath, FileKind kind) {
    const qsizetype nameStart = photoPath.lastIndexOf('/') + 1;
    QStringList paths;
    for (const QString& name : sidecarNames(photoPath.mid(nameStart), kind))
        if (const QString path = photoPath.left(nameStart) + name; isFile(path)) paths << path;
    return paths;
}

std::optional<QByteArray> readSidecar(const QString& path) {
    try {
        const auto file = openFile(path);
        return file->size() <= kMostSidecarBytes ? std::optional(file->readAll()) : std::nullopt;
    } catch (const io::Failure&) {
        return std::nullopt;  // The photo is still worth having.
    }
}

}  // namespace

QString TagSources::sidecarText(const char* name) const {
    for (const xmp::Packet& sidecar : sidecars)
        if (QString text = xmp::text(sidecar.properties(), name); !text.isEmpty()) return text;
    return {};
}

QString TagSources::xmpText(const char* name) const {
    const QString text = sidecarText(name);
    return text.isEmpty() ? xmp::text(embeddedXmp.properties(), name) : text;
}

int TagSources::orientation() const {
    const int tagged =
        orientationIn(embedded.tags.value("Orientation"))
            .value_or(orientationIn(xmp::text(embeddedXmp.properties(), "tiff:Orientation")).value_or(1));
    // A sidecar that only repeats the photo's tag must not undo the container's turn.
    const int inSidecar = orientationIn(sidecarText("tiff:Orientation")).value_or(tagged);
    return inSidecar != tagged ? inSidecar : embedded.containerOrientation.value_or(tagged);
}

QString TagSources::camera() const {
    const QString make = embedded.tags.value("Make", xmpText("tiff:Make"));
    const QString model = embedded.tags.value("Model", xmpText("tiff:Model"));
    const bool modelNamesMake = model.startsWith(make.section(' ', 0, 0), Qt::CaseInsensitive);
    return (modelNamesMake ? model : make + ' ' + model).simplified();
}

TagSources readTagSources(const QString& path) {
    TagSources sources{readEmbedded(path), {}, {}, {}};
    if (auto packet = xmp::Packet::parse(sources.embedded.xmp)) sources.embeddedXmp = *std::move(packet);
    for (const QString& sidecar : sidecarsOf(path, FileKind::XmpSidecar)) {
        const std::optional<QByteArray> bytes = readSidecar(sidecar);
        if (bytes && bytes->trimmed().isEmpty()) continue;
        if (auto packet = xmp::Packet::parse(bytes.value_or(QByteArray())))
            sources.sidecars.push_back(*std::move(packet));
        else
            sources.brokenSidecars << sidecar.section('/', -1);
    }
    return sources;
}

QByteArrayList readSidecars(const QString& photoPath, FileKind kind) {
    QByteArrayList contents;
    for (const QString& path : sidecarsOf(photoPath, kind))
        if (const auto bytes = readSidecar(path)) contents << *bytes;
    return contents;
}

}  // namespace likeness::photos
