//! A release's recorded stores, and servers on copies of them.

use std::{any::Any, fs, ops::Deref};

use tempfile::TempDir;

use crate::{
    Release,
    program::Program,
    support::{Player, Server},
};

#[derive(Clone, Copy)]
pub(crate) enum Backend {
    Sqlite,
    #[cfg(all(unix, feature = "cluster"))]
    Postgres,
}

/// A store that was killed in the middle of a hand, with its token file and its exported history.
pub(crate) struct Stored {
    pub(crate) backend: Backend,
    pub(crate) files: Release,
}

/// A server, and the database server that must last as long.
pub(crate) struct Serving {
    server: Server,
    _database: Option<Box<dyn Any>>,
}

impl Deref for Serving {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

/// A copy of a store to play on.
struct Restored {
    /// A data folder with the token file.
    home: TempDir,
    /// What `--store` takes.
    location: String,
    database: Option<Box<dyn Any>>,
}

impl Release {
    pub(crate) fn store(&self, backend: Backend) -> Stored {
        let folder = match backend {
            Backend::Sqlite => self.0.clone(),
            #[cfg(all(unix, feature = "cluster"))]
            Backend::Postgres => self.file("postgres"),
        };
        Stored { backend, files: Release(folder) }
    }
}

impl Stored {
    fn restore(&self) -> Restored {
        let home = TempDir::new().unwrap();
        let copy = |name| {
            let path = home.path().join(name);
            fs::write(&path, fs::read(self.files.file(name)).unwrap()).unwrap();
            path.display().to_string()
        };
        copy("tokens.json");
        match self.backend {
            Backend::Sqlite => Restored { location: copy("store.sqlite"), home, database: None },
            #[cfg(all(unix, feature = "cluster"))]
            Backend::Postgres => {
                let postgres = crate::postgres::Postgres::start();
                let mut psql = std::process::Command::new("psql");
                psql.args(["-Xq", "--set", "ON_ERROR_STOP=1", &postgres.url(), "--file"]);
                Program::spawn(psql.arg(self.files.file("store.sql"))).wait().printed(&[]);
                // The killed server's lease has run out, however this machine's clock is set.
                postgres.sql("UPDATE blackjack.leases SET expires = least(expires, now())");
                Restored { location: postgres.url(), home, database: Some(Box::new(postgres)) }
            }
        }
    }

    pub(crate) fn serve(&self) -> Serving {
        let Restored { home, location, database } = self.restore();
        Serving { server: Server::stored_in(home, &["--store", &location]), _database: database }
    }

    /// The key that a server on the store prints, when it is given none.
    pub(crate) fn operator_key(&self) -> String {
        let copy = self.restore();
        let serve = ["serve", "--listen", "127.0.0.1:0", "--store", &copy.location];
        let mut server = Program::start_in(copy.home.path(), &serve);
        server.expect("--operator-key ");
        server.expect("\n").trim().into()
    }

    /// Connects the player of that name with the token from the file.
    pub(crate) async fn player(&self, server: &Server, name: &str) -> Player {
        let file = self.files.json("tokens.json");
        let entry = file["tokens"].as_array().unwrap().iter().find(|it| it["name"] == name);
        Player::hello(server.address, name, entry.unwrap()["token"].as_str()).await
    }
}
