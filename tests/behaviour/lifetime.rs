//! What is freed and when, and the particle idiom of old games.

use footlight::prelude::*;

use crate::stage::{Log, Stage, slide};

/// Makes a particle as Silverlight games did, out of strings. Only its animations give it a position.
fn emit(cx: &mut Context) -> Result<()> {
    let (host, name) = (cx.root(), format!("particle{}", cx.random().to_bits()));
    let ellipse =
        cx.load(r#"<Ellipse xmlns="http://schemas.microsoft.com/client/2007" Width="4" Height="4" Fill="Orange"/>"#)?;
    cx.set(ellipse, DependencyObject::NAME, name.as_str())?;
    let storyboard = cx.load(&format!(
        r#"<Storyboard xmlns="http://schemas.microsoft.com/client/2007" Storyboard.TargetName="{name}">
            <DoubleAnimation Storyboard.TargetProperty="(Canvas.Left)" From="100" To="150" Duration="0:0:0.2"/>
            <DoubleAnimation Storyboard.TargetProperty="(Canvas.Top)" From="200" To="250" Duration="0:0:0.2"/>
            <DoubleAnimation Storyboard.TargetProperty="Opacity" From="1" To="0.3" Duration="0:0:0.2"/>
        </Storyboard>"#
    ))?;
    cx.add(host, cx.element(ellipse)?)?;
    cx.add_resource(host, &name, storyboard)?;
    cx.on_completed(storyboard, move |log: &mut Log, cx| {
        log.push("died");
        cx.remove(cx.find(&name)?)?;
        cx.remove_resource(host, &name).map(drop)
    })?;
    cx.begin(storyboard).map(drop)
}

#[test]
fn a_particle_from_strings_never_shows_at_the_origin_and_leaks_nothing() -> Result<()> {
    const FRAMES: usize = 50;
    for emitter in ["rendering", "input", "timer", "game loop", "layout"] {
        let mut stage =
            Stage::new(r#"<Canvas><Canvas.Resources><Storyboard x:Name="loop"/></Canvas.Resources></Canvas>"#);
        let (game_loop, root) = (stage.start("loop"), stage.cx().root());
        let (game, cx) = stage.host.game_and_context();
        let before = cx.object_count();
        let (timer, emits) =
            (cx.every(0.0, |_: &mut (), _| Ok(()))?, |_: &mut (), cx: &mut Context, _: &mut Event| emit(cx));
        cx.on_completed(game_loop, move |_: &mut (), cx| cx.begin(game_loop).map(drop))?;
        match emitter {
            "rendering" => game.each_frame = Some(emit),
            "input" => drop(cx.on(root, Element::KEY_DOWN, emits)?),
            "timer" => drop(cx.on(timer, DispatcherTimer::TICK, emits)?),
            "game loop" => drop(cx.on(game_loop, Timeline::COMPLETED, emits)?),
            _ => drop(cx.on(root, Element::SIZE_CHANGED, emits)?),
        }
        for frame in 0..FRAMES {
            stage.host.send(Input::KeyDown(Key::Up));
            stage.host.resize(300 + frame as u32, 300, 1.0)?;
            stage.step(1.0 / 60.0);
            let cx = stage.cx();
            let places = cx.children(root)?.map(|particle| cx.position(particle)).collect::<Result<Vec<_>>>()?;
            assert_eq!(places.last(), Some(&Point::new(100.0, 200.0)), "{emitter}");
            assert!(places.iter().all(|place| place.x >= 100.0 && place.y >= 200.0), "{emitter}: {places:?}");
        }
        stage.host.game_mut().each_frame = None;
        stage.cx().remove(timer)?;
        stage.cx().stop(game_loop)?;
        (0..2).for_each(|_| stage.step(1.0));
        assert_eq!((stage.take_log().len(), stage.cx().object_count()), (FRAMES, before), "{emitter}");
    }
    Ok(())
}

#[test]
fn a_stale_handle_gives_an_error_and_never_reaches_the_object_that_took_its_place() -> Result<()> {
    let mut stage = Stage::with_storyboards("");
    let cx = stage.cx();
    let gone = cx.create(Ellipse)?;
    cx.remove(gone)?;
    let heir = cx.create(Ellipse)?;
    let fade = Storyboard::new().animate(gone, Element::OPACITY, Tween::to(0.0));
    for outcome in [
        cx.get(gone, Canvas::LEFT).map(drop),
        cx.set(gone, Canvas::LEFT, 5.0),
        cx.add(cx.root(), gone),
        cx.detach(gone),
        cx.remove(gone),
        cx.begin(fade).map(drop),
        cx.focus(gone),
    ] {
        assert!(outcome.unwrap_err().is_stale());
    }
    assert_eq!((cx.get(heir, Canvas::LEFT)?, cx.parent(heir)?), (0.0, None));
    Ok(())
}

#[test]
fn a_transform_that_is_replaced_every_frame_is_freed() {
    let mut stage = Stage::with_storyboards("");
    stage.host.game_mut().each_frame = Some(|cx| {
        let (group, turn) = (cx.create(TransformGroup)?, cx.create(RotateTransform)?);
        cx.push(group, TransformGroup::CHILDREN, turn)?;
        cx.set(cx.root(), Element::RENDER_TRANSFORM, group)
    });
    let before = stage.cx().object_count();
    (0..100).for_each(|_| stage.frame());
    assert_eq!(stage.cx().object_count(), before + 2);
}

#[test]
fn remove_frees_what_only_the_subtree_used_and_detach_keeps_it() -> Result<()> {
    let mut stage = Stage::with_storyboards(r#"<SolidColorBrush x:Name="shared" Color="Red"/>"#);
    let template = Template::parse(
        r#"<Canvas Background="{StaticResource shared}">
            <Ellipse><Ellipse.Fill><SolidColorBrush/></Ellipse.Fill></Ellipse>
            <Canvas.Triggers><EventTrigger><BeginStoryboard><Storyboard RepeatBehavior="Forever">
                <DoubleAnimation Storyboard.TargetProperty="Opacity" To="0"/>
            </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers>
        </Canvas>"#,
    )?;
    let (before, root) = (stage.cx().object_count(), stage.cx().root());
    let copy = stage.cx().spawn(&template, root)?;
    let with_copy = stage.cx().object_count();
    stage.frame();
    stage.cx().detach(copy)?;
    stage.frame();
    assert_eq!(stage.cx().object_count(), with_copy);
    stage.cx().remove(copy)?;
    stage.frame();
    assert_eq!(stage.cx().object_count(), before);
    assert!(stage.cx().find_object("shared").is_ok());
    Ok(())
}

#[test]
fn an_endless_one_shot_is_freed_with_its_target() -> Result<()> {
    let mut stage = Stage::with_storyboards("");
    let cx = stage.cx();
    let (before, dot) = (cx.object_count(), cx.create(Ellipse)?);
    cx.begin(Storyboard::new().animate(dot, Element::OPACITY, Tween::to(0.0)).repeat(Repeat::Forever))?;
    cx.remove(dot)?;
    stage.frame();
    assert_eq!(stage.cx().object_count(), before);
    Ok(())
}

#[test]
fn a_running_storyboard_plays_to_its_end_after_it_leaves_resources_and_is_then_freed() -> Result<()> {
    let mut stage = Stage::playing("", &slide(""));
    let (s, root) = (stage.object("s"), stage.cx().root());
    stage.watch("s", Timeline::COMPLETED);
    stage.cx().remove_resource(root, "s")?;
    stage.expect_left(&[(0.25, 25.0), (0.5, 50.0), (2.0, 100.0)]);
    assert_eq!((stage.take_log().len(), stage.cx().exists(s)), (1, false));
    Ok(())
}

#[test]
fn objects_in_key_frames_from_rust_live_as_long_as_their_storyboard() -> Result<()> {
    let mut stage = Stage::with_storyboards("");
    let cx = stage.cx();
    let (target, before) = (cx.find("box")?, cx.object_count());
    let (first, second) = (cx.load(r#"<SolidColorBrush Color="Blue"/>"#)?, cx.create(SolidColorBrush)?);
    let blink = Tween::keys().jump(0.0, first).jump(1.0, second).secs(2.0).repeat(Repeat::Forever);
    let blinking = cx.begin(Storyboard::new().animate(target, Panel::BACKGROUND, blink))?;
    (0..3).for_each(|_| stage.step(1.0));
    assert_eq!(stage.value("box", "Background.Color").to_string(), "#FF0000FF");
    stage.cx().stop(blinking)?;
    stage.frame();
    assert_eq!(stage.cx().object_count(), before);
    Ok(())
}
