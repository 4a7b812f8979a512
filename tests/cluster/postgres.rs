//! A PostgreSQL of a test's own, on loopback. The store's tests use this file too.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::{
    fs::{self, Permissions},
    io::{BufRead, BufReader},
    net::TcpListener,
    os::unix::fs::{MetadataExt, PermissionsExt, chown},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

pub(crate) const PASSWORD: &str = "hunter2";

/// Stopped and deleted when dropped.
pub(crate) struct Postgres {
    folder: TempDir,
    /// PostgreSQL does not run as root.
    as_postgres: bool,
    pub(crate) port: u16,
}

impl Postgres {
    /// With the database `cards`, which the ordinary user `dealer` owns.
    pub(crate) fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let as_postgres = fs::metadata(folder.path()).unwrap().uid() == 0;
        if as_postgres {
            run(Command::new("chown").arg("postgres").arg(folder.path()));
        }
        let postgres = Self { folder, as_postgres, port: free_port() };
        let init = "--no-sync -U admin -E UTF8 --no-locale -A trust --auth-host scram-sha-256";
        run(postgres.tool("initdb").args(init.split(' ')));
        let (port, folder) = (postgres.port, postgres.folder.path().display());
        postgres.configure(&format!(
            "listen_addresses = '127.0.0.1'\nport = {port}\nunix_socket_directories = '{folder}'"
        ));
        postgres.resume();
        postgres.sql_in("postgres", &format!("CREATE USER dealer PASSWORD '{PASSWORD}'"));
        postgres.sql_in("postgres", "CREATE DATABASE cards OWNER dealer");
        postgres
    }

    pub(crate) fn url(&self) -> String {
        Self::url_at(self.port)
    }

    pub(crate) fn url_at(port: u16) -> String {
        format!("postgres://dealer:{PASSWORD}@127.0.0.1:{port}/cards")
    }

    /// As a crash would: it recovers from its log when it is resumed.
    pub(crate) fn crash(&self) {
        run(self.tool("pg_ctl").args(["stop", "--mode", "immediate"]));
    }

    pub(crate) fn resume(&self) {
        run(self.tool("pg_ctl").args(["start", "--log", "log"]));
    }

    /// Restarts it, taking nothing but TLS over the network.
    pub(crate) fn require_tls(&self, certificate: &str, key: &str) {
        self.crash();
        self.write("server.crt", certificate);
        self.write("server.key", key);
        self.write("pg_hba.conf", "local all all trust\nhostssl all all all scram-sha-256\n");
        self.configure("ssl = on");
        self.resume();
    }

    /// Restarts it after [`Self::require_tls`], taking only users whom `root` has certified.
    pub(crate) fn require_client_certificate_over_tls_1_2(&self, root: &str) {
        self.crash();
        self.write("root.crt", root);
        self.write("pg_hba.conf", "local all all trust\nhostssl all all all cert\n");
        self.configure("ssl_ca_file = 'root.crt'\nssl_max_protocol_version = 'TLSv1.2'");
        self.resume();
    }

    /// Starts a PgBouncer in front of it.
    pub(crate) fn pooler(&self, mode: &str) -> Pooler {
        let port = free_port();
        let settings = format!(
            "[databases]\ncards = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_file = users\npool_mode = {mode}\n",
            self.port
        );
        self.write("pooler.ini", &settings);
        self.write("users", &format!("\"dealer\" \"{PASSWORD}\"\n"));
        let mut command = Command::new("/usr/sbin/pgbouncer");
        command.args(self.as_postgres.then_some("--user=postgres")).arg("pooler.ini");
        let started = command.current_dir(self.data()).stderr(Stdio::piped()).spawn();
        let mut pooler = Pooler { process: started.expect("PgBouncer is installed"), port };
        let mut log =
            BufReader::new(pooler.process.stderr.take().unwrap()).lines().map_while(Result::ok);
        assert!(log.any(|line| line.contains("process up")), "PgBouncer did not start");
        std::thread::spawn(|| log.for_each(drop));
        pooler
    }

    /// The store, as `pg_dump` writes it.
    pub(crate) fn dump(&self) -> String {
        let mut dump = self.tool("pg_dump");
        dump.args(["-n", "blackjack", "-U", "admin", "-d", "cards", "-p", &self.port.to_string()]);
        run(dump.arg("-h").arg(self.folder.path()))
    }

    /// Replaces the store with a dump.
    pub(crate) fn restore(&self, dump: &str) {
        self.sql("DROP SCHEMA IF EXISTS blackjack CASCADE");
        self.write("dump.sql", dump);
        self.sql("\\i data/dump.sql");
    }

    /// What a statement gives, as text.
    pub(crate) fn sql(&self, statement: &str) -> String {
        self.sql_in("cards", statement)
    }

    fn sql_in(&self, database: &str, statement: &str) -> String {
        let mut psql = self.tool("psql");
        psql.args(["-XAtq", "-U", "admin", "-d", database, "-p", &self.port.to_string(), "-h"]);
        run(psql.arg(self.folder.path()).args(["-c", statement]))
    }

    /// The process that starts all the others.
    pub(crate) fn id(&self) -> u32 {
        let lines = fs::read_to_string(self.data().join("postmaster.pid")).unwrap();
        lines.lines().next().unwrap().parse().unwrap()
    }

    fn configure(&self, lines: &str) {
        let before = fs::read_to_string(self.data().join("postgresql.conf")).unwrap();
        self.write("postgresql.conf", &format!("{before}\n{lines}\n"));
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.data().join(name);
        fs::write(&path, text).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
        chown(&path, Some(fs::metadata(self.data()).unwrap().uid()), None).unwrap();
    }

    fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    fn tool(&self, name: &str) -> Command {
        // Debian keeps the server's programs off the PATH.
        let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let found =
            versions.map(|it| it.path().join("bin")).filter(|it| it.join("initdb").exists());
        let program = found.max().unwrap_or_default().join(name);
        let mut command =
            Command::new(if self.as_postgres { Path::new("runuser") } else { &program });
        if self.as_postgres {
            command.args(["-u", "postgres", "--"]).arg(&program);
        }
        command.env("PGDATA", self.data()).current_dir(self.folder.path());
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        _ = self.tool("pg_ctl").args(["stop", "--mode", "immediate"]).output();
    }
}

/// Killed when dropped.
pub(crate) struct Pooler {
    process: Child,
    pub(crate) port: u16,
}

impl Drop for Pooler {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// A port below those that the system gives out, so that it is still free after a restart.
pub(crate) fn free_port() -> u16 {
    let ports = std::iter::repeat_with(|| rand::random_range(10_000..32_000));
    ports.take(100).find(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok()).unwrap()
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}
