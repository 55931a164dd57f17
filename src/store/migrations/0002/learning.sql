-- Episodes and formations. A "topic" is a hash of what a run was about: a node, a record or a sentence.

-- One row for each finished run. It is derived from the run and its events, and can be derived again.
CREATE TABLE episodes (
    event         INTEGER PRIMARY KEY, -- the last event that it takes account of
    run           INTEGER NOT NULL UNIQUE REFERENCES runs,
    kind          TEXT NOT NULL,
    topic         INTEGER NOT NULL,
    complexity    INTEGER NOT NULL,
    risk          INTEGER NOT NULL,
    urgency       INTEGER NOT NULL,
    template      TEXT,
    sop_version   INTEGER,
    override      INTEGER,
    rerun_of      INTEGER,
    outcome       TEXT NOT NULL,
    first_verdict TEXT,
    ended_at      INTEGER NOT NULL, -- milliseconds since 1970, because every row is read at once
    millis        INTEGER NOT NULL,
    tokens        INTEGER,
    warnings      INTEGER NOT NULL,
    interventions INTEGER NOT NULL,
    colonies      TEXT NOT NULL,    -- a name on each line
    failure       TEXT              -- json: its class, cause and reason
) STRICT;

-- What a run was about to be started with. It belongs to this login's next run of that kind and topic.
CREATE TABLE formations (
    id        INTEGER PRIMARY KEY,
    topic     INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    who       TEXT NOT NULL,
    after_run INTEGER NOT NULL,
    body      TEXT NOT NULL -- json
) STRICT;
CREATE INDEX formations_by_topic ON formations (topic, after_run);

-- The ratings that a person approved. Later runs on the topic start from them.
CREATE TABLE ratings (
    topic    INTEGER PRIMARY KEY,
    rating   TEXT NOT NULL,   -- json
    recovery INTEGER NOT NULL -- asked for, and not yet used
) STRICT;

CREATE TABLE overrides (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    template TEXT NOT NULL,
    reason   TEXT NOT NULL,
    scope    TEXT NOT NULL,
    reviewer TEXT NOT NULL,
    expiry   TEXT NOT NULL,
    who      TEXT NOT NULL,
    at       TEXT NOT NULL,
    ended_at TEXT
) STRICT;
