#include "core/album/library/catalog.h"

#include "core/album/library/backs.h"
#include "core/album/library/boxes.h"
#include "core/album/library/database.h"
#include "core/album/library/embedding_blob.h"
#include "core/album/library/file_store.h"
#include "core/album/library/folders.h"
#include "core/album/library/path_years.h"

namespace likeness::library {
namespace {

/// The photos that a catalog lists, each with `whole`, the row of its file's content.
const QString kListedPhotos =
    "photos JOIN photos whole ON whole.id = coalesce(photos.part_of, photos.id) "
    "LEFT JOIN files ON files.photo = whole.id AND present WHERE NOT photos.left_out AND NOT whole.left_out "
    "AND NOT EXISTS (SELECT 1 FROM photos part WHERE part.part_of = photos.id AND NOT part.left_out) "
    "AND (path IS NOT NULL OR EXISTS (SELECT 1 FROM faces WHERE faces.photo = photos.id)) ";

/// Rather than a whole picture that was turned or trimmed.
bool isPrintOnPage(const Photo& photo) {
    constexpr double kMostOfPage = 0.9;
    const QSizeF print = photos::sizeOf(photo.part, photo.size);
    return print.width() * print.height() < kMostOfPage * photo.size.width() * photo.size.height();
}

YearInPath yearInPath(const Folders& folders, const QString& path, QDate scanned) {
    const QString folder = folders.folderOf(path);
    const QString fromFolder = folder.section('/', -1) + '/' + path.mid(folders.prefixOf(folder).size());
    YearInPath year{path, photos::dateInPath(fromFolder, scanned)};
    if (year.read.mayBeNumber && year.read.isInFileName)
        year.withoutFileName = photos::dateInPath(fromFolder.left(fromFolder.lastIndexOf('/') + 1), scanned);
    return year;
}

/// Returns the front's file for each back's.
std::map<PhotoId, PhotoId> readPhotos(Database& database, const Folders& folders, PhotoId after,
                                      Catalog& catalog) {
    enum Column {
        Id,
        Whole,
        Page,
        Outline,
        DoubtfulPrints,
        Width,
        Height,
        PictureHash,
        Camera,
        Taken,
        TakenUntil,
        Scanned,
        Caption,
        Place,
        PersonTags,
        Keywords,
        BackOf,
        Path,
        Missing,
        Bytes,
        Modified,
        Sidecars
    };
    std::map<PhotoId, PhotoId> fronts;
    const QDateTime epoch = QDateTime::fromString("1970-01-01T00:00:00Z", Qt::ISODate);
    auto rows = database.select(
        "SELECT photos.id, whole.id, photos.page, photos.outline, photos.doubtful_prints, photos.width, "
        "photos.height, "
        "photos.picture_hash, "
        "whole.camera, whole.taken, coalesce(whole.taken_until, whole.taken), whole.scanned, whole.caption, "
        "whole.place, whole.person_tags, whole.keywords, whole.back_of, "
        "coalesce(path, whole.last_path), path IS NULL, files.bytes, modified, sidecars FROM " +
            kListedPhotos + "AND photos.id > ? ORDER BY photos.id, companion, path GLOB '/*', path",
        {qint64(after)});
    while (rows.next()) {
        Photo& photo = catalog.photos.try_emplace(catalog.photos.end(), rows.integer(Id))->second;
        const QString path = rows.text(Path);
        photo.id = rows.integer(Id);
        photo.whole = rows.integer(Whole);
        photo.part = {rows.number(Page), photos::cornersFromText(rows.text(Outline))};
        photo.doubtfulPrints = outlinesFromText(rows.text(DoubtfulPrints));
        photo.paths << path;
        photo.files.push_back({path,
                               rows.integer(Bytes),
                               rows.integer(Modified),
                               static_cast<quint64>(rows.integer(Sidecars)),
                               {}});
        photo.missing = rows.integer(Missing) != 0;
        photo.size = QSize(rows.number(Width), rows.number(Height));
        photo.pictureHash = static_cast<quint64>(rows.integer(PictureHash));
        photo.camera = rows.text(Camera);
        photo.caption = rows.text(Caption);
        photo.place = rows.text(Place);
        photo.personTags = wordsIn(rows.text(PersonTags));
        photo.keywords = wordsIn(rows.text(Keywords));
        if (!rows.isNull(BackOf)) fronts[photo.whole] = rows.integer(BackOf);
        if (!photo.caption.isEmpty()) photo.dates.inCaption = photos::dateInCaption(photo.caption);

        QDate scanned = QDate::fromString(rows.text(Scanned), Qt::ISODate);
        if (!rows.isNull(Taken)) {
            const people::DateRange captured{rows.integer(Taken), rows.integer(TakenUntil)};
            // A camera that took an album's page dates that day, not the prints.
            if (!photo.camera.isEmpty() && captured.from == captured.to && isPrintOnPage(photo)) {
                scanned = epoch.addSecs(captured.from).date();
            } else {
                photo.taken = epoch.addSecs(captured.from);
                photo.dates.captured = captured;
            }
        }
        if (photo.dates.inPath) continue;
        YearInPath year = yearInPath(folders, path, scanned);
        photo.dates.inPath = year.read.date;
        if (year.read.date && needsWeighing(year, photo)) catalog.yearsInPaths[photo.id] = std::move(year);
    }
    return fronts;
}

void readFaces(Database& database, PhotoId after, Catalog& catalog) {
    auto rows = database.select(
        "SELECT id, photo, x, y, width, height, score, turns, age, first_box, sharpness FROM faces "
        "WHERE photo > ? AND "
        "(drawn_in IS NULL OR (SELECT state FROM steps WHERE steps.id = drawn_in) IN ('done', 'remote')) "
        "ORDER BY photo, id",
        {qint64(after)});
    while (rows.next()) {
        Face face{rows.integer(0), rows.integer(1),
                  QRect(rows.number(2), rows.number(3), rows.number(4), rows.number(5)),
                  rows.value(6).toFloat(), rows.number(7)};
        if (!rows.isNull(10)) face.sharpness = rows.value(10).toFloat();
        if (!rows.isNull(9)) face.boxBeforeMove = rows.blob(9);
        if (!rows.isNull(8)) face.age = rows.value(8).toFloat();
        const auto photo = catalog.photos.find(face.photo);
        if (photo == catalog.photos.end()) continue;  // its folder has left the library
        if (face.box.isEmpty()) database.failAsDamaged();
        photo->second.faces.push_back(face.id);
        catalog.faces.emplace_hint(catalog.faces.end(), face.id, face);
    }
}

}  // namespace

QString Catalog::pathOf(const QString& path) const {
    return Folders{folder, {}, {}}.pathOf(path);
}

void readCatalog(Database& database, PhotoId after, Catalog& catalog) {
    const Folders folders = readFolders(database, catalog.folder);
    catalog.folder = folders.first;
    catalog.otherFolders = folders.others;
    catalog.leftOut.clear();
    for (const QString& subfolder : folders.leftOut) catalog.leftOut << folders.pathOf(subfolder);
    const std::map<PhotoId, PhotoId> fronts = readPhotos(database, folders, after, catalog);
    readFaces(database, after, catalog);
    joinBacks(catalog, fronts);
    weighYearsInPaths(catalog);
    catalog.skipped = readSkipped(database);
    catalog.ids = readIds(database);
    catalog.mergedIds = readMergedIds(database);
}

int countPhotos(Database& database, bool missing) {
    return database
        .scalar("SELECT count(DISTINCT photos.id) FROM " + kListedPhotos +
                    "AND whole.back_of IS NULL AND (path IS NULL) = ?",
                {missing})
        .toInt();
}

std::vector<Skipped> readSkipped(Database& database) {
    std::vector<Skipped> skipped;
    auto rows = database.select(
        "SELECT path, problem FROM files WHERE photo IS NULL UNION SELECT part.path, part.problem "
        "FROM unread_parts part JOIN files ON files.path = file AND present ORDER BY 1");
    while (rows.next()) skipped.push_back({rows.text(0), rows.text(1)});
    return skipped;
}

QByteArray Face::firstBox() const {
    if (!boxBeforeMove.isEmpty()) return boxBeforeMove;
    return QString("%1 %2 %3 %4").arg(box.x()).arg(box.y()).arg(box.width()).arg(box.height()).toLatin1();
}

QStringList readIds(Database& database) {
    return database.setting("ids").toString().split(' ');
}

QStringList readMergedIds(Database& database) {
    return database.setting("merged libraries").toString().split(' ', Qt::SkipEmptyParts);
}

void readEmbeddings(Database& database, FaceId first, FaceId last,
                    const std::function<void(FaceId, std::vector<float>)>& take) {
    auto rows =
        database.select("SELECT face, vector FROM embeddings WHERE face BETWEEN ? AND ? AND describer = ?",
                        {qint64(first), qint64(last), database.setting("describer")});
    while (rows.next()) take(rows.integer(0), embeddingFrom(rows.blob(1)));
}

std::map<FaceId, Tag> readTags(Database& database) {
    std::map<FaceId, Tag> tags;
    auto rows = database.select(
        "SELECT face, name, contact FROM tags JOIN faces ON faces.id = face JOIN photos ON photos.id = "
        "faces.photo "
        "WHERE name != '' AND coalesce((SELECT max(path = file) FROM files "
        "WHERE files.photo = coalesce(part_of, photos.id) AND present), 1) ORDER BY face, file");
    while (rows.next())
        tags.try_emplace(rows.integer(0),
                         Tag{rows.text(1).normalized(QString::NormalizationForm_C), rows.text(2)});
    return tags;
}

QString treeStamp(Database& database) {
    return database.setting("tree").toString();
}

void reviseTree(Database& database) {
    database.run("REPLACE INTO settings VALUES ('tree', lower(hex(randomblob(8))))");
}

qint64 catalogRevision(Database& database) {
    return database.setting("revision").toLongLong();
}

void reviseCatalog(Database& database) {
    database.setSetting("revision", catalogRevision(database) + 1);
}

}  // namespace likeness::library
