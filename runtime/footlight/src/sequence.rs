//! Steps that follow each other.

use std::any::Any;
use std::collections::{BTreeMap, VecDeque};

use crate::handlers::with_game;
use crate::screens::Lifetime;
use crate::{
    Clock, ClockState, Context, DispatcherTimer, Event, HandlerId, Object, Playable, Result, Storyboard, Timeline,
};

/// "This, then that, then call me", with no chain of Completed handlers. [`Context::run`] starts it.
///
/// If a step's storyboard is stopped, or what a step would animate has been removed, the rest is dropped.
///
/// ```
/// # use footlight::prelude::*;
/// # fn blink(cx: &mut Context, ghost: Element) -> Result<()> {
/// let fade = |to: f64| Storyboard::new().animate(ghost, Element::OPACITY, Tween::to(to).secs(0.5));
/// cx.run(Sequence::new().play(fade(1.0)).wait(2.0).play(fade(0.0)).call(move |_: &mut (), cx| cx.remove(ghost)))?;
/// # Ok(()) }
/// ```
#[derive(Default)]
#[must_use = "a sequence does nothing until `Context::run` starts it"]
pub struct Sequence(VecDeque<Step>);

type Call = Box<dyn FnOnce(&mut dyn Any, &mut Context) -> Result<()>>;

enum Step {
    Play(Playable),
    Wait(Clock, f64),
    Call(Call),
}

impl Sequence {
    /// A sequence with no steps.
    pub fn new() -> Self {
        Self::default()
    }

    /// Begins a storyboard, and goes on when it completes.
    pub fn play(self, storyboard: impl Into<Playable>) -> Self {
        self.then(Step::Play(storyboard.into()))
    }

    /// Lets some of the world's time pass.
    pub fn wait(self, secs: f64) -> Self {
        self.wait_on(Clock::World, secs)
    }

    /// Lets some time pass on a chosen clock.
    pub fn wait_on(self, clock: Clock, secs: f64) -> Self {
        self.then(Step::Wait(clock, secs))
    }

    /// Calls a handler, and goes on at once. As the first step, it is called when the clocks next tick.
    pub fn call<G: Any>(self, handler: impl FnOnce(&mut G, &mut Context) -> Result<()> + 'static) -> Self {
        self.then(Step::Call(Box::new(move |game, cx| with_game(game, |game| handler(game, cx)))))
    }

    fn then(mut self, step: Step) -> Self {
        self.0.push_back(step);
        self
    }
}

/// Names a sequence that has been started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SequenceId(u64);

#[derive(Default)]
pub(crate) struct Sequences {
    running: BTreeMap<SequenceId, Running>,
    started: u64,
    /// How many times the clocks have ticked.
    pub ticks: u64,
}

struct Running {
    steps: VecDeque<Step>,
    awaited: Option<Awaited>,
}

struct Awaited {
    object: Object,
    handler: HandlerId,
    is_timer: bool,
    /// [`Sequences::ticks`] when it began.
    since: u64,
}

/// # Sequences
impl Context {
    /// Starts a sequence.
    pub fn run(&mut self, Sequence(mut steps): Sequence) -> Result<SequenceId> {
        let id = SequenceId(self.0.sequences.started);
        self.0.sequences.started += 1;
        // The game is busy calling this, so a call must wait for a later callback.
        if let Some(Step::Call(_)) = steps.front() {
            steps.push_front(Step::Play(Storyboard::new().into()));
        }
        self.0.sequences.running.insert(id, Running { steps, awaited: None });
        self.advance_sequence(id, &mut ()).map(|()| id)
    }

    /// Whether a sequence has steps to finish.
    pub fn is_running(&self, sequence: SequenceId) -> bool {
        self.0.sequences.running.contains_key(&sequence)
    }

    /// Drops the rest of a sequence, and [cancels](Self::cancel) the storyboard that it is playing.
    pub fn cancel_sequence(&mut self, sequence: SequenceId) -> Result<()> {
        let Some(awaited) = self.0.sequences.running.remove(&sequence).and_then(|running| running.awaited) else {
            return Ok(());
        };
        self.off(awaited.handler);
        match awaited.object {
            object if !self.exists(object) => Ok(()),
            timer if awaited.is_timer => self.remove(timer),
            storyboard => self.cancel(storyboard),
        }
    }

