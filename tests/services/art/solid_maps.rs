//! Maps as bodies. Cells are 16 pixels a side here.

use footlight::prelude::*;
use footlight_kit::{Kit, Query, TileCell, TileMap};

use super::{Studio, layer, png};

/// Tile 1 is a whole box, 2 a slope that rises to the right, 3 a one-way ledge, 4 is `Solid`, and 5 is scenery.
const TILESET: &str = r#"<tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><image source="big.png"/>
    <tile id="0"><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile>
    <tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
    <tile id="2"><properties><property name="OneWay" type="bool" value="true"/></properties>
      <objectgroup><object x="0" y="0" width="16" height="4"/></objectgroup></tile>
    <tile id="3"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>"#;

fn level(layers: &str, content: &str) -> Studio {
    let file = format!(
        r#"<map orientation="orthogonal" width="40" height="4" tilewidth="16" tileheight="16">{TILESET}{layers}</map>"#
    );
    let image = png(&vec!["r".repeat(80); 16].join(" "));
    let markup = format!(r#"<TileMap Name="map" Source="a.tmx" Physics.Body="Static" Physics.Friction="0"/>{content}"#);
    Studio::new(&markup, &[("a.tmx", file.as_bytes()), ("big.png", &image)])
}

/// The y of the first solid thing under a point at the top of the map.
fn ground_at(studio: &mut Studio, x: f64) -> Option<f64> {
    let hits = Kit::hits(studio.cx(), &Query::ray(Point::new(x, -10.0), Point::new(x, 100.0))).unwrap();
    hits.first().map(|(_, hit)| (hit.point().y * 100.0).round() / 100.0)
}

fn place(studio: &mut Studio, name: &str) -> Point {
    let cx = studio.cx();
    cx.position(cx.find(name).unwrap()).unwrap()
}

#[test]
fn tiles_are_solid_in_their_own_shapes_flipped_with_them_and_on_hidden_layers_too() {
    let tiles = format!("1,2,{},3,4,5", 2 | TileMap::FLIP_X);
    let wall = r#"<objectgroup><properties><property name="Solid" type="bool" value="true"/></properties>
        <object x="100" y="30" width="8" height="8"/></objectgroup>"#;
    let mut studio = level(&(layer("L", r#"visible="0" offsety="1""#, &tiles) + wall), "");
    let found = [4.0, 20.0, 36.0, 52.0, 68.0, 84.0, 104.0].map(|x| ground_at(&mut studio, x));
    assert_eq!(found, [Some(1.0), Some(13.0), Some(5.0), Some(1.0), Some(1.0), None, Some(30.0)]);
    assert_eq!(studio.warnings(), "");
}

#[test]
fn a_box_and_a_character_cross_the_whole_map_without_catching() -> Result<()> {
    let floor = layer("L", r#"offsety="32""#, &["1,4"; 20].join(","));
    let mover = |name, kind| {
        format!(
            r#"<Rectangle Name="{name}" Canvas.Top="20" Width="12" Height="12" Physics.Body="{kind}" Physics.Group="1"
                Physics.CanRotate="False" Physics.Friction="0" Physics.Velocity="200,0"/>"#
        )
    };
    let mut studio = level(&floor, &(mover("box", "Dynamic") + &mover("hero", "Character")));
    studio.host.run_to(3.0)?;
    for name in ["box", "hero"] {
        assert!(place(&mut studio, name).distance(Point::new(600.0, 20.0)) < 4.0, "{name}");
    }
    Ok(())
}

#[test]
fn a_character_climbs_a_slope_of_tiles_and_walks_through_a_ledge_beside_it() -> Result<()> {
    let hero = r#"<Rectangle Name="hero" Canvas.Top="28" Width="10" Height="20" Physics.Body="Character" Physics.Velocity="90,0"/>"#;
    let mut studio = level(&layer("L", "", "0,0,0,0,0,0,0 0,0,0,0,2,1,1 0,3,0,2,1,1,1 1,1,1,1,1,1,1"), hero);
    for frame in 1..=60 {
        studio.host.run_to(f64::from(frame) / 60.0)?;
        assert_eq!(studio.get("hero", "(Physics.IsOnFloor)"), true.into(), "{frame}");
    }
    assert!(place(&mut studio, "hero").distance(Point::new(90.0, -4.0)) < 2.0);
    Ok(())
}

#[test]
fn the_body_follows_tiles_that_are_set_and_what_slept_on_one_falls() -> Result<()> {
    let load =
        r#"<Rectangle Name="box" Canvas.Left="18" Canvas.Top="-12" Width="12" Height="12" Physics.Body="Dynamic"/>"#;
    let mut studio = level(&layer("L", "", "1,1,1 0,0,0 1,1,1"), load);
    studio.host.run_to(2.0)?;
    let cx = studio.cx();
    let map = TileMap::of(cx, cx.find("map")?)?;
    map.set_tile(cx, "L", TileCell::new(1, 0), 0)?;
    map.set_tile(cx, "L", TileCell::new(30, 3), 4)?;
    assert_eq!(ground_at(&mut studio, 488.0), Some(48.0));
    studio.host.run_to(3.0)?;
    assert!(place(&mut studio, "box").distance(Point::new(18.0, 20.0)) < 0.5);

    map.set_tile_property(studio.cx(), 4, "solid", false)?;
    assert_eq!(ground_at(&mut studio, 488.0), None);
    Ok(())
}
