//! Classes that markup names with `x:Class`.

use footlight::prelude::*;
use footlight_script::ScriptOptions;

use super::{Scripted, page};

const TANK: &str = r#"<UserControl x:Class="Demo.Tank" x:Name="me" Loaded="arrive">
  <x:Code Source="tank.py"/>
  <Canvas>
    <Canvas.Resources><Storyboard x:Name="recoil" Duration="0:0:0.1" Completed="reloaded"/></Canvas.Resources>
    <Rectangle x:Name="hull" Width="30" Height="20" Fill="Green" MouseLeftButtonDown="hit"/>
    <TextBlock x:Name="dial" Text="{Binding Speed, ElementName=me}" IsHitTestVisible="False"/>
  </Canvas>
</UserControl>"#;

const CLASS: &str = "
import enum
Mood = enum.Enum('Mood', 'CALM CROSS')
class Tank(UserControl):
    def speed_changed(self, old, new): self.log.append((old, new))
    Speed = DependencyProperty.Register(float, 1, speed_changed)
    Paint = DependencyProperty.Register(Color, 'Red')
    Temper = DependencyProperty.Register(Mood)
    def __init__(self, shells=3, **properties):
        self.shells, self.log, self.width_at_start = shells, [], self.hull.Width
        super().__init__(**properties)
    def fire(self):
        self.shells -= 1
        self.recoil.Begin()
        return self.shells
    def arrive(self, sender, args): self.log.append('arrived')
    def reloaded(self, sender, args): self.log.append('reloaded')
    def hit(self, sender, args): self.log.append(sender is self.hull)
";

fn start(content: &str, code: &str) -> Scripted {
    let files =
        [("main.xaml", &*page(content)), ("page.py", code), ("parts/Tank.xaml", TANK), ("parts/tank.py", CLASS)];
    Scripted::with_files(&files, ScriptOptions::new()).unwrap()
}

#[test]
fn each_instance_is_an_object_of_the_class_with_its_own_names_and_state() {
    let code =
        "first = placed.fire()\nmade = Tank(9)\nloaded = XamlReader.Load('<Canvas><local:Tank/></Canvas>').Children[0]";
    start(r#"<local:Tank x:Name="placed"/>"#, code).gives(&[
        ("first, placed.fire(), made.fire(), loaded.fire()", "(2, 1, 8, 2)"),
        (
            "type(placed) is type(made) is Tank, isinstance(made, UserControl), made.hull is placed.hull",
            "(True, True, False)",
        ),
        ("made.width_at_start, placed.width_at_start, made.Parent", "(30.0, 30.0, None)"),
    ]);
}

#[test]
fn the_handlers_of_its_markup_are_its_methods_and_those_of_its_tag_are_not() {
    let content = r#"<local:Tank x:Name="a" MouseLeftButtonDown="hit"/><local:Tank x:Name="b" Canvas.Left="50"/>"#;
    let mut game = start(content, "log = []\ndef hit(sender, args): log.append(sender)\nb.fire()");
    game.run_to(0.2).send(Input::PointerMove(Point::new(5.0, 5.0))).send(Input::PointerDown(PointerButton::Left));
    game.gives(&[("a.log, b.log, log", "(['arrived', True], ['arrived', 'reloaded'], [<Tank a>])")]);
}

#[test]
fn a_class_that_is_only_imported_is_built_from_its_markup_and_its_script_runs_once() {
    let code =
        "from parts.tank import Tank\nclass Boss(Tank): pass\ntank, boss = Tank(), Boss(7)\nroot.Children = tank, boss";
    let mut game = start("", code);
    game.run_to(0.1).gives(&[
        ("tank.log, boss.log, boss.shells, boss.hull.Width", "(['arrived'], ['arrived'], 7, 30.0)"),
        ("type(Template.Load('parts/Tank.xaml').Create()) is Tank", "True"),
    ]);
}

#[test]
fn an_instance_in_an_items_template_gets_its_class_without_a_script_asking() {
    let content = r#"<ItemsControl x:Name="list"><ItemsControl.ItemTemplate><DataTemplate>
        <local:Tank Speed="{Binding}"/></DataTemplate></ItemsControl.ItemTemplate></ItemsControl>"#;
    let code = "seen = []\nTank.arrive = lambda self, sender, args: seen.append(self)\nGame.After(0.1, lambda: setattr(shown, 'ItemsSource', [4, 5]))";
    let mut game = start(&content.replace("\"list\"", "\"shown\""), code);
    game.run_to(0.2).gives(&[("[(it.Speed, it.log) for it in seen]", "[(4.0, [(1.0, 4.0)]), (5.0, [(1.0, 5.0)])]")]);
}

