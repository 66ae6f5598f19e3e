//! Where a caret can stand in a TextBlock's text.

use cosmic_text::Align;

use super::{Fonts, TextLayout, TextShaper};
use crate::model::NodeId;
use crate::model::builtins::TextBlock;

/// One line of text as it is laid out.
#[derive(Clone, Debug, Default)]
pub struct TextLine {
    /// Its top, in the element's space.
    pub top: f64,
    /// Its height.
    pub height: f64,
    /// The byte offsets that are on it, in rising order, each with its x. There is at least one.
    pub stops: Vec<(usize, f64)>,
}

impl TextShaper<'_> {
    /// The lines of a TextBlock that has plain text with `\n` between paragraphs, and no padding. There is at least one.
    pub fn lines(&self, node: NodeId, layout: Option<&TextLayout>, fonts: &mut Fonts) -> Vec<TextLine> {
        let id = self.model.tree[node].object;
        let align = self.alignment(id);
        let mark = self.direction_mark(id).map_or(0, str::len);
        let room = layout.map_or(f64::INFINITY, |layout| layout.room[0]);
        let text = self.model.read_text(id, TextBlock::TEXT);
        let pieces = self.pieces(id, &[], fonts);
        let buffer = self.shape(id, &pieces, [room + 0.01, f64::INFINITY], align, fonts);
        let starts: Vec<_> = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let empty_x = self.model.tree[node].size.width
            * [0.5, 1.0, 0.0][[Align::Center, Align::Right, align].iter().position(|it| *it == align).unwrap_or(2)];
        let lines = buffer.layout_runs().map(|run| {
            let start = starts.get(run.line_i).copied().unwrap_or(text.len());
            let mut stops = Vec::new();
            for glyph in run.glyphs {
                // The letters of a ligature share its width.
                let cluster = run.text.get(glyph.start..glyph.end).unwrap_or_default();
                let offsets: Vec<_> = cluster.char_indices().map(|(at, _)| at).chain([cluster.len()]).collect();
                for (count, at) in offsets.iter().enumerate() {
                    let share = count as f64 / (offsets.len() - 1).max(1) as f64;
                    let x = f64::from(glyph.x)
                        + f64::from(glyph.w) * if glyph.level.is_rtl() { 1.0 - share } else { share };
                    stops.push((text.floor_char_boundary(start + (glyph.start + at).saturating_sub(mark)), x));
                }
            }
            stops.sort_by_key(|&(at, _)| at);
            stops.dedup_by_key(|(at, _)| *at);
            stops.extend(stops.is_empty().then_some((start, empty_x)));
            TextLine { top: run.line_top.into(), height: run.line_height.into(), stops }
        });
        let mut lines: Vec<_> = lines.collect();
        let height = f64::from(self.block_metrics(id, fonts).line_height);
        lines.extend(lines.is_empty().then(|| TextLine { top: 0.0, height, stops: vec![(0, empty_x)] }));
        lines
    }
}
