//! The order of a frame, which is the same in every host.

use footlight_markup::time::MAX_TICKS;
use footlight_scene::{Elapsed, Scene};

use crate::dev::Tools;
use crate::replay::FrameInputs;
use crate::{Clock, Context, Frame, Game, Input, Result};

/// Runs the frames of a loaded game. The host keeps the game's own state, and draws.
pub(crate) struct FrameDriver {
    pub cx: Context,
    /// What the next frame takes, after what the replay has for it.
    pub inputs: Vec<Input>,
    pub frame_inputs: FrameInputs,
    pub tools: Tools,
    /// Whether the app has given the viewport a size, in place of the root's.
    pub app_has_size: bool,
    /// The host's ticks since frame 0. Between two recorded frames, that is past the last one's.
    clock: i64,
    /// Whether a control or a handler has taken an event of the current input.
    pub(super) is_input_handled: bool,
    /// From an [`Input::KeyMeaning`] just before the current input.
    pub(super) key_meaning: Option<crate::Key>,
    has_begun: bool,
    has_closed: bool,
}

impl FrameDriver {
    pub fn new(cx: Context, frame_inputs: FrameInputs, tools: Tools, app_has_size: bool) -> Self {
        Self {
            cx,
            inputs: Vec::new(),
            frame_inputs,
            tools,
            app_has_size,
            clock: 0,
            is_input_handled: false,
            key_meaning: None,
            has_begun: false,
            has_closed: false,
        }
    }

    pub fn scene(&mut self) -> &mut Scene {
        &mut self.cx.0.scene
    }

    /// The real time since frame 0, in ticks.
    pub fn now(&self) -> i64 {
        self.clock
    }

    /// Whether frames, input and the viewport come from a recording, and not from the host.
    pub fn follows_recording(&self) -> bool {
        self.frame_inputs.next_frame().is_some()
    }

    /// Lets `real` ticks pass, and runs a frame, or else those that a recording has in that time.
    /// Drawing is up to the host.
    pub fn advance(&mut self, game: &mut dyn Game, real: i64) -> Result<()> {
        self.clock = self.clock.saturating_add(real);
        if !self.follows_recording() {
            self.run_frame_at(game, self.clock)?;
        }
        while let Some(time) = self.frame_inputs.next_frame().filter(|&time| time <= self.clock)
            && !self.cx.0.requests.exit
        {
            self.run_frame_at(game, time)?;
        }
        self.inputs.clear();
        if self.cx.0.requests.exit { self.close(game) } else { Ok(()) }
    }

    fn run_frame_at(&mut self, game: &mut dyn Game, time: i64) -> Result<()> {
        if !self.cx.0.requests.exit {
            self.run_frame(game, time - self.cx.0.frame.total.real)?;
            self.frame_inputs.end_frame(&self.cx.0);
        }
        Ok(())
    }

    fn run_frame(&mut self, game: &mut dyn Game, real: i64) -> Result<()> {
        let (frame, updates) = self.advance_clocks(real);
        let state = &mut *self.cx.0;
        let was_paused = state.world_paused;
        state.mixer.begin_frame(real);
        self.frame_inputs.begin_frame(state, &mut self.inputs)?;
        state.requests.sleep = false;
        state.requests.stay_awake = false;
        self.scene().begin_frame();
        self.take_inputs(game)?;
        self.settle(game, Scene::raise_loaded)?;

        self.cx.0.sequences.ticks += 1;
        self.scene().tick(frame.delta);
        let state = &mut *self.cx.0;
        state.controls.tick(&mut state.scene, real)?;
        state.mixer.advance_media(&mut state.scene, &state.packs, real);
        crate::screens::tick(&mut self.cx, real)?;
        self.dispatch(game)?;
        self.cx.drop_stopped_sequences();
        if updates > 0 || was_paused {
            self.scene().swap_input_changes();
            self.cx.0.timestep.is_updating = true;
            let updated = self.run_updates(game, updates);
            self.cx.0.timestep.is_updating = false;
            updated?;
            // Presses made during a pause are not kept: the one that ends it would begin another.
            self.scene().begin_frame();
            self.scene().swap_input_changes();
        }
        self.settle(game, Scene::update_layout)?;

        game.rendering(&mut self.cx, frame)?;
        self.cx.each_extension(|extension, cx| extension.rendering(cx, frame))?;

        self.settle(game, Scene::raise_loaded)?;
        // A menu that a storyboard has just shown takes the focus in this frame.
        self.scene().apply_initial_values();
        let state = &mut *self.cx.0;
        state.controls.keep_focus(&mut state.scene)?;
        crate::screens::restore_focus(&mut self.cx)?;
        self.settle(game, |scene| {
            scene.apply_initial_values();
            scene.update_layout();
        })?;

        let state = &mut *self.cx.0;
        state.mixer.end_frame(&mut state.scene, &state.packs);
        state.scene.end_frame();
        for object in state.scene.take_forgotten() {
            state.handlers.forget(object);
        }
        Ok(())
    }

