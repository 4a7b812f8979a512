CREATE TABLE server (
    secret BLOB NOT NULL
) STRICT;

-- A table's state as of `seq`. It is apart from `codes`, which changes far less often.
CREATE TABLE checkpoints (
    table_id TEXT PRIMARY KEY,
    seq      INTEGER NOT NULL,
    state    TEXT NOT NULL
) STRICT;

-- What happened since, for all tables in one run. It has no index, so that a commit only appends.
-- A row at or below its table's checkpoint is dead, and is deleted some time later.
CREATE TABLE journal (
    id       INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL,
    seq      INTEGER NOT NULL,
    lines    TEXT NOT NULL
) STRICT;

CREATE TABLE codes (
    table_id TEXT PRIMARY KEY,
    hash     BLOB NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX codes_by_hash ON codes (hash);

CREATE TABLE listings (
    table_id TEXT PRIMARY KEY,
    until_ms INTEGER,
    listing  TEXT NOT NULL
) STRICT;
CREATE INDEX listings_by_end ON listings (until_ms);

CREATE TABLE rounds (
    table_id TEXT NOT NULL,
    round    INTEGER NOT NULL,
    time_ms  INTEGER NOT NULL,
    record   BLOB NOT NULL,
    UNIQUE (table_id, round)
) STRICT;
