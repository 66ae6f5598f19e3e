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

mod arguments;
mod collector;
mod editor;
mod events;
mod guard;
mod host;
mod imports;
mod lending;
mod level;
mod limits;
mod math;
mod member;
mod mirror;
mod nesting;
mod options;
mod python;
mod reload;
mod sandbox;
mod script;
mod stub;
mod traceback;
mod values;
mod wrappers;

pub use editor::Editor;
pub use level::Level;
pub use options::ScriptOptions;
pub use script::Script;
pub use stub::stub;
