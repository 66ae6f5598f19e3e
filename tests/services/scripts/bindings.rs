//! Python's objects as data, and controls, skins and components from scripts.

use footlight::prelude::*;
use footlight_script::ScriptOptions;

use super::{Scripted, page};

#[test]
fn bindings_follow_a_plain_object_its_parts_and_its_properties() {
    let content = r#"<TextBlock x:Name="a" Text="{Binding HighScore, StringFormat=N0}"/>
        <TextBlock x:Name="b" Text="{Binding Ship.Name}" Canvas.Left="{Binding Ship.Place.X}"/>
        <TextBlock x:Name="c" Text="{Binding Double}" Opacity="{Binding Guns.Count}"/>"#;
    let code = "
class Hud:
    high_score = 1200
    def __init__(self):
        self.ship = {'name': 'Kite', 'place': Point(3, 4), 'hud': self}
        self.guns = ['laser']
    @property
    def double(self): return 2 * self.high_score
root.DataContext = hud = Hud()
";
    let mut game = Scripted::new(content, code);
    let shown = "a.Text, b.Text, Canvas.GetLeft(b), c.Text, c.Opacity";
    game.gives(&[(shown, "('1,200', 'Kite', 3.0, '2400', 1.0)"), ("b.DataContext is hud", "True")]);
    game.eval("hud.high_score += 1; hud.ship['name'] = 'Hawk'; hud.ship['place'].X = 9; hud.guns.clear()");
    game.run_to(0.1).gives(&[(shown, "('1,201', 'Hawk', 9.0, '2402', 0.0)")]);
}

#[test]
fn a_two_way_binding_writes_to_the_object_and_shows_what_it_made_of_that() {
    let content = r#"<Slider x:Name="slider" Value="{Binding Volume, Mode=TwoWay}" ValueChanged="moved"/>
        <CheckBox x:Name="check" IsChecked="{Binding Flags.Muted, Mode=TwoWay}"/>"#;
    let code = "
class Options:
    _volume, flags = 2, {'muted': False}
    @property
    def volume(self): return self._volume
    @volume.setter
    def volume(self, to): self._volume = min(to, 7)
root.DataContext = options = Options()
seen = []
def moved(sender, args): seen.append(args.NewValue)
";
    let mut game = Scripted::new(content, code);
    game.eval("slider.Focus()");
    game.send(Input::KeyDown(Key::End)).eval("check.Focus()");
    game.send(Input::KeyDown(Key::Space)).send(Input::KeyUp(Key::Space));
    game.gives(&[("options.volume, slider.Value, seen[-2:], options.flags", "(7, 7.0, [10.0, 7.0], {'muted': True})")]);
}

#[test]
fn each_item_of_a_list_keeps_its_visual_and_is_freed_with_it() {
    let content = r#"<ItemsControl x:Name="shown"><ItemsControl.ItemTemplate><DataTemplate>
        <TextBlock Text="{Binding Name}" Loaded="arrive"/></DataTemplate></ItemsControl.ItemTemplate></ItemsControl>"#;
    let code = "
made, ships = [], [{'name': 'a'}, {'name': 'b'}]
def arrive(sender, args): made.append(sender)
shown.ItemsSource = ships
";
    let mut game = Scripted::new(content, code);
    game.run_to(0.1).eval("ships.insert(0, {'name': 'c'}); del ships[1]; ships[1]['name'] = 'B'");
    game.run_to(0.2).gives(&[
        ("[it.Exists and it.Text for it in made]", "[False, 'B', 'c']"),
        ("made[2].DataContext is ships[0], shown.ItemsSource is ships", "(True, True)"),
    ]);
    let before = game.host.context().object_count();
    game.eval("made = []\ndef arrive(s, e): pass\ndef renew(s, e): ships[:] = [{'name': 'x'}, {'name': 'y'}]\nCompositionTarget.Rendering += renew");
    game.run_to(0.7).eval("CompositionTarget.Rendering -= renew");
    assert_eq!(game.run_to(0.8).host.context().object_count(), before);
}

#[test]
fn a_converter_is_a_python_function_and_its_exception_is_placed() {
    let content =
        r#"<TextBlock x:Name="a" Text="{Binding Lives, Converter={StaticResource hearts}, ConverterParameter=v}"/>"#;
    let markup = page(&format!(
        r#"<Canvas.Resources><local:Hearts xmlns:local="using:G" x:Key="hearts"/></Canvas.Resources>{content}"#
    ));
    let code =
        "AddConverter('Hearts', lambda lives, sign: sign * (6 // lives))\nroot.DataContext = state = {'lives': 2}";
    let mut game = Scripted::with_files(&[("main.xaml", &markup), ("page.py", code)], ScriptOptions::new()).unwrap();
    game.gives(&[("a.Text", "'vvv'"), ("state['lives'] = 0", "None")]);
    assert!(game.run_to(0.1).only_problem().message().contains("page.py:1:1: ZeroDivisionError"));
}

#[test]
fn a_script_sets_bindings_as_objects_or_as_text() {
    let code = "
a, b, c = TextBlock(), TextBlock(), TextBlock()
root.Children = [a, b, c]
root.DataContext = data = Data(Score=5)
a.SetBinding(TextBlock.TextProperty, Binding('Score', StringFormat='D3'))
b.SetBinding('Canvas.Left', '{Binding Score}')
c.SetBinding('Text', Binding('n', Source={'n': 1}))
data['score'] += 1
";
    let mut game = Scripted::new("", code);
    game.gives(&[("a.Text, Canvas.GetLeft(b), c.Text", "('006', 6.0, '1')")]);
    game.refuses(&[("a.SetBinding('Text', b)", "expected a Binding"), ("a.DataContext = print", "cannot hold")]);
}

