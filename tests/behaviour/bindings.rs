//! Bindings, and the data that they read.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use footlight::prelude::*;
use serde::{Deserialize, Serialize};

use crate::stage::{Stage, slide, storyboard};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Weapon {
    Laser,
    Bomb { fuse: f32 },
    Mine(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Player {
    high_score: u32,
    name: String,
    place: Point,
    tint: Color,
    time: Duration,
    weapons: Vec<Weapon>,
    friend: Option<Box<Player>>,
    keys: BTreeMap<String, bool>,
}

fn player() -> Player {
    Player {
        high_score: 1200,
        name: "Ada".into(),
        place: Point::new(3.0, 4.5),
        tint: Color::WHITE,
        time: Duration::from_millis(83_500),
        weapons: vec![Weapon::Laser, Weapon::Bomb { fuse: 0.1 }, Weapon::Mine(2)],
        friend: None,
        keys: [("red".into(), true)].into(),
    }
}

fn text_of(binding: &str) -> Stage {
    Stage::new(&format!(r#"<Canvas><TextBlock Name="t" Text="{binding}"/></Canvas>"#))
}

#[test]
fn a_path_reaches_fields_parts_items_and_keys() {
    let cases = [
        ("HighScore, StringFormat=N0", "1,200"),
        ("Name.Length", "3"),
        ("Place.Y", "4.5"),
        ("Tint", "#FFFFFFFF"),
        (r"Time, StringFormat=mm\\:ss", "01:23"),
        ("Weapons[0]", "Laser"),
        ("Weapons[1].Fuse", "0.1"),
        ("Weapons.Count", "3"),
        ("Keys[red]", "True"),
        ("Friend.Name, FallbackValue=nobody", "nobody"),
        ("Friend, TargetNullValue=alone", "alone"),
        ("Weapons[9], FallbackValue=none", "none"),
    ];
    for (binding, expected) in cases {
        let mut stage = text_of(&format!("{{Binding {binding}}}"));
        stage.bind_to(&player());
        stage.frame();
        assert_eq!((stage.show("t:Text").as_str(), stage.codes().len()), (expected, 0), "{binding}");
    }
}

#[test]
fn data_reads_back_as_it_was_published() -> Result<()> {
    let (mut stage, mut player) = (text_of("{Binding Friend.Name}"), player());
    let data = stage.bind_to(&player);
    player.friend = Some(Box::new(Player { name: "Bo".into(), keys: BTreeMap::new(), ..player.clone() }));
    (player.keys, player.weapons) = ([("blue".into(), false)].into(), vec![Weapon::Mine(1), Weapon::Laser]);
    stage.cx().publish(data, &player)?;
    assert_eq!((stage.cx().fetch::<Player>(data)?, stage.show("t:Text")), (player, "Bo".into()));
    Ok(())
}

#[test]
fn only_the_bindings_of_what_changed_are_run() -> Result<()> {
    let (mut stage, mut player, runs) = (text_of("{Binding Name, Converter=Count}"), player(), Rc::new(Cell::new(0)));
    let counter = runs.clone();
    stage.cx().add_converter("Count", move |value, _| Ok((counter.set(counter.get() + 1), value.clone()).1));
    let data = stage.bind_to(&player);
    player.high_score += 1;
    stage.cx().publish(data, &player)?;
    stage.frame();
    assert_eq!(runs.get(), 1);
    stage.cx().set_field(data, "Name", "Cy")?;
    assert_eq!((runs.get(), stage.show("t:Text")), (2, "Cy".into()));
    Ok(())
}

#[test]
fn a_misspelt_field_and_an_undefined_converter_are_warned_of() {
    let mut stage = text_of("{Binding HighScor}");
    stage.bind_to(&player());
    stage.frame();
    assert!(stage.warnings()[0].contains("Player has no field `HighScor`"), "{:?}", stage.warnings());
    let mut stage = text_of("{Binding Name, Converter={StaticResource shout}}");
    stage.bind_to(&player());
    stage.frame();
    assert_eq!((stage.codes(), stage.show("t:Text")), (vec!["missing-component 1".into()], "Ada".into()));
}

#[test]
fn a_source_may_be_named_relative_or_a_resource() {
    let mut stage = Stage::new(
        r#"<Canvas Tag="outer" Width="70">
             <Canvas.Resources><Data x:Key="level" Gravity="9.5"/></Canvas.Resources>
             <Border Tag="inner"><Rectangle Name="r" Width="{Binding Gravity, Source={StaticResource level}}"
                 Height="{Binding Width, RelativeSource={RelativeSource Self}}"
                 Tag="{Binding Tag, RelativeSource={RelativeSource AncestorType={x:Type Canvas}}}"
                 RadiusX="{Binding ActualHeight, ElementName=later}"/></Border>
             <Ellipse Name="later" Height="6"/>
           </Canvas>"#,
    );
    assert_eq!(stage.show("r:Width r:Height r:Tag r:RadiusX"), "9.5 9.5 outer 6");
}

#[test]
fn a_binding_follows_a_storyboard_whether_it_began_before_or_after() -> Result<()> {
    let mut stage = Stage::with_storyboards(&storyboard("s", "", &slide("")));
    stage.start("s");
    stage.frame();
    let root = stage.object("root");
    stage.cx().bind(root, "Width", "{Binding (Canvas.Left), ElementName=box}")?;
    stage.go_to(0.25);
    assert_eq!(stage.show("root:Width"), "25");
    stage.start("s");
    stage.frame();
    stage.step(0.5);
    assert_eq!(stage.show("root:Width"), "50");
    Ok(())
}

#[test]
fn a_transform_and_a_moved_element_read_the_data_of_where_they_are() -> Result<()> {
    let mut stage = Stage::new(
        r#"<Canvas><Canvas Name="a" DataContext="1"><Ellipse Name="e">
             <Ellipse.RenderTransform><RotateTransform Name="turn" Angle="{Binding}"/></Ellipse.RenderTransform>
           </Ellipse></Canvas><Canvas Name="b" DataContext="2"/></Canvas>"#,
    );
    let (element, other) = (stage.element("e"), stage.element("b"));
    assert_eq!(stage.show("turn:Angle"), "1");
    stage.cx().detach(element)?;
    stage.cx().add(other, element)?;
    assert_eq!(stage.show("turn:Angle"), "2");
    Ok(())
}

#[test]
fn a_set_ends_a_one_way_binding_and_goes_back_through_a_two_way_one() -> Result<()> {
    let mut stage = Stage::new(
        r#"<Canvas><Canvas Name="one" Width="{Binding HighScore}"/><Canvas Name="once" Width="{Binding HighScore, Mode=OneTime}"/>
             <Canvas Name="two" Width="{Binding HighScore, Mode=TwoWay}"/></Canvas>"#,
    );
    let data = stage.bind_to(&player());
    stage.cx().on(data, Data::CHANGED, |log: &mut crate::stage::Log, _, event| {
        log.push(event.text().unwrap());
        Ok(())
    })?;
    stage.put("one", "Width", 5.0);
    stage.put("two", "Width", 6.6);
    stage.frame();
    assert_eq!((stage.cx().fetch::<Player>(data)?.high_score, stage.take_log()), (7, vec!["high_score".into()]));
    stage.cx().set_field(data, "HighScore", 8)?;
    assert_eq!(stage.show("one:Width once:Width two:Width"), "5 1200 8");
    Ok(())
}

#[test]
fn bindings_that_feed_each_other_for_ever_are_stopped() {
    for format in ["{0}x", "{0}{0}x"] {
        let block = |name, other| {
            format!(
                r#"<TextBlock Name="{name}" Text="{{Binding Text, ElementName={other}, StringFormat='{format}'}}"/>"#
            )
        };
        let mut stage =
            Stage::new(&format!(r#"<Grid Visibility="Collapsed">{}{}</Grid>"#, block("a", "b"), block("b", "a")));
        assert_eq!(stage.codes(), ["unresolved-binding 1"]);
    }
}

#[test]
fn a_dynamic_resource_follows_its_key() -> Result<()> {
    let mut stage = Stage::new(r#"<Canvas Name="root"><Ellipse Name="e" Fill="{DynamicResource paint}"/></Canvas>"#);
    let root = stage.element("root");
    stage.cx().add_resource(root, "paint", Color::WHITE)?;
    assert_eq!(stage.show("e:Fill"), "#FFFFFFFF");
    stage.cx().remove_resource(root, "paint")?;
    assert_eq!(stage.show("e:Fill"), "{x:Null}");
    Ok(())
}

#[test]
fn an_entity_has_its_visual_for_as_long_as_it_lives() -> Result<()> {
    #[derive(Serialize)]
    struct Wheel {
        curr: Point,
        diameter: f64,
    }
    let skin = r#"<Looks><Visual Type="Wheel" Opacity="0.5">
        <Canvas.RenderTransform><TranslateTransform X="{Curr.X}" Y="{curr.y}"/></Canvas.RenderTransform>
        <Ellipse Width="{Diameter}" Height="{Diameter}" Fill="Blue"/></Visual></Looks>"#;
    let mut stage = Stage::of_files(&[("main.xaml", "<Canvas/>"), ("skin.xml", skin)])?;
    let cx = stage.cx();
    let skin = cx.load_skin("skin.xml")?;
    let before = cx.object_count();
    let wheel = cx.spawn_entity(skin, "Wheel", cx.root(), &Wheel { curr: Point::ZERO, diameter: 20.0 })?;
    cx.publish(wheel, &Wheel { curr: Point::new(100.0, 50.0), diameter: 20.0 })?;
    let hit = cx.hit_test(Point::new(110.0, 60.0)).unwrap();
    assert_eq!(cx.parent(hit)?, Some(cx.visual_of(wheel)?));
    assert!(cx.spawn_entity(skin, "Weel", cx.root(), &()).unwrap_err().to_string().contains("`Wheel`"));
    cx.remove(wheel)?;
    stage.frame();
    assert_eq!((stage.cx().object_count(), stage.codes().len()), (before, 0));
    Ok(())
}

#[test]
fn an_element_name_is_found_when_that_element_comes() -> Result<()> {
    let mut stage =
        Stage::new(r#"<Canvas Name="root"><Border Name="tile" Width="{Binding Width, ElementName=lead}"/></Canvas>"#);
    let cx = stage.cx();
    let lead = cx.create(Border)?;
    cx.set(lead, DependencyObject::NAME, "lead")?;
    cx.set(lead, Element::WIDTH, 100.0)?;
    cx.add(cx.root(), lead)?;
    assert_eq!(stage.show("tile:Width"), "100");
    Ok(())
}

#[test]
fn counts_of_items_and_children_follow_their_lists() -> Result<()> {
    let mut stage = Stage::new(
        r#"<Canvas Name="root">
            <ListBox Name="list" ItemsSource="{Binding}"/>
            <TextBlock Name="items" Text="{Binding Items.Count, ElementName=list}"/>
            <TextBlock Name="children" Text="{Binding Children.Count, ElementName=root}"/>
        </Canvas>"#,
    );
    assert_eq!(stage.show("items:Text children:Text"), "0 3");
    stage.bind_to(&["a", "b"]);
    let cx = stage.cx();
    let fourth = cx.create(Border)?;
    cx.add(cx.root(), fourth)?;
    assert_eq!(stage.show("items:Text children:Text"), "2 4");
    Ok(())
}

#[test]
fn braces_within_a_quoted_format_are_escaped_as_they_are_outside() {
    let mut stage = Stage::new(r#"<TextBlock Name="t" DataContext="3" Text="{Binding StringFormat='{}{0} lives'}"/>"#);
    assert_eq!(stage.show("t:Text"), "3 lives");
}
