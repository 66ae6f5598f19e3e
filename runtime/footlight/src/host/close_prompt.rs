//! Closing the window while the level editor has edits that are not saved: the first request only warns.

use std::time::Duration;

use crate::{Context, Element, Result, Size};

/// How long the warning is shown.
const DURATION: Duration = Duration::from_secs(8);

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
    pub fn is_shown(&self) -> bool {
        self.warning.is_some()
    }

    /// Ends the run, or warns of what that would lose.
    pub fn request_close(&mut self, cx: &mut Context, now: Duration) -> Result<()> {
        if self.is_shown() || !cx.0.requests.has_unsaved_edits {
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
        if let Some((warning, since)) = self.warning
            && (now >= since + DURATION || !cx.0.requests.has_unsaved_edits)
        {
            self.warning = None;
            cx.0.scene.remove_overlay(warning)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unsaved_edits_take_two_requests_that_are_close_together() -> Result<()> {
        let mut host = crate::App::from_markup("<Canvas/>").headless(|_| Ok(()))?;
        let cx = host.context();
        let mut prompt = ClosePrompt::default();
        cx.set_unsaved_edits(true);
        prompt.request_close(cx, Duration::ZERO)?;
        prompt.update(cx, DURATION)?;
        prompt.request_close(cx, DURATION)?;
        assert!(prompt.is_shown() && !cx.0.requests.exit);
        prompt.update(cx, DURATION + DURATION / 2)?;
        prompt.request_close(cx, DURATION + DURATION / 2)?;
        assert!(cx.0.requests.exit);
        Ok(())
    }

    #[test]
    fn saving_takes_the_warning_away_and_one_request_then_closes() -> Result<()> {
        let mut host = crate::App::from_markup("<Canvas/>").headless(|_| Ok(()))?;
        let cx = host.context();
        let mut prompt = ClosePrompt::default();
        cx.set_unsaved_edits(true);
        prompt.request_close(cx, Duration::ZERO)?;
        cx.set_unsaved_edits(false);
        prompt.update(cx, Duration::ZERO)?;
        assert!(!prompt.is_shown());
        prompt.request_close(cx, Duration::ZERO)?;
        assert!(cx.0.requests.exit);
        Ok(())
    }
}
