//! Lays out a TextBlock's inlines in lines.

use std::ops::Range;
use std::rc::Rc;

use cosmic_text::fontdb::{self, Query};
use cosmic_text::{
    Align, Attrs, Buffer, CacheKey, CacheKeyFlags, Ellipsize, EllipsizeHeightLimit, FeatureTag, FontFeatures,
    LayoutGlyph, LayoutRun, Metrics, Shaping, Wrap,
};
use footlight_markup::Code;
use kurbo::{Point, Rect};

use super::TextShaper;
use super::glyphs::FAKE_BOLD;
use super::hyphens::show_hyphens;
use super::spacing::Surplus;
use super::trimming::{trim_to_height, trim_to_width, trim_to_words};
use super::{Fonts, Glyph, Glyphs, InlineElement, Span, TextLayout};
use crate::geometry::{Extent, insets};
use crate::model::builtins::{Border, RenderOptions, TextBlock};
use crate::model::keywords::*;
use crate::model::{Budget, Element, ObjectId, Problem};

const MAX_FONT_SIZE: f64 = 100_000.0;
/// Each gives a paragraph its direction, whatever letter it starts with.
const RIGHT_TO_LEFT_MARK: &str = "\u{200F}";
const LEFT_TO_RIGHT_MARK: &str = "\u{200E}";
const ZERO_WIDTH_SPACE: char = '\u{200B}';
/// The font size of the letter that holds an element's place, at which its own width is nothing to speak of.
const PLACEHOLDER_SIZE: f32 = 0.001;

/// A piece of text in one style.
pub(super) struct Piece {
    source: ObjectId,
    pub text: String,
    family: Rc<str>,
    /// With one, the text is a single letter that is not drawn, spaced out to the element's width.
    element: Option<InlineElement>,
}

/// The text of all the pieces together. Ranges of them count its bytes.
pub(super) fn text_of(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.text.as_str()).collect()
}

/// The part of a text that is on each line of its buffer.
pub(super) fn line_ranges(buffer: &Buffer, text: &str) -> Vec<Range<usize>> {
    let starts: Vec<_> = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let range = |run: LayoutRun<'_>| {
        let paragraph = starts.get(run.line_i).copied().unwrap_or(text.len());
        let start = run.glyphs.iter().map(|glyph| glyph.start).min().unwrap_or(0);
        let end = run.glyphs.iter().map(|glyph| glyph.end).max().unwrap_or(0);
        paragraph + start..paragraph + end
    };
    buffer.layout_runs().map(range).collect()
}

/// Replaces a range of the pieces' text. The replacement has the style of the piece that the range starts in.
pub(super) fn replace_range(pieces: &mut [Piece], range: Range<usize>, mut replacement: &str) {
    let mut offset = 0;
    for Piece { text, .. } in pieces {
        let [start, end] = [range.start, range.end].map(|at| text.floor_char_boundary(at.saturating_sub(offset)));
        offset += text.len();
        if start < end {
            text.replace_range(start..end, std::mem::take(&mut replacement));
        }
    }
}

/// Whether a character is of a script that is read from the right.
fn reads_from_right(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' | '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
}

