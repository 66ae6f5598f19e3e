//! Packs animated quads into a [`Batch`], in the layout that `tracks.wgsl` describes.

use std::rc::Rc;

use footlight_shaders::TrackFeatures;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{Batch, BatchKind, Bitmap, Bounds, MAX_BATCH_BITMAPS, Texel};

/// The most tracks of one quad.
pub const MAX_TRACKS: usize = 6;
/// The most key frames of one track, which the shader searches in turn.
pub const MAX_KEYS: usize = 64;
/// The most frames of one flipbook.
pub const MAX_FRAMES: usize = 512;
/// The durations in ticks for which the shader's arithmetic is exact.
pub const DURATIONS: std::ops::Range<u32> = 10_000..1 << 30;
/// The most ticks that may pass after a batch was made, likewise.
pub const MAX_TICKS: u32 = 1 << 31;

const REVERSES: u32 = 1 << 4;
const KEYED: u32 = 1 << 5;
const LEGS_SHIFT: u32 = 6;
const CURVE_SHIFT: u32 = 14;
const FLIPBOOK_TARGET: u32 = 9;
const NO_TARGET: u32 = 15;
const STEADY: u32 = 0;
const JUMP: u32 = 1;

/// What a track animates. But for the colour, it is a place in [`AnimatedQuad::values`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is named as its property is")]
pub enum Target {
    Left,
    Top,
    Opacity,
    Angle,
    ScaleX,
    ScaleY,
    TranslateX,
    TranslateY,
    Color,
}

/// The curves, in the order that `easing.wgsl` has them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is named as its easing function is")]
pub enum EaseCurve {
    Power,
    Sine,
    Circle,
    Back,
    Exponential,
    Elastic,
    Bounce,
    Spline,
}

/// The end that an easing shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is named as its easing mode is")]
pub enum EaseMode {
    In,
    Out,
    InOut,
}

/// How a track gets to a key frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Approach {
    /// At a steady rate.
    Steady,
    /// All at once, at its time.
    Jump,
    /// By an easing with these parameters.
    Eased(EaseCurve, EaseMode, [f32; 4]),
}

impl Approach {
    /// How far it can go beyond either end, as a share of the way between them.
    fn overshoot(self) -> f32 {
        match self {
            Self::Eased(EaseCurve::Back, _, [amplitude, ..]) => amplitude.abs(),
            Self::Eased(EaseCurve::Elastic, ..) => 1.0,
            Self::Eased(EaseCurve::Spline, _, [_, first, _, second]) => {
                (first.max(second) - 1.0).max(-first.min(second)).max(0.0)
            }
            _ => 0.0,
        }
    }
}

/// A value that a track has at a time.
#[derive(Clone, Copy, Debug)]
pub struct KeyFrame {
    /// In ticks.
    pub time: u32,
    /// A number, or a colour's RGBA bytes with straight alpha.
    pub value: f64,
    /// How the track gets here.
    pub approach: Approach,
}

/// A value as a function of the time since its batch was made.
#[derive(Clone, Debug)]
pub struct Track {
    /// How many ticks it had run by then: at most two durations.
    pub phase: u32,
    /// The ticks that one leg takes.
    pub duration: u32,
    /// How many legs it runs, or 0 for ever.
    pub legs: u8,
    /// Whether every second leg runs backwards.
    pub reverses: bool,
    /// At least two, of which the first is at time 0.
    pub keys: SmallVec<[KeyFrame; 2]>,
}

impl Track {
    /// Numbers that all its values lie between.
    fn range(&self) -> [f32; 2] {
        self.keys.windows(2).fold([f32::INFINITY, f32::NEG_INFINITY], |[low, high], pair| {
            let from = pair[0].value as f32;
            let to = pair[1].value as f32;
            let beyond = pair[1].approach.overshoot() * (to - from).abs();
            [low.min(from.min(to) - beyond), high.max(from.max(to) + beyond)]
        })
    }
}

/// Bitmaps of one size that are shown in turn, for ever.
#[derive(Debug)]
pub struct Flipbook {
    /// Each with the tick at which it starts. There are at most [`MAX_FRAMES`], of which the first starts at 0.
    pub frames: Vec<(u32, Bitmap)>,
    /// The ticks after which it repeats.
    pub duration: u32,
}

/// Where a sprite is in a flipbook when its batch is made.
#[derive(Clone, Debug)]
pub struct FlipbookTrack {
    /// Sprites that share this share its place in the batch.
    pub flipbook: Rc<Flipbook>,
    /// The ticks since it last repeated.
    pub phase: u32,
    /// It shows the bitmap that is this many frames after the one whose time it is.
    pub ahead: u16,
}

