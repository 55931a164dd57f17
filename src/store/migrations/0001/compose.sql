-- Drafts and reviews.

CREATE TABLE relays (
    id    INTEGER PRIMARY KEY REFERENCES runs,
    path  TEXT NOT NULL,
    baton TEXT NOT NULL -- json: the brief, each loop's draft and marks, and who holds it
) STRICT;
CREATE INDEX relays_by_path ON relays (path);

CREATE TABLE reviews (
    -- In the order that they ended, which is not that of their runs if one was resumed.
    id        INTEGER PRIMARY KEY,
    run       INTEGER NOT NULL UNIQUE REFERENCES runs,
    path      TEXT NOT NULL,
    escalated INTEGER NOT NULL,
    body      TEXT NOT NULL -- json: the findings and the analysis
) STRICT;
CREATE INDEX reviews_by_path ON reviews (path);
