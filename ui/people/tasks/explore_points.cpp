#include "ui/people/tasks/explore_points.h"

#include "core/album/library/thumbnails.h"
#include "core/common/io/failure.h"
#include "ui/people/document/captions.h"

namespace likeness::ui::people_workspace {

PicturePoints explorePoints(album::Album& album, FaceId face) {
    const Overview overview(album.snapshot());
    const Person* subject = overview.personOf(face);
    const auto rows = std::make_shared<Faces>();
    PicturePoints points;
    for (const Person& person : overview.result().people) {
        const Faces faces = facesOf(person);
        const auto embeddings = album.embeddings(faces);
        for (std::size_t i = 0; i < faces.size(); ++i) {
            if (embeddings[i].empty()) continue;
            if (rows->empty()) points.coordinates.reserve(embeddings[i].size() * overview.totals().faces);
            if (&person == subject) points.query.push_back(static_cast<int>(rows->size()));
            points.dimensions = static_cast<int>(embeddings[i].size());
            points.coordinates.insert(points.coordinates.end(), embeddings[i].begin(), embeddings[i].end());
            points.labels << Captions::nameOf(overview, faces[i]) + " · " +
                                 overview.photoOf(faces[i])->paths.first();
            rows->push_back(faces[i]);
        }
    }
    if (points.query.empty())
        throw io::Failure(
            QObject::tr("This person's faces have not been described yet. Let the scan finish first."));
    points.title = subject->name.empty() ? QObject::tr("Faces like one person's")
                                         : QObject::tr("Faces like %1").arg(Captions::name(*subject));
    points.picture = [rows, file = overview.snapshot().libraryFile](int row) {
        // A connection of its own each time: any thread may call, even after the library has been deleted.
        try {
            return library::Thumbnails(file).face(rows->at(row));
        } catch (const io::Failure&) {
            return QImage();
        }
    };
    return points;
}

}  // namespace likeness::ui::people_workspace
