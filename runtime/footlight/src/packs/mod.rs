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
    /// In the order in which they were asked for. A later pack's files lie over an earlier one's.
    slots: Vec<Slot>,
    count: u64,
    /// Whether each load ends with the next frame however long it takes, so that a run can be repeated.
    pub is_lockstep: bool,
}

struct Slot {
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

impl Slot {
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
        self.slots.push(Slot { pack: Pack(self.count), path: path.to_owned(), state });
        Pack(self.count)
    }

    pub fn unload(&mut self, scene: &mut Scene, pack: Pack) {
        self.slots.retain(|slot| slot.pack != pack);
        scene.unmount(pack.0);
    }

    /// Takes in the progress of each load, and the files of those that have ended. `changed` gets the number
    /// and progress of each that has moved on. That is 1 at its end, even if it has failed.
    pub fn poll(&mut self, scene: &mut Scene, mut changed: impl FnMut(u64, f64)) {
        for slot in &mut self.slots {
            let State::Loading(load, progress) = &mut slot.state else { continue };
            let latest = load.progress();
            if let Some(outcome) = load.finish(self.is_lockstep) {
                slot.end(scene, outcome);
                changed(slot.pack.0, 1.0);
            } else if std::mem::replace(progress, latest) != latest {
                changed(slot.pack.0, latest);
            }
        }
    }

    /// Gives a load the progress that it had in a recording. At 1, that waits for its end.
    pub fn set_recorded_progress(&mut self, scene: &mut Scene, number: u64, recorded: f64) {
        let Some(slot) = self.slots.iter_mut().find(|slot| slot.pack.0 == number) else { return };
        let State::Loading(load, progress) = &mut slot.state else { return };
        if recorded < 1.0 {
            *progress = recorded;
        } else if let Some(outcome) = load.finish(true) {
            slot.end(scene, outcome);
        }
    }

    fn slot(&self, pack: Pack) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.pack == pack)
    }

    pub fn progress(&self, pack: Pack) -> f64 {
        match self.slot(pack).map(|slot| &slot.state) {
            Some(State::Loading(_, progress)) => *progress,
            Some(State::Loaded(_)) => 1.0,
            Some(State::Failed(_)) | None => 0.0,
        }
    }

    pub fn is_loaded(&self, pack: Pack) -> Result<bool> {
        match self.slot(pack) {
            Some(Slot { path, state: State::Failed(why), .. }) => {
                Err(Error::new(format!("cannot load the pack `{path}`: {why}")))
            }
            slot => Ok(slot.is_some_and(|slot| matches!(slot.state, State::Loaded(_)))),
        }
    }

    /// The sound that a loaded pack has at an asset path in lower case.
    pub fn sound(&self, key: &str) -> Option<&Sound> {
        self.slots
            .iter()
            .rev()
            .find_map(|slot| if let State::Loaded(sounds) = &slot.state { sounds.get(key) } else { None })
    }

    /// The real ticks until a load needs a frame.
    pub fn idle_for(&self) -> Option<i64> {
        self.slots.iter().any(|slot| matches!(slot.state, State::Loading(..))).then_some(POLL_INTERVAL)
    }
}
