//! Namescopes, resources and property paths.

use footlight::prelude::*;

use crate::stage::{Stage, slide, storyboard};

fn named(cx: &mut Context, name: &str) -> Result<Element> {
    let element = cx.create(Ellipse)?;
    cx.set(element, DependencyObject::NAME, name)?;
    Ok(element)
}

#[test]
fn a_fragment_keeps_its_names_to_itself_and_can_be_spawned_many_times() -> Result<()> {
    let mut stage = Stage::with_storyboards("");
    let (cx, template) = (stage.cx(), Template::parse(r#"<Canvas><Ellipse x:Name="dot"/></Canvas>"#)?);
    let (first, second) = (cx.spawn(&template, cx.root())?, cx.spawn(&template, cx.root())?);
    for copy in [first, second] {
        assert_eq!(cx.find_in(copy, "dot")?, cx.children(copy)?.next().map(Object::from));
    }
    assert_eq!((cx.find_in(cx.root(), "dot")?, cx.find_in(first, "box")?), (None, None));
    Ok(())
}

#[test]
fn a_name_from_code_is_in_the_scope_only_while_its_element_is_attached() -> Result<()> {
    let mut stage = Stage::with_storyboards("");
    let cx = stage.cx();
    let dot = named(cx, "dot")?;
    assert!(cx.find("dot").is_err());
    cx.add(cx.find("box")?, dot)?;
    assert_eq!(cx.find("dot")?, dot);
    cx.set(dot, DependencyObject::NAME, "spot")?;
    assert_eq!((cx.find("dot").ok(), cx.find("spot").ok()), (None, Some(dot)));
    cx.detach(dot)?;
    assert!(cx.find("spot").is_err());
    Ok(())
}

#[test]
fn a_clash_of_names_fails_the_add_and_changes_nothing() -> Result<()> {
    let mut stage = Stage::with_storyboards("");
    let cx = stage.cx();
    let (original, twin) = (cx.find("box")?, named(cx, "box")?);
    assert!(cx.add(cx.root(), twin).is_err());
    assert_eq!((cx.parent(twin)?, cx.find("box")?), (None, original));
    Ok(())
}

#[test]
fn a_name_is_case_sensitive_and_a_miss_suggests_the_nearest() {
    let error = Stage::with_storyboards("").cx().find("Box").unwrap_err().to_string();
    assert!(error.contains("`Box`") && error.contains("`box`"), "{error}");
}

#[test]
fn an_element_has_one_parent_which_is_not_its_descendant() -> Result<()> {
    let mut stage = Stage::with_storyboards("");
    let cx = stage.cx();
    let (outer, inner) = (cx.create(Canvas)?, cx.create(Canvas)?);
    cx.add(outer, inner)?;
    assert!(cx.add(cx.root(), inner).is_err() && cx.add(inner, outer).is_err() && cx.add(outer, outer).is_err());
    Ok(())
}

#[test]
fn a_name_doubles_as_a_key_but_a_key_is_no_name() -> Result<()> {
    let mut stage = Stage::with_storyboards(r#"<Storyboard x:Name="named"/><Storyboard x:Key="keyed"/>"#);
    let cx = stage.cx();
    let from = cx.find("box")?;
    assert_eq!(cx.resource(from, "named")?, Some(cx.find_object("named")?.into()));
    assert!(cx.resource(from, "keyed")?.is_some() && cx.find_object("keyed").is_err());
    Ok(())
}

#[test]
fn a_static_resource_is_the_nearest_one_and_is_shared() -> Result<()> {
    let mut stage = Stage::new(
        r#"<Canvas>
            <Canvas.Resources><SolidColorBrush x:Name="paint" Color="Red"/></Canvas.Resources>
            <Ellipse x:Name="a" Fill="{StaticResource paint}"/>
            <Canvas>
                <Canvas.Resources><SolidColorBrush x:Key="paint" Color="Lime"/></Canvas.Resources>
                <Ellipse x:Name="b" Fill="{StaticResource paint}"/>
            </Canvas>
            <Ellipse x:Name="c" Fill="{StaticResource paint}"/>
        </Canvas>"#,
    );
    let paint = stage.object("paint");
    stage.cx().set_by_name(paint, "Color", "Blue")?;
    let colours = ["a", "b", "c"].map(|name| stage.value(name, "Fill.Color").to_string());
    assert_eq!(colours, ["#FF0000FF", "#FF00FF00", "#FF0000FF"]);
    Ok(())
}

#[test]
fn a_loaded_storyboard_finds_its_targets_once_it_is_in_resources() -> Result<()> {
    let mut stage = Stage::with_storyboards("");
    let cx = stage.cx();
    let loaded = cx.load(&storyboard("", "", &slide("")))?;
    assert!(cx.begin(loaded).is_err());
    cx.add_resource(cx.root(), "move", loaded)?;
    cx.begin(loaded)?;
    stage.frame();
    stage.expect_left(&[(0.5, 50.0)]);
    Ok(())
}

#[test]
fn a_target_that_is_set_as_an_object_beats_a_name() -> Result<()> {
    let mut stage = Stage::with_storyboards(&storyboard("s", "", &slide(r#"x:Name="a""#)));
    let (animation, root) = (stage.object("a"), stage.object("root"));
    stage.cx().set(animation, Storyboard::TARGET, root)?;
    stage.start("s");
    stage.frame();
    stage.expect_left(&[(0.5, 10.0)]);
    assert_eq!(stage.cx().get(root, Canvas::LEFT)?, 50.0);
    Ok(())
}

const TURNING: &str = r#"<Canvas><Rectangle x:Name="box" Canvas.Left="7" Height="7" RadiusX="7">
    <Rectangle.Resources>
        <Storyboard x:Name="s" Storyboard.TargetName="box" Storyboard.TargetProperty="RenderTransform.Children[1].Angle">
            <DoubleAnimation To="107"/>
        </Storyboard>
    </Rectangle.Resources>
    <Rectangle.RenderTransform>
        <TransformGroup><ScaleTransform/><RotateTransform x:Name="turn" Angle="7"/></TransformGroup>
    </Rectangle.RenderTransform>
</Rectangle></Canvas>"#;

#[test]
fn a_path_has_many_spellings() {
    let mut stage = Stage::new(TURNING);
    for path in [
        "(Canvas.Left)",
        "Canvas.Left",
        "Rectangle.RadiusX",
        "(UIElement.Height)",
        "(UIElement.RenderTransform).(TransformGroup.Children)[1].(RotateTransform.Angle)",
        " (UIElement.RenderTransform) . Children[ 1 ] . (Angle) ",
    ] {
        assert_eq!(stage.value("box", path), Value::Number(7.0), "{path}");
    }
}

#[test]
fn a_null_link_a_bad_index_or_an_unknown_property_is_an_error() {
    let mut stage = Stage::new(TURNING);
    let target = stage.object("box");
    for path in ["Left", "Fill.Color", "RenderTransform.Children[2].Angle", "RenderTransform.Angle", "Height.", ""] {
        assert!(stage.cx().get_by_name(target, path).is_err(), "{path}");
    }
}

#[test]
fn a_path_is_walked_once_so_swapping_the_transform_does_not_retarget_it() -> Result<()> {
    let mut stage = Stage::new(TURNING);
    let (target, old) = (stage.object("box"), stage.object("turn"));
    stage.start("s");
    stage.frame();
    let cx = stage.cx();
    let new = cx.load("<TransformGroup><ScaleTransform/><RotateTransform/></TransformGroup>")?;
    cx.keep(old)?;
    cx.set(target, Element::RENDER_TRANSFORM, new)?;
    stage.frame();
    stage.step(0.5);
    assert_eq!(stage.value("box", "RenderTransform.Children[1].Angle"), Value::Number(0.0));
    assert_eq!(stage.cx().get(old, RotateTransform::ANGLE)?, 57.0);
    Ok(())
}

#[test]
fn a_path_through_a_default_brush_changes_only_that_element() -> Result<()> {
    let mut stage = Stage::new(r#"<Canvas><TextBlock x:Name="a"/><TextBlock x:Name="b"/></Canvas>"#);
    let first = stage.object("a");
    stage.cx().set_by_name(first, "Foreground.Color", "Red")?;
    assert_eq!(["a", "b"].map(|name| stage.value(name, "Foreground.Color").to_string()), ["#FFFF0000", "#FF000000"]);
    Ok(())
}

#[test]
fn a_name_is_free_as_soon_as_its_object_is_replaced_or_leaves_resources() -> Result<()> {
    let mut stage = Stage::new(TURNING);
    let cx = stage.cx();
    let (target, turn, s) = (cx.find("box")?, cx.create(RotateTransform)?, cx.create_by_name("Storyboard")?);
    cx.set(turn, DependencyObject::NAME, "turn")?;
    cx.set(s, DependencyObject::NAME, "s")?;
    cx.set(target, Element::RENDER_TRANSFORM, turn)?;
    cx.remove_resource(target, "s")?;
    cx.add_resource(target, "s", s)?;
    stage.frame();
    assert_eq!((stage.object("turn"), stage.object("s")), (turn, s));
    Ok(())
}

#[test]
fn a_replacement_that_clashes_leaves_the_old_names_in_place() -> Result<()> {
    let mut stage = Stage::new(TURNING);
    let cx = stage.cx();
    let (target, old, twin) = (cx.find("box")?, cx.find_object("turn")?, cx.create(RotateTransform)?);
    cx.set(twin, DependencyObject::NAME, "box")?;
    assert!(cx.set(target, Element::RENDER_TRANSFORM, twin).is_err());
    assert_eq!(cx.find_object("turn")?, old);
    Ok(())
}

#[test]
fn a_collection_can_be_a_resource() {
    let mut stage = Stage::with_storyboards(
        r#"<GradientStopCollection x:Key="stops"><GradientStop/><GradientStop Color="Red"/></GradientStopCollection>
        <LinearGradientBrush x:Name="ramp" GradientStops="{StaticResource stops}"/>"#,
    );
    assert_eq!(stage.value("ramp", "GradientStops[1].Color").to_string(), "#FFFF0000");
}

#[test]
fn a_merged_entry_shows_again_when_the_one_that_hid_it_is_removed() -> Result<()> {
    let mut stage = Stage::new(
        r#"<Canvas><Canvas.Resources><ResourceDictionary>
            <ResourceDictionary.MergedDictionaries>
                <ResourceDictionary><Double x:Key="speed">1</Double></ResourceDictionary>
                <ResourceDictionary><Double x:Key="speed">2</Double></ResourceDictionary>
            </ResourceDictionary.MergedDictionaries>
            <Double x:Key="speed">3</Double>
        </ResourceDictionary></Canvas.Resources></Canvas>"#,
    );
    let cx = stage.cx();
    assert!(cx.remove_resource(cx.root(), "speed")?);
    assert_eq!(cx.resource(cx.root(), "speed")?, Some(2.0.into()));
    cx.add_resource(cx.root(), "speed", 4.0)?;
    assert_eq!(cx.resource(cx.root(), "speed")?, Some(4.0.into()));
    Ok(())
}

#[test]
fn the_logical_parent_of_content_is_its_control() -> Result<()> {
    let mut stage = Stage::new(r#"<Button Name="key"><TextBlock Name="label"/></Button>"#);
    let [key, label] = ["key", "label"].map(|name| stage.element(name));
    assert_eq!(stage.cx().logical_parent(label)?, Some(key));
    assert_ne!(stage.cx().parent(label)?, Some(key));
    Ok(())
}
