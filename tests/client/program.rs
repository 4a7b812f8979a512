//! A running client: what it has printed, and a way to type.

use std::{
    io::{Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Instant,
};

use tempfile::TempDir;

use crate::support::{PATIENCE, Server, blackjack};

/// What a stream has given so far.
pub(crate) struct Transcript {
    chunks: Receiver<Vec<u8>>,
    pub(crate) bytes: Vec<u8>,
    /// Where the last text that was waited for ended.
    seen: usize,
}

impl Transcript {
    /// Once this is dropped, `stream` is closed after its next read.
    pub(crate) fn of(mut stream: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = stream.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        Self { chunks, bytes: Vec::new(), seen: 0 }
    }

    /// Reads until `done` holds or the stream ends, and says whether it holds.
    pub(crate) fn read_until(&mut self, mut done: impl FnMut(&[u8]) -> bool) -> bool {
        let deadline = Instant::now() + PATIENCE;
        while !done(&self.bytes) {
            match self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(chunk) => self.bytes.extend(chunk),
                Err(RecvTimeoutError::Disconnected) => return false,
                Err(RecvTimeoutError::Timeout) => panic!("stuck after:\n{}", self.text()),
            }
        }
        true
    }

    /// Waits for `text` to come after what was last waited for, and gives all up to its end.
    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> String {
        let start = self.seen;
        let find =
            |bytes: &[u8]| bytes[start..].windows(text.len()).position(|it| it == text.as_bytes());
        assert!(self.read_until(|bytes| find(bytes).is_some()), "no {text:?} in:\n{}", self.text());
        self.seen += find(&self.bytes).unwrap() + text.len();
        String::from_utf8_lossy(&self.bytes[start..self.seen]).into()
    }

    fn all(&mut self) -> String {
        self.read_until(|_| false);
        String::from_utf8(self.bytes.clone()).unwrap()
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into()
    }
}

/// A process that is killed when dropped.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    #[cfg(unix)]
    pub(crate) fn signal(&self, signal: nix::sys::signal::Signal) {
        nix::sys::signal::kill(nix::unistd::Pid::from_raw(self.0.id() as i32), signal).unwrap();
    }

    /// Waits for its exit status, which is `None` if a signal killed it.
    pub(crate) fn status(&mut self) -> Option<i32> {
        let deadline = Instant::now() + PATIENCE;
        while self.0.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "it did not exit");
            thread::sleep(std::time::Duration::from_millis(5));
        }
        self.0.wait().unwrap().code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// The program on pipes.
pub(crate) struct Program {
    pub(crate) process: Process,
    output: Transcript,
    errors: Transcript,
    _home: Option<TempDir>,
}

#[derive(Debug)]
pub(crate) struct Finished {
    pub(crate) status: Option<i32>,
    pub(crate) output: String,
    pub(crate) errors: String,
}

impl Program {
    /// With a data folder of its own.
    pub(crate) fn start(args: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        let program = Self::start_in(home.path(), args);
        Self { _home: Some(home), ..program }
    }

    pub(crate) fn start_in(home: &Path, args: &[&str]) -> Self {
        Self::spawn(blackjack(home).args(args))
    }

    pub(crate) fn spawn(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = Transcript::of(child.stdout.take().unwrap());
        let errors = Transcript::of(child.stderr.take().unwrap());
        Self { process: Process(child), output, errors, _home: None }
    }

    /// `name`, once they are at the server's own table.
    pub(crate) fn join(server: &Server, name: &str, flags: &[&str]) -> Self {
        let mut program = Self::start(&[&["join", server.link(), "--name", name], flags].concat());
        program.expect("/say");
        program
    }

    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> String {
        self.output.expect(text)
    }

    pub(crate) fn send(&mut self, line: &str) {
        self.write(format!("{line}\n"));
    }

    /// Waits for `question`, and answers it.
    #[track_caller]
    pub(crate) fn answer(&mut self, question: &str, line: &str) {
        self.expect(question);
        self.send(line);
    }

    /// Sends `command`, and gives what is printed up to the end of `reply`.
    #[track_caller]
    pub(crate) fn command(&mut self, command: &str, reply: &str) -> String {
        self.send(command);
        self.expect(reply)
    }

    /// The program may have exited without reading it all.
    fn write(&mut self, input: impl AsRef<[u8]>) {
        _ = self.process.0.stdin.as_mut().unwrap().write_all(input.as_ref());
    }

    pub(crate) fn end_input(&mut self) {
        self.process.0.stdin = None;
    }

    /// Gives it the rest of its input, and waits for it to exit.
    pub(crate) fn feed(mut self, input: impl AsRef<[u8]>) -> Finished {
        self.write(input);
        self.end_input();
        self.wait()
    }

    pub(crate) fn wait(mut self) -> Finished {
        let (output, errors) = (self.output.all(), self.errors.all());
        Finished { status: self.process.status(), output, errors }
    }
}

pub(crate) fn run(args: &[&str], input: impl AsRef<[u8]>) -> Finished {
    Program::start(args).feed(input)
}

impl Finished {
    /// Checks that it ended well, having printed each of `texts` in that order.
    #[track_caller]
    pub(crate) fn printed(&self, texts: &[&str]) -> &Self {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""), "{}", self.output);
        let mut rest = self.output.as_str();
        for text in texts {
            let Some((_, after)) = rest.split_once(text) else {
                panic!("no {text:?}, or not in order, in:\n{}", self.output)
            };
            rest = after;
        }
        self
    }

    #[track_caller]
    pub(crate) fn failed(&self, status: i32, cause: &str) {
        assert!(self.status == Some(status) && self.errors.contains(cause), "{self:#?}");
    }
}
