//! Zip packs.

use std::io::{Cursor, Write};

use footlight::prelude::*;
use zip::write::SimpleFileOptions;

use crate::wav;

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn png(width: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::RgbaImage::new(width, 1).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Has every entry of a zip's directory state another unzipped size.
fn stating_size(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    zip
}

fn start(files: Embedded) -> Headless<()> {
    App::from_markup("<Canvas/>").assets(files).headless(|_| Ok(())).unwrap()
}

#[track_caller]
fn assert_fails(bytes: Vec<u8>, why: &str) {
    let mut host = start(Embedded::new().file("bad.zip", bytes.leak()));
    let pack = host.context().load_pack("bad.zip");
    host.step(0.0).unwrap();
    let error = host.context().is_pack_loaded(pack).unwrap_err().to_string();
    assert!(error.contains("`bad.zip`") && error.contains(why), "{error}");
    assert!(host.context().read_asset("a.txt").is_err());
}

#[test]
fn a_packs_file_is_found_however_its_name_spells_an_accent() -> Result<()> {
    let mut host = start(Embedded::new().file("art.zip", zip(&[("e\u{301}.png", &png(3))]).leak()));
    host.context().load_pack("art.zip");
    host.step(0.0)?;
    for name in ["e\u{301}.png", "\u{c9}.png"] {
        assert_eq!(host.context().bitmap(name)?.width(), 3);
    }
    Ok(())
}

#[test]
fn a_pack_that_the_finder_made_loads_without_its_entries_of_attributes() -> Result<()> {
    let files = [("a.png", &png(3)[..]), ("__MACOSX/._a.png", b"\0\x05\x16\x07"), ("._b.wav", b"\0\x05\x16\x07")];
    let mut host = start(Embedded::new().file("art.zip", zip(&files).leak()));
    let pack = host.context().load_pack("art.zip");
    host.step(0.0)?;
    assert!(host.context().is_pack_loaded(pack)?);
    assert_eq!(host.context().bitmap("a.png")?.width(), 3);
    Ok(())
}

#[test]
fn a_packs_files_are_assets_from_the_next_frame_until_it_is_unloaded() -> Result<()> {
    let level = zip(&[(r"Art\Ship.png", &png(3)), ("hum.wav", &wav(0.5, 4800)), ("map.txt", b"#.#")]);
    let mut host = start(Embedded::new().file("levels/one.zip", level.leak()));
    let cx = host.context();
    let pack = cx.load_pack("levels/one.zip");
    assert_eq!((cx.is_pack_loaded(pack)?, cx.pack_progress(pack)), (false, 0.0));
    assert!(cx.bitmap("levels/art/ship.png").is_err());

    host.step(0.0)?;
    let cx = host.context();
    assert_eq!((cx.is_pack_loaded(pack)?, cx.pack_progress(pack)), (true, 1.0));
    assert_eq!(cx.bitmap("levels/art/ship.png")?.width(), 3);
    assert_eq!(cx.sound("levels/hum.wav")?.duration_secs(), 0.1);
    assert_eq!(cx.read_asset("levels/map.txt")?, b"#.#");

    cx.unload_pack(pack);
    assert!(!cx.is_pack_loaded(pack)?);
    assert!(cx.bitmap("levels/art/ship.png").is_err() && cx.sound("levels/hum.wav").is_err());
    Ok(())
}

#[test]
fn a_pack_hides_a_file_of_the_same_name_while_it_is_loaded() -> Result<()> {
    let mut host = start(Embedded::new().file("a.png", png(1).leak()).file("p.zip", zip(&[("a.png", &png(2))]).leak()));
    let pack = host.context().load_pack("p.zip");
    assert_eq!(host.context().bitmap("a.png")?.width(), 1);
    host.step(0.0)?;
    assert_eq!(host.context().bitmap("a.png")?.width(), 2);
    host.context().unload_pack(pack);
    assert_eq!(host.context().bitmap("a.png")?.width(), 1);
    Ok(())
}

#[test]
fn a_pack_that_is_unloaded_as_it_loads_never_arrives() -> Result<()> {
    let mut host = start(Embedded::new().file("p.zip", zip(&[("a.txt", b"a")]).leak()));
    let pack = host.context().load_pack("p.zip");
    host.context().unload_pack(pack);
    host.step(0.0)?;
    assert!(host.context().read_asset("a.txt").is_err());
    Ok(())
}

#[test]
fn a_game_runs_from_a_xap() -> Result<()> {
    let markup = br#"<Canvas><Image Name="i" Source="art/ship.png" Stretch="None"/></Canvas>"#;
    let xap = Archive::from_bytes(zip(&[("Main.xaml", markup), ("Art/Ship.png", &png(5))]))?;
    let mut host = App::new("main.xaml").assets(xap).headless(|_| Ok(()))?;
    let image = host.context().find("i")?;
    assert_eq!(host.context().get(image, Element::ACTUAL_WIDTH)?, 5.0);
    Ok(())
}

#[test]
fn a_corrupt_pack_fails_as_a_whole() {
    let good = zip(&[("a.txt", &png(64))]);
    let mut flipped = good.clone();
    flipped[50] ^= 0xFF;
    assert_fails(flipped, "corrupt");
    assert_fails(good[..good.len() - 30].to_vec(), "corrupt");
    assert_fails(b"not a zip".to_vec(), "corrupt");
    assert_fails(zip(&[("a.txt", b"a"), ("b.png", b"not an image")]), "`b.png`");
}

#[test]
fn an_oversized_pack_fails_before_it_is_unzipped() {
    assert_fails(stating_size(zip(&[("a.txt", b"a")]), 300 << 20), "limit of 256 MiB");
    let many = ["a.txt", "b", "c", "d", "e", "f"].map(|name| (name, &b"a"[..]));
    assert_fails(stating_size(zip(&many), 200 << 20), "limit of 1024 MiB");
}

#[test]
fn an_entry_that_is_larger_than_it_states_fails() {
    assert_fails(stating_size(zip(&[("a.txt", &vec![0; 1 << 20])]), 10), "corrupt");
}

#[test]
fn an_entry_that_points_outside_fails_the_pack() {
    for name in ["../b", r"art\..\..\b", "/b", r"C:\b"] {
        assert_fails(zip(&[("a.txt", b"a"), (name, b"b")]), "points outside");
    }
}

#[test]
fn a_missing_pack_fails() {
    let mut host = start(Embedded::new());
    let pack = host.context().load_pack("gone.zip");
    assert!(host.context().is_pack_loaded(pack).unwrap_err().to_string().contains("`gone.zip`"));
}
