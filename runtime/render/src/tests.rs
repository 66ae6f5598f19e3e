//! Hand-made display lists on a real device.

use std::rc::Rc;

use footlight_display::*;
use footlight_shaders::Features;

use crate::pipelines::{Blend, PipelineKey, Pipelines};
use crate::{Gpu, RenderError, Renderer};

const BLACK: u32 = 0xFF00_0000;
const WHITE: u32 = u32::MAX;

fn list(size: [u32; 2], items: Vec<Item>) -> DisplayList {
    let rect = Bounds::new(0.0, 0.0, size[0] as f32, size[1] as f32);
    let mut list = DisplayList::default();
    list.size = size;
    list.regions = vec![Region { rect, clear: BLACK, items: 0..items.len() }];
    list.levels = vec![Level { items, ..Level::default() }];
    list.styles = vec![Style { view: None, clip: rect, paint: Paint::Plain, source: None }];
    list
}

fn upright(x: f32, y: f32, width: f32, height: f32) -> Item {
    Item { matrix: [width, 0.0, 0.0, height, x, y], color: WHITE, ..Item::default() }
}

fn renderer() -> Renderer {
    Renderer::new(&Gpu::headless().unwrap())
}

/// The red of each pixel.
fn draw(renderer: &mut Renderer, list: &mut DisplayList) -> Vec<u8> {
    renderer.render(list).unwrap();
    renderer.read_pixels().unwrap().into_iter().step_by(4).collect()
}

/// A row of pixels whose red counts from 1, each drawn in a layer of `layer_size` and then read back.
fn layered(count: u32, layer_size: [u32; 2], read: &Read) -> DisplayList {
    let mut list = list(
        [count, 1],
        (0..count).map(|x| Item { code: (2 * x + 2) << 8, ..upright(x as f32, 0.0, 1.0, 1.0) }).collect(),
    );
    list.levels.push(Level::default());
    for view in 0..count {
        let rect = Bounds::new(view as f32, 0.0, view as f32 + 1.0, 1.0);
        let index = view as usize;
        list.views.push(View { rect, top: 0.0, capture: None });
        list.styles.push(Style { view: Some(view), clip: rect, paint: Paint::Plain, source: None });
        list.styles.push(Style { source: Some(Source { view, read: read.clone() }), ..list.styles[0].clone() });
        list.levels[1].layers.push(Layer {
            views: [view][..].into(),
            size: layer_size,
            first_item: index,
            first_user: index,
        });
        list.levels[1].items.push(Item {
            color: BLACK | (view + 1),
            code: (2 * view + 1) << 8,
            ..upright(0.0, 0.0, 1e4, 1e4)
        });
    }
    list
}

#[test]
fn the_first_features_have_the_bits_of_the_kinds() {
    let kinds = [kind::SPRITE, kind::MESH, kind::ROUND, kind::RING, kind::NEAREST, kind::ADD];
    let features =
        [Features::SPRITE, Features::MESH, Features::ROUND, Features::RING, Features::NEAREST, Features::ADD];
    assert_eq!(kinds.map(Features::of_kinds), features);
}

#[test]
fn every_feature_makes_a_pipeline() {
    let gpu = Gpu::headless().unwrap();
    let mut pipelines = Pipelines::new(&gpu);
    let all = Features::NAMED.iter().fold(Features::NONE, |all, &(_, feature)| all | feature);
    for features in Features::NAMED.map(|(_, feature)| feature | Features::QUAD).into_iter().chain([all]) {
        pipelines.get(
            &gpu,
            PipelineKey { batch: None, features, blend: Blend::Multiply, effect: None, has_depth: true },
            None,
        );
        gpu.check().unwrap();
    }
}

