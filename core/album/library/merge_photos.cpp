#include "core/album/library/merge_photos.h"

#include "core/common/io/file_names.h"
#include "core/common/io/files.h"

namespace likeness::library {
namespace {

/// As after another program has written tags into the file.
bool showSamePicture(const Row& one, const Row& other) {
    return std::ranges::all_of(std::array{"picture_hash", "width", "height"},
                               [&](const char* column) { return one[column] == other[column]; });
}

/// The photo of a file that is nearest to a point of a page.
PhotoId photoAtPoint(const StoredContent& content, int page, QPointF point) {
    const auto distance = [&](const StoredPart& stored) {
        const QPolygonF& corners = stored.part.corners;
        return std::tuple(stored.part.page != page, !corners.containsPoint(point, Qt::OddEvenFill),
                          (corners.boundingRect().center() - point).manhattanLength());
    };
    return std::ranges::min(content.parts, {}, distance).id;
}

PhotoId photoOfBox(const StoredContent& content, const PageBox& box) {
    return photoAtPoint(content, box.page, box.area.center());
}

}  // namespace

PhotoMerger::PhotoMerger(const Merger& merger, const Folders& ourFolders)
    : merger_(merger),
      ourFolders_(ourFolders),
      theirFolders_(readFolders(merger.theirs)),
      ourStore_(merger.ours, {}),
      theirStore_(merger.theirs, {}),
      earlierPhotos_(merger.given("photo")),
      earlierFaces_(merger.given("face")) {
    earlierPhotos_.insert(merger.received("photo"));
    earlierFaces_.insert(merger.received("face"));
    for (const QString& folder : ourFolders_.all() + theirFolders_.all())
        if (!folder.isEmpty()) realFolders_[folder] = io::fromPath(io::resolved(folder));
}

void PhotoMerger::bringShownPhotos() {
    auto rows =
        merger_.theirs.select("SELECT id FROM photos WHERE part_of IS NULL AND NOT left_out ORDER BY id");
    while (rows.next()) bringPhoto(rows.integer(0));
}

PhotoId PhotoMerger::photoFor(PhotoId id, IfUnknown ifUnknown) {
    if (photos_.contains(id)) return photos_[id];
    Row content = readRow(merger_.theirs, "photos", id);
    if (content.isEmpty()) return 0;
    if (!content["part_of"].isNull()) {
        photoFor(content["part_of"].toLongLong(), ifUnknown);
        return photos_.value(id);
    }
    if (const PhotoId partner = partnerOf(content)) {
        pairContents(content, partner, false);
    } else if (ifUnknown == IfUnknown::Copy) {
        const QString lastPath = content["last_path"].toString();
        const QString ourPath = content["left_out"].toBool() ? QString() : ourPathOf(lastPath);
        content.remove("back_of");  // an id of theirs; the next scan pairs it again
        content["left_out"] = ourPath.isEmpty();
        content["last_path"] = ourPath.isEmpty() ? theirFolders_.pathOf(lastPath) : ourPath;
        pairContents(content, insertRow(merger_.ours, "photos", content), true);
    }
    return photos_.value(id);
}

FaceId PhotoMerger::faceFor(FaceId id, IfUnknown ifUnknown) {
    if (faces_.contains(id)) return faces_[id];
    photoFor(merger_.theirs.scalar("SELECT photo FROM faces WHERE id = ?", {qint64(id)}).toLongLong(),
             ifUnknown);
    if (ifUnknown == IfUnknown::Copy && placesOfUnpaired_.contains(id))
        pairFaces(id, copyFace(id, placesOfUnpaired_.take(id)));
    return faces_.value(id);
}

PhotoId PhotoMerger::partnerOf(const Row& content) {
    const qint64 id = content["id"].toLongLong();
    if (const auto same = ourStore_.contentWith(content["hash"].toByteArray())) return *same;
    if (earlierPhotos_.contains(id)) return earlierPhotos_[id];
    // What an edit has cut off or replaced has no hash. Any other photo may have been edited in place since
    // one of the two libraries last saw it.
    const std::vector<Row> candidates =
        content["hash"].isNull()
            ? readRows(merger_.ours, "photos",
                       "hash IS NULL AND part_of IS NULL AND picture_hash = ? ORDER BY id != ?",
                       {content["picture_hash"], id})
            : readRows(merger_.ours, "photos", "id = (SELECT photo FROM files WHERE path = ?)",
                       {ourPathOf(content["last_path"].toString())});
    for (const Row& candidate : candidates)
        if (showSamePicture(candidate, content) || (merger_.areKin && candidate["id"] == id))
            return candidate["id"].toLongLong();
    return 0;
}

void PhotoMerger::pairContents(const Row& content, PhotoId ours, bool isNew) {
    const StoredContent theirs = theirStore_.content(content["id"].toLongLong());
    const Row ourRow = readRow(merger_.ours, "photos", ours);
    const bool samePicture = ourRow["hash"] == content["hash"] || showSamePicture(ourRow, content);
    if (isNew || (samePicture && theirs.laidOutByHand && ourRow["layout"] != "by hand"))
        takeLayout(theirs, ours);

    const StoredContent known = ourStore_.content(ours);
    for (const StoredPart& stored : theirs.parts)
        photos_[stored.id] =
            photoAtPoint(known, stored.part.page, stored.part.corners.boundingRect().center());
    photos_[theirs.id] = ours;
    merger_.remember("photo", theirs.id, ours);
    for (const StoredFace& face : theirs.faces) {
        if (isNew)
            pairFaces(face.id, copyFace(face.id, photos_.value(face.photo, photoOfBox(known, face.box))));
        else if (const FaceId partner = partnerOf(face, known, samePicture))
            pairFaces(face.id, partner);
        else if (samePicture)
            placesOfUnpaired_[face.id] = photoOfBox(known, face.box);
    }
    copyFiles(theirs, ours, isNew);
}

void PhotoMerger::takeLayout(const StoredContent& theirs, PhotoId ours) {
    const StoredContent before = ourStore_.content(ours);
    const QVariant leftOut = readRow(merger_.ours, "photos", ours)["left_out"];
    std::vector<StoredPart> parts = theirs.parts;
    for (StoredPart& part : parts) part.id = 0;
    // A print that both have keeps its id, and so what was said of it.
    for (const StoredPart& old : before.parts) {
        const QPointF centre = old.part.corners.boundingRect().center();
        const auto heir = std::ranges::find_if(parts, [&](const StoredPart& part) {
            return part.id == 0 && part.part.page == old.part.page &&
                   (part.part == old.part || part.part.corners.containsPoint(centre, Qt::OddEvenFill));
        });
        if (heir != parts.end()) heir->id = old.id;
    }
    ourStore_.setParts(ours, parts);
    if (theirs.laidOutByHand) ourStore_.setLaidOutByHand(ours);
    merger_.ours.run("UPDATE photos SET left_out = ? WHERE id = ?", {leftOut, qint64(ours)});
    const StoredContent after = ourStore_.content(ours);
    for (const StoredFace& face : after.faces)
        merger_.ours.run("UPDATE faces SET photo = ? WHERE id = ?",
                         {qint64(photoOfBox(after, face.box)), qint64(face.id)});
}

FaceId PhotoMerger::partnerOf(const StoredFace& face, const StoredContent& ours, bool samePicture) {
    if (!samePicture) {
        const FaceId earlier = earlierFaces_.value(face.id, merger_.areKin ? face.id : 0);
        return std::ranges::count(ours.faces, earlier, &StoredFace::id) > 0 ? earlier : 0;
    }
    const int same = indexOfSameFace(ours.boxes(), face.box);
    if (same >= 0) return ours.faces[same].id;
    if (!face.drawn || !merger_.areKin) return 0;
    // It was drawn before the libraries parted, and we have taken it back since.
    return merger_.ours
        .scalar("SELECT id FROM faces WHERE id = ? AND photo = ? AND drawn_in IS NOT NULL",
                {qint64(face.id), qint64(photoOfBox(ours, face.box))})
        .toLongLong();
}

FaceId PhotoMerger::copyFace(FaceId id, PhotoId ourPhoto) {
    Row face = readRow(merger_.theirs, "faces", id);
    face["photo"] = qint64(ourPhoto);
    face.remove("drawn_in");
    const qint64 copy = copiedFaces_[id] = insertRow(merger_.ours, "faces", face);
    for (const char* table : {"embeddings", "thumbnails"})
        for (Row& row : readRows(merger_.theirs, table, "face = ?", {qint64(id)})) {
            row["face"] = copy;
            insertRow(merger_.ours, table, row);
        }
    return copy;
}

void PhotoMerger::setDrawnIn(FaceId theirFace, qint64 ourStep) {
    if (copiedFaces_.contains(theirFace))
        merger_.ours.run("UPDATE faces SET drawn_in = ? WHERE id = ?", {ourStep, copiedFaces_[theirFace]});
}

void PhotoMerger::pairFaces(FaceId theirs, FaceId ours) {
    faces_[theirs] = ours;
    merger_.remember(
        "face", theirs, ours,
        merger_.theirs.scalar("SELECT " + kFirstBox + " FROM faces WHERE id = ?", {qint64(theirs)}));
}

void PhotoMerger::copyFiles(const StoredContent& theirs, PhotoId ours, bool isNew) {
    for (Row& file : readRows(merger_.theirs, "files", "photo = ?", {qint64(theirs.id)})) {
        const QString theirPath = file["path"].toString();
        const QString path = ourPathOf(theirPath);
        if (path.isEmpty() || merger_.ours.scalar("SELECT 1 FROM files WHERE path = ?", {path}).isValid())
            continue;
        const bool present = file["present"].toBool() && io::isFile(ourFolders_.pathOf(path));
        if (!present && !isNew) continue;  // our own scan knows better where it went
        file.insert({{"path", path}, {"photo", qint64(ours)}, {"present", present}});
        // Its unreadable sidecars and the contacts of the folders above it are left to the next scan.
        file["read_again"] = true;
        insertRow(merger_.ours, "files", file);
        merger_.ours.run("UPDATE photos SET left_out = 0, last_path = ? WHERE id = ? AND left_out",
                         {path, qint64(ours)});
        for (const StoredFace& face : theirs.faces)
            for (const Row& tag :
                 readRows(merger_.theirs, "tags", "face = ? AND file = ?", {qint64(face.id), theirPath}))
                if (const qint64 tagged = bringFace(face.id))
                    merger_.ours.run(
                        "REPLACE INTO tags (face, file, name, contact) VALUES (?, ?, coalesce(?, ''), ?)",
                        {tagged, path, tag["name"], tag["contact"]});
    }
}

QString PhotoMerger::ourPathOf(const QString& theirPath) const {
    const QString theirFolder = theirFolders_.folderOf(theirPath);
    const QString real =
        realFolders_[theirFolder] + '/' + theirPath.mid(theirFolders_.prefixOf(theirFolder).size());
    for (const QString& folder : ourFolders_.all()) {
        const QString top = realFolders_[folder] + '/';
        if (!real.startsWith(top)) continue;
        const QString path = ourFolders_.prefixOf(folder) + real.mid(top.size());
        return ourFolders_.leavesOut(path) ? QString() : path;
    }
    return {};
}

}  // namespace likeness::library
