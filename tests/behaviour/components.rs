//! An application's own types, and its dictionaries.

use footlight::prelude::*;

use crate::stage::{Log, Stage};

const SHIP: &str = r#"<Canvas x:Class="Game.Parts.Ship" x:Name="self" Width="30" Height="{Binding Size, ElementName=self}">
    <x:Members><x:Property Name="Size" Type="x:Double" Default="8"/></x:Members>
    <Ellipse x:Name="hull" Width="{Binding Size, ElementName=self}" Fill="{StaticResource paint}"/>
  </Canvas>"#;
const APP: &str = r#"<Application><Application.Resources><ResourceDictionary>
    <ResourceDictionary.MergedDictionaries><ResourceDictionary Source="/Game;component/Themes/Dark.xaml"/></ResourceDictionary.MergedDictionaries>
    <sys:Double x:Key="gap">2</sys:Double>
  </ResourceDictionary></Application.Resources></Application>"#;
const DARK: &str = r#"<ResourceDictionary><Color x:Key="paint">Navy</Color><sys:Double x:Key="gap">1</sys:Double></ResourceDictionary>"#;

fn game(content: &str) -> Stage {
    let main = format!(r#"<Canvas xmlns:parts="clr-namespace:Game.Parts">{content}</Canvas>"#);
    Stage::of_files(&[("main.xaml", &main), ("Parts/vessel.xaml", SHIP), ("App.xaml", APP), ("Themes/Dark.xaml", DARK)])
        .unwrap()
}

fn failure(files: &[(&str, &str)]) -> (String, String) {
    let error = Stage::of_files(files).err().unwrap();
    let first = error.diagnostics().iter().find(|it| it.severity() == Severity::Error).unwrap();
    (first.code().to_owned(), first.file().to_owned())
}

#[test]
fn each_instance_has_its_own_names_and_properties() -> Result<()> {
    let mut stage = game(
        r#"<parts:Ship Name="a" Size="5" Width="{StaticResource gap}"/><parts:Ship Name="b" Height="1"><Line Name="extra"/></parts:Ship>"#,
    );
    assert_eq!(stage.show("a:Width a:Height a:Children[0].Width a:Children[0].Fill"), "2 5 5 #FF000080");
    stage.put("b", "Size", 9.0);
    assert_eq!(stage.show("b:Width b:Height b:Children[0].Width b:Children[1].Name"), "30 1 9 extra");
    let (a, b) = (stage.object("a"), stage.object("b"));
    assert_ne!(stage.cx().find_in(a, "hull")?, stage.cx().find_in(b, "hull")?);
    assert!(stage.cx().find("hull").is_err());
    assert_eq!((stage.cx().type_name(a)?.to_owned(), stage.codes().len()), ("Ship".into(), 0));
    Ok(())
}

#[test]
fn code_can_spawn_and_create_a_component() -> Result<()> {
    let mut stage = game("");
    let cx = stage.cx();
    let spawned = cx.spawn(&Template::parse(r#"<local:Ship Size="3"/>"#)?, cx.root())?;
    let created = cx.create_by_name("Ship")?;
    assert_eq!((cx.get(spawned, Element::HEIGHT)?, cx.get(created, Element::HEIGHT)?), (3.0, 8.0));
    Ok(())
}

#[test]
fn a_property_that_code_would_have_declared_is_warned_of_and_still_binds() -> Result<()> {
    let card = r#"<UserControl x:Name="me"><TextBlock Text="{Binding Rank, ElementName=me}"/></UserControl>"#;
    let mut stage = Stage::of_files(&[("main.xaml", r#"<local:Card Name="c" Rank="Ace"/>"#), ("card.xaml", card)])?;
    assert_eq!((stage.texts("c"), stage.codes()), ("Ace".into(), vec!["missing-component 1".into()]));
    Ok(())
}

#[test]
fn a_component_extends_another_and_finds_assets_beside_itself() -> Result<()> {
    let boss = r#"<local:Ship Size="20"><Image Source="crown.png"/></local:Ship>"#;
    let files = [
        ("main.xaml", r#"<Grid><local:Boss Name="b"/></Grid>"#),
        ("foes/Boss.xaml", boss),
        ("Ship.xaml", SHIP),
        ("App.xaml", APP),
        ("Themes/Dark.xaml", DARK),
    ];
    assert_eq!(Stage::of_files(&files)?.show("b:Children[0].Width b:Children[1].Source"), "20 /foes/crown.png");
    Ok(())
}

#[test]
fn a_librarys_type_is_not_taken_for_the_page_of_the_same_name() -> Result<()> {
    let page = r#"<Canvas x:Class="Samples.Joint" xmlns:p="clr-namespace:Physics"><p:Joint/></Canvas>"#;
    assert_eq!(Stage::of_files(&[("Joint.xaml", page)])?.codes(), ["missing-component 1"]);
    Ok(())
}

#[test]
fn a_cycle_is_an_error_in_the_file_that_closes_it() {
    let cycle =
        [("main.xaml", "<local:A/>"), ("A.xaml", "<Grid><local:B/></Grid>"), ("B.xaml", "<Grid><local:A/></Grid>")];
    assert_eq!(failure(&cycle), ("invalid-content".into(), "B.xaml".into()));
    assert_eq!(failure(&[("main.xaml", "<local:A/>"), ("A.xaml", "<local:A/>")]).0, "invalid-content");
    let merging = r#"<ResourceDictionary Source="d.xaml"/>"#;
    assert_eq!(failure(&[("main.xaml", merging), ("d.xaml", merging)]), ("invalid-content".into(), "d.xaml".into()));
}

#[test]
fn an_application_file_runs_the_page_that_it_names() -> Result<()> {
    let app = r#"<Application StartupUri="Page.xaml"><Application.Resources><Style TargetType="Line">
        <Setter Property="X2" Value="4"/></Style></Application.Resources></Application>"#;
    assert_eq!(Stage::of_files(&[("App.xaml", app), ("Page.xaml", r#"<Line Name="l"/>"#)])?.show("l:X2"), "4");
    Ok(())
}

#[test]
fn a_factory_fills_each_element_of_its_type() -> Result<()> {
    let dot = Template::parse("<Ellipse/>")?;
    let app = App::from_markup(r#"<Grid><local:Swarm Name="s" Tag="3"/></Grid>"#).component(
        "Swarm",
        "Canvas",
        move |cx, swarm| {
            let count: u32 = cx.get(swarm, Element::TAG)?.to_string().parse().map_err(Error::new)?;
            (0..count).try_for_each(|_| cx.spawn(&dot, swarm).map(drop))
        },
    );
    let mut host = app.headless(|_| Ok(()))?;
    let cx = host.context();
    assert_eq!(cx.children(cx.find("s")?)?.count(), 3);
    Ok(())
}

#[test]
fn an_extension_hears_of_a_storyboards_changes_and_raises_its_own_event() -> Result<()> {
    struct Fuses(Property<f64>, EventKind);
    impl Extension for Fuses {
        fn changed(&mut self, cx: &mut Context, bomb: Object, property: Property<Value>) -> Result<()> {
            if property == self.0 && cx.get(bomb, self.0)? == 0.0 { cx.raise(bomb, self.1, None) } else { Ok(()) }
        }
    }
    let main = br#"<Bomb Name="b" Blown="Bang"><Bomb.Triggers><EventTrigger><BeginStoryboard><Storyboard>
        <DoubleAnimation Storyboard.TargetProperty="Fuse" To="0"/></Storyboard></BeginStoryboard></EventTrigger></Bomb.Triggers></Bomb>"#;
    let files = Embedded::new().file("main.xaml", main).file("looks.xaml", br#"<Grid Width="9"/>"#);
    let app = App::new("main.xaml").assets(files).extension(|types| {
        let bomb = types.element("Bomb", "Grid", "")?;
        types.markup(bomb, "looks.xaml")?;
        Ok(Fuses(types.property(bomb, "Fuse", 2.0, "")?, types.event(bomb, "Blown", "")?))
    });
    let mut stage = Stage { host: app.headless(|_| Ok(Log::default()))? };
    stage.step(0.5);
    assert_eq!((stage.show("b:Fuse b:Width").as_str(), stage.take_log().len()), ("1 9", 0));
    stage.step(0.5);
    assert_eq!(stage.take_log(), ["Bang"]);
    Ok(())
}
