//! `footlight run --web`: a game's site, served from memory on localhost.
//!
//! The page asks a few times a second whether the game's files have changed, and reloads if they have.

mod http;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use footlight::{Error, Result};
use http::Response;

use super::site::{self, Player};
use super::{Game, Item, cargo, pack, web_player};
use crate::output;

const REVISION_PATH: &str = ".footlight-revision";

pub fn run(path: &Path, port: u16) -> Result<()> {
    let game = Game::find(path, None, false, false)?;
    // Before the build, which may take minutes.
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| Error::new(format!("cannot serve on port {port}: {error}. `--port N` names another")))?;
    let program = match game.main {
        Some(_) => web_player::find()?,
        None => cargo::build(&game.folder, true, &[] as &[&str])?,
    };
    let mut site = Site { player: Player::bind(&program)?, game, revision: None, items: Vec::new() };
    site.refresh();
    let address = listener.local_addr()?;
    output::print(format_args!("Serving {} at http://{address}/ until Ctrl+C. A save reloads it.", site.game.name))?;
    let site = Mutex::new(site);
    let respond = |url: &str, host: &str| site.lock().unwrap_or_else(PoisonError::into_inner).respond(url, host);
    std::thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser opens connections before it needs them, and one must not hold up the others.
            scope.spawn(move || http::answer(stream, respond));
        }
    });
    Ok(())
}

struct Site {
    game: Game,
    player: Player,
    /// Of the files that `items` were made from.
    revision: Option<u64>,
    items: Vec<Item>,
}

impl Site {
    fn respond(&mut self, url: &str, host: &str) -> Response {
        // Another site could point a name of its own at this address, and read the game.
        if !matches!(host.split(':').next(), Some("127.0.0.1" | "localhost")) {
            return Response::text("403 Forbidden", "This server answers only to localhost.");
        }
        let path = match url.split('?').next().unwrap_or_default().trim_start_matches('/') {
            REVISION_PATH => return Response::text("200 OK", &pack::revision(&self.game).to_string()),
            "" => site::PAGE,
            path => path,
        };
        if path == site::PAGE {
            self.refresh();
        }
        let Some(item) = self.items.iter().find(|item| item.path == path) else {
            return Response::text("404 Not Found", "The site has no such file.");
        };
        Response { status: "200 OK", content_type: content_type(path), body: item.bytes.clone() }
    }

    /// Packs the game again if it has changed. If that fails, the page says why until the next save.
    fn refresh(&mut self) {
        let revision = pack::revision(&self.game);
        if self.revision.replace(revision) == Some(revision) {
            return;
        }
        self.items = self.export().unwrap_or_else(|error| {
            output::report_error(&error);
            let message = super::escape_markup(&error.to_string());
            vec![Item::new(
                site::PAGE,
                format!("<!doctype html><meta charset=\"utf-8\"><pre role=\"alert\">{message}</pre>"),
            )]
        });
        if let Some(page) = self.items.iter_mut().find(|item| item.path == site::PAGE) {
            let script = include_str!("../../../site/reload.js").replace("FOOTLIGHT_REVISION", &revision.to_string());
            page.bytes.extend(format!("<script>{script}</script>").bytes());
        }
    }

    fn export(&self) -> Result<Vec<Item>> {
        let pack = pack::make(&self.game, &[])?;
        super::check(&self.game, &pack.zip)?;
        site::items(&self.game, self.player.clone(), pack, site::Options::default())
    }
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn site(folder: &Path) -> Result<Site> {
        fs::write(folder.join("main.xaml"), "<Canvas/>")?;
        let player = Player {
            wasm: Item::new("game.wasm", "wasm"),
            glue: Item::new("game.js", ""),
            imports: Vec::new(),
            left_out: Vec::new(),
        };
        Ok(Site { game: Game::find(folder, None, false, false)?, player, revision: None, items: Vec::new() })
    }

    fn get(site: &mut Site, url: &str) -> String {
        String::from_utf8_lossy(&site.respond(url, "localhost:8000").body).into_owned()
    }

    #[test]
    fn a_save_changes_the_revision_and_the_next_page_has_the_new_game() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let mut site = site(folder.path())?;
        let first = get(&mut site, "/.footlight-revision");
        assert!(get(&mut site, "/?webgl").contains(&first));
        assert_eq!(get(&mut site, "/game.wasm?1234"), "wasm");
        fs::write(folder.path().join(".main.xaml.swp"), "")?;
        assert_eq!(get(&mut site, "/.footlight-revision"), first);

        fs::write(folder.path().join("new-level.txt"), "")?;
        let second = get(&mut site, "/.footlight-revision");
        assert!(second != first && get(&mut site, "/").contains(&second));
        assert!(get(&mut site, "/game.zip").contains("new-level.txt"));
        Ok(())
    }

    #[test]
    fn a_broken_save_gives_a_page_that_shows_the_error_as_text_and_still_reloads() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let mut site = site(folder.path())?;
        fs::write(folder.path().join("main.xaml"), "<Canvas Width='wide'/>")?;
        let page = get(&mut site, "/");
        assert!(page.contains("main.xaml:1:") && page.contains("&lt;Canvas") && page.contains(REVISION_PATH), "{page}");
        Ok(())
    }

    #[test]
    fn only_the_sites_files_are_served_and_only_to_localhost() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let mut site = site(folder.path())?;
        assert_eq!(site.respond("/", "127.0.0.1:8000").status, "200 OK");
        assert_eq!(site.respond("/main.xaml", "127.0.0.1:8000").status, "404 Not Found");
        assert_eq!(site.respond("/", "other.example:8000").status, "403 Forbidden");
        Ok(())
    }
}