#[test]
fn a_skin_shows_an_entity_until_its_visual_is_destroyed() {
    let skin = r#"<Visuals><Visual Type="Rock"><Ellipse x:Name="dot" Width="{Diameter}" Canvas.Left="{Curr.X}"/></Visual></Visuals>"#;
    let code = "class Rock: pass\nrock = Rock()\nrock.diameter, rock.curr = 8, Point(1, 2)\n\
                skin = Skin.Load('skin.xaml')\nvisual = skin.Spawn('Rock', root, rock)\ndot = visual.FindName('dot')";
    let files = [("main.xaml", &*page("")), ("page.py", code), ("skin.xaml", skin)];
    let mut game = Scripted::with_files(&files, ScriptOptions::new()).unwrap();
    game.eval("rock.curr += Vector(5, 0)");
    game.run_to(0.1).gives(&[("dot.Width, Canvas.GetLeft(dot), skin.HasVisual('Tree')", "(8.0, 6.0, False)")]);
    game.eval("visual.Destroy()");
    game.run_to(0.2).gives(&[("len(root.Children), skin.Spawn('Rock', root, rock).FindName('dot').Width", "(0, 8.0)")]);
}

#[test]
fn controls_are_reached_through_the_table() {
    let code = "
clicks = []
button, box = Button(Content=Ellipse(Width=30, Height=30)), ListBox(Visibility='Collapsed')
button.Click += lambda sender, args: clicks.append(sender)
root.Children = [button, box]
box.Items.Add('easy')
box.Items.Add('hard')
box.SelectedIndex = 1
waiting = ContentControl(Content=Line(X2=4), Template=XamlReader.Load('<ControlTemplate><Canvas x:Name=\"part\"/></ControlTemplate>'))
root.Children.Add(waiting)
CompositionTarget.Rendering += lambda sender, args: [Ellipse() for _ in range(50)]
";
    let mut game = Scripted::new("", code);
    game.run_to(0.2).send(Input::PointerMove(Point::new(15.0, 15.0)));
    game.send(Input::PointerDown(PointerButton::Left)).send(Input::PointerUp(PointerButton::Left));
    game.gives(&[
        ("clicks == [button], box.Items, box.SelectedItem", "(True, ['easy', 'hard'], 'hard')"),
        ("waiting.Content.X2, waiting.GetTemplateChild('part')", "(4.0, <Canvas part>)"),
        (
            "VisualStateManager.GoToState(button, 'Pressed'), VisualStateManager.GoToState(button, 'Flying')",
            "(True, False)",
        ),
    ]);
}

#[test]
fn a_component_has_its_own_script_and_cannot_hide_the_api() {
    let component =
        r#"<Canvas x:Class="Rocks.Game" Loaded="onLoaded"><x:Code Source="code.py"/><Line x:Name="gun"/></Canvas>"#;
    let files = [
        (
            "main.xaml",
            &*page(r#"<Canvas Loaded="onLoaded"/><local:Game xmlns:local="using:Rocks" x:Name="one" Speed="3"/>"#),
        ),
        ("page.py", "def onLoaded(sender, args): print('page')"),
        ("parts/Game.xaml", component),
        (
            "parts/code.py",
            "import word\ndef onLoaded(sender, args): print(word.WORD, sender.FindName('gun'), Game.Time)",
        ),
        ("parts/word.py", "WORD = 'part'"),
    ];
    let mut game = Scripted::with_files(&files, ScriptOptions::new()).unwrap();
    game.eval("one.Speed = int(one.Speed) + 1; two = type(one)(); root.Children.Add(two)");
    assert!(game.run_to(0.01).only_problem().message().contains("`Speed` has no definition"));
    assert_eq!(game.eval("one.Speed, isinstance(two, Canvas)"), "(4, True)");
    assert_eq!(*game.printed.borrow(), "page\npart <Line gun> 0.0\npart <Line gun> 0.01\n");
}

#[test]
fn properties_that_make_new_objects_of_their_class_are_followed_only_so_far() {
    let content = r#"<TextBlock x:Name="a" Text="{Binding Velocity.Flipped.Turned.X}"/>"#;
    let code = "
made = 0
class Vec:
    def __init__(self, x, y):
        global made
        self.x, self.y, made = x, y, made + 1
    flipped = property(lambda self: Vec(-self.x, -self.y))
    turned = property(lambda self: Vec(-self.y, self.x))
root.DataContext = {'velocity': Vec(1, 2)}
";
    Scripted::new(content, code).run_to(1.0).gives(&[("a.Text, made < 10 * 62", "('2', True)")]);
}

#[test]
fn bindings_read_dataclasses_named_tuples_and_enums() {
    let content = r#"<TextBlock x:Name="a" Text="{Binding Mood}" Canvas.Left="{Binding Cell.Column}"/>"#;
    let code = "
import collections, dataclasses, enum
Mood, Cell = enum.Enum('Mood', 'CALM CROSS'), collections.namedtuple('Cell', 'column row')
@dataclasses.dataclass(slots=True)
class Slime:
    mood: Mood
    cell: Cell
root.DataContext = slime = Slime(Mood.CALM, Cell(3, 4))
slime.mood = Mood.CROSS
";
    Scripted::new(content, code).run_to(0.1).gives(&[("a.Text, Canvas.GetLeft(a)", "('CROSS', 3.0)")]);
}
