#include "core/album/session/demo.h"

#include <QBuffer>
#include <QDir>

#include "core/album/library/content_hash.h"
#include "core/album/library/file_store.h"
#include "core/album/library/library_file.h"
#include "core/album/library/photo_store.h"
#include "core/album/session/album.h"
#include "core/common/drawings/album.h"
#include "core/common/io/files.h"
#include "core/common/io/home.h"
#include "core/photos/crop.h"

namespace likeness::album {
namespace {

QByteArray jpegOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "JPEG", 90);
    return buffer.data();
}

void storeDrawing(library::PhotoStore& store, library::FileStore files, const QDir& folder,
                  const drawings::DrawnPhoto& drawn) {
    const QFileInfo file(folder.filePath(drawn.fileName));
    io::saveFile(file.filePath(), jpegOf(drawn.image));
    const library::PhotoId photo = store.addPhoto(library::contentHash(file.filePath()), drawn.image.size());
    files.setFile({drawn.fileName, file.size(), file.lastModified().toMSecsSinceEpoch(), 0, {}}, photo);
    photos::Metadata metadata;
    metadata.taken = metadata.takenUntil = drawn.taken;
    metadata.camera = drawn.taken.isValid() ? "Demo camera" : "";
    metadata.caption = drawn.caption;
    files.setMetadata(drawn.fileName, photo, metadata);
    for (const drawings::DrawnFace& face : drawn.faces)
        store.addFace(photo, {face.box, 1, face.embedding,
                              jpegOf(photos::cutPortrait({drawn.image, drawn.image.size()}, face.box, 160)),
                              0, -1, static_cast<float>(face.apparentAge)});
}

}  // namespace

Demo prepareDemo(quint64 seed) {
    const QDir home(io::dataFolder() + QString("/demos/%1").arg(seed));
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
            storeDrawing(store, library::FileStore(*database), demo.folder, drawn);
    });
    return demo;
}

void addDemoTree(Album& demo) {
    if (!demo.hasHadTree()) demo.importTree(TreeFile::parse("Demo family.ged", drawings::familyTree()));
}

}  // namespace likeness::album
