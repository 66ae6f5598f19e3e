//! Particles that only the GPU visits, in the layout that `particles.wgsl` describes.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use footlight_markup::time::ticks;
use footlight_markup::{Color, Matrix, Point, Size};
use footlight_shaders::TABLE_WIDTH;

use crate::{Batch, BatchKind, Bitmap, Bounds, Texel};

/// An instance is its spray's first texel, and its own number in the spray.
const STRIDE: usize = 2;
const SPRAY_TEXELS: usize = 8;
/// A batch's table is one row.
const MAX_SPRAYS: usize = TABLE_WIDTH as usize / SPRAY_TEXELS;
const MIN_CAPACITY: usize = 1 << 14;
/// A batch takes sprays for this many seconds, so that an `f32` holds their times well.
const MAX_BATCH_AGE: f64 = 60.0;

/// Particles that are sent out together. Each gets its own place, direction, speed and spin by chance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spray {
    /// How many they are.
    pub count: u32,
    /// Decides their chances.
    pub seed: u32,
    /// They were born evenly over this many seconds up to now.
    pub period: f64,
    /// From the emitter's space to the one that they are drawn in.
    pub transform: Matrix,
    /// Where in that the emitter's 0,0 was at the start of the period.
    pub last_position: Point,
    /// The box about the emitter's 0,0 that they start in.
    pub area: Size,
    /// Their direction in the emitter's space, in degrees.
    pub angle: f64,
    /// The width of their fan, in degrees.
    pub spread: f64,
    /// Their speed at the start.
    pub speed: f64,
    /// How much faster or slower one may be.
    pub speed_variation: f64,
    /// Their acceleration downwards.
    pub gravity: f64,
    /// How quickly they lose speed: it falls to 37% in `1 / drag` seconds.
    pub drag: f64,
    /// How many seconds they live.
    pub life_span: f64,
    /// Their size at the start.
    pub size: Size,
    /// What they grow or shrink to.
    pub end_scale: f64,
    /// The most degrees a second that one turns, either way.
    pub spin: f64,
    /// Their first and last colours, or tints.
    pub colors: [Color; 2],
    /// Their first and last opacities.
    pub opacities: [f64; 2],
}

impl Default for Spray {
    fn default() -> Self {
        Self {
            count: 0,
            seed: 0,
            period: 0.0,
            transform: Matrix::IDENTITY,
            last_position: Point::ZERO,
            area: Size::ZERO,
            angle: -90.0,
            spread: 360.0,
            speed: 100.0,
            speed_variation: 0.0,
            gravity: 0.0,
            drag: 0.0,
            life_span: 1.0,
            size: Size::new(6.0, 6.0),
            end_scale: 1.0,
            spin: 0.0,
            colors: [Color::WHITE; 2],
            opacities: [1.0, 0.0],
        }
    }
}

impl Spray {
    /// `now` is in seconds since its batch began.
    fn pack(&self, now: f64, kinds: u32) -> [Texel; SPRAY_TEXELS] {
        let floats = |numbers: [f64; 4]| numbers.map(|number| (number as f32).to_bits());
        let [a, b, c, d, x, y] = self.transform.coefficients();
        let [first_color, last_color] = self.colors.map(|it| u32::from_le_bytes([it.r, it.g, it.b, it.a]));
        let [first_opacity, last_opacity] = self.opacities.map(|opacity| (opacity as f32).to_bits());
        let count = f64::from(self.count);
        [
            floats([self.last_position.x, self.last_position.y, x, y]),
            floats([a, b, c, d]),
            floats([self.area.width, self.area.height, (self.angle % 360.0).to_radians(), self.spread.to_radians()]),
            floats([self.speed, self.speed_variation, self.gravity, self.drag.max(0.0)]),
            floats([self.size.width, self.size.height, self.end_scale, self.spin.to_radians()]),
            floats([now - self.period, self.period / count, self.life_span, count]),
            [first_color, last_color, first_opacity, last_opacity],
            [self.seed, kinds, 0, 0],
        ]
    }

    /// Bounds that its particles never leave.
    fn swept_bounds(&self) -> Bounds {
        let [a, b, c, d, x, y] = self.transform.coefficients();
        let flight = (self.speed.abs() + self.speed_variation.abs()) * self.life_span;
        let reach = flight + self.size.width.hypot(self.size.height) * self.end_scale.abs().max(1.0) / 2.0;
        let across = reach + ((a * self.area.width).abs() + (c * self.area.height).abs()) / 2.0;
        let down = reach + ((b * self.area.width).abs() + (d * self.area.height).abs()) / 2.0;
        let fall = self.gravity * self.life_span * self.life_span / 2.0;
        let path = kurbo::Rect::from_points((x, y), (self.last_position.x, self.last_position.y));
        let swept = path.inflate(across, down);
        swept.union(swept + kurbo::Vec2::new(0.0, fall)).into()
    }
}

