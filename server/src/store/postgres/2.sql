-- A table that is in a publication can be updated only if it has a key.
ALTER TABLE store
    ADD COLUMN only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- Changes each time that a server first opens a restored dump.
    ADD COLUMN generation bigint NOT NULL DEFAULT 0,
    -- Which installation and table this row was last seen in. A restored dump is in another.
    ADD COLUMN home text;

-- Servers of version 1 leave `version` out, so that one which was cut off cannot come back.
DELETE FROM leases;
ALTER TABLE leases
    ADD COLUMN version integer NOT NULL,
    -- A server that must be alone takes the whole number line, and any other one point of it.
    ADD CONSTRAINT one_if_alone EXCLUDE USING gist (
        (CASE WHEN alone THEN numrange(NULL, NULL) ELSE numrange(server, server, '[]') END) WITH &&
    );

-- When the table was last loaded, saved or let go. Version 1 did not say, so that is now.
ALTER TABLE tables ADD COLUMN used timestamptz NOT NULL DEFAULT now();

CREATE TABLE results (
    table_id text,
    evening  bigint,
    result   text NOT NULL,
    PRIMARY KEY (table_id, evening)
);

CREATE TABLE bans (
    player   text PRIMARY KEY,
    name     text NOT NULL,
    -- A keyed hash.
    address  bytea NOT NULL,
    -- A JSON array of the players who may still come from that address.
    spared   text NOT NULL,
    until_ms bigint NOT NULL
);
CREATE INDEX ON bans (address);
