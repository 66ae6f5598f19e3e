//! What a map looks like, and what code does with its tiles.

use footlight::prelude::*;
use footlight_kit::{TileCell, TileMap};
use footlight_script::Script;

use super::{Studio, layer, map, png, tileset};

fn two_layers() -> String {
    map(
        2,
        1,
        &(tileset("") + &layer("Back", "", "1,1") + r#"<group name="Near">"# + &layer("Front", "", "0,3") + "</group>"),
    )
}

#[test]
fn a_tile_is_flipped_diagonally_and_then_across_and_down() {
    let flips = [0, TileMap::FLIP_X, TileMap::FLIP_Y, TileMap::FLIP_DIAGONAL, TileMap::FLIP_DIAGONAL | TileMap::FLIP_X];
    let tiles = flips.map(|flip| (4 | flip).to_string()).join(",");
    Studio::of_map(&map(5, 1, &(tileset("") + &layer("L", "", &tiles)))).shows("rggrbkrbbr bkkbrggkkg");
}

#[test]
fn a_group_hands_its_offset_tint_and_visibility_to_its_layers() {
    let tinted = format!(r##"<group offsetx="1" tintcolor="#00ff00">{}</group>"##, layer("A", r#"offsety="1""#, "4"));
    let hidden = format!(r#"<group visible="0">{}</group>"#, layer("B", "", "3"));
    Studio::of_map(&map(1, 1, &(tileset("") + &tinted + &hidden))).shows("... .kg .kk");
}

#[test]
fn each_orientation_puts_its_cells_where_tiled_does() -> Result<()> {
    for (attributes, size, middle_of_1_1) in [
        (r#"orientation="isometric""#, (80.0, 40.0), (32.0, 24.0)),
        (r#"orientation="staggered" staggeraxis="y" staggerindex="odd""#, (112.0, 24.0), (64.0, 16.0)),
        (
            r#"orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="16""#,
            (80.0, 40.0),
            (40.0, 24.0),
        ),
    ] {
        let mut studio =
            Studio::of_map(&format!(r#"<map {attributes} width="3" height="2" tilewidth="32" tileheight="16"/>"#));
        assert_eq!(studio.get("map", "Bounds"), Rect::new(0.0, 0.0, size.0, size.1).into(), "{attributes}");
        let cx = studio.cx();
        let bounds = TileMap::of(cx, cx.find("map")?)?.cell_bounds(cx, TileCell::new(1, 1))?;
        assert_eq!(bounds.center(), Point::new(middle_of_1_1.0, middle_of_1_1.1), "{attributes}");
    }
    Ok(())
}

#[test]
fn layers_can_be_shown_apart_with_a_hero_between_them() {
    let markup = r#"<TileMap Source="a.tmx" Layers="Back"/>
        <Rectangle Canvas.Left="1" Width="2" Height="1" Fill="Black"/>
        <TileMap Name="front" Source="a.tmx" Layers="Near"/>"#;
    let mut studio = Studio::new(markup, &[("a.tmx", two_layers().as_bytes())]);
    studio.shows("rkbb rrbb");
    studio.set("front", "Layers", "Far");
    assert!(studio.warnings().contains("no layer `Far`; it has `Back`, `Near/Front`"));
}

#[test]
fn an_animated_tile_shows_each_frame_for_its_own_time() -> Result<()> {
    let tile = r#"<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation></tile>"#;
    let mut studio = Studio::of_map(&map(1, 1, &(tileset(tile) + &layer("L", "", "1"))));
    for (time, shown) in [(0.09, "g"), (0.1, "b"), (0.39, "b"), (0.4, "g")] {
        studio.host.run_to(time)?;
        studio.shows(shown);
    }
    Ok(())
}

#[test]
fn a_parallax_layer_takes_its_share_of_the_cameras_move_and_an_image_repeats() {
    let sky = r#"<imagelayer parallaxx="0.5" repeatx="1"><image source="sky.png"/></imagelayer>"#;
    let file = map(4, 1, &(tileset("") + sky + &layer("L", r#"offsety="1""#, "0,0,3,0")));
    let markup = r#"<Camera Name="camera" Width="8" Height="2" X="0"><TileMap Source="a.tmx"/></Camera>"#;
    let mut studio = Studio::new(markup, &[("a.tmx", file.as_bytes()), ("sky.png", &png("kyyy"))]);
    studio.shows("kyyykyyy ........");
    studio.set("camera", "X", 2.0);
    studio.shows("yyykyyyk ......bb");
}

#[test]
fn a_frame_draws_only_the_tiles_in_view_however_large_the_map_is() {
    let cost = |side: usize| {
        let tiles = vec![vec!["1"; side].join(","); side].join(" ");
        let file = map(side, side, &(tileset("") + &layer("L", "", &tiles)));
        let markup = r#"<Camera Width="32" Height="32" X="50" Y="50"><TileMap Source="a.tmx"/></Camera>"#;
        let mut studio = Studio::new(markup, &[("a.tmx", file.as_bytes())]);
        studio.shows("rrrr");
        studio.host.redraw_all();
        let allocated = allocation_counter::measure(|| _ = studio.host.draw().unwrap());
        (allocated.bytes_total, studio.cx().object_count())
    };
    // Listing a tile takes memory, so that stands for the work.
    let (small, large) = (cost(50), cost(1000));
    assert!(large.0 < 2 * small.0 && large.1 == small.1, "{small:?} {large:?}");
}

#[test]
fn code_reads_and_sets_tiles_and_the_picture_follows() -> Result<()> {
    let mut studio = Studio::of_map(&two_layers());
    studio.shows("rrbb");
    let cx = studio.cx();
    let map = TileMap::of(cx, cx.find("map")?)?;
    let right = map.cell_at(cx, Point::new(3.0, 1.0))?;
    assert_eq!((map.tile(cx, "Front", right)?, map.tile(cx, "Back", TileCell::new(-1, 7))?), (3, 0));
    map.set_tile(cx, "Front", right, 0)?;
    map.set_tile(cx, "Near/Front", TileCell::new(0, 0), 4 | TileMap::FLIP_X)?;
    for (layer, cell, tile) in [("Back", right, 5), ("Back", TileCell::new(2, 0), 1), ("Side", right, 1)] {
        assert!(map.set_tile(cx, layer, cell, tile).is_err());
    }
    studio.host.step(0.0)?;
    studio.shows("grrr");
    Ok(())
}

#[test]
fn scripts_reach_tiles_properties_and_objects() -> Result<()> {
    let properties = |name, kind, value| {
        format!(r#"<properties><property name="{name}" type="{kind}" value="{value}"/></properties>"#)
    };
    let tile = format!(r#"<tile id="1" type="Lava">{}</tile>"#, properties("Heat", "float", "1.5"));
    let objects = format!(
        r#"<objectgroup name="Things"><object id="7" name="door" type="Exit" x="2" y="4" width="6" height="2">{}</object>
        <object id="8" x="1" y="1"><polyline points="0,0 3,0"/></object></objectgroup>"#,
        properties("To", "string", "cave")
    );
    let file = map(2, 1, &(properties("Title", "string", "One") + &tileset(&tile) + &layer("L", "", "1,2") + &objects));
    let markup = r#"<x:Code Type="python">pass</x:Code><TileMap x:Name="level" Source="a.tmx"/>"#;
    let mut studio = Studio::with_game(markup, &[("a.tmx", file.as_bytes())], Script::start);
    let (script, cx) = studio.host.game_and_context();
    for (code, expected) in [
        ("level.Columns, level.GetProperty('Title'), level.GetProperty('Music', 'none')", "(2, 'One', 'none')"),
        ("level.GetTile('L', *level.GetCellAt((3, 1))), level.FindTile('Lava')", "(2, 2)"),
        (
            "level.GetTileClass(2), level.GetTileProperty(2, 'Heat'), level.GetTileProperty(1, 'Heat')",
            "('Lava', 1.5, None)",
        ),
        ("level.SetTile('L', 0, 0, 3) or level.GetTile('L', 0, 0)", "3"),
        (
            "[(it.Name, it.Center.X, it.GetProperty('To')) for it in level.GetObjects('Exit')]",
            "[('door', 5.0, 'cave')]",
        ),
        ("[it.X for it in level.FindObject(8).Points], level.FindObject('nobody')", "([1.0, 4.0], None)"),
    ] {
        assert_eq!(script.eval(cx, code)?.as_deref(), Some(expected), "{code}");
    }
    Ok(())
}

#[test]
fn a_saved_map_or_tileset_image_is_shown_and_a_broken_save_keeps_the_old_map() -> Result<()> {
    let mut studio = Studio::of_map(&two_layers());
    studio.shows("rrbb");
    studio.save("a.tmx", two_layers().replace("0,3", "2,0"))?;
    studio.shows("ggrr");
    studio.save("tiles.png", png("kkyyyyyy kkyyyyyy"))?;
    studio.shows("yykk");
    assert!(studio.save("a.tmx", "<map").unwrap_err().to_string().contains("a.tmx"));
    assert_eq!(studio.get("map", "Columns"), 2.into());
    Ok(())
}

#[test]
fn a_games_own_components_keep_their_names() {
    let square = br#"<Rectangle Width="1" Height="1" Fill="Red"/>"#;
    let files = ["TileMap.xaml", "PixelView.xaml", "SoundBus.xaml"].map(|name| (name, &square[..]));
    let markup =
        r#"<local:TileMap Physics.Body="Static"/><local:PixelView Canvas.Left="1"/><local:SoundBus Canvas.Left="2"/>"#;
    Studio::new(markup, &files).shows("rrr. ....");
}
