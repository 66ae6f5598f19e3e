//! What is drawn from a cached picture looks as it does when it is drawn anew.

use fastrand::Rng;
use footlight::{Canvas, Color, Element, Shape};
use image::RgbaImage;

use crate::picture::assert_alike;
use crate::stage::Stage;

const SHADOW: &str = r#"<DropShadowEffect BlurRadius="9" ShadowDepth="5" Color="Teal"/>"#;
const SHARP_SHADOW: &str = r#"<DropShadowEffect BlurRadius="0" ShadowDepth="4"/>"#;
const BLUR: &str = r#"<BlurEffect Radius="8"/>"#;

/// Five layers, each with a part that can change. The art is too wide for one tile.
fn stage(seed: u64) -> Stage {
    let random = &mut Rng::with_seed(seed);
    let mut paths = |count: usize, width: f64| -> String {
        let path = |_| {
            let [x, y] = [random.f64() * width, random.f64() * 150.0];
            let color = random.u32(0..1 << 24);
            format!(
                r##"<Path Canvas.Left="{x}" Canvas.Top="{y}" Fill="#{color:06X}" Data="M0,0 Q30,-9 24,18 L3,22z"/>"##
            )
        };
        (0..count).map(path).collect()
    };
    let layer = |at: usize, settings: &str, inner: String| {
        let blend = if at == 3 { "Multiply" } else { "Normal" };
        let part = format!(r#"<Ellipse Name="part{at}" Width="30" Height="20" Fill="Gold" BlendMode="{blend}"/>"#);
        format!(
            r#"<Canvas Name="layer{at}" Canvas.Left="{}" {settings}>{inner}<Canvas>{part}</Canvas></Canvas>"#,
            at * 50
        )
    };
    let effect = |effect: &str| format!("<Canvas.Effect>{effect}</Canvas.Effect>");
    let layers = [
        layer(0, "", paths(2400, 2400.0)),
        layer(1, "", effect(BLUR) + &paths(5, 40.0)),
        layer(2, r#"Opacity="0.7""#, effect(SHARP_SHADOW) + &paths(5, 40.0)),
        layer(3, "", effect(SHADOW) + &paths(5, 40.0)),
        layer(4, r#"CacheMode="BitmapCache""#, paths(5, 40.0)),
    ];
    Stage::canvas(320, 160, &layers.concat())
}

/// Moves, fades or recolours one of the layers.
fn change(stage: &mut Stage, seed: u64) {
    let random = &mut Rng::with_seed(seed);
    let at = random.usize(0..5);
    let layer = stage.find(&format!("layer{at}"));
    let part = stage.find(&format!("part{at}"));
    match random.u8(0..5) {
        0 => stage.set(part, Shape::FILL, Color::argb(255, random.u8(..), random.u8(..), 40)),
        1 => stage.set(part, Canvas::TOP, random.f64() * 100.0),
        2 => stage.set(layer, Element::OPACITY, 0.5 + random.f64() / 2.0),
        _ => stage.set(layer, Canvas::LEFT, random.f64() * if at == 0 { -2000.0 } else { 250.0 }),
    }
}

fn settled(stage: &mut Stage) -> RgbaImage {
    for _ in 0..6 {
        stage.scene.damage_all();
        stage.draw();
    }
    stage.picture()
}

/// Resampling gives each pixel a mix of those around it.
fn assert_between_neighbours(exact: &RgbaImage, resampled: &RgbaImage) {
    // An edge that is drawn between two pixels is not quite the mix of the edges on either side.
    const SLACK: u8 = 64;
    for (x, y, pixel) in resampled.enumerate_pixels().filter(|&(x, ..)| x > 0 && x + 1 < exact.width()) {
        for channel in 0..3 {
            let around = [x - 1, x, x + 1].map(|x| exact[(x, y)][channel]);
            let [low, high] = [around.iter().min(), around.iter().max()].map(|it| *it.unwrap());
            assert!((low.saturating_sub(SLACK)..=high.saturating_add(SLACK)).contains(&pixel[channel]), "{x},{y}");
        }
    }
}

#[test]
fn random_changes_come_to_rest_as_a_first_frame_draws_them() {
    for seed in 0..2 {
        let mut cached = stage(seed);
        for changes in 1..=6 {
            let seeds = |round: u64| (0..3).map(move |at| seed * 1000 + round * 10 + at);
            for seed in seeds(changes) {
                change(&mut cached, seed);
                cached.draw();
            }
            let mut fresh = stage(seed);
            for seed in (1..=changes).flat_map(seeds) {
                change(&mut fresh, seed);
            }
            assert_alike(&format!("cached_{seed}_{changes}"), &fresh.picture(), &settled(&mut cached), 6);
            assert_eq!(
                [fresh.scene.picture_count(), cached.scene.picture_count()].map(|count| count >= 5),
                [false, true]
            );
        }
    }
}

#[test]
fn art_that_stops_between_pixels_is_drawn_exactly_without_being_asked() {
    let [mut moved, mut fresh] = [stage(3), stage(3)];
    settled(&mut moved);
    let layer = moved.find("layer0");
    moved.set(layer, Canvas::LEFT, -900.5);
    let moving = moved.draw();
    while moved.scene.idle_for(footlight::Clock::Real).is_some() {
        moved.draw();
    }
    fresh.set(layer, Canvas::LEFT, -900.5);
    let exact = fresh.picture();
    assert!(moving != exact, "the art was not cached");
    assert_between_neighbours(&exact, &moving);
    assert_alike("cached_art_at_rest", &exact, &moved.draw(), 6);
}

#[test]
fn a_new_renderer_captures_the_pictures_again() {
    let mut stage = stage(4);
    let before = settled(&mut stage);
    stage.lose_renderer();
    assert_alike("cached_after_a_lost_device", &before, &stage.picture(), 1);
}