/// A box, an ellipse or a sprite. It is scaled, skewed and turned about its centre, in that order, and then moved.
#[derive(Clone, Debug)]
pub struct AnimatedQuad {
    /// From the unit square to the space that is scaled, whose 0,0 is the centre.
    pub shape: [f32; 6],
    /// Where the centre is in the batch's space, but for Left, Top and the translation.
    pub center: [f32; 2],
    /// The axes of the skew, or of any other transform that stays as it is.
    pub skew: [f32; 4],
    /// The value of each [`Target`] that has no track.
    pub values: [f32; 8],
    /// Premultiplied RGBA bytes.
    pub color: u32,
    /// Its [`kind`](crate::kind) bits.
    pub kinds: u32,
    /// What a sprite shows.
    pub bitmap: Option<Bitmap>,
    /// What a sprite shows in place of that.
    pub flipbook: Option<FlipbookTrack>,
    /// At most [`MAX_TRACKS`], of which a flipbook counts as one.
    pub tracks: SmallVec<[(Target, Track); 3]>,
}

impl AnimatedQuad {
    /// Numbers that all of a target's values lie between.
    pub fn range(&self, target: Target) -> [f32; 2] {
        let track = self.tracks.iter().find(|(own, _)| *own == target);
        track.map_or([self.values[target as usize]; 2], |(_, track)| track.range())
    }

    /// Bounds that it never leaves.
    pub fn swept_bounds(&self) -> Bounds {
        let largest = |target| self.range(target).map(f32::abs).into_iter().fold(0.0, f32::max);
        let [a, b, c, d, x, y] = self.shape;
        let across = largest(Target::ScaleX) * ((x + a / 2.0 + c / 2.0).abs() + (a.abs() + c.abs()) / 2.0);
        let down = largest(Target::ScaleY) * ((y + b / 2.0 + d / 2.0).abs() + (b.abs() + d.abs()) / 2.0);
        let [a, b, c, d] = self.skew.map(f32::abs);
        let radius = (a * across + c * down).hypot(b * across + d * down);

        let [left, top, shift_x, shift_y] =
            [Target::Left, Target::Top, Target::TranslateX, Target::TranslateY].map(|target| self.range(target));
        let moved = Bounds::new(left[0] + shift_x[0], top[0] + shift_y[0], left[1] + shift_x[1], top[1] + shift_y[1]);
        moved.offset(self.center).inflate(radius)
    }
}

/// The words of a quad before its tracks.
const HEAD_WORDS: usize = 28;
const TRACK_WORDS: usize = 4;

/// Gathers quads for one batch.
pub struct BatchBuilder {
    quads: Vec<[u32; HEAD_WORDS + MAX_TRACKS * TRACK_WORDS]>,
    table: Vec<Texel>,
    /// Where in the table each easing is.
    easings: FxHashMap<[Texel; 2], u32>,
    /// Where in the table each flipbook is.
    flipbooks: Vec<(Rc<Flipbook>, u32)>,
    bitmaps: Vec<Bitmap>,
    kinds: u32,
    features: TrackFeatures,
}

impl Default for BatchBuilder {
    fn default() -> Self {
        // No easing may have the place that stands for another approach.
        let table = vec![[0; 4]; JUMP as usize + 1];
        let (quads, easings, flipbooks, bitmaps, features) = Default::default();
        Self { quads, table, easings, flipbooks, bitmaps, kinds: 0, features }
    }
}

impl BatchBuilder {
    /// Whether a quad can join those that it has.
    pub fn has_room_for(&self, quad: &AnimatedQuad) -> bool {
        /// Smaller batches are culled better and made again sooner, and larger ones need fewer draws.
        const MAX_QUADS: usize = 8192;
        /// Each key frame may bring an easing.
        const MOST_TEXELS_OF_A_QUAD: usize = MAX_TRACKS * (MAX_KEYS + 1) * 3 + MAX_FRAMES + 1;
        self.quads.len() < MAX_QUADS
            && self.table.len() + MOST_TEXELS_OF_A_QUAD < 1 << (u32::BITS - CURVE_SHIFT)
            && self.bitmaps.len() + self.count_new_bitmaps(quad) <= MAX_BATCH_BITMAPS
    }

    fn count_new_bitmaps(&self, quad: &AnimatedQuad) -> usize {
        let flipbook = quad.flipbook.as_ref().map(|track| &track.flipbook);
        let frames = flipbook.filter(|flipbook| self.known_place(flipbook).is_none()).map_or(&[][..], |it| &it.frames);
        let mut new: SmallVec<[&Bitmap; 1]> = SmallVec::new();
        for bitmap in frames.iter().map(|(_, bitmap)| bitmap).chain(&quad.bitmap) {
            if !self.bitmaps.contains(bitmap) && !new.contains(&bitmap) {
                new.push(bitmap);
            }
        }
        new.len()
    }

    fn known_place(&self, flipbook: &Rc<Flipbook>) -> Option<u32> {
        self.flipbooks.iter().find(|(known, _)| Rc::ptr_eq(known, flipbook)).map(|&(_, place)| place)
    }

