//! The system's requests to stop.

use std::io::{self, IsTerminal};

use futures::{StreamExt, stream};

use crate::keyboard;

/// Starts listening at once, and gives a future that ends on Ctrl-C, on SIGTERM, or when the
/// terminal is closed. From then on no such signal kills the process, so cleaning up is safe.
pub(crate) fn stop() -> io::Result<impl Future<Output = ()>> {
    let at_terminal = io::stdin().is_terminal();
    let mut signals = stream::select_all(listen(at_terminal)?);
    Ok(async move {
        tokio::select! {
            _ = signals.next() => {}
            () = keyboard::hang_up(), if at_terminal => {}
        }
    })
}

#[cfg(unix)]
fn listen(at_terminal: bool) -> io::Result<Vec<impl futures::Stream<Item = ()> + Unpin>> {
    use tokio::signal::unix::{SignalKind, signal};
    // Listening for a hang-up would undo `nohup`.
    let hang_up = at_terminal.then(SignalKind::hangup);
    let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hang_up);
    let listeners = kinds.map(|kind| {
        let mut listener = signal(kind)?;
        Ok(stream::poll_fn(move |context| listener.poll_recv(context)))
    });
    listeners.collect()
}

#[cfg(windows)]
fn listen(_: bool) -> io::Result<Vec<impl futures::Stream<Item = ()> + Unpin>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    Ok(vec![
        stream::poll_fn(move |context| interrupt.poll_recv(context)).boxed(),
        stream::poll_fn(move |context| close.poll_recv(context)).boxed(),
    ])
}
