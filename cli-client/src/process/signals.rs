//! The system's requests to stop.

use std::{
    io::{self, IsTerminal},
    process, thread,
    time::Duration,
};

use futures::{StreamExt, stream};
use tokio::{runtime, sync::oneshot, time::timeout};

/// How long a request to stop can go unheeded before the process is ended.
const GRACE: Duration = Duration::from_secs(3);

/// Starts listening at once, and gives a future that ends on Ctrl-C, Ctrl-Break, SIGTERM or SIGQUIT,
/// or when the terminal is closed. From then on none of these kills the process, so cleaning up is
/// safe.
///
/// The caller may be stuck in a write to output that nobody reads. So the listening is done on a
/// thread of its own, which ends the process if the future is not polled in time.
pub(crate) fn stop() -> io::Result<impl Future<Output = ()>> {
    let at_terminal = io::stdin().is_terminal();
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let mut signals = {
        let _context = runtime.enter();
        stream::select_all(listen(at_terminal)?)
    };
    let (request, requested) = oneshot::channel();
    // Nothing is sent on this one: it closes when the future ends or is dropped.
    let (waiting, heeded) = oneshot::channel::<()>();
    let watch = async move {
        signals.next().await;
        _ = request.send(());
        if timeout(GRACE, heeded).await.is_err() {
            _ = crossterm::terminal::disable_raw_mode();
            process::exit(1);
        }
    };
    thread::spawn(move || runtime.block_on(watch));
    Ok(async move {
        tokio::select! {
            _ = requested => {}
            () = hang_up(), if at_terminal => {}
        }
        drop(waiting);
    })
}

#[cfg(unix)]
fn listen(at_terminal: bool) -> io::Result<Vec<impl futures::Stream<Item = ()> + Unpin>> {
    use tokio::signal::unix::{SignalKind, signal};
    // Without a terminal to restore, these keep their meaning: `nohup` holds, and a core is dumped.
    let others = [SignalKind::hangup(), SignalKind::quit()].into_iter().filter(|_| at_terminal);
    let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(others);
    let listeners = kinds.map(|kind| {
        let mut listener = signal(kind)?;
        Ok(stream::poll_fn(move |context| listener.poll_recv(context)))
    });
    listeners.collect()
}

#[cfg(windows)]
fn listen(_: bool) -> io::Result<Vec<impl futures::Stream<Item = ()> + Unpin>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
    // After a window is closed, tokio keeps the process alive for the five seconds that Windows gives.
    let (mut interrupt, mut quit, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(vec![
        stream::poll_fn(move |context| interrupt.poll_recv(context)).boxed(),
        stream::poll_fn(move |context| quit.poll_recv(context)).boxed(),
        stream::poll_fn(move |context| close.poll_recv(context)).boxed(),
    ])
}

/// Ends when the terminal is closed, which is not always told by a signal.
async fn hang_up() {
    #[cfg(unix)]
    if wait_until_closed().await.is_ok() {
        return;
    }
    std::future::pending().await
}

/// Only watches standard input, and reads nothing from it.
#[cfg(unix)]
async fn wait_until_closed() -> io::Result<()> {
    use std::os::fd::AsFd;

    use tokio::{io::Interest, net::unix::pipe::Receiver};
    let input = Receiver::from_owned_fd_unchecked(io::stdin().as_fd().try_clone_to_owned()?)?;
    while !input.ready(Interest::READABLE).await?.is_read_closed() {
        // This is how tokio is told to wait for the next change.
        _ = input.try_io(|| Err::<(), _>(io::ErrorKind::WouldBlock.into()));
    }
    Ok(())
}
