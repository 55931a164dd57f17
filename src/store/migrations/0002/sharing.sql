-- What one checkout must know of another's work before git has carried it over.

CREATE TABLE numbers (
    root    TEXT NOT NULL,
    series  TEXT NOT NULL, -- the ADR folder and the prefix of its file names
    highest INTEGER NOT NULL,
    PRIMARY KEY (root, series)
) STRICT;

CREATE TABLE verdicts (
    publication INTEGER NOT NULL, -- still in "publications" until it is known to have landed
    clone       TEXT NOT NULL,
    path        TEXT NOT NULL,
    previous    TEXT,             -- the receipt that it follows
    status      TEXT NOT NULL,
    who         TEXT NOT NULL,
    at          TEXT NOT NULL
) STRICT;
CREATE INDEX verdicts_by_path ON verdicts (path);
