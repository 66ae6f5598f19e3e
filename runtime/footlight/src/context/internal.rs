//! What `footlight-script` and the command need beyond the public API.

use std::any::Any;
use std::rc::Rc;

use footlight_scene::{NoAssets, Registry, Scene};

use crate::{Canvas, Context, Result};

#[doc(hidden)]
impl Context {
    /// A context with an empty scene, to stand in the place of one that is lent out.
    pub fn vacant() -> Result<Self> {
        let mut scene = Scene::new(Registry::builtin(), Rc::new(NoAssets), "", false);
        let root = scene.create::<Canvas>()?;
        Ok(Self::new(scene, root, 0))
    }

    #[inline]
    pub fn internal_scene(&mut self) -> &mut Scene {
        &mut self.0.scene
    }

    /// An XSD of the markup that this game can load.
    pub fn schema(&self, namespace: &str) -> String {
        footlight_scene::schema(&self.0.scene.table(), namespace)
    }

    /// While this is set, a window warns before it closes.
    pub fn set_unsaved_edits(&mut self, has_any: bool) {
        self.0.requests.has_unsaved_edits = has_any;
    }

    /// The place for the game's interpreter.
    pub fn guest(&mut self) -> &mut Option<Rc<dyn Any>> {
        &mut self.0.reflection.interpreter
    }
}
