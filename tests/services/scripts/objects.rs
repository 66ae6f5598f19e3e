//! Objects and their properties, under Silverlight's names.

use footlight::prelude::*;

use super::Scripted;

const BOX: &str = r#"<Rectangle x:Name="box" Width="20" Height="10" Fill="Red" Canvas.Left="5" Tag="first"/>"#;

#[test]
fn a_loaded_handler_builds_the_scene_as_silverlights_would() -> Result<()> {
    let code = r##"
def onLoaded(sender, args):
    ball = XamlReader.Load('<Ellipse xmlns="http://schemas.microsoft.com/client/2007" Name="ball" Width="8"/>')
    sender.Parent.Children.Add(ball)
    Canvas.SetLeft(ball, 40)
    ball.SetValue(Canvas.TopProperty, 7)
    ball.Fill = SolidColorBrush(Color.FromArgb(255, 1, 2, 3))
    ball.Visibility = Visibility.Collapsed
    sender.FindName("box").Opacity -= 0.25
"##;
    let mut game = Scripted::new(&format!(r#"{BOX}<Canvas Loaded="onLoaded"/>"#), code);
    game.assert_no_problems();
    let cx = game.host.context();
    let ball = cx.children(cx.root())?.last().unwrap();
    assert_eq!(cx.position(ball)?, Point::new(40.0, 7.0));
    assert_eq!(cx.get_by_name(ball, "Fill.Color")?, Color::rgb(1, 2, 3).into());
    assert_eq!(cx.get(ball, Element::VISIBILITY)?, Visibility::Collapsed);
    assert_eq!(cx.get(cx.find("box")?, Element::OPACITY)?, 0.75);
    Ok(())
}

#[test]
fn each_kind_of_value_reads_back_as_it_was_set() {
    let mut game = Scripted::new(BOX, "a, t, p = DoubleAnimation(), TextBlock(), Polygon()");
    for (target, value, read) in [
        ("box.Width", "3", "3.0"),
        ("box.Width", "'Auto'", "nan"),
        ("box.Margin", "Thickness(1, 2)", "Thickness(1.0, 2.0, 1.0, 2.0)"),
        ("box.Margin", "'4'", "Thickness(4.0, 4.0, 4.0, 4.0)"),
        ("box.RenderTransformOrigin", "(0.5, 1)", "Point(0.5, 1.0)"),
        ("box.Fill.Color", "Colors.Lime", "Color(255, 0, 255, 0)"),
        ("box.Fill", "None", "None"),
        ("box.Cursor", "Cursors.Hand", "'Hand'"),
        ("box.IsHitTestVisible", "False", "False"),
        ("box.StrokeDashArray", "[1, 2]", "[1.0, 2.0]"),
        ("box.Tag", "{'hits': 2}", "{'hits': 2}"),
        ("box.Tag", "7", "7"),
        ("t.Text", "12", "'12'"),
        ("p.Points", "[(0, 0), Point(1, 2)]", "[Point(0.0, 0.0), Point(1.0, 2.0)]"),
        ("a.Duration", "Duration(TimeSpan.FromMilliseconds(250))", "TimeSpan.FromSeconds(0.25)"),
        ("a.Duration", "2", "TimeSpan.FromSeconds(2.0)"),
        ("a.RepeatBehavior", "RepeatBehavior.Forever", "'Forever'"),
        ("a.To", "5", "5.0"),
    ] {
        game.eval(&format!("{target} = {value}"));
        game.gives(&[(target, read)]);
    }
}

#[test]
fn an_object_has_one_wrapper_of_its_own_class() {
    Scripted::new(BOX, "box.hits = 2\nclass Ship(Canvas):\n    def __init__(self, n):\n        super().__init__(Width=n)\n        self.Lives = 3\nroot.Children.Add(Ship(9))")
        .gives(&[
            ("root.Children[0] is box, root.FindName('box').hits, root.FindName('none'), box", "(True, 2, None, <Rectangle box>)"),
            ("[isinstance(box, it) for it in (Rectangle, Shape, UIElement, DependencyObject, Panel)]", "[True, True, True, True, False]"),
            ("root.Children[-1].Lives, root.Children[1].Width, isinstance(Storyboard(), Timeline)", "(3, 9.0, True)"),
        ]);
}

#[test]
fn a_mistake_raises_and_says_what_was_meant() {
    Scripted::new(BOX, "").refuses(&[
        ("box.Opactiy = 1", "did you mean `Opacity`"),
        ("box.Opactiy", "did you mean `Opacity`"),
        ("box.Left = 1", "Canvas.Left"),
        ("Ellipse(Widht=3)", "did you mean `Width`"),
        ("box.Fill = 'Rde'", "is not a colour"),
        ("box.Width = box", "cannot set `Width`"),
        ("box.ActualWidth = 1", "read-only"),
        ("box.Loaded = print", "+="),
        ("box.Loaded += 5", "a handler is a function"),
        ("root.Children.Add(box)", "already has a parent"),
        ("Canvas.SetLeft(None, 1)", "expected an object"),
        ("XamlReader.Load('<Canvas')", "<markup string>:1:"),
        ("Shape()", "no type `Shape` to create"),
        ("Keyboard.IsKeyDown('Spcae')", "did you mean `Space`"),
        ("box.Destroy(); box.Width", "ReferenceError"),
    ]);
}

#[test]
fn children_lists_and_resources_are_live() {
    let mut game =
        Scripted::new(BOX, "a, b, group, frame = Ellipse(Name='a'), Line(Name='b'), TransformGroup(), Border()");
    game.gives(&[
        ("root.Children.Add(a); root.Children.Insert(0, b)", "None"),
        ("root.Children, root.Children.Count, root.Children.IndexOf(a)", "([<Line b>, <Rectangle box>, <Ellipse a>], 3, 2)"),
        ("root.Children.Remove(a), root.Children.Remove(a), a.Parent, a in root.Children", "(True, False, None, False)"),
        ("frame.Child = a", "None"),
        ("a.Parent is frame, frame.Child", "(True, <Ellipse a>)"),
        ("group.Children.Add(ScaleTransform(ScaleX=2)); group.Children.Add(TranslateTransform(X=1)); box.RenderTransform = group", "None"),
        ("box.TransformToVisual(root).Transform(Point(10, 0)), group.Transform(Point(1, 1))", "(Point(26.0, 0.0), Point(3.0, 1.0))"),
        ("root.Resources.Add('gold', SolidColorBrush('Gold'))", "None"),
        ("box.Resources['gold'].Color == Colors.Gold, 'lead' in root.Resources", "(True, False)"),
        ("VisualTreeHelper.FindElementsInHostCoordinates(Point(30, 5), root)[0]", "<Rectangle box>"),
        ("root.Children.Clear(), len(root.Children), box.Width", "(None, 0, 20.0)"),
    ]);
}

#[test]
fn each_copy_of_a_template_has_its_own_names_and_reaches_the_scripts_handlers() {
    let code = r#"
loaded = []
def arrive(sender, args): loaded.append(sender.FindName("dot"))
spark = Template('<Canvas Loaded="arrive"><Ellipse x:Name="dot"/></Canvas>')
first, second = spark.Spawn(root), spark.Spawn(root)
"#;
    Scripted::new("", code).gives(&[("loaded == [first.Children[0], second.Children[0]]", "True")]);
}
