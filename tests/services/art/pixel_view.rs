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

#[test]
fn with_a_min_size_it_fills_any_window_at_the_largest_whole_scale_that_shows_that_much() -> Result<()> {
    let mut studio = Studio::new(r#"<PixelView Name="view" MinSize="4,3" Background="Black"/>"#, &[]);
    for (window, expected) in [([16, 6], [2.0, 8.0, 3.0]), ([12, 30], [3.0, 4.0, 10.0]), ([11, 9], [2.0, 6.0, 5.0])] {
        studio.host.resize(window[0], window[1], 1.0)?;
        studio.host.step(0.0)?;
        let found = ["PixelScale", "ActualWidth", "ActualHeight"].map(|name| studio.get("view", name));
        assert_eq!(found, expected.map(Value::from), "{window:?}");
        let picture = studio.host.picture()?;
        assert_eq!([picture.pixel(0, 0), picture.pixel(window[0] - 1, window[1] - 1)], [picture.pixel(5, 3); 2]);
    }
    Ok(())
}

#[test]
fn a_sprite_that_a_camera_follows_at_any_steady_speed_keeps_its_pixel_of_the_view() -> Result<()> {
    let markup = view(r#"<Camera Target="it" Lag="0.05"><Canvas Name="it" Width="1" Height="1"/></Camera>"#);
    for speed in [0.31, -0.77, 1.43] {
        let mut studio = Studio::new(&markup, &[]);
        let mut columns = Vec::new();
        for frame in 0..90 {
            let (cx, x) = (studio.cx(), speed * f64::from(frame));
            let (sprite, view) = (cx.find("it")?, cx.find("view")?);
            cx.set_position(sprite, Point::new(x, 0.0))?;
            studio.host.step(1.0 / 60.0)?;
            let drawn_at = studio.cx().transform_between(sprite, view)?.transform_point(Point::new(x.round() - x, 0.0));
            columns.push(drawn_at.x.round());
        }
        assert!(columns[45..].iter().all(|&column| column == columns[45]), "{speed}: {columns:?}");
    }
    Ok(())
}
