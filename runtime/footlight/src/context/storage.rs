//! Settings, assets and packs.

use crate::{Context, Pack, Result, Settings};

/// # Settings and packs
impl Context {
    /// The game's settings and saves. [`App::id`](crate::App::id) says where they are kept.
    pub fn settings(&mut self) -> &mut Settings {
        &mut self.0.settings
    }

    /// The bytes of an asset, such as a level.
    pub fn read_asset(&self, path: &str) -> Result<Vec<u8>> {
        self.0.scene.read_asset(path)
    }

    /// Starts to unzip an asset, and to decode its bitmaps and sounds, in the background.
    ///
    /// Once it [is loaded](Self::is_pack_loaded), its files are assets, as if it had been unzipped where
    /// it lies. In a headless run or a replay, that is always so in the next frame.
    pub fn load_pack(&mut self, path: &str) -> Pack {
        let state = &mut *self.0;
        state.packs.load(&state.scene, path)
    }

    /// How much of a pack has loaded, from 0 to 1. It is 1 only while its files can be used.
    pub fn pack_progress(&self, pack: Pack) -> f64 {
        self.0.packs.progress(pack)
    }

    /// Whether a pack's files can be used. If it has failed to load, the error says why.
    pub fn is_pack_loaded(&self, pack: Pack) -> Result<bool> {
        self.0.packs.is_loaded(pack)
    }

    /// Drops a pack's files, bitmaps and sounds, or ends its load. Those that the game still holds live on.
    pub fn unload_pack(&mut self, pack: Pack) {
        let state = &mut *self.0;
        state.packs.unload(&mut state.scene, pack);
    }
}