/// The living particles of one batch.
#[derive(Clone, Debug)]
pub struct ParticleRun {
    /// What holds them.
    pub batch: Rc<Batch>,
    /// Which of its instances they are.
    pub instances: Range<u32>,
    /// The ticks since the batch began.
    pub ticks: u64,
    /// They are within these.
    pub bounds: Bounds,
}

#[derive(Debug)]
struct Chunk {
    batch: Rc<Batch>,
    began: f64,
    bounds: Bounds,
    /// Those of which some particles live, oldest first.
    sprays: VecDeque<LivingSpray>,
}

#[derive(Debug)]
struct LivingSpray {
    instances: Range<u32>,
    last_death: f64,
    period: f64,
}

impl LivingSpray {
    fn live_count(&self, now: f64) -> usize {
        let left = self.last_death - now;
        match self.instances.len() {
            _ if left <= 0.0 => 0,
            count if left >= self.period => count,
            count => (count as f64 * left / self.period).ceil() as usize,
        }
    }
}

/// Sprays of particles. A frame costs what the sprays do, however many particles each has.
#[derive(Debug, Default)]
pub struct Particles {
    chunks: VecDeque<Chunk>,
    now: f64,
}

impl Particles {
    /// Lets time pass, and forgets the particles that have died.
    pub fn advance(&mut self, seconds: f64) {
        self.now += seconds.max(0.0);
        self.chunks.retain_mut(|chunk| {
            chunk.sprays.retain(|spray| spray.last_death > self.now);
            !chunk.sprays.is_empty()
        });
    }

    /// How many are alive.
    pub fn live_count(&self) -> usize {
        self.chunks.iter().flat_map(|chunk| &chunk.sprays).map(|spray| spray.live_count(self.now)).sum()
    }

    /// Adds particles that have these [`kind`](crate::kind) bits. Sprites show each of `frames` in the course of their lives.
    pub fn add(&mut self, spray: &Spray, kinds: u32, frames: &[Bitmap]) {
        let count = spray.count as usize;
        if count == 0 || spray.life_span <= 0.0 {
            return;
        }
        let has_room = |Chunk { batch, began, .. }: &Chunk| {
            batch.kinds == kinds
                && batch.bitmaps == frames
                && batch.words().len() / STRIDE + count <= batch.capacity
                && batch.table().len() < MAX_SPRAYS * SPRAY_TEXELS
                && self.now - began < MAX_BATCH_AGE
        };
        if !self.chunks.back().is_some_and(has_room) {
            let capacity = (self.live_count() / 8).max(MIN_CAPACITY).max(count);
            let batch = Rc::new(Batch::new(BatchKind::Particles, kinds, STRIDE, capacity, frames.to_vec()));
            self.chunks.push_back(Chunk { batch, began: self.now, bounds: Bounds::EMPTY, sprays: VecDeque::new() });
        }
        let Some(chunk) = self.chunks.back_mut() else { return };
        let mut words = chunk.batch.words.borrow_mut();
        let mut table = chunk.batch.table.borrow_mut();
        let start = words.len();
        words.resize(start + count * STRIDE, table.len() as u32);
        for (number, [_, own]) in (0..).zip(words[start..].as_chunks_mut().0) {
            *own = number;
        }
        table.extend(spray.pack(self.now - chunk.began, kinds));

        let first = (start / STRIDE) as u32;
        let last_death = self.now + spray.life_span;
        chunk.sprays.push_back(LivingSpray { instances: first..first + spray.count, last_death, period: spray.period });
        chunk.bounds = chunk.bounds.union(spray.swept_bounds());
    }

    /// What draws them as they are now, oldest first.
    pub fn runs(&self) -> impl Iterator<Item = ParticleRun> {
        self.chunks.iter().filter_map(|chunk| {
            Some(ParticleRun {
                batch: chunk.batch.clone(),
                instances: chunk.sprays.front()?.instances.start..chunk.sprays.back()?.instances.end,
                ticks: ticks(self.now - chunk.began) as u64,
                bounds: chunk.bounds,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn particles_die_in_the_order_of_their_births() {
        let mut particles = Particles::default();
        particles.add(&Spray { count: 100, period: 0.5, life_span: 2.0, ..Spray::default() }, 0, &[]);
        let counts = [1.5, 0.25, 0.25].map(|seconds| {
            particles.advance(seconds);
            particles.live_count()
        });
        assert_eq!(counts, [100, 50, 0]);
        assert_eq!(particles.runs().count(), 0);
    }
}
