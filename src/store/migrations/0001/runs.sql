-- Model runs.

CREATE TABLE runs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    title      TEXT NOT NULL,
    model      TEXT NOT NULL,
    request    TEXT NOT NULL, -- json: all that is needed to resume
    state      TEXT NOT NULL,
    reason     TEXT,
    stop       TEXT,          -- the state that another process asked for
    who        TEXT NOT NULL,
    started_at TEXT NOT NULL,
    ended_at   TEXT
) STRICT;

CREATE TABLE calls (
    id            INTEGER PRIMARY KEY,
    run           INTEGER NOT NULL REFERENCES runs,
    step          TEXT NOT NULL,
    attempt       INTEGER NOT NULL,
    model         TEXT NOT NULL,
    who           TEXT NOT NULL,
    prompt        TEXT NOT NULL, -- json
    answer        TEXT NOT NULL,
    outcome       TEXT NOT NULL,
    problems      TEXT NOT NULL, -- json
    input_tokens  INTEGER,
    output_tokens INTEGER,
    cost          REAL,
    started_at    TEXT NOT NULL,
    millis        INTEGER NOT NULL
) STRICT;
CREATE INDEX calls_by_run ON calls (run, step);
