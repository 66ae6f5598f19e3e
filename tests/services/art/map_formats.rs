//! The ways in which Tiled saves a map, and files that are damaged.

use base64::Engine;
use footlight::prelude::*;
use footlight_kit::TileMap;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Studio, layer, map, png, tileset, zlib};

/// What the tiles 1, 0, 3 and 2 look like.
const PICTURE: &str = "rr.. rr.. bbgg bbgg";

fn gids() -> Vec<u8> {
    [1_u32, 0, 3, 2].into_iter().flat_map(u32::to_le_bytes).collect()
}

fn base64(bytes: &[u8]) -> String {
    base64::prelude::BASE64_STANDARD.encode(bytes)
}

fn with_data(data: &str) -> String {
    map(2, 2, &format!(r#"{}<layer name="L" width="2" height="2">{data}</layer>"#, tileset("")))
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    with_data(&format!("<data encoding=\"base64\" compression=\"{compression}\">\n  {}\n</data>", base64(bytes)))
}

fn json(layer: &str) -> String {
    format!(
        r#"{{"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 2, "tileheight": 2,
            "tilesets": [{{"firstgid": 1, "name": "set", "tilewidth": 2, "tileheight": 2, "image": "tiles.png"}}],
            "layers": [{{"type": "group", "layers": [{{"type": "tilelayer", "width": 2, "height": 2, {layer}}}]}}]}}"#
    )
}

