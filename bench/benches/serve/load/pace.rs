//! When the clients answer.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::ready,
    rc::{Rc, Weak},
    time::Duration,
};

use futures::{FutureExt, future::LocalBoxFuture};
use tokio::{
    sync::oneshot,
    task::spawn_local,
    time::{Instant, sleep_until},
};

/// Ends when it is time to answer, and gives the time at which the answer was due.
pub(super) type Cue = LocalBoxFuture<'static, Instant>;

#[derive(Default)]
pub(crate) enum Pace {
    #[default]
    FlatOut,
    /// Each answer takes about this long.
    Thinking(Duration),
    Fixed(Rc<Metronome>),
}

impl Pace {
    /// So many answers a second from all clients together, whatever the server and its game.
    pub(crate) fn fixed(per_second: u32) -> Self {
        let metronome = Rc::default();
        spawn_local(beat(Rc::downgrade(&metronome), Duration::from_secs(1) / per_second));
        Self::Fixed(metronome)
    }

    /// For an answer that is asked for now.
    pub(super) fn cue(&self) -> Cue {
        // The spread keeps tables from marching in step, and a table's bets from coming together.
        let spread = rand::random_range(0.5..1.5);
        match self {
            Self::FlatOut => ready(Instant::now()).boxed_local(),
            Self::Thinking(mean) => {
                let due = Instant::now() + mean.mul_f64(spread);
                sleep_until(due).map(move |()| due).boxed_local()
            }
            Self::Fixed(metronome) => metronome.cue(spread),
        }
    }
}

/// Lets one client answer at each beat. They think on a clock of its own, which jumps at each beat
/// to whoever is done first. So thinking stretches or shrinks to fit the pace.
#[derive(Default)]
pub(crate) struct Metronome {
    clock: Cell<Duration>,
    /// By when they are done, on that clock.
    thinking: RefCell<BTreeMap<Duration, oneshot::Sender<Instant>>>,
}

impl Metronome {
    fn cue(&self, seconds: f64) -> Cue {
        let ((cue, cued), mut thinking) = (oneshot::channel(), self.thinking.borrow_mut());
        let mut done = self.clock.get() + Duration::from_secs_f64(seconds);
        while thinking.contains_key(&done) {
            done += Duration::from_nanos(1);
        }
        thinking.insert(done, cue);
        // If the pace was changed meanwhile, the answer is due at once.
        cued.map(|due| due.unwrap_or_else(|_| Instant::now())).boxed_local()
    }
}

/// Beats come at random, as the answers of unrelated people do, with `mean_gap` between them.
async fn beat(metronome: Weak<Metronome>, mean_gap: Duration) {
    let mut due = Instant::now();
    loop {
        due += mean_gap.mul_f64(-(1.0 - rand::random::<f64>()).ln());
        sleep_until(due).await;
        let Some(metronome) = metronome.upgrade() else { return };
        if let Some((done, cue)) = metronome.thinking.borrow_mut().pop_first() {
            metronome.clock.set(done);
            _ = cue.send(due);
        }
    }
}
