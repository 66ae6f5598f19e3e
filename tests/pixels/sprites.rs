//! Sheets, mirroring, tints, colour swaps, writable bitmaps and the kit's sprite layer.

use footlight::prelude::*;
use footlight_kit::{Sprite, SpriteLayer};

const RED: Color = Color::argb(255, 255, 0, 0);
const GREEN: Color = Color::argb(255, 0, 255, 0);
const BLUE: Color = Color::argb(255, 0, 0, 255);
const BLACK: Color = Color::argb(255, 0, 0, 0);

const SHEET: &str = r#"
<Image Name="image" Animation="loop"><Image.Source>
  <SpriteSheet Name="sheet" Columns="3">
    <SpriteAnimation Label="loop" Frames="2 0" FramesPerSecond="10"/>
    <SpriteAnimation Label="once" Frames="0 1" FramesPerSecond="10" Loops="False"/>
  </SpriteSheet>
</Image.Source></Image>"#;

/// Squares of these colours in a row.
fn strip(side: u32, colors: &[Color]) -> Bitmap {
    let row = colors.iter().flat_map(|color| [color.r, color.g, color.b, color.a].repeat(side as usize));
    Bitmap::from_rgba(side * colors.len() as u32, side, row.collect::<Vec<_>>().repeat(side as usize)).unwrap()
}

