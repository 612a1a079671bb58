#include "core/album/library/merge.h"

#include <QFileInfo>

#include "core/album/library/draft.h"
#include "core/album/library/format.h"
#include "core/album/library/letters.h"
#include "core/album/library/merge_answers.h"
#include "core/album/library/merge_photos.h"

namespace likeness::library {
namespace {

QString keyOfLastMerge(const Database& theirs) {
    return "merged " + QFileInfo(theirs.file()).fileName();
}

/// Changes with every answer, undo, new face and letter, in every format.
QString stampOf(Database& library) {
    constexpr int kFirstWithLetters = 4;
    const QString letters = formatOf(library) < kFirstWithLetters
                                ? QString()
                                : library.scalar("SELECT max(rowid) FROM letters").toString();
    return letters + library.setting("ids").toString() +
           library
               .scalar(
                   "SELECT printf(' %d %d %d %d', count(*), total(made), "
                   "total(id * unicode(substr(state, 2))), "
                   "(SELECT max(id) FROM faces)) FROM steps")
               .toString() +
           treeStamp(library);
}

/// A letter from a library that was merged into theirs leads to our faces too.
void inheritMergedFaces(const Merger& merger, PhotoMerger& photos) {
    for (const Row& row :
         readRows(merger.theirs, "merged_ids", "kind = 'face' AND library != ?", {merger.ourId}))
        if (const FaceId face = photos.findFace(row["ours"].toLongLong()); face > 0)
            merger.ours.run("INSERT OR IGNORE INTO merged_ids VALUES (?, 'face', ?, ?, ?)",
                            {row["library"], row["theirs"], qint64(face), row["first_box"]});
}

/// A library has one tree. Ours stays, and so does our having removed one.
void inheritTree(Database& ours, Database& theirs) {
    if (!treeStamp(ours).isEmpty() || treeStamp(theirs).isEmpty()) return;
    insertRow(ours, "tree", readRow(theirs, "tree", 1));
    reviseTree(ours);
}

void inheritLetters(const Merger& merger, PhotoMerger& photos) {
    const std::vector<Letter> known = readLetters(merger.ours);
    for (Letter& letter : readLetters(merger.theirs)) {
        if (std::ranges::count(known, letter.code, &Letter::code) > 0) continue;
        for (std::vector<FaceId>* faces : {&letter.toName, &letter.toDate})
            for (FaceId& face : *faces) face = photos.findFace(face);
        saveLetter(merger.ours, letter);
    }
}

void mergeCurrentFormat(Database& ours, const Folders& folders, Database& theirs) {
    if (!ours.setting("describer").isValid())
        for (const char* key : {"models", "describer", "trusted"})
            if (const QVariant value = theirs.setting(key); value.isValid()) ours.setSetting(key, value);

    const Merger merger{ours, theirs, readIds(ours).first(), readIds(theirs).first(),
                        haveCommonOrigin(ours, theirs)};

    PhotoMerger photos(merger, folders);
    photos.bringShownPhotos();
    mergeAnswers(merger, photos);
    inheritMergedFaces(merger, photos);
    inheritTree(ours, theirs);
    inheritLetters(merger, photos);

    QStringList merged = readMergedIds(ours) + readIds(theirs) + readMergedIds(theirs);
    merged.removeDuplicates();
    for (const QString& own : readIds(ours)) merged.removeAll(own);
    ours.setSetting("merged libraries", merged.join(' '));
    reviseCatalog(ours);
}

}  // namespace

void mergeLibrary(Database& ours, const Folders& folders, Database& theirs) {
    // The stamp is read first, so that an answer given over there meanwhile is fetched the next time.
    ours.setSetting(keyOfLastMerge(theirs), stampOf(theirs));
    std::optional<Draft> draft;
    Database& source =
        formatOf(theirs) == kFormatVersion ? theirs : draft.emplace(theirs, ours.file()).migrated();
    source.read([&] { mergeCurrentFormat(ours, folders, source); });
}

bool hasChangedSinceMerge(Database& ours, Database& theirs) {
    return ours.setting(keyOfLastMerge(theirs)).toString() != stampOf(theirs);
}

bool haveCommonOrigin(Database& one, Database& other) {
    const QString origin = readIds(one).last();
    return !origin.isEmpty() && origin == readIds(other).last();
}

std::optional<MergedFace> findMergedFace(Database& ours, const QString& libraryId, FaceId faceThere) {
    auto rows = ours.select(
        "SELECT ours, first_box FROM merged_ids WHERE library = ? AND kind = 'face' AND theirs = ?",
        {libraryId, qint64(faceThere)});
    return rows.next() ? std::optional(MergedFace{rows.integer(0), rows.blob(1)}) : std::nullopt;
}

}  // namespace likeness::library
