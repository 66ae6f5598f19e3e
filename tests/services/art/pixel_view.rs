//! `<PixelView>`, and cameras within it.

use footlight::prelude::*;

use super::{Studio, layer, map, tileset};

fn view(content: &str) -> String {
    format!(
        r#"<Grid Width="10" Height="8"><PixelView Name="view" Width="4" Height="3" Background="Black">{content}</PixelView></Grid>"#
    )
}

#[test]
fn content_is_centred_at_the_largest_whole_scale_and_the_pointer_is_mapped_through() -> Result<()> {
    let mut studio = Studio::new(
        &view(r#"<Canvas><Rectangle Name="dot" Canvas.Left="3" Width="9" Height="1" Fill="Red"/></Canvas>"#),
        &[],
    );
    studio.shows(".......... .kkkkkkrr. .kkkkkkrr. .kkkkkkkk. .kkkkkkkk. .kkkkkkkk. .kkkkkkkk. ..........");
    let cx = studio.cx();
    assert_eq!(cx.hit_test(Point::new(7.5, 2.5)), Some(cx.find("dot")?));
    assert_eq!(cx.point_in(cx.find("view")?, Point::new(7.0, 5.0))?, Point::new(3.0, 2.0));
    Ok(())
}

#[test]
fn each_of_its_pixels_is_a_flat_square_of_the_displays_at_any_display_scale() -> Result<()> {
    let mut studio = Studio::new(&view(r#"<Ellipse Fill="Red"/>"#), &[]);
    studio.host.resize(32, 32, 1.5)?;
    studio.host.step(0.0)?;
    assert_eq!(studio.get("view", "PixelScale"), 3.0.into());
    // The grid is 15 by 12 of the display's pixels, and the view 12 by 9.
    let picture = studio.host.picture()?;
    for (x, y) in (0..12).flat_map(|x| (0..9).map(move |y| (x, y))) {
        assert_eq!(picture.pixel(2 + x, 2 + y), picture.pixel(2 + x / 3 * 3, 2 + y / 3 * 3), "{x},{y}");
    }
    assert_ne!(picture.pixel(2, 2), picture.pixel(5, 5));
    Ok(())
}

#[test]
fn a_camera_within_it_moves_by_whole_pixels() {
    let file = map(4, 2, &(tileset("") + &layer("L", "", "1,2,3,1 1,2,3,1")));
    let markup = view(r#"<Camera Name="camera" Y="1.7"><TileMap Source="a.tmx"/></Camera>"#);
    let mut studio = Studio::new(&markup, &[("a.tmx", file.as_bytes())]);
    for (x, row) in [(2.3, ".rrrrgggg."), (2.6, ".rrggggbb."), (3.4, ".rrggggbb.")] {
        studio.set("camera", "X", x);
        studio.shows(&format!(".......... {row}"));
    }
}
