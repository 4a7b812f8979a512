//! The few threads that odds may take, and who gets the next free one.
//!
//! Work comes in small pieces, and there is a semaphore for each priority. A piece takes a permit
//! of its own priority first, and then one of each higher priority. So only as many reviews as
//! there are threads can be ahead of a hint, and all awards together count as one review. Every
//! semaphore is fair, so nothing waits for ever.

use std::{slice, sync::Arc};

use blackjack_protocol::Refusal;
use tokio::sync::Semaphore;

use crate::{blocking, client::unavailable};

/// Most urgent first.
#[derive(Debug, Clone, Copy)]
pub(super) enum Priority {
    Hint,
    Review,
    Awards,
}

#[derive(Debug, Clone)]
pub(super) struct Threads {
    /// One for each priority.
    queues: [Arc<Semaphore>; 3],
}

impl Threads {
    pub(super) fn new(count: usize) -> Self {
        Self { queues: [count, count, 1].map(|permits| Arc::new(Semaphore::new(permits))) }
    }

    /// Dropping the future gives up the place. A piece that has begun keeps its thread to the end.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        piece: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        run_behind(&self.queues[..=priority as usize], piece).await
    }

    /// For rare work that has no small pieces. It holds up reviews, and takes no thread from hints.
    pub(super) async fn run_beside_hints<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        run_behind(slice::from_ref(&self.queues[Priority::Review as usize]), work).await
    }
}

async fn run_behind<T: Send + 'static>(
    queues: &[Arc<Semaphore>],
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    let mut permits = Vec::new();
    for queue in queues.iter().rev() {
        permits.push(Arc::clone(queue).acquire_owned().await.map_err(|_| unavailable())?);
    }
    let worked_out = blocking::run(move || {
        let _permits = permits;
        work()
    });
    worked_out.await.ok_or_else(unavailable)
}

#[cfg(test)]
mod tests {
    use std::sync::{Mutex, mpsc};

    use futures::{future::join_all, poll};

    use super::*;

    #[tokio::test]
    async fn hints_pass_waiting_reviews_and_reviews_pass_waiting_awards() {
        let (threads, order) = (Threads::new(1), Arc::new(Mutex::new(Vec::new())));
        let (release, held) = mpsc::channel::<()>();
        let mut running = Box::pin(threads.run(Priority::Awards, move || _ = held.recv()));
        assert!(poll!(&mut running).is_pending());

        let mut waiting = Vec::new();
        for (priority, name) in [
            (Priority::Awards, "awards"),
            (Priority::Review, "review 1"),
            (Priority::Review, "given up"),
            (Priority::Review, "review 2"),
            (Priority::Hint, "hint 1"),
            (Priority::Hint, "hint 2"),
        ] {
            let order = Arc::clone(&order);
            let mut piece =
                Box::pin(threads.run(priority, move || order.lock().unwrap().push(name)));
            assert!(poll!(&mut piece).is_pending());
            waiting.push(piece);
        }
        drop(waiting.remove(2));
        drop(release);
        join_all(waiting).await;
        assert_eq!(*order.lock().unwrap(), ["hint 1", "hint 2", "review 1", "review 2", "awards"]);
    }

    #[tokio::test]
    async fn long_work_holds_up_reviews_and_no_hint() {
        let (threads, (release, held)) = (Threads::new(1), mpsc::channel::<()>());
        let mut long = Box::pin(threads.run_beside_hints(move || _ = held.recv()));
        let mut review = Box::pin(threads.run(Priority::Review, || ()));
        assert!(poll!(&mut long).is_pending() && poll!(&mut review).is_pending());
        threads.run(Priority::Hint, || ()).await.unwrap();
        assert!(poll!(&mut review).is_pending());
        drop(release);
        review.await.unwrap();
    }
}
