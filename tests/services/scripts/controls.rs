//! Rich text, trees, gestures, validation and dialogs, from Python.

use footlight::prelude::*;

use super::Scripted;

fn drag(game: &mut Scripted, from: (f64, f64), to: (f64, f64)) {
    game.send(Input::PointerMove(Point::new(from.0, from.1))).send(Input::PointerDown(PointerButton::Left));
    game.send(Input::PointerMove(Point::new(to.0, to.1))).send(Input::PointerUp(PointerButton::Left));
}

#[test]
fn a_script_builds_rich_text_and_hears_its_links() {
    let code = r#"
clicks = []
link = Hyperlink(NavigateUri="help")
link.Inlines.Add(Run(Text="Help"))
link.Click += lambda sender, args: clicks.append(sender.NavigateUri)
paragraph = Paragraph()
paragraph.Inlines.Add(link)
box.Blocks.Add(paragraph)
"#;
    let mut game = Scripted::new(r#"<RichTextBox x:Name="box"/><Glyphs x:Name="run" Fill="Red"/>"#, code);
    drag(&mut game, (10.0, 10.0), (10.0, 10.0));
    game.gives(&[("clicks", "['help']"), ("len(box.Blocks)", "1"), ("run.Fill.Color == Colors.Red", "True")]);
}

#[test]
fn a_tree_shows_a_scripts_objects_and_gives_them_back() {
    let markup = r#"<TreeView x:Name="tree" SelectedItemChanged="chosen"><TreeView.ItemTemplate>
        <HierarchicalDataTemplate ItemsSource="{Binding below}"><TextBlock Text="{Binding name}"/></HierarchicalDataTemplate>
    </TreeView.ItemTemplate></TreeView>"#;
    let code = r#"
leaf = {"name": "leaf", "below": []}
tree.ItemsSource = [{"name": "top", "below": [leaf]}]
seen = []
def chosen(sender, args):
    seen.append(args.NewValue)
"#;
    let mut game = Scripted::new(markup, code);
    for key in [Key::Tab, Key::Down, Key::Right, Key::Right] {
        game.send(Input::KeyDown(key)).send(Input::KeyUp(key));
    }
    game.gives(&[("len(seen), seen[1] is leaf, tree.SelectedItem is leaf", "(2, True, True)")]);
}

#[test]
fn manipulation_events_have_windows_phones_details() {
    let code = r#"
seen = []
def moved(sender, e):
    seen.append((e.DeltaManipulation.Translation.X, e.DeltaManipulation.Scale.X, e.ManipulationOrigin.X))
    e.Complete()
card.ManipulationDelta += moved
card.ManipulationCompleted += lambda sender, e: seen.append(e.TotalManipulation.Translation.X)
"#;
    let mut game = Scripted::new(r#"<Rectangle x:Name="card" Width="50" Height="50" Fill="Red"/>"#, code);
    drag(&mut game, (10.0, 10.0), (40.0, 10.0));
    game.gives(&[("seen", "[(30.0, 0.0, 40.0), 30.0]")]);
}

#[test]
fn a_drag_carries_a_scripts_own_object() {
    let markup = r#"<Rectangle x:Name="item" Width="50" Height="50" Fill="Red"/>
        <Rectangle x:Name="slot" Canvas.Left="100" Width="50" Height="50" Fill="Red" AllowDrop="True"/>"#;
    let code = r#"
class Sword: pass
sword, seen = Sword(), []
item.MouseLeftButtonDown += lambda sender, e: DragDrop.DoDragDrop(sender, sword)
slot.Drop += lambda sender, e: seen.append((e.Data is sword, e.DragSource is item, e.GetPosition(slot).X))
"#;
    let mut game = Scripted::new(markup, code);
    drag(&mut game, (10.0, 10.0), (120.0, 10.0));
    game.gives(&[("seen", "[(True, True, 20.0)]")]);
}

#[test]
fn rules_setters_and_indexers_make_validation_errors() {
    let markup = r#"<TextBox x:Name="box" BindingValidationError="found"><TextBox.Text>
        <Binding Path="name" ValidatesOnExceptions="True" ValidatesOnDataErrors="True" NotifyOnValidationError="True">
            <Binding.ValidationRules><local:LengthRule Max="4"/></Binding.ValidationRules>
        </Binding>
    </TextBox.Text></TextBox>"#;
    let code = r#"
class Player:
    _name = "Al"
    @property
    def name(self):
        return self._name
    @name.setter
    def name(self, value):
        if "!" in value:
            raise ValueError("Letters only")
        self._name = value
    def __getitem__(self, field):
        return "Taken" if self._name == "Bob" else None

AddValidationRule("LengthRule", lambda value, rule: "Too long" if len(value) > rule["Max"] else None)
player, seen = Player(), []
box.DataContext = player
def found(sender, e):
    seen.append(e.Action[0] + " " + e.Error.ErrorContent)
"#;
    let mut game = Scripted::new(markup, code);
    for (typed, kept) in [("Alfred", "Al"), ("A!", "Al"), ("Bob", "Bob"), ("Cy", "Cy")] {
        game.eval(&format!("box.Text = '{typed}'"));
        game.send(Input::PointerLeave).send(Input::PointerLeave);
        game.gives(&[("box.Text, player.name", &format!("('{typed}', '{kept}')"))]);
    }
    game.gives(&[("seen", "['A Too long', 'R Too long', 'A Letters only', 'R Letters only', 'A Taken', 'R Taken']")]);
}

#[test]
fn a_handler_cancels_the_closing_of_a_window() {
    let code = r#"
window = ChildWindow(Title="Quit?")
def closing(sender, e):
    e.Cancel = not sender.DialogResult
window.Closing += closing
window.Show()
"#;
    let mut game = Scripted::new("", code);
    for (result, visibility) in [("False", "'Visible'"), ("True", "'Collapsed'")] {
        game.eval(&format!("window.DialogResult = {result}"));
        game.send(Input::PointerLeave).gives(&[("window.Visibility", visibility)]);
    }
}

#[test]
fn names_in_markup_hide_the_newer_built_in_ones() {
    let main = r#"<Canvas x:Class="Rain"><x:Code Source="rain.py"/><Ellipse x:Name="Drop" Width="3"/><Ellipse x:Name="Section" Width="4"/></Canvas>"#;
    let code = "class Rain(Canvas):\n    def __init__(self):\n        print(self.Drop.Width, Section.Width)\n";
    let game = Scripted::with_files(&[("main.xaml", main), ("rain.py", code)], Default::default()).unwrap();
    assert_eq!(game.printed.borrow().trim(), "3.0 4.0");
}
