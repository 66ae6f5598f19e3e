//! The JSON sheets of Aseprite and TexturePacker.

use footlight::prelude::*;

use super::{Studio, png};

fn showing(attributes: &str, sheet: &str) -> Studio {
    let markup = format!(r#"<Image Name="it" Source="art/sheet.json" {attributes}/>"#);
    Studio::new(&markup, &[("art/sheet.json", sheet.as_bytes()), ("art/sheet.png", &png("rgk byk"))])
}

const ASEPRITE: &str = r#"{"frames": {
    "hero 1.aseprite": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 50},
    "hero 0.aseprite": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 200}},
  "meta": {"image": "sheet.png", "frameTags": [{"name": "blink", "from": 0, "to": 1, "direction": "reverse", "repeat": "1"}]}}"#;

#[test]
fn frames_count_in_the_files_order_and_a_tag_plays_them() -> Result<()> {
    showing(r#"Frame="1""#, ASEPRITE).shows("g.");
    let mut studio = showing(r#"Animation="blink""#, ASEPRITE);
    for (time, shown) in [(0.19, "g"), (0.2, "r"), (0.3, "r")] {
        studio.host.run_to(time)?;
        studio.shows(shown);
    }
    Ok(())
}

#[test]
fn a_packed_frame_is_turned_back_and_untrimmed_and_numbered_names_make_an_animation() -> Result<()> {
    let sheet = r#"{"frames": [
        {"filename": "run_10.png", "frame": {"x": 2, "y": 0, "w": 1, "h": 2}},
        {"filename": "run_9.png", "frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "rotated": true, "trimmed": true,
         "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 1}, "sourceSize": {"w": 4, "h": 2}}],
      "meta": {"image": "sheet.png"}}"#;
    showing(r#"Animation="run_10""#, sheet).shows("k. k.");
    let mut studio = showing(r#"Animation="run""#, sheet);
    studio.shows(".... .rb.");
    studio.host.run_to(0.1)?;
    studio.shows("k... k...");
    Ok(())
}

#[test]
fn a_sheet_follows_its_saved_image() -> Result<()> {
    let mut studio = showing("", ASEPRITE);
    studio.shows("r");
    studio.save("art/sheet.png", png("yk"))?;
    studio.shows("y");
    Ok(())
}

#[test]
fn a_sheet_that_cannot_be_used_gets_a_warning_that_names_it_and_the_cause() {
    for (sheet, cause) in [
        ("[1, 2]".to_owned(), "not a sprite sheet"),
        (ASEPRITE.replace("sheet.png", "gone.png"), "gone.png"),
        (ASEPRITE.replace("sheet.png", "sheet.json"), "cannot use"),
        (ASEPRITE.replace(r#""x": 1"#, r#""x": 3"#), "outside the image"),
        (ASEPRITE.replace(r#""from": 0, "to": 1"#, r#""from": 5, "to": 6"#), "the tag `blink`"),
    ] {
        let warnings = showing("", &sheet).warnings();
        assert!(warnings.contains("sheet.json") && warnings.contains(cause), "{cause}: {warnings}");
    }
}

#[test]
fn a_sheet_for_phaser_has_frames_in_several_images_and_their_pivots() {
    let sheet = r#"{"textures": [
        {"image": "sheet.png", "frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]},
        {"image": "../tiles.png", "frames": [{"filename": "b", "frame": {"x": 3, "y": 0, "w": 2, "h": 1}, "anchor": {"x": 0.5, "y": 1}}]}]}"#;
    showing(r#"Animation="a""#, sheet).shows("r.");
    showing(r#"Animation="b" AlignToPivot="True" Canvas.Left="2" Canvas.Top="1""#, sheet).shows(".gb. ....");
}

#[test]
fn an_image_that_is_named_by_its_place_on_the_authors_disk_is_found_beside_the_sheet() {
    showing("", &ASEPRITE.replace("sheet.png", r"C:\\Art\\sheet.png")).shows("r");
}
