//! Nine-slice images and brushes.

use footlight::prelude::*;

use super::{Studio, png};

/// Red corners, green sides and a blue middle.
const PANEL: &str = "rgr gbg rgr";
const PANEL_SVG: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="3" height="3"><path fill="red" d="M0 0h3v3H0z"/>
    <path fill="lime" d="M1 0h1v3H1zM0 1h3v1H0z"/><path fill="blue" d="M1 1h1v1H1z"/></svg>"##;

fn showing(markup: &str) -> Studio {
    Studio::new(markup, &[("a.png", &png(PANEL)), ("bar.png", &png("rgbk")), ("a.svg", PANEL_SVG.as_bytes())])
}

#[test]
fn corners_keep_their_size_in_an_image_and_in_a_brush() {
    let expected = "rgggr. gbbbg. gbbbg. rgggr. ......";
    showing(r#"<Image Source="a.png" NineGrid="1" Width="5" Height="4"/>"#).shows(expected);
    let brush = r#"<ImageBrush ImageSource="a.png" NineGrid="1"/>"#;
    showing(&format!(r#"<Border Width="5" Height="4"><Border.Background>{brush}</Border.Background></Border>"#))
        .shows(expected);
    showing(&format!(r#"<Path Data="M0,0H5V4H0z"><Path.Fill>{brush}</Path.Fill></Path>"#)).shows(expected);
}

#[test]
fn a_drawing_is_sliced_too() -> Result<()> {
    let picture =
        showing(r#"<Image Source="a.svg" NineGrid="1" NineGridScale="4" Width="30" Height="20"/>"#).host.picture()?;
    let found = [(2, 2), (5, 2), (24, 2), (27, 17), (15, 10)].map(|(x, y)| picture.pixel(x, y));
    let [red, green, blue] = [Color::rgb(255, 0, 0), Color::rgb(0, 255, 0), Color::rgb(0, 0, 255)];
    assert_eq!(found, [red, green, green, red, blue]);
    Ok(())
}

#[test]
fn the_middle_is_stretched_or_repeated_and_the_corners_are_scaled() {
    let bar = |attributes: &str| showing(&format!(r#"<Image Source="bar.png" NineGrid="1,0" {attributes}/>"#));
    bar(r#"Width="8" Height="1""#).shows("rgggbbbk.");
    bar(r#"Width="7" Height="1" NineGridMode="Tile""#).shows("rgbgbgk.");
    bar(r#"Width="10" NineGridMode="Tile" NineGridScale="2""#).shows("rrggbbggkk. rrggbbggkk. ...........");
    bar(r#"Width="6" FlipX="True" Tint="Yellow""#).shows("kkkggr.");
    bar(r#"Width="2" Height="1" NineGridScale="3""#).shows("rk.");
}

#[test]
fn no_seam_shows_at_any_place_scale_or_angle() -> Result<()> {
    for (scale, angle) in [(1.0, 0), (1.37, 0), (0.83, 90), (1.2, 20)] {
        let markup = format!(
            r#"<Image Source="a.png" NineGrid="1" NineGridScale="5" Width="18" Height="18" Canvas.Left="7.3" Canvas.Top="6.6"
                 RenderOptions.BitmapScalingMode="Linear" RenderTransformOrigin="0.5,0.5">
               <Image.RenderTransform><CompositeTransform ScaleX="{scale}" ScaleY="{scale}" Rotation="{angle}"/></Image.RenderTransform>
             </Image>"#
        );
        let picture = showing(&markup).host.picture()?;
        for (x, y) in (10..22).flat_map(|x| (10..22).map(move |y| (x, y))) {
            // Any mix of the panel's colours adds up to one full channel, and the white page to three.
            let Color { r, g, b, .. } = picture.pixel(x, y);
            assert!(u32::from(r) + u32::from(g) + u32::from(b) < 260, "{scale}, {angle}: {x},{y}");
        }
    }
    Ok(())
}

#[test]
fn absurd_insets_and_sizes_draw_without_fault() -> Result<()> {
    for attributes in [r#"NineGrid="9e9" Width="9""#, r#"NineGrid="-1,2,2,0" Width="1e9" NineGridMode="Tile""#] {
        showing(&format!(r#"<Image Source="a.png" {attributes}/><Image Source="a.svg" {attributes}/>"#)).host.draw()?;
    }
    Ok(())
}
