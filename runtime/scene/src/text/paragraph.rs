//! Lays out a TextBlock's inlines in lines.

use std::rc::Rc;

use cosmic_text::fontdb::{self, Query};
use cosmic_text::{
    Align, Attrs, Buffer, CacheKey, CacheKeyFlags, Ellipsize, EllipsizeHeightLimit, LayoutRun, Metrics, Shaping, Wrap,
};
use kurbo::{Point, Rect};

use super::trimming::{trim_to_height, trim_to_words};
use super::{Fonts, Glyph, Glyphs, Span, TextLayout};
use crate::builtins::*;
use crate::geometry::Budget;
use crate::keywords::*;
use crate::layout::{Extent, insets};
use crate::visual::bit;
use crate::{Element, Scene, Value};

const MAX_FONT_SIZE: f64 = 100_000.0;
/// Makes a paragraph read from the right, whatever letter it starts with.
const RIGHT_TO_LEFT_MARK: &str = "\u{200F}";
const ZERO_WIDTH_SPACE: char = '\u{200B}';

/// A piece of text in one style.
pub(super) struct Piece {
    source: u32,
    pub text: String,
    family: Rc<str>,
}

impl Scene {
    /// Calls `visit` with each Run and LineBreak in a TextBlock or Span, and its text.
    fn each_run(&self, index: u32, budget: &Budget, visit: &mut dyn FnMut(u32, &str)) {
        let list = if self.registry.is_a(self.store[index].ty, TextBlock::ID) {
            TextBlock::INLINES
        } else {
            crate::builtins::Span::INLINES
        };
        match self.store[index].ty {
            Run::ID => visit(index, self.read_text(index, Run::TEXT)),
            LineBreak::ID => visit(index, "\n"),
            _ if self.store[index].local(list.id).is_none() => visit(index, self.read_text(index, TextBlock::TEXT)),
            _ => self
                .read_objects(index, list)
                .for_each(|inline| _ = budget.visit(|| self.each_run(inline, budget, visit))),
        }
    }

    /// A TextBlock's text, whether it was given plainly or as inlines.
    pub(crate) fn plain_text(&self, index: u32) -> Value {
        let mut all = String::new();
        self.each_run(index, &Budget::new(0), &mut |_, text| all.push_str(text));
        all.into()
    }

    pub(crate) fn measure_text(&mut self, node: u32, room: Extent) -> Extent {
        let layout = self.lay_out_text(self.nodes.node(node).object, room, false);
        let size = layout.size;
        self.keep_text(node, layout);
        size
    }

    pub(crate) fn arrange_text(&mut self, node: u32, size: Extent) {
        let layout = self.nodes.extras(node).and_then(|extras| extras.text.as_ref());
        if layout.is_none_or(|layout| layout.follows_width && layout.room[0] != size[0]) {
            let room = [size[0], layout.map_or(size[1], |layout| layout.room[1])];
            self.keep_text(node, self.lay_out_text(self.nodes.node(node).object, room, true));
        }
    }

    fn keep_text(&mut self, node: u32, layout: TextLayout) {
        self.nodes.extras_mut(node).text = Some(Box::new(layout));
        self.nodes.mark(node, bit::STALE_ART);
    }

    pub(super) fn font_size(&self, index: u32) -> f32 {
        Some(self.read(index, TextBlock::FONT_SIZE))
            .filter(|&size| size > 0.01)
            .map_or(0.01, |size| size.min(MAX_FONT_SIZE)) as f32
    }

