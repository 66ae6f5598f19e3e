//! Particles that are not elements, for a type's own drawing.

pub use footlight_display::Spray;
use footlight_display::{MAX_BATCH_BITMAPS, MAX_BITMAP_SIDE, Particles, kind};

use super::Bitmap;
use super::keywords::BlendMode;

/// What the particles of a [`Spray`] look like.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ParticleLook {
    /// The pictures that each shows in the course of its life, of which at most 64 count. With none, it is a dot.
    pub frames: Vec<Bitmap>,
    /// Whether those are smoothed.
    pub is_smooth: bool,
    /// How each mixes with what is behind it.
    pub blend_mode: BlendMode,
}

impl Default for ParticleLook {
    fn default() -> Self {
        Self { frames: Vec::new(), is_smooth: true, blend_mode: BlendMode::Normal }
    }
}

/// Particles that the GPU moves, so that a million cost a frame little more than a few.
///
/// [`DrawingContext::particles`](super::DrawingContext::particles) draws them.
#[derive(Debug, Default)]
pub struct ParticleBuffer(pub(crate) Particles);

impl ParticleBuffer {
    /// Lets time pass, and forgets the particles that have died.
    pub fn advance(&mut self, secs: f64) {
        self.0.advance(secs);
    }

    /// How many are alive.
    pub fn live_count(&self) -> usize {
        self.0.live_count()
    }

    /// Adds particles. Each takes 16 bytes.
    pub fn add(&mut self, spray: &Spray, look: &ParticleLook) {
        let shape = match (look.frames.is_empty(), look.is_smooth) {
            (true, _) => kind::ROUND,
            (false, true) => kind::SPRITE,
            (false, false) => kind::SPRITE | kind::NEAREST,
        };
        let largest = spray.end_scale.abs().max(1.0);
        let size = [spray.size.width, spray.size.height].map(|side| {
            let most = f64::from(MAX_BITMAP_SIDE / 2);
            (if look.is_smooth { (side * largest).min(most) } else { most }) as f32
        });
        let count = look.frames.len().min(MAX_BATCH_BITMAPS);
        let frame = |at: usize| look.frames[at * look.frames.len() / count].0.level_for(size).clone();
        let frames: Vec<_> = (0..count).map(frame).collect();
        self.0.add(spray, shape | look.blend_mode.kind_bits(), &frames);
    }
}

impl BlendMode {
    /// Its [`kind`] bits.
    pub(crate) fn kind_bits(self) -> u32 {
        match self {
            Self::Normal => 0,
            Self::Add => kind::ADD,
            Self::Multiply => kind::MULTIPLY,
            Self::Screen => kind::SCREEN,
        }
    }
}
