//! What frames and particles allocate. This is a binary of its own, because it replaces the allocator.

use std::rc::Rc;

use allocation_counter::measure;
use footlight::Headless;
use footlight::prelude::*;
use footlight_scene::{Elapsed, NoAssets, Registry, Scene};

const FRAME: f64 = 1.0 / 60.0;
const DOT: &str = r#"<Ellipse Fill="White" Width="4" Height="4"/>"#;

fn empty() -> Result<Headless<()>> {
    App::from_markup(r#"<Canvas Width="200" Height="200"/>"#).headless(|_| Ok(()))
}

/// Spawns an ellipse that three animations move and fade, and that is removed on Completed.
fn spawn_particle(cx: &mut Context, template: &Template, secs: f64) -> Result<()> {
    let dot = cx.spawn(template, cx.root())?;
    let flight = Storyboard::new()
        .animate(dot, Canvas::LEFT, Tween::to(190.0).from(10.0).secs(secs))
        .animate(dot, Canvas::TOP, Tween::to(10.0).from(190.0).secs(secs))
        .animate(dot, Element::OPACITY, Tween::to(0.3).secs(secs));
    let flight = cx.begin(flight)?;
    cx.on_completed(flight, move |_: &mut (), cx| cx.remove(dot)).map(drop)
}

#[test]
fn a_million_particles_leave_no_object_and_no_memory_behind() -> Result<()> {
    let (mut host, template) = (empty()?, Template::parse(DOT)?);
    let objects = host.context().object_count();
    let mut live_and_die = |thousands: usize| -> Result<()> {
        for _ in 0..thousands {
            (0..1000).try_for_each(|_| spawn_particle(host.context(), &template, 0.05))?;
            host.step(FRAME)?;
            // Refreshes the visuals, as drawing would.
            assert_eq!(host.warnings(), []);
        }
        (0..10).try_for_each(|_| host.step(FRAME))
    };
    live_and_die(50)?;
    let growth = measure(|| live_and_die(1000).unwrap()).bytes_current;
    assert_eq!(host.context().object_count(), objects);
    assert!(growth <= 0, "{growth} more bytes are in use");
    Ok(())
}

#[test]
fn markup_that_is_new_for_every_particle_leaks_nothing() -> Result<()> {
    let mut host = empty()?;
    let mut live_and_die = |numbers: std::ops::Range<u32>| -> Result<()> {
        for number in numbers {
            let markup = format!(r##"<Ellipse x:Name="p{number}" Fill="#{number:06X}" Width="{number}" Height="4"/>"##);
            spawn_particle(host.context(), &Template::parse(&markup)?, 0.05)?;
            host.step(FRAME)?;
            assert_eq!(host.warnings(), []);
        }
        (0..10).try_for_each(|_| host.step(FRAME))
    };
    live_and_die(0..500)?;
    let growth = measure(|| live_and_die(500..10_000).unwrap()).bytes_current;
    assert!(growth <= 0, "{growth} more bytes are in use");
    Ok(())
}

/// The display list is not counted: it holds 48 bytes for each shape that a frame draws.
#[test]
fn an_animated_particle_takes_at_most_600_bytes() -> Result<()> {
    // Just under a power of two, so that the figure is what is used and not what vectors hold in reserve.
    const COUNT: i64 = 64 * 1023;
    let (mut host, template) = (empty()?, Template::parse(DOT)?);
    let used = measure(|| {
        for _ in 0..COUNT / 1023 {
            (0..1023).try_for_each(|_| spawn_particle(host.context(), &template, 10.0)).unwrap();
            host.step(FRAME).unwrap();
            assert_eq!(host.warnings(), []);
        }
    });
    let each = used.bytes_current / COUNT;
    println!("{each} bytes a particle");
    assert!(each <= 600, "{each} bytes a particle");
    Ok(())
}

/// Ellipses, turning polygons, text and faded groups, all moving.
fn busy_markup(count: usize) -> String {
    let (mut elements, mut animations) = (String::new(), String::new());
    for n in 0..count {
        elements += &format!(
            r#"<Ellipse x:Name="e{n}" Width="4" Height="4" Fill="Red"/>
            <Polygon x:Name="p{n}" Points="0,0 9,0 0,9" Fill="Blue" Stroke="White">
              <Polygon.RenderTransform><RotateTransform x:Name="r{n}"/></Polygon.RenderTransform>
            </Polygon>
            <TextBlock x:Name="t{n}" Text="Hello"/>
            <Canvas x:Name="c{n}" Opacity="0.5"><Ellipse Width="9" Height="9" Fill="Red" Stroke="Blue"/></Canvas>"#
        );
        let moves = ["e", "p", "t", "c"].map(|prefix| (prefix, "(Canvas.Left)"));
        for (prefix, path) in moves.into_iter().chain([("r", "Angle")]) {
            animations += &format!(
                r#"<DoubleAnimation Storyboard.TargetName="{prefix}{n}" Storyboard.TargetProperty="{path}" To="100" RepeatBehavior="Forever"/>"#
            );
        }
        animations += &format!(
            r#"<ColorAnimation Storyboard.TargetName="e{n}" Storyboard.TargetProperty="Fill.Color" To="Lime" RepeatBehavior="Forever"/>"#
        );
    }
    let trigger = format!(
        "<EventTrigger><BeginStoryboard><Storyboard>{animations}</Storyboard></BeginStoryboard></EventTrigger>"
    );
    format!(r#"<Canvas Width="200" Height="50"><Canvas.Triggers>{trigger}</Canvas.Triggers>{elements}</Canvas>"#)
}

#[test]
fn a_steady_frame_allocates_nothing_up_to_the_display_list() -> Result<()> {
    let markup = busy_markup(20);
    let mut host = App::from_markup(&markup).headless(|_| Ok(()))?;
    host.run_to(1.0)?;
    assert_eq!(measure(|| host.run_to(2.0).unwrap()).count_total, 0);

    let mut scene = Scene::new(Registry::builtin(), Rc::new(NoAssets), "", false);
    let root = scene.load_root(footlight_markup::Source::new("busy", markup))?;
    scene.deliver(root.into(), Element::LOADED, &footlight_scene::Args::None)?;
    let mut list = Default::default();
    let mut play = || {
        for _ in 0..120 {
            scene.tick(Elapsed { world: 166_667, real: 166_667 });
            scene.paint(&mut list);
            assert!(!list.regions.is_empty());
        }
    };
    play();
    assert_eq!(measure(play).count_total, 0);
    Ok(())
}

/// wgpu allocates for each pass, so the renderer is held to this: a hundred times the elements add nothing.
#[test]
fn drawing_allocates_no_more_for_more_elements() -> Result<()> {
    let fewest = |count: usize| -> Result<u64> {
        let mut host = App::from_markup(busy_markup(count)).headless(|_| Ok(()))?;
        let mut frame = || {
            host.step(FRAME).unwrap();
            host.redraw_all();
            let allocations = measure(|| _ = host.draw().unwrap()).count_total;
            host.wait();
            allocations
        };
        Ok((0..20).map(|_| frame()).min().unwrap_or(0))
    };
    let (few, many) = (fewest(3)?, fewest(300)?);
    // The data textures are written in one piece or two, by how many rows they fill.
    assert!(many <= few + 40, "{few} allocations for 12 elements, and {many} for 1,200");
    Ok(())
}

#[test]
fn memory_grows_no_faster_than_the_scene() {
    // Vectors double, so the sizes are a factor of 8 apart to hold the same share in reserve.
    let [small, large] = [100, 800].map(|count| {
        let (markup, mut host) = (busy_markup(count), None);
        measure(|| host = Some(App::from_markup(markup).headless(|_| Ok(())).unwrap())).bytes_max
    });
    assert!(large <= 8 * small, "{small} bytes, and then {large}");
}

#[test]
fn publishing_a_moving_number_to_a_binding_allocates_nothing() -> Result<()> {
    #[derive(serde::Serialize)]
    struct Ship {
        name: String,
        place: Point,
        guns: [u8; 2],
    }
    let markup =
        r#"<Canvas><Ellipse Canvas.Left="{Binding Place.X}" Tag="{Binding Name}" Width="{Binding Guns[1]}"/></Canvas>"#;
    let (mut host, mut ship) =
        (App::from_markup(markup).headless(|_| Ok(()))?, Ship { name: "a".into(), place: Point::ZERO, guns: [1, 2] });
    let cx = host.context();
    let data = cx.data(&ship)?;
    cx.set(cx.root(), Element::DATA_CONTEXT, data)?;
    let mut frame = || {
        ship.place.x += 1.0;
        host.context().publish(data, &ship).and_then(|()| host.step(FRAME)).unwrap();
    };
    (0..3).for_each(|_| frame());
    assert_eq!(measure(frame).count_total, 0);
    Ok(())
}

#[test]
fn a_camera_that_follows_a_body_allocates_nothing() -> Result<()> {
    let markup = r#"<Camera Width="200" Height="100" Target="ball" Lag="0.2" Background="Blue"><Canvas Camera.Parallax="0.5"/>
        <Line X2="9000" Y1="20" Y2="20" Physics.Body="Static"/>
        <Ellipse Name="ball" Width="20" Height="20" Physics.Body="Dynamic" Physics.Velocity="60,0"/></Camera>"#;
    let mut host = App::from_markup(markup).extension(footlight_kit::Kit::register).headless(|_| Ok(()))?;
    host.run_to(1.0)?;
    let cx = host.context();
    // The solver allocates in its own steps, so the ball is moved by hand.
    cx.set_by_name(cx.root(), "(Physics.IsFrozen)", true)?;
    let ball = cx.find("ball")?;
    let mut roll = |frames: u32| {
        for _ in 0..frames {
            let place = host.context().position(ball).unwrap();
            host.context().set_position(ball, place + Vector::new(1.0, 0.0)).unwrap();
            host.step(FRAME).unwrap();
        }
    };
    roll(10);
    assert_eq!(measure(|| roll(60)).count_total, 0);
    Ok(())
}

/// The GPU holds as much again.
#[test]
fn a_particle_in_a_layer_takes_under_20_bytes() -> Result<()> {
    const COUNT: i64 = 1_000_000;
    let markup = format!(r#"<Canvas><ParticleEmitter Rate="{COUNT}" MaxParticles="{COUNT}"/></Canvas>"#);
    let mut host = App::from_markup(markup).extension(footlight_kit::Kit::register).headless(|_| Ok(()))?;
    let each = measure(|| host.run_to(3.0).unwrap()).bytes_current / COUNT;
    assert!((8..20).contains(&each), "{each} bytes a particle");
    Ok(())
}

/// Each pass over a list's items allocates, so the bytes count the passes.
#[test]
fn the_work_of_filling_a_list_box_grows_with_its_items_and_not_with_their_square() {
    let bytes_for = |count: usize| {
        let items = r#"<TextBlock Text="row"/>"#.repeat(count);
        let app = App::from_markup(format!(r#"<ListBox Height="100" SelectedIndex="1">{items}</ListBox>"#));
        measure(|| app.headless(|_| Ok(())).unwrap().step(FRAME).unwrap()).bytes_total
    };
    let [few, many] = [200, 2000].map(bytes_for);
    assert!(many < 12 * few, "{few} bytes for 200 items, and {many} for 2,000");
}
