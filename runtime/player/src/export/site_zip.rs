//! A site as one zip with `index.html` at its top, which is what itch.io and other portals take.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use footlight::{Error, Result};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{Game, Item, cannot, pack};

/// The zip's comment, by which a later export knows that it may replace the file.
const COMMENT: &str = "Made by footlight export";

pub struct SiteZip {
    pub path: PathBuf,
}

impl SiteZip {
    /// `output` is the file if its name ends in `.zip`, and otherwise its folder. Nothing is written yet.
    pub fn prepare(game: &Game, output: Option<&Path>) -> Result<Self> {
        let name = format!("{}-web.zip", game.file_name());
        let path = match output {
            Some(file) if file.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) => file.to_owned(),
            Some(folder) => folder.join(name),
            None => game.folder.join(pack::EXPORTS).join(name),
        };
        match path.symlink_metadata() {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(cannot("export to", &path)(error)),
            Ok(_) if !is_export(&path) => {
                Err(cannot("replace", &path)("`footlight export` did not make it. `-o OUT.zip` names another file"))
            }
            _ => Ok(Self { path }),
        }
    }

    /// Gives the size of the zip. An earlier one is replaced only by a whole new one.
    pub fn write(&self, items: &[Item]) -> Result<u64> {
        self.try_write(items).map_err(cannot("write", &self.path))
    }

    fn try_write(&self, items: &[Item]) -> Result<u64> {
        let folder = Path::new(".").join(&self.path).with_file_name("");
        fs::create_dir_all(&folder)?;
        let mut draft = tempfile::Builder::new();
        #[cfg(unix)]
        draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut zip = ZipWriter::new(draft.prefix(".footlight-export").tempfile_in(folder)?);
        zip.set_comment(COMMENT).map_err(Error::new)?;
        for item in items {
            let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
            zip.start_file(&item.path, options).map_err(Error::new)?;
            zip.write_all(&item.bytes)?;
        }
        let file = zip.finish().map_err(Error::new)?.persist(&self.path).map_err(Error::new)?;
        Ok(file.metadata()?.len())
    }
}

/// Whether a file is a zip that an export has made.
pub fn is_export(path: &Path) -> bool {
    let is_zip = path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    let open = || ZipArchive::new(File::open(path).ok()?).ok();
    is_zip && open().is_some_and(|zip| zip.comment() == COMMENT.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(folder: &Path) -> Game {
        Game { folder: folder.to_owned(), main: Some("main.xaml".to_owned()), name: "My rocks".to_owned() }
    }

    #[test]
    fn the_page_is_at_the_top_of_the_zip_and_a_later_export_replaces_it() -> Result<()> {
        let folder = tempfile::tempdir()?;
        for page in ["first", "second"] {
            SiteZip::prepare(&game(folder.path()), None)?.write(&[Item::new("index.html", page)])?;
            let mut zip = ZipArchive::new(File::open(folder.path().join("dist/My-rocks-web.zip"))?).unwrap();
            assert_eq!(std::io::read_to_string(zip.by_name("index.html").unwrap())?, page);
        }
        assert_eq!(fs::read_dir(folder.path().join("dist"))?.count(), 1);
        Ok(())
    }

    #[test]
    fn another_file_is_not_replaced() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let mine = folder.path().join("mine.zip");
        fs::write(&mine, "mine")?;
        let error = SiteZip::prepare(&game(folder.path()), Some(&mine)).err().unwrap();
        assert!(error.to_string().contains("did not make"));
        Ok(())
    }

    #[test]
    fn a_zip_that_was_exported_into_the_game_is_not_packed_with_it() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let game = game(folder.path());
        SiteZip::prepare(&game, Some(&folder.path().join("site.zip")))?.write(&[])?;
        assert_eq!(pack::make(&game, &[])?.count, 0);
        Ok(())
    }
}
