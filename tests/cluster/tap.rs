//! A proxy between one server and one service, which loses what a test tells it to.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

#[derive(Clone)]
pub(crate) struct Tap {
    pub(crate) port: u16,
    wanted: Arc<Mutex<Option<&'static str>>>,
}

impl Tap {
    /// Drops the message to NATS that has the wanted text, and nothing else.
    pub(crate) fn on_nats(port: u16) -> Self {
        Self::start(port, |tap, server, mut nats| {
            let mut server = BufReader::new(server);
            loop {
                let mut line = String::new();
                if server.read_line(&mut line)? == 0 {
                    return Ok(());
                }
                let size = line.strip_prefix("PUB ").and_then(|it| it.split_whitespace().last());
                let mut payload = vec![0; size.map_or(0, |it| it.parse::<usize>().unwrap() + 2)];
                server.read_exact(&mut payload)?;
                if !tap.catches(&payload) {
                    nats.write_all(&[line.as_bytes(), &payload].concat())?;
                }
            }
        })
    }

    /// Lets the statement that has the wanted text through, and cuts the line before its answer.
    pub(crate) fn on_postgres(port: u16) -> Self {
        Self::start(port, |tap, mut server, mut postgres| {
            let mut buffer = vec![0; 65_536];
            while let size @ 1.. = server.read(&mut buffer)? {
                if tap.catches(&buffer[..size]) {
                    server.shutdown(Shutdown::Both)?;
                }
                postgres.write_all(&buffer[..size])?;
            }
            Ok(())
        })
    }

    /// Once.
    pub(crate) fn lose(&self, text: &'static str) {
        *self.wanted.lock().unwrap() = Some(text);
    }

    pub(crate) fn has_lost_it(&self) -> bool {
        self.wanted.lock().unwrap().is_none()
    }

    fn catches(&self, bytes: &[u8]) -> bool {
        let mut wanted = self.wanted.lock().unwrap();
        wanted.take_if(|text| String::from_utf8_lossy(bytes).contains(*text)).is_some()
    }

    fn start(port: u16, carry: fn(&Self, &TcpStream, &TcpStream) -> io::Result<()>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let tap = Self { port: listener.local_addr().unwrap().port(), wanted: Arc::default() };
        let shared = tap.clone();
        thread::spawn(move || {
            for server in listener.incoming().flatten() {
                let Ok(service) = TcpStream::connect(("127.0.0.1", port)) else { return };
                let tap = shared.clone();
                _ = (server.set_nodelay(true), service.set_nodelay(true));
                thread::spawn(move || {
                    thread::scope(|scope| {
                        scope.spawn(|| io::copy(&mut &service, &mut &server));
                        _ = carry(&tap, &server, &service);
                        _ = service.shutdown(Shutdown::Write);
                    });
                });
            }
        });
        tap
    }
}
