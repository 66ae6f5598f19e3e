//! Pages and languages from Python.

use footlight::prelude::*;
use footlight_script::ScriptOptions;

use super::Scripted;

const MAIN: &str = r#"<Grid><x:Code Source="main.py"/><Frame x:Name="screens" Source="Level.xaml?n=1"/></Grid>"#;

fn game(level: &str, code: &str) -> Scripted {
    let files = [
        ("main.xaml", MAIN),
        ("main.py", "log = []\nscored = Event()"),
        (
            "Level.xaml",
            &format!(
                r#"<Page x:Class="Level" {level}><x:Code Source="level.py"/>
            <Page.Resources><DispatcherTimer x:Name="clock" Interval="0:0:1" IsEnabled="True"/></Page.Resources></Page>"#
            ),
        ),
        ("level.py", &format!("from main import log, scored\n{code}")),
        ("End.xaml", "<Page/>"),
        ("Pause.xaml", r#"<Page x:Class="Pause" IsOverlay="True"><x:Code Source="level.py"/></Page>"#),
        ("languages/en.ftl", "coins = { $count ->\n [one] One coin\n *[other] { $count } coins\n}"),
        ("languages/de.ftl", "coins = { $count } Taler"),
    ];
    Scripted::with_files(&files, ScriptOptions::new()).unwrap()
}

#[test]
fn a_pages_methods_are_called_in_order_and_can_cancel() {
    let mut game = game(
        r#"Loaded="loaded""#,
        "class Level(Page):
    stays = True
    def __init__(self): log.append('init')
    def loaded(self, sender, args): log.append('loaded')
    def OnNavigatedTo(self, args): log.append((args.NavigationMode, self.NavigationContext.QueryString))
    def OnNavigatingFrom(self, args): args.Cancel = self.stays
    def OnNavigatedFrom(self, args): log.append(args.Uri)",
    );
    game.gives(&[
        ("log", "['init', ('New', {'n': '1'}), 'loaded']"),
        ("screens.Content.NavigationService is screens", "True"),
    ]);
    game.refuses(&[("screens.GoBack()", "CanGoBack")]);
    game.eval("log.clear(); screens.Navigate('End.xaml')");
    game.run_to(0.1).gives(&[("screens.CurrentSource", "'Level.xaml?n=1'")]);
    game.eval("screens.Content.stays = False; screens.Navigate('End.xaml')");
    game.run_to(0.2).gives(&[("log, screens.CanGoBack", "(['End.xaml'], True)")]);
}

#[test]
fn a_page_that_is_left_takes_its_timers_routines_and_handlers_with_it() {
    let mut game = game(
        "",
        "Game.Every(2, lambda: log.append('top level'))
class Level(Page):
    def __init__(self):
        self.clock.Tick += lambda sender, args: log.append('markup')
        Game.After(0.1, self.start)
    def start(self):
        global scored
        Game.Every(1, lambda: log.append('timer'))
        Game.Update += lambda sender, args: args.Time > 1.5 and log.append('update')
        Game.Root.KeyDown += lambda sender, args: log.append('key')
        scored += lambda sender, args: log.append('scored')
        Game.Run(self.wait_for_another())
        with Lifetime(Game.Root):
            Game.After(3, lambda: log.append('lasting'))
    async def wait_for_another(self):
        try:
            await Game.Run(self.wait_long())
            log.append('went on')
        finally:
            log.append(('finally', self.Exists))
    async def wait_long(self):
        await Wait(2)",
    );
    game.run_to(1.2).send(Input::KeyDown(Key::A)).gives(&[("log", "['markup', 'timer', 'key']")]);
    game.eval(
        "log.clear(); Game.Root.KeyDown += lambda sender, args: log.append('root'); screens.Navigate('End.xaml')",
    );
    game.run_to(3.5).send(Input::KeyDown(Key::B)).eval("scored()");
    game.gives(&[("log", "[('finally', True), 'top level', 'lasting', 'root']")]);
}

#[test]
fn an_overlays_timers_and_waits_go_on_while_the_levels_stop() {
    let mut game = game(
        "",
        "class Level(Page):
    def OnNavigatedTo(self, args): Game.After(1, lambda: log.append('level'))
    def OnUncovered(self, args): log.append('uncovered')
class Pause(Page):
    async def OnNavigatedTo(self, args):
        Game.After(1, lambda: log.append('pause'))
        await Wait(2)
        self.NavigationService.GoBack()",
    );
    game.eval("screens.Navigate('Pause.xaml')");
    game.run_to(1.9).gives(&[("log, Game.IsPaused", "(['pause'], True)")]);
    game.run_to(3.2).gives(&[("log, Game.IsPaused", "(['pause', 'uncovered', 'level'], False)")]);
}

#[test]
fn a_cached_page_keeps_its_own_timers_handler_and_does_not_double_an_outer_one() {
    let mut game = game(
        r#"NavigationCacheMode="Required""#,
        "class Level(Page):
    def __init__(self):
        self.timer = DispatcherTimer(Interval=1)
        self.timer.Tick += lambda sender, args: log.append('tick')
    def OnNavigatedTo(self, args):
        self.timer.Start()
        Game.Root.KeyDown += lambda sender, args: log.append('key')",
    );
    game.eval("screens.Navigate('End.xaml')");
    game.run_to(2.0).eval("screens.GoBack()");
    game.run_to(3.5).send(Input::KeyDown(Key::A)).gives(&[("log", "['tick', 'key']")]);
}

#[test]
fn scripts_get_text_and_switch_the_language() {
    let mut game = game("", "");
    game.gives(&[
        ("Localize('coins', count=1), Localize('coins', count=2.5)", "('One coin', '2.5 coins')"),
        ("Game.Language, Game.Languages", "('en', ['de', 'en'])"),
        ("Game.Language = 'de-AT'", "None"),
        ("Localize('coins', count=10**12)", "'1000000000000 Taler'"),
    ]);
    game.refuses(&[("Game.Language = 'fr'", "only de, en")]);
}
