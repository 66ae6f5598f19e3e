//! Elements, their values and their handles.

use footlight::prelude::*;

use super::Watched;

const MAIN: &str = "main.xaml";

#[test]
fn an_element_takes_each_edit_except_to_what_the_game_has_set() -> Result<()> {
    let mut game = Watched::new(
        r#"<Canvas><Rectangle Name="a" Canvas.Left="1" Canvas.Top="1" Width="1" Height="1" Opacity="0.5"/></Canvas>"#,
    );
    let a = game.cx().find("a")?;
    game.cx().set(a, Canvas::LEFT, 30.0)?;
    game.cx().set(a, Element::WIDTH, 30.0)?;
    game.edit(MAIN, r#""1""#, r#""2""#)?;
    game.edit(MAIN, r#"Opacity="0.5""#, r#"RadiusX="4""#)?;
    let values = ["(Canvas.Left)", "(Canvas.Top)", "Width", "Height", "Opacity", "RadiusX"]
        .map(|path| game.value(&format!("a:{path}")));
    assert_eq!(values, ["30", "2", "30", "2", "1", "4"]);
    Ok(())
}

#[test]
fn a_handle_and_its_handler_outlast_a_move_a_new_type_and_a_spell_in_a_comment() -> Result<()> {
    let ship = r#"<Rectangle Name="ship" Width="20" Height="20" Fill="Red"/>"#;
    let mut game = Watched::with(&[(MAIN, &format!("<Canvas>{ship}</Canvas>"))], |_| Ok(Clicks(0)));
    let handle = game.cx().find("ship")?;
    game.cx().set(handle, Canvas::LEFT, 30.0)?;
    game.cx().on(handle, Element::MOUSE_LEFT_BUTTON_DOWN, |clicks: &mut Clicks, _, _| {
        clicks.0 += 1;
        Ok(())
    })?;
    let ellipse = ship.replace("Rectangle", "Ellipse");
    let versions = [
        (format!("<Canvas><Canvas>{ship}</Canvas></Canvas>"), 1),
        (format!("<Canvas>{ellipse}</Canvas>"), 2),
        (format!("<Canvas><!--{ellipse}--></Canvas>"), 2),
        ("<Canvas><Line/></Canvas>".to_owned(), 2),
        (format!("<Grid><Canvas>{}</Canvas></Grid>", ship.replace("20", "25")), 3),
    ];
    for (markup, clicks) in versions {
        game.save(MAIN, &markup)?;
        let click = [
            Input::PointerMove(Point::new(40.0, 10.0)),
            Input::PointerDown(PointerButton::Left),
            Input::PointerUp(PointerButton::Left),
        ];
        click.into_iter().for_each(|input| game.host.send(input));
        game.host.step(0.1)?;
        assert_eq!((game.cx().find("ship")?, game.host.game().0), (handle, clicks), "{markup}");
    }
    assert_eq!(game.value("ship:Width"), "25");
    Ok(())
}

struct Clicks(u32);
impl Game for Clicks {}

#[test]
fn undoing_the_removal_of_a_wrapper_puts_its_content_back() -> Result<()> {
    for wrapper in ["Border", "Canvas", "Button"] {
        let wrapped = format!(r#"<Canvas><{wrapper} Name="w"><Line Name="a"/></{wrapper}></Canvas>"#);
        let mut game = Watched::new(&wrapped);
        let line = game.cx().find("a")?;
        let parent = game.cx().parent(line)?;
        game.save(MAIN, r#"<Canvas><Line Name="a"/></Canvas>"#)?;
        assert_eq!(game.cx().parent(line)?, Some(game.cx().root()), "{wrapper}");
        game.save(MAIN, wrapped)?;
        assert_eq!(game.cx().parent(line)?, parent, "{wrapper}");
    }
    Ok(())
}

#[test]
fn children_that_the_game_has_added_stay_and_those_it_has_removed_stay_away() -> Result<()> {
    let mut game = Watched::new(r#"<Canvas Name="top"><Line Name="a"/><Line Name="b"/><Line Name="c"/></Canvas>"#);
    let cx = game.cx();
    cx.spawn(&Template::parse("<Ellipse/>")?, cx.root())?;
    cx.remove(cx.find("b")?)?;
    game.save(
        MAIN,
        r#"<Canvas Name="top"><Path/><Line Name="c"/><Line Name="b"/><Line Name="a"/><Line Name="d"/></Canvas>"#,
    )?;
    assert_eq!(game.children("top"), ["Path", "c", "a", "d", "Ellipse"]);
    Ok(())
}

#[test]
fn an_unnamed_transform_keeps_what_the_game_set_on_it() -> Result<()> {
    let mut game = Watched::new(
        r#"<Canvas><Line Name="a" Stroke="Red"><Line.RenderTransform><RotateTransform CenterX="1"/></Line.RenderTransform></Line></Canvas>"#,
    );
    let a = game.cx().find("a")?;
    game.cx().set_by_name(a, "RenderTransform.Angle", 45.0)?;
    game.cx().set_by_name(a, "Stroke.Opacity", 0.5)?;
    game.edit(MAIN, r#""1""#, r#""2""#)?;
    game.edit(MAIN, "Red", "Blue")?;
    let values = ["a:RenderTransform.Angle", "a:RenderTransform.CenterX", "a:Stroke.Color", "a:Stroke.Opacity"];
    assert_eq!(values.map(|query| game.value(query)), ["45", "2", "#FF0000FF", "0.5"]);
    Ok(())
}

#[test]
fn loaded_is_raised_only_for_what_is_new() -> Result<()> {
    struct Log(Vec<String>);
    impl Game for Log {
        fn event(&mut self, _: &mut Context, event: &Event) -> Result<()> {
            self.0.push(event.handler().to_owned());
            Ok(())
        }
    }
    let old = r#"<Line Name="a" Loaded="old"/>"#;
    let mut game =
        Watched::with(&[(MAIN, &format!(r#"<Canvas Loaded="root">{old}</Canvas>"#))], |_| Ok(Log(Vec::new())));
    game.edit(MAIN, old, &format!(r#"<Border Loaded="new">{old}</Border>"#))?;
    assert_eq!(game.host.game().0, ["root", "old", "new"]);
    Ok(())
}

#[test]
fn a_control_keeps_its_state_and_its_binding_follows_an_edit() -> Result<()> {
    let mut game = Watched::new(
        r#"<StackPanel><Slider Name="s" Maximum="10"/><TextBlock Name="t" Text="{Binding Value, ElementName=s, StringFormat=N0}"/></StackPanel>"#,
    );
    let slider = game.cx().find("s")?;
    game.cx().set_by_name(slider, "Value", 7.0)?;
    game.edit(MAIN, "N0", "N2")?;
    assert_eq!(game.value("t:Text"), "7.00");
    Ok(())
}

#[test]
fn a_broken_save_is_located_and_changes_nothing_until_it_is_mended() -> Result<()> {
    let good = r#"<Canvas><Line Name="a" X2="1"/></Canvas>"#;
    let lost_target = r#"<Canvas><Line Name="a" X2="2"/><Canvas.Triggers><EventTrigger><BeginStoryboard><Storyboard>
        <DoubleAnimation Storyboard.TargetName="b" Storyboard.TargetProperty="X2"/>
    </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers></Canvas>"#;
    let mut game = Watched::new(good);
    let count = game.cx().object_count();
    for (text, code) in [
        (&good[..20], "malformed-xml"),
        ("", "malformed-xml"),
        (&good.replace('1', "x"), "invalid-value"),
        ("<RotateTransform/>", "invalid-content"),
        (lost_target, "unresolved-target"),
    ] {
        let error = game.save(MAIN, text).unwrap_err();
        assert!(matches!(error.diagnostics(), [only] if only.code() == code && only.file().ends_with(MAIN)), "{error}");
        assert_eq!((game.value("a:X2"), game.cx().object_count()), ("1".to_owned(), count));
    }
    game.save(MAIN, good.replace('1', "3"))?;
    assert_eq!(game.value("a:X2"), "3");
    Ok(())
}

#[test]
fn reloading_again_and_again_leaks_no_object() -> Result<()> {
    let versions = [
        r#"<Canvas><Button Content="a"/><Line Stroke="Red"/></Canvas>"#,
        r#"<Grid><Border><CheckBox/></Border></Grid>"#,
    ];
    let mut game = Watched::new(versions[0]);
    let mut counts = Vec::new();
    for round in 1..=6 {
        game.save(MAIN, versions[round % 2])?;
        counts.push(game.cx().object_count());
    }
    assert_eq!(counts[2..4], counts[4..]);
    Ok(())
}
