-- The desk.

CREATE TABLE nodes (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    title      TEXT NOT NULL,
    context    TEXT NOT NULL,
    status     TEXT NOT NULL,
    parent     INTEGER,
    position   INTEGER NOT NULL,
    due        TEXT,
    groups     TEXT NOT NULL, -- json
    relations  TEXT NOT NULL, -- json
    created_at TEXT NOT NULL,
    created_by TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    updated_by TEXT NOT NULL
) STRICT;

CREATE TABLE changes (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    who    TEXT NOT NULL,
    label  TEXT NOT NULL,
    steps  TEXT NOT NULL, -- json: each node before and after
    undone INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX changes_by_who ON changes (who, undone);

CREATE TABLE proposals (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    run         INTEGER NOT NULL REFERENCES runs,
    fingerprint TEXT NOT NULL, -- a digest of the proposal and of its nodes as the Organizer saw them
    body        TEXT NOT NULL, -- json
    state       TEXT NOT NULL,
    change      INTEGER        -- the one that applied it
) STRICT;
CREATE INDEX proposals_by_fingerprint ON proposals (fingerprint);

CREATE TABLE overviews (
    run      INTEGER PRIMARY KEY REFERENCES runs,
    model    TEXT NOT NULL,
    summary  TEXT NOT NULL,
    warnings TEXT NOT NULL -- json
) STRICT;

CREATE TABLE advice (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    node     INTEGER NOT NULL,
    run      INTEGER NOT NULL UNIQUE REFERENCES runs,
    at       TEXT NOT NULL,
    body     TEXT NOT NULL -- json
) STRICT;
CREATE INDEX advice_by_node ON advice (node);
