//! The web player: what `footlight export --web` puts with a game of markup and scripts.

#[cfg(target_family = "wasm")]
mod extensions;

#[cfg(target_family = "wasm")]
fn main() {
    use footlight::{Error, exported};
    use footlight_script::Script;

    let app = exported::app().and_then(|app| app.ok_or_else(|| Error::new("the page has given the player no game")));
    let played = app.and_then(|app| extensions::add_to(app).run(Script::start));
    played.unwrap_or_else(|error| exported::fail(&error));
}

#[cfg(not(target_family = "wasm"))]
fn main() -> footlight::Result<()> {
    Err(footlight::Error::new("the web player runs only in a browser: build it for wasm32-unknown-unknown"))
}
