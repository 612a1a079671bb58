#include "core/album/scan/by_hand.h"

#include "core/album/library/answer_log.h"
#include "core/album/library/content_hash.h"
#include "core/album/library/database.h"
#include "core/album/scan/placement.h"
#include "core/album/scan/worker_process.h"
#include "core/common/io/failure.h"

namespace likeness::library {
namespace {

const Photo& editedPhoto(const HandEdit& edit, PhotoId id) {
    const auto photo = edit.catalog.photos.find(id);
    if (photo == edit.catalog.photos.end())
        throw io::Failure(QObject::tr("The photo is no longer in the library."));
    return photo->second;
}

std::vector<analysis::Analysis> analyseItsPage(const HandEdit& edit, const PhotoStore& store,
                                               const Photo& photo, const std::vector<PageBox>& boxes,
                                               const std::vector<StoredPart>& layout) {
    ExamineJob job{edit.catalog.pathOf(photo.paths.first())};
    if (photo.missing || store.contentWith(contentHash(job.path)) != photo.whole)
        throw io::Failure(
            QObject::tr("%1 is missing or has changed. Scan again first.").arg(photo.paths.first()));
    job.knownBoxes = boxes;
    job.layout = layout;
    job.onlyPage = photo.part.page;
    const WorkerReply reply = WorkerProcess(edit.workerProgram, edit.modelsFolder).run(job);
    if (!reply.problem.isEmpty()) throw io::Failure(reply.problem);
    return reply.analyses;
}

}  // namespace

FaceId drawFace(const HandEdit& edit, PhotoId photoId, const QRect& box) {
    const Photo& photo = editedPhoto(edit, photoId);
    const PageBox drawn{photo.part.page, relativeBox(box & QRect(QPoint(), photo.size), photo.size)};
    if (drawn.area.isEmpty()) throw io::Failure(QObject::tr("The box lies outside the photo."));
    std::vector<PageBox> boxes;
    boxes.reserve(photo.faces.size() + 1);
    for (const FaceId face : photo.faces)
        boxes.push_back({drawn.page, relativeBox(edit.catalog.faces.at(face).box, photo.size)});
    if (const int same = indexOfSameFace(boxes, drawn); same >= 0) return photo.faces[same];

    // The known boxes go along so that they, not the new one, claim their own detections.
    boxes.push_back(drawn);
    PhotoStore store(edit.database, analysis::pipelineFor(edit.modelsFolder));
    const auto found =
        analyseItsPage(edit, store, photo, boxes, {{photo.id, photo.part, photo.size}}).at(0).faces;
    const auto face = std::ranges::find(found, std::ssize(boxes) - 1, &analysis::FoundFace::known);
    if (face == found.end()) throw io::Failure(QObject::tr("The box is too small for a face."));
    FaceId id = 0;
    edit.database.write([&] {
        id = store.addFace(photoId, *face, AnswerLog(edit.database).addStep(QObject::tr("Add a face")));
    });
    return id;
}

void setPrints(const HandEdit& edit, PhotoId photoId, const std::vector<photos::Part>& prints) {
    const Photo& photo = editedPhoto(edit, photoId);
    const int page = photo.part.page;
    std::vector<StoredPart> layout;
    for (const photos::Part& print : prints.empty() ? std::vector<photos::Part>(1) : prints) {
        if (!photos::isValid(print) || (print.corners.isEmpty() && prints.size() > 1))
            throw io::Failure(
                QObject::tr("A print needs four corners on its page, with sides that do not cross."));
        layout.push_back({0, {page, print.corners}, photo.size});
    }
    PhotoStore store(edit.database, analysis::pipelineFor(edit.modelsFolder));
    const StoredContent before = store.content(photo.whole);
    const std::vector<analysis::Analysis> analyses =
        analyseItsPage(edit, store, photo, before.boxes(), layout);
    std::vector<FaceId> knownFaces;
    std::ranges::transform(before.faces, std::back_inserter(knownFaces), &StoredFace::id);

    edit.database.write([&] {
        const StoredContent content = store.content(photo.whole);
        std::vector<FacePlacement> faces = placementsOf(analyses);
        matchKnownFaces(faces, content, knownFaces);
        keepScores(faces);
        std::vector<StoredPart> otherPages = content.parts;
        std::erase_if(otherPages, [&](const StoredPart& stored) { return stored.part.page == page; });
        storePhotos(store, content, analyses, faces, true, otherPages);
        store.setLaidOutByHand(content.id);
        reviseCatalog(edit.database);
    });
}

}  // namespace likeness::library
