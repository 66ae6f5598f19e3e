use footlight::prelude::*;
use footlight_kit::Camera;

use super::{assert_at, at};

const MARKUP: &str = r#"<Canvas><Canvas Name="world" Canvas.Left="10" Width="200" Height="100">
    <Canvas Name="hills" Canvas.Left="30"/><Rectangle Name="ground" Width="5000" Height="5000" Fill="Green"/>
</Canvas></Canvas>"#;

fn start() -> Result<(Headless<()>, Camera)> {
    let mut host = App::from_markup(MARKUP).headless(|_| Ok(()))?;
    let camera = Camera::new(host.context().find("world")?);
    Ok((host, camera))
}

fn on_screen(cx: &mut Context, name: &str, point: Point) -> Result<Point> {
    Ok(cx.transform_between(cx.find(name)?, None)?.transform_point(point))
}

#[test]
fn what_the_camera_looks_at_is_in_the_middle_of_a_clipped_view() -> Result<()> {
    let (mut host, mut camera) = start()?;
    let cx = host.context();
    camera.update(cx, 0.0)?;
    assert_eq!(camera.view(), Rect::new(0.0, 0.0, 200.0, 100.0));
    camera.look_at(at(1000.0, 500.0));
    camera.set_zoom(2.0);
    camera.update(cx, 0.0)?;
    assert_at(on_screen(cx, "world", at(1010.0, 500.0))?, at(130.0, 50.0), 1e-3);
    let hits = [at(11.0, 1.0), at(209.0, 99.0), at(9.0, 50.0), at(211.0, 50.0), at(100.0, 101.0)];
    assert_eq!(hits.map(|point| cx.hit_test(point).is_some()), [true, true, false, false, false]);
    Ok(())
}

#[test]
fn a_lagging_camera_covers_the_same_way_at_any_frame_rate() -> Result<()> {
    for frames in [1, 30, 144] {
        let (mut host, mut camera) = start()?;
        camera.look_at(Point::ZERO);
        camera.set_lag(0.5);
        camera.follow(at(100.0, 0.0));
        (0..frames).try_for_each(|_| camera.update(host.context(), 0.5 / f64::from(frames)))?;
        assert_at(camera.position(), at(100.0 - 100.0 / std::f64::consts::E, 0.0), 1e-6);
    }
    Ok(())
}

#[test]
fn the_view_stays_within_its_bounds_and_centres_bounds_that_are_too_small() -> Result<()> {
    let (mut host, mut camera) = start()?;
    camera.set_bounds(Rect::new(0.0, 0.0, 1000.0, 60.0));
    camera.follow(at(5000.0, 5000.0));
    camera.update(host.context(), 0.1)?;
    assert_eq!(camera.view(), Rect::new(800.0, -20.0, 200.0, 100.0));
    Ok(())
}

#[test]
fn a_shake_stays_within_its_size_and_ends() -> Result<()> {
    let (mut host, mut camera) = start()?;
    camera.shake(8.0, 0.5);
    let mut jolts = Vec::new();
    for _ in 0..31 {
        camera.update(host.context(), 1.0 / 60.0)?;
        jolts.push(camera.view().center().distance(camera.position()));
    }
    assert!(jolts.iter().all(|&jolt| jolt <= 8.0) && jolts.iter().any(|&jolt| jolt > 3.0) && jolts[30] == 0.0);
    Ok(())
}

#[test]
fn a_layer_scrolls_by_its_share_and_at_zero_not_even_zooms() -> Result<()> {
    for (factor, zoom, expected) in
        [(0.25, 1.0, at(-55.0, -45.0)), (1.0, 1.0, at(-355.0, -195.0)), (0.0, 3.0, at(45.0, 5.0))]
    {
        let (mut host, mut camera) = start()?;
        let cx = host.context();
        camera.set_parallax(cx.find("hills")?, factor);
        camera.look_at(at(500.0, 250.0));
        camera.set_zoom(zoom);
        camera.update(cx, 0.0)?;
        assert_at(on_screen(cx, "hills", at(5.0, 5.0))?, expected, 1e-3);
    }
    Ok(())
}
