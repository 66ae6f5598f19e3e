//! Casts, overlap tests, contact points and layers.

use footlight::prelude::*;
use footlight_kit::{Body, BodyId, Collider, Kit, Physics, Query};

use super::fixture::Fixture;
use super::{assert_at, assert_within, at, run, space};

/// Boxes 20 pixels a side along the x axis: a sensor at 30, a `Rock` at 60 and a dynamic `Tree` at 100.
fn row() -> Result<(Physics, [BodyId; 3])> {
    let mut physics = space()?;
    let square = || Collider::rectangle(20.0, 20.0);
    let sensor = physics.add(Body::fixed(square()).at(at(30.0, 0.0)).sensor(true))?;
    let rock = physics.add(Body::fixed(square()).at(at(60.0, 0.0)).layer("Rock"))?;
    let tree = physics.add(Body::dynamic(square()).at(at(100.0, 0.0)).layer("Tree, Wood"))?;
    Ok((physics, [sensor, rock, tree]))
}

fn found(physics: &Physics, query: Query) -> Vec<BodyId> {
    physics.hits(&query).unwrap().iter().map(|hit| hit.body()).collect()
}

#[test]
fn a_ray_finds_bodies_nearest_first_by_layer_before_and_after_a_step() -> Result<()> {
    let (mut physics, [sensor, rock, tree]) = row()?;
    let ray = || Query::ray(Point::ZERO, at(200.0, 0.0));
    for _ in 0..2 {
        assert_eq!(found(&physics, ray()), [rock, tree]);
        assert_eq!(found(&physics, ray().include_sensors(true).ignore(rock)), [sensor, tree]);
        assert_eq!(found(&physics, ray().layers("Wood")), [tree]);
        assert_eq!(found(&physics, ray().layers("Nothing")), []);
        run(&mut physics, 0.1);
    }
    let hit = physics.first_hit(&ray())?.unwrap();
    assert_eq!((hit.point(), hit.normal(), hit.distance()), (at(50.0, 0.0), Vector::new(-1.0, 0.0), 50.0));
    Ok(())
}

#[test]
fn a_query_sees_a_body_where_it_is_now() -> Result<()> {
    let (mut physics, [_, rock, tree]) = row()?;
    physics.set_velocity(tree, Vector::new(0.0, 3000.0))?;
    run(&mut physics, 0.1);
    assert_eq!(found(&physics, Query::point(at(100.0, 300.0))), [tree]);
    physics.place(rock, at(0.0, 500.0), 0.0)?;
    physics.place(tree, at(5.0, 500.0), 0.0)?;
    assert_eq!(found(&physics, Query::point(at(0.0, 500.0))), [rock, tree]);
    physics.remove(rock);
    physics.set_active(tree, false)?;
    assert_eq!(found(&physics, Query::overlap(Collider::circle(1000.0), Point::ZERO)), []);
    Ok(())
}

#[test]
fn a_cast_shape_stops_where_its_edge_touches() -> Result<()> {
    let (physics, [_, rock, _]) = row()?;
    let ball = |x| Query::shape_cast(Collider::circle(5.0), at(x, -50.0), at(x, 50.0));
    let hit = physics.first_hit(&ball(60.0))?.unwrap();
    assert_within(hit.distance(), 35.0, 0.05);
    assert_at(hit.point(), at(60.0, -10.0), 0.05);
    assert_within(hit.normal().y, -1.0, 0.001);
    assert_eq!((found(&physics, ball(74.0)), found(&physics, ball(76.0))), (vec![rock], vec![]));
    Ok(())
}

#[test]
fn bodies_meet_only_if_each_collides_with_a_layer_of_the_other() -> Result<()> {
    for (floor_meets, ball_meets, lands) in
        [("", "", true), ("", "Ground", true), ("", "Enemy", false), ("Enemy", "", false)]
    {
        for falling in [Body::dynamic, Body::character] {
            let mut physics = Physics::new();
            let floor = Body::fixed(Collider::rectangle(100.0, 20.0)).at(at(0.0, 50.0));
            physics.add(floor.layer("Ground").collides_with(floor_meets))?;
            let ball = physics.add(falling(Collider::circle(10.0)).layer("Hero").collides_with(ball_meets))?;
            run(&mut physics, 1.0);
            assert_eq!(physics.position(ball)?.y < 31.0, lands, "{floor_meets:?} {ball_meets:?}");
        }
    }
    Ok(())
}

#[test]
fn a_thirty_third_layer_is_an_error() {
    let mut physics = Physics::new();
    let mut add = |number| physics.add(Body::fixed(Collider::circle(1.0)).layer(&format!("Layer{number}")));
    assert!((1..32).all(|number| add(number).is_ok()));
    assert!(add(32).unwrap_err().to_string().contains("Layer32"));
}

#[test]
fn an_element_is_found_as_soon_as_it_is_loaded_and_knows_where_it_is_touched() -> Result<()> {
    let mut scene = Fixture::new(
        r#"<Rectangle Name="floor" Canvas.Top="100" Width="200" Height="20" Physics.Body="Static" Physics.Layer="Ground"/>
        <Rectangle Name="box" Canvas.Left="40" Canvas.Top="70" Width="20" Height="20" Physics.Body="Dynamic"/>"#,
    );
    let cx = scene.0.context();
    let (floor, falling) = (cx.find("floor")?, cx.find("box")?);
    let hits = Kit::hits(cx, &Query::ray(at(50.0, 0.0), at(50.0, 200.0)).layers("Ground"))?;
    assert!(matches!(hits[..], [(element, hit)] if element == floor && hit.point() == at(50.0, 100.0)));

    let contacts = Kit::contacts_of(scene.run_to(1.0).0.context(), falling)?;
    assert_eq!((contacts.len(), contacts[0].0, contacts[0].1.normal()), (1, floor, Vector::new(0.0, -1.0)));
    assert_at(contacts[0].1.point(), at(50.0, 100.0), 0.5);
    Ok(())
}