#[test]
fn every_encoding_gives_the_same_tiles() {
    let mut gzip = Vec::new();
    std::io::copy(&mut flate2::read::GzEncoder::new(&gids()[..], flate2::Compression::fast()), &mut gzip).unwrap();
    // A Zstandard frame of one block that is stored as it is.
    let zstd = [&[0x28, 0xB5, 0x2F, 0xFD, 0x20, 16, 16 << 3 | 1, 0, 0][..], &gids()].concat();
    for file in [
        with_data(r#"<data><tile gid="1"/><tile/><tile gid="3"/><tile gid="2"/></data>"#),
        format!(
            "\u{feff}<?xml version=\"1.0\"?>\r\n{}",
            with_data("<data encoding=\"csv\">\r\n1,0,\r\n3,2\r\n</data>")
        ),
        packed("", &gids()),
        packed("zlib", &zlib(&gids())),
        packed("gzip", &gzip),
        packed("zstd", &zstd),
        json(r#""data": [1, 0, 3, 2]"#),
        json(&format!(r#""encoding": "base64", "compression": "zlib", "data": "{}""#, base64(&zlib(&gids())))),
    ] {
        Studio::of_map(&file).shows(PICTURE);
    }
}

#[test]
fn a_tileset_in_another_folder_finds_its_image_beside_itself() {
    let level = map(2, 1, &format!(r#"<tileset firstgid="5" source="../sets/100%.tsj"/>{}"#, layer("L", "", "6,5")));
    let set = r##"{"type": "tileset", "name": "s", "tilewidth": 2, "tileheight": 2, "margin": 1, "spacing": 1,
        "image": "own.png", "transparentcolor": "#000000"}"##;
    let image = png("yyyyyy yrkygg yrrygg");
    let files = [("maps/a.tmx", level.as_bytes()), ("sets/100%.tsj", set.as_bytes()), ("sets/own.png", &image)];
    Studio::new(r#"<TileMap Source="maps/a.tmx"/>"#, &files).shows("ggr. ggrr");
}

#[test]
fn a_component_finds_its_map_beside_itself() {
    let level = map(1, 1, &(tileset("") + &layer("L", "", "1"))).replace("tiles.png", "../tiles.png");
    let component = br#"<UserControl><TileMap Source="../maps/a.tmx"/></UserControl>"#;
    Studio::new("<local:Cave/>", &[("screens/Cave.xaml", component), ("maps/a.tmx", level.as_bytes())]).shows("rr.");
}

#[test]
fn an_infinite_map_starts_at_the_corner_of_its_chunks() -> Result<()> {
    let chunks = r#"<layer name="L"><data encoding="csv">
        <chunk x="-2" y="-1" width="1" height="1">1</chunk><chunk x="0" y="0" width="1" height="1">3</chunk></data></layer>"#;
    let mut studio = Studio::of_map(&map(9, 9, &(tileset("") + chunks)).replace("<map", r#"<map infinite="1""#));
    studio.shows("rr.... rr.... ....bb ....bb");
    let cx = studio.cx();
    let cell = TileMap::of(cx, cx.find("map")?)?.cell_at(cx, Point::new(1.0, 1.0))?;
    assert_eq!((cell.column, cell.row, studio.get("map", "ActualWidth")), (-2, -1, 6.0.into()));
    Ok(())
}

#[test]
fn an_oblique_map_shifts_each_row_by_its_skew() -> Result<()> {
    let level =
        map(2, 2, &(tileset("") + &layer("L", "", "1,2 3,0"))).replace(r#""orthogonal""#, r#""oblique" skewx="-1""#);
    let mut studio = Studio::of_map(&level);
    studio.shows(".rrgg. .rrgg. bb.... bb....");
    assert_eq!(studio.get("map", "ActualWidth"), 6.0.into());
    let cx = studio.cx();
    let map = TileMap::of(cx, cx.find("map")?)?;
    assert_eq!(map.cell_at(cx, Point::new(3.0, 0.1))?.column, 0);
    assert_eq!(map.cell_at(cx, Point::new(3.0, 3.9))?.column, 1);
    Ok(())
}

#[test]
fn a_layer_has_its_blend_mode_and_an_object_its_opacity() -> Result<()> {
    let faded = r#"<objectgroup><object gid="3" x="2" y="2" opacity="0.2"/></objectgroup>"#;
    let content = tileset("") + &layer("A", "", "1,0") + &layer("B", r#"mode="add""#, "2,0") + faded;
    let mut studio = Studio::of_map(&map(2, 1, &content).replace("<map", r##"<map backgroundcolor="#102030""##));
    studio.shows("yy");
    assert_eq!(studio.host.picture()?.pixel(2, 0), Color::rgb(204, 204, 255));
    assert_eq!(studio.get("map", "BackgroundColor"), Color::rgb(0x10, 0x20, 0x30).into());
    Ok(())
}

#[test]
fn a_list_property_has_its_count_and_its_items_and_a_capsule_has_round_ends() -> Result<()> {
    let xml = r#"<properties><property name="Loot" type="list"><item value="key"/><item type="int" value="3"/></property>
        </properties><objectgroup><object width="20" height="10"><capsule/></object></objectgroup>"#;
    let in_json = r#""properties": [{"name": "Loot", "type": "list", "value": [{"type": "string", "value": "key"}, {"type": "int", "value": 3}]}],
        "layers": [{"type": "objectgroup", "objects": [{"width": 20, "height": 10, "capsule": true}]}, {"#;
    for file in [map(2, 2, xml), json(r#""data": [0, 0, 0, 0]"#).replacen(r#""layers": [{"#, in_json, 1)] {
        let mut studio = Studio::of_map(&file);
        let cx = studio.cx();
        let map = TileMap::of(cx, cx.find("map")?)?;
        for (name, value) in [("Loot", Value::Int(2)), ("Loot.0", "key".into()), ("Loot.1", Value::Int(3))] {
            assert_eq!(map.property(cx, name)?, Some(value));
        }
        let corners = &map.objects(cx)?[0].points;
        let from_axis = |point: &Point| (*point - Point::new(point.x.clamp(5.0, 15.0), 5.0)).length();
        assert!(corners.len() > 8 && corners.iter().all(|corner| (from_axis(corner) - 5.0).abs() < 1e-9));
    }
    Ok(())
}

#[test]
fn a_map_that_cannot_be_used_gets_a_warning_that_names_the_file_and_the_cause() {
    let whole = with_data(r#"<data encoding="csv">1,0,3,2</data>"#);
    let huge = r#"<layer name="L" width="900000" height="900000"><data encoding="csv">1</data></layer>"#;
    for (file, cause) in [
        (String::new(), "empty"),
        (whole[..whole.len() - 9].to_owned(), "XML is damaged"),
        (json(r#""data": [1, 0,"#), "JSON is damaged"),
        (json(r#""data": [1, -4, 3, 2]"#), "`-4` is not a tile"),
        (r#"{"frames": []}"#.to_owned(), "not a map"),
        (whole.replace("1,0,3,2", "1,0,3"), "the layer `L`: it has 3 tiles for 4 cells"),
        (whole.replace("1,0,3,2", "1,0,3,77"), "no picture for its tile 76"),
        (whole.replace("tiles.png", "gone.png"), "gone.png"),
        (whole.replace("tiles.png", "../../outside.png"), "outside the game's folder"),
        (whole.replace("orthogonal", "spherical"), "`spherical` is unknown"),
        (whole.replacen(r#"tilewidth="2""#, r#"tilewidth="0""#, 1), "no size"),
        (packed("zlib", &zlib(&vec![0; 1 << 22])), "more tiles than its 4 cells"),
        (packed("zlib", &gids()), "damaged"),
        (map(2, 2, huge), "at most"),
        (map(2, 2, &"<group>".repeat(100_000)), "nested"),
    ] {
        let warnings = Studio::of_map(&file).warnings();
        assert!(warnings.contains("a.tmx") && warnings.contains(cause), "{cause}: {warnings}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(2007), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_number_in_a_map_ends_the_game(at: prop::sample::Index, number in "0|-1|0.5|65535|4294967295|9999999|1e300|nan") {
        let objects = r#"<objectgroup offsetx="1" parallaxx="1"><object gid="1" x="1" y="1" width="2" height="2" rotation="1"/></objectgroup>
            <imagelayer repeatx="1" opacity="1"><image source="tiles.png"/></imagelayer>"#;
        let tile = r#"<tileoffset x="1" y="1"/><tile id="0"><animation><frame tileid="1" duration="1"/></animation>
            <objectgroup><object x="0" y="0" width="2" height="2"/></objectgroup></tile>"#;
        let mut file = map(2, 2, &(tileset(tile) + &layer("L", "", "1,0 3,2") + objects));
        let digit = *at.get(&file.match_indices(char::is_numeric).map(|(at, _)| at).collect::<Vec<_>>());
        file.replace_range(digit..=digit, &number);
        let markup = r#"<Camera Width="9" Height="9"><TileMap Source="a.tmx" Physics.Body="Static"/></Camera>"#;
        let mut studio = Studio::new(markup, &[("a.tmx", file.as_bytes())]);
        prop_assert!(studio.host.run_to(0.05).and_then(|()| studio.host.draw()).is_ok());
    }
}
