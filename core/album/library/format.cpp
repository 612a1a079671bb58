#include "core/album/library/format.h"

#include <array>

namespace likeness::library {
namespace {

constexpr int kApplicationId = 0x4c494b45;  // "LIKE"

constexpr auto kTables = R"(
CREATE TABLE settings (key TEXT PRIMARY KEY, value);
INSERT INTO settings VALUES ('ids', lower(hex(randomblob(16))));
CREATE TABLE folders (path TEXT PRIMARY KEY, left_out INTEGER NOT NULL);
CREATE TABLE photos (
    id INTEGER PRIMARY KEY AUTOINCREMENT, hash BLOB UNIQUE, last_path TEXT, bytes INTEGER,
    width INTEGER, height INTEGER, orientation INTEGER, picture_hash INTEGER, taken INTEGER, camera TEXT,
    detector TEXT, describer TEXT, has_ages INTEGER NOT NULL DEFAULT 0,
    taken_until INTEGER, scanned TEXT, caption TEXT, left_out INTEGER NOT NULL DEFAULT 0,
    layout TEXT, part_of INTEGER REFERENCES photos, page INTEGER NOT NULL DEFAULT 0, outline TEXT,
    doubtful_prints TEXT, place TEXT, person_tags TEXT, keywords TEXT,
    is_paper INTEGER NOT NULL DEFAULT 0, back_of INTEGER, may_be_misread INTEGER NOT NULL DEFAULT 0);
CREATE INDEX photos_by_whole ON photos (part_of) WHERE part_of IS NOT NULL;
CREATE TABLE files (
    path TEXT PRIMARY KEY, bytes INTEGER, modified INTEGER, sidecars INTEGER,
    photo INTEGER REFERENCES photos ON DELETE CASCADE, problem TEXT,
    present INTEGER NOT NULL DEFAULT 1, companion INTEGER NOT NULL DEFAULT 0,
    read_again INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
CREATE INDEX files_by_photo ON files (photo);
CREATE TABLE unread_parts (
    file TEXT NOT NULL, path TEXT NOT NULL, problem TEXT, PRIMARY KEY (file, path)) WITHOUT ROWID;
CREATE TABLE faces (
    id INTEGER PRIMARY KEY AUTOINCREMENT, photo INTEGER NOT NULL REFERENCES photos,
    x INTEGER, y INTEGER, width INTEGER, height INTEGER, score REAL, turns INTEGER,
    drawn_in INTEGER REFERENCES steps, age REAL, first_box TEXT, sharpness REAL);
CREATE INDEX faces_by_photo ON faces (photo);
CREATE INDEX faces_drawn ON faces (drawn_in) WHERE drawn_in IS NOT NULL;
CREATE TABLE embeddings (face INTEGER PRIMARY KEY REFERENCES faces ON DELETE CASCADE, describer TEXT, vector BLOB);
CREATE TABLE thumbnails (face INTEGER PRIMARY KEY REFERENCES faces ON DELETE CASCADE, jpeg BLOB);
CREATE TABLE tags (
    face INTEGER NOT NULL REFERENCES faces ON DELETE CASCADE, file TEXT NOT NULL, name TEXT NOT NULL,
    contact TEXT, PRIMARY KEY (face, file)) WITHOUT ROWID;
CREATE TABLE merged_ids (
    library TEXT NOT NULL, kind TEXT NOT NULL, theirs INTEGER NOT NULL, ours INTEGER NOT NULL, first_box TEXT,
    PRIMARY KEY (library, kind, theirs)) WITHOUT ROWID;
CREATE TABLE tree (id INTEGER PRIMARY KEY, file_name TEXT, people BLOB, former_people BLOB, file BLOB);
CREATE TABLE letters (
    code TEXT PRIMARY KEY, recipient TEXT NOT NULL, written INTEGER, to_name TEXT NOT NULL, to_date TEXT NOT NULL);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, label TEXT, made INTEGER,
    state TEXT NOT NULL DEFAULT 'done');
CREATE INDEX steps_by_state ON steps (state);
CREATE TABLE earlier_prints (
    step INTEGER NOT NULL REFERENCES steps, photo INTEGER NOT NULL, hash BLOB, kept BLOB,
    PRIMARY KEY (step, photo));
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, step INTEGER NOT NULL REFERENCES steps, kind TEXT NOT NULL,
    faces TEXT NOT NULL, others TEXT NOT NULL, text TEXT, origin INTEGER NOT NULL,
    photos TEXT NOT NULL DEFAULT '[]', identity TEXT, answerer TEXT, other_identity TEXT, surprise REAL);
CREATE TABLE withdrawals (
    step INTEGER NOT NULL REFERENCES steps, entry INTEGER REFERENCES entries, face INTEGER, name TEXT)
)";

