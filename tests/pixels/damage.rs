//! Redrawing only what has changed gives the same picture as redrawing everything.

use footlight_markup::{Color, Matrix};
use footlight_scene::builtins::*;
use footlight_scene::{Element, Geometry, Template, Visibility};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::picture::compare;
use crate::stage::Stage;

const SIDE: u32 = 240;

const PARTS: &[&str] = &[
    r#"<Rectangle Width="21" Height="13" Fill="Teal"/>"#,
    r##"<Ellipse Width="25" Height="18" Fill="#80FF8000" Stroke="Navy" StrokeThickness="3"/>"##,
    r#"<Path Data="M0,20 L9,0 14,20 C30,30 30,0 20,4" Stroke="Purple" StrokeThickness="4"/>"#,
    r#"<Line X2="30" Y2="9" Stroke="Black" StrokeThickness="0.3"/>"#,
    r#"<TextBlock Text="fjÅ" FontSize="17" FontStyle="Italic"/>"#,
    r#"<Image Source="assets/ship.png" Width="22"/>"#,
    r#"<Ellipse Width="20" Height="20" Fill="Orange" BlendMode="Multiply"/>"#,
    r#"<Canvas Opacity="0.7"><Rectangle Width="14" Height="14" Fill="Red"/>
         <Canvas Canvas.Left="6"><Ellipse Width="14" Height="20" Fill="Blue"/></Canvas></Canvas>"#,
    r#"<StackPanel Background="Silver"><TextBlock Text="Row"/><Rectangle Height="6" Fill="Green"/></StackPanel>"#,
    r##"<Canvas Width="30" Height="20" Background="Gold" OpacityMask="#A0000000"><TextBlock Text="Mask"/></Canvas>"##,
    r#"<Grid Background="Pink"><Grid.Projection><PlaneProjection RotationY="40"/></Grid.Projection>
         <Ellipse Width="24" Height="24" Fill="Brown"/></Grid>"#,
];
const CLIPS: &[&str] = &["M2,2 H15 V12 H2 Z", "M-5,0 L40,4 9,30 Z", "M0,9 A9,9 0 1 1 9,18 Z"];
const EFFECTS: &[&str] = &[
    r#"<BlurEffect Radius="4"/>"#,
    r#"<DropShadowEffect ShadowDepth="9"/>"#,
    r#"<ShaderEffect Source="assets/tint.wgsl" Padding="6"><PointParameter Argument="shift" Value="5,3"/></ShaderEffect>"#,
];