    /// Tells a root that is a Window that the game ends.
    pub fn close(&mut self, game: &mut dyn Game) -> Result<()> {
        let root = self.cx.root();
        if !std::mem::replace(&mut self.has_closed, true) && self.cx.is_a(root, "Window") {
            self.cx.raise(root, crate::Window::CLOSING, None)?;
            self.cx.raise(root, crate::Window::CLOSED, None)?;
            self.dispatch(game)?;
        }
        Ok(())
    }

    fn run_updates(&mut self, game: &mut dyn Game, count: u32) -> Result<()> {
        let period = self.cx.0.timestep.period();
        let now = self.cx.frame().total;
        let last = now.world - self.cx.0.timestep.pending_ticks();
        for still_to_come in (0..count).rev() {
            let state = &mut *self.cx.0;
            if state.world_paused || state.requests.exit {
                break;
            }
            let frame = Frame {
                number: state.timestep.count,
                total: Elapsed { world: last - i64::from(still_to_come) * period, ..now },
                delta: Elapsed { world: period, real: period },
                interpolation: 0,
            };
            state.timestep.count += 1;
            // Only the default `update` clears this.
            state.timestep.is_used = true;
            self.cx.each_extension(|extension, cx| extension.update(cx, frame))?;
            game.update(&mut self.cx, frame)?;
            self.scene().begin_frame();
            self.settle(game, Scene::raise_loaded)?;
        }
        Ok(())
    }

    /// How many real ticks can pass, if no input comes, before another frame is needed. `None` is for ever.
    pub fn idle_ticks(&self) -> Option<i64> {
        let state = &self.cx.0;
        let rate = self.world_rate();
        if let Some(time) = self.frame_inputs.next_frame() {
            return Some((time - self.clock).max(0));
        }
        if !state.requests.sleep || state.requests.stay_awake {
            return Some(0);
        }
        let world = state.scene.idle_for(Clock::World).into_iter().chain(state.timestep.idle_for()).min();
        let world = world.filter(|_| rate > 0.0).map(|ticks| (ticks as f64 / rate).ceil() as i64);
        let replay = self.frame_inputs.next_time().map(|time| time - self.now());
        [
            state.scene.idle_for(Clock::Real),
            world,
            replay,
            state.mixer.idle_for(),
            state.packs.idle_for(),
            state.screens.idle_for(),
            state.controls.idle_for(),
        ]
        .into_iter()
        .flatten()
        .min()
        .map(|ticks| ticks.clamp(0, MAX_TICKS))
    }

    fn world_rate(&self) -> f64 {
        if self.cx.0.world_paused { 0.0 } else { self.cx.0.time_scale }
    }

