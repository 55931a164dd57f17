-- Decisions. The receipts in git are the truth; these rows help on this machine.

CREATE TABLE publications (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    root TEXT NOT NULL,
    plan TEXT NOT NULL -- json: how to finish it, and how to undo it
) STRICT;

CREATE TABLE sealed_texts (
    seal TEXT PRIMARY KEY,
    text TEXT NOT NULL
) STRICT;

CREATE TABLE deliveries (
    receipt TEXT PRIMARY KEY,
    root    TEXT NOT NULL,
    path    TEXT NOT NULL,
    problem TEXT NOT NULL
) STRICT;

CREATE TABLE unsent_bases (
    who   TEXT NOT NULL,
    path  TEXT NOT NULL,
    basis TEXT NOT NULL,
    PRIMARY KEY (who, path)
) STRICT;

CREATE TABLE origins (
    path   TEXT PRIMARY KEY,
    origin TEXT NOT NULL -- json: the node, advice and discussion that a record came from
) STRICT;
