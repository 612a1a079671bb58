#include "core/album/scan/by_hand.h"

#include "core/album/library/answer_log.h"
#include "core/album/library/content_hash.h"
#include "core/album/library/database.h"
#include "core/album/scan/placement.h"
#include "core/album/scan/print_history.h"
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

std::vector<analysis::Analysis> analyseItsPage(const HandEdit& edit, WorkerProcess& worker,
                                               const PhotoStore& store, const Photo& photo,
                                               const std::vector<PageBox>& boxes,
                                               const std::vector<StoredPart>& layout) {
    ExamineJob job{edit.catalog.pathOf(photo.paths.first())};
    if (photo.missing || store.contentWith(contentHash(job.path)) != photo.whole)
        throw io::Failure(
            QObject::tr("%1 is missing or has changed. Scan again first.").arg(photo.paths.first()));
    job.knownBoxes = boxes;
    job.layout = layout;
    job.onlyPage = photo.part.page;
    const WorkerReply reply = worker.run(job);
    if (!reply.problem.isEmpty()) throw io::Failure(reply.problem);
    return reply.analyses;
}

std::vector<StoredPart> layoutOf(const Photo& photo, const std::vector<photos::Part>& prints) {
    std::vector<StoredPart> layout;
    for (const photos::Part& print : prints.empty() ? std::vector<photos::Part>(1) : prints) {
        if (!photos::isValid(print) || (print.corners.isEmpty() && prints.size() > 1))
            throw io::Failure(
                QObject::tr("A print needs four corners on its page, with sides that do not cross."));
        layout.push_back({0, {photo.part.page, print.corners}, photo.size});
    }
    return layout;
}

/// A page as it is to be stored.
struct CutPage {
    PhotoId content = 0;
    int page = 0;
    std::vector<analysis::Analysis> analyses = {};  ///< none where the outlines stay as they are
    std::vector<FaceId> knownFaces = {};
};

void storePage(PhotoStore& store, const CutPage& cut) {
    const StoredContent content = store.content(cut.content);
    std::vector<StoredPart> parts = content.parts;
    if (cut.analyses.empty()) {
        for (StoredPart& stored : parts)
            if (stored.part.page == cut.page) stored.doubtfulPrints.clear();
        store.setParts(content.id, parts);
    } else {
        std::vector<FacePlacement> faces = placementsOf(cut.analyses);
        matchKnownFaces(faces, content, cut.knownFaces);
        keepScores(faces);
        std::erase_if(parts, [&](const StoredPart& stored) { return stored.part.page == cut.page; });
        storePhotos(store, content, cut.analyses, faces, true, parts);
    }
    store.setLaidOutByHand(content.id);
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
    WorkerProcess worker(edit.workerProgram, edit.modelsFolder);
    const auto found =
        analyseItsPage(edit, worker, store, photo, boxes, {{photo.id, photo.part, photo.size}}).at(0).faces;
    const auto face = std::ranges::find(found, std::ssize(boxes) - 1, &analysis::FoundFace::known);
    if (face == found.end()) throw io::Failure(QObject::tr("The box is too small for a face."));
    FaceId id = 0;
    edit.database.write([&] {
        id = store.addFace(photoId, *face, AnswerLog(edit.database).addStep(QObject::tr("Add a face")));
    });
    return id;
}

void setPrints(const HandEdit& edit, const std::vector<PagePrints>& pages) {
    PhotoStore store(edit.database, analysis::pipelineFor(edit.modelsFolder));
    std::optional<WorkerProcess> worker;
    std::vector<CutPage> cuts;
    for (const auto& [photoId, prints] : pages) {
        const Photo& photo = editedPhoto(edit, photoId);
        const std::vector<StoredPart> layout = layoutOf(photo, prints);
        CutPage& cut = cuts.emplace_back(CutPage{photo.whole, photo.part.page});
        StoredContent before = store.content(photo.whole);
        std::erase_if(before.parts, [&](const StoredPart& stored) { return stored.part.page != cut.page; });
        if (std::ranges::is_permutation(before.parts, layout, {}, &StoredPart::part, &StoredPart::part))
            continue;
        if (!worker) worker.emplace(edit.workerProgram, edit.modelsFolder);
        cut.analyses = analyseItsPage(edit, *worker, store, photo, before.boxes(), layout);
        std::ranges::transform(before.faces, std::back_inserter(cut.knownFaces), &StoredFace::id);
    }
    edit.database.write([&] {
        const qint64 step = AnswerLog(edit.database).addStep(QObject::tr("Change prints"));
        for (const CutPage& cut : cuts) {
            keepPrintsForUndo(edit.database, step, cut.content);
            storePage(store, cut);
        }
        reviseCatalog(edit.database);
    });
}

}  // namespace likeness::library
