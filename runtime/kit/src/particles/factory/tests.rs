use super::*;

const START: Point = Point::new(100.0, 100.0);

fn stage() -> (Headless<()>, ParticleFactory) {
    let mut host = App::from_markup("<Canvas/>").headless(|_| Ok(())).unwrap();
    let dot = Template::parse(r#"<Ellipse Width="4" Height="4" Fill="Red"/>"#).unwrap();
    let factory = ParticleFactory::new(dot, host.context().root());
    (host, factory)
}

/// Emits one particle and runs the frame that is its time 0.
fn emit(host: &mut Headless<()>, factory: &ParticleFactory, velocity: Vector) -> Element {
    let particle = factory.emit(host.context(), START, velocity).unwrap();
    host.step(0.0).unwrap();
    particle
}

#[test]
fn a_particle_starts_centred_then_moves_and_fades_until_it_is_removed() {
    let (mut host, factory) = stage();
    let factory = factory.life_span(2.0).opacity(1.0, 0.5);
    let particle = emit(&mut host, &factory, Vector::new(10.0, -20.0));
    assert_eq!(host.context().position(particle).unwrap(), Point::new(98.0, 98.0));
    assert_eq!(host.context().get(particle, Element::RENDER_TRANSFORM).unwrap().object(), None);

    host.step(1.0).unwrap();
    assert_eq!(host.context().position(particle).unwrap(), Point::new(108.0, 78.0));
    assert_eq!(host.context().get(particle, Element::OPACITY).unwrap(), 0.75);
    assert_eq!(factory.live_count(), 1);

    host.step(1.0).unwrap();
    assert!(!host.context().exists(particle));
    assert_eq!(factory.live_count(), 0);
}

#[test]
fn any_element_can_be_a_particle_that_grows_and_turns() {
    let (mut host, _) = stage();
    let factory = ParticleFactory::from_fn(|cx| cx.create(TextBlock), host.context().root());
    let particle = emit(&mut host, &factory.scale(1.0, 3.0).rotation(0.0, 90.0), Vector::ZERO);
    host.step(0.5).unwrap();
    let cx = host.context();
    let transform = cx.get(particle, Element::RENDER_TRANSFORM).unwrap().object().unwrap();
    assert_eq!(cx.get(transform, ScaleTransform::SCALE_Y).unwrap(), 2.0);
    assert_eq!(cx.get(transform, CompositeTransform::ROTATION).unwrap(), 45.0);
    assert_eq!(cx.position(particle).unwrap(), START);
}

#[test]
fn gravity_gives_a_parabola_however_the_particle_is_thrown() {
    for speed in [-300.0, -100.0, -50.0, -20.0, 0.0, 80.0] {
        let (mut host, factory) = stage();
        let particle = emit(&mut host, &factory.gravity(100.0), Vector::new(0.0, speed));
        for time in [0.1, 0.4, 0.9] {
            host.run_to(time).unwrap();
            let top = host.context().get(particle, Canvas::TOP).unwrap();
            assert!((top - (98.0 + speed * time + 50.0 * time * time)).abs() < 0.05, "{top} at {time} s, from {speed}");
        }
    }
}

#[test]
fn deviation_scatters_particles_up_to_its_distance() {
    let (mut host, factory) = stage();
    let (cx, factory) = (host.context(), factory.deviation(5.0));
    let distances = (0..200).map(|_| {
        let particle = factory.emit(cx, START, Vector::ZERO).unwrap();
        cx.position(particle).unwrap().distance(Point::new(98.0, 98.0))
    });
    let farthest = distances.fold(0.0, f64::max);
    assert!((4.5..=5.0).contains(&farthest), "{farthest}");
}

#[test]
fn a_particle_that_is_removed_early_is_no_longer_counted() {
    let (mut host, factory) = stage();
    let particle = emit(&mut host, &factory, Vector::ZERO);
    host.context().remove(particle).unwrap();
    host.run_to(1.5).unwrap();
    assert_eq!(factory.live_count(), 0);
}

#[test]
fn particles_leave_no_objects_behind() {
    let (mut host, factory) = stage();
    let factory = factory.life_span(0.2).opacity(1.0, 0.0).scale(1.0, 2.0);
    let before = host.context().object_count();
    for _ in 0..100 {
        factory.burst(host.context(), START, 1000, 60.0..100.0).unwrap();
        host.step(0.05).unwrap();
    }
    assert!(factory.live_count() >= 4000);
    host.run_to(6.0).unwrap();
    assert_eq!((host.context().object_count(), factory.live_count()), (before, 0));
}
