-- The library of format_2.sql in format 3. Every release must open it: never change this file.
PRAGMA application_id = 1279871813;
PRAGMA user_version = 3;
CREATE TABLE settings (key TEXT PRIMARY KEY, value);
INSERT INTO settings VALUES ('ids', '0123456789abcdef0123456789abcdef');
CREATE TABLE folders (path TEXT PRIMARY KEY, left_out INTEGER NOT NULL);
CREATE TABLE photos (
    id INTEGER PRIMARY KEY AUTOINCREMENT, hash BLOB UNIQUE, last_path TEXT, bytes INTEGER,
    width INTEGER, height INTEGER, orientation INTEGER, picture_hash INTEGER, taken INTEGER, camera TEXT,
    detector TEXT, describer TEXT, has_ages INTEGER NOT NULL DEFAULT 0,
    taken_until INTEGER, scanned TEXT, caption TEXT, left_out INTEGER NOT NULL DEFAULT 0,
    layout TEXT, part_of INTEGER REFERENCES photos, page INTEGER NOT NULL DEFAULT 0, outline TEXT);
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
    drawn_in INTEGER REFERENCES steps, age REAL, first_box TEXT);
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
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, label TEXT, made INTEGER,
    state TEXT NOT NULL DEFAULT 'done');
CREATE INDEX steps_by_state ON steps (state);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, step INTEGER NOT NULL REFERENCES steps, kind TEXT NOT NULL,
    faces TEXT NOT NULL, others TEXT NOT NULL, text TEXT, origin INTEGER NOT NULL,
    photos TEXT NOT NULL DEFAULT '[]', identity TEXT, answerer TEXT, other_identity TEXT, surprise REAL);
CREATE TABLE withdrawals (
    step INTEGER NOT NULL REFERENCES steps, entry INTEGER REFERENCES entries, face INTEGER, name TEXT);
INSERT INTO settings VALUES ('describer', 'hog'), ('models', 0), ('trusted', 0), ('revision', 1);
INSERT INTO photos (id, hash, last_path, bytes, width, height, orientation, picture_hash, camera, detector, describer)
    SELECT value, CAST(value AS BLOB), value || '.jpg', 100, 640, 480, 1, 0, '', 'haar', 'hog'
    FROM json_each('[1,2,3,4,5,6,7,8]');
INSERT INTO files (path, bytes, modified, sidecars, photo) SELECT last_path, bytes, 0, 0, id FROM photos;
INSERT INTO faces (id, photo, x, y, width, height, score, turns) SELECT 10 + id, id, 200, 100, 180, 220, 0.9, 0 FROM photos;
INSERT INTO embeddings SELECT id, 'hog', x'0000803f00000040' FROM faces;
INSERT INTO tags VALUES (17, '7.jpg', 'Cy', NULL), (18, '8.jpg', 'Di', NULL);
INSERT INTO steps (id, label, made, state)
    SELECT value, 'Edit', 1798675200, CASE WHEN value IN (2, 5, 13, 14) THEN 'remote' ELSE 'done' END
    FROM json_each('[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18]');
INSERT INTO entries (id, step, kind, faces, others, text, origin, photos, identity, answerer) VALUES
    (1, 1, 'recognised', '[11]', '[]', 'Ada', 1, '[]', 'ada', ''),
    (2, 2, 'recognised', '[12]', '[]', 'Ada', 1, '[]', 'ada', 'Gran'),
    (3, 3, 'move', '[13,14]', '[11,12]', '', 0, '[]', '', ''),
    (4, 4, 'born', '[11]', '[]', '1950-06-10', 1, '[]', '', ''),
    (5, 5, 'taken', '[11]', '[]', 'about 1955', 1, '[1]', '', 'Gran'),
    (6, 6, 'taken', '[]', '[]', '1960s', 0, '[2]', '', ''),
    (7, 7, 'died', '[12]', '[]', '2020', 0, '[]', '', ''),
    (8, 8, 'aged', '[13]', '[]', '30', 0, '[]', '', ''),
    (9, 9, 'drag', '[11,12,13,14]', '[]', '0 3', 0, '[]', '', ''),
    (10, 9, 'order', '[14]', '[13]', '', 0, '[4,3]', '', ''),
    (11, 10, 'caption', '[]', '[]', 'At the lake', 0, '[1,5]', '', ''),
    (12, 11, 'cover', '[12]', '[]', '', 0, '[]', '', ''),
    (13, 12, 'unrecognised', '[15]', '[]', '', 1, '[]', '', ''),
    (14, 13, 'same', '[15]', '[16]', '', 1, '[]', '', 'Eli'),
    (15, 14, 'taken', '[16]', '[]', '1999', 1, '[6]', '', 'Eli'),
    (18, 17, 'taken', '[]', '[]', 'unknown', 0, '[7]', '', ''),
    (19, 18, 'newer', '[13]', '[12]', '', 1, '[3,2]', '', '');
INSERT INTO withdrawals VALUES
    (15, 14, NULL, NULL),
    (15, 15, NULL, NULL),
    (16, NULL, 18, 'Di')