#[test]
fn markup_code_bindings_and_storyboards_set_a_declared_property_and_its_callback_hears() {
    let content = r#"<local:Tank x:Name="plain"/><local:Tank x:Name="set_up" Speed="3" Paint="Blue" Temper="CROSS"/>
        <local:Tank x:Name="bound" Speed="{Binding Pace}"/>
        <Canvas><Canvas.Triggers><EventTrigger RoutedEvent="Loaded"><BeginStoryboard><Storyboard>
          <DoubleAnimation Storyboard.TargetName="moved" Storyboard.TargetProperty="(local:Tank.Speed)" To="11" Duration="0:0:1"/>
        </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers></Canvas><local:Tank x:Name="moved"/>"#;
    let mut game = start(content, "root.DataContext = data = {'pace': 2}");
    game.gives(&[
        (
            "plain.Speed, str(plain.Paint), plain.Temper.name, plain.dial.Text, plain.log",
            "(1.0, '#FFFF0000', 'CALM', '1', ['arrived'])",
        ),
        (
            "set_up.Speed, str(set_up.Paint), set_up.Temper.name, set_up.log[-1]",
            "(3.0, '#FF0000FF', 'CROSS', (1.0, 3.0))",
        ),
        ("plain.Speed = '4'; data['pace'] = 6", "None"),
        (
            "plain.log[-1], plain.dial.Text, plain.GetValue(Tank.SpeedProperty), Tank(Speed=2).log",
            "((1.0, 4.0), '4', 4.0, [(1.0, 2.0)])",
        ),
    ]);
    game.run_to(0.5)
        .gives(&[("bound.log[-2:], moved.Speed, moved.log[-1][1]", "([(1.0, 2.0), (2.0, 6.0)], 6.0, 6.0)")]);
    game.refuses(&[("plain.Speed = 'fast'", "cannot set `Speed`"), ("plain.Temper = 'GLUM'", "GLUM")]);
}

#[test]
fn a_value_in_markup_that_does_not_fit_a_declared_property_is_a_warning_at_its_tag() {
    let mut game = start("\n<local:Tank x:Name=\"tank\" Speed=\"fast\"/>", "");
    let found = game.only_problem();
    assert!(found.file().ends_with("main.xaml") && found.line() == 2 && found.message().contains("`Speed`"), "{found}");
    assert_eq!(game.eval("tank.Speed"), "1.0");
}

#[test]
fn a_class_with_no_markup_can_declare_properties_too() {
    let code = "class Ship(Canvas):\n    Fuel = DependencyProperty.Register(int, 5)\nship = Ship()\nroot.Children.Add(ship)\n\
                burn = DoubleAnimation(To=0, Duration=1)\nStoryboard.SetTarget(burn, ship)\n\
                Storyboard.SetTargetProperty(burn, Ship.FuelProperty)\nStoryboard(Children=[burn]).Begin()";
    Scripted::new("", code).run_to(0.6).gives(&[("ship.Fuel, Ship().Fuel", "(2, 5)")]);
}

fn with_root(markup: &str, code: &str) -> Scripted {
    Scripted::with_files(&[("main.xaml", markup), ("page.py", code)], ScriptOptions::new()).unwrap()
}

const ROOT: &str =
    r#"<Canvas x:Class="Demo.Page" Loaded="onLoaded"><x:Code Source="page.py"/><Line x:Name="gun"/></Canvas>"#;

#[test]
fn the_root_is_an_instance_of_its_class_and_an_async_method_can_handle_its_events() {
    let code = "
from footlight import PageMarkup
class Page(PageMarkup):
    def __init__(self):
        self.InitializeComponent()
        self.log = [self.gun, LATER]
    async def onLoaded(self, sender, args):
        await Wait(0.1)
        self.log.append(sender is self)
LATER = 'defined'
";
    with_root(ROOT, code).run_to(0.2).gives(&[("Game.Root.log", "[<Line gun>, 'defined', True]")]);
}

#[test]
fn mistakes_in_a_class_are_told_at_their_places() {
    for (code, line, words) in [
        ("\nclass Page(Grid): pass", 2, "`Page` must extend Canvas"),
        ("class Page(Canvas):\n    def __init__(self, size): pass\n    def onLoaded(self, s, e): pass", 2, "'size'"),
        ("class Page(Canvas):\n    def onLoad(self, s, e): pass", 1, "no code handles `onLoaded`"),
    ] {
        let found = with_root(ROOT, code).only_problem();
        assert!(found.line() == line && found.message().contains(words), "{found}");
    }
}

#[test]
fn instances_that_are_let_go_of_are_freed() {
    let code = "from parts.tank import Tank\ndef renew(s, e): root.Children = [Tank(), Tank()]\nCompositionTarget.Rendering += renew";
    let mut game = start("", code);
    game.run_to(4.0).assert_no_problems();
    assert!(game.host.context().object_count() < 600);
}
