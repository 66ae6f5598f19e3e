//! Things that touch show nothing of what is behind them.

use footlight::prelude::*;
use footlight_kit::TileMap;

use super::{Studio, layer, map, png, tileset};

/// Looks at 40 by 40 pixels of red through a camera, from many places and at many scales.
#[track_caller]
fn assert_seamless(content: &str) {
    let row = [1, 1 | TileMap::FLIP_DIAGONAL | TileMap::FLIP_X].map(|tile| tile.to_string()).join(",");
    let row = vec![row; 10].join(",");
    let file = map(20, 20, &(tileset("") + &layer("L", "", &vec![row; 20].join(" "))));
    let markup = format!(r#"<Camera Name="camera" Width="24" Height="24" Background="Blue">{content}</Camera>"#);
    let mut studio = Studio::new(&markup, &[("a.tmx", file.as_bytes()), ("red.png", &png("rr rr"))]);
    for (x, y, zoom) in
        [(20.25, 20.0, 2.0), (20.5, 19.5, 1.0), (19.13, 21.77, 1.37), (20.4871, 20.5129, 1.0), (20.1, 20.2, 0.7)]
    {
        for (path, value) in [("X", x), ("Y", y), ("Zoom", zoom)] {
            studio.set("camera", path, value);
        }
        let picture = studio.host.picture().unwrap();
        let mut pixels = (1..23).flat_map(|x| (1..23).map(move |y| (x, y)));
        assert_eq!(pixels.find(|&(x, y)| picture.pixel(x, y) != Color::rgb(255, 0, 0)), None, "{x},{y} at {zoom}");
    }
    assert_eq!(studio.warnings(), "");
}

/// A canvas of 5 by 5 copies of some elements that are 8 pixels a side.
fn grid(attributes: &str, cell: &str) -> String {
    let cells = (0..25)
        .map(|at| format!(r#"<Canvas Canvas.Left="{}" Canvas.Top="{}">{cell}</Canvas>"#, at % 5 * 8, at / 5 * 8));
    format!("<Canvas {attributes}>{}</Canvas>", cells.collect::<String>())
}

#[test]
fn tiles_leave_no_seam_even_if_they_are_smoothed() {
    assert_seamless(r#"<TileMap Source="a.tmx"/>"#);
    assert_seamless(r#"<TileMap Source="a.tmx" RenderOptions.BitmapScalingMode="Linear"/>"#);
}

#[test]
fn images_that_are_not_smoothed_or_are_aliased_leave_no_seam() {
    let image = r#"<Image Source="red.png" Width="8" Height="8" FlipX="True"/>"#;
    assert_seamless(&grid("", image));
    assert_seamless(&grid(r#"RenderOptions.BitmapScalingMode="Linear" RenderOptions.EdgeMode="Aliased""#, image));
}

#[test]
fn aliased_boxes_and_polygons_leave_no_seam_and_are_still_hit() {
    let aliased = r#"RenderOptions.EdgeMode="Aliased""#;
    assert_seamless(&grid(aliased, r#"<Rectangle Width="8" Height="8" Fill="Red"/>"#));
    assert_seamless(&grid(
        aliased,
        r#"<Polygon Points="0,0 8,0 0,8" Fill="Red"/><Polygon Points="8,0 8,8 0,8" Fill="Red"/>"#,
    ));

    let mut studio = Studio::new(&format!(r#"<Ellipse Name="it" Width="4" Height="4" Fill="Red" {aliased}/>"#), &[]);
    studio.shows(".rr. rrrr rrrr .rr.");
    let cx = studio.cx();
    assert_eq!((cx.hit_test(Point::new(2.0, 2.0)), cx.hit_test(Point::new(0.1, 0.1))), (cx.find("it").ok(), None));
}
