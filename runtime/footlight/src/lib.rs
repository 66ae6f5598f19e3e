//! Silverlight-style XAML as games. Markup becomes a retained scene, storyboards and a per-frame
//! callback change it, and the GPU draws it.
//!
//! An [`App`] names the markup and runs a [`Game`], in a window or [`Headless`]. The game reaches
//! its scene through a [`Context`].
//!
//! ```no_run
//! use footlight::prelude::*;
//!
//! struct Ship { hull: Element, spark: Template, burnt: u32 }
//!
//! impl Game for Ship {
//!     fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
//!         if cx.keyboard().is_down(Key::Up) {
//!             let left = cx.get(self.hull, Canvas::LEFT)? + 120.0 * frame.delta_secs();
//!             cx.set(self.hull, Canvas::LEFT, left)?;           // typed: a Color here does not compile
//!
//!             let spark = cx.spawn(&self.spark, cx.root())?;
//!             let fade = cx.begin(Storyboard::new().animate(spark, Element::OPACITY, Tween::to(0.3).secs(0.2)))?;
//!             cx.on_completed(fade, move |ship: &mut Ship, cx| {
//!                 ship.burnt += 1;
//!                 cx.remove(spark)
//!             })?;
//!         }
//!         Ok(())
//!     }
//! }
//!
//! fn main() -> Result<()> {
//!     App::new("ship.xaml").run(|cx| {
//!         let spark = Template::parse(r#"<Ellipse Fill="White" Width="4" Height="4"/>"#)?;
//!         Ok(Ship { hull: cx.find("hull")?, spark, burnt: 0 })
//!     })
//! }
//! ```

pub mod actions;
mod app;
mod built_in_methods;
mod context;
#[cfg_attr(any(not(feature = "dev"), target_family = "wasm"), path = "dev/disabled.rs")]
mod dev;
mod embedded;
mod event;
#[doc(hidden)]
pub mod exported;
mod extension;
mod files;
mod flags;
mod game;
pub mod gestures;
mod handlers;
mod host;
pub mod languages;
mod packs;
mod picture;
pub mod reflection;
mod replay;
pub mod screens;
mod sequence;
mod settings;
mod sound;
mod stats;
mod system_fonts;
mod timestep;
pub mod validation;

pub use app::App;
pub use context::{Context, Playable};
pub use embedded::Embedded;
pub use event::Event;
pub use extension::{Extension, Type, Types};
pub use files::AssetFolder;
pub use footlight_markup::{Color, Diagnostic, Matrix, Point, Rect, Severity, Size, Thickness, Vector};
pub use footlight_scene::builtins::*;
pub use footlight_scene::keywords::*;
pub use footlight_scene::{
    Assets, Bitmap, Brush, ClockState, Easing, Element, Error, EventKind, Gamepad, GamepadAxis, GamepadButton,
    Geometry, ImageSource, Input, Key, Keyboard, MAX_IMAGE_SIDE, Object, ObjectType, PathData, Pointer, PointerButton,
    Property, PropertyType, Repeat, Result, Storyboard, Template, TouchPhase, Transform, Tween, Value, WriteableBitmap,
};
pub use game::{Frame, Game};
pub use handlers::HandlerId;
pub use host::Headless;
pub use packs::{Archive, Pack};
pub use picture::Picture;
pub use replay::Replay;
pub use sequence::{Sequence, SequenceId};
pub use settings::Settings;
pub use sound::{Playback, Sound, SoundBus, Voice};
pub use stats::Stats;

/// Elements with their own layout, drawing and hit test, and formats of images: see [`Types::hooks`] and
/// [`Types::image_format`].
pub mod custom {
    pub use footlight_scene::{
        DrawingContext, ElementHooks, ElementView, ImageSheet, LayoutContext, ParticleBuffer, ParticleLook, ReadImage,
        SheetAnimation, SheetSlice, SliceKey, Spray, SpriteOptions,
    };

    // The kit's SVG reader needs the display list's own types, which are not public.
    #[doc(hidden)]
    pub use footlight_scene::vector;
}

/// The whole API, for `use footlight::prelude::*`.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::*;
}