    /// The frame's times, and how many updates are due in it.
    fn advance_clocks(&mut self, real: i64) -> (Frame, u32) {
        let Frame { number, total, .. } = self.cx.0.frame;
        let delta = Elapsed { world: ((real as f64 * self.world_rate()).round() as i64).min(MAX_TICKS), real };
        let total = Elapsed { world: total.world.saturating_add(delta.world), real: total.real.saturating_add(real) };
        let number = number + u64::from(std::mem::replace(&mut self.has_begun, true));
        let updates = self.cx.0.timestep.advance(delta.world);
        self.cx.0.frame = Frame { number, total, delta, interpolation: self.cx.0.timestep.fraction().to_bits() };
        (self.cx.0.frame, updates)
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use crate::prelude::*;

    const MARKUP: &str = r#"<Grid><Rectangle Name="a" Width="10" Height="10"/><Rectangle Name="b"/></Grid>"#;

    fn start() -> Headless<()> {
        App::from_markup(MARKUP).headless(|_| Ok(())).unwrap()
    }

    #[test]
    fn a_handler_that_resizes_for_ever_does_not_hang_the_frame() -> Result<()> {
        let mut host = start();
        let cx = host.context();
        let a = cx.find("a")?;
        cx.on(a, Element::SIZE_CHANGED, move |_: &mut (), cx, _| {
            cx.set(a, Element::WIDTH, cx.get(a, Element::WIDTH)? + 1.0)
        })?;
        cx.set(a, Element::WIDTH, 20.0)?;
        host.step(0.1)?;
        assert!(host.context().get(a, Element::WIDTH)? > 20.0);
        Ok(())
    }

    #[test]
    fn handlers_that_pass_the_focus_back_and_forth_do_not_hang_the_frame() -> Result<()> {
        let mut host = start();
        let cx = host.context();
        let a = cx.find("a")?;
        let b = cx.find("b")?;
        cx.on(a, Element::GOT_FOCUS, move |_: &mut (), cx, _| cx.focus(b))?;
        cx.on(b, Element::GOT_FOCUS, move |_: &mut (), cx, _| cx.focus(a))?;
        cx.focus(a)?;
        host.step(0.1)
    }

    #[test]
    fn a_handler_is_dropped_with_its_object() -> Result<()> {
        let mut host = start();
        let token = Rc::new(());
        let cx = host.context();
        let held = token.clone();
        let storyboard = cx.begin(Storyboard::new())?;
        cx.on_completed(storyboard, move |_: &mut (), _| Ok(_ = Rc::strong_count(&held)))?;
        host.run_to(0.1)?;
        assert_eq!(Rc::strong_count(&token), 1);
        Ok(())
    }

    #[test]
    fn a_sleeping_game_wakes_for_updates_only_if_it_has_its_own() -> Result<()> {
        struct Still;
        impl Game for Still {}
        struct Moving;
        impl Game for Moving {
            fn update(&mut self, _: &mut Context, _: Frame) -> Result<()> {
                Ok(())
            }
        }
        fn idle_after_an_update(game: impl Game) -> Result<Option<i64>> {
            let (mut driver, mut game) =
                App::from_markup(MARKUP).update_rate(10.0).load(|_| Ok(game), crate::app::Mode::Headless)?;
            driver.advance(&mut game, 1_250_000)?;
            Ok(driver.idle_ticks())
        }
        assert_eq!((idle_after_an_update(Still)?, idle_after_an_update(Moving)?), (None, Some(750_000)));
        Ok(())
    }

    #[test]
    fn a_sleeping_game_idles_until_its_next_timer_in_real_time() -> Result<()> {
        let (mut driver, ()) = App::from_markup(MARKUP).load(|_| Ok(()), crate::app::Mode::Headless)?;
        driver.advance(&mut (), 0)?;
        assert_eq!(driver.idle_ticks(), None);
        driver.cx.after(1.0, |_: &mut (), _| Ok(()))?;
        driver.cx.set_time_scale(0.5)?;
        assert_eq!(driver.idle_ticks(), Some(20_000_000));
        driver.cx.pause_world();
        assert_eq!(driver.idle_ticks(), None);
        Ok(())
    }
}