    /// Takes steps until one must be waited for. A call may cancel the sequence that it is in.
    fn advance_sequence(&mut self, id: SequenceId, game: &mut dyn Any) -> Result<()> {
        while let Some(running) = self.0.sequences.running.get_mut(&id) {
            if let Some(awaited) = running.awaited.take() {
                self.0.handlers.remove(awaited.handler);
            }
            let begun = match running.steps.pop_front() {
                Some(Step::Call(call)) => {
                    call(game, self)?;
                    continue;
                }
                Some(Step::Play(storyboard)) => self.begin(storyboard).map(|storyboard| (storyboard, false)),
                Some(Step::Wait(clock, secs)) => self.start_timer(clock, secs, false).map(|timer| (timer, true)),
                None => break,
            };
            match begun {
                Ok((object, is_timer)) => return self.await_step(id, object, is_timer),
                Err(error) if error.is_stale() => break,
                Err(error) => return self.cancel_sequence(id).and(Err(error)),
            }
        }
        self.cancel_sequence(id)
    }

    fn await_step(&mut self, id: SequenceId, object: Object, is_timer: bool) -> Result<()> {
        let kind = if is_timer { DispatcherTimer::TICK } else { Timeline::COMPLETED };
        self.0.scene.listen(object, kind)?;
        let lifetime = Lifetime::current(self);
        let resume = move |game: &mut dyn Any, cx: &mut Context, _: &mut Event| match lifetime.has_ended(cx) {
            true => cx.cancel_sequence(id),
            false => lifetime.run(cx, |cx| cx.advance_sequence(id, game)),
        };
        let handler = self.0.handlers.add(object, kind, Box::new(resume));
        let Sequences { running, ticks, .. } = &mut self.0.sequences;
        if let Some(running) = running.get_mut(&id) {
            running.awaited = Some(Awaited { object, handler, is_timer, since: *ticks });
        }
        Ok(())
    }

    /// Drops the sequences whose step has ended with no Completed. The tick's events must have been dispatched.
    pub(crate) fn drop_stopped_sequences(&mut self) {
        let state = &mut *self.0;
        let ticks = state.sequences.ticks;
        state.sequences.running.retain(|_, running| {
            let Some(awaited) = running.awaited.as_ref().filter(|awaited| awaited.since < ticks) else { return true };
            let is_alive = match awaited.is_timer {
                true => state.scene.exists(awaited.object),
                false => state.scene.clock_of(awaited.object).is_ok_and(|(clock, _)| clock != ClockState::Stopped),
            };
            if !is_alive {
                state.handlers.remove(awaited.handler);
            }
            is_alive
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::prelude::*;

    const MARKUP: &str =
        r#"<Canvas><Canvas.Resources><Storyboard Name="s" Duration="0:0:1"/></Canvas.Resources></Canvas>"#;

    struct Calls(u32);

    impl Game for Calls {}

    fn count(calls: &mut Calls, _: &mut Context) -> Result<()> {
        calls.0 += 1;
        Ok(())
    }

    fn start() -> Headless<Calls> {
        App::from_markup(MARKUP).headless(|_| Ok(Calls(0))).unwrap()
    }

    #[test]
    fn each_step_waits_for_the_one_before_and_nothing_is_left() -> Result<()> {
        let mut host = start();
        let objects = host.context().object_count();
        let storyboard = host.context().find_object("s")?;
        let id = host.context().run(Sequence::new().call(count).play(storyboard).call(count).wait(1.0).call(count))?;
        for (time, calls) in [(0.9, 1), (1.9, 2), (2.2, 3)] {
            host.run_to(time)?;
            assert_eq!(host.game().0, calls, "at {time} s");
        }
        assert!(!host.context().is_running(id));
        assert_eq!(host.context().object_count(), objects);
        Ok(())
    }

    #[test]
    fn a_stopped_step_drops_the_rest_even_if_its_storyboard_plays_again() -> Result<()> {
        let mut host = start();
        let storyboard = host.context().find_object("s")?;
        let id = host.context().run(Sequence::new().play(storyboard).call(count))?;
        host.run_to(0.5)?;
        host.context().stop(storyboard)?;
        host.run_to(0.6)?;
        assert!(!host.context().is_running(id));
        host.context().begin(storyboard)?;
        host.run_to(3.0)?;
        assert_eq!(host.game().0, 0);
        Ok(())
    }

    #[test]
    fn cancelling_frees_the_timer_and_calls_nothing() -> Result<()> {
        let mut host = start();
        let objects = host.context().object_count();
        let id = host.context().run(Sequence::new().wait(1.0).call(count))?;
        host.context().cancel_sequence(id)?;
        assert_eq!(host.context().object_count(), objects);
        host.run_to(2.0)?;
        assert_eq!(host.game().0, 0);
        Ok(())
    }
}
