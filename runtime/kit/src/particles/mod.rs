//! Particles: [`ParticleFactory`] for code, and `<ParticleEmitter>` for markup.

mod factory;
mod markup;

pub use factory::ParticleFactory;
pub(crate) use markup::Emitters;
