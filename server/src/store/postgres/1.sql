CREATE SCHEMA IF NOT EXISTS blackjack;

CREATE TABLE store (
    version integer NOT NULL,
    secret  bytea NOT NULL
);

-- One row for each running server. A lease ends when its row is deleted, which any server may do
-- once it has expired. The row's lock decides between that and a late renewal.
CREATE TABLE leases (
    server  bigint PRIMARY KEY,
    -- Whether the server has no NATS, and so cannot share the store.
    alone   boolean NOT NULL,
    expires timestamptz NOT NULL
);

CREATE TABLE tables (
    id        text PRIMARY KEY,
    holder    bigint REFERENCES leases ON DELETE SET NULL,
    -- Rises each time that the table is loaded. Every write names the one that it loaded.
    epoch     bigint NOT NULL,
    -- The checkpoint.
    state     text NOT NULL,
    code_hash bytea,
    listing   text,
    until_ms  bigint
) WITH (fillfactor = 70);
CREATE INDEX ON tables (holder);
CREATE INDEX ON tables (code_hash);
CREATE INDEX ON tables (until_ms) WHERE listing IS NOT NULL;

-- What happened since each table's checkpoint.
CREATE TABLE journal (
    table_id text,
    seq      bigint,
    lines    text NOT NULL,
    PRIMARY KEY (table_id, seq)
);

CREATE TABLE rounds (
    table_id text,
    round    bigint,
    time_ms  bigint NOT NULL,
    record   bytea NOT NULL,
    PRIMARY KEY (table_id, round)
);
