#include "core/album/scan/recorder.h"

#include "core/album/library/answer_log.h"
#include "core/album/library/backs.h"
#include "core/album/library/database.h"

namespace likeness::library {

Recorder::Recorder(Database& database, PhotoStore& store, ScanSummary& summary)
    : database_(database), store_(store), files_(database), summary_(summary), handover_(database, store) {}

void Recorder::commit(const std::vector<ScanOutcome>& outcomes) {
    if (outcomes.empty()) return;
    database_.write([&] {
        mentioned_.reset();
        for (const ScanOutcome& outcome : outcomes) record(outcome);
    });
}

void Recorder::announceChanges() {
    database_.write([&] {
        changedKnownPhotos_ |= pairBacks(database_);
        if (std::exchange(changedKnownPhotos_, false)) reviseCatalog(database_);
    });
}

void Recorder::record(const ScanOutcome& outcome) {
    photos::FoundFile file = outcome.task.file;
    const WorkerReply& reply = outcome.reply;
    changedKnownPhotos_ |= outcome.task.earlier.has_value() || !file.companionOf.isEmpty();
    if (reply.sameShot) {
        if (const auto content = files_.contentAt(file.companionOf)) files_.setFile(file, *content, true);
        return;
    }
    if (!reply.problem.isEmpty()) {
        if (outcome.hash.isEmpty()) file.size = -1;  // tried again: new permissions show in no size or date
        files_.setSkipped(file, reply.problem);
        return;
    }
    const bool analysed = !reply.analyses.empty();
    const std::optional<PhotoId> known = store_.contentWith(outcome.hash);
    if (!known && !analysed) return;  // an edited version took its photo a moment ago; the next scan reads it
    ++(analysed ? summary_.analysed : summary_.recognised);
    changedKnownPhotos_ |= known.has_value();
    if (known && analysed) recordAnalysedAgain(*known, outcome);
    const PhotoId content = known ? *known : recordNewContent(outcome);
    files_.setFile(file, content);
    files_.setMetadata(file.path, content, reply.metadata);
    if (analysed) files_.setUnreadPages(file.path, reply.unreadPages);
    if (reply.showsPaper) store_.setPaper(content, *reply.showsPaper);
    if (outcome.checkedForInfrared) store_.setReadRightly(content);
    recordRegions(content, outcome);
}

PhotoId Recorder::recordNewContent(const ScanOutcome& outcome) {
    const WorkerReply& reply = outcome.reply;
    std::vector<FacePlacement> faces = placementsOf(reply.analyses);
    const StoredContent content = handover_.contentFor(outcome.hash, outcome.task, reply.analyses, faces);
    summary_.faces += storePhotos(store_, content, reply.analyses, faces, false);
    store_.setAnalysed(content.id, reply.metadata.orientation, outcome.laidOutByHand && reply.keptLayout);
    return content.id;
}

void Recorder::recordAnalysedAgain(PhotoId id, const ScanOutcome& outcome) {
    const WorkerReply& reply = outcome.reply;
    const StoredContent content = store_.content(id);
    // The user has split it while the worker was busy.
    if (content.laidOutByHand && (!outcome.known || outcome.known->parts != content.parts)) return;

    std::vector<FaceId> knownFaces;
    if (outcome.known)
        std::ranges::transform(outcome.known->faces, std::back_inserter(knownFaces), &StoredFace::id);
    std::vector<FacePlacement> faces = placementsOf(reply.analyses);
    matchKnownFaces(faces, content, knownFaces);
    if (!outcome.redone) keepScores(faces);
    summary_.faces += storePhotos(store_, content, reply.analyses, faces,
                                  content.orientation == reply.metadata.orientation);
    store_.setAnalysed(id, reply.metadata.orientation, content.laidOutByHand && reply.keptLayout);
    // At once, or a reader would take new prints for new faces.
    if (content.parts.size() > 1 || reply.analyses.size() > 1) reviseCatalog(database_);
}

void Recorder::recordRegions(PhotoId id, const ScanOutcome& outcome) {
    const StoredContent content = store_.content(id);
    std::map<FaceId, Tag> tags;
    for (const photos::Region& region : outcome.reply.metadata.regions) {
        const int index = indexOfSameFace(content.boxes(), PageBox{0, region.area});
        if (index < 0) continue;
        const FaceId face = content.faces[index].id;
        if (tags[face].name.isEmpty()) tags[face] = {region.name, region.contact};
    }
    files_.setTags(outcome.task.file.path, id, tags);

    // A box that no detector finds lasts only while a region, the user or an answer says that it is a face.
    if (files_.hasUnreadCopy(id)) return;
    for (const StoredFace& face : content.faces)
        if (face.score == 0 && !face.drawn && !files_.isMarked(face.id) && !isMentioned(face.id))
            store_.removeFace(face.id);
}

bool Recorder::isMentioned(FaceId face) {
    if (!mentioned_) mentioned_ = AnswerLog(database_).mentionedFaces();
    return mentioned_->contains(face);
}

}  // namespace likeness::library
