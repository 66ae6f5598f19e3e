//! An author's tools in the window: reloading on save, and the inspector.
//!
//! They come between the host and the frame driver. All times count from one instant of the host's choosing.

mod inspector;
mod notifications;
mod overlay;
mod reload;
mod watch;

use std::path::Path;
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;

use inspector::Inspector;
use notifications::Notifications;
use overlay::Overlay;
use watch::Watch;

use crate::host::{FrameDriver, Viewport};
use crate::{Assets, Diagnostic, Error, Game, Input, Key, Result, Size};

#[derive(Default)]
pub(crate) struct Tools {
    pub watches: bool,
    pub inspects: bool,
    watch: Option<Watch>,
    inspector: Option<Inspector>,
    notifications: Notifications,
    overlay: Overlay,
    /// Input for the game that has come while it is paused.
    queued_inputs: Vec<Input>,
    restart_requested: bool,
    /// A size that an edit has given the root, until the window takes it.
    new_size: Option<Size>,
}

impl Tools {
    /// Starts to watch, if that is wanted, and gives the assets that the scene must read through.
    /// `start` is where the markup's paths start within `folder`, and there is no folder if assets are not files.
    pub fn track(
        &mut self,
        assets: Rc<dyn Assets>,
        folder: Option<&Path>,
        start: &str,
        root: &footlight_markup::Source,
    ) -> Result<Rc<dyn Assets>> {
        if !self.watches {
            return Ok(assets);
        }
        let folder = folder.ok_or_else(|| Error::new("only a game whose files are in a folder can watch them"))?;
        Ok(self.watch.insert(Watch::new(assets, folder, start, root)?).assets())
    }

    /// When [`poll`](Self::poll) is next due.
    pub fn due(&self) -> Option<Duration> {
        self.watch.as_ref().map(Watch::due).into_iter().chain(self.notifications.fades_at()).min()
    }

    /// Reloads what has been saved, and takes the input that is meant for the tools. Says whether to run a frame.
    pub fn poll(&mut self, driver: &mut FrameDriver, game: &mut dyn Game, now: Duration) -> bool {
        if !self.watches && !self.inspects {
            return false;
        }
        let mut needs_frame = self.notifications.fade(now) || !driver.inputs.is_empty();
        if let Some(watch) = self.watch.as_mut().filter(|watch| watch.due() <= now)
            && watch.poll(now)
        {
            let old_size = driver.scene().root_size();
            let outcome = reload::apply(watch, &mut driver.cx, game);
            let size = driver.scene().root_size();
            // Only a viewport that had the root's size follows it.
            let had_roots_size = Viewport::of(driver.scene()).is_about(old_size);
            if had_roots_size && size != old_size && Viewport::new(size, 1.0).is_ok() {
                self.new_size = Some(size);
            }
            outcome.problems.iter().for_each(crate::host::report);
            self.notifications.reloaded(outcome, now);
            needs_frame = true;
        }
        for input in std::mem::take(&mut driver.inputs) {
            if !self.take_input(&input, driver) {
                self.queued_inputs.push(input);
            }
        }
        if !self.inspector.as_ref().is_some_and(Inspector::stops_time) {
            std::mem::swap(&mut driver.inputs, &mut self.queued_inputs);
        }
        needs_frame
    }

    /// Reloads every file that differs, without waiting for its save to end. The error has each problem.
    pub fn reload_now(&mut self, driver: &mut FrameDriver, game: &mut dyn Game) -> Result<()> {
        let watch = self.watch.as_mut().ok_or_else(|| Error::new("the app does not watch its files"))?;
        watch.mark_all_for_check();
        let problems = reload::apply(watch, &mut driver.cx, game).problems;
        if problems.is_empty() { Ok(()) } else { Err(problems.into()) }
    }

    /// Says whether an input is meant for the tools.
    fn take_input(&mut self, input: &Input, driver: &mut FrameDriver) -> bool {
        match *input {
            Input::KeyDown(Key::F12) if self.inspects => {
                self.inspector = self.inspector.is_none().then(Inspector::default);
            }
            // A restart with a broken file would only end the run.
            Input::KeyDown(Key::F5) if self.watches && !self.notifications.has_broken_file() => {
                self.restart_requested = true;
                driver.cx.exit();
            }
            _ => {
                let is_taken = self.inspector.as_mut().is_some_and(|inspector| inspector.take_input(input, driver));
                self.inspector.take_if(|inspector| inspector.is_closed());
                return is_taken;
            }
        }
        true
    }

    /// The time that a frame takes in place of what has elapsed. With none, the game does not run.
    pub fn frame_time(&mut self, elapsed: Duration) -> Option<Duration> {
        self.inspector.as_mut().map_or(Some(elapsed), |inspector| inspector.frame_time(elapsed))
    }

    /// The size that the window should now have, once.
    pub fn take_size(&mut self) -> Option<Size> {
        self.new_size.take()
    }

    /// Whether the game is stopped, and so needs no frames.
    pub fn is_paused(&self) -> bool {
        self.inspector.as_ref().is_some_and(Inspector::stops_time)
    }

    /// Takes the warnings that the host has reported. Says whether to run a frame.
    pub fn show_warnings(&mut self, warnings: &[Diagnostic], now: Duration) -> bool {
        self.watches && self.notifications.add(warnings, now)
    }

    /// Brings what the tools show up to date. `scene_scale` is how much the game is enlarged to fit its window.
    pub fn draw(&mut self, driver: &mut FrameDriver, scene_scale: f64) -> Result<()> {
        self.overlay.space.scene_scale = scene_scale;
        let Size { width, height } = self.overlay.space.viewport(driver.scene());
        let mut free_area = crate::Rect::new(0.0, 0.0, width, height);
        if let Some(inspector) = &mut self.inspector {
            free_area = inspector.draw(&mut self.overlay, driver);
        }
        self.notifications.draw(&mut self.overlay, free_area);
        self.overlay.show(driver.scene())
    }

    /// Runs the program anew if that has been asked for, once its window has closed.
    pub fn restart_if_requested(self) -> Result<()> {
        if !self.restart_requested {
            return Ok(());
        }
        // Its own path, and not the system's, leads to a program that has been rebuilt since.
        let mut arguments = std::env::args_os();
        let mut command = Command::new(arguments.next().unwrap_or_default());
        command.args(arguments);
        #[cfg(unix)]
        let outcome: std::io::Result<()> = Err(std::os::unix::process::CommandExt::exec(&mut command));
        #[cfg(not(unix))]
        let outcome = command.status().map(|status| std::process::exit(status.code().unwrap_or(1)));
        outcome.map_err(|error| Error::new(format!("cannot restart: {error}")))
    }
}
