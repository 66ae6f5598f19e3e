//! The objects of a map, and the elements that they become.

use footlight::prelude::*;
use footlight_kit::{MapObject, TileMap};

use super::{Studio, map, tileset};

fn objects(studio: &mut Studio) -> Vec<MapObject> {
    let cx = studio.cx();
    TileMap::of(cx, cx.find("map").unwrap()).unwrap().objects(cx).unwrap()
}

fn with_objects(objects: &str) -> String {
    map(8, 8, &format!(r#"{}<objectgroup name="Things" draworder="index">{objects}</objectgroup>"#, tileset("")))
}

#[test]
fn a_tile_object_stands_on_its_position_and_turns_about_that() {
    let file = with_objects(
        r#"<object gid="4" x="0" y="2" width="4" height="2"/><object gid="4" x="4" y="0" rotation="90"/>"#,
    );
    Studio::of_map(&file).shows("rrggbr bbkkkg");
}

#[test]
fn an_object_whose_class_names_a_template_becomes_one_in_place_of_its_tile() {
    let markup = r#"<Canvas.Resources><DataTemplate x:Key="Coin"><Rectangle Fill="{Binding Shade}"/></DataTemplate></Canvas.Resources>
        <TileMap Name="map" Source="a.tmx"/>"#;
    let shade = r##"<properties><property name="Shade" type="color" value="#ffffff00"/><property name="Height" type="float" value="1"/></properties>"##;
    let file =
        with_objects(&format!(r#"<object type="Coin" gid="1" x="1" y="2" width="2" height="2">{shade}</object>"#));
    Studio::new(markup, &[("a.tmx", file.as_bytes())]).shows(".yy. ....");
}

#[test]
fn an_object_whose_class_names_a_component_becomes_one_with_its_properties_set() -> Result<()> {
    let bat = r#"<Canvas><x:Property Name="Speed" Type="Double" Default="1"/></Canvas>"#;
    let file = with_objects(
        r#"<object class="Bat" name="boss" x="3" y="4" width="5" height="6"><properties>
             <property name="Speed" type="int" value="9"/><property name="Physics.Mass" type="float" value="2"/></properties></object>
           <object type="Path" x="1" y="1"/><object type="Spawn" x="1" y="1"/>"#,
    );
    let files = [("a.tmx", file.as_bytes()), ("Bat.xaml", bat.as_bytes())];
    let mut studio = Studio::new(r#"<TileMap Name="map" Source="a.tmx"/>"#, &files);
    let found = objects(&mut studio);
    assert_eq!(found.iter().map(|it| it.element.is_some()).collect::<Vec<_>>(), [true, false, false]);
    let (cx, boss) = (studio.cx(), found[0].element.unwrap());
    let values = ["Name", "Speed", "(Physics.Mass)", "(Canvas.Top)", "Width"]
        .map(|it| cx.get_by_name(boss, it).unwrap().to_string());
    assert_eq!(values, ["boss", "9", "2", "4", "5"]);
    assert_eq!(studio.warnings(), "");

    studio.set("map", "Source", "");
    assert!(!studio.cx().exists(boss));
    Ok(())
}

#[test]
fn an_object_has_what_its_template_and_its_tile_have_unless_it_says_otherwise() {
    let flag = |name| format!(r#"<property name="{name}" type="bool" value="true"/>"#);
    let set = tileset(&format!(r#"<tile id="2" class="Gem"><properties>{}</properties></tile>"#, flag("OfTile")));
    let template = r#"{"type": "template", "tileset": {"firstgid": 1, "source": "set.tsx"},
        "object": {"gid": 3, "name": "gem", "width": 2, "height": 2,
                   "properties": [{"name": "Loot", "type": "class", "value": {"Coins": 4}}]}}"#;
    let file = map(
        8,
        8,
        r#"<tileset firstgid="11" source="set.tsx"/><objectgroup><object template="gem.tj" x="0" y="2" width="4"/></objectgroup>"#,
    );
    let files = [("a.tmx", file.as_bytes()), ("set.tsx", set.as_bytes()), ("gem.tj", template.as_bytes())];
    let mut studio = Studio::new(r#"<TileMap Name="map" Source="a.tmx"/>"#, &files);
    studio.shows("bbbb. bbbb.");
    let gem = objects(&mut studio).remove(0);
    assert_eq!((gem.name.as_str(), gem.class.as_str(), gem.tile), ("gem", "Gem", 13));
    assert_eq!((gem.property("OfTile"), gem.property("Loot.Coins")), (Some(true.into()), Some(4.into())));
}

#[test]
fn a_map_whose_objects_hold_the_map_again_comes_to_an_end() {
    let markup = r#"<Canvas.Resources><DataTemplate x:Key="Room"><TileMap Source="a.tmx"/></DataTemplate></Canvas.Resources>
        <TileMap Source="a.tmx"/>"#;
    let file = with_objects(&r#"<object type="Room"/>"#.repeat(3));
    assert!(Studio::new(markup, &[("a.tmx", file.as_bytes())]).warnings().contains("within two others"));
}