constexpr auto kFrom1To2 = R"(
INSERT INTO settings VALUES ('ids', lower(hex(randomblob(16))));
DELETE FROM settings WHERE key = 'memo';
CREATE TABLE folders (path TEXT PRIMARY KEY, left_out INTEGER NOT NULL);

ALTER TABLE photos RENAME COLUMN look TO picture_hash;
ALTER TABLE photos ADD has_ages INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD taken_until INTEGER;
ALTER TABLE photos ADD scanned TEXT;
ALTER TABLE photos ADD caption TEXT;
ALTER TABLE photos ADD left_out INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD layout TEXT;
ALTER TABLE photos ADD part_of INTEGER REFERENCES photos;
ALTER TABLE photos ADD page INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD outline TEXT;
CREATE INDEX photos_by_whole ON photos (part_of) WHERE part_of IS NOT NULL;
ALTER TABLE faces ADD age REAL;

-- More files can be decoded now, and metadata is read by other rules. The demo's files have none.
ALTER TABLE files ADD read_again INTEGER NOT NULL DEFAULT 0;
UPDATE files SET read_again = 1 WHERE (SELECT detector FROM photos WHERE id = photo) IS NOT 'drawing';
CREATE TABLE unread_parts (
    file TEXT NOT NULL, path TEXT NOT NULL, problem TEXT, PRIMARY KEY (file, path)) WITHOUT ROWID;

ALTER TABLE tags RENAME TO old_tags;
CREATE TABLE tags (
    face INTEGER NOT NULL REFERENCES faces ON DELETE CASCADE, file TEXT NOT NULL, name TEXT NOT NULL,
    contact TEXT, PRIMARY KEY (face, file)) WITHOUT ROWID;
INSERT INTO tags
    SELECT face, coalesce(path, last_path, ''), name, NULL FROM old_tags JOIN faces ON faces.id = face
    JOIN photos ON photos.id = faces.photo LEFT JOIN files ON files.photo = photos.id;
DROP TABLE old_tags;

-- The author was a login name, and always the owner's.
ALTER TABLE steps DROP COLUMN author;
ALTER TABLE entries ADD photos TEXT NOT NULL DEFAULT '[]';
ALTER TABLE entries ADD identity TEXT;
ALTER TABLE entries ADD answerer TEXT;

-- A move listed the whole guessed timeline, oldest first. The user saw only the photo's two neighbours.
UPDATE entries SET faces = json_array(json_extract(faces, '$[0]')), others = json_array(json_extract(others, '$[#-1]'))
    WHERE kind = 'order' AND faces != '[]' AND others != '[]';

-- A forecast names its describer, where it said only whether that was the trusted one.
UPDATE entries SET text = 'forecast ' || CASE WHEN text GLOB 'forecast2 0 *' THEN 'hog-288'
        ELSE (SELECT value FROM settings WHERE key = 'describer') END || substr(text, length('forecast2 0 '))
    WHERE text GLOB 'forecast2 [01] *' AND kind IN ('same', 'different', 'unsure')
)";

constexpr auto kFrom2To3 = R"(
-- Captions, dates and regions are read by other rules. The demo's files have none.
UPDATE files SET read_again = 1 WHERE (SELECT detector FROM photos WHERE id = photo) IS NOT 'drawing';
ALTER TABLE faces ADD first_box TEXT;
CREATE TABLE merged_ids (
    library TEXT NOT NULL, kind TEXT NOT NULL, theirs INTEGER NOT NULL, ours INTEGER NOT NULL, first_box TEXT,
    PRIMARY KEY (library, kind, theirs)) WITHOUT ROWID;
ALTER TABLE entries RENAME COLUMN asked TO origin;
ALTER TABLE entries ADD other_identity TEXT;
ALTER TABLE entries ADD surprise REAL;
-- There were three ways to withdraw something.
CREATE TABLE withdrawals (
    step INTEGER NOT NULL REFERENCES steps, entry INTEGER REFERENCES entries, face INTEGER, name TEXT);
