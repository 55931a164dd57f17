-- Records by key, so that what is stored about one stays with it when its file moves.

-- A key is the path at which the record was first seen, with a number if an earlier record had that key.
CREATE TABLE records (
    key   TEXT PRIMARY KEY,
    path  TEXT NOT NULL, -- where it is now
    chain TEXT           -- the record id of its receipts, once it is sealed
) STRICT;

-- A record keeps its earlier paths until another takes them, since a branch may still have it there.
CREATE TABLE record_paths (
    path TEXT PRIMARY KEY,
    key  TEXT NOT NULL
) STRICT;
CREATE INDEX record_paths_by_key ON record_paths (key);

-- These two were renamed with their record, and the run was not.
UPDATE runs SET subject = relays.path FROM relays WHERE relays.id = runs.id;
UPDATE runs SET subject = reviews.path FROM reviews WHERE reviews.run = runs.id;
-- A discussion named its record only in its plan.
UPDATE runs SET subject = coalesce(request ->> '$.subject.record', '')
    WHERE kind = 'discuss' AND subject = '' AND json_valid(request);

-- Each path so far becomes a key. The topics that were hashed from paths are therefore still right.
INSERT INTO records (key, path)
    SELECT path, path FROM (
        SELECT path FROM origins UNION SELECT path FROM unsent_bases UNION SELECT path FROM disobeyed
        UNION SELECT subject FROM runs
        UNION SELECT scope FROM overrides WHERE scope LIKE '%.md'
        UNION SELECT data ->> 'subject' FROM events WHERE kind = 'formation.approved' AND json_valid(data)
    ) WHERE path LIKE '%.%';
INSERT INTO record_paths SELECT path, key FROM records;

ALTER TABLE origins RENAME COLUMN path TO record;
ALTER TABLE unsent_bases RENAME COLUMN path TO record;
ALTER TABLE disobeyed RENAME COLUMN path TO record;
ALTER TABLE relays RENAME COLUMN path TO record;
ALTER TABLE reviews RENAME COLUMN path TO record;
DROP INDEX relays_by_path;
DROP INDEX reviews_by_path;
CREATE INDEX relays_by_record ON relays (record);
CREATE INDEX reviews_by_record ON reviews (record);
