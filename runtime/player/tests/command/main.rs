//! The `footlight` command, run as its users run it.

mod check;
#[cfg(target_os = "linux")]
mod display;
mod folder;
mod inspect;
mod usage;
#[cfg(target_os = "linux")]
mod window;
