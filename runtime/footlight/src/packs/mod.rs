//! Zip packs that a game loads and unloads as it runs.

mod archive;
#[cfg_attr(target_family = "wasm", path = "load_in_slices.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "load_on_thread.rs")]
mod load;
mod unpacker;

pub use archive::Archive;
use footlight_markup::time::TICKS_PER_SECOND;
use footlight_scene::Scene;
use load::Load;
use rustc_hash::FxHashMap;
use unpacker::Contents;

use crate::{Error, Result, Sound};

/// How often a sleeping window looks at a load, in ticks.
const POLL_INTERVAL: i64 = TICKS_PER_SECOND / 60;

/// A pack that a game has asked for with [`Context::load_pack`](crate::Context::load_pack).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pack(u64);

#[derive(Default)]
pub(crate) struct Packs {
    /// In the order in which they were asked for. A later pack's files hide an earlier one's.
    entries: Vec<PackEntry>,
    count: u64,
    /// Whether each load ends with the next frame however long it takes, so that a run can be repeated.
    pub is_lockstep: bool,
}

struct PackEntry {
    pack: Pack,
    path: String,
    state: State,
}

enum State {
    /// With its progress as of this frame.
    Loading(Load, f64),
    Loaded(FxHashMap<String, Sound>),
    Failed(String),
}

impl PackEntry {
    fn end(&mut self, scene: &mut Scene, outcome: Result<Contents, String>) {
        self.state = outcome.map_or_else(State::Failed, |contents| {
            scene.mount(self.pack.0, contents.mount);
            State::Loaded(contents.sounds)
        });
    }
}

impl Packs {
    pub fn load(&mut self, scene: &Scene, path: &str) -> Pack {
        let start = || {
            let place = scene.asset_key(path)?;
            let folder = place.rfind('/').map_or("", |slash| &place[..=slash]);
            Load::start(scene.read_asset(path)?, folder.to_owned())
        };
        let state = start().map_or_else(|why| State::Failed(why.to_string()), |load| State::Loading(load, 0.0));
        self.count += 1;
        self.entries.push(PackEntry { pack: Pack(self.count), path: path.to_owned(), state });
        Pack(self.count)
    }

    pub fn unload(&mut self, scene: &mut Scene, pack: Pack) {
        self.entries.retain(|entry| entry.pack != pack);
        scene.unmount(pack.0);
    }

    /// Takes in the progress of each load, and the files of those that have ended. `changed` gets the number
    /// and progress of each that has moved on. That is 1 at its end, even if it has failed.
    pub fn poll(&mut self, scene: &mut Scene, mut changed: impl FnMut(u64, f64)) {
        for entry in &mut self.entries {
            let State::Loading(load, progress) = &mut entry.state else { continue };
            let latest = load.progress();
            if let Some(outcome) = load.finish(self.is_lockstep) {
                entry.end(scene, outcome);
                changed(entry.pack.0, 1.0);
            } else if std::mem::replace(progress, latest) != latest {
                changed(entry.pack.0, latest);
            }
        }
    }

    /// Gives a load the progress that it had in a recording. At 1, that waits for its end.
    pub fn set_recorded_progress(&mut self, scene: &mut Scene, number: u64, recorded: f64) {
        let Some(entry) = self.entries.iter_mut().find(|entry| entry.pack.0 == number) else { return };
        let State::Loading(load, progress) = &mut entry.state else { return };
        if recorded < 1.0 {
            *progress = recorded;
        } else if let Some(outcome) = load.finish(true) {
            entry.end(scene, outcome);
        }
    }

    fn entry(&self, pack: Pack) -> Option<&PackEntry> {
        self.entries.iter().find(|entry| entry.pack == pack)
    }

    pub fn progress(&self, pack: Pack) -> f64 {
        match self.entry(pack).map(|entry| &entry.state) {
            Some(State::Loading(_, progress)) => *progress,
            Some(State::Loaded(_)) => 1.0,
            Some(State::Failed(_)) | None => 0.0,
        }
    }

    pub fn is_loaded(&self, pack: Pack) -> Result<bool> {
        match self.entry(pack) {
            Some(PackEntry { path, state: State::Failed(why), .. }) => {
                Err(Error::new(format!("cannot load the pack `{path}`: {why}")))
            }
            entry => Ok(entry.is_some_and(|entry| matches!(entry.state, State::Loaded(_)))),
        }
    }

    /// The sound that a loaded pack has at an asset path in lower case.
    pub fn sound(&self, key: &str) -> Option<&Sound> {
        self.entries
            .iter()
            .rev()
            .find_map(|entry| if let State::Loaded(sounds) = &entry.state { sounds.get(key) } else { None })
    }

    /// The real ticks until a load needs a frame.
    pub fn idle_for(&self) -> Option<i64> {
        self.entries.iter().any(|entry| matches!(entry.state, State::Loading(..))).then_some(POLL_INTERVAL)
    }
}
