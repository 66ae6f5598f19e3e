//! The `footlight` command, run as its users run it.

mod check;
mod convert;
#[cfg(target_os = "linux")]
mod display;
mod export;
mod folder;
mod inspect;
#[cfg(target_os = "linux")]
mod limits;
mod movie;
mod pixel_tests;
mod projects;
#[cfg(target_os = "linux")]
mod recording;
mod scripts;
mod starter;
#[cfg(target_os = "linux")]
mod tools;
mod usage;
#[cfg(target_os = "linux")]
mod window;

// The starter game in Rust runs only from the folder that `new` makes, but the lints can check it here.
// Inside a block, its test is not run.
#[cfg(clippy)]
#[allow(dead_code, unnameable_test_items)]
const _: () = {
    #[path = "../../starter/rust/main.rs"]
    mod starter_in_rust;
};
