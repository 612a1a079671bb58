-- A library in format 1 with every kind of entry. Every release must open it: never change this file.
PRAGMA application_id = 1279871813;
PRAGMA user_version = 1;
CREATE TABLE settings (key TEXT PRIMARY KEY, value);
CREATE TABLE photos (
    id INTEGER PRIMARY KEY AUTOINCREMENT, hash BLOB UNIQUE, last_path TEXT, bytes INTEGER,
    width INTEGER, height INTEGER, orientation INTEGER, look INTEGER, taken INTEGER, camera TEXT,
    detector TEXT, describer TEXT);
CREATE TABLE files (
    path TEXT PRIMARY KEY, bytes INTEGER, modified INTEGER, sidecars INTEGER,
    photo INTEGER REFERENCES photos ON DELETE CASCADE, problem TEXT,
    present INTEGER NOT NULL DEFAULT 1, companion INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
CREATE INDEX files_by_photo ON files (photo);
CREATE TABLE faces (
    id INTEGER PRIMARY KEY AUTOINCREMENT, photo INTEGER NOT NULL REFERENCES photos,
    x INTEGER, y INTEGER, width INTEGER, height INTEGER, score REAL, turns INTEGER,
    drawn_in INTEGER REFERENCES steps);
CREATE INDEX faces_by_photo ON faces (photo);
CREATE INDEX faces_drawn ON faces (drawn_in) WHERE drawn_in IS NOT NULL;
CREATE TABLE embeddings (face INTEGER PRIMARY KEY REFERENCES faces ON DELETE CASCADE, describer TEXT, vector BLOB);
CREATE TABLE thumbnails (face INTEGER PRIMARY KEY REFERENCES faces ON DELETE CASCADE, jpeg BLOB);
CREATE TABLE tags (face INTEGER PRIMARY KEY REFERENCES faces, name TEXT NOT NULL);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, label TEXT, author TEXT, made INTEGER,
    state TEXT NOT NULL DEFAULT 'done', withdraws INTEGER REFERENCES entries);
CREATE INDEX steps_by_state ON steps (state);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, step INTEGER NOT NULL REFERENCES steps, kind TEXT NOT NULL,
    faces TEXT NOT NULL, others TEXT NOT NULL, text TEXT, asked INTEGER NOT NULL);
INSERT INTO settings VALUES ('describer', 'hog'), ('models', 0), ('trusted', 0), ('revision', 1);
INSERT INTO photos VALUES
    (1, x'01', '1.jpg', 100, 640, 480, 1, 0, 946684800, '', 'haar', 'hog'),
    (2, x'02', '2.jpg', 100, 640, 480, 1, 0, NULL, '', 'haar', 'hog'),
    (3, x'03', '3.jpg', 100, 640, 480, 1, 0, NULL, '', 'haar', 'hog'),
    (4, x'04', '4.jpg', 100, 640, 480, 1, 0, NULL, '', 'haar', 'hog'),
    (5, x'05', '5.jpg', 100, 640, 480, 1, 0, NULL, '', 'haar', 'hog'),
    (6, x'06', '6.jpg', 100, 640, 480, 1, 0, NULL, '', 'haar', 'hog'),
    (7, x'07', '7.jpg', 100, 640, 480, 1, 0, NULL, '', 'haar', 'hog'),
    (8, x'08', '8.jpg', 100, 640, 480, 1, 0, NULL, '', 'haar', 'hog'),
    (9, x'09', '9.jpg', 100, 640, 480, 1, 0, NULL, '', 'haar', 'hog'),
    (10, x'0a', '10.jpg', 100, 640, 480, 1, 0, NULL, '', 'haar', 'hog'),
    (11, x'0b', '11.jpg', 100, 640, 480, 1, 0, NULL, '', 'haar', 'hog'),
    (12, x'0c', '12.jpg', 100, 640, 480, 1, 0, NULL, '', 'haar', 'hog');
INSERT INTO files SELECT last_path, bytes, 0, 0, id, NULL, id != 8, 0 FROM photos;
INSERT INTO files VALUES ('empty.jpg', 0, 0, 0, NULL, 'The file is empty.', 1, 0);
INSERT INTO faces SELECT id, id, 200, 100, 180, 220, 0.9, 0, NULL FROM photos;
INSERT INTO embeddings SELECT id, 'hog', x'0000803f00000040' FROM faces;
INSERT INTO tags VALUES (7, 'Cy'), (8, 'Cy'), (12, 'Cy');
INSERT INTO steps VALUES
    (1, 'Edit', 'user', 1798675200, 'done', NULL),
    (2, 'Edit', 'user', 1798675200, 'done', NULL),
    (3, 'Edit', 'user', 1798675200, 'done', NULL),
    (4, 'Edit', 'user', 1798675200, 'done', NULL),
    (5, 'Edit', 'user', 1798675200, 'done', NULL),
    (6, 'Edit', 'user', 1798675200, 'done', NULL),
    (7, 'Edit', 'user', 1798675200, 'done', NULL),
    (8, 'Edit', 'user', 1798675200, 'done', NULL),
    (9, 'Edit', 'user', 1798675200, 'done', NULL),
    (10, 'Edit', 'user', 1798675200, 'done', NULL),
    (11, 'Edit', 'user', 1798675200, 'done', NULL),
    (12, 'Edit', 'user', 1798675200, 'done', NULL),
    (13, 'Edit', 'user', 1798675200, 'done', NULL),
    (14, 'Edit', 'user', 1798675200, 'done', NULL),
    (15, 'Edit', 'user', 1798675200, 'done', NULL),
    (16, 'Withdraw an answer', 'user', 1798675200, 'done', 15),
    (17, 'Name', 'user', 1798675200, 'undone', NULL);
INSERT INTO entries VALUES
    (1, 1, 'same', '[1]', '[2]', '', 1),
    (2, 2, 'different', '[1]', '[5]', '', 1),
    (3, 3, 'unsure', '[5]', '[9]', '', 1),
    (4, 4, 'join', '[1,2]', '[3,4,6]', '', 0),
    (5, 5, 'name', '[1,2,3,4,6]', '[]', 'Åsa', 0),
    (6, 6, 'split', '[6]', '[1,2,3,4]', '', 0),
    (7, 7, 'move', '[4]', '[5]', '', 0),
    (8, 8, 'exclude', '[9]', '[1,2,3]', '', 0),
    (9, 9, 'newer', '[1]', '[2]', '', 1),
    (10, 10, 'order', '[2]', '[3]', '', 0),
    (11, 11, 'tie', '[4]', '[5]', '', 1),
    (12, 12, 'ignore', '[10,11]', '[]', '', 0),
    (13, 13, 'restore', '[11]', '[]', '', 0),
    (14, 14, 'tag', '[12]', '[]', '', 0),
    (15, 15, 'same', '[9]', '[11]', '', 1),
    (16, 17, 'name', '[5,4]', '[]', 'Bo', 0)
