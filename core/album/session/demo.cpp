#include "core/album/session/demo.h"

#include <QBuffer>
#include <QDir>
#include <QStandardPaths>

#include "core/album/library/content_hash.h"
#include "core/album/library/library_file.h"
#include "core/album/library/photo_store.h"
#include "core/common/drawings/album.h"
#include "core/common/io/files.h"
#include "core/photos/crop.h"

namespace likeness::album {
namespace {

QByteArray jpegOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "JPEG", 90);
    return buffer.data();
}

void storeDrawing(library::PhotoStore& store, const QDir& folder, const drawings::DrawnPhoto& drawn) {
    const QFileInfo file(folder.filePath(drawn.fileName));
    io::saveFile(file.filePath(), jpegOf(drawn.image));
    const library::PhotoId photo = store.addPhoto(library::contentHash(file.filePath()));
    store.setPicture(photo, {drawn.image.size(), 0, {}}, 1);
    store.setCapture(photo, drawn.taken, drawn.taken.isValid() ? "Demo camera" : "");
    store.setFile({drawn.fileName, file.size(), file.lastModified().toMSecsSinceEpoch(), 0, {}}, photo);
    for (const drawings::DrawnFace& face : drawn.faces)
        store.addFace(photo, {face.box, 1, face.embedding,
                              jpegOf(photos::cutPortrait({drawn.image, drawn.image.size()}, face.box, 160))});
}

}  // namespace

Demo prepareDemo(quint64 seed) {
    const QDir home(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                    QString("/likeness/demo-%1").arg(seed));
    Demo demo{home.filePath("Demo album"), home.filePath("demo.likeness")};
    const auto database = library::openLibrary(demo.libraryFile, library::IfAbsent::Create);
    if (database->setting("describer").isValid()) return demo;

    // Drawings are not what the networks were trained on, so the faces come from the drawing itself. Claiming
    // more models than there are keeps a scan from analysing them again.
    analysis::Pipeline drawing;
    drawing.detector = drawing.describer = "drawing";
    drawing.trustEmbeddings = true;
    drawing.models = 3;
    library::PhotoStore store(*database, drawing);
    QDir().mkpath(demo.folder);
    database->write([&] {
        store.adoptPipeline();
        for (const drawings::DrawnPhoto& drawn : drawings::album(seed))
            storeDrawing(store, demo.folder, drawn);
    });
    return demo;
}

}  // namespace likeness::album
