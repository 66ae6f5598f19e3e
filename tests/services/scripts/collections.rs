//! Lists of the scene's, and lists of handlers.

use footlight::prelude::*;
use footlight::reflection::Signature;
use footlight_script::ScriptOptions;

use super::Scripted;

#[test]
fn a_long_list_reads_back_each_edit_and_reaches_the_scene() -> Result<()> {
    let code = "
for i in range(100):
    line.Points.Add(Point(i, line.Points.Count))
line.Points.RemoveAt(0)
line.Points[-1] = (7, 7)
line.Points.Insert(1, (8, 8))
seen = line.Points[0], line.Points[1], line.Points[-1], len(line.Points), line.Points.IndexOf(Point(2, 2))
";
    let mut game = Scripted::new(r#"<Polyline x:Name="line"/>"#, code);
    game.gives(&[("seen", "(Point(1.0, 1.0), Point(8.0, 8.0), Point(7.0, 7.0), 100, 2)")]);
    let cx = game.host.context();
    let line = cx.find("line")?;
    assert_eq!(cx.get_by_name(line, "Points")?.to::<Vec<Point>>().map(|points| points.len()), Some(100));
    Ok(())
}

#[test]
fn what_depends_on_a_long_list_sees_it_within_the_same_call() {
    let code = "
for i in range(100):
    box.Items.Add(f'row {i}')
box.SelectedIndex = 99
group = TransformGroup()
for _ in range(100):
    group.Children.Add(TranslateTransform(X=1))
seen = group.Transform(Point(0, 0))
";
    let mut game = Scripted::new(r#"<ListBox x:Name="box"/>"#, code);
    game.gives(&[("box.SelectedItem, seen", "('row 99', Point(100.0, 0.0))")]);
    game.refuses(&[("group.Children.Add(Line())", "a Line is not a Transform"), ("box.Items[100]", "IndexError")]);
}

#[test]
fn taking_a_handler_away_takes_the_last_that_is_equal_and_keeps_the_order() {
    let code = "
log, event = [], Event()
class Ear:
    def __init__(self, name): self.name = name
    def hear(self, sender, args): log.append(self.name)
a, b = Ear('a'), Ear('b')
for handler in a.hear, b.hear, a.hear, log.insert:
    event += handler
event -= a.hear
event -= log.insert
event -= print
event()
";
    Scripted::new("", code).gives(&[("log", "['a', 'b']")]);
}

#[test]
fn a_script_calls_the_method_of_an_extension_and_the_stub_has_it() -> Result<()> {
    let register = |types: &mut Types| {
        let lamp = types.element("Lamp", "Ellipse", "A light.")?;
        let shine = Signature::new("Shine", "Lights it.").parameter::<Color>("color").optional("times", 1);
        types.method(lamp, shine.returns::<i32>(), |cx, lamp, arguments| {
            cx.set_by_name(lamp, "Fill", arguments.get::<Color>("color")?)?;
            Ok(arguments.get::<i32>("times")?.into())
        })
    };
    let app = App::from_markup(r#"<Canvas><Lamp x:Name="lamp"/></Canvas>"#).extension(register);
    let mut game = Scripted::of(app, ScriptOptions::new())?;
    game.gives(&[(
        "lamp.Shine('Red'), lamp.Shine(times=3, color=Colors.Blue), str(lamp.Fill.Color)",
        "(1, 3, '#FF0000FF')",
    )]);
    game.refuses(&[("lamp.Shine()", "needs `color`"), ("lamp.Shine('Rde')", "cannot take `Rde`")]);
    let stub = footlight_script::stub(game.host.context());
    assert!(stub.contains("    def Shine(self, color: Color | str, times: int = ...) -> int:\n"));
    Ok(())
}
