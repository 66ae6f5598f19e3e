//! The files in `docs` that are generated stay up to date, and the manual's links lead somewhere.

use footlight::App;
use footlight::actions::Actions;
use footlight_kit::Kit;

use crate::picture::compare_with_file;
use crate::stage::Stage;
use crate::{is_blessing, repository};

#[test]
fn the_reference_page_follows_the_property_table() {
    let app = App::from_markup("<Canvas/>").extension(Kit::register).extension(Actions::register);
    let page = app.headless(|_| Ok(())).unwrap().context().reference_page();
    let path = repository("docs/reference.md");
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
    let mut host = App::new(repository("examples/gallery/controls.xaml")).headless(|_| Ok(()))?;
    host.run_to(0.2)?;
    let picture = host.picture()?;
    let picture = image::RgbaImage::from_raw(picture.width(), picture.height(), picture.rgba().to_vec()).unwrap();
    assert_eq!((compare_with_file(&repository("docs/controls.png"), &picture), host.warnings()), (Ok(()), &[][..]));
    Ok(())
}

#[test]
fn the_art_gives_no_warning_and_looks_like_its_picture() -> footlight::Result<()> {
    let mut host = App::new(repository("examples/gallery/art.xaml")).extension(Kit::register).headless(|_| Ok(()))?;
    host.run_to(1.8)?;
    let picture = host.picture()?;
    let picture = image::RgbaImage::from_raw(picture.width(), picture.height(), picture.rgba().to_vec()).unwrap();
    assert_eq!((compare_with_file(&repository("docs/art.png"), &picture), host.warnings()), (Ok(()), &[][..]));
    Ok(())
}

#[test]
fn the_gallery_gives_no_warning_and_looks_like_its_picture() {
    let mut stage = Stage::open(&repository("examples/gallery/gallery.xaml"));
    stage.draw();
    stage.advance(1.0);
    assert_eq!(compare_with_file(&repository("docs/gallery.png"), &stage.picture()), Ok(()));
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() -> std::io::Result<()> {
    let mut pages = vec![repository("README.md"), repository("examples/README.md")];
    pages.extend(std::fs::read_dir(repository("docs"))?.flatten().map(|entry| entry.path()));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for page in pages.iter().filter(|page| page.extension().is_some_and(|it| it == "md")) {
        let text = std::fs::read_to_string(page)?;
        assert!(!text.contains("\n<<<<<<< "), "{} has a merge conflict", page.display());
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted);
            let leads_on = file.exists() && (wanted.is_empty() || has_heading(std::fs::read_to_string(&file)?));
            assert!(leads_on, "{}: {link}", page.display());
        }
    }
    Ok(())
}
