//! Elements that the GPU animates have the values, events, hits and pixels of those that it does not.

use fastrand::Rng;
use footlight::{Canvas, Element, Object, Panel, Point, Value};

use crate::picture::assert_alike;
use crate::stage::Stage;

const SIZE: [u32; 2] = [320, 240];
const COUNT: usize = 600;
const STORYBOARDS: usize = 3;
const TRANSFORM: &str = "(UIElement.RenderTransform).(CompositeTransform";
const FILL: &str = "(Shape.Fill).(SolidColorBrush.Color)";
/// At 12 frames a second, a loop takes no whole number of ticks.
const SHEET: &str = r#"<SpriteSheet x:Key="sheet" Source="assets/ship.png" Columns="2" Rows="2">
    <SpriteAnimation Label="walk" Frames="0 1 2 3" FramesPerSecond="12"/>
    <SpriteAnimation Label="run" Frames="3 1 0" FramesPerSecond="20"/>
  </SpriteSheet>"#;

fn easing(random: &mut Rng) -> String {
    let curves = ["Quadratic", "Quintic", "Sine", "Circle", "Back", "Exponential", "Elastic", "Bounce"];
    let mode = random.choice(["EaseIn", "EaseOut", "EaseInOut"]).unwrap();
    format!(r#"<{}Ease EasingMode="{mode}"/>"#, random.choice(curves).unwrap())
}

fn timing(random: &mut Rng) -> String {
    let repeat = random.choice(["Forever", "Forever", "3x", "1x"]).unwrap();
    // Whole tenths of a second put many frames exactly on a repeat.
    let [duration, begin] = [random.u32(6..40), random.u32(0..20)].map(|tenths| f64::from(tenths) / 10.0);
    format!(
        r#"Duration="0:0:{duration}" BeginTime="-0:0:{begin}" RepeatBehavior="{repeat}" AutoReverse="{}""#,
        random.bool()
    )
}

fn animation(random: &mut Rng, name: &str, path: &str, [low, high]: [f64; 2]) -> String {
    let head = format!(r#"Storyboard.TargetName="{name}" Storyboard.TargetProperty="{path}" {}"#, timing(random));
    let [from, middle, to] = [(); 3].map(|()| low + (high - low) * random.f64());
    match random.u8(0..3) {
        0 => format!(r#"<DoubleAnimation {head} From="{from}" To="{to}"/>"#),
        1 => format!(
            r#"<DoubleAnimation {head} From="{from}" To="{to}">
                 <DoubleAnimation.EasingFunction>{}</DoubleAnimation.EasingFunction>
               </DoubleAnimation>"#,
            easing(random)
        ),
        _ => format!(
            r#"<DoubleAnimationUsingKeyFrames {head}>
                 <LinearDoubleKeyFrame KeyTime="0:0:0.1" Value="{from}"/>
                 <DiscreteDoubleKeyFrame KeyTime="0:0:0.3" Value="{middle}"/>
                 <SplineDoubleKeyFrame KeyTime="0:0:0.6" Value="{to}" KeySpline="0.7,0.1 0.2,1"/>
               </DoubleAnimationUsingKeyFrames>"#
        ),
    }
}

/// A shape whose size is animated, or else an image that plays a sheet, and its animations.
fn untransformed(random: &mut Rng, name: &str, is_resized: bool) -> (String, String) {
    let mut animations = animation(random, name, "(Canvas.Left)", [0.0, 320.0]);
    let place = format!(r#"Name="{name}" Canvas.Top="{}" Width="10" Height="8""#, random.u8(0..240));
    if is_resized {
        // No easing takes these below zero.
        let side = random.choice(["Width", "Height"]).unwrap();
        animations += &animation(random, name, side, [8.0, 15.0]);
        return (format!(r#"<Ellipse {place} Fill="Coral" SizeChanged="resized"/>"#), animations);
    }
    let label = random.choice(["walk", "run"]).unwrap();
    let look = format!(r#"Animation="{label}" Frame="{}" FlipX="{}" Stretch="Fill""#, random.i8(-3..9), random.bool());
    (format!(r#"<Image {place} Source="{{StaticResource sheet}}" {look}/>"#), animations)
}

/// An element and its animations.
fn element(random: &mut Rng, name: &str) -> (String, String) {
    let kind = random.choice(["Ellipse", "Rectangle", "Image", "Canvas", "resized", "playing"]).unwrap();
    if kind == "resized" || kind == "playing" {
        return untransformed(random, name, kind == "resized");
    }
    let tag = kind;
    let color = format!("#{:06X}", random.u32(0..1 << 24));
    let (look, children) = match tag {
        "Image" => (format!(r#"Source="{{StaticResource tile}}" Stretch="Fill" FlipX="{}""#, random.bool()), ""),
        "Canvas" => (String::new(), r#"<Ellipse Canvas.Left="-3" Width="9" Height="6" Opacity="0.8" Fill="Teal"/>"#),
        _ => (format!(r#"Fill="{color}""#), ""),
    };
    let mut animations = animation(random, name, "(Canvas.Left)", [0.0, 320.0]);
    animations += &animation(random, name, "(Canvas.Top)", [0.0, 240.0]);
    let others = [
        ("Opacity".to_owned(), [0.2, 1.0]),
        (format!("{TRANSFORM}.Rotation)"), [-200.0, 400.0]),
        (format!("{TRANSFORM}.TranslateY)"), [-20.0, 20.0]),
    ];
    for (path, range) in others {
        animations += &if random.bool() { animation(random, name, &path, range) } else { String::new() };
    }
    if tag == "Ellipse" {
        let target = format!(r#"Storyboard.TargetName="{name}" Storyboard.TargetProperty="{FILL}""#);
        animations += &format!(r##"<ColorAnimation {target} To="#80FF4000" {}/>"##, timing(random));
    } else if tag == "Rectangle" {
        animations += &animation(random, name, &format!("{TRANSFORM}.ScaleX)"), [-1.0, 2.0]);
    }
    let transform = format!(r#"<CompositeTransform SkewX="{}" ScaleY="1.2"/>"#, random.u8(0..2) * 15);
    let markup = format!(
        r#"<{tag} Name="{name}" Width="10" Height="7" RenderTransformOrigin="0.3,0.5" {look}>
             <{tag}.RenderTransform>{transform}</{tag}.RenderTransform>{children}
           </{tag}>"#
    );
    (markup, animations)
}

/// Storyboards on the real clock stay on the CPU, and a stage gives both clocks the same time.
fn stage(seed: u64, clock: &str) -> Stage {
    let random = &mut Rng::with_seed(seed);
    let (elements, animations): (String, Vec<_>) = (0..COUNT).map(|at| element(random, &format!("e{at}"))).unzip();
    let storyboard = |(at, animations): (usize, &[String])| {
        // One of them ends, and raises Completed.
        let animations = animations.concat().replace("Forever", if at == 2 { "4x" } else { "Forever" });
        format!(r#"<Storyboard x:Name="s{at}" Clock="{clock}" Completed="done">{animations}</Storyboard>"#)
    };
    let storyboards: String = animations.chunks(COUNT / STORYBOARDS).enumerate().map(storyboard).collect();
    let mut stage = Stage::canvas(
        SIZE[0],
        SIZE[1],
        &format!(
            r#"<Canvas.Resources><BitmapImage x:Key="tile" UriSource="assets/ship.png"/>{SHEET}{storyboards}</Canvas.Resources>
               <Canvas Name="world" Canvas.Left="3.5">{elements}</Canvas>"#
        ),
    );
    for at in 0..STORYBOARDS {
        let storyboard = find(&stage, &format!("s{at}")).unwrap();
        stage.scene.begin(storyboard).unwrap();
    }
    stage
}

fn find(stage: &Stage, name: &str) -> Option<Object> {
    stage.scene.find_name(stage.scene.root().unwrap().into(), name).unwrap()
}

/// Does one thing by chance, and says what it saw.
fn act(stage: &mut Stage, random: &mut Rng) -> String {
    let storyboard = find(stage, &format!("s{}", random.usize(0..STORYBOARDS))).unwrap();
    let Some(object) = find(stage, &format!("e{}", random.usize(0..COUNT))) else { return String::new() };
    let element = stage.scene.as_element(object).unwrap();
    let point = Point::new(random.f64() * 320.0, random.f64() * 240.0);
    let world = stage.find("world");
    let scene = &mut stage.scene;
    let outcome = match random.u8(0..100) {
        0 => scene.set_paused(storyboard, true),
        1..4 => scene.set_paused(storyboard, false),
        4 => scene.seek(storyboard, random.f64() * 3.0, random.bool()),
        5 => scene.begin(storyboard),
        6 => scene.stop(storyboard, random.bool()).and_then(|()| scene.begin(storyboard)),
        7..10 => scene.set(object, Canvas::LEFT, point.x),
        10..12 => scene.set(object, Element::WIDTH, 14.0),
        12..14 => scene.set(object, Panel::Z_INDEX, random.i32(-1..2)),
        14..16 => scene.set_path(object, &format!("{TRANSFORM}.SkewY)"), Value::from(10.0)).map(drop),
        16..19 => scene.remove(object),
        19..21 => scene.detach(element).and_then(|()| scene.insert(world, element, Some(random.usize(0..COUNT)))),
        21 => scene.set(object, Element::MAX_WIDTH, 11.0),
        22 => scene.set_path(object, "Frame", Value::from(2.0)).map(drop),
        23..40 => return format!("{:?}", scene.elements_at(point)),
        40..55 => return format!("{:.3?}", scene.transform_between(Some(element), None)),
        _ => {
            let paths = [
                "(Canvas.Left)",
                "(Canvas.Top)",
                "Opacity",
                "ActualWidth",
                "Height",
                &format!("{TRANSFORM}.Rotation)"),
            ];
            return format!("{:?}", paths.map(|path| scene.get_path(object, path).ok()));
        }
    };
    outcome.is_ok().to_string()
}

#[test]
fn random_scenes_are_the_same_on_either_path_whatever_is_done_to_them() {
    for seed in 0..3 {
        let mut stages = ["World", "Real"].map(|clock| (stage(seed, clock), Rng::with_seed(seed)));
        let mut offloaded_frames = 0;
        for frame in 0..40 {
            let seconds = match frame {
                20 => 100.0,
                30 => 3600.0,
                _ => [0.1, 0.05, 1.0 / 60.0][frame % 3],
            };
            let [fast, plain] = stages.each_mut().map(|(stage, random)| {
                let events: Vec<_> =
                    stage.advance(seconds).into_iter().map(|event| (event.kind, event.route)).collect();
                let seen: Vec<_> = (0..3).map(|_| act(stage, random)).collect();
                (events, seen, stage.draw())
            });
            assert_eq!((fast.0, fast.1), (plain.0, plain.1), "seed {seed}, frame {frame}");
            assert_alike(&format!("offloaded_{seed}_{frame}"), &plain.2, &fast.2, 12);
            assert_eq!(stages[1].0.scene.offloaded_count(), 0);
            offloaded_frames += usize::from(stages[0].0.scene.offloaded_count() > 0);
        }
        assert!(offloaded_frames >= 10, "seed {seed} used the GPU in only {offloaded_frames} frames");
    }
}

#[test]
fn a_binding_takes_its_source_back_from_the_gpu_and_leaves_the_others() {
    let mut stage = stage(7, "World");
    for _ in 0..3 {
        stage.advance(0.01);
        stage.draw();
    }
    assert_eq!(stage.scene.offloaded_count(), COUNT);
    let root = stage.scene.root().unwrap();
    let follower = stage.spawn(r#"<Canvas Canvas.Left="{Binding (Canvas.Left), ElementName=e5}"/>"#, root);
    stage.advance(0.25);
    stage.draw();
    let [leader, follower] = [stage.find("e5"), follower].map(|it| stage.scene.get(it.into(), Canvas::LEFT).unwrap());
    assert_eq!(leader, follower);
    assert_eq!(stage.scene.offloaded_count(), COUNT - 1);
}
