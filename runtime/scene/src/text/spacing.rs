//! Corrects `CharacterSpacing`, which the shaper adds after every glyph, to be after every cluster that shows.

use cosmic_text::{LayoutGlyph, LayoutRun};

/// Soft hyphens, zero-width spaces and joiners, and marks of direction.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// The spacing that a line should not have.
#[derive(Default)]
pub(super) struct Surplus {
    /// How much is to the left of each glyph. Empty if there is no spacing.
    before: Vec<f32>,
    pub total: f32,
}

impl Surplus {
    /// `spacing` gives what the shaper has added after a glyph, in pixels.
    pub fn of(run: &LayoutRun<'_>, spacing: impl Fn(&LayoutGlyph) -> f32) -> Self {
        if run.glyphs.iter().all(|glyph| spacing(glyph) == 0.0) {
            return Self::default();
        }
        let mut order: Vec<_> = (0..run.glyphs.len()).collect();
        order.sort_by(|&a, &b| run.glyphs[a].x.total_cmp(&run.glyphs[b].x));
        let mut surplus = Self { before: vec![0.0; order.len()], total: 0.0 };
        let mut previous = None;
        for at in order {
            let glyph = &run.glyphs[at];
            let is_same_cluster = previous.replace(glyph.start) == Some(glyph.start);
            let cluster = run.text.get(glyph.start..glyph.end).unwrap_or_default();
            if is_same_cluster || (!cluster.is_empty() && cluster.chars().all(is_invisible)) {
                surplus.total += spacing(glyph);
            }
            surplus.before[at] = surplus.total;
        }
        surplus
    }

    pub fn before(&self, glyph: usize) -> f32 {
        self.before.get(glyph).copied().unwrap_or(0.0)
    }
}
