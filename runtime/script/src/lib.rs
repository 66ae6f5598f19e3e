//! Python code-behind for Footlight games.
//!
//! [`Script`] is the [`Game`](footlight::Game) that runs the Python which markup names with `<x:Code>`:
//!
//! ```no_run
//! fn main() -> footlight::Result<()> {
//!     footlight::App::new("main.xaml").run(footlight_script::Script::start)
//! }
//! ```
//!
//! The interpreter is RustPython, which links `malachite` under the LGPL 3.0.

#[macro_use]
mod native_class;

mod arguments;
mod code_behind;
mod collection;
mod collector;
mod context;
mod control_events;
mod declared_property;
mod error_log;
mod events;
mod guard;
mod handlers;
mod host;
mod imports;
mod level_logic;
mod library;
mod limits;
mod markup_code;
mod math;
mod member;
mod method;
mod mirror;
mod nesting;
mod options;
mod own_modules;
mod pending_lists;
mod profile;
mod python;
mod reload;
mod sandbox;
mod script;
mod stub;
mod traceback;
mod validation;
mod values;
mod wrappers;

pub use error_log::ErrorLog;
pub use footlight_levels::Editor;
pub use level_logic::PythonLogic;
pub use options::ScriptOptions;
pub use profile::Profile;
pub use script::Script;
pub use stub::{game_stub, stub};

/// A place on a canvas for one level at a time, whose scripts are Python. Its entities are bodies of the
/// [kit's](footlight_kit::Kit) world, so the app needs that extension. A clone is the same level.
///
/// ```no_run
/// # use footlight::prelude::*;
/// # use footlight_kit::Kit;
/// # use footlight_script::Level;
/// struct Race(Level);
///
/// impl Game for Race {
///     fn update(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
///         self.0.update(cx, frame)
///     }
/// }
///
/// App::new("race.xaml").extension(Kit::register).run(|cx| {
///     let level = Level::new(cx, cx.find("camera")?, None)?;
///     level.load(cx, "levels/first")?;
///     Ok(Race(level))
/// })
/// # ; Ok::<(), Error>(())
/// ```
pub type Level = footlight_levels::Level<PythonLogic>;
