-- Discussions.

CREATE TABLE discussions (
    id   INTEGER PRIMARY KEY REFERENCES runs,
    body TEXT NOT NULL -- json
) STRICT;
