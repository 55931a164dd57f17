-- Trials.

CREATE TABLE trials (
    id   INTEGER PRIMARY KEY REFERENCES runs,
    body TEXT NOT NULL -- json: the candidates, their attempts and the evidence
) STRICT;

-- Diffs and the output of commands. They are large, and read one candidate at a time.
CREATE TABLE trial_logs (
    id        INTEGER PRIMARY KEY,
    run       INTEGER NOT NULL REFERENCES runs,
    candidate TEXT NOT NULL,
    attempt   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    text      TEXT NOT NULL,
    UNIQUE (run, candidate, attempt, name)
) STRICT;

-- What a person has asked of a colony, until the process that has the trial takes it up.
CREATE TABLE trial_orders (
    run       INTEGER NOT NULL REFERENCES runs,
    candidate TEXT NOT NULL,
    colony    TEXT NOT NULL,
    action    TEXT NOT NULL,
    PRIMARY KEY (run, candidate, colony)
) STRICT;

-- The accepted records whose Confirmation command failed when it was last run.
CREATE TABLE disobeyed (
    path    TEXT PRIMARY KEY,
    problem TEXT NOT NULL
) STRICT;
