-- Discussions. The plan, with its context files, is the run's request.

CREATE TABLE discussions (
    id   INTEGER PRIMARY KEY REFERENCES runs,
    body TEXT NOT NULL -- json: the rounds, turns and findings so far
) STRICT;
