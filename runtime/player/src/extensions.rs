//! The extensions that every game of markup and scripts has, in the command and in the web player.

use footlight::App;
use footlight::actions::Actions;
use footlight_kit::Kit;

pub fn add_to(app: App) -> App {
    app.extension(Kit::register).extension(Actions::register)
}
