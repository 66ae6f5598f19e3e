//! A place over the whole page, which takes no input and is no part of the game's own tree.

use footlight_markup::Point;
use footlight_scene::builtins::{Decorator, Popup};
use footlight_scene::{Element, Result, Scene};

pub(crate) struct Floating {
    pub popup: Element,
    /// The parent for what is shown there.
    pub holder: Element,
}

impl Floating {
    pub fn open(scene: &mut Scene) -> Result<Self> {
        let popup = scene.create::<Popup>()?;
        let holder = scene.create::<Decorator>()?;
        scene.set(holder.into(), Element::IS_HIT_TEST_VISIBLE, false)?;
        scene.insert(popup, holder, None)?;
        scene.set(popup.into(), Popup::IS_OPEN, true)?;
        Ok(Self { popup, holder })
    }

    /// Puts its top left corner at a point of the viewport.
    pub fn move_to(&self, scene: &mut Scene, corner: Point) -> Result<()> {
        scene.set_current(self.popup.into(), Popup::HORIZONTAL_OFFSET, corner.x)?;
        scene.set_current(self.popup.into(), Popup::VERTICAL_OFFSET, corner.y)
    }

    pub fn close(self, scene: &mut Scene) -> Result<()> {
        scene.remove(self.popup.into())
    }
}
