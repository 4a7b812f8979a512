//! PostgreSQL and NATS as their administrators really set them up.

use std::{
    fs,
    net::TcpListener,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use crate::{
    flags::complaint,
    fleet::{all_hear, finish_round, printed},
    nats::Nats,
    postgres::{PASSWORD, Postgres},
    support::{PATIENCE, Server, blackjack},
};

async fn plays_on(url: &str) -> Server {
    let server = Server::stored(&["--store", url]);
    finish_round(&mut [server.player("pobi").await]).await;
    server
}

async fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "never: {what}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_schema_that_an_administrator_made_and_publishes_is_used() {
    let postgres = Postgres::start();
    postgres.sql("ALTER DATABASE cards OWNER TO admin; CREATE PUBLICATION copy FOR ALL TABLES");
    for (advice, then) in [
        ("CREATE SCHEMA blackjack AUTHORIZATION", "CREATE SCHEMA blackjack"),
        ("GRANT USAGE, CREATE", "GRANT USAGE, CREATE ON SCHEMA blackjack TO dealer"),
    ] {
        let said = complaint(1, &["serve", "--store", &postgres.url()]);
        assert!(said.contains(advice), "{said}");
        postgres.sql(then);
    }
    let server = plays_on(&postgres.url()).await;
    printed(&server, &["prune", "--older-than", "0", "--tables", "--store", &postgres.url()]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_silent_host_and_one_that_only_reads_are_passed_over() {
    let (standby, postgres) = (Postgres::start(), Postgres::start());
    standby.sql("ALTER DATABASE cards SET default_transaction_read_only = on");
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let others = format!("@{},127.0.0.1:{},", silent.local_addr().unwrap(), standby.port);
    let server = plays_on(&postgres.url().replace('@', &others)).await;
    assert!(!server.log().contains("play waits"), "{}", server.log());
}

/// Makes `name.crt` and `name.key` as PostgreSQL's manual does: of X.509 v1, with no extensions.
fn certify(folder: &Path, name: &str) -> [String; 2] {
    let openssl = |line: String| {
        let output = Command::new("openssl").args(line.split(' ')).current_dir(folder).output();
        let output = output.expect("openssl is installed");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    if !folder.join("root.crt").exists() {
        openssl("req -new -x509 -nodes -out root.crt -keyout root.key -subj /CN=root".into());
    }
    openssl(format!("req -new -nodes -out {name}.csr -keyout {name}.key -subj /CN={name}"));
    openssl(format!("x509 -req -in {name}.csr -CA root.crt -CAkey root.key -out {name}.crt"));
    assert!(openssl(format!("x509 -in {name}.crt -text")).contains("Version: 1 "));
    ["crt", "key"].map(|kind| folder.join(format!("{name}.{kind}")).display().to_string())
}

#[tokio::test]
#[ignore = "needs PostgreSQL and OpenSSL 3.0"]
async fn the_manual_s_certificates_serve_both_ends() {
    let (postgres, folder) = (Postgres::start(), tempfile::tempdir().unwrap());
    let [certificate, key] =
        certify(folder.path(), "localhost").map(|it| fs::read_to_string(it).unwrap());
    postgres.require_tls(&certificate, &key);
    let url = format!("{}?sslmode=require", postgres.url());
    drop(Server::stored(&["--store", &url]));
    let root = folder.path().join("root.crt");
    let said =
        complaint(1, &["serve", "--store", &format!("{url}&sslrootcert={}", root.display())]);
    assert!(said.contains("X.509 v1"), "{said}");

    postgres.require_client_certificate_over_tls_1_2(&fs::read_to_string(root).unwrap());
    let said = complaint(1, &["bans", "--store", &url]);
    assert!(said.contains("client certificate"), "{said}");
    let [certificate, key] = certify(folder.path(), "dealer");
    plays_on(&format!("{}&sslcert={certificate}&sslkey={key}", url.replace(PASSWORD, ""))).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_password_can_be_in_pgpassword() {
    let postgres = Postgres::start();
    let server = Server::stored(&["--store", &postgres.url()]);
    let bans = ["bans", "--store", &postgres.url().replace(&format!(":{PASSWORD}"), "")];
    let said = complaint(1, &bans);
    assert!(said.contains("PGPASSWORD"), "{said}");
    let output = blackjack(server.home()).args(bans).env("PGPASSWORD", PASSWORD).output().unwrap();
    assert_eq!(output.stdout, b"nobody is banned\n", "{output:?}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn a_pooler_works_in_session_mode_and_is_named_in_any_other() {
    let postgres = Postgres::start();
    for mode in ["transaction", "statement"] {
        let pooler = postgres.pooler(mode);
        let said = complaint(1, &["serve", "--store", &Postgres::url_at(pooler.port)]);
        assert!(said.contains("use session mode"), "{said}");
    }
    let pooler = postgres.pooler("session");
    plays_on(&Postgres::url_at(pooler.port)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_server_is_unhealthy_for_as_long_as_nats_denies_its_subjects() {
    let (postgres, nats) = (Postgres::start(), Nats::start(""));
    let denying =
        |what: &str| format!("user: dealer, password: {PASSWORD}, permissions: {{ {what} }}");
    nats.reload_with_user(&denying("publish: { deny: \">\" }"));
    let server = Server::stored(&["--store", &postgres.url(), "--nats", &nats.url()]);
    let answers = |status| server.get("/healthz").starts_with(&format!("HTTP/1.1 {status}"));
    eventually("unhealthy", || answers(503)).await;
    nats.reload_with_user(&denying(""));
    eventually("healthy", || answers(200)).await;

    let mut players = [server.player("pobi").await];
    nats.reload_with_user(&denying("subscribe: { deny: \">\" }"));
    all_hear(&mut players, "interrupted").await;
    assert!(answers(503));
    nats.reload_with_user(&denying(""));
    all_hear(&mut players, "restored").await;
    assert_eq!(server.log().matches("NATS denies the subjects").count(), 2, "{}", server.log());

    // Only a server whose subscriptions are back can be relayed to.
    let other = Server::stored(&["--store", &postgres.url(), "--nats", &nats.url()]);
    other.player("crong").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn the_log_says_why_nats_cannot_be_reached_again() {
    let (postgres, nats) = (Postgres::start(), Nats::start(""));
    let server = Server::stored(&["--store", &postgres.url(), "--nats", &nats.url()]);
    nats.reload_with_user("user: dealer, password: after2");
    let says_why =
        |line: &str| line.contains("cannot connect to NATS") && line.contains("authorization");
    eventually("a reason", || server.log().lines().any(says_why)).await;
    nats.reload_with_user(&format!("user: dealer, password: {PASSWORD}"));
    eventually("healthy", || server.get("/healthz").starts_with("HTTP/1.1 200")).await;
    assert_eq!(server.log().lines().filter(|line| says_why(line)).count(), 1);
}
