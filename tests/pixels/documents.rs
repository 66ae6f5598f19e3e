//! The files in `docs` that are generated stay up to date.

use footlight_scene::{Registry, reference_page};

use crate::picture::compare_with_file;
use crate::stage::Stage;
use crate::{is_blessing, repository};

#[test]
fn the_reference_page_follows_the_property_table() {
    let (path, page) = (repository("docs/reference.md"), reference_page(&Registry::builtin()));
    if is_blessing() {
        std::fs::write(&path, &page).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap();
    assert!(
        written.lines().eq(page.lines()),
        "docs/reference.md is stale: run `FOOTLIGHT_BLESS=1 cargo test reference`"
    );
}

#[test]
fn the_controls_give_no_warning_and_look_like_their_picture() -> footlight::Result<()> {
    let mut host = footlight::App::new(repository("examples/gallery/controls.xaml")).headless(|_| Ok(()))?;
    host.run_to(0.2)?;
    let picture = host.picture()?;
    let picture = image::RgbaImage::from_raw(picture.width(), picture.height(), picture.rgba().to_vec()).unwrap();
    assert_eq!((compare_with_file(&repository("docs/controls.png"), &picture), host.warnings()), (Ok(()), &[][..]));
    Ok(())
}

#[test]
fn the_gallery_gives_no_warning_and_looks_like_its_picture() {
    let mut stage = Stage::open(&repository("examples/gallery/gallery.xaml"));
    stage.draw();
    stage.advance(1.0);
    assert_eq!(compare_with_file(&repository("docs/gallery.png"), &stage.picture()), Ok(()));
}