#[test]
fn warm_pipelines_draw_the_same_pixels_and_common_draws_add_none() {
    let mut warm = renderer();
    warm.warm_pipelines();
    let count = warm.pipeline_count();
    let data = [0.5, 0.5, 0.1, 0.1].map(f32::to_bits);
    for code in [0, kind::ADD, kind::NEAREST, kind::ROUND, kind::ROUND | kind::RING] {
        let scene = || list([48, 48], vec![Item { code, data, ..upright(2.3, 2.0, 40.0, 40.0) }]);
        assert_eq!(draw(&mut warm, &mut scene()), draw(&mut renderer(), &mut scene()));
    }
    let layers = || layered(4, [1, 1], &Read::Plain);
    assert_eq!(draw(&mut warm, &mut layers()), draw(&mut renderer(), &mut layers()));
    assert_eq!(warm.pipeline_count(), count);
}

#[test]
fn a_box_covers_each_pixel_by_its_area() {
    let items = vec![upright(1.0, 0.0, 2.0, 1.0), upright(4.25, 0.0, 0.2, 1.0), upright(6.8, 0.0, 1e9, 1.0)];
    assert_eq!(draw(&mut renderer(), &mut list([8, 1], items)), [0, 255, 255, 0, 51, 0, 51, 255]);
}

#[test]
fn a_ring_has_the_area_between_its_circles() {
    let data = [0.5, 0.5, 0.1, 0.1].map(f32::to_bits);
    let ring = Item { code: kind::ROUND | kind::RING, data, ..upright(2.3, 2.0, 40.0, 40.0) };
    let area: f32 =
        draw(&mut renderer(), &mut list([48, 48], vec![ring])).iter().map(|&red| f32::from(red) / 255.0).sum();
    assert!((area - std::f32::consts::PI * (400.0 - 256.0)).abs() < 2.0, "{area}");
}

#[test]
fn what_is_outside_the_regions_is_kept() {
    let mut renderer = renderer();
    draw(&mut renderer, &mut list([3, 1], vec![upright(0.0, 0.0, 3.0, 1.0)]));
    let mut second = list([3, 1], Vec::new());
    second.regions[0].rect = Bounds::new(1.0, 0.0, 2.0, 1.0);
    assert_eq!(draw(&mut renderer, &mut second), [255, 0, 255]);
}

#[test]
fn small_layers_share_a_page_and_a_draw() {
    let mut renderer = renderer();
    let mut list = layered(200, [1, 1], &Read::Plain);
    assert_eq!(draw(&mut renderer, &mut list), (1..=200).collect::<Vec<u8>>());
    assert_eq!(renderer.render(&mut list).unwrap().draw_calls, 2);
}

#[test]
fn large_layers_take_turns_in_the_page() {
    assert_eq!(draw(&mut renderer(), &mut layered(3, [1500, 1500], &Read::Plain)), [1, 2, 3]);
}

#[test]
fn an_effect_gets_its_source_and_its_arguments() {
    let text = "fn effect(uv: vec2f, gain: f32) -> vec4f { return source(uv) * gain * source_size().x; }";
    let read = Read::Shader(Rc::new(EffectShader::compile(text).unwrap()), Rc::new([[10.0, 0.0, 0.0, 0.0]]));
    assert_eq!(draw(&mut renderer(), &mut layered(3, [1, 1], &read)), [10, 20, 30]);
}

#[test]
fn a_large_target_is_read_whole_and_a_larger_one_is_refused() {
    let mut renderer = renderer();
    let reds = draw(&mut renderer, &mut list([3841, 2160], vec![upright(3840.0, 2159.0, 1.0, 1.0)]));
    assert_eq!(reds.iter().position(|&red| red != 0), Some(3841 * 2160 - 1));
    assert!(matches!(renderer.render(&mut list([16_385, 1], Vec::new())), Err(RenderError::TooLarge { .. })));
}

#[test]
fn a_device_that_is_lost_gives_errors_and_a_new_one_draws() {
    let gpu = Gpu::headless().unwrap();
    let mut list = list([2, 1], vec![upright(0.0, 0.0, 1.0, 1.0)]);
    let mut doomed = Renderer::new(&gpu);
    draw(&mut doomed, &mut list);
    gpu.device.destroy();
    assert!(doomed.render(&mut list).and_then(|_| doomed.read_pixels()).is_err());
    doomed.wait();
    assert!(gpu.is_lost());
    assert_eq!(draw(&mut renderer(), &mut list), [255, 0]);
}
