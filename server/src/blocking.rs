//! Work that would hold up the runtime's threads.

use tokio::sync::oneshot;

/// Runs `work` on a thread of its own, to its end even if nobody waits. `None` if it panicked.
pub(crate) async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (sender, outcome) = oneshot::channel();
    spawn(Box::new(move || _ = sender.send(work())));
    outcome.await.ok()
}

/// Takes a box, because tokio's task is a lot of code to compile for each type of work.
fn spawn(work: Box<dyn FnOnce() + Send>) {
    tokio::task::spawn_blocking(work);
}
