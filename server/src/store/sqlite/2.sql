-- Changes each time that a server first opens a backup.
ALTER TABLE server ADD COLUMN generation INTEGER NOT NULL DEFAULT 0;

-- When each table was last in use, or null while it is. Version 1 did not say, so that is now.
CREATE TABLE uses (
    table_id TEXT PRIMARY KEY,
    ended_ms INTEGER
) STRICT;
CREATE INDEX uses_going_on ON uses (table_id) WHERE ended_ms IS NULL;
INSERT INTO uses SELECT table_id, NULL FROM checkpoints;

CREATE TABLE results (
    table_id TEXT NOT NULL,
    evening  INTEGER NOT NULL,
    result   TEXT NOT NULL,
    UNIQUE (table_id, evening)
) STRICT;

CREATE TABLE bans (
    player   TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    -- A keyed hash.
    address  BLOB NOT NULL,
    -- A JSON array of the players who may still come from that address.
    spared   TEXT NOT NULL,
    until_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX bans_by_address ON bans (address);
