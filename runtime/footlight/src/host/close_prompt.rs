//! Closing the window while the level editor has edits that are not saved: the first request only warns.

use std::time::Duration;

use crate::{Context, Element, Result, Size};

/// How long the warning stands.
const PATIENCE: Duration = Duration::from_secs(8);

const MARKUP: &str = r##"<Grid>
  <Border HorizontalAlignment="Center" VerticalAlignment="Center" Padding="24,16" CornerRadius="6" Background="#F0B3261E">
    <TextBlock FontSize="16" Foreground="White" TextAlignment="Center" TextWrapping="Wrap"
               Text="There are edits that are not saved.&#10;Close the window again to leave without them."/>
  </Border>
</Grid>"##;

#[derive(Default)]
pub(super) struct ClosePrompt {
    /// What is shown, and since when.
    warning: Option<(Element, Duration)>,
}

impl ClosePrompt {
    pub fn is_warning(&self) -> bool {
        self.warning.is_some()
    }

    /// Ends the run, or warns of what that would lose.
    pub fn ask(&mut self, cx: &mut Context, now: Duration) -> Result<()> {
        if self.is_warning() || !cx.0.requests.has_unsaved_edits {
            cx.exit();
            return Ok(());
        }
        let warning = cx.load(MARKUP).and_then(|warning| cx.element(warning))?;
        let Size { width, height } = cx.viewport();
        cx.set(warning, Element::WIDTH, width)?;
        cx.set(warning, Element::HEIGHT, height)?;
        cx.0.scene.add_overlay(warning);
        cx.update_layout();
        self.warning = Some((warning, now));
        Ok(())
    }

    /// Takes the warning away once it is old, or the edits are saved.
    pub fn update(&mut self, cx: &mut Context, now: Duration) -> Result<()> {
        let is_over =
            |(_, since): &mut (Element, Duration)| now >= *since + PATIENCE || !cx.0.requests.has_unsaved_edits;
        self.warning.take_if(is_over).map_or(Ok(()), |(warning, _)| cx.0.scene.remove_overlay(warning))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unsaved_edits_take_two_requests_that_are_close_together() -> Result<()> {
        let (mut cx, mut close_prompt) = (Context::vacant()?, ClosePrompt::default());
        cx.set_unsaved_edits(true);
        close_prompt.ask(&mut cx, Duration::ZERO)?;
        close_prompt.update(&mut cx, PATIENCE)?;
        close_prompt.ask(&mut cx, PATIENCE)?;
        assert!(close_prompt.is_warning() && !cx.0.requests.exit);
        close_prompt.update(&mut cx, PATIENCE + PATIENCE / 2)?;
        close_prompt.ask(&mut cx, PATIENCE + PATIENCE / 2)?;
        assert!(cx.0.requests.exit);
        Ok(())
    }

    #[test]
    fn saving_takes_the_warning_away_and_one_request_then_closes() -> Result<()> {
        let (mut cx, mut close_prompt) = (Context::vacant()?, ClosePrompt::default());
        cx.set_unsaved_edits(true);
        close_prompt.ask(&mut cx, Duration::ZERO)?;
        cx.set_unsaved_edits(false);
        close_prompt.update(&mut cx, Duration::ZERO)?;
        assert!(!close_prompt.is_warning());
        close_prompt.ask(&mut cx, Duration::ZERO)?;
        assert!(cx.0.requests.exit);
        Ok(())
    }
}
