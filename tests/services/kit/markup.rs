use footlight::prelude::*;
use footlight_kit::Kit;

use super::fixture::{Fixture, animate};
use super::{assert_at, assert_within, at};

const FLOOR: &str =
    r#"<Rectangle Name="floor" Canvas.Left="-500" Canvas.Top="100" Width="1000" Height="20" Physics.Body="Static"/>"#;

#[test]
fn shapes_fall_on_their_own_outlines() {
    for (shape, foot) in [
        (r#"Ellipse Width="20" Height="20""#, 20.0),
        (r#"Ellipse Width="40" Height="10""#, 10.0),
        (r#"Border Width="20" Height="30""#, 30.0),
        (r#"Polygon Points="0,40 15,25 30,40""#, 40.0),
        (r#"Rectangle Width="20" Height="10" RenderTransform="2,0,0,2,0,0""#, 10.0),
    ] {
        let mut scene = Fixture::new(&format!(r#"{FLOOR}<{shape} Name="it" Physics.Body="Dynamic"/>"#));
        assert_at(scene.run_to(1.0).place("it", 0.0, foot), at(0.0, 100.0), 0.6);
    }
}

#[test]
fn a_turned_element_is_a_turned_body_and_a_ball_turns_as_it_rolls() {
    let mut scene = Fixture::new(
        r#"<Line X2="1000" Physics.Body="Static"><Line.RenderTransform><RotateTransform Angle="30"/></Line.RenderTransform></Line>
        <Ellipse Name="ball" Canvas.Left="15" Canvas.Top="-7.11" Width="20" Height="20" Physics.Body="Dynamic"/>"#,
    );
    let (start, middle) = (scene.place("ball", 10.0, 10.0), scene.run_to(0.3).place("ball", 10.0, 10.0));
    assert_within((middle - start).angle(), 30.0, 2.0);
    assert_within(
        (scene.place("ball", 20.0, 10.0) - middle).angle(),
        (middle.distance(start) / 10.0).to_degrees(),
        3.0,
    );
}

#[test]
fn bodies_on_canvases_that_are_offset_share_one_world() {
    let mut scene = Fixture::new(&format!(
        r#"{FLOOR}<Canvas Canvas.Top="-70"><Ellipse Name="it" Width="20" Height="20" Physics.Body="Dynamic"/></Canvas>"#
    ));
    assert_at(scene.run_to(1.0).place("it", 10.0, 20.0), at(10.0, 100.0), 0.5);
}

#[test]
fn place_velocity_gravity_and_freezing_can_be_set_and_read() {
    let mut scene =
        Fixture::new(r#"<Ellipse Name="it" Width="2" Height="2" Physics.Body="Dynamic" Physics.Velocity="60,0"/>"#);
    scene.set("root", "(Physics.Gravity)", at(0.0, 100.0));
    assert_at(scene.run_to(1.0).get("it", "(Physics.Velocity)").to().unwrap(), at(60.0, 100.0), 0.01);
    scene.set("it", "(Canvas.Left)", 500.0);
    scene.set("it", "(Physics.Velocity)", at(0.0, -100.0));
    assert_at(scene.run_to(2.0).place("it", 0.0, 0.0), at(500.0, 0.0), 0.5);
    scene.set("root", "(Physics.IsFrozen)", true);
    assert_at(scene.run_to(3.0).place("it", 0.0, 0.0), at(500.0, 0.0), 0.5);
}

#[test]
fn a_storyboard_moves_a_kinematic_body_with_its_load() {
    let mut scene = Fixture::new(&format!(
        r#"{}<Rectangle Name="lift" Width="100" Height="10" Physics.Body="Kinematic"/>
        <Rectangle Name="load" Canvas.Left="40" Canvas.Top="-20" Width="20" Height="20" Physics.Body="Dynamic"/>"#,
        animate("lift", "(Canvas.Left)", 50.0)
    ));
    assert_eq!(scene.run_to(1.5).place("lift", 0.0, 0.0), at(50.0, 0.0));
    assert_at(scene.place("load", 0.0, 0.0), at(90.0, -20.0), 1.0);
}

#[test]
fn contact_events_name_the_other_element_and_a_removed_element_is_no_body() -> Result<()> {
    let mut scene = Fixture::new(&format!(
        r#"{FLOOR}<Ellipse Name="it" Canvas.Top="80" Width="20" Height="20" Physics.Body="Dynamic"
            Physics.ContactStarted="met" Physics.Contact="on" Physics.ContactEnded="left"/>"#
    ));
    let cx = scene.run_to(3.0 / 60.0).0.context();
    cx.remove(cx.find("floor")?)?;
    assert_eq!(scene.run_to(0.5).0.game().0, ["met floor", "on floor", "on floor", "on floor", "left {x:Null}"]);
    assert!(scene.place("it", 0.0, 0.0).y > 150.0);
    Ok(())
}

#[test]
fn a_joint_holds_its_motor_follows_a_binding_and_it_can_be_broken() -> Result<()> {
    let mut scene = Fixture::new(
        r#"<Rectangle Name="it" Width="40" Height="10" Physics.Body="Dynamic"/>
        <Joint Name="pin" Second="it" SecondAnchor="-20,0" MotorSpeed="{Binding Width, ElementName=dial}"/>
        <Canvas Name="dial" Width="45"/>"#,
    );
    assert_within(scene.run_to(1.0).get("it", "(Physics.Spin)").to().unwrap(), 45.0, 1.0);
    scene.set("dial", "Width", 90.0);
    assert_within(scene.run_to(2.0).get("it", "(Physics.Spin)").to().unwrap(), 90.0, 1.0);
    assert_at(scene.place("it", 0.0, 5.0), at(0.0, 5.0), 0.2);
    scene.set("pin", "IsActive", false);
    assert!(scene.run_to(3.0).place("it", 0.0, 5.0).y > 300.0);
    Ok(())
}

#[test]
fn an_impulse_reaches_an_element_that_has_only_just_been_spawned() -> Result<()> {
    let mut scene = Fixture::new("");
    let cx = scene.0.context();
    let shot = Template::parse(r#"<Ellipse Width="4" Height="4" Physics.Body="Dynamic" Physics.Mass="2"/>"#)?;
    let shot = cx.spawn(&shot, cx.root())?;
    Kit::apply_impulse(cx, shot, Vector::new(100.0, 0.0))?;
    assert_at(cx.get_by_name(shot, "(Physics.Velocity)")?.to().unwrap(), at(50.0, 0.0), 0.01);
    assert!(Kit::apply_impulse(cx, cx.root(), Vector::ZERO).is_err());
    Ok(())
}

#[test]
fn what_cannot_be_simulated_gets_one_warning_on_its_line() {
    for (content, words) in [
        (r#"<Ellipse Width="9" Height="9" Physics.Body="Dynamic" Physics.Mass="-1"/>"#, "a mass"),
        (r#"<Canvas Physics.Body="Static"/>"#, "a width"),
        (r#"<Canvas Physics.Gravity="0,1e30"/>"#, "gravity"),
        (r#"<Joint Second="nobody"/>"#, "`nobody`"),
        (r#"<Joint Second="root"/>"#, "Physics.Body"),
        (r#"<Camera Target="nobody"/>"#, "`nobody`"),
    ] {
        let mut scene = Fixture::new(&format!("\n{content}"));
        scene.0.run_to(0.1).unwrap();
        let warnings = scene.0.warnings();
        assert!(
            matches!(warnings, [only] if only.message().contains(words) && only.line() == 2),
            "{content}: {warnings:?}"
        );
    }
}

#[test]
fn removing_what_is_followed_or_joined_is_no_fault_and_the_camera_stays() -> Result<()> {
    let mut scene = Fixture::new(
        r#"<Camera Name="camera" Width="200" Height="100" Target="it">
        <Ellipse Name="it" Canvas.Left="490" Width="20" Height="20" Physics.Body="Dynamic"/><Joint Second="it"/></Camera>"#,
    );
    let cx = scene.run_to(0.1).0.context();
    cx.remove(cx.find("it")?)?;
    assert_at(scene.run_to(0.2).place("camera", 500.0, 10.0), at(100.0, 50.0), 0.1);
    Ok(())
}

#[test]
fn a_camera_follows_only_as_far_as_its_target_leaves_the_dead_zone() -> Result<()> {
    let mut scene = Fixture::new(
        r#"<Camera Name="camera" Width="200" Height="100" Target="it" DeadZone="0,40"><Canvas Name="it"/></Camera>"#,
    );
    for (step, (y, middle)) in (1..).zip([(0.0, 0.0), (-15.0, 0.0), (-50.0, -30.0), (-12.0, -30.0), (0.0, -20.0)]) {
        let (cx, x) = (scene.0.context(), f64::from(step));
        cx.set_position(cx.find("it")?, at(x, y))?;
        assert_at(scene.run_to(x / 10.0).place("camera", x, middle), at(100.0, 50.0), 0.01);
    }
    Ok(())
}

#[test]
fn no_number_in_any_property_ends_the_game() {
    let numbers = "(Canvas.Left) Width (Physics.Mass) (Physics.Friction) (Physics.Bounce) (Physics.Damping) (Physics.Spin) \
                   (Physics.Torque) (Physics.GravityScale)";
    let parts = [
        ("ball", numbers),
        ("floor", numbers),
        ("joint", "Direction Length Frequency Damping Minimum Maximum MotorSpeed MotorStrength"),
        ("camera", "X Zoom Lag Tremor Width"),
        ("layer", "(Camera.Parallax)"),
        (
            "emitter",
            "Rate Burst LifeSpan Angle Spread Speed SpeedVariation Gravity ParticleSize EndOpacity EndScale Spin",
        ),
    ];
    for (name, path) in parts.into_iter().flat_map(|(name, paths)| paths.split(' ').map(move |path| (name, path))) {
        let mut scene = Fixture::new(&format!(
            r#"<Camera Name="camera" Width="99" Height="99" Target="ball">{FLOOR}<Canvas Name="layer"/>
            <Ellipse Name="ball" Canvas.Top="80" Width="20" Height="20" Physics.Body="Dynamic"/>
            <Joint Name="joint" Kind="Wheel" Second="ball"/><ParticleEmitter Name="emitter" Rate="60" MaxParticles="20"/></Camera>"#
        ));
        for number in [f64::NAN, f64::INFINITY, -1e300, 9e6, -1.0, 0.0, 1e-300] {
            let cx = scene.0.context();
            // Some of these are refused as they are set.
            _ = cx.set_by_name(cx.find(name).unwrap(), path, number);
            scene.0.step(2.0 / 60.0).unwrap_or_else(|error| panic!("{name} {path} {number}: {error}"));
        }
    }
}

#[test]
fn scripts_emit_shake_push_and_hear_contacts() -> Result<()> {
    let markup = format!(
        r#"<Camera x:Name="camera" Width="200" Height="100"><x:Code Type="python">
met = []
def hit(sender, args):
    met.append(args.Other.Name)
</x:Code>{FLOOR}<Canvas x:Name="air"><ParticleEmitter x:Name="sparks"/></Canvas>
        <Ellipse x:Name="ball" Width="20" Height="20" Physics.Body="Dynamic" Physics.Mass="2" Physics.ContactStarted="hit"/></Camera>"#
    );
    let mut host = App::from_markup(markup).extension(Kit::register).headless(footlight_script::Script::start)?;
    let (script, cx) = host.game_and_context();
    script.eval(cx, "sparks.Emit(5); camera.Shake(9, 5); Physics.ApplyImpulse(ball, (0, 200))")?;
    let found = script.eval(cx, "len(air.Children), round(Physics.GetVelocity(ball).Y)")?;
    assert_eq!(found.as_deref(), Some("(6, 100)"));
    host.run_to(0.5)?;
    let (script, cx) = host.game_and_context();
    let found = script.eval(cx, "met, camera.RenderTransform.TranslateX != 0")?;
    assert_eq!(found.as_deref(), Some("(['floor'], True)"));
    Ok(())
}

#[test]
fn the_manuals_example_rolls_its_ball_down_the_hill() {
    let markup = include_str!("../../../docs/kit.md").split("```").nth(1).unwrap().trim_start_matches("xml");
    let mut scene = Fixture::new(markup);
    assert!(scene.run_to(3.0).get("ball", "(Canvas.Left)").to::<f64>().unwrap() > 500.0);
}
