//! What the command and the level editor need beyond the public API.

use crate::Context;

#[doc(hidden)]
impl Context {
    /// An XSD of the markup that this game can load.
    pub fn schema(&self, namespace: &str) -> String {
        footlight_scene::schema(&self.0.scene.table(), namespace)
    }

    /// The reference page of the markup that this game can load.
    pub fn reference_page(&self) -> String {
        footlight_scene::reference_page(&self.0.scene.table())
    }

    /// What the decoder of the vector art at `uri` can reach.
    pub fn vector_files<'a>(&'a self, uri: &'a str) -> impl footlight_scene::vector::VectorFiles + 'a {
        self.0.scene.vector_files(uri)
    }

    /// While this is set, a window warns before it closes.
    pub fn set_unsaved_edits(&mut self, has_any: bool) {
        self.0.requests.has_unsaved_edits = has_any;
    }
}