    /// Adds a quad that there is room for.
    pub fn push(&mut self, quad: &AnimatedQuad) {
        let mut words = [0; HEAD_WORDS + MAX_TRACKS * TRACK_WORDS];
        let numbers = quad.shape.iter().chain(&quad.center).chain(&quad.skew).chain(&quad.values);
        for (word, number) in words.iter_mut().zip(numbers) {
            *word = number.to_bits();
        }
        let (head, tracks) = words.split_at_mut(HEAD_WORDS);
        let (head, infos) = head.split_at_mut(HEAD_WORDS - MAX_TRACKS);
        let bitmap = quad.bitmap.as_ref().map_or(0, |bitmap| self.place_of(bitmap));
        head[20..].copy_from_slice(&[quad.color, quad.kinds | bitmap << 8]);
        let mut packed: SmallVec<[_; MAX_TRACKS]> = SmallVec::new();
        packed.extend(quad.flipbook.as_ref().map(|track| self.pack_flipbook(track)));
        packed.extend(quad.tracks.iter().map(|(target, track)| self.pack(*target, track)));
        for (at, (info, words)) in infos.iter_mut().zip(tracks.as_chunks_mut().0).enumerate() {
            (*info, *words) = packed.get(at).copied().unwrap_or((NO_TARGET, [0, 0, 0, DURATIONS.start]));
        }
        self.quads.push(words);
        self.kinds |= quad.kinds;
        self.features.count = self.features.count.max(packed.len());
        self.features.is_turned |= quad.range(Target::Angle) != [0.0; 2];
    }

    /// The batch, whose instances are in the order that they were added.
    pub fn finish(self) -> Batch {
        let stride = HEAD_WORDS + self.features.count * TRACK_WORDS;
        let mut batch =
            Batch::new(BatchKind::Tracks(self.features), self.kinds, stride, self.quads.len(), self.bitmaps);
        for quad in &self.quads {
            batch.words.get_mut().extend_from_slice(&quad[..stride]);
        }
        *batch.table.get_mut() = self.table;
        batch
    }

    fn place_of(&mut self, bitmap: &Bitmap) -> u32 {
        self.bitmaps.iter().position(|known| known == bitmap).unwrap_or_else(|| {
            self.bitmaps.push(bitmap.clone());
            self.bitmaps.len() - 1
        }) as u32
    }

    fn pack_flipbook(&mut self, FlipbookTrack { flipbook, phase, ahead }: &FlipbookTrack) -> (u32, Texel) {
        self.features.has_flipbook = true;
        let place = self.known_place(flipbook).unwrap_or_else(|| {
            let place = self.table.len() as u32;
            for (start, bitmap) in &flipbook.frames {
                let frame = [*start, self.place_of(bitmap), 0, 0];
                self.table.push(frame);
            }
            self.table.push([u32::MAX, 0, 0, 0]);
            self.flipbooks.push((flipbook.clone(), place));
            place
        });
        (FLIPBOOK_TARGET, [place, flipbook.frames.len() as u32 | u32::from(*ahead) << 16, *phase, flipbook.duration])
    }

    /// A track's info and its words.
    fn pack(&mut self, target: Target, track: &Track) -> (u32, Texel) {
        let is_color = target == Target::Color;
        self.features.is_colored |= is_color;
        let bits = |key: &KeyFrame| if is_color { key.value as u32 } else { (key.value as f32).to_bits() };
        let info = target as u32 | if track.reverses { REVERSES } else { 0 } | u32::from(track.legs) << LEGS_SHIFT;
        if let [from, to] = &track.keys[..]
            && to.time == track.duration
            && to.approach != Approach::Jump
        {
            let curve = self.approach(to.approach);
            return (info | curve << CURVE_SHIFT, [bits(from), bits(to), track.phase, track.duration]);
        }
        let keys: SmallVec<[Texel; 8]> =
            track.keys.iter().map(|key| [key.time, bits(key), self.approach(key.approach), 0]).collect();
        let first_key = self.table.len() as u32;
        self.table.extend(keys);
        self.table.push([u32::MAX, 0, JUMP, 0]);
        self.features.is_keyed = true;
        (info | KEYED | first_key << CURVE_SHIFT, [0, 0, track.phase, track.duration])
    }

    fn approach(&mut self, approach: Approach) -> u32 {
        match approach {
            Approach::Steady => STEADY,
            Approach::Jump => JUMP,
            Approach::Eased(curve, mode, parameters) => {
                self.features.is_eased = true;
                let texels = [[curve as u32, mode as u32, 0, 0], parameters.map(f32::to_bits)];
                *self.easings.entry(texels).or_insert_with(|| {
                    self.table.extend(texels);
                    (self.table.len() - texels.len()) as u32
                })
            }
        }
    }
}
