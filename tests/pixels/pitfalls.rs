//! Faults that other renderers are known for. The expected values are worked out, not recorded.

use footlight_scene::builtins::{Canvas, Image};
use footlight_scene::{Bitmap, Element, MAX_IMAGE_SIDE};

use crate::picture::{WHITE, assert_pixel};
use crate::stage::Stage;

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn bitmap(width: u32, height: u32, color: impl Fn(u32, u32) -> [u8; 4]) -> Bitmap {
    Bitmap::from_rgba(width, height, (0..width * height).flat_map(|at| color(at % width, at / width)).collect())
        .unwrap()
}

fn show(stage: &mut Stage, attributes: &str, bitmap: Bitmap) -> Element {
    let image = stage.spawn(&format!(r#"<Image Stretch="Fill" {attributes}/>"#), stage.scene.root().unwrap());
    stage.set(image, Image::SOURCE, bitmap);
    image
}

#[test]
fn half_opaque_white_on_black_is_128() {
    let picture = Stage::new(
        r##"<Canvas Width="30" Height="10" Background="Black">
              <Rectangle Width="10" Height="10" Fill="White" Opacity="0.5"/>
              <Path Data="M10,0 H20 V10 H10 Z" Fill="#80FFFFFF"/>
              <Rectangle Canvas.Left="20" Width="10" Height="10" Fill="White" Stroke="White" Opacity="0.5"/>
            </Canvas>"##,
    )
    .picture();
    for x in [5, 15, 25] {
        assert_pixel(&picture, [x, 5], [128; 3]);
    }
}

#[test]
fn transparent_black_leaves_no_dark_fringe() {
    let mut stage = Stage::canvas(20, 12, "");
    let white_then_clear = bitmap(2, 1, |x, _| if x == 0 { [255; 4] } else { [0; 4] });
    show(&mut stage, r#"Canvas.Left="2" Canvas.Top="2" Width="16" Height="8""#, white_then_clear);
    assert!(stage.picture().iter().all(|&level| level >= 254));

    stage.scene.set_background(footlight_markup::Color::BLACK);
    assert_pixel(&stage.picture(), [3, 5], WHITE);
}

#[test]
fn a_turned_sprite_takes_nothing_from_its_neighbours_in_the_atlas() {
    let mut stage = Stage::new(r#"<Canvas Width="60" Height="60" Background="Black"/>"#);
    let (sin, cos) = 25_f64.to_radians().sin_cos();
    let [a, b] = [1.37 * cos, 1.37 * sin];
    for at in 0..9 {
        let turned = format!(r#"RenderTransform="{a},{b},{},{a},30,20""#, -b);
        let (attributes, color) = if at == 4 { (&*turned, RED) } else { (r#"Canvas.Top="-12""#, GREEN) };
        show(&mut stage, attributes, bitmap(16, 16, |_, _| color));
    }
    let picture = stage.picture();
    assert_pixel(&picture, [8, 2], [0, 255, 0]);
    assert_pixel(&picture, [35, 34], [255, 0, 0]);
    assert!(picture.enumerate_pixels().all(|(_, y, pixel)| y < 10 || pixel[1] == 0));
}

#[test]
fn a_translucent_stroke_is_no_darker_where_it_crosses_itself() {
    let stroke = r##"<Polyline Points="10,10 70,70 70,10 10,70" Stroke="#80000000" StrokeThickness="9"/>"##;
    let picture = Stage::canvas(90, 90, stroke).picture();
    assert_pixel(&picture, [40, 40], [127; 3]);
    assert!(picture.iter().all(|&level| level >= 126));
}

#[test]
fn a_circle_has_no_facets_at_100x() {
    for circle in [
        r#"<Ellipse Width="4" Height="4" Fill="Black"/>"#,
        r#"<Path Data="M0,2 A2,2 0 0 1 4,2 A2,2 0 0 1 0,2" Fill="Black"/>"#,
    ] {
        let mut stage = Stage::canvas(4, 4, circle);
        stage.picture();
        stage.resize([400, 400], 100.0);
        for (x, y, pixel) in stage.picture().enumerate_pixels() {
            let outside = (f64::from(x) - 199.5).hypot(f64::from(y) - 199.5) - 200.0;
            let error = f64::from(pixel[0]) / 255.0 - (outside + 0.5).clamp(0.0, 1.0);
            assert!(error.abs() < 0.25, "the edge is {error} pixels out at {x},{y} of {circle}");
        }
    }
}

#[test]
fn an_image_at_a_tenth_does_not_shimmer_as_it_moves() {
    // The second is shrunk in width alone.
    for height in [300, 10] {
        let mut stage = Stage::canvas(32, 32, "");
        let stripes = bitmap(300, height, |x, _| if x % 3 == 0 { [255; 4] } else { [0, 0, 0, 255] });
        let image = show(&mut stage, r#"Width="30" Height="30""#, stripes);
        for step in 0..8 {
            stage.set(image, Canvas::LEFT, f64::from(step) / 8.0);
            let picture = stage.picture();
            for x in 4..26 {
                assert!(picture[(x, 15)][0].abs_diff(255 / 3) <= 3, "{:?} at {x} in step {step}", picture[(x, 15)]);
            }
        }
    }
}

#[test]
fn an_image_wider_than_a_texture_draws_without_seams() {
    let mut stage = Stage::canvas(2100, 4, "");
    let color = |x: u32| [(x % 251) as u8, (x / 251) as u8, 0];
    let wide = bitmap(MAX_IMAGE_SIDE, 4, |x, _| [color(x)[0], color(x)[1], 0, 255]);
    let image = show(&mut stage, "", wide);
    for left in [0, MAX_IMAGE_SIDE - 2100] {
        stage.set(image, Canvas::LEFT, -f64::from(left));
        let picture = stage.picture();
        (0..2100).for_each(|x| assert_pixel(&picture, [x, 2], color(left + x)));
    }
}

#[test]
fn a_4k_target_draws_to_its_far_corner() {
    let group = r#"<Canvas Opacity="0.5">
                     <Path Data="M0,0 H9 V9 Z" Fill="Red"/>
                     <Rectangle Width="3840" Height="2160" Fill="Blue"/>
                   </Canvas>"#;
    let picture = Stage::canvas(3840, 2160, group).picture();
    assert_pixel(&picture, [7, 1], [127, 127, 255]);
    assert_pixel(&picture, [3839, 2159], [127, 127, 255]);
}

#[test]
fn more_images_than_an_atlas_page_holds_all_draw() {
    // No two of these fit on one page, and shrinking them with NearestNeighbor makes no smaller copy.
    let mut stage = Stage::canvas(40, 8, "");
    let colors = [RED, GREEN, BLUE, [255, 255, 0, 255], [0, 255, 255, 255]];
    for (at, color) in colors.into_iter().enumerate() {
        let place = format!(r#"Canvas.Left="{}" Width="8" Height="8""#, 8 * at);
        let attributes = place + r#" RenderOptions.BitmapScalingMode="NearestNeighbor""#;
        show(&mut stage, &attributes, bitmap(1100, 1100, |_, _| color));
    }
    let picture = stage.picture();
    for (at, [r, g, b, _]) in (0..).zip(colors) {
        assert_pixel(&picture, [8 * at + 4, 4], [r, g, b]);
    }
}