#[derive(Clone, Debug)]
enum Edit {
    Move(f64, f64),
    Turn(f64),
    Widen(f64),
    Fade(f64),
    Restack(i32),
    Recolor([u8; 4]),
    Show(Visibility),
    Clip(Option<&'static str>),
    Effect(Option<&'static str>),
    Add(&'static str),
    Remove,
}

fn edits() -> impl Strategy<Value = Edit> {
    prop_oneof![
        3 => (-30.0..30.0, -30.0..30.0).prop_map(|(x, y)| Edit::Move(x, y)),
        1 => (-180.0..180.0).prop_map(Edit::Turn),
        1 => (0.0..50.0).prop_map(Edit::Widen),
        1 => select(&[0.0, 0.4, 1.0][..]).prop_map(Edit::Fade),
        1 => (-2..3).prop_map(Edit::Restack),
        1 => any::<[u8; 4]>().prop_map(Edit::Recolor),
        1 => select(&[Visibility::Visible, Visibility::Collapsed, Visibility::Hidden][..]).prop_map(Edit::Show),
        1 => proptest::option::of(select(CLIPS)).prop_map(Edit::Clip),
        1 => proptest::option::of(select(EFFECTS)).prop_map(Edit::Effect),
        2 => select(PARTS).prop_map(Edit::Add),
        1 => Just(Edit::Remove),
    ]
}

fn descendants(stage: &Stage, parent: Element) -> Vec<Element> {
    let children = stage.scene.children(parent).unwrap();
    children.flat_map(|child| std::iter::once(child).chain(descendants(stage, child))).collect()
}

fn apply(stage: &mut Stage, target: Index, edit: &Edit) {
    let all = descendants(stage, stage.scene.root().unwrap());
    let element = *target.get(&all);
    match *edit {
        Edit::Move(x, y) => {
            for (side, by) in [(Canvas::LEFT, x), (Canvas::TOP, y)] {
                stage.set(element, side, stage.scene.get(element.into(), side).unwrap() + by);
            }
        }
        Edit::Turn(angle) => {
            stage.set(element, Element::RENDER_TRANSFORM, Matrix::scale(1.5, 1.0).then(Matrix::rotation(angle)));
        }
        Edit::Widen(width) => stage.set(element, Element::WIDTH, width),
        Edit::Fade(opacity) => stage.set(element, Element::OPACITY, opacity),
        Edit::Restack(z) => stage.set(element, Panel::Z_INDEX, z),
        Edit::Recolor([a, r, g, b]) => {
            let property = match stage.scene.type_name(element.into()).unwrap() {
                "Rectangle" | "Ellipse" | "Path" | "Line" => Shape::FILL,
                "Canvas" => Panel::BACKGROUND,
                _ => TextBlock::FOREGROUND,
            };
            stage.set(element, property, Color::argb(a, r, g, b));
        }
        Edit::Show(visibility) => stage.set(element, Element::VISIBILITY, visibility),
        Edit::Clip(clip) => stage.set(element, Element::CLIP, clip.map_or(Geometry::NONE, Geometry::from)),
        Edit::Effect(markup) => {
            let effect = markup.map(|markup| stage.scene.instantiate(&Template::parse(markup).unwrap(), None).unwrap());
            stage.set(element, Element::EFFECT, effect);
        }
        Edit::Add(markup) => {
            stage.spawn(markup, stage.scene.parent(element).unwrap().unwrap());
        }
        // The root keeps a child, so that there is always something to edit.
        Edit::Remove if element == all[0] => {}
        Edit::Remove => stage.scene.remove(element.into()).unwrap(),
    }
}

/// Replaces what is on the stage with `count` parts.
fn scatter(stage: &mut Stage, count: usize) {
    let root = stage.scene.root().unwrap();
    for child in stage.scene.children(root).unwrap().collect::<Vec<_>>() {
        stage.scene.remove(child.into()).unwrap();
    }
    for at in 0..count {
        let part = stage.spawn(PARTS[at % PARTS.len()], root);
        stage.set(part, Canvas::LEFT, (at as f64 * 61.3) % f64::from(SIDE - 20));
        stage.set(part, Canvas::TOP, (at as f64 * 23.7) % f64::from(SIDE - 20));
    }
}

fn compare_patch_with_whole(name: &str, stage: &mut Stage) -> Result<(), TestCaseError> {
    let patched = stage.picture();
    stage.scene.damage_all();
    compare(name, &stage.picture(), &patched, 2).map_err(TestCaseError::fail)
}

/// Checks the picture after each of several frames of random edits.
fn check(name: &str, count: usize, cases: u32) {
    // One stage serves every case, because a new renderer would compile its pipelines again.
    let stage = std::cell::RefCell::new(Stage::canvas(SIDE, SIDE, ""));
    let frames = prop::collection::vec(prop::collection::vec((any::<Index>(), edits()), 1..4), 1..16);
    let rng_seed = RngSeed::Fixed(1);
    let config = Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 200, ..Config::default() };
    let outcome = TestRunner::new(config).run(&frames, |frames| {
        let stage = &mut *stage.borrow_mut();
        scatter(stage, count);
        stage.picture();
        for frame in &frames {
            frame.iter().for_each(|(target, edit)| apply(stage, *target, edit));
            compare_patch_with_whole(name, stage)?;
        }
        // A full redraw shares stale layout and art with a patch. New elements that are drawn only once have none.
        let edited = stage.picture();
        scatter(stage, count);
        frames.iter().flatten().for_each(|(target, edit)| apply(stage, *target, edit));
        compare(name, &stage.picture(), &edited, 2).map_err(TestCaseError::fail)
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn patching_a_few_groups_equals_a_full_redraw() {
    check("damage_few", PARTS.len(), 60);
}

#[test]
fn patching_hundreds_of_siblings_equals_a_full_redraw() {
    check("damage_many", 300, 6);
}

#[test]
fn patching_the_gallery_as_it_plays_equals_a_full_redraw() {
    let mut stage = Stage::open(&crate::repository("examples/gallery/gallery.xaml"));
    stage.picture();
    for _ in 0..3 {
        stage.advance(0.7);
        compare_patch_with_whole("damage_gallery", &mut stage).unwrap();
    }
}
