//! `footlight convert`

use crate::folder::Folder;

const BADGE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">
    <rect id="face" width="8" height="4" fill="red"/><image y="4" width="8" height="4" href="dot.png"/><script/></svg>"#;

fn folder() -> Folder {
    let folder = Folder::with_scene("<Canvas/>").and("art/badge.svg", BADGE);
    image::RgbaImage::from_pixel(2, 1, image::Rgba([0, 0, 255, 255])).save(folder.path("art/dot.png")).unwrap();
    folder
}

#[test]
fn it_writes_markup_that_draws_the_same_with_its_bitmaps_beside_it() {
    let folder = folder();
    folder
        .run("convert art/badge.svg -o Badge.xaml")
        .exits(0)
        .says("badge.svg: warning: on line 2, scripts are not run");
    folder.run("check --strict Badge.xaml").exits(0);
    folder.run("render Badge.xaml -o out.png").exits(0);
    let picture = folder.picture("out.png");
    assert_eq!([picture[(4, 1)].0, picture[(4, 6)].0], [[255, 0, 0, 255], [0, 0, 255, 255]]);
}

#[test]
fn with_no_output_it_prints_the_markup() {
    let outcome = folder().run("convert art/badge.svg").exits(0).says("only with `--output`");
    assert!(outcome.stdout.contains(r##"<Path x:Name="face" Fill="#FF0000" Data="F1 M0,0 L8,0 L8,4 L0,4 Z"/>"##));
}

#[test]
fn a_fault_names_the_file_and_nothing_is_lost() {
    let folder = folder().and("bad.svg", "<svg").and("kept.xaml", "<Grid/>");
    folder.run("convert bad.svg -o kept.xaml").exits(1).says("`bad.svg`: its XML is damaged");
    folder.run("convert gone.svg").exits(1).says("gone.svg");
    folder.run("convert art/badge.svg -o art/badge.svg").exits(1).says("the drawing itself");
    assert_eq!([folder.read("kept.xaml"), folder.read("art/badge.svg")], [b"<Grid/>", BADGE.as_bytes()]);
}
