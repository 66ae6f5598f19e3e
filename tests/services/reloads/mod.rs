//! Reloading files into a running game.

mod files;
mod markup;
mod random_edits;
mod scripts;
mod storyboards;

use std::fs;

use footlight::prelude::*;
use tempfile::TempDir;

/// A game that watches a scratch folder, whose markup is `main.xaml`.
struct Watched<G = ()> {
    folder: TempDir,
    host: Headless<G>,
}

impl Watched {
    fn new(markup: &str) -> Self {
        Self::with(&[("main.xaml", markup)], |_| Ok(()))
    }
}

impl<G: Game> Watched<G> {
    fn with(files: &[(&str, &str)], setup: impl FnOnce(&mut Context) -> Result<G>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        let host = App::new(folder.path().join("main.xaml")).size(64, 64).watch().headless(setup).unwrap();
        Self { folder, host }
    }

    fn save(&mut self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.folder.path().join(name), content)?;
        let reloaded = self.host.reload();
        self.host.step(0.0)?;
        reloaded
    }

    /// Replaces some text in a file, and saves it.
    #[track_caller]
    fn edit(&mut self, name: &str, old: &str, new: &str) -> Result<()> {
        let text = fs::read_to_string(self.folder.path().join(name))?;
        assert!(text.contains(old), "`{old}` is not in:\n{text}");
        self.save(name, text.replace(old, new))
    }

    fn cx(&mut self) -> &mut Context {
        self.host.context()
    }

    /// The value at `name:path`, as text.
    #[track_caller]
    fn value(&mut self, query: &str) -> String {
        let ((name, path), cx) = (query.split_once(':').unwrap(), self.cx());
        cx.get_by_name(cx.find_object(name).unwrap(), path).unwrap().to_string()
    }

    /// The names of an element's children, with the type for one that has none.
    fn children(&mut self, name: &str) -> Vec<String> {
        let cx = self.cx();
        let label = |child| match cx.get(child, DependencyObject::NAME).unwrap() {
            name if name.is_empty() => cx.type_name(child).unwrap().to_owned(),
            name => name,
        };
        cx.children(cx.find(name).unwrap()).unwrap().map(label).collect()
    }
}
