//! Popup. It has no behaviour of its own, since it is not a control.

use footlight_scene::builtins::Popup;
use footlight_scene::{Result, Scene};

use crate::input::Press;

/// Closes each popup that does not stay open, on a press anywhere else.
pub(crate) fn close_popups_outside(scene: &mut Scene, press: Press) -> Result<()> {
    for popup in scene.open_popups() {
        if !scene.get(popup.into(), Popup::STAYS_OPEN)? && !press.is_within(scene, popup) {
            scene.set_current(popup.into(), Popup::IS_OPEN, false)?;
        }
    }
    Ok(())
}
