//! ProgressBar.

use footlight_scene::builtins::ProgressBar;
use footlight_scene::{Element, Result};

use super::range_base::{RangeValue, orientation};
use crate::behaviour::{Behaviour, VisualStates};
use crate::context::Cx;
use crate::elements::size_of;

#[derive(Default)]
pub(crate) struct ProgressBarBehaviour {
    value: RangeValue,
    track: Option<Element>,
    indicator: Option<Element>,
}

impl Behaviour for ProgressBarBehaviour {
    fn apply_template(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.track = cx.part(&["ProgressBarTrack", "PART_Track"]);
        self.indicator = cx.part(&["ProgressBarIndicator", "PART_Indicator"]);
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.value.refresh(cx)?;
        let axis = orientation(cx)?;
        let length = self.track.map_or(0.0, |track| axis.length(size_of(cx.scene, track)));
        cx.set_part(self.indicator, axis.cross().length_property(), f64::NAN);
        cx.set_part(self.indicator, axis.length_property(), length * self.value.fraction(cx)?);
        Ok(())
    }

    fn visual_states(&self, cx: &Cx<'_>) -> VisualStates {
        let state = if cx.flag(ProgressBar::IS_INDETERMINATE) { "Indeterminate" } else { "Determinate" };
        VisualStates::default().with_own(state)
    }
}