    fn attributes<'a>(&self, piece: &'a Piece, number: usize, fonts: &Fonts) -> Attrs<'a> {
        let (index, family) = (piece.source, fontdb::Family::Name(&piece.family));
        let weight = fontdb::Weight(match self.read(index, TextBlock::FONT_WEIGHT) {
            FontWeight::Thin => 100,
            FontWeight::ExtraLight | FontWeight::UltraLight => 200,
            FontWeight::Light => 300,
            FontWeight::Normal | FontWeight::Regular => 400,
            FontWeight::Medium => 500,
            FontWeight::SemiBold | FontWeight::DemiBold => 600,
            FontWeight::Bold => 700,
            FontWeight::ExtraBold | FontWeight::UltraBold => 800,
            FontWeight::Black | FontWeight::Heavy | FontWeight::ExtraBlack => 900,
        });
        let stretch = match self.read(index, TextBlock::FONT_STRETCH) {
            FontStretch::UltraCondensed => fontdb::Stretch::UltraCondensed,
            FontStretch::ExtraCondensed => fontdb::Stretch::ExtraCondensed,
            FontStretch::Condensed => fontdb::Stretch::Condensed,
            FontStretch::SemiCondensed => fontdb::Stretch::SemiCondensed,
            FontStretch::Normal | FontStretch::Medium => fontdb::Stretch::Normal,
            FontStretch::SemiExpanded => fontdb::Stretch::SemiExpanded,
            FontStretch::Expanded => fontdb::Stretch::Expanded,
            FontStretch::ExtraExpanded => fontdb::Stretch::ExtraExpanded,
            FontStretch::UltraExpanded => fontdb::Stretch::UltraExpanded,
        };
        let slants = self.read(index, TextBlock::FONT_STYLE) != FontStyle::Normal;
        let style = if slants { fontdb::Style::Italic } else { fontdb::Style::Normal };
        let (weight, style, stretch) = fonts
            .nearest_face(&Query { families: &[family], weight, stretch, style })
            .unwrap_or((weight, style, stretch));
        let mut flags = CacheKeyFlags::DISABLE_HINTING;
        flags.set(CacheKeyFlags::FAKE_ITALIC, slants && style == fontdb::Style::Normal);
        let size = self.font_size(index);
        let attributes =
            Attrs::new().family(family).weight(weight).style(style).stretch(stretch).cache_key_flags(flags);
        let attributes = attributes.metrics(Metrics::relative(size, 1.2)).metadata(number);
        match self.read(index, TextBlock::CHARACTER_SPACING) {
            0 => attributes,
            thousandths => attributes.letter_spacing(thousandths as f32 / 1000.0),
        }
    }

    /// Shapes the pieces and breaks them into lines, with fonts from the machine for characters that ours lack.
    pub(super) fn shape(&self, index: u32, pieces: &[Piece], room: Extent, align: Align, fonts: &mut Fonts) -> Buffer {
        let mut buffer = Buffer::new_empty(Metrics::relative(self.font_size(index), 1.2));
        let wrap = match self.read(index, TextBlock::TEXT_WRAPPING) {
            TextWrapping::NoWrap => Wrap::None,
            TextWrapping::Wrap => Wrap::WordOrGlyph,
            TextWrapping::WrapWithOverflow => Wrap::Word,
        };
        buffer.set_wrap(wrap);
        buffer.set_size(Some(room[0] as f32).filter(|width| width.is_finite()), None);
        if wrap == Wrap::None && self.read(index, TextBlock::TEXT_TRIMMING) != TextTrimming::None {
            buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(1)));
        }
        loop {
            let spans: Vec<_> = pieces
                .iter()
                .enumerate()
                .map(|(at, piece)| (piece.text.as_str(), self.attributes(piece, at, fonts)))
                .collect();
            let default = spans.first().map_or_else(Attrs::new, |(_, attributes)| attributes.clone());
            buffer.set_rich_text(spans, &default, Shaping::Advanced, Some(align));
            buffer.shape_until_scroll(&mut fonts.system, false);
            let runs = buffer.layout_runs();
            let mut lacking = runs.flat_map(|run| {
                run.glyphs
                    .iter()
                    .filter(|it| it.glyph_id == 0)
                    .filter_map(move |it| run.text.get(it.start..)?.chars().next())
            });
            if !lacking.any(|character| fonts.seek_fallback(character, &self.library)) {
                drop(lacking);
                return buffer;
            }
        }
    }

    pub(super) fn pieces(&self, index: u32, fonts: &mut Fonts) -> Vec<Piece> {
        let (mut pieces, from_right) =
            (Vec::new(), self.read(index, Element::FLOW_DIRECTION) == FlowDirection::RightToLeft);
        self.each_run(index, &Budget::new(0), &mut |source, text| {
            let list = self.read_text(source, TextBlock::FONT_FAMILY);
            let family = fonts.family(list, &self.library);
            family.problem.iter().for_each(|problem| self.warn_of(source, list, problem));
            // The shaper expects one paragraph to a line, so every kind of separator becomes a line feed.
            let mut text = text
                .replace("\r\n", "\n")
                .replace(['\r', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
            if from_right {
                let first = if pieces.is_empty() { RIGHT_TO_LEFT_MARK } else { "" };
                text = first.to_owned() + &text.replace('\n', &format!("\n{RIGHT_TO_LEFT_MARK}"));
            }
            pieces.push(Piece { source, text, family: family.name.clone() });
        });
        // The shaper takes a final line feed for the end of a line, where markup means the start of another.
        if let Some(last) = pieces.iter_mut().rfind(|it| !it.text.is_empty()).filter(|it| it.text.ends_with('\n')) {
            last.text.push(ZERO_WIDTH_SPACE);
        }
        pieces
    }

    fn lay_out_text(&self, index: u32, room: Extent, arranging: bool) -> TextLayout {
        let fonts = &mut *self.fonts.borrow_mut();
        let ([left, top], padding) = insets(self.read(index, Border::PADDING));
        let from_right = self.read(index, Element::FLOW_DIRECTION) == FlowDirection::RightToLeft;
        let align = match (self.read(index, TextBlock::TEXT_ALIGNMENT), from_right) {
            (TextAlignment::Left, false) | (TextAlignment::Right, true) => Align::Left,
            (TextAlignment::Left, true) | (TextAlignment::Right, false) => Align::Right,
            (TextAlignment::Center, _) => Align::Center,
            (TextAlignment::Justify, _) => Align::Justified,
        };
        let mut pieces = self.pieces(index, fonts);
        // The slack keeps text that was measured to fit from breaking when it is arranged at that width.
        let inner = [(room[0] - padding[0]).max(0.0) + 0.01, room[1] - padding[1]];
        let measured_as = if arranging || align != Align::Justified { align } else { Align::Left };
        let line_height = Some(self.read(index, TextBlock::LINE_HEIGHT))
            .filter(|&height| height > 0.0)
            .map(|height| height.min(MAX_FONT_SIZE));
        let exact = self.read(index, TextBlock::LINE_STACKING_STRATEGY) == LineStackingStrategy::BlockLineHeight;
        let height_of = |run: &LayoutRun<'_>| {
            let natural = f64::from(run.line_height);
            line_height.map_or(natural, |height| if exact { height } else { height.max(natural) })
        };
        let mut shape = |pieces: &[Piece]| self.shape(index, pieces, inner, measured_as, fonts);
        let (mut buffer, trimming) = (shape(&pieces), self.read(index, TextBlock::TEXT_TRIMMING));
        let whole_words = trimming == TextTrimming::WordEllipsis;
        if trimming != TextTrimming::None && self.read(index, TextBlock::TEXT_WRAPPING) != TextWrapping::NoWrap {
            buffer = trim_to_height(buffer, &mut pieces, (inner[1], whole_words), height_of, shape);
        } else if whole_words && trim_to_words(&buffer, &mut pieces) {
            buffer = shape(&pieces);
        }

        let mut spans: Vec<_> = pieces
            .iter()
            .map(|piece| (Glyphs::default(), Vec::<Rect>::new(), self.read(piece.source, TextBlock::TEXT_DECORATIONS)))
            .collect();
        let (mut y, mut width, mut bounds) = (top, 0.0_f64, None::<Rect>);
        for run in buffer.layout_runs() {
            let (natural, height) = (f64::from(run.line_height), height_of(&run));
            let baseline = y + f64::from(run.line_y - run.line_top) * height / natural;
            for glyph in run.glyphs {
                let (x, size) = (left + f64::from(glyph.x), f64::from(glyph.font_size));
                let cell = Rect::new(x, y, x + f64::from(glyph.w), y + height);
                bounds = Some(bounds.map_or(cell, |all| all.union(cell)));
                let Some((glyphs, rules, decoration)) = spans.get_mut(glyph.metadata) else { continue };
                let (key, ..) = CacheKey::new(
                    glyph.font_id,
                    glyph.glyph_id,
                    glyph.font_size,
                    (0.0, 0.0),
                    glyph.font_weight,
                    glyph.cache_key_flags,
                );
                let placed = Glyph {
                    key,
                    origin: Point::new(
                        x + size * f64::from(glyph.x_offset),
                        baseline - size * f64::from(glyph.y_offset),
                    ),
                };
                glyphs.bounds = glyphs.bounds.union(placed.reach());
                glyphs.list.push(placed);
                if *decoration != TextDecorations::None {
                    let rule_top =
                        (baseline + size * if *decoration == TextDecorations::Underline { 0.1 } else { -0.3 }).round();
                    let rule = Rect::new(cell.x0, rule_top, cell.x1, rule_top + (size / 16.0).round().max(1.0));
                    match rules.last_mut().filter(|last| last.y0 == rule.y0 && last.inflate(0.01, 0.0).overlaps(rule)) {
                        Some(last) => *last = last.union(rule),
                        None => rules.push(rule),
                    }
                }
            }
            (y, width) = (y + height, width.max(run.line_w.into()));
        }
        let spans = spans.into_iter().zip(&pieces).map(|((glyphs, rules, _), piece)| Span {
            source: piece.source,
            glyphs: Rc::new(glyphs),
            rules,
        });
        let (size, follows_width) = (
            [width + padding[0], y - top + padding[1]],
            align != Align::Left || buffer.layout_runs().any(|run| run.rtl),
        );
        // Justified lines are measured as they stand, so they are laid out again however wide the box is.
        let room = [if measured_as == align { room[0] } else { f64::NAN }, room[1]];
        TextLayout { room, follows_width, size, bounds: bounds.unwrap_or_default(), spans: spans.collect() }
    }
}
