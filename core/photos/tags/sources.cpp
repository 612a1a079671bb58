#include "core/photos/tags/sources.h"

#include <QFile>

#include "core/io/failure.h"
#include "core/photos/file_names.h"

namespace likeness::photos {
namespace {

std::optional<int> orientationIn(const QString& text) {
    const int number = text.toInt();
    return number >= 1 && number <= 8 ? std::optional(number) : std::nullopt;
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
    TagSources sources{readEmbedded(path), {}, {}};
    if (auto packet = xmp::Packet::parse(sources.embedded.xmp)) sources.embeddedXmp = *std::move(packet);
    for (const QByteArray& bytes : readSidecars(path, FileKind::XmpSidecar))
        if (auto packet = xmp::Packet::parse(bytes)) sources.sidecars.push_back(*std::move(packet));
    return sources;
}

QByteArrayList readSidecars(const QString& photoPath, FileKind kind) {
    const qsizetype nameStart = photoPath.lastIndexOf('/') + 1;
    QByteArrayList contents;
    for (const QString& name : sidecarNames(photoPath.mid(nameStart), kind)) {
        const QString path = photoPath.left(nameStart) + name;
        if (!isFile(path)) continue;
        try {
            if (const auto file = openFile(path); file->size() <= kMostSidecarBytes)
                contents << file->readAll();
        } catch (const io::Failure&) {
            continue;  // The photo is still worth having.
        }
    }
    return contents;
}

}  // namespace likeness::photos