INSERT INTO withdrawals (step, entry) SELECT id, withdraws FROM steps WHERE withdraws IS NOT NULL;
INSERT INTO withdrawals (step, entry) SELECT step, value
    FROM entries, json_each(CASE kind WHEN 'withdrawal' THEN text ELSE '[]' END);
INSERT INTO withdrawals (step, face, name) SELECT step, value, text FROM entries, json_each(faces) WHERE kind = 'tag';
ALTER TABLE steps DROP COLUMN withdraws;
DELETE FROM entries WHERE kind IN ('withdrawal', 'tag');
-- A rejection is a "different" that was given as an edit.
UPDATE entries SET kind = 'different', origin = 0 WHERE kind = 'exclude';
UPDATE entries SET kind = 'drag' WHERE kind = 'order' AND others = '[]' AND text GLOB '[0-9]* [0-9]*';
-- Dates and order are of photos, whatever becomes of the faces through which they were asked.
UPDATE entries SET photos = (SELECT json_group_array(photo) FROM json_each(entries.faces) JOIN faces ON faces.id = value)
    WHERE kind = 'taken' AND photos = '[]';
UPDATE entries SET photos = json_array(
        coalesce((SELECT photo FROM faces WHERE faces.id = json_extract(entries.faces, '$[0]')), 0),
        coalesce((SELECT photo FROM faces WHERE faces.id = json_extract(entries.others, '$[0]')), 0))
    WHERE kind IN ('newer', 'tie', 'order')
)";

constexpr auto kFrom3To4 = R"(
ALTER TABLE faces ADD sharpness REAL;
CREATE TABLE tree (id INTEGER PRIMARY KEY, file_name TEXT, people BLOB, former_people BLOB, file BLOB);
CREATE TABLE letters (
    code TEXT PRIMARY KEY, recipient TEXT NOT NULL, written INTEGER, to_name TEXT NOT NULL, to_date TEXT NOT NULL);
ALTER TABLE photos ADD doubtful_prints TEXT;
CREATE TABLE earlier_prints (
    step INTEGER NOT NULL REFERENCES steps, photo INTEGER NOT NULL, hash BLOB, kept BLOB,
    PRIMARY KEY (step, photo));
-- Names, keywords and places are read too. The demo's files have none.
ALTER TABLE photos ADD place TEXT;
ALTER TABLE photos ADD person_tags TEXT;
ALTER TABLE photos ADD keywords TEXT;
ALTER TABLE photos ADD is_paper INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD back_of INTEGER;
-- A film scan's infrared channel was taken for transparency.
ALTER TABLE photos ADD may_be_misread INTEGER NOT NULL DEFAULT 0;
UPDATE photos SET may_be_misread = 1 WHERE last_path LIKE '%.tif' OR last_path LIKE '%.tiff';
UPDATE files SET read_again = 1 WHERE (SELECT detector FROM photos WHERE id = photo) IS NOT 'drawing'
)";

/// The first leads from format 1 to 2. A released script never changes.
constexpr std::array<const char*, kFormatVersion - 1> kMigrations{kFrom1To2, kFrom2To3, kFrom3To4};

void runScript(Database& database, const QString& script) {
    for (const QString& statement : script.split(';')) database.run(statement);
}

}  // namespace

int formatOf(Database& database) {
    const bool ours = database.scalar("PRAGMA application_id").toInt() == kApplicationId;
    return ours ? std::max(0, database.scalar("PRAGMA user_version").toInt()) : 0;
}

bool isBlank(Database& database) {
    return database.scalar("SELECT count(*) FROM sqlite_master").toInt() == 0 &&
           database.scalar("PRAGMA application_id").toInt() == 0 &&
           database.scalar("PRAGMA user_version").toInt() == 0;
}

void createTables(Database& database) {
    runScript(database, kTables);
    database.run(QString("PRAGMA application_id = %1").arg(kApplicationId));
    database.run(QString("PRAGMA user_version = %1").arg(kFormatVersion));
}

void migrateTables(Database& database) {
    for (int format = formatOf(database); format < kFormatVersion; ++format)
        runScript(database, kMigrations.at(format - 1));
    database.run(QString("PRAGMA user_version = %1").arg(kFormatVersion));
}

}  // namespace likeness::library
