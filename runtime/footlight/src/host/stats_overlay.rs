//! The frame statistics that F3 shows.

use std::time::Duration;

use crate::{Context, Element, Error, Object, Result, Stats, TextBlock};

/// How often the numbers change: slowly enough to read.
pub(crate) const INTERVAL: Duration = Duration::from_millis(500);

const MARKUP: &str = r##"<Canvas>
  <TextBlock Name="numbers" Canvas.Left="8" Canvas.Top="8" Padding="8,5" FontSize="13" Foreground="White" Background="#C0000000"/>
</Canvas>"##;

pub(crate) struct StatsOverlay {
    canvas: Element,
    numbers: Object,
    /// When the numbers were last written.
    written_at: Duration,
    written_in_frame: u64,
}

impl StatsOverlay {
    pub fn show(cx: &mut Context, now: Duration) -> Result<Self> {
        let canvas = cx.load(MARKUP).and_then(|canvas| cx.element(canvas))?;
        let numbers = cx.find_in(canvas, "numbers")?.ok_or_else(|| Error::new("the overlay has no text"))?;
        cx.0.scene.add_overlay(canvas);
        let overlay = Self { canvas, numbers, written_at: now, written_in_frame: cx.frame().number() };
        overlay.write(cx, Stats::default(), "…")?;
        Ok(overlay)
    }

    pub fn hide(self, cx: &mut Context) -> Result<()> {
        cx.0.scene.remove_overlay(self.canvas)
    }

    pub fn update(&mut self, cx: &mut Context, stats: Stats, now: Duration) -> Result<()> {
        let passed = now.saturating_sub(self.written_at);
        let frames = cx.frame().number() - self.written_in_frame;
        if passed < INTERVAL {
            return Ok(());
        }
        self.written_at = now;
        self.written_in_frame = cx.frame().number();
        self.write(cx, stats, &format!("{:.0}", frames as f64 / passed.as_secs_f64()))
    }

    fn write(&self, cx: &mut Context, stats: Stats, rate: &str) -> Result<()> {
        /// The canvas and its text are not the game's.
        const OWN_ELEMENTS: usize = 2;
        let cpu = stats.cpu_ms();
        let calls = stats.draw_calls();
        let elements = cx.stats().elements().saturating_sub(OWN_ELEMENTS);
        let offloaded = cx.0.scene.offloaded_count();
        let pictures = cx.0.scene.picture_count();
        let text = format!(
            "{rate} fps\n{cpu:.2} ms CPU\n{calls} draw calls\n{elements} elements\n\
             {offloaded} animated by the GPU\n{pictures} cached layers"
        );
        cx.set(self.numbers, TextBlock::TEXT, text)?;
        cx.update_layout();
        Ok(())
    }
}
