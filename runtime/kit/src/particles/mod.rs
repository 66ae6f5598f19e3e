//! Particles: [`ParticleFactory`] for code, and `<ParticleEmitter>` for markup.

mod elements;
mod emitters;
mod factory;
mod layers;
mod properties;

pub(crate) use emitters::Emitters;
pub use factory::ParticleFactory;
