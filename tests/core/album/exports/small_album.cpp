#include "tests/core/album/exports/small_album.h"

#include <QBuffer>
#include <QDirIterator>

#include "core/album/library/database.h"
#include "core/album/library/file_store.h"
#include "core/album/library/library_file.h"
#include "core/album/library/photo_store.h"
#include "tests/support/paths.h"

namespace likeness::exports {
namespace {

QByteArray plainJpeg(QSize size, Qt::GlobalColor colour) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer buffer;
    image.save(&buffer, "JPEG");
    return buffer.data();
}

people::Person personOf(const std::vector<people::FaceId>& oldestFirst, const QString& name) {
    people::Person person;
    person.id = std::ranges::min(oldestFirst);
    person.name = name.toStdString();
    if (!name.isEmpty()) person.identity = "person " + std::to_string(person.id);
    person.latest = person.latestSolo = oldestFirst.back();
    for (const people::FaceId face : oldestFirst) person.timeline.push_back({face, true, true});
    return person;
}

}  // namespace

SmallAlbum::SmallAlbum(const QString& annsName) {
    test::writeFile(path("photos/1998/a.jpg"), plainJpeg({200, 100}, Qt::red));
    test::writeFile(path("photos/copy/a.jpg"), plainJpeg({200, 100}, Qt::red));
    test::writeFile(path("photos/b.jpg"), plainJpeg({100, 200}, Qt::blue));
    test::writeFile(path("photos/b.xmp"),
                    R"(<RDF xmlns="http://www.w3.org/1999/02/22-rdf-syntax-ns#">)"
                    R"(<Description xmlns:t="http://ns.adobe.com/tiff/1.0/" t:Orientation="6"/></RDF>)");

    snapshot.libraryFile = path("library.db");
    const auto database = library::openLibrary(snapshot.libraryFile, library::IfAbsent::Create);
    library::PhotoStore store(*database, {});
    library::FileStore files(*database);
    const auto addPhoto = [&](const QStringList& paths, const QString& taken, int faces) {
        const library::PhotoId photo = store.addPhoto(paths.front().toUtf8(), {200, 100});
        photos::Metadata metadata;
        metadata.taken = QDateTime::fromString(taken, Qt::ISODate);
        files.setMetadata(paths.front(), photo, metadata);
        for (const QString& file : paths) {
            photos::FoundFile found = photos::lookAt(path("photos/" + file));
            found.path = file;
            files.setFile(found, photo);
        }
        for (int face = 0; face < faces; ++face)
            store.addFace(photo, {{20 + 100 * face, 10, 40, 40}, 1, {}, plainJpeg({8, 8}, Qt::gray)});
    };
    database->write([&] {
        addPhoto({"1998/a.jpg", "copy/a.jpg"}, "2001-02-03T04:05:06Z", 1);
        addPhoto({"b.jpg"}, "2005-06-07T00:00:00Z", 2);
        addPhoto({"gone.jpg"}, {}, 2);
        files.setSkipped({"empty.jpg", 0, 1, 0, {}}, "The file is empty.");
    });
    library::Catalog catalog;
    catalog.folder = path("photos");
    library::readCatalog(*database, 0, catalog);
    catalog.photos.at(1).dates.inPath.reset();  // the camera's date stands
    catalog.photos.at(3).missing = true;

    people::Result result;
    result.people = {personOf({4, 1, 2}, annsName), personOf({3}, {})};
    result.ignored = {5};
    result.answerers = {{"Bo", 7, 0.97F}};
    result.people[0].latestSolo = 1;
    snapshot.catalog = std::make_shared<library::Catalog>(catalog);
    snapshot.result = std::make_shared<people::Result>(result);
    snapshot.family = std::make_shared<album::Family>(std::make_shared<album::Tree>(), snapshot.result);
    snapshot.answers = 7;
}

Summary SmallAlbum::write(const QString& format, const QString& out, const Options& options,
                          const Progress& progress, const std::stop_token& stop) const {
    Options complete = options;
    complete.workerProgram = test::program();
    return exports::write(snapshot, formatNamed(format), out.isEmpty() ? out : path(out), complete, progress,
                          stop);
}

void SmallAlbum::change(const std::function<void(library::Catalog&, people::Result&)>& edit) {
    auto catalog = std::make_shared<library::Catalog>(*snapshot.catalog);
    auto result = std::make_shared<people::Result>(*snapshot.result);
    edit(*catalog, *result);
    snapshot.catalog = catalog;
    snapshot.result = result;
    snapshot.family = std::make_shared<album::Family>(std::make_shared<album::Tree>(), snapshot.result);
}

QStringList SmallAlbum::filesIn(const QString& relative) const {
    QStringList files;
    for (QDirIterator entry(path(relative), QDir::Files | QDir::Hidden | QDir::System,
                            QDirIterator::Subdirectories);
         entry.hasNext();)
        files << QDir(path(relative)).relativeFilePath(entry.next());
    files.sort();
    return files;
}

}  // namespace likeness::exports
