//! What tools need of a running scene: looking into it, and reloading its files.

use std::rc::Rc;

use footlight_markup::Source;

use super::Scene;
use crate::animation::Driver;
#[cfg(feature = "reload")]
use crate::load::Edit;
#[cfg(feature = "reload")]
use crate::model::PropertyFlags;
use crate::model::{Element, Object, Result};
#[cfg(feature = "reload")]
use crate::tooling::reload;
use crate::tooling::{Reading, describe, readings};

impl Scene {
    /// An object and all within it, one to a line, with the values that are set on each.
    pub fn describe(&self, object: Object) -> Result<String> {
        self.model.store.get(object)?;
        Ok(describe(&self.model, object.id))
    }

    /// The markup in which an object was written, and its byte offset there.
    pub fn place_of(&self, object: Object) -> Option<(Rc<Source>, usize)> {
        let origin = self.model.store.find(object)?.origin()?;
        Some((origin.source.clone(), origin.offset as usize))
    }

    /// An element's size, and the values that are set on it and within it.
    pub fn readings(&self, element: Element) -> Vec<Reading> {
        self.model.node_of(element).map_or(Vec::new(), |node| readings(&self.model, &self.animations, node))
    }

    /// Some of the storyboards that drive an element or, for none, anything. Those from markup come first.
    pub fn drivers(&self, element: Option<Element>, most: usize) -> Vec<Driver> {
        self.animations.drivers(&self.model, element, most)
    }

    /// Shows a storyboard at a time since its Begin, if it is still there.
    pub fn scrub(&mut self, storyboard: Object, seconds: f64) {
        _ = self.seek(storyboard, seconds, true);
        self.update_layout();
    }
}

#[cfg(feature = "reload")]
impl Scene {
    /// Has the scene keep what [`reload_markup`](Self::reload_markup) needs. It must be called before the root is loaded.
    pub fn allow_reloads(&mut self) {
        self.definitions.revisions = Some(Box::default());
    }

    /// Brings every object, and every template, that came from a file up to date. After an error nothing has changed.
    pub fn reload_markup(&mut self, edit: &Edit<'_>) -> Result<()> {
        let media_count = self.new_media.len();
        let trial = reload::try_edit(self, edit);
        // What was built only to be tried is no business of the game's.
        self.new_media.truncate(media_count);
        reload::apply_edit(self, trial?)?;
        self.damage_all();
        Ok(())
    }

    /// Reads an image or a shader anew wherever it is shown. If it cannot be used, the old one stays.
    pub fn reload_asset(&mut self, uri: &str) -> Result<()> {
        self.assets.reload(uri)?;
        self.model.warnings.forget();
        self.fonts.get_mut().forget_families();
        let nodes: Vec<_> = self.model.store.objects().filter_map(|object| self.model.store[object.id].node).collect();
        for node in nodes {
            let object = self.model.tree[node].object;
            self.animations.playbacks.reread(&mut self.model, &self.assets, object);
            self.model.invalidate(node, PropertyFlags::LAYOUT | PropertyFlags::PAINT | PropertyFlags::COMPOSITE);
        }
        self.apply_changes();
        Ok(())
    }
}

#[cfg(feature = "reload")]
impl reload::RunningScene for Scene {
    fn patch<T>(&mut self, work: impl FnOnce(&mut reload::Patcher<'_>) -> T) -> T {
        let outcome = work(&mut reload::Patcher { reactor: self.reactor() });
        self.apply_changes();
        outcome
    }

    fn react(&mut self) {
        self.react();
    }
}
