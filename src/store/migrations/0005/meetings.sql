-- Meetings. Nothing here is synced, committed or published.

CREATE TABLE meetings (
    id         TEXT PRIMARY KEY, -- a hash of its words
    title      TEXT NOT NULL,
    transcript TEXT NOT NULL,    -- json
    saved_at   TEXT NOT NULL
) STRICT;

CREATE TABLE meeting_items (
    meeting TEXT NOT NULL,
    item    TEXT NOT NULL, -- the words of its quotation
    subject TEXT NOT NULL, -- the node's id or the record's key that it was kept as
    PRIMARY KEY (meeting, item)
) STRICT;
