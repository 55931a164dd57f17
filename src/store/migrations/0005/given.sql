-- What the models of a run were given from the repository. What they wrote is synced once all of it is pushed.
CREATE TABLE run_sources (
    run  INTEGER NOT NULL,
    path TEXT NOT NULL,
    part TEXT NOT NULL, -- json: its name, its title, some of its lines, or the subject of a commit
    UNIQUE (run, path, part)
) STRICT;

-- The files that a run no longer waits for, because a person chose to send it all the same.
CREATE TABLE sync_released (
    run  INTEGER NOT NULL,
    path TEXT NOT NULL,
    PRIMARY KEY (run, path)
) STRICT;
