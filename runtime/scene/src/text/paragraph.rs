//! Lays out a TextBlock's inlines in lines.

use std::rc::Rc;

use cosmic_text::fontdb::{self, Query};
use cosmic_text::{
    Align, Attrs, Buffer, CacheKey, CacheKeyFlags, Ellipsize, EllipsizeHeightLimit, LayoutRun, Metrics, Shaping, Wrap,
};
use kurbo::{Point, Rect};

use super::TextShaper;
use super::trimming::{trim_to_height, trim_to_words};
use super::{Fonts, Glyph, Glyphs, Span, TextLayout};
use crate::geometry::{Extent, insets};
use crate::model::builtins::{Border, TextBlock};
use crate::model::keywords::*;
use crate::model::{Budget, Element, ObjectId};

const MAX_FONT_SIZE: f64 = 100_000.0;
/// Makes a paragraph read from the right, whatever letter it starts with.
const RIGHT_TO_LEFT_MARK: &str = "\u{200F}";
const ZERO_WIDTH_SPACE: char = '\u{200B}';

/// A piece of text in one style.
pub(super) struct Piece {
    source: ObjectId,
    pub text: String,
    family: Rc<str>,
}

impl TextShaper<'_> {
    pub(super) fn font_size(&self, id: ObjectId) -> f32 {
        Some(self.model.read(id, TextBlock::FONT_SIZE))
            .filter(|&size| size > 0.01)
            .map_or(0.01, |size| size.min(MAX_FONT_SIZE)) as f32
    }

    fn attributes<'a>(&self, piece: &'a Piece, number: usize, fonts: &Fonts) -> Attrs<'a> {
        let id = piece.source;
        let family = fontdb::Family::Name(&piece.family);
        let weight = fontdb::Weight(match self.model.read(id, TextBlock::FONT_WEIGHT) {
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
        let stretch = match self.model.read(id, TextBlock::FONT_STRETCH) {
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
        let slants = self.model.read(id, TextBlock::FONT_STYLE) != FontStyle::Normal;
        let style = if slants { fontdb::Style::Italic } else { fontdb::Style::Normal };
        let (weight, style, stretch) = fonts
            .nearest_face(&Query { families: &[family], weight, stretch, style })
            .unwrap_or((weight, style, stretch));
        let mut flags = CacheKeyFlags::DISABLE_HINTING;
        flags.set(CacheKeyFlags::FAKE_ITALIC, slants && style == fontdb::Style::Normal);
        let size = self.font_size(id);
        let attributes =
            Attrs::new().family(family).weight(weight).style(style).stretch(stretch).cache_key_flags(flags);
        let attributes = attributes.metrics(Metrics::relative(size, 1.2)).metadata(number);
        match self.model.read(id, TextBlock::CHARACTER_SPACING) {
            0 => attributes,
            thousandths => attributes.letter_spacing(thousandths as f32 / 1000.0),
        }
    }

    /// Shapes the pieces and breaks them into lines, with fonts from the machine for characters that ours lack.
    pub(super) fn shape(
        &self,
        id: ObjectId,
        pieces: &[Piece],
        room: Extent,
        align: Align,
        fonts: &mut Fonts,
    ) -> Buffer {
        let mut buffer = Buffer::new_empty(Metrics::relative(self.font_size(id), 1.2));
        let wrap = match self.model.read(id, TextBlock::TEXT_WRAPPING) {
            TextWrapping::NoWrap => Wrap::None,
            TextWrapping::Wrap => Wrap::WordOrGlyph,
            TextWrapping::WrapWithOverflow => Wrap::Word,
        };
        buffer.set_wrap(wrap);
        buffer.set_size(Some(room[0] as f32).filter(|width| width.is_finite()), None);
        if wrap == Wrap::None && self.model.read(id, TextBlock::TEXT_TRIMMING) != TextTrimming::None {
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
            if !lacking.any(|character| fonts.seek_fallback(character, self.assets)) {
                drop(lacking);
                return buffer;
            }
        }
    }

    pub(super) fn pieces(&self, id: ObjectId, fonts: &mut Fonts) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let from_right = self.model.read(id, Element::FLOW_DIRECTION) == FlowDirection::RightToLeft;
        self.model.each_run(id, &Budget::new(0), &mut |source, text| {
            let list = self.model.read_text(source, TextBlock::FONT_FAMILY);
            let family = fonts.family(list, self.assets);
            for problem in family.problem.iter() {
                self.model.warn_of(source, list, problem);
            }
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

    /// Lays a TextBlock out in some room. While it is only measured, justified lines are left as they stand.
    pub fn lay_out(&self, id: ObjectId, room: Extent, arranging: bool, fonts: &mut Fonts) -> TextLayout {
        let ([left, top], padding) = insets(self.model.read(id, Border::PADDING));
        let from_right = self.model.read(id, Element::FLOW_DIRECTION) == FlowDirection::RightToLeft;
        let align = match (self.model.read(id, TextBlock::TEXT_ALIGNMENT), from_right) {
            (TextAlignment::Left, false) | (TextAlignment::Right, true) => Align::Left,
            (TextAlignment::Left, true) | (TextAlignment::Right, false) => Align::Right,
            (TextAlignment::Center, _) => Align::Center,
            (TextAlignment::Justify, _) => Align::Justified,
        };
        let mut pieces = self.pieces(id, fonts);
        // The slack keeps text that was measured to fit from breaking when it is arranged at that width.
        let inner = [(room[0] - padding[0]).max(0.0) + 0.01, room[1] - padding[1]];
        let measured_as = if arranging || align != Align::Justified { align } else { Align::Left };
        let line_height = Some(self.model.read(id, TextBlock::LINE_HEIGHT))
            .filter(|&height| height > 0.0)
            .map(|height| height.min(MAX_FONT_SIZE));
        let exact = self.model.read(id, TextBlock::LINE_STACKING_STRATEGY) == LineStackingStrategy::BlockLineHeight;
        let height_of = |run: &LayoutRun<'_>| {
            let natural = f64::from(run.line_height);
            line_height.map_or(natural, |height| if exact { height } else { height.max(natural) })
        };
        let mut shape = |pieces: &[Piece]| self.shape(id, pieces, inner, measured_as, fonts);
        let mut buffer = shape(&pieces);
        let trimming = self.model.read(id, TextBlock::TEXT_TRIMMING);
        let whole_words = trimming == TextTrimming::WordEllipsis;
        if trimming != TextTrimming::None && self.model.read(id, TextBlock::TEXT_WRAPPING) != TextWrapping::NoWrap {
            buffer = trim_to_height(buffer, &mut pieces, (inner[1], whole_words), height_of, shape);
        } else if whole_words && trim_to_words(&buffer, &mut pieces) {
            buffer = shape(&pieces);
        }

        let mut spans: Vec<_> = pieces
            .iter()
            .map(|piece| {
                (Glyphs::default(), Vec::<Rect>::new(), self.model.read(piece.source, TextBlock::TEXT_DECORATIONS))
            })
            .collect();
        let mut y = top;
        let mut width = 0.0_f64;
        let mut bounds = None::<Rect>;
        for run in buffer.layout_runs() {
            let natural = f64::from(run.line_height);
            let height = height_of(&run);
            let baseline = y + f64::from(run.line_y - run.line_top) * height / natural;
            for glyph in run.glyphs {
                let x = left + f64::from(glyph.x);
                let size = f64::from(glyph.font_size);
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
            y += height;
            width = width.max(run.line_w.into());
        }
        let spans = spans.into_iter().zip(&pieces).map(|((glyphs, rules, _), piece)| Span {
            source: piece.source,
            glyphs: Rc::new(glyphs),
            rules,
        });
        let size = [width + padding[0], y - top + padding[1]];
        let follows_width = align != Align::Left || buffer.layout_runs().any(|run| run.rtl);
        // Justified lines are measured as they stand, so they are laid out again however wide the box is.
        let room = [if measured_as == align { room[0] } else { f64::NAN }, room[1]];
        TextLayout { room, follows_width, size, bounds: bounds.unwrap_or_default(), spans: spans.collect() }
    }
}
