-- Changes each time that a server first opens a backup.
ALTER TABLE server ADD COLUMN generation INTEGER NOT NULL DEFAULT 0;

-- When the checkpoint was written. Version 1 did not say, so its tables count as used now.
ALTER TABLE checkpoints ADD COLUMN used_ms INTEGER NOT NULL DEFAULT 0;
UPDATE checkpoints SET used_ms = unixepoch() * 1000;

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

-- Holds a row only while the server tries whether it can write again.
CREATE TABLE probe (
    filler BLOB NOT NULL
) STRICT;
