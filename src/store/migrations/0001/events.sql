-- Times are RFC 3339 in UTC. Columns marked "json" hold JSON text.

CREATE TABLE events (
    id      INTEGER PRIMARY KEY,
    parent  INTEGER REFERENCES events,
    at      TEXT NOT NULL,
    who     TEXT NOT NULL,
    front   TEXT NOT NULL,
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    data    TEXT NOT NULL, -- json
    hash    TEXT NOT NULL
) STRICT;
CREATE INDEX events_by_subject ON events (subject);
CREATE TRIGGER events_stay BEFORE UPDATE ON events BEGIN SELECT raise(ABORT, 'the event log is append-only'); END;
CREATE TRIGGER events_keep BEFORE DELETE ON events BEGIN SELECT raise(ABORT, 'the event log is append-only'); END;