fn canvas(children: &str) -> Headless<()> {
    let markup = format!(r#"<Canvas Width="64" Height="64" Background="Black">{children}</Canvas>"#);
    App::from_markup(markup).headless(|_| Ok(())).unwrap()
}

/// Markup in which `image`, or else its `sheet`, is given a bitmap.
fn showing(markup: &str, bitmap: Bitmap) -> (Headless<()>, Element) {
    let mut host = canvas(markup);
    let cx = host.context();
    let image = cx.find("image").unwrap();
    match cx.find_object("sheet") {
        Ok(sheet) => cx.set(sheet, SpriteSheet::SOURCE, bitmap).unwrap(),
        Err(_) => cx.set(image, Image::SOURCE, bitmap).unwrap(),
    }
    (host, image)
}

fn top_row<const N: usize>(host: &mut Headless<()>) -> [Color; N] {
    let picture = host.picture().unwrap();
    std::array::from_fn(|x| picture.pixel(x as u32, 0))
}

fn swapping(attributes: &str, swaps: &str) -> String {
    format!(r#"<Image Name="image" {attributes}><Image.ColorSwaps>{swaps}</Image.ColorSwaps></Image>"#)
}

#[test]
fn four_swaps_apply_at_once_and_leave_other_colours() {
    let swaps = r#"<ColorSwap From="Red" To="Lime"/><ColorSwap From="Lime" To="Blue"/>
        <ColorSwap From="Blue" To="Red"/><ColorSwap From="White" To="Transparent"/>"#;
    let almost_red = Color::argb(255, 254, 0, 0);
    let (mut host, _) = showing(&swapping("", swaps), strip(1, &[RED, GREEN, BLUE, Color::WHITE, almost_red]));
    assert_eq!(top_row(&mut host), [GREEN, BLUE, RED, BLACK, almost_red]);
    assert!(host.warnings().is_empty());
}

#[test]
fn a_colour_within_the_tolerance_keeps_its_shading() {
    let swap = r##"<ColorSwap From="#C80000" To="#3264C8" Tolerance="0.1"/>"##;
    let [near, far] = [175, 173].map(|red| Color::argb(255, red, 0, 0));
    let (mut host, _) = showing(&swapping("", swap), strip(1, &[near, far]));
    assert_eq!(top_row(&mut host), [Color::argb(255, 25, 100, 200), far]);
}

#[test]
fn a_swapped_soft_edge_keeps_its_alpha() {
    let swap = r##"<ColorSwap From="#C80000" To="Blue"/>"##;
    let (mut host, _) = showing(&swapping("", swap), strip(1, &[128, 9].map(|alpha| Color::argb(alpha, 200, 0, 0))));
    assert_eq!(top_row(&mut host), [128, 9].map(|blue| Color::argb(255, 0, 0, blue)));
}

#[test]
fn scaling_leaves_no_fringe_of_a_swapped_colour() -> Result<()> {
    for width in [5.0, 61.0] {
        let markup = swapping(&format!(r#"Width="{width}""#), r#"<ColorSwap From="Red" To="Blue"/>"#);
        let row: [_; 64] = top_row(&mut showing(&markup, strip(8, &[RED, GREEN, RED])).0);
        assert!(row[0] == BLUE && row.iter().all(|color| color.r == 0), "{row:?}");
    }
    Ok(())
}

#[test]
fn a_fifth_swap_and_an_unknown_animation_are_warned_of() {
    let markup = swapping(r#"Animation="walk""#, &r#"<ColorSwap From="Red" To="Blue"/>"#.repeat(5));
    assert_eq!(showing(&markup, strip(1, &[RED])).0.warnings().len(), 2);
}

#[test]
fn a_source_rectangle_is_cut_then_mirrored_and_tinted() {
    let markup = r##"<Image Name="image" SourceRect="1,0,9,9" FlipX="True" Tint="#FF80FF"/>"##;
    let (mut host, _) = showing(markup, strip(1, &[RED, GREEN, BLUE]));
    assert_eq!(top_row(&mut host), [BLUE, Color::argb(255, 0, 128, 0), BLACK]);
}

#[test]
fn a_bitmap_larger_than_the_atlas_is_mirrored_too() -> Result<()> {
    let mut pixels = WriteableBitmap::new(3000, 2)?;
    pixels.set_pixel(2999, 1, RED);
    let (mut host, _) = showing(r#"<Image Name="image" FlipX="True" FlipY="True"/>"#, pixels.to_bitmap());
    assert_eq!(top_row(&mut host), [RED, BLACK]);
    Ok(())
}

#[test]
fn a_frame_shows_nothing_of_its_neighbours_at_any_size() -> Result<()> {
    let (mut host, image) = showing(SHEET, strip(21, &[RED, GREEN, BLUE]));
    host.context().clear(image, Image::ANIMATION)?;
    host.context().set(image, Image::FRAME, 4.9)?;
    for width in [2.0, 7.0, 60.0] {
        host.context().set(image, Element::WIDTH, width)?;
        let row: [_; 64] = top_row(&mut host);
        assert!(row[0] == GREEN && row.iter().all(|color| color.r == 0 && color.b == 0), "{row:?}");
    }
    Ok(())
}

#[test]
fn an_animation_loops_on_world_time() -> Result<()> {
    let (mut host, _) = showing(SHEET, strip(1, &[RED, GREEN, BLUE]));
    for (time, color) in [(0.09, BLUE), (0.1, RED), (0.25, BLUE)] {
        host.run_to(time)?;
        assert_eq!(top_row(&mut host), [color, BLACK], "at {time}");
    }
    host.context().pause_world();
    host.step(0.1)?;
    assert_eq!(top_row(&mut host), [BLUE]);
    Ok(())
}

#[test]
fn an_animation_that_does_not_loop_holds_its_last_frame_and_completes_once() -> Result<()> {
    let (mut host, image) = showing(SHEET, strip(1, &[RED, GREEN, BLUE]));
    host.run_to(1.05)?;
    host.context().set(image, Image::ANIMATION, "once")?;
    host.context().on(image, Image::ANIMATION_COMPLETED, move |_: &mut (), cx, _| {
        cx.set(image, Canvas::LEFT, cx.get(image, Canvas::LEFT)? + 1.0)
    })?;
    for (time, colors) in [(1.14, [RED, BLACK]), (1.24, [GREEN, BLACK]), (2.0, [BLACK, GREEN])] {
        host.run_to(time)?;
        assert_eq!(top_row(&mut host), colors, "at {time}");
    }
    Ok(())
}

#[test]
fn a_storyboard_drives_the_frame() -> Result<()> {
    let (mut host, image) = showing(SHEET, strip(1, &[RED, GREEN, BLUE]));
    host.context().clear(image, Image::ANIMATION)?;
    host.context().begin(Storyboard::new().animate(image, Image::FRAME, Tween::to(3.0).secs(3.0)))?;
    for (time, color) in [(0.9, RED), (1.1, GREEN), (2.9, BLUE)] {
        host.run_to(time)?;
        assert_eq!(top_row(&mut host), [color]);
    }
    Ok(())
}

#[test]
fn wild_numbers_show_a_frame_or_nothing() -> Result<()> {
    let (mut host, image) = showing(SHEET, strip(1, &[RED, RED, RED]));
    let sheet = host.context().find_object("sheet")?;
    for number in [f64::NAN, f64::INFINITY, -1e300, 1e300, -1.0] {
        host.context().set(sheet, SpriteSheet::COLUMNS, number as i32)?;
        host.context().set(image, Image::FRAME, number)?;
        host.context().set(image, Image::SOURCE_RECT, Rect::new(number, 0.0, number.abs(), 1.0))?;
        host.step(1e6)?;
        assert!(matches!(top_row(&mut host), [RED | BLACK]));
    }
    Ok(())
}

#[test]
fn a_writeable_bitmap_is_drawn_again_only_when_it_has_changed() -> Result<()> {
    let mut pixels = WriteableBitmap::new(3, 1)?;
    pixels.fill(RED);
    let (mut host, image) = showing(r#"<Image Name="image"/>"#, pixels.to_bitmap());
    assert_eq!(top_row(&mut host), [RED; 3]);
    host.context().set(image, Image::SOURCE, &pixels)?;
    assert_eq!(host.draw()?.draw_calls(), 0);

    pixels.set_pixel(2, 0, GREEN);
    pixels.draw(&strip(1, &[GREEN, Color::argb(51, 0, 0, 255)]), -1, 0);
    host.context().set(image, Image::SOURCE, &pixels)?;
    assert_eq!(top_row(&mut host), [Color::argb(255, 204, 0, 51), RED, GREEN]);
    Ok(())
}

#[test]
fn an_unattached_element_renders_into_a_bitmap_at_a_scale() -> Result<()> {
    let mut host = canvas("");
    let cx = host.context();
    let badge =
        cx.load(r#"<Border Padding="1" Canvas.Left="9"><Rectangle Width="2" Height="1" Fill="Red"/></Border>"#)?;
    let badge = cx.element(badge)?;
    let bitmap = cx.render_to_bitmap(badge, 2.0)?;
    assert_eq!([bitmap.width(), bitmap.height()], [8, 6]);
    assert_eq!([1, 2, 5, 6].map(|x| bitmap.pixel(x, 2).unwrap().a), [0, 255, 255, 0]);
    assert_eq!(bitmap.pixel(3, 3), Some(RED));
    assert!([0.0, f64::NAN, 1e9].iter().all(|&scale| cx.render_to_bitmap(badge, scale).is_err()));
    Ok(())
}

#[test]
fn a_layer_shows_only_what_was_last_drawn_in_order_of_depth() -> Result<()> {
    let (mut host, bitmap) = (canvas(""), strip(1, &[RED, GREEN]));
    let mut layer = SpriteLayer::new(host.context().root());
    let at = |x: f64| Sprite::new(bitmap.clone(), Point::new(x, 0.0));
    layer.draw(host.context(), [at(0.0).depth(1).swap(RED, BLUE, 0.0), at(1.0)])?;
    assert_eq!(top_row(&mut host), [BLUE, GREEN, GREEN]);
    layer.draw(host.context(), [at(0.0).origin(2.0, 1.0).angle(180.0)])?;
    assert_eq!(top_row(&mut host), [GREEN, RED, BLACK]);
    Ok(())
}

#[test]
fn five_thousand_restacked_recoloured_sprites_from_500_bitmaps_take_at_most_8_draws() -> Result<()> {
    let mut host = App::from_markup(r#"<Canvas Width="200" Height="200"/>"#).headless(|_| Ok(()))?;
    let bitmaps: Vec<_> = (0..500).map(|_| strip(4, &[RED])).collect();
    let mut layer = SpriteLayer::new(host.context().root());
    let color = |number: u32| Color::argb(255, 0, (number >> 8) as u8, number as u8);
    for frame in 0..4 {
        // Sprites lie in pairs, and each frame puts the other of a pair on top.
        let sprites = (0..5000).map(|number: u32| {
            let place = Point::new(f64::from(number / 2 % 50 * 4), f64::from(number / 100 * 4));
            let sprite = Sprite::new(bitmaps[(number + frame) as usize % 500].clone(), place);
            sprite.swap(RED, color(number), 0.1).depth(((number + frame) % 2 * 1000 + number * 7 % 999) as i32)
        });
        layer.draw(host.context(), sprites)?;
        host.step(1.0 / 24.0)?;
        assert!((1..=8).contains(&host.draw()?.draw_calls()));
        let picture = host.picture()?;
        for pair in 0..2500 {
            assert_eq!(picture.pixel(pair % 50 * 4 + 2, pair / 50 * 4 + 2), color(2 * pair + (frame + 1) % 2));
        }
    }
    Ok(())
}

#[test]
fn a_cropped_bitmap_and_a_viewbox_show_nothing_of_the_next_frame() -> Result<()> {
    let mut host = canvas(
        r#"<Image Width="64" Height="32" Stretch="Fill">
            <Image.Source><CroppedBitmap Name="part" SourceRect="2,0,2,2"/></Image.Source>
        </Image>
        <Rectangle Canvas.Top="32" Width="64" Height="32">
            <Rectangle.Fill><ImageBrush Name="brush" Viewbox="0,0,0.5,1"/></Rectangle.Fill>
        </Rectangle>"#,
    );
    let cx = host.context();
    for (name, property) in [("part", "Source"), ("brush", "ImageSource")] {
        cx.set_by_name(cx.find_object(name)?, property, strip(2, &[RED, GREEN]))?;
    }
    let picture = cx.render_to_bitmap(cx.root(), 1.0)?;
    assert_eq!([picture.pixel(0, 16), picture.pixel(63, 48)], [Some(GREEN), Some(RED)]);
    Ok(())
}
