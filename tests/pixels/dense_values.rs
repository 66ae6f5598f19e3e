//! A scene whose values are changed in place looks as one that was written with those values.

use footlight::Value;

use crate::picture::assert_alike;
use crate::stage::Stage;

/// `markup` has `{0}`, `{1}` and so on for its values. Each change has a name, a path, an old value and a new one.
#[track_caller]
fn assert_follows(name: &str, markup: &str, changes: &[(&str, &str, &str, &str)]) {
    let written = |is_new: bool| {
        let values = changes.iter().map(|&(_, _, old, new)| if is_new { new } else { old });
        values.enumerate().fold(markup.to_owned(), |markup, (at, value)| markup.replace(&format!("{{{at}}}"), value))
    };
    let mut stage = Stage::canvas(400, 300, &written(false));
    let before = stage.picture();
    for &(name, path, _, new) in changes {
        let element = stage.find(name).into();
        // Following the path may make an object of a colour, which is no change in place.
        stage.scene.get_path(element, path).unwrap();
        stage.draw();
        stage.scene.set_path(element, path, Value::from(new)).unwrap();
    }
    let expected = Stage::canvas(400, 300, &written(true)).picture();
    assert!(expected != before, "the changes do not show");
    assert_alike(name, &expected, &stage.picture(), 2);
}

#[test]
fn a_group_as_blend_writes_it_follows_each_of_its_values() {
    let part =
        |at: usize, property: &str| format!("(UIElement.RenderTransform).(TransformGroup.Children)[{at}].{property}");
    assert_follows(
        "dense_group",
        r#"<Rectangle Name="it" Canvas.Left="40" Canvas.Top="40" Width="40" Height="20" Fill="Navy" RenderTransformOrigin="0.3,1">
             <Rectangle.RenderTransform><TransformGroup>
               <ScaleTransform ScaleX="{0}"/><SkewTransform AngleX="{1}" AngleY="5"/>
               <RotateTransform Angle="{2}"/><TranslateTransform Y="{3}"/>
             </TransformGroup></Rectangle.RenderTransform>
           </Rectangle>"#,
        &[
            ("it", &part(0, "ScaleX"), "1", "-1.5"),
            ("it", &part(1, "AngleX"), "0", "20"),
            ("it", &part(2, "Angle"), "0", "130"),
            ("it", &part(3, "Y"), "0", "17"),
        ],
    );
}

#[test]
fn a_group_that_does_not_fold_follows_its_values_too() {
    assert_follows(
        "unfolded_group",
        r#"<Rectangle Name="it" Canvas.Left="40" Width="40" Height="20" Fill="Navy">
             <Rectangle.RenderTransform><TransformGroup>
               <TranslateTransform X="{0}"/><RotateTransform Angle="30" CenterX="9"/><ScaleTransform ScaleY="2"/>
             </TransformGroup></Rectangle.RenderTransform>
           </Rectangle>"#,
        &[("it", "(UIElement.RenderTransform).(TransformGroup.Children)[0].X", "0", "25")],
    );
}

#[test]
fn a_canvas_that_is_a_sprite_turns_fades_and_moves_while_its_child_does() {
    assert_follows(
        "dense_canvas",
        r#"<Canvas><Ellipse Name="child" Canvas.Left="{3}" Width="20" Height="20" Fill="Teal"/></Canvas>
           <Canvas Name="it" Canvas.Left="{0}" Canvas.Top="50" Opacity="{1}">
             <Canvas.RenderTransform><CompositeTransform Rotation="{2}" CenterX="10" ScaleY="1.5"/></Canvas.RenderTransform>
             <Ellipse Width="20" Height="20" Fill="Red"/>
             <Rectangle Name="part" Canvas.Left="{4}" Width="20" Height="20" Fill="Blue"/>
           </Canvas>"#,
        &[
            ("it", "(Canvas.Left)", "30", "90"),
            ("it", "Opacity", "1", "0.5"),
            ("it", "RenderTransform.Rotation", "0", "40"),
            ("child", "(Canvas.Left)", "0", "20"),
            ("part", "(Canvas.Left)", "40", "8"),
        ],
    );
}

#[test]
fn shapes_follow_their_colours_and_sizes() {
    assert_follows(
        "dense_shapes",
        r#"<Ellipse Name="plain" Width="{0}" Height="20" Fill="{1}"/>
           <Rectangle Name="round" Canvas.Top="30" Width="{2}" Height="20" RadiusX="10" RadiusY="10" Fill="Teal"/>
           <Rectangle Name="centred" Canvas.Top="60" Width="{3}" Height="20" Fill="Teal"
                      RenderTransformOrigin="1,1" RenderTransform="0.5,0,0,1,0,0"/>
           <Ellipse Name="flat" Canvas.Top="90" Width="{4}" Height="20" Fill="Teal"/>"#,
        &[
            ("plain", "Width", "20", "50"),
            ("plain", "Fill.Color", "Red", "#800000FF"),
            ("round", "Width", "20", "60"),
            ("centred", "Width", "20", "60"),
            ("flat", "Width", "0", "30"),
        ],
    );
}

#[test]
fn a_gradient_that_boxes_share_is_the_one_that_a_path_gets() {
    let brush = r#"<LinearGradientBrush StartPoint="0.1,0" EndPoint="0.7,1">
                     <GradientStop Color="Red"/><GradientStop Offset="1" Color="Blue"/>
                   </LinearGradientBrush>"#;
    let picture = |shape: &str, size: &str| {
        let at = |left| {
            format!(
                r#"<{shape} Canvas.Left="{left}" {size} RenderTransform="0,2,1,0,0,0"><{shape}.Fill>{brush}</{shape}.Fill></{shape}>"#
            )
        };
        Stage::canvas(120, 100, &(at(5) + &at(60))).picture()
    };
    let expected = picture("Path", r#"Data="M0,0 H40 V30 H0z""#);
    assert_alike("shared_gradient", &expected, &picture("Rectangle", r#"Width="40" Height="30""#), 2);
}
