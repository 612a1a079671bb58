#include "core/album/scan/recorder.h"

#include "core/album/library/answer_log.h"
#include "core/album/library/boxes.h"
#include "core/album/library/database.h"

namespace likeness::library {

Recorder::Recorder(Database& database, PhotoStore& store, ScanSummary& summary)
    : database_(database), store_(store), summary_(summary), handover_(database, store) {}

void Recorder::commit(const std::vector<ScanTask>& tasks, std::size_t first,
                      const std::vector<ScanOutcome>& outcomes) {
    if (outcomes.empty()) return;
    database_.write([&] {
        mentioned_.reset();
        for (std::size_t i = 0; i < outcomes.size(); ++i) record(tasks[first + i], outcomes[i]);
    });
}

void Recorder::announceChanges() {
    if (std::exchange(changedKnownPhotos_, false)) database_.write([&] { reviseCatalog(database_); });
}

void Recorder::record(const ScanTask& task, const ScanOutcome& outcome) {
    const std::optional<Examination>& seen = outcome.examination;
    changedKnownPhotos_ |= task.earlier.has_value();
    if (seen && !seen->problem.isEmpty()) {
        photos::FoundFile file = task.file;
        if (outcome.hash.isEmpty()) file.size = -1;  // tried again: new permissions show in no size or date
        store_.setSkipped(file, seen->problem);
        return;
    }
    const bool analysed = seen && seen->analysis;
    const std::optional<PhotoId> known = store_.photoWith(outcome.hash);
    if (!known && !analysed) return;  // its photo was retired a moment ago; the next scan reads it
    ++(analysed ? summary_.analysed : summary_.recognised);
    changedKnownPhotos_ |= known.has_value();
    if (known && analysed) updateFaces(*known, outcome);
    const PhotoId photo = known ? *known : addPhoto(task, outcome);
    const bool onlyCopy = store_.isMissing(photo) || task.earlier == photo;
    store_.setFile(task.file, photo);
    if (!seen) return;
    for (const QString& name : seen->brokenSidecars)
        store_.setSkipped({task.file.path.left(task.file.path.lastIndexOf('/') + 1) + name,
                           0,
                           0,
                           task.file.sidecarStamp,
                           {}},
                          QObject::tr("It cannot be read as XMP, so its names and date are not used."));

    // Of several copies, the one with a date speaks for all.
    if (onlyCopy || seen->taken.isValid()) store_.setCapture(photo, seen->taken, seen->camera);
    if (seen->tags.empty()) return;
    const StoredPhoto stored = store_.photo(photo);
    for (const Examination::Tag& tag : seen->tags)
        if (const int face = indexOfSameFace(stored.areas(), tag.area); face >= 0)
            store_.setTag(stored.faces[face].id, task.file.path, {tag.name, {}});
}

PhotoId Recorder::addPhoto(const ScanTask& task, const ScanOutcome& outcome) {
    const analysis::Analysis& analysis = *outcome.examination->analysis;
    const PhotoId photo = store_.addPhoto(outcome.hash);
    store_.setPicture(photo, analysis, outcome.examination->orientation);
    const std::vector<bool> inherited = handover_.inherit(task, photo, analysis);
    for (std::size_t i = 0; i < analysis.faces.size(); ++i) {
        if (inherited[i]) continue;
        store_.addFace(photo, analysis.faces[i]);
        ++summary_.faces;
    }
    return photo;
}

void Recorder::updateFaces(PhotoId photo, const ScanOutcome& outcome) {
    const analysis::Analysis& analysis = *outcome.examination->analysis;
    const StoredPhoto stored = store_.photo(photo);
    std::vector<QRectF> unclaimed = stored.areas();
    for (std::size_t i = 0; i < unclaimed.size(); ++i)
        if (std::ranges::count(outcome.knownFaces, stored.faces[i].id) > 0) unclaimed[i] = {};

    for (const analysis::FoundFace& face : analysis.faces) {
        const bool wasKnown = face.known >= 0 && face.known < std::ssize(outcome.knownFaces);
        auto earlier = stored.faces.end();
        if (wasKnown) {
            earlier = std::ranges::find(stored.faces, outcome.knownFaces[face.known], &StoredFace::id);
        } else if (const int i = indexOfSameFace(unclaimed, relativeBox(face.box, analysis.size)); i >= 0) {
            earlier = stored.faces.begin() + i;  // from a copy that was analysed at the same time
            unclaimed[i] = {};
        }
        if (earlier == stored.faces.end()) {
            if (wasKnown) continue;
            store_.addFace(photo, face);
            ++summary_.faces;
        } else if (wasKnown && face.score == 0 && !mattersToUser(*earlier)) {
            store_.removeFace(earlier->id);
        } else {
            store_.replaceFace(earlier->id, photo, face);
        }
    }
    store_.setPicture(photo, analysis, outcome.examination->orientation);
}

bool Recorder::mattersToUser(const StoredFace& face) {
    if (!mentioned_) mentioned_ = AnswerLog(database_).mentionedFaces();
    return !face.detected || mentioned_->contains(face.id) || store_.isTagged(face.id);
}

}  // namespace likeness::library
