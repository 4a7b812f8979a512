//! The suite of every store, and what only a shared one has to pass.

#[path = "../../../../tests/cluster/postgres.rs"]
mod throwaway;

use futures::future::join_all;

use self::throwaway::Postgres;
use super::{Claim, Holder, PostgresStore, SharingMode, writes};
use crate::store::{
    Commit, Listed, Store, StoreError, StoreLocation, Summary,
    tests::{behaves_as_a_lasting_store, checkpoint, code, entry, first, id, record, saved},
};

async fn open(postgres: &Postgres) -> Result<PostgresStore, StoreError> {
    PostgresStore::open(&postgres.url().parse().unwrap(), SharingMode::Cluster).await
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_behaves_as_a_lasting_store() {
    let postgres = Postgres::start();
    behaves_as_a_lasting_store(&StoreLocation::from_url(&postgres.url()).unwrap()).await;
    postgres.sql("UPDATE blackjack.store SET version = 99");
    assert_eq!(open(&postgres).await.unwrap_err(), StoreError::Newer { found: 99, known: 2 });
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn one_of_many_servers_gets_each_table() {
    let postgres = Postgres::start();
    let stores = join_all((0..4).map(async |_| open(&postgres).await.unwrap())).await;
    assert!(stores.iter().all(|store| store.secret() == stores[0].secret()));
    let table = id("a");
    let created = join_all(stores.iter().map(|store| store.create(first("a", "")))).await;
    assert_eq!(created.iter().filter(|created| **created == Ok(true)).count(), 1);
    for epoch in 2..30 {
        join_all(stores.iter().map(|store| store.release(&table))).await;
        let claims = join_all(stores.iter().map(async |it| it.claim(&table).await.unwrap())).await;
        let winner = claims.iter().position(|claim| matches!(claim, Claim::Taken { .. })).unwrap();
        let elsewhere = Claim::Elsewhere(Holder { server: stores[winner].server(), epoch });
        assert_eq!(claims.iter().filter(|claim| **claim == elsewhere).count(), 3, "{claims:?}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_database_refuses_every_write_of_an_earlier_epoch_or_holder() {
    let postgres = Postgres::start();
    let (old, new) = (open(&postgres).await.unwrap(), open(&postgres).await.unwrap());
    let summary = Some(Summary { code: code("stale"), listed: None });
    let rounds = vec![record("a", 1, 1)];
    let late =
        [entry("a", 9, "stale\n"), Commit { summary, rounds, ..checkpoint("a", 9, "stale") }];
    // As statements that were already on their way, past any check in the server.
    let arrive_late = async |epoch| {
        for commit in &late {
            assert_eq!(writes::commit(&old.pool, old.server(), epoch, commit).await, Ok(false));
        }
    };
    old.create(first("a", "start")).await.unwrap();
    old.load(&id("a")).await.unwrap();
    old.commit(entry("a", 1, "1\n")).await.unwrap();
    arrive_late(1).await;
    assert_eq!(new.load(&id("a")).await, Err(StoreError::InUse));

    postgres.sql(&format!("DELETE FROM blackjack.leases WHERE server = {}", old.server()));
    arrive_late(2).await;
    assert_eq!(new.load(&id("a")).await, Ok(saved("start", "1\n")));
    old.loss(&id("a")).await;
    assert!(old.check_hold(&id("a")).is_err());
    old.release(&id("a")).await;
    new.commit(entry("a", 2, "2\n")).await.unwrap();
    assert_eq!(new.find(code("stale")).await, Ok(None));
    assert_eq!(postgres.sql("SELECT count(*) FROM blackjack.rounds"), "0");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_table_whose_server_died_leaves_the_list_in_time() {
    let postgres = Postgres::start();
    let store = open(&postgres).await.unwrap();
    let (table, settings) = (id("a"), Default::default());
    let listing = blackjack_protocol::Listing {
        table,
        seated: 1,
        people: 1,
        queued: 0,
        in_match: false,
        settings,
    };
    let listed = Some(Listed { listing, until_ms: None });
    let summary = Some(Summary { code: code("a"), listed });
    store.create(Commit { summary, ..first("a", "") }).await.unwrap();
    assert_eq!(store.listings().await.unwrap()[0].until_ms, None);
    drop(store);
    let next = open(&postgres).await.unwrap();
    assert!(!next.came_late && next.listings().await.unwrap()[0].until_ms.is_some());
}
