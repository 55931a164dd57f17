-- Images that are sources, and what an interview has asked about a record.

CREATE TABLE images (
    digest TEXT PRIMARY KEY,
    bytes  BLOB NOT NULL -- without its metadata
) STRICT;

ALTER TABLE subject_sources ADD COLUMN image TEXT; -- its digest

CREATE TABLE interview_answers (
    subject TEXT NOT NULL, -- a record's key
    topic   TEXT NOT NULL,
    PRIMARY KEY (subject, topic)
) STRICT;
