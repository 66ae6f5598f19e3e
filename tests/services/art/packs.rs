//! Art whose files are in a pack.

use footlight::prelude::*;

use super::svg::svg;
use super::{Studio, TILES, layer, map, png, tileset};
use crate::packs::zip;

#[test]
fn each_kind_of_art_finds_its_other_files_in_a_pack() -> Result<()> {
    let level = map(1, 1, &(tileset("") + &layer("L", "", "1")));
    let sheet = r#"{"frames": [{"frame": {"x": 2, "y": 0, "w": 1, "h": 1}}], "meta": {"image": "tiles.png"}}"#;
    let drawing = svg(1, 1, r#"<image x="-4" href="tiles.png"/>"#);
    let font = "common lineHeight=1 base=1\npage id=0 file=tiles.png\nchar id=65 x=7 y=1 width=1 height=1 xoffset=0 yoffset=0 xadvance=1";
    let pack = zip(&[
        ("tiles.png", &png(TILES)),
        ("a.tmx", level.as_bytes()),
        ("a.json", sheet.as_bytes()),
        ("a.svg", drawing.as_bytes()),
        ("a.fnt", font.as_bytes()),
    ]);
    let mut studio = Studio::new("", &[("one/art.zip", &pack)]);
    studio.cx().load_pack("one/art.zip");
    studio.host.step(0.0)?;
    let row = Template::parse(
        r#"<StackPanel Orientation="Horizontal" Height="1"><TileMap Source="one/a.tmx"/><Image Source="one/a.json"/>
             <Image Source="one/a.svg"/><TextBlock FontFamily="one/a.fnt" Text="A"/></StackPanel>"#,
    )?;
    let cx = studio.cx();
    cx.spawn(&row, cx.root())?;
    studio.host.step(0.0)?;
    studio.shows("rrgbk.");
    Ok(())
}
