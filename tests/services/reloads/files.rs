//! Components, dictionaries, templates and assets.

use footlight::prelude::*;

use super::Watched;

const MAIN: &str = "main.xaml";
const SHIP: &str = r#"<Canvas Width="1" Height="1"><x:Property Name="Speed" Type="x:Double" Default="3"/><Line Name="gun" X2="1"/></Canvas>"#;

fn fleet() -> Watched {
    let main = r#"<Canvas><local:Ship Name="a"/><local:Ship Name="b" Width="9"/></Canvas>"#;
    Watched::with(&[(MAIN, main), ("Ship.xaml", SHIP)], |_| Ok(()))
}

#[test]
fn each_use_of_a_component_takes_an_edit_beneath_its_own_values() -> Result<()> {
    let mut game = fleet();
    let cx = game.cx();
    let (a, made) = (cx.find("a")?, cx.load("<local:Ship/>")?);
    let gun = cx.children(a)?.next().unwrap();
    cx.set_by_name(a, "Speed", 8.0)?;
    game.save(
        "Ship.xaml",
        SHIP.replace('1', "2").replace('3', "4").replace("Canvas", "Grid").replace("<Line", "<Path/><Line"),
    )?;
    let values = ["a:Width", "b:Width", "b:Height", "a:Speed", "b:Speed"];
    assert_eq!(values.map(|query| game.value(query)), ["2", "9", "2", "8", "4"]);
    assert_eq!(game.children("b"), ["Path", "gun"]);
    assert_eq!((game.cx().get(gun, Line::X2)?, game.cx().get(made, Element::WIDTH)?), (2.0, 2.0));
    Ok(())
}

#[test]
fn a_component_that_comes_to_hold_itself_is_refused_and_the_old_one_can_still_be_made() -> Result<()> {
    let mut game = fleet();
    assert!(game.edit("Ship.xaml", "<Line", "<local:Ship/><Line").unwrap_err().to_string().contains("cycle"));
    let made = game.cx().load("<local:Ship/>")?;
    assert_eq!(game.cx().get(made, Element::WIDTH)?, 1.0);
    // Other files reload while that one is broken.
    assert!(game.edit(MAIN, "9", "7").is_err());
    assert_eq!(game.value("b:Width"), "7");
    Ok(())
}

#[test]
fn a_missing_component_appears_when_its_file_is_made() -> Result<()> {
    let mut game = Watched::new(r#"<Canvas><local:Ship Name="a"/></Canvas>"#);
    game.save("Ship.xaml", SHIP)?;
    assert_eq!(game.children("a"), ["gun"]);
    Ok(())
}

#[test]
fn edits_to_the_application_and_its_merged_dictionaries_reach_values_styles_and_templates() -> Result<()> {
    let application = r#"<Application><Application.Resources><ResourceDictionary>
        <ResourceDictionary.MergedDictionaries><ResourceDictionary Source="sizes.xaml"/></ResourceDictionary.MergedDictionaries>
        <Style TargetType="Button"><Setter Property="Height" Value="11"/><Setter Property="Template"><Setter.Value>
            <ControlTemplate><Border Name="part" Width="{StaticResource wide}" Opacity="0.5"/></ControlTemplate>
        </Setter.Value></Setter></Style>
    </ResourceDictionary></Application.Resources></Application>"#;
    let sizes = r#"<ResourceDictionary><x:Double x:Key="wide">10</x:Double></ResourceDictionary>"#;
    let main =
        r#"<Canvas><Line Name="a" X2="{StaticResource wide}" Y2="{DynamicResource wide}"/><Button Name="b"/></Canvas>"#;
    let mut game = Watched::with(&[(MAIN, main), ("App.xaml", application), ("sizes.xaml", sizes)], |_| Ok(()));
    game.edit("sizes.xaml", "10", "20")?;
    game.edit("App.xaml", "11", "22")?;
    game.edit("App.xaml", "0.5", "0.25")?;
    assert_eq!(["a:X2", "a:Y2", "b:Height"].map(|query| game.value(query)), ["20", "20", "22"]);
    let cx = game.cx();
    for button in [cx.find("b")?, cx.spawn(&Template::parse("<Button/>")?, cx.root())?] {
        let part = cx.template_part(button, "part").unwrap();
        assert_eq!((cx.get(part, Element::WIDTH)?, cx.get(part, Element::OPACITY)?), (20.0, 0.25));
    }
    Ok(())
}

#[test]
fn a_template_that_is_built_into_the_program_follows_the_file_with_its_text() -> Result<()> {
    const SPARK: &str = r#"<Line X2="1"/>"#;
    let mut game = Watched::with(&[(MAIN, "<Canvas/>"), ("spark.xaml", SPARK)], |_| Ok(()));
    let (root, template, idle) = (game.cx().root(), Template::parse(SPARK)?, Template::parse(SPARK)?);
    let mut sparks = vec![game.cx().spawn(&template, root)?];
    for (old, new) in [("\"1", "\"2"), ("\"2", "\"1"), ("\"1", "\"3")] {
        game.edit("spark.xaml", old, new)?;
        sparks.push(game.cx().spawn(&template, root)?);
    }
    sparks.push(game.cx().spawn(&idle, root)?);
    assert!(sparks.into_iter().all(|spark| game.cx().get(spark, Line::X2).unwrap() == 3.0));
    Ok(())
}

#[test]
fn an_image_is_shown_anew_and_a_damaged_one_leaves_the_last() -> Result<()> {
    let png = |color: [u8; 4]| {
        let mut bytes = std::io::Cursor::new(Vec::new());
        image::RgbaImage::from_pixel(8, 8, image::Rgba(color)).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
        bytes.into_inner()
    };
    let mut game = Watched::new(r#"<Canvas><Image Source="A.png"/></Canvas>"#);
    for (bytes, is_good, red) in
        [(png([10, 0, 0, 255]), true, 10), (png([20, 0, 0, 255]), true, 20), (vec![1, 2], false, 20)]
    {
        assert_eq!(game.save("a.png", bytes).is_ok(), is_good);
        assert_eq!(game.host.picture()?.pixel(4, 4), Color::argb(255, red, 0, 0));
    }
    Ok(())
}

#[test]
fn a_sound_that_the_game_holds_plays_its_new_file() -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("a.wav"), crate::wav(0.25, 4800))?;
    let mut host = App::from_markup("<Canvas/>").asset_folder(&folder).capture_sound().watch().headless(|_| Ok(()))?;
    let sound = host.context().sound("a.wav")?;
    std::fs::write(folder.path().join("a.wav"), crate::wav(0.5, 4800))?;
    host.reload()?;
    host.context().play(&sound);
    host.run_to(0.08)?;
    crate::assert_levels(&host.take_samples()[2400..], [0.5; 2]);
    Ok(())
}