impl TextShaper<'_> {
    pub(super) fn font_size(&self, id: ObjectId) -> f32 {
        Some(self.model.read(id, TextBlock::FONT_SIZE))
            .filter(|&size| size > 0.01)
            .map_or(0.01, |size| size.min(MAX_FONT_SIZE)) as f32
    }

    /// The size and line height of text in a family. A bitmap font has a size of its own, for where none is set.
    pub(super) fn metrics(&self, id: ObjectId, family: &str, fonts: &Fonts) -> Metrics {
        let Some(font) = fonts.bitmap_fonts.of_family(family) else {
            return Metrics::relative(self.font_size(id), 1.2);
        };
        let default = &self.model.registry.property(TextBlock::FONT_SIZE.id).default;
        let is_set = !std::ptr::eq(self.model.sparse(id, TextBlock::FONT_SIZE.id), default);
        let size = if is_set { self.font_size(id) } else { font.size.into() };
        Metrics::new(size, f32::from(font.line_height) * size / f32::from(font.size))
    }

    fn attributes<'a>(&self, piece: &'a Piece, number: usize, fonts: &mut Fonts) -> Attrs<'a> {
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
        let is_bold = |weight: fontdb::Weight| weight >= fontdb::Weight::SEMIBOLD;
        let wants_bold = is_bold(weight);
        let (weight, style, stretch) = fonts
            .nearest_face(&Query { families: &[family], weight, stretch, style })
            .unwrap_or((weight, style, stretch));
        let mut flags = CacheKeyFlags::DISABLE_HINTING;
        flags.set(CacheKeyFlags::FAKE_ITALIC, slants && style == fontdb::Style::Normal);
        flags.set(FAKE_BOLD, wants_bold && !is_bold(weight));
        let attributes =
            Attrs::new().family(family).weight(weight).style(style).stretch(stretch).cache_key_flags(flags);
        let attributes = attributes.metrics(self.metrics(id, &piece.family, fonts)).metadata(number);
        if let Some(InlineElement { size: [width, _], .. }) = piece.element {
            let metrics = Metrics::relative(PLACEHOLDER_SIZE, 1.2);
            return attributes.metrics(metrics).letter_spacing(width as f32 / PLACEHOLDER_SIZE);
        }
        match self.model.read(id, TextBlock::CHARACTER_SPACING) {
            0 => attributes,
            thousandths => {
                let mut features = FontFeatures::new();
                features.disable(FeatureTag::STANDARD_LIGATURES).disable(FeatureTag::CONTEXTUAL_LIGATURES);
                attributes.letter_spacing(thousandths as f32 / 1000.0).font_features(features)
            }
        }
    }

    /// The metrics of a TextBlock's own font, which an empty line has.
    pub(super) fn block_metrics(&self, id: ObjectId, fonts: &mut Fonts) -> Metrics {
        let family = fonts.family(self.model.read_text(id, TextBlock::FONT_FAMILY), self.assets).name.clone();
        self.metrics(id, &family, fonts)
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
        let mut buffer = Buffer::new_empty(self.block_metrics(id, fonts));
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
            let lacking = runs.flat_map(|run| {
                run.glyphs
                    .iter()
                    .filter(|it| it.glyph_id == 0)
                    .filter_map(move |it| run.text.get(it.start..)?.chars().next())
            });
            let lacking: Vec<_> = lacking.collect();
            if !lacking.iter().any(|&character| fonts.seek_fallback(character, self.assets)) {
                if let Some(&character) = lacking.iter().find(|character| !character.is_control()) {
                    let message =
                        format!("no font has the character U+{:04X}; ship one that does", u32::from(character));
                    self.model.warn_of(id, &character.to_string(), &Problem::new(Code::MissingFont, message));
                }
                return buffer;
            }
        }
    }

    /// What each of a TextBlock's paragraphs must start with, for the shaper to give it the block's direction.
    pub(super) fn direction_mark(&self, id: ObjectId) -> Option<&'static str> {
        if self.model.read(id, Element::FLOW_DIRECTION) == FlowDirection::RightToLeft {
            return Some(RIGHT_TO_LEFT_MARK);
        }
        let mut is_mixed = false;
        self.model.each_run(id, &Budget::new(0), &mut |_, text| is_mixed |= text.contains(reads_from_right));
        is_mixed.then_some(LEFT_TO_RIGHT_MARK)
    }

    /// The side of the box that a TextBlock's lines keep to. From the right, `Left` is the side where they start.
    pub(super) fn alignment(&self, id: ObjectId) -> Align {
        let from_right = self.model.read(id, Element::FLOW_DIRECTION) == FlowDirection::RightToLeft;
        match (self.model.read(id, TextBlock::TEXT_ALIGNMENT), from_right) {
            (TextAlignment::Left, false) | (TextAlignment::Right, true) => Align::Left,
            (TextAlignment::Left, true) | (TextAlignment::Right, false) => Align::Right,
            (TextAlignment::Center, _) => Align::Center,
            (TextAlignment::Justify, _) => Align::Justified,
        }
    }

    pub(super) fn pieces(&self, id: ObjectId, elements: &[InlineElement], fonts: &mut Fonts) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let mark = self.direction_mark(id);
        self.model.each_run(id, &Budget::new(0), &mut |source, text| {
            let list = self.model.read_text(source, TextBlock::FONT_FAMILY);
            let family = fonts.family(list, self.assets);
            for problem in family.problem.iter() {
                self.model.warn_of(source, list, problem);
            }
            let element = elements.iter().find(|it| self.model.inline_element(source) == Some(it.node)).copied();
            let text = if element.is_some() { "x" } else { text };
            // The shaper expects one paragraph to a line, so every kind of separator becomes a line feed.
            let mut text = text
                .replace("\r\n", "\n")
                .replace(['\r', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
            if let Some(mark) = mark {
                if pieces.is_empty() {
                    pieces.push(Piece { source, text: mark.to_owned(), family: family.name.clone(), element: None });
                }
                text = text.replace('\n', &format!("\n{mark}"));
            }
            pieces.push(Piece { source, text, family: family.name.clone(), element });
        });
        // The shaper takes a final line feed for the end of a line, where markup means the start of another.
        if let Some(last) = pieces.iter_mut().rfind(|it| !it.text.is_empty()).filter(|it| it.text.ends_with('\n')) {
            last.text.push(ZERO_WIDTH_SPACE);
        }
        pieces
    }

    /// Lays a TextBlock out in some room. While it is only measured, justified lines are left as they stand.
    pub fn lay_out(
        &self,
        id: ObjectId,
        elements: &[InlineElement],
        room: Extent,
        arranging: bool,
        fonts: &mut Fonts,
    ) -> TextLayout {
        let ([left, top], padding) = insets(self.model.read(id, Border::PADDING));
        let align = self.alignment(id);
        let mut pieces = self.pieces(id, elements, fonts);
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
        let mut buffer = show_hyphens(shape(&pieces), &mut pieces, &mut shape);
        let trimming = self.model.read(id, TextBlock::TEXT_TRIMMING);
        let whole_words = trimming == TextTrimming::WordEllipsis;
        if trimming != TextTrimming::None && self.model.read(id, TextBlock::TEXT_WRAPPING) != TextWrapping::NoWrap {
            if trim_to_width(&buffer, &mut pieces, inner[0]) {
                buffer = shape(&pieces);
            }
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
        let spacing = |piece: &Piece| self.model.read(piece.source, TextBlock::CHARACTER_SPACING) as f32 / 1000.0;
        let spacings: Vec<_> = pieces.iter().map(spacing).collect();
        let is_pixel_art =
            self.model.read(id, RenderOptions::BITMAP_SCALING_MODE) == BitmapScalingMode::NearestNeighbor;
        let mut y = top;
        let mut width = 0.0_f64;
        let mut bounds = None::<Rect>;
        let mut first_baseline = None;
        let mut slots = Vec::new();
        let mut links = super::links::Links::default();
        for run in buffer.layout_runs() {
            let natural = f64::from(run.line_height);
            let element_of = |glyph: &LayoutGlyph| pieces.get(glyph.metadata)?.element;
            let mut ascent = f64::from(run.line_y - run.line_top) * height_of(&run) / natural;
            let mut height = height_of(&run);
            for element in run.glyphs.iter().filter_map(element_of) {
                let descent = (height - ascent).max(element.size[1] - element.baseline);
                ascent = ascent.max(element.baseline);
                height = ascent + descent;
            }
            let baseline = y + ascent;
            first_baseline.get_or_insert(baseline);
            let surplus =
                Surplus::of(&run, |glyph| spacings.get(glyph.metadata).map_or(0.0, |ems| ems * glyph.font_size));
            let indent = match align {
                Align::Right => surplus.total,
                Align::Center if is_pixel_art => {
                    // A line of odd width would start on half a pixel, which smears a pixel font.
                    let first = run.glyphs.first().map_or(0.0, |glyph| glyph.x);
                    (first + surplus.total / 2.0 + 0.01).floor() - first
                }
                Align::Center => surplus.total / 2.0,
                _ => 0.0,
            };
            for (at, glyph) in run.glyphs.iter().enumerate() {
                let x = left + f64::from(glyph.x + indent - surplus.before(at));
                if let Some(InlineElement { node, size: [width, height], baseline: own }) = element_of(glyph) {
                    slots.push((node, Rect::from_origin_size((x, baseline - own), (width, height))));
                    links.add(self.model, pieces[glyph.metadata].source, Rect::new(x, y, x + width, baseline));
                    continue;
                }
                let size = f64::from(glyph.font_size);
                let cell = Rect::new(x, y, x + f64::from(glyph.w), y + height);
                bounds = Some(bounds.map_or(cell, |all| all.union(cell)));
                let Some((glyphs, rules, decoration)) = spans.get_mut(glyph.metadata) else { continue };
                links.add(self.model, pieces[glyph.metadata].source, cell);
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
                glyphs.bounds = glyphs.bounds.union(fonts.bitmap_fonts.reach(&placed));
                glyphs.has_bitmaps |= fonts.bitmap_fonts.has_face(glyph.font_id);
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
            width = width.max((run.line_w - surplus.total).into());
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
        let baseline = first_baseline.unwrap_or(top);
        TextLayout {
            room,
            follows_width,
            size,
            baseline,
            slots,
            links,
            bounds: bounds.unwrap_or_default(),
            spans: spans.collect(),
        }
    }
}
