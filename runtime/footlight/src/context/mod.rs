//! A game's access to its scene and its host.

mod animation;
mod data;
mod dialogs;
mod events;
mod extensions;
mod input;
mod internal;
mod layout;
mod properties;
mod snapshot;
mod sound;
mod storage;
mod tree;

use std::ops::Range;

pub use animation::Playable;
use footlight_scene::Scene;

use crate::handlers::Handlers;
use crate::host::{Scaling, Snapshots};
use crate::packs::Packs;
use crate::sequence::Sequences;
use crate::settings::Settings;
use crate::sound::Mixer;
use crate::timestep::Timestep;
use crate::{Bitmap, Element, Frame, Result, Size, Stats};

/// Everything that a game can read and change: objects, storyboards, input and the window.
pub struct Context(pub(crate) Box<State>);

pub(crate) struct State {
    pub scene: Scene,
    pub root: Element,
    pub handlers: Handlers,
    pub sequences: Sequences,
    pub extensions: Vec<crate::extension::Installed>,
    pub controls: footlight_controls::Controls,
    pub frame: Frame,
    pub timestep: Timestep,
    pub mixer: Mixer,
    pub packs: Packs,
    pub screens: crate::screens::Screens,
    pub languages: crate::languages::Languages,
    pub settings: Settings,
    pub time_scale: f64,
    pub world_paused: bool,
    pub stats: Stats,
    pub requests: Requests,
    pub is_window_active: bool,
    pub start_date: StartDate,
    snapshots: Snapshots,
    random: fastrand::Rng,
    pub reflection: crate::reflection::State,
}

/// What the game has asked of its host.
#[derive(Default)]
pub(crate) struct Requests {
    pub sleep: bool,
    pub stay_awake: bool,
    pub exit: bool,
    pub full_screen: bool,
    pub has_unsaved_edits: bool,
    pub scaling: Scaling,
    /// What the desktop knows the game by.
    #[cfg_attr(any(not(unix), target_vendor = "apple"), allow(dead_code))]
    pub app_id: String,
    /// A title that the window has not been given yet.
    pub title: Option<String>,
    /// The same for an icon.
    pub icon: Option<Bitmap>,
}

/// When a run began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StartDate {
    pub unix_secs: f64,
    pub utc_offset_secs: i32,
}

/// Noon on 1 January 2000, in UTC.
impl Default for StartDate {
    fn default() -> Self {
        Self { unix_secs: 946_728_000.0, utc_offset_secs: 0 }
    }
}

impl Context {
    pub(crate) fn new(scene: Scene, root: Element, seed: u64) -> Self {
        Self(Box::new(State {
            scene,
            root,
            handlers: Handlers::default(),
            sequences: Sequences::default(),
            extensions: Vec::new(),
            controls: Default::default(),
            frame: Frame::default(),
            timestep: Timestep::default(),
            mixer: Mixer::default(),
            packs: Packs::default(),
            screens: Default::default(),
            languages: Default::default(),
            settings: Settings::default(),
            time_scale: 1.0,
            world_paused: false,
            stats: Stats::default(),
            requests: Requests::default(),
            is_window_active: true,
            start_date: StartDate::default(),
            snapshots: Snapshots::default(),
            random: fastrand::Rng::with_seed(seed),
            reflection: Default::default(),
        }))
    }

    /// The times of the current frame, for handlers.
    pub fn frame(&self) -> Frame {
        self.0.frame
    }

    /// Sets how many times [`Game::update`](crate::Game::update) is called in a second of the world's time.
    pub fn set_update_rate(&mut self, hz: f64) -> Result<()> {
        self.0.timestep.set_rate(hz)
    }

    /// The size of the window or picture, in the scene's pixels.
    pub fn viewport(&self) -> Size {
        self.0.scene.viewport()
    }

    /// How many pixels of the display or picture make one of the scene's.
    pub fn display_scale(&self) -> f64 {
        self.0.scene.target().1
    }

    /// The decoded pixels of an asset.
    pub fn bitmap(&self, path: &str) -> Result<Bitmap> {
        self.0.scene.load_bitmap(path)
    }

    /// Each frame of an Image's `Source`. A plain bitmap has one, and a drawing has none.
    pub fn image_frames(&self, image: Element) -> Result<Vec<Bitmap>> {
        self.0.scene.image_frames(image)
    }

    /// A number from 0 up to but not including 1. The same seed gives the same numbers.
    #[inline]
    pub fn random(&mut self) -> f64 {
        self.0.random.f64()
    }

    /// A number from the start of a range to its end.
    #[inline]
    pub fn random_range(&mut self, range: Range<f64>) -> f64 {
        range.start + (range.end - range.start) * self.random()
    }

    /// Lets the window wait after this frame, until input, a timer or a storyboard needs another.
    pub fn sleep(&mut self) {
        self.0.requests.sleep = true;
    }

    /// Ends the run after this frame.
    pub fn exit(&mut self) {
        self.0.requests.exit = true;
    }

    /// Whether the window fills the screen.
    pub fn is_full_screen(&self) -> bool {
        self.0.requests.full_screen
    }

    /// Has the window fill the screen, or not. F11 does the same.
    pub fn set_full_screen(&mut self, full_screen: bool) {
        self.0.requests.full_screen = full_screen;
    }

    /// Whether the window has the keyboard. It has at first.
    pub fn is_window_active(&self) -> bool {
        self.0.is_window_active
    }

    /// When the run began: the seconds since 1970 in UTC, and the seconds by which local time is ahead of UTC.
    ///
    /// A recording keeps it. Headless, and in a replay that has none, it is noon on 1 January 2000, in UTC.
    pub fn start_date(&self) -> (f64, i32) {
        (self.0.start_date.unix_secs, self.0.start_date.utc_offset_secs)
    }

    /// Sets the window's title.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.0.requests.title = Some(title.into());
    }

    /// What the last drawn frame cost. Headless and in recordings, the time and draw calls are zero, so that
    /// replays stay alike.
    pub fn stats(&self) -> Stats {
        Stats { elements: self.0.scene.element_count(), ..self.0.stats }
    }
}
