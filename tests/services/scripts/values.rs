//! Points, rectangles and their kin.

use footlight::Rect;

use super::Scripted;

#[test]
fn points_and_vectors_add_up_and_whole_numbers_stay_whole() {
    let mut game = Scripted::new("", "p, v = Point(1, 2), Vector(x=3, y=4)");
    game.gives(&[
        (
            "p + v, p - v, p - p, -v, 2 * v, v * 0.5",
            "(Point(4, 6), Point(-2, -2), Vector(0, 0), Vector(-3, -4), Vector(6, 8), Vector(1.5, 2.0))",
        ),
        ("v / 2, v.Length, v.Dot(v), Vector().Normalized()", "(Vector(1.5, 2.0), 5.0, 25.0, Vector(0.0, 0.0))"),
        ("p.Distance((4, 6)), p.Lerp(p + v, share=0.5), 'abc'[p.Y], [*p]", "(5.0, Point(2.5, 4.0), 'c', [1, 2])"),
        (
            "round(Vector.FromAngle(30, 2).Rotated(60).Angle), {p: 1}[Point(1.0, 2.0)], p == v, p != (1, 2)",
            "(90, 1, False, True)",
        ),
        ("p.Distance(type('Own', (), {'X': 4, 'Y': 6})())", "5.0"),
        ("p.X += 0.5", "None"),
        ("p", "Point(1.5, 2)"),
    ]);
    game.refuses(&[
        ("v / 0", "ZeroDivisionError"),
        ("p.Distance(root)", "expected a point, not Canvas"),
        ("p * 2", "unsupported operand"),
        ("Point(1, 2, 3)", "too many"),
        ("Point(z=1)", "'z'"),
        ("p.X = 'a'", "Error"),
    ]);
}

#[test]
fn a_rect_is_made_from_numbers_corners_or_a_size() {
    Scripted::new("", "").gives(&[
        ("Rect(Point(10, 12), Point(2, 4))", "Rect(2.0, 4.0, 8.0, 8.0)"),
        ("Rect(Point(1, 2), Size(3, 4)) == Rect(Point(1, 2), Vector(3, 4)) == Rect(1, 2, 3, 4)", "True"),
        ("Rect(Size(3, 4)).Center, Rect(1, 2, 3, 4).Inflated(1).Right", "(Point(1.5, 2.0), 5)"),
    ]);
}

#[test]
fn a_rect_contains_the_same_points_in_python_as_in_rust() {
    let mut game = Scripted::new("", "");
    for x in [-1.0, 0.0, 5.0, 10.0, 11.0] {
        let in_rust = Rect::new(0.0, 0.0, 10.0, 10.0).contains(footlight::Point::new(x, 5.0));
        assert_eq!(game.eval(&format!("Rect(0, 0, 10, 10).Contains(Point({x}, 5))")) == "True", in_rust, "{x}");
    }
}

#[test]
fn a_value_can_be_extended_matched_and_copied() {
    let code = "
import copy
class Named(Point):
    def __init__(self, name):
        super().__init__(3, 4)
        self.name = name
match Named('a'):
    case Point(x, y): parts = x, y
twin = copy.copy(Named('b'))
root.RenderTransformOrigin = twin
";
    Scripted::new("", code).gives(&[(
        "parts, twin, twin.name, root.RenderTransformOrigin",
        "((3, 4), Named(3, 4), 'b', Point(3.0, 4.0))",
    )]);
}

#[test]
fn a_time_span_has_its_parts_and_an_order() {
    Scripted::new("", "t = TimeSpan(1, 2, 3, 4, 300)").gives(&[
        ("t.Days, t.Hours, t.Minutes, t.Seconds, t.Milliseconds", "(1, 2, 3, 4, 300)"),
        (
            "t > TimeSpan.FromHours(26) >= TimeSpan.Zero, float(TimeSpan(0, 1, 2) - TimeSpan.FromSeconds(2))",
            "(True, 60.0)",
        ),
    ]);
}

#[test]
fn a_rect_is_intersected_and_united_in_place() {
    Scripted::new("", "r = Rect(0, 0, 10, 10)").gives(&[
        ("r.Intersect(Rect(4, 10, 10, 10)), r, r.IsEmpty", "(None, Rect(4, 10, 6, 0), False)"),
        ("r.Union(Point(0, 12)), r", "(None, Rect(0.0, 10.0, 10.0, 2.0))"),
        ("r.Intersect(Rect(20, 20, 1, 1)), r.IsEmpty, r == Rect.Empty", "(None, True, True)"),
        ("r.Union(Rect(1, 2, 3, 4)), r == Rect(1, 2, 3, 4)", "(None, True)"),
    ]);
}

#[test]
fn a_script_has_silverlights_members_of_layout_text_and_transforms() {
    let markup =
        r#"<TextBox Name="field" Text="player one"/><Button Name="key"><TextBlock Name="label" Text="Go"/></Button>"#;
    Scripted::new(markup, "box = Border(Width=50, Height=25)").gives(&[
        ("box.Measure(Size(40, 40)), box.DesiredSize", "(None, Size(40.0, 25.0))"),
        ("field.Select(0, 3), field.SelectedText, field.SelectAll(), field.SelectionLength", "(None, 'pla', None, 10)"),
        (
            "ScaleTransform(ScaleX=2).Inverse.Transform(Point(4, 1)), ScaleTransform(ScaleX=0).Inverse",
            "(Point(2.0, 1.0), None)",
        ),
        ("label.Parent is key, label.Inlines.Add(Run(Text='!')), label.Text", "(True, None, 'Go!')"),
    ]);
}

#[test]
fn a_two_way_binding_changes_an_item_of_a_list_in_place() {
    let markup = r#"<Border Name="a" Width="{Binding sizes[1], Mode=TwoWay}"/><Border Name="b" Width="{Binding [0], Mode=TwoWay}"/>"#;
    let script = "sizes, own = [1.0, 2.0], [3.0]\na.DataContext = {'sizes': sizes}\nb.DataContext = own";
    let mut game = Scripted::new(markup, script);
    game.gives(&[("a.Width = b.Width = 6", "None")]);
    game.host.step(0.1).unwrap();
    game.gives(&[("sizes, own", "([1.0, 6.0], [6.0])")]);
}
