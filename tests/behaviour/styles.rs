//! Styles, triggers and control templates.

use footlight::prelude::*;

use crate::stage::Stage;

fn with(resources: &str, content: &str) -> Stage {
    Stage::new(&format!(r#"<Canvas Name="root"><Canvas.Resources>{resources}</Canvas.Resources>{content}</Canvas>"#))
}

const BOXES: &str = r#"
    <Style x:Key="base" TargetType="Rectangle">
      <Setter Property="Width" Value="20"/><Setter Property="Height" Value="20"/>
      <Setter Property="Fill"><Setter.Value><SolidColorBrush Color="Red"/></Setter.Value></Setter>
    </Style>
    <Style TargetType="{x:Type Rectangle}" BasedOn="{StaticResource base}">
      <Setter Property="Height" Value="30"/><Setter Property="Canvas.Left" Value="5"/>
    </Style>"#;

#[test]
fn a_local_value_beats_a_style_which_beats_its_base() -> Result<()> {
    let mut stage =
        with(BOXES, r#"<Rectangle Name="a" Width="7"/><Rectangle Name="b" Style="{StaticResource base}"/>"#);
    assert_eq!(stage.show("a:Width a:Height a:(Canvas.Left) b:Height b:(Canvas.Left)"), "7 30 5 20 0");
    let a = stage.element("a");
    stage.cx().clear(a, Element::WIDTH)?;
    stage.put("a", "Height", 1.0);
    assert_eq!(stage.show("a:Width a:Height"), "20 1");
    stage.put("a", "Style", Value::Null);
    assert_eq!(stage.show("a:Width a:Height a:(Canvas.Left)"), "NaN 1 0");
    Ok(())
}

#[test]
fn an_element_takes_the_implicit_style_of_where_it_is_added() -> Result<()> {
    let mut stage = with(BOXES, "");
    let cx = stage.cx();
    let rectangle = cx.create(Rectangle)?;
    cx.add(cx.root(), rectangle)?;
    assert_eq!(cx.get(rectangle, Element::HEIGHT)?, 30.0);
    Ok(())
}

#[test]
fn a_path_through_a_styles_brush_changes_only_its_own_element() {
    let mut stage = with(BOXES, r#"<Rectangle Name="a"/><Rectangle Name="b"/>"#);
    stage.put("a", "Fill.Color", "Blue");
    assert_eq!(stage.show("a:Fill.Color b:Fill.Color"), "#FF0000FF #FFFF0000");
}

#[test]
fn a_setter_is_checked_against_its_target_type() {
    let style = |setter| {
        format!(
            "<Canvas><Canvas.Resources>\n<Style TargetType='Ellipse'>\n{setter}</Style></Canvas.Resources></Canvas>"
        )
    };
    assert_eq!(Stage::new(&style("<Setter Property='Fil' Value='Red'/>")).codes(), ["unknown-property 3"]);
    let error = Stage::try_new(&style("<Setter Property='Fill' Value='Rod'/>")).err().unwrap();
    assert_eq!((error.diagnostics()[0].code(), error.diagnostics()[0].line()), ("invalid-value", 3));
}

#[test]
fn each_element_has_its_own_run_of_a_styles_triggers() {
    let mut stage = with(
        r#"<Storyboard x:Key="grow"><DoubleAnimation Storyboard.TargetProperty="Width" To="40" Duration="0:0:1"/></Storyboard>
           <Style TargetType="Rectangle">
             <Setter Property="Width" Value="20"/><Setter Property="Height" Value="20"/><Setter Property="Fill" Value="Red"/>
             <Style.Triggers>
               <Trigger Property="IsMouseOver" Value="True"><Setter Property="Fill" Value="Blue"/></Trigger>
               <EventTrigger RoutedEvent="MouseLeftButtonDown"><BeginStoryboard Storyboard="{StaticResource grow}"/></EventTrigger>
             </Style.Triggers>
           </Style>"#,
        r#"<Rectangle Name="a"/><Rectangle Name="b" Canvas.Top="50"/>"#,
    );
    stage.click(5.0, 5.0);
    stage.step(0.5);
    stage.click(5.0, 55.0);
    stage.step(0.25);
    assert_eq!(stage.show("a:Width b:Width a:Fill b:Fill"), "35 25 #FFFF0000 #FF0000FF");
}

#[test]
fn a_data_trigger_comes_and_goes_with_its_conditions() -> Result<()> {
    let mut stage = with(
        r#"<Style TargetType="Ellipse"><Style.Triggers><MultiDataTrigger>
             <MultiDataTrigger.Conditions>
               <Condition Binding="{Binding Lives}" Value="1"/><Condition Binding="{Binding Mode}" Value="Hard"/>
             </MultiDataTrigger.Conditions>
             <Setter Property="Opacity" Value="{Binding Fade}"/>
           </MultiDataTrigger></Style.Triggers></Style>"#,
        r#"<Ellipse Name="e"/>"#,
    );
    let data = stage.bind_to(&serde_json::json!({ "lives": 1, "mode": "Hard", "fade": 0.25 }));
    assert_eq!(stage.show("e:Opacity"), "0.25");
    stage.cx().set_field(data, "lives", 2)?;
    assert_eq!(stage.show("e:Opacity"), "1");
    Ok(())
}

const TILE: &str = r#"
    <ControlTemplate x:Key="tile" TargetType="ContentControl">
      <Border Name="frame" Background="{TemplateBinding Background}" Padding="10"><ContentPresenter/></Border>
      <ControlTemplate.Triggers>
        <Trigger Property="IsEnabled" Value="False"><Setter TargetName="frame" Property="Background" Value="Gray"/></Trigger>
      </ControlTemplate.Triggers>
    </ControlTemplate>"#;

#[test]
fn a_templates_trigger_covers_a_parts_binding_until_it_goes_off() -> Result<()> {
    let mut stage = with(TILE, r#"<ContentControl Name="c" Template="{StaticResource tile}" Background="Red"/>"#);
    let control = stage.element("c");
    let frame = stage.cx().template_part(control, "frame").unwrap();
    stage.put("root", "IsEnabled", false);
    stage.put("c", "Background", "Blue");
    assert_eq!(stage.cx().get_by_name(frame, "Background")?.to_string(), "#FF808080");
    stage.put("root", "IsEnabled", true);
    assert_eq!(stage.cx().get_by_name(frame, "Background")?.to_string(), "#FF0000FF");
    assert!(stage.cx().find_object("frame").is_err());
    Ok(())
}

#[test]
fn content_keeps_its_names_and_outlives_a_change_of_template() -> Result<()> {
    let mut stage = with(TILE, r#"<Button Name="b"><Ellipse Name="e" Width="8" Height="8"/></Button>"#);
    let (root, ellipse) = (stage.element("root"), stage.element("e"));
    let tile = stage.cx().resource(root, "tile")?.unwrap();
    stage.put("b", "Template", tile);
    stage.frame();
    assert_eq!(stage.show("b:ActualWidth"), "28");
    assert_eq!(stage.cx().find_in(ellipse, "root")?, Some(root.into()));
    stage.put("b", "Content", "text");
    stage.cx().add(root, ellipse)?;
    assert_eq!(stage.texts("b"), "text");
    Ok(())
}

#[test]
fn controls_that_are_removed_leave_nothing_behind() -> Result<()> {
    let mut stage = Stage::new("<Grid/>");
    let (template, mut counts) = (Template::parse(include_str!("menu_sampler.xaml"))?, Vec::new());
    for _ in 0..3 {
        let cx = stage.cx();
        let menu = cx.spawn(&template, cx.root())?;
        stage.click(20.0, 10.0);
        stage.step(0.05);
        stage.cx().remove(menu)?;
        (0..2).for_each(|_| stage.step(0.05));
        counts.push(stage.cx().object_count());
    }
    assert_eq!(counts, [counts[0]; 3]);
    Ok(())
}

#[test]
fn a_template_that_holds_itself_is_an_error() {
    let markup = r#"<Grid><Grid.Resources><Style TargetType="Button"><Setter Property="Template">
        <ControlTemplate><Grid><Button/><Button/></Grid></ControlTemplate></Setter></Style></Grid.Resources><Button/></Grid>"#;
    let error = Stage::try_new(markup).err().unwrap();
    assert_eq!((error.diagnostics()[0].code(), error.diagnostics()[0].line()), ("invalid-content", 2));
}
