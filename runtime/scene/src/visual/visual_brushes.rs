//! VisualBrushes, which show an element somewhere other than in its place.

use footlight_markup::Size;

use super::Visuals;
use crate::model::builtins::VisualBrush;
use crate::model::{Model, Object};

impl Visuals {
    /// Follows a brush whose `Visual` has been written.
    pub fn add_visual_brush(&mut self, brush: Object) {
        if self.visual_brushes.iter().all(|&(own, _)| own != brush) {
            self.visual_brushes.push((brush, Size::ZERO));
        }
    }

    /// Logs a change of each brush whose element has a new size, so that what it paints is fitted again.
    pub fn refit_visual_brushes(&mut self, model: &mut Model) {
        self.visual_brushes.retain(|&(brush, _)| model.exists(brush));
        for (brush, last) in &mut self.visual_brushes {
            let size = model.visual_of_brush(brush.id).map_or(Size::ZERO, |node| model.tree[node].size);
            if std::mem::replace(last, size) != size {
                model.log_value(brush.id, VisualBrush::VISUAL.id);
            }
        }
    }

    /// Damages everything if a brush's element may have changed, since that damages only its own place.
    pub(super) fn refresh_visual_brushes(&mut self, has_changes: bool) {
        if has_changes && !self.visual_brushes.is_empty() {
            self.damage_all();
            self.pictures.invalidate_all();
        }
    }
}
